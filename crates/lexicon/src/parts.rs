//! Reading only some of an entry, which saves time.

use std::ops::{Deref, DerefMut};

use crate::cells::COLUMNS;

bitflags::bitflags! {
    /// The parts of an [`Entry`](crate::Entry) to read.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Parts: u8 {
        /// The totals for each frame and construction, which are always read.
        const FRAMES = 0;
        /// The totals for each cue.
        const CUES = 1;
        /// The surface forms.
        const FORMS = 1 << 1;
        /// The learner's counts with no fillers, which is enough for its verdicts on frames.
        const USAGES = 1 << 7;
        /// All that the learner sees.
        const COUNTS = 1 << 2 | 1 << 7;
        /// The counts for each document, and so the document frequencies.
        const DOCUMENTS = 1 << 3;
        /// The slot fillers.
        const FILLERS = 1 << 4;
        /// The examples.
        const EXAMPLES = 1 << 5;
        /// The nouns and prepositions that follow the verb.
        const EXPRESSIONS = 1 << 6;
    }
}

impl Parts {
    /// Everything.
    pub const ALL: Self = Self::all();

    /// The places of the packed columns that these parts are made from.
    pub(crate) fn columns(self) -> impl Iterator<Item = usize> {
        let needs: [_; COLUMNS.len()] = [
            true,
            self.contains(Self::CUES),
            self.contains(Self::FORMS),
            self.contains(Self::USAGES),
            self.contains(Self::DOCUMENTS),
            self.contains(Self::COUNTS) || self.contains(Self::FILLERS),
            self.contains(Self::EXAMPLES),
            self.contains(Self::EXPRESSIONS),
        ];
        (0..COLUMNS.len()).filter(move |&column| needs[column])
    }

    /// Whether these parts have words that must be looked up.
    pub(crate) fn have_words(self) -> bool {
        self.contains(Self::COUNTS)
            || self.intersects(Self::FILLERS | Self::EXAMPLES | Self::EXPRESSIONS)
    }

    /// One of the parts, which is made only if it is among these.
    pub(crate) fn make<T>(self, part: Self, make: impl FnOnce() -> T) -> Part<T> {
        Part(self.contains(part).then(make).ok_or(part))
    }
}

/// What an entry has only if it was asked for.
///
/// # Panics
///
/// On any use of one that was not: that is a mistake in the caller, and an empty list or a zero
/// would pass for a finding.
#[derive(Clone, Debug, PartialEq)]
pub struct Part<T>(Result<T, Parts>);

impl<T> Deref for Part<T> {
    type Target = T;

    #[track_caller]
    fn deref(&self) -> &T {
        match &self.0 {
            Ok(value) => value,
            Err(part) => not_read(*part),
        }
    }
}

impl<T> DerefMut for Part<T> {
    #[track_caller]
    fn deref_mut(&mut self) -> &mut T {
        match &mut self.0 {
            Ok(value) => value,
            Err(part) => not_read(*part),
        }
    }
}

impl<'a, T> IntoIterator for &'a Part<Vec<T>> {
    type Item = &'a T;
    type IntoIter = std::slice::Iter<'a, T>;

    #[track_caller]
    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

#[cold]
#[track_caller]
fn not_read(part: Parts) -> ! {
    panic!("this entry was read without {part:?}")
}
