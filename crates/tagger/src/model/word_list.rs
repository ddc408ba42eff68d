//! Makes a model's word list, and gives its words back.

use crate::dictionary::{Dictionary, Entry, VALUE_BITS, hash, probes};
use crate::lemma::Inflection;

/// A word list as the trainer makes it.
pub struct WordList {
    slots: Vec<[u8; 8]>,
    spellings: Vec<u8>,
}

impl WordList {
    /// Lists words, and forms with their irregular lemmas. No key may come twice.
    pub fn new(words: &[(&str, Entry)], irregular: &[(&str, Inflection, &str)]) -> Self {
        let slots = vec![[0; 8]; (words.len() + irregular.len()) * 3 / 2 + 1];
        let mut list = Self { slots, spellings: Vec::new() };
        for (word, entry) in words {
            list.insert(hash(word, None), u32::from(entry.parts) << 16 | u32::from(entry.rank));
        }
        for &(word, inflection, lemma) in irregular {
            list.insert(hash(word, Some(inflection)), list.spellings.len() as u32);
            list.spell(lemma);
        }
        // The slots hold only hashes, and a later training must know whose rows it takes over.
        words.iter().filter(|(_, entry)| entry.rank != 0).for_each(|(word, _)| list.spell(word));
        list
    }

    /// The list, for look-ups.
    pub fn dictionary(&self) -> Dictionary<'_> {
        Dictionary { slots: &self.slots, spellings: &self.spellings }
    }

    fn insert(&mut self, hash: u64, value: u32) {
        let free = probes(hash, self.slots.len()).find(|&at| self.slots[at] == [0; 8]);
        let slot = hash << VALUE_BITS | u64::from(value);
        self.slots[free.expect("a third of the slots stay free")] = slot.to_le_bytes();
    }

    fn spell(&mut self, word: &str) {
        self.spellings.extend(word.bytes().chain([b'\n']));
    }
}

impl<'model> Dictionary<'model> {
    /// The words that have a rank, some more than once.
    pub fn vocabulary(self) -> impl Iterator<Item = &'model str> {
        let words = self.spellings.split(|&byte| byte == b'\n').flat_map(str::from_utf8);
        words.filter(move |word| self.entry(word).rank != 0)
    }
}
