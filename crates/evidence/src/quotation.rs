//! What an example quotes of its sentence, and how good an example it is.

use std::ops::Range;

use verbarium_syntax::{Category, Clause, Mood, Sentence};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::Band;

/// The bits of a rank that lie below its quality.
pub(crate) const QUALITY_SHIFT: u32 = 24;

/// The bytes that are kept on each side of the verb, of a sentence that has more than twice that.
const CONTEXT: usize = 70;

/// The part of a sentence that an example quotes.
pub(crate) struct Quotation<'a> {
    sentence: &'a str,
    window: Range<usize>,
    verb: Range<usize>,
}

impl<'a> Quotation<'a> {
    pub fn of(sentence: &'a Sentence, clause: &Clause) -> Self {
        let (verb, sentence) = (sentence[clause.verb].span.range(), sentence.text());
        let context = if sentence.len() > 2 * CONTEXT { CONTEXT } else { sentence.len() };
        let start = sentence.ceil_char_boundary(verb.start.saturating_sub(context));
        Self { sentence, window: start..sentence.floor_char_boundary(verb.end + context), verb }
    }

    /// The quality, with a hash to choose evenly among equals.
    pub fn rank(&self, quality: u8) -> u32 {
        let seed = (self.verb.start - self.window.start) as u64;
        let hash = xxh3_64_with_seed(self.sentence[self.window.clone()].as_bytes(), seed);
        u32::from(quality) << QUALITY_SHIFT | (hash >> (64 - QUALITY_SHIFT)) as u32
    }

    /// The text, cut at whole words, with the characters before the verb and in it.
    pub fn text(&self) -> (String, u32, u32) {
        let mut left = &self.sentence[self.window.start..self.verb.start];
        let mut right = &self.sentence[self.verb.end..self.window.end];
        let (mut opening, mut closing) = ("", "");
        if self.window.start > 0 {
            (opening, left) = ("…", &left[left.find(char::is_whitespace).unwrap_or(0)..]);
        }
        if self.window.end < self.sentence.len() {
            (right, closing) = (right.trim_end_matches(|c: char| !c.is_whitespace()), "…");
        }
        let verb = &self.sentence[self.verb.clone()];
        let at = opening.chars().count() + left.chars().count();
        ([opening, left, verb, right, closing].concat(), at as u32, verb.chars().count() as u32)
    }
}

/// How well a clause would serve in a dictionary: a sure analysis of a short, whole sentence in
/// which the verb's arguments are nouns that stand beside it, with no other clause.
pub(crate) fn quality(sentence: &Sentence, clause: &Clause, is_alone: bool) -> u8 {
    let points = |condition: bool, points: usize| if condition { points } else { 0 };
    let (text, tokens) = (sentence.text().as_bytes(), sentence.tokens().len());

    let (mut confidence, mut overt, mut nouns) = (clause.confidence, 0, 0);
    for dependent in clause.dependents.iter().filter(|dependent| dependent.slot.is_some()) {
        confidence = confidence.min(dependent.confidence);
        if let Some(head) = dependent.head.filter(|_| !dependent.implicit) {
            overt += 1;
            nouns += usize::from(sentence[head].category == Category::Noun);
        }
    }
    let is_imperative = clause.mood == Mood::Imperative;
    let is_prose = matches!(text, [b'A'..=b'Z' | b'"', second, .., b'.' | b'?' | b'!' | b'"']
        if !second.is_ascii_uppercase() || text[0] == b'"');

    let quality = 60_usize
        .saturating_sub(tokens.saturating_sub(14) + 3 * 6_usize.saturating_sub(tokens))
        + points(Band::of_clause(clause) != Band::Doubtful, 80)
        + points(confidence >= 0.75, 15)
        + points(confidence >= 0.9, 15)
        + points(confidence >= 0.97, 8)
        + points(!clause.incomplete, 30)
        + points(overt + usize::from(is_imperative) >= clause.frame.slots.len(), 16)
        + points(sentence[clause.verb].head.is_none(), 5)
        + points(is_alone, 7)
        + points(is_prose, 8)
        + 3 * nouns.min(2);
    u8::try_from(quality + 1).unwrap_or(u8::MAX)
}
