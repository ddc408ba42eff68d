//! Runs the network over one passage, and writes its sentences with their tags and confidences.

use std::ops::Range;

use fearless_simd::prelude::*;
use verbarium_syntax::{Category, Sentence, Span, TagHint, TagSet, Token, TokenId};

use crate::compound::join_verbs;
use crate::features::{gap_row, pair_row, tag_row};
use crate::instruction_set::Processor;
use crate::lemma::{Inflection, resolve_contraction};
use crate::model::{EMBEDDING_STEP, Model};
use crate::network::Activations;
use crate::scheme::{FRAME, STARTS_SENTENCE, WIDTH, frame_bit};
use crate::tags::TagScores;
use crate::text::{Gap, Piece};
use crate::tree::TreeBuilder;
use crate::vector::{Vector, exp, load};
use crate::word_types::{TypeId, WordTypes};

/// The analysis of the current passage.
pub struct Reader {
    model: Model,
    processor: Processor,
    types: WordTypes,
    words: Vec<TypeId>,
    /// The tags that the corpus allows each token, if it says anything of any of them.
    allowed: Vec<TagSet>,
    /// Rows of the embedding table that tokens take from their context, each with its token.
    rows: Vec<(u32, usize)>,
    activations: Activations,
    tree: TreeBuilder,
    /// For each token of a sentence, the frame relations that it was given and their probability.
    frames: Vec<(u8, f32)>,
}

impl Reader {
    pub fn new(model: Model, processor: Processor, types: WordTypes) -> Self {
        Self {
            model,
            processor,
            types,
            words: Vec::new(),
            allowed: Vec::new(),
            rows: Vec::new(),
            activations: Activations::default(),
            tree: TreeBuilder::default(),
            frames: Vec::new(),
        }
    }

    /// Runs the network over a passage.
    #[inline(always)]
    pub fn read<S: Simd>(&mut self, simd: S, text: &str, passage: &[Piece], hints: &[TagHint]) {
        self.types.make_room();
        self.words.clear();
        for piece in passage {
            self.words.push(self.types.id(&self.model.0, text, piece.span));
        }
        self.allowed.clear();
        if !hints.is_empty() {
            self.allowed.extend(passage.iter().map(|piece| {
                let hint = hints.binary_search_by_key(&piece.span.start, |hint| hint.start);
                hint.map_or(TagSet::ANY, |at| hints[at].tags)
            }));
        }
        self.list_pairs();
        self.model.0.fetch_rows(self.rows.iter().map(|&(row, _)| row));
        self.types.fetch(&self.words);
        // A second pass is told the tags that the hints led to, so that the tree agrees with them.
        for pass in 0..if hints.is_empty() { 1 } else { 2 } {
            if pass == 1 {
                for (at, &allowed) in self.allowed.iter().enumerate() {
                    let (_, tag) =
                        TagScores::new(&self.activations.outputs[at], allowed).best(simd);
                    self.rows.extend((allowed != TagSet::ANY).then_some((tag_row(tag), at)));
                }
            }
            self.embed(passage);
            self.model.0.network.run(simd, self.processor, &mut self.activations, passage.len());
        }
    }

    #[cfg(feature = "training")]
    pub fn outputs(&self) -> impl Iterator<Item = &[f32]> {
        self.activations.outputs[..self.words.len()].iter().map(|outputs| &outputs.0[..])
    }

    /// The end of the sentence that starts at this token of the passage.
    pub fn sentence_end(&self, start: usize) -> usize {
        let starts = |&token: &usize| self.activations.outputs[token].0[STARTS_SENTENCE] > 0.0;
        (start + 1..self.words.len()).find(starts).unwrap_or(self.words.len())
    }

    /// Adds these tokens of the passage to an empty sentence.
    #[inline(always)]
    pub fn write<S: Simd>(
        &mut self,
        simd: S,
        passage: &[Piece],
        tokens: Range<usize>,
        sentence: &mut Sentence,
    ) {
        let model = &*self.model.0;
        let outputs = &self.activations.outputs[tokens.clone()];
        let allowed = self.allowed.get(tokens.clone()).unwrap_or_default();
        self.tree.build(simd, self.processor, &model.network, outputs, allowed);
        self.frames.clear();
        self.frames.resize(tokens.len(), (0, 1.0));
        for link in &self.tree.links {
            let bit = frame_bit(link.relation);
            let (relations, probability) = &mut self.frames[link.head];
            *relations |= bit;
            *probability = probability.min(if bit == 0 { 1.0 } else { link.probability });
        }
        let origin = passage[tokens.start].span.start;
        for (index, (at, link)) in tokens.zip(&self.tree.links).enumerate() {
            let (relations, links) = self.frames[index];
            let mut scores =
                TagScores::new(&outputs[index], *allowed.get(index).unwrap_or(&TagSet::ANY));
            scores.agree_with(link.relation);
            let (category, tag) = scores.best(simd);
            let span =
                Span { start: passage[at].span.start - origin, end: passage[at].span.end - origin };
            let head = (link.head != index).then_some(TokenId(link.head as u16));
            let mut token = Token::new(span, category, tag).linked(head, link.relation);
            token.link_confidence = model.link_calibration.apply(link.probability);
            if category == Category::Verb {
                let expected = frame_probability(simd, &outputs[index].0, relations);
                let probability = expected * (links * scores.probability(simd)).sqrt();
                token.frame_confidence = model.frame_calibration.apply(probability);
            }
            let (word, lemma) =
                self.types.spell(model, self.words[at], Inflection::of(category, tag));
            sentence.push(token, word, lemma);
        }
        sentence.ids().for_each(|id| resolve_contraction(sentence, id));
        join_verbs(sentence);
    }

    /// Lists the rows of word pairs without a branch, so that their cache misses overlap.
    #[inline(always)]
    fn list_pairs(&mut self) {
        self.rows.clear();
        self.rows.resize(self.words.len(), (0, 0));
        let mut listed = 0;
        for (at, pair) in self.words.windows(2).enumerate() {
            let row = pair_row(&self.model.0.pairs, pair[0].rank, pair[1].rank);
            self.rows[listed] = (row.unwrap_or(0), at + 1);
            listed += usize::from(row.is_some());
        }
        self.rows.truncate(listed);
    }

    #[inline(always)]
    fn embed(&mut self, passage: &[Piece]) {
        let model = &*self.model.0;
        self.activations.reserve(passage.len());
        let tokens = &mut self.activations.tokens;
        for (at, (&word, vector)) in self.words.iter().zip(&mut *tokens).enumerate() {
            let mut sum = *self.types.embedding(word);
            model
                .add_row(gap_row(if at == 0 { Gap::Paragraph } else { passage[at].gap }), &mut sum);
            vector.0 = [0.0; WIDTH];
            add_embedding(&sum, vector);
        }
        for &(row, at) in &self.rows {
            let mut sum = [0; WIDTH];
            model.add_row(row, &mut sum);
            add_embedding(&sum, &mut tokens[at]);
        }
    }
}

#[inline(always)]
fn add_embedding(embedding: &[i16; WIDTH], vector: &mut Vector<WIDTH>) {
    for (value, &steps) in vector.0.iter_mut().zip(embedding) {
        *value += f32::from(steps) * EMBEDDING_STEP;
    }
}

/// The probability, by the verb's own outputs, that it has just these frame relations.
#[inline(always)]
fn frame_probability<S: Simd>(simd: S, output: &[f32], relations: u8) -> f32 {
    let odds = load(simd, output, FRAME.start);
    let likelier = (exp(-odds.abs()) + 1.0).to_array().map(f32::recip);
    let agreement = |at: usize| {
        let agrees = (odds[at] > 0.0) == (relations >> at & 1 == 1);
        if agrees { likelier[at] } else { 1.0 - likelier[at] }
    };
    (0..FRAME.len()).map(agreement).product()
}
