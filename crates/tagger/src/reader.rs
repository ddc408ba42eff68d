//! Runs the network over some passages, and writes their sentences with their tags and confidences.

use std::ops::Range;

use fearless_simd::prelude::*;
use verbarium_syntax::{Category, Sentence, Span, Tag, TagHint, TagSet, Token, TokenId};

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
use crate::vector::{Vector, exp, grow, load};
use crate::word_types::{TypeId, WordTypes};

/// The analysis of the current passages.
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
    tags: Vec<(Category, Tag)>,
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
            tags: Vec::new(),
            tree: TreeBuilder::default(),
            frames: Vec::new(),
        }
    }

    /// Runs the network over some passages. `passages` says where each piece's passage begins.
    #[inline(always)]
    pub fn read<S: Simd>(
        &mut self,
        simd: S,
        text: &str,
        pieces: &[Piece],
        passages: &[u16],
        hints: &[TagHint],
    ) {
        self.types.find(&self.model.0, text, pieces, &mut self.words);
        self.allowed.clear();
        if !hints.is_empty() {
            self.allowed.extend(pieces.iter().map(|piece| {
                let hint = hints.binary_search_by_key(&piece.span.start, |hint| hint.start);
                hint.map_or(TagSet::ANY, |at| hints[at].tags)
            }));
        }
        self.list_pairs(passages);
        self.rows.iter().for_each(|&(row, _)| self.model.0.prefetch_row(row));
        self.types.embed(&self.model.0);
        let (mut unread, mut checked) = (Some(0..pieces.len()), 0);
        while let Some(tokens) = unread {
            self.embed(pieces, passages, tokens.clone());
            self.model.0.network.run(simd, self.processor, &mut self.activations, passages, tokens);
            unread = self.take_hints(simd, passages, &mut checked);
        }
    }

    /// The next passage after the `checked` tokens where the network chose a tag that the hints rule
    /// out. It must be read again, so that the tree agrees, with the rows of the tags that they lead to.
    #[inline(always)]
    fn take_hints<S: Simd>(
        &mut self,
        simd: S,
        passages: &[u16],
        checked: &mut usize,
    ) -> Option<Range<usize>> {
        let (allowed, outputs) = (&self.allowed, &self.activations.outputs);
        while *checked < allowed.len() && self.is_allowed(simd, *checked) {
            *checked += 1;
        }
        allowed.get(*checked)?;
        let start = usize::from(passages[*checked]);
        *checked = self.sentence_end(start, passages, true);
        for at in (start..*checked).filter(|&at| allowed[at] != TagSet::ANY) {
            self.rows.push((tag_row(TagScores::new(&outputs[at], allowed[at]).best(simd).1), at));
        }
        Some(start..*checked)
    }

    #[inline(always)]
    fn is_allowed<S: Simd>(&self, simd: S, token: usize) -> bool {
        let (allowed, output) = (self.allowed[token], &self.activations.outputs[token]);
        allowed == TagSet::ANY || allowed.contains(TagScores::new(output, TagSet::ANY).best(simd).1)
    }

    #[cfg(feature = "training")]
    pub fn outputs(&self) -> impl Iterator<Item = &[f32]> {
        self.activations.outputs[..self.words.len()].iter().map(|outputs| &outputs.0[..])
    }

    /// The end of the sentence that starts at this token, which may be known to fill its passage.
    pub fn sentence_end(&self, start: usize, passages: &[u16], is_whole: bool) -> usize {
        let starts = |&token: &usize| {
            passages[token] != passages[start]
                || !is_whole && self.activations.outputs[token].0[STARTS_SENTENCE] > 0.0
        };
        (start + 1..self.words.len()).find(starts).unwrap_or(self.words.len())
    }

    /// Adds these tokens to an empty sentence.
    #[inline(always)]
    pub fn write<S: Simd>(
        &mut self,
        simd: S,
        pieces: &[Piece],
        tokens: Range<usize>,
        sentence: &mut Sentence,
    ) {
        let model = &*self.model.0;
        let outputs = &self.activations.outputs[tokens.clone()];
        let allowed = self.allowed.get(tokens.clone()).unwrap_or_default();
        let scores =
            |at: usize| TagScores::new(&outputs[at], *allowed.get(at).unwrap_or(&TagSet::ANY));
        self.tags.clear();
        for at in 0..outputs.len() {
            self.tags.push(scores(at).best(simd));
        }
        self.tree.build(simd, self.processor, &model.network, outputs, &self.tags, allowed);
        self.frames.clear();
        self.frames.resize(tokens.len(), (0, 1.0));
        for link in &self.tree.links {
            let bit = frame_bit(link.relation);
            let (relations, probability) = &mut self.frames[link.head];
            *relations |= bit;
            *probability = probability.min(if bit == 0 { 1.0 } else { link.probability });
        }
        let origin = pieces[tokens.start].span.start;
        for (index, (at, link)) in tokens.zip(&self.tree.links).enumerate() {
            let (relations, links) = self.frames[index];
            let (mut category, mut tag) = self.tags[index];
            let mut certainty = 0.0;
            if category == Category::Verb {
                let mut scores = scores(index);
                scores.agree_with(link.relation);
                ((category, tag), certainty) = (scores.best(simd), scores.probability(simd));
            }
            let span =
                Span { start: pieces[at].span.start - origin, end: pieces[at].span.end - origin };
            let head = (link.head != index).then_some(TokenId(link.head as u16));
            let mut token = Token::new(span, category, tag).linked(head, link.relation);
            token.link_confidence = model.link_calibration.apply(link.probability);
            if category == Category::Verb {
                let expected = frame_probability(simd, &outputs[index].0, relations);
                let probability = expected * (links * certainty).sqrt();
                token.frame_confidence = model.frame_calibration.apply(probability);
            }
            let (spellings, word, lemma) =
                self.types.spell(model, self.words[at], Inflection::of(category, tag));
            sentence.push_from(token, spellings, word, lemma);
        }
        sentence.ids().for_each(|id| resolve_contraction(sentence, id));
        join_verbs(sentence);
    }

    /// Lists the rows of word pairs without a branch, so that their cache misses overlap.
    #[inline(always)]
    fn list_pairs(&mut self, passages: &[u16]) {
        self.rows.clear();
        self.rows.resize(self.words.len(), (0, 0));
        let mut listed = 0;
        for (at, pair) in self.words.windows(2).enumerate() {
            let row = pair_row(&self.model.0.pairs, pair[0].rank, pair[1].rank);
            self.rows[listed] = (row.unwrap_or(0), at + 1);
            listed += usize::from(row.is_some() & (passages[at] == passages[at + 1]));
        }
        self.rows.truncate(listed);
    }

    #[inline(always)]
    fn embed(&mut self, pieces: &[Piece], passages: &[u16], some: Range<usize>) {
        let model = &*self.model.0;
        let tokens = grow(&mut self.activations.tokens, pieces.len(), Vector::ZERO);
        for at in some.clone() {
            let mut sum = *self.types.embedding(self.words[at]);
            let opens = usize::from(passages[at]) == at;
            model.add_row(gap_row(if opens { Gap::Paragraph } else { pieces[at].gap }), &mut sum);
            tokens[at] = Vector::ZERO;
            add_embedding(&sum, &mut tokens[at]);
        }
        for &(row, at) in self.rows.iter().filter(|(_, at)| some.contains(at)) {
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
