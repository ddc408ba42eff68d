//! What the network is told about a token: rows of one embedding table, which it sums.

use verbarium_syntax::Tag;
use xxhash_rust::xxh3::xxh3_64;

use crate::dictionary::Dictionary;
use crate::lemma::{Inflection, listed_lemma, prefixed_past};
use crate::text::{Gap, is_emoji};

/// The number of pairs of neighbouring words that have a row. Each slot holds at most one pair.
pub const PAIR_SLOTS: usize = 1 << 14;
const AFFIX_SLOTS: u64 = 1 << 13;

const GAPS: u32 = 0;
const TAGS: u32 = GAPS + 4;
const SHAPES: u32 = TAGS + 60;
const READINGS: u32 = SHAPES + 128;
const AFFIXES: u32 = READINGS + 128;
const PAIRS: u32 = AFFIXES + AFFIX_SLOTS as u32;
const WORDS: u32 = PAIRS + PAIR_SLOTS as u32;

/// What can be said of a word apart from its context.
#[derive(Clone, Copy, Debug)]
pub struct WordFeatures {
    /// Its rank in the vocabulary, or zero.
    pub rank: u16,
    /// Its pattern of capitals, digits and marks.
    pub shape: u8,
    /// The parts of speech that the dictionary allows it, inflections too, as bits.
    pub readings: u8,
    affixes: [u16; 5],
}

impl WordFeatures {
    /// The features of a word as written and as folded. `scratch` is overwritten.
    pub fn new(dictionary: Dictionary, form: &str, word: &str, scratch: &mut String) -> Self {
        let entry = dictionary.entry(word);
        let mut readings = entry.parts | inflections(dictionary, word, scratch);
        if (readings, entry.rank) == (0, 0) && form.starts_with(char::is_lowercase) {
            readings = u8::from(prefixed_past(dictionary, word, scratch)) << 5;
        }
        let bytes = word.as_bytes();
        let suffix = |length: usize| &bytes[bytes.len().saturating_sub(length)..];
        let parts = [suffix(1), suffix(2), suffix(3), suffix(4), &bytes[..bytes.len().min(3)]];
        let slot = |kind: usize| ((xxh3_64(parts[kind]) ^ kind as u64) % AFFIX_SLOTS) as u16;
        Self { rank: entry.rank, shape: shape(form), readings, affixes: std::array::from_fn(slot) }
    }

    /// The word's rows.
    pub fn rows(&self) -> [u32; 8] {
        let [a, b, c, d, e] = self.affixes.map(|slot| AFFIXES + u32::from(slot));
        let (shape, readings) = (u32::from(self.shape), u32::from(self.readings));
        [word_row(self.rank), SHAPES + shape, READINGS + readings, a, b, c, d, e]
    }
}

/// The inflections of listed words that a word may be, as bits above those of an entry's parts.
pub(crate) fn inflections(dictionary: Dictionary, word: &str, scratch: &mut String) -> u8 {
    let mut inflects = |kind| u8::from(listed_lemma(dictionary, word, kind, scratch));
    inflects(Inflection::Plural) << 4
        | inflects(Inflection::Past) << 5
        | (inflects(Inflection::Ing) | inflects(Inflection::ThirdPerson)) << 6
}

/// A word's pattern of capitals, and whether it has digits, hyphens, stops or other marks.
fn shape(form: &str) -> u8 {
    let (mut capitals, mut small, mut marks) = (0, 0, 0);
    for character in form.chars() {
        match character {
            _ if character.is_uppercase() => capitals += 1,
            _ if character.is_alphabetic() => small += 1,
            '0'..='9' => marks |= 1,
            '-' => marks |= 2,
            '.' => marks |= 4,
            _ => marks |= 8,
        }
    }
    let case = match (capitals, small) {
        (0, 0) if form.starts_with(is_emoji) => 6,
        (0, 0) => 0,
        (0, _) => 1,
        (1, 0) => 2,
        (_, 0) => 3,
        (1, _) if form.starts_with(char::is_uppercase) => 4,
        _ => 5,
    };
    case << 4 | marks
}

/// The row of the space before a token.
pub fn gap_row(gap: Gap) -> u32 {
    GAPS + gap as u32
}

/// The row of a tag that the corpus supplies.
pub fn tag_row(tag: Tag) -> u32 {
    TAGS + tag as u32
}

/// The key of two neighbouring words of the vocabulary, and the slot where it would be listed.
#[inline]
pub fn pair_key(first: u16, second: u16) -> Option<(u32, usize)> {
    let key = u32::from(first) << 16 | u32::from(second);
    let slot = u64::from(key).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - PAIR_SLOTS.ilog2());
    (first != 0 && second != 0).then_some((key, slot as usize))
}

/// The row of two neighbouring words, if `pairs` lists them.
#[inline]
pub fn pair_row(pairs: &[u32], first: u16, second: u16) -> Option<u32> {
    let (key, slot) = pair_key(first, second)?;
    std::hint::select_unpredictable(pairs[slot] == key, Some(PAIRS + slot as u32), None)
}

/// The row of the word of this rank. These come last in the table; zero is every unknown word's.
pub fn word_row(rank: u16) -> u32 {
    WORDS + u32::from(rank)
}
