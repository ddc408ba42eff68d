//! Tells text that has been read before from text that was really said again.
//!
//! A long passage is never written twice by chance, and *yes* very often is. So a short document
//! is a repeat only in company: in a long stretch of known rows, or in a file that is mostly known.

use foldhash::{HashMap, HashSet};
use xxhash_rust::xxh3::{Xxh3Default, xxh3_64_with_seed};

use crate::names::same_file;

/// Letters, about 45 words, that make a stretch a repeat wherever it stands.
const PASSAGE: u64 = 200;

/// Letters, about 14 words, that a file must share to be a copy, unless it has the same name.
const COPY: u64 = 60;

/// Letters, about five words, that make a stretch a sign that its file is a copy.
const PHRASE: u64 = 20;

/// Letters by which a document that is too long to hold is recognised before its end.
const OPENING: u64 = 1 << 20;

const SETS: usize = 32;

/// What identifies a document's text, whatever its name, place, metadata and spacing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Fingerprint {
    /// The hash of the text without its white space.
    pub text: u64,
    /// The hash of that and the text before it in its file or, if it is very long, of its opening.
    pub link: u64,
    /// Its bytes other than white space.
    pub size: u32,
}

/// The documents that have been counted.
#[derive(Debug, Default)]
pub struct Known {
    /// Both hashes of each, in many sets. One would need half as much memory again while it grew.
    hashes: [HashSet<u64>; SETS],
    has_any: bool,
    /// The files that each short text opens. Only its name shows that a tiny file is a copy.
    openings: HashMap<u64, Vec<Box<str>>>,
}

impl Known {
    /// Adds a document of this file.
    pub fn insert(&mut self, file: &str, print: Fingerprint) {
        for hash in [print.text, print.link] {
            self.hashes[set_of(hash)].insert(hash);
        }
        self.has_any = true;
        if u64::from(print.size) < COPY && print.link == link(0, print.text) {
            self.openings.entry(print.text).or_default().push(file.into());
        }
    }

    /// For each document of another file, in order, whether it has been counted.
    pub fn repeats(&self, file: &str, prints: &[Fingerprint]) -> Vec<bool> {
        let size = |print: &Fingerprint| u64::from(print.size);
        // For each document, the size of the known stretch that it lies in.
        let mut stretches = Vec::with_capacity(prints.len());
        for run in prints.chunk_by(|last, next| self.has(last.text) && self.has(next.link)) {
            let known = if self.has(run[0].text) { run.iter().map(size).sum() } else { 0 };
            stretches.extend(std::iter::repeat_n(known, run.len()));
        }
        let least = if prints.iter().any(|print| self.opens(file, print)) { 1 } else { PHRASE };
        let signs = || (0..prints.len()).filter(|&at| stretches[at] >= least);
        let shared: u64 = signs().map(|at| size(&prints[at])).sum();
        let is_copy = 2 * shared >= prints.iter().map(size).sum() && (shared >= COPY || least == 1);
        let Some((first, last)) = signs().next().zip(signs().next_back()).filter(|_| is_copy)
        else {
            return stretches.into_iter().map(|stretch| stretch >= PASSAGE).collect();
        };
        let mut times = HashMap::<u64, usize>::default();
        prints.iter().for_each(|print| *times.entry(print.text).or_default() += 1);
        let is_repeat = |(at, print): (usize, &Fingerprint)| {
            let is_placed = stretches[at] > size(print) || self.has(print.link);
            // A new row may part an old one from its neighbours, or may itself echo an old one.
            let is_parted = times[&print.text] == 1 && first <= at + 2 && at <= last + 2;
            let is_echo = at > 0 && prints[at - 1].text == print.text && !self.has(print.link);
            !is_echo && (stretches[at] >= PASSAGE || stretches[at] > 0 && (is_placed || is_parted))
        };
        prints.iter().enumerate().map(is_repeat).collect()
    }

    pub(crate) fn is_empty(&self) -> bool {
        !self.has_any
    }

    pub(crate) fn has(&self, hash: u64) -> bool {
        self.hashes[set_of(hash)].contains(&hash)
    }

    fn opens(&self, file: &str, print: &Fingerprint) -> bool {
        /// Keeps the work in proportion when thousands of files say the same word.
        const COMPARED: usize = 256;
        let mut files = self.openings.get(&print.text).into_iter().flatten().rev().take(COMPARED);
        files.any(|known| same_file(known, file))
    }
}

/// The set for a hash. The last gets twice as many as the first, so that they double in size one
/// after another, and are never all half empty.
fn set_of(hash: u64) -> usize {
    (SETS * SETS + hash as usize % (3 * SETS * SETS)).isqrt() - SETS
}

/// Takes the fingerprints of a file's documents in turn.
#[derive(Default)]
pub(crate) struct Fingerprinter {
    hasher: Xxh3Default,
    size: u64,
    previous: u64,
    /// The hash of the opening of a very long document, once that has been read.
    pub opening: Option<u64>,
    letters: Vec<u8>,
}

impl Fingerprinter {
    pub fn add(&mut self, text: &str) {
        self.letters.clear();
        let mut kept = [0; 256];
        for block in text.as_bytes().chunks(255) {
            if block.iter().fold(true, |all, &byte| all & (byte > b' ')) {
                self.letters.extend_from_slice(block);
                continue;
            }
            // Spaces come too irregularly for a branch, and an index of one byte needs no check.
            let mut length = 0_u8;
            for &byte in block {
                kept[usize::from(length)] = byte;
                length += u8::from(byte > b' ');
            }
            self.letters.extend_from_slice(&kept[..length.into()]);
        }
        let mut letters = &self.letters[..];
        if self.opening.is_none()
            && let Some((opening, rest)) = letters.split_at_checked((OPENING - self.size) as usize)
        {
            self.hasher.update(opening);
            (self.opening, letters) = (Some(link(1, self.hasher.digest())), rest);
        }
        self.hasher.update(letters);
        self.size += self.letters.len() as u64;
    }

    pub fn finish(&mut self) -> Fingerprint {
        let text = self.hasher.digest();
        let link = self.opening.take().unwrap_or(link(self.previous, text));
        let size = std::mem::take(&mut self.size).try_into().unwrap_or(u32::MAX);
        self.hasher.reset();
        self.previous = if size > 0 { text } else { self.previous };
        Fingerprint { text, link, size }
    }
}

fn link(previous: u64, text: u64) -> u64 {
    xxh3_64_with_seed(&text.to_le_bytes(), previous)
}
