//! The worker that takes text through tokens, the network and trees to sentences.

use fearless_simd::{Level, dispatch};
use verbarium_syntax::{Sentence, Span, TagHint};

use crate::instruction_set::{InstructionSet, Processor};
use crate::lemma::{Inflection, lemma};
use crate::model::Model;
use crate::queue::{Part, Queue};
use crate::reader::Reader;
use crate::text::{LONGEST_PASSAGE, PassageEnd, Piece, Scanner, fill_passage};
use crate::word_types::WordTypes;

/// Passages are read together until they have this many tokens, so that each block has enough.
const BATCH: usize = 64;

/// One thread's tagger. It keeps its buffers and the words that it has met, so reuse it.
pub struct Tagger {
    model: Model,
    level: Level,
    reader: Reader,
    pieces: Vec<Piece>,
    /// For each piece, where its passage begins.
    passages: Vec<u16>,
    sentence: Sentence,
}

impl Tagger {
    /// A tagger that uses the best vector instructions of this processor, up to [`InstructionSet::cap`].
    /// A cap that names no set is passed over here, since results do not depend on it.
    pub fn new(model: &Model) -> Self {
        let cap = InstructionSet::cap().unwrap_or(InstructionSet::Avx512);
        Self::with(model, Processor::up_to(cap), WordTypes::CAPACITY)
    }

    pub(crate) fn with(model: &Model, processor: Processor, remembered: usize) -> Self {
        let reader = Reader::new(model.clone(), processor, WordTypes::new(remembered));
        Self {
            model: model.clone(),
            level: processor.level(),
            reader,
            pieces: Vec::new(),
            passages: Vec::new(),
            sentence: Sentence::default(),
        }
    }

    /// Analyses running text, of less than 4 GiB, and hands over each sentence in turn.
    ///
    /// `offset` is the number of characters that come before the text in its document.
    pub fn analyse(&mut self, text: &str, offset: usize, mut each: impl FnMut(&mut Sentence)) {
        let part = Part { bytes: 0..text.len(), offset, is_utterance: false };
        self.run(text, &[part], &[], &mut |_, sentence| each(sentence));
    }

    /// Analyses text that is known to be one sentence, within what `hints` say of its words.
    ///
    /// The hints are in the order of the text. Only an utterance of more than [`LONGEST_PASSAGE`]
    /// tokens is split.
    pub fn analyse_utterance(
        &mut self,
        text: &str,
        offset: usize,
        hints: &[TagHint],
        mut each: impl FnMut(&mut Sentence),
    ) {
        let part = Part { bytes: 0..text.len(), offset, is_utterance: true };
        self.run(text, &[part], hints, &mut |_, sentence| each(sentence));
    }

    /// Empties a queue, and hands over each sentence in turn with its text's place in the queue.
    pub fn analyse_all(&mut self, queue: &mut Queue, mut each: impl FnMut(usize, &mut Sentence)) {
        self.run(&queue.text, &queue.parts, &queue.hints, &mut each);
        queue.clear();
    }

    /// Fills the empty lemmas of a sentence that has tags from elsewhere.
    pub fn lemmatise(&mut self, sentence: &mut Sentence) {
        let mut found = String::new();
        for id in sentence.ids() {
            if sentence.lemma(id).is_empty() {
                match Inflection::of(sentence[id].category, sentence[id].tag) {
                    Some(kind) => {
                        lemma(self.model.0.dictionary(), sentence.word(id), kind, &mut found)
                    }
                    None => sentence.word(id).clone_into(&mut found),
                }
                sentence.set_lemma(id, &found);
                crate::lemma::resolve_contraction(sentence, id);
            }
        }
    }

    /// The network's outputs for each token of the passages that it read last.
    #[cfg(feature = "training")]
    pub fn outputs(&self) -> impl Iterator<Item = &[f32]> {
        self.reader.outputs()
    }

    fn run(
        &mut self,
        text: &str,
        parts: &[Part],
        hints: &[TagHint],
        each: &mut dyn FnMut(usize, &mut Sentence),
    ) {
        let Self { model, level, reader, pieces, passages, sentence } = self;
        let scanners = parts.iter().filter_map(|part| {
            let origin = part.bytes.start as u32;
            let scanner = Scanner::new(&text[part.bytes.clone()]).knowing(model.0.dictionary());
            let moved = move |Piece { span: Span { start, end }, gap }| Piece {
                span: Span { start: origin + start, end: origin + end },
                gap,
            };
            let mut scanner = scanner.map(moved).peekable();
            scanner.peek().is_some().then_some((part.is_utterance, scanner))
        });
        let mut scanners = scanners.peekable();
        // The part that is being written, and how far into it its characters have been counted.
        let (mut part, mut byte, mut characters) = (0, 0, 0);
        // Whether the passage begins in the middle of a sentence that was too long.
        let mut resumed = false;
        pieces.clear();
        while scanners.peek().is_some() {
            let (mut end, mut last) = (PassageEnd::Boundary, 0);
            passages.clear();
            while end == PassageEnd::Boundary
                && passages.len() < BATCH
                && let Some((is_utterance, scanner)) = scanners.peek_mut()
            {
                last = passages.len();
                end = fill_passage(text, *is_utterance, scanner, pieces, last);
                passages.resize(pieces.len(), last as u16);
                scanners.next_if_map_mut(|(_, it)| it.peek().is_none().then_some(()));
            }
            dispatch!(*level, simd => reader.read(simd, text, pieces, passages, hints));
            let mut done = 0;
            while done < pieces.len() {
                let start = pieces[done].span.start as usize;
                while parts[part].bytes.end <= start {
                    (byte, characters) = (parts[part].bytes.end, 0);
                    part += 1;
                }
                let goes_on = end == PassageEnd::Full && done >= last;
                let is_whole = parts[part].is_utterance && !goes_on;
                let tokens = done..reader.sentence_end(done, passages, is_whole);
                let broken = goes_on && tokens.end == pieces.len();
                if broken && done >= last + LONGEST_PASSAGE / 4 {
                    // It is read again with what follows it.
                    break;
                }
                characters += text[byte..start].chars().count();
                (byte, done) = (start, tokens.end);
                let words = &text[start..pieces[done - 1].span.end as usize];
                sentence.reset(words, parts[part].offset + characters);
                sentence.incomplete = std::mem::replace(&mut resumed, broken) || broken;
                dispatch!(*level, simd => reader.write(simd, pieces, tokens, sentence));
                each(part, sentence);
            }
            pieces.drain(..done);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Sentences of many lengths, so that every tile size and partial vector is used.
    fn analyse(processor: Processor, remembered: usize) -> Vec<Sentence> {
        let words = "when the old miller had sold us his mare , we led her home and gave her oats ";
        let text: String = (1..200).map(|n| words.repeat(3)[..n].to_owned() + "\n\n").collect();
        let mut sentences = Vec::new();
        let mut tagger = Tagger::with(&Model::embedded(), processor, remembered);
        tagger.analyse(&text, 0, |sentence| sentences.push(sentence.clone()));
        sentences
    }

    #[test]
    fn every_instruction_set_agrees_with_scalar_code() {
        let scalar = analyse(Processor::up_to(InstructionSet::Scalar), WordTypes::CAPACITY);
        for processor in Processor::all() {
            assert!(analyse(processor, WordTypes::CAPACITY) == scalar, "{processor:?} differs");
        }
    }

    #[test]
    fn a_passage_is_read_alike_alone_and_among_others() {
        let passages = ["She sold", "the mare kicked him.", "Him", "we led home and fed on oats"];
        let trees = |text: &str| {
            let mut trees = Vec::new();
            Tagger::new(&Model::embedded()).analyse(text, 0, |it| trees.push(it.tokens().to_vec()));
            trees
        };
        assert_eq!(trees(&passages.join("\n\n")), passages.map(trees).concat());
    }

    #[test]
    fn remembering_words_changes_nothing() {
        let processor = Processor::up_to(InstructionSet::Avx512);
        assert!(analyse(processor, 0) == analyse(processor, WordTypes::CAPACITY));
    }
}
