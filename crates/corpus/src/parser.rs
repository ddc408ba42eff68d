//! The second step of reading: from a segment to its passages.

use compact_str::CompactString;
use verbarium_syntax::Sentence;

use crate::chunks::lines;
use crate::markup::mask::Prose;
use crate::passage::Gate;
use crate::places::Characters;
use crate::segment::Kind;
use crate::{Content, Item, Options, Segment, Survey, Utterance};
use crate::{annotated, chat, conllu, markup, metadata};

/// Parses segments, reusing its buffers.
#[derive(Clone, Debug)]
pub struct Parser {
    survey: Survey,
    group: Vec<CompactString>,
    sentence: Sentence,
    utterance: Utterance,
    prose: Prose,
    labels: conllu::Labels,
}

impl Parser {
    pub(crate) fn new(options: &Options, is_part: bool) -> Self {
        let (group, sentence, utterance, prose, labels) = Default::default();
        Self { survey: Survey::new(options, is_part), group, sentence, utterance, prose, labels }
    }

    /// Hands over a segment's passages in order.
    pub fn parse(&mut self, segment: &Segment, mut each: impl FnMut(Item)) {
        let Self { survey, group, sentence, utterance, prose, labels } = self;
        let Segment { chunk, kind, .. } = segment;
        let gate = &mut Gate::new(segment, survey, group, &mut each);
        match kind {
            Kind::Text => markup::parse(chunk, prose, gate),
            Kind::Annotated(layout) => annotated::parse(chunk, *layout, utterance, gate),
            Kind::Conllu(scheme) => {
                conllu::parse(chunk, *scheme, labels, sentence, utterance, gate)
            }
            Kind::Chat(transcript) => chat::parse(chunk, transcript, utterance, gate),
            Kind::Frames => {
                let mut places = Characters::new(&chunk.text, chunk.offset);
                for ((start, text), line) in lines(&chunk.text).zip(chunk.line..) {
                    gate.offer(
                        &metadata::NONE,
                        Content::Observation { text, offset: places.at(start), line },
                    );
                }
            }
        }
    }

    /// What the filters and groupings have met so far.
    pub fn survey(&self) -> &Survey {
        &self.survey
    }
}
