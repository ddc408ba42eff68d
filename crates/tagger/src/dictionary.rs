//! The model's word list: each word's embedding row, its parts of speech, and irregular lemmas.
//!
//! It is a hash table that is read where it lies in the model file, so that opening costs nothing.

use prefetch_index::prefetch_index;
use xxhash_rust::xxh3::xxh3_64;

use crate::lemma::Inflection;

/// A view of the word list.
#[derive(Clone, Copy)]
pub struct Dictionary<'model> {
    /// Each slot holds 40 bits of a key's hash above a 24-bit value; zero is an empty slot.
    pub(crate) slots: &'model [[u8; 8]],
    /// Irregular lemmas and then the vocabulary, each word ended by a line break.
    pub(crate) spellings: &'model [u8],
}

/// What is listed for a word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    /// Its rank in the trained vocabulary, from one; zero for a word outside it.
    pub rank: u16,
    /// The parts of speech of which it is a dictionary form, as bits.
    pub parts: u8,
}

impl Entry {
    /// The bit of a noun.
    pub const NOUN: u8 = 1;
    /// The bit of a verb.
    pub const VERB: u8 = 2;
    /// The bit of an adjective.
    #[cfg(feature = "training")]
    pub const ADJECTIVE: u8 = 4;
    /// The bit of an adverb.
    #[cfg(feature = "training")]
    pub const ADVERB: u8 = 8;
}

pub(crate) const VALUE_BITS: u32 = 24;

impl<'model> Dictionary<'model> {
    /// The entry of a folded word.
    pub fn entry(self, word: &str) -> Entry {
        let value = self.get(hash(word, None)).unwrap_or(0);
        Entry { rank: value as u16, parts: (value >> 16) as u8 }
    }

    /// Whether the word is a dictionary form of this part of speech.
    pub fn lists(self, word: &str, part: u8) -> bool {
        self.entry(word).parts & part != 0
    }

    /// The lemma of a form that the spelling rules would get wrong.
    pub fn irregular(self, word: &str, inflection: Inflection) -> Option<&'model str> {
        let rest = self.spellings.get(self.get(hash(word, Some(inflection)))? as usize..)?;
        str::from_utf8(rest.split(|&byte| byte == b'\n').next()?).ok()
    }

    /// Sends for all that is listed for a word.
    pub(crate) fn prefetch(self, word: &str) {
        let first = probes(hash(word, None), self.slots.len()).next();
        prefetch_index(self.slots, first.unwrap_or(0));
    }

    fn get(self, hash: u64) -> Option<u32> {
        probes(hash, self.slots.len())
            .map(|at| u64::from_le_bytes(self.slots[at]))
            .take_while(|&slot| slot != 0)
            .find(|slot| (slot ^ hash << VALUE_BITS) >> VALUE_BITS == 0)
            .map(|slot| slot as u32 & ((1 << VALUE_BITS) - 1))
    }
}

pub(crate) fn hash(word: &str, inflection: Option<Inflection>) -> u64 {
    // Not as a seed: for short words, a small seed only turns one word's hash into another's.
    xxh3_64(word.as_bytes()) ^ inflection.map_or(0, |kind| kind as u64 + 1)
}

pub(crate) fn probes(hash: u64, slots: usize) -> impl Iterator<Item = usize> {
    let first = ((u128::from(hash) * slots as u128) >> 64) as usize;
    (first..slots).chain(0..first)
}
