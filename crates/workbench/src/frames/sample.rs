//! A random sample of rows, in one pass and bounded memory.
//!
//! Each row's ticket is a hash of the seed and its place, and the lowest tickets win. So the sample
//! does not depend on threads or on the order of the files, and a larger one holds a smaller.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering};

use verbarium_pipeline::Analysis;
use verbarium_syntax::Clause;
use xxhash_rust::xxh3::xxh3_64_with_seed;

/// Hands out tickets, on any thread.
pub struct Lottery {
    seed: u64,
    /// No ticket above this can still win, so its row need not be written.
    highest: AtomicU64,
}

/// The rows with the lowest tickets so far.
pub struct Sample<'a, T> {
    size: usize,
    lottery: &'a Lottery,
    offered: u64,
    /// By ticket, and then by the order in which they were offered.
    winners: BTreeMap<(u64, u64), T>,
}

impl Lottery {
    pub fn new(seed: u64) -> Self {
        Self { seed, highest: AtomicU64::new(u64::MAX) }
    }

    /// A clause's ticket, if it has a chance.
    pub fn ticket(&self, analysis: &Analysis, clause: &Clause) -> Option<u64> {
        let start = (analysis.start(clause.verb) as u64).to_le_bytes();
        let place = [analysis.document.as_bytes(), &start, analysis.sentence.text().as_bytes()];
        let ticket = place.iter().fold(self.seed, |seed, part| xxh3_64_with_seed(part, seed));
        (ticket <= self.highest.load(Ordering::Relaxed)).then_some(ticket)
    }
}

impl<'a, T> Sample<'a, T> {
    pub fn new(size: usize, lottery: &'a Lottery) -> Self {
        Self { size, lottery, offered: 0, winners: BTreeMap::new() }
    }

    /// Rows must come in the order of the corpus.
    pub fn offer(&mut self, ticket: u64, row: T) {
        self.winners.insert((ticket, self.offered), row);
        self.offered += 1;
        if self.winners.len() > self.size
            && let Some(((loser, _), _)) = self.winners.pop_last()
        {
            self.lottery.highest.fetch_min(loser, Ordering::Relaxed);
        }
    }

    pub fn into_rows(self) -> Vec<T> {
        let mut winners = Vec::from_iter(self.winners);
        winners.sort_unstable_by_key(|&((_, order), _)| order);
        winners.into_iter().map(|(.., row)| row).collect()
    }
}
