//! What an example quotes of its sentence, and how good an example it is.

use prefetch_index::prefetch_index;
use verbarium_syntax::{Category, Clause, Mood, Sentence, Span};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::Band;

/// The bits of a rank that lie below its quality.
pub(crate) const QUALITY_SHIFT: u32 = 24;

/// The bytes that are kept on each side of the verb, of a sentence that has more than twice that.
const CONTEXT: usize = 70;

/// The part of a sentence that an example would quote, as bytes of a buffer that holds a copy.
pub(crate) struct Quotation {
    window: Span,
    verb: Span,
    /// Whether the sentence goes on before it, and after it.
    is_cut: [bool; 2],
}

/// The text of an [`ExampleRow`](crate::ExampleRow).
pub(crate) struct Quote {
    pub at: u32,
    pub length: u32,
    pub text: String,
}

impl Quotation {
    /// That of a clause, which may be alone in its sentence, and its rank: its quality, with a hash
    /// to choose evenly among equals.
    pub fn of(
        sentence: &Sentence,
        clause: &Clause,
        is_alone: bool,
        buffer: &mut String,
    ) -> (Self, u32) {
        let (verb, text) = (sentence[clause.verb].span.range(), sentence.text());
        let context = if text.len() > 2 * CONTEXT { CONTEXT } else { text.len() };
        let first = text.ceil_char_boundary(verb.start.saturating_sub(context));
        let end = text.floor_char_boundary(verb.end + context);
        let hash = xxh3_64_with_seed(&text.as_bytes()[first..end], (verb.start - first) as u64);
        let quality = u32::from(quality(sentence, clause, is_alone));
        let copy = |byte: usize| buffer.len() + byte - first;
        let (window, verb) = (copy(first)..copy(end), copy(verb.start)..copy(verb.end));
        buffer.push_str(&text[first..end]);
        let (window, verb, is_cut) = (window.into(), verb.into(), [first > 0, end < text.len()]);
        (
            Self { window, verb, is_cut },
            quality << QUALITY_SHIFT | (hash >> (64 - QUALITY_SHIFT)) as u32,
        )
    }

    /// Sends for its text.
    pub fn prefetch(&self, buffer: &str) {
        for byte in [self.window.start, self.verb.start, self.window.end] {
            prefetch_index(buffer.as_bytes(), byte as usize);
        }
    }

    /// Its text, cut at whole words.
    pub fn quote(&self, buffer: &str) -> Quote {
        let (window, verb) = (self.window.range(), self.verb.range());
        let (mut left, mut right) =
            (&buffer[window.start..verb.start], &buffer[verb.end..window.end]);
        let (mut opening, mut closing, verb) = ("", "", &buffer[verb]);
        if self.is_cut[0] {
            (opening, left) = ("…", &left[left.find(char::is_whitespace).unwrap_or(0)..]);
        }
        if self.is_cut[1] {
            (right, closing) = (right.trim_end_matches(|c: char| !c.is_whitespace()), "…");
        }
        Quote {
            at: u32::from(self.is_cut[0]) + left.chars().count() as u32,
            length: verb.chars().count() as u32,
            text: [opening, left, verb, right, closing].concat(),
        }
    }
}

/// How well a clause would serve in a dictionary: a sure analysis of a short, whole sentence in
/// which the verb's arguments are nouns that stand beside it, with no other clause.
fn quality(sentence: &Sentence, clause: &Clause, is_alone: bool) -> u8 {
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
