//! Sets of words, and the named lists that patterns may draw on.

use std::collections::BTreeMap;

use compact_str::CompactString;

/// Named lists of words. A pattern uses one as `word(@name)`.
#[derive(Clone, Debug, Default)]
pub struct WordLists(BTreeMap<String, Vec<String>>);

impl WordLists {
    /// Defines a list, or replaces one. An entry may be a suffix (`*ly`) or a prefix (`un*`).
    pub fn define(&mut self, name: &str, words: impl IntoIterator<Item: AsRef<str>>) {
        self.0.insert(name.into(), words.into_iter().map(|word| word.as_ref().into()).collect());
    }

    pub(crate) fn get(&self, name: &str) -> Option<&[String]> {
        self.0.get(name).map(Vec::as_slice)
    }

    pub(super) fn names(&self) -> impl Iterator<Item = &String> {
        self.0.keys()
    }
}

/// The words that a test accepts.
#[derive(Clone, Debug, Default)]
pub(super) struct Words {
    /// Each with its hash, in order. A search compares few strings.
    sorted: Vec<(usize, CompactString)>,
    /// How a word must start and end.
    affixes: Vec<(String, String)>,
}

impl Words {
    #[inline]
    pub fn contains(&self, word: &str) -> bool {
        let hash = word_hash(word);
        let alike = self.sorted[self.sorted.partition_point(|it| it.0 < hash)..].iter();
        let fits = |(start, end): &(String, String)| {
            word.strip_prefix(start.as_str()).is_some_and(|rest| rest.ends_with(end.as_str()))
        };
        alike.take_while(|it| it.0 == hash).any(|it| it.1 == word) || self.affixes.iter().any(fits)
    }

    /// Whether the set holds a marker or its first word, so that `out` finds *out of*. An empty
    /// set stands for the lack of a marker.
    pub fn contains_marker(&self, marker: Option<&str>) -> bool {
        let Some(marker) = marker else { return self.is_empty() };
        self.contains(marker) || self.contains(first_word(marker))
    }

    /// All the words, if they can be listed.
    pub fn listed(&self) -> Option<impl Iterator<Item = &str>> {
        let is_list = self.affixes.is_empty() && !self.is_empty();
        is_list.then(|| self.sorted.iter().map(|it| it.1.as_str()))
    }

    fn is_empty(&self) -> bool {
        self.sorted.is_empty() && self.affixes.is_empty()
    }
}

impl<'a> FromIterator<&'a str> for Words {
    fn from_iter<I: IntoIterator<Item = &'a str>>(entries: I) -> Self {
        let mut words = Self::default();
        for entry in entries.into_iter().map(|entry| entry.to_lowercase().replace('’', "'")) {
            if let Some((start, end)) = entry.split_once('*') {
                words.affixes.push((start.into(), end.into()));
            } else {
                words.sorted.push((word_hash(&entry), entry.into()));
            }
        }
        words.sorted.sort_unstable();
        words
    }
}

#[inline]
pub(super) fn first_word(marker: &str) -> &str {
    marker.bytes().position(|byte| byte == b' ').map_or(marker, |end| &marker[..end])
}

/// How many values [`word_hash`] has.
pub(crate) const WORD_HASHES: usize = 1024;

/// A hash that takes the same few steps for a word of any length.
#[inline]
pub(crate) fn word_hash(word: &str) -> usize {
    let bytes = word.as_bytes();
    let (Some(&first), Some(&last)) = (bytes.first(), bytes.last()) else { return 0 };
    let sample = u32::from_le_bytes([first, bytes[bytes.len() / 2], last, bytes.len() as u8]);
    (sample.wrapping_mul(0x9e37_79b1) >> (u32::BITS - WORD_HASHES.ilog2())) as usize
}
