//! The second step of reading: from a segment to its passages.

use compact_str::CompactString;
use verbarium_syntax::Sentence;

use crate::chunks::lines;
use crate::passage::{Gate, Places};
use crate::segment::Kind;
use crate::{Content, Item, Metadata, Options, Segment, Survey, Utterance, chat, conllu, tagged};

/// Parses segments, reusing its buffers.
#[derive(Clone, Debug)]
pub struct Parser {
    survey: Survey,
    group: Vec<CompactString>,
    sentence: Sentence,
    utterance: Utterance,
}

impl Parser {
    pub(crate) fn new(options: &Options) -> Self {
        let (group, sentence, utterance) = Default::default();
        Self { survey: Survey::new(options), group, sentence, utterance }
    }

    /// Hands over a segment's passages in order.
    pub fn parse(&mut self, segment: &Segment, mut each: impl FnMut(Item)) {
        let Self { survey, group, sentence, utterance } = self;
        let Segment { chunk, kind, .. } = segment;
        let gate = &mut Gate::new(segment, survey, group, &mut each);
        let none = &Metadata::default();
        match kind {
            Kind::Text => {
                gate.offer(none, Content::Text { text: &chunk.text, offset: chunk.offset })
            }
            Kind::Tagged => tagged::parse(chunk, utterance, gate),
            Kind::Conllu => conllu::parse(chunk, sentence, utterance, gate),
            Kind::Chat(transcript) => chat::parse(chunk, transcript, utterance, gate),
            Kind::Frames => {
                let mut places = Places::new(&chunk.text, chunk.offset);
                for ((start, text), line) in lines(&chunk.text).zip(chunk.line..) {
                    gate.offer(none, Content::Observation { text, offset: places.at(start), line });
                }
            }
        }
    }

    /// What the filters and groupings have met so far.
    pub fn survey(&self) -> &Survey {
        &self.survey
    }
}
