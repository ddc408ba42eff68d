//! Rules out most cues for a clause without running their patterns.

use verbarium_syntax::CueSet;

use super::Cue;
use crate::pattern::{Candidate, Clues, Places, WORD_HASHES, word_hash};

/// What each cue needs at the least. Every set here has a bit for each cue.
#[derive(Clone, Debug, Default)]
pub(super) struct Sieve {
    /// For each cue, the traits that a clause must have and those that it must lack.
    traits: Vec<(u64, u64)>,
    /// The cues that ask for nothing more than that.
    settled: u64,
    /// The cues that need one of some words, and for each word's hash those that it may satisfy.
    worded: u64,
    by_word: Vec<u64>,
    /// Where any of those words may stand.
    places: Places,
}

impl Sieve {
    pub fn new(cues: &[Cue]) -> Self {
        let mut sieve = Self { by_word: vec![0; WORD_HASHES], ..Self::default() };
        for (place, Cue { pattern, .. }) in cues.iter().enumerate() {
            sieve.traits.push(pattern.traits());
            sieve.settled |= u64::from(pattern.is_settled_by_traits()) << place;
            if let Some(Clues { words, places }) = pattern.clues() {
                sieve.places.add(places);
                sieve.worded |= 1 << place;
                words.into_iter().for_each(|word| sieve.by_word[word_hash(word)] |= 1 << place);
            }
        }
        sieve
    }

    /// The cues that a clause passes for certain, and those that must be run to find out.
    pub fn sift(&self, candidate: &Candidate) -> (CueSet, CueSet) {
        let mut possible = !self.worded;
        self.places.visit(candidate, |word| possible |= self.by_word[word_hash(word)]);
        let fits = self.traits.iter().rev().map(|&traits| u64::from(candidate.fits(traits)));
        possible &= fits.fold(0, |cues, fits| cues << 1 | fits);
        (CueSet(possible & self.settled), CueSet(possible & !self.settled))
    }
}
