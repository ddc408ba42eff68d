//! What the network is asked to get right, and how much each thing counts.

use std::fmt;
use std::ops::{Add, Range};

use fearless_simd::Simd;
use verbarium_syntax::{Category, Relation};
use verbarium_tagger::training::*;

use super::batch::Batch;
use super::matrix::{Linear, Matrix, add_scaled, dot};
use super::treebank::Label;

/// Running totals, for the progress lines.
#[derive(Clone, Copy, Default)]
pub struct Progress {
    pub tokens: f32,
    pub loss: f32,
    /// How many tags, heads and relations were right.
    pub right: [f32; 3],
}

/// The buffers of the loss and its gradient.
#[derive(Default)]
pub struct Loss {
    pub d_outputs: Matrix,
    links: Matrix,
    d_links: Matrix,
    relations: Matrix,
    scores: Vec<f32>,
}

impl Loss {
    /// Sets `d_outputs` and the gradient of the relation layer.
    #[inline(always)]
    pub fn measure<S: Simd>(
        &mut self,
        simd: S,
        batch: &Batch,
        outputs: &Matrix,
        layer: &Linear,
        gradient: &mut Linear,
    ) -> Progress {
        let mut progress = Progress { tokens: batch.labels.len() as f32, ..Progress::default() };
        self.d_outputs.clear(batch.labels.len(), OUTPUTS);
        self.links.clear(batch.labels.len(), LINK_WIDTH);
        for sentence in &batch.sentences {
            for token in sentence.clone() {
                self.tag(simd, &batch.labels, sentence, token, outputs, &mut progress);
                self.head(simd, &batch.labels, sentence, token, outputs, &mut progress);
                let head = sentence.start + usize::from(batch.labels[token].head);
                let halves = outputs[token][AS_DEPENDENT].iter().zip(&outputs[head][AS_HEAD]);
                for (link, (dependent, head)) in self.links[token].iter_mut().zip(halves) {
                    *link = (dependent + head).max(0.0);
                }
            }
        }
        layer.forward(&self.links, &mut self.relations);
        for sentence in &batch.sentences {
            for token in sentence.clone() {
                let word = batch.labels[token];
                let weight =
                    link_weight(word, batch.labels[sentence.start + usize::from(word.head)]);
                progress.right[2] += softmax(
                    simd,
                    &mut self.relations[token],
                    word.relation as usize,
                    weight,
                    &mut progress.loss,
                );
            }
        }
        layer.backward(&self.links, &self.relations, gradient, &mut self.d_links);
        for (d_link, link) in self.d_links.values.iter_mut().zip(&self.links.values) {
            *d_link = if *link > 0.0 { *d_link } else { 0.0 };
        }
        for sentence in &batch.sentences {
            for token in sentence.clone() {
                let head = sentence.start + usize::from(batch.labels[token].head);
                add_scaled(&mut self.d_outputs[token][AS_DEPENDENT], 1.0, &self.d_links[token]);
                add_scaled(&mut self.d_outputs[head][AS_HEAD], 1.0, &self.d_links[token]);
            }
        }
        progress
    }

    /// The token's tag, whether it starts a sentence and, for a verb, its frame.
    #[inline(always)]
    fn tag<S: Simd>(
        &mut self,
        simd: S,
        words: &[Label],
        sentence: &Range<usize>,
        token: usize,
        outputs: &Matrix,
        progress: &mut Progress,
    ) {
        let (word, output, d_output) = (words[token], &outputs[token], &mut self.d_outputs[token]);
        let is_verb = word.category() == Category::Verb;
        let mut scores = [EXCLUDED; TAGS.end.next_multiple_of(LANES)];
        scores[TAGS].copy_from_slice(&output[TAGS]);
        progress.right[0] +=
            softmax(simd, &mut scores, usize::from(word.class), 1.0, &mut progress.loss);
        d_output[TAGS].copy_from_slice(&scores[TAGS]);
        verb_or_not(simd, &output[TAGS], is_verb, &mut d_output[TAGS], &mut progress.loss);
        d_output[STARTS_SENTENCE] =
            logistic(output[STARTS_SENTENCE], token == sentence.start, &mut progress.loss);
        if is_verb {
            let frame = frame_of(&words[sentence.clone()], token - sentence.start);
            for (bit, at) in FRAME.enumerate() {
                d_output[at] = logistic(output[at], frame >> bit & 1 == 1, &mut progress.loss);
            }
        }
    }

    #[inline(always)]
    fn head<S: Simd>(
        &mut self,
        simd: S,
        words: &[Label],
        sentence: &Range<usize>,
        token: usize,
        outputs: &Matrix,
        progress: &mut Progress,
    ) {
        let (word, query) = (words[token], &outputs[token][QUERY]);
        let slot = |head| DISTANCES.start + distance_slot(token, head);
        self.scores.clear();
        self.scores.resize(sentence.len().next_multiple_of(LANES), EXCLUDED);
        for (score, head) in self.scores.iter_mut().zip(sentence.clone()) {
            *score = dot(query, &outputs[head][KEY]) + outputs[token][slot(head)];
        }
        let weight = link_weight(word, words[sentence.start + usize::from(word.head)]);
        progress.right[1] +=
            softmax(simd, &mut self.scores, usize::from(word.head), weight, &mut progress.loss);
        for (&d_score, head) in
            self.scores.iter().zip(sentence.clone()).filter(|(d_score, _)| **d_score != 0.0)
        {
            add_scaled(&mut self.d_outputs[token][QUERY], d_score, &outputs[head][KEY]);
            add_scaled(&mut self.d_outputs[head][KEY], d_score, query);
            self.d_outputs[token][slot(head)] += d_score;
        }
    }
}

/// The frame relations that a word governs, as bits.
pub fn frame_of(sentence: &[Label], verb: usize) -> u8 {
    let dependents = sentence.iter().filter(|word| usize::from(word.head) == verb);
    dependents.fold(0, |frame, word| frame | frame_bit(word.relation))
}

/// A small network cannot learn every link, so it is pointed at those that frames are made of.
#[inline(always)]
pub fn link_weight(word: Label, head: Label) -> f32 {
    match word.relation {
        Relation::Punct => 0.1,
        relation if frame_bit(relation) != 0 => 2.3,
        // What a complement is mistaken for counts nearly as much, or doubt would favour complements.
        Relation::Nsubj | Relation::NsubjPass | Relation::OblUnmarked | Relation::Vocative => 2.0,
        _ if word.category() == Category::Verb => 2.0,
        _ if head.category() == Category::Verb => 1.3,
        // These decide where a verb's phrase ends.
        Relation::Nmod | Relation::Appos | Relation::Conj => 2.0,
        Relation::Case | Relation::Compound | Relation::Flat => 1.0,
        _ => 0.6,
    }
}

/// Adds the gradient of the choice between the verbs' classes and all others. A verb that is missed
/// or made up costs a whole record, and another wrong tag little.
#[inline(always)]
fn verb_or_not<S: Simd>(simd: S, tags: &[f32], is_verb: bool, d_tags: &mut [f32], loss: &mut f32) {
    const WEIGHT: f32 = 1.5;
    // The shares of the classes within each side, and the logarithm of that side's total.
    let mut shares = [[EXCLUDED; TAGS.end.next_multiple_of(LANES)]; 2];
    for (class, &score) in tags.iter().enumerate() {
        shares[usize::from(CLASSES[class].0 == Category::Verb)][class] = score;
    }
    let mut totals = [0.0; 2];
    for (shares, total) in shares.iter_mut().zip(&mut totals) {
        let first = best(simd, shares);
        let (highest, chance) = (shares[first], probability(simd, shares, first));
        *total = highest - chance.ln();
        for at in (0..shares.len()).step_by(LANES) {
            store(exp(load(simd, shares, at) - highest) * chance, shares, at);
        }
    }
    let mut cost = 0.0;
    let slope = WEIGHT * logistic(totals[1] - totals[0], is_verb, &mut cost);
    *loss += WEIGHT * cost;
    add_scaled(d_tags, slope, &shares[1]);
    add_scaled(d_tags, -slope, &shares[0]);
}

/// Replaces scores by the gradient of their cross-entropy. Gives one if the best was right.
#[inline(always)]
fn softmax<S: Simd>(
    simd: S,
    scores: &mut [f32],
    wanted: usize,
    weight: f32,
    loss: &mut f32,
) -> f32 {
    let first = best(simd, scores);
    let (highest, chance) = (scores[first], probability(simd, scores, first));
    *loss += weight * (highest - scores[wanted] - chance.ln());
    for at in (0..scores.len()).step_by(LANES) {
        let share = exp(load(simd, scores, at) - highest) * chance;
        // The offset rounds shares under 1 in 16,000 to zero, so that their heads can be skipped.
        store((share + 1024.0 - 1024.0) * weight, scores, at);
    }
    // The gradient must sum to exactly zero. If it does not, all the scores drift together, which
    // costs nothing in floating point but leaves no precision once the weights are rounded.
    scores[wanted] = 0.0;
    scores[wanted] = -scores.iter().sum::<f32>();
    f32::from(first == wanted)
}

/// The gradient of a yes-or-no answer's cross-entropy.
#[inline(always)]
fn logistic(odds: f32, wanted: bool, loss: &mut f32) -> f32 {
    let yes = 1.0 / (1.0 + (-odds.clamp(-15.0, 15.0)).exp());
    *loss -= if wanted { yes } else { 1.0 - yes }.ln();
    yes - f32::from(wanted)
}

impl Add for Progress {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            tokens: self.tokens + other.tokens,
            loss: self.loss + other.loss,
            right: std::array::from_fn(|at| self.right[at] + other.right[at]),
        }
    }
}

impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [tags, heads, relations] = self.right.map(|right| 100.0 * right / self.tokens);
        let loss = self.loss / self.tokens;
        write!(f, "loss {loss:.3}, tags {tags:.1}%, heads {heads:.1}%, relations {relations:.1}%")
    }
}
