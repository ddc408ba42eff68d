//! The lines of a CoNLL-U file, and their cells.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x64};

use crate::places::within;

pub(super) const ID: usize = 0;
pub(super) const FORM: usize = 1;
pub(super) const LEMMA: usize = 2;
pub(super) const UPOS: usize = 3;
pub(super) const XPOS: usize = 4;
pub(super) const FEATS: usize = 5;
pub(super) const HEAD: usize = 6;
pub(super) const DEPREL: usize = 7;
pub(super) const DEPS: usize = 8;
pub(super) const MISC: usize = 9;

/// A text whose tabs and line ends have been found. Cells are a few bytes long, so a search for
/// each would spend its time on starting up and on mispredicted branches.
pub(super) struct Lines<'a> {
    text: &'a str,
    /// The place of each tab and line end.
    marks: Vec<u32>,
    /// Which of the marks are line ends.
    ends: Vec<u32>,
}

/// One line of the file.
pub(super) enum Line<'a> {
    Blank,
    Comment(&'a str),
    Row(Row<'a>),
    /// It would be a row, but lacks some columns.
    Broken(&'a str),
}

/// A line with all its columns.
#[derive(Clone, Copy, Debug)]
pub(super) struct Row<'a> {
    /// The text that it is part of.
    pub text: &'a str,
    start: u32,
    end: u32,
    tabs: &'a [u32; MISC],
}

/// What a row's first column says that it is.
#[derive(Clone, Copy)]
pub(super) enum Id {
    Word(usize),
    /// A token that is written as one and analysed as the words up to this one.
    Fused(usize),
    /// A word of the enhanced graph that is not in the text.
    Empty,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        let (marks, ends) = dispatch!(Level::new(), simd => find_marks(simd, text.as_bytes()));
        Self { text, marks, ends }
    }

    /// Each line, and the byte at which it starts.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = (usize, Line<'_>)> {
        let (mut next_line, mut next_mark) = (0, 0);
        self.ends.iter().filter_map(move |&mark| {
            let (start, end) = (next_line, self.marks[mark as usize] as usize);
            let tabs = &self.marks[next_mark..mark as usize];
            (next_line, next_mark) = (end + 1, mark as usize + 1);
            let line = match self.text.as_bytes().get(start)? {
                b'0'..=b'9' => self.row(start..end, tabs),
                // The second half of the last line's end.
                b'\n' if self.text.as_bytes()[..start].ends_with(b"\r") => return None,
                b'\n' => Line::Blank,
                _ => self.trimmed(&self.text[start..end], tabs),
            };
            Some((start, line))
        })
    }

    #[inline]
    fn row<'b>(&'b self, bytes: Range<usize>, tabs: &'b [u32]) -> Line<'b> {
        let (text, start, end) = (self.text, bytes.start as u32, bytes.end as u32);
        match tabs.first_chunk() {
            Some(tabs) => Line::Row(Row { text, start, end, tabs }),
            None => Line::Broken(&text[bytes]),
        }
    }

    fn trimmed<'b>(&'b self, line: &'b str, tabs: &'b [u32]) -> Line<'b> {
        // Files that were joined keep their byte-order marks.
        let line = line.trim_start_matches('\u{feff}').trim();
        if let Some(comment) = line.strip_prefix('#') {
            return Line::Comment(comment.trim_start());
        }
        let bytes = within(self.text, line);
        let [first, last] =
            [bytes.start, bytes.end].map(|byte| tabs.partition_point(|&tab| (tab as usize) < byte));
        if line.is_empty() { Line::Blank } else { self.row(bytes, &tabs[first..last]) }
    }
}

impl<'a> Row<'a> {
    /// Where a cell is in the text.
    #[inline(always)]
    pub fn bytes(&self, column: usize) -> Range<usize> {
        let start = column.checked_sub(1).map_or(self.start, |before| self.tabs[before] + 1);
        start as usize..*self.tabs.get(column).unwrap_or(&self.end) as usize
    }

    #[inline(always)]
    pub fn cell(&self, column: usize) -> &'a str {
        &self.text[self.bytes(column)]
    }

    /// A cell, in which an underscore stands for nothing.
    #[inline(always)]
    pub fn value(&self, column: usize) -> &'a str {
        let cell = self.cell(column);
        if cell == "_" { "" } else { cell }
    }

    #[inline(always)]
    pub fn id(&self) -> Option<Id> {
        let id = self.cell(ID);
        if let Some(word) = number(id) {
            return Some(Id::Word(word));
        }
        let (_, last) = id.split_once(['-', '.'])?;
        Some(if id.contains('.') { Id::Empty } else { Id::Fused(number(last)?) })
    }
}

/// A word's number, which nearly always has one digit or two.
#[inline(always)]
pub(super) fn number(text: &str) -> Option<usize> {
    let [first, last] =
        [text.bytes().next()?, text.bytes().next_back()?].map(|it| it.wrapping_sub(b'0'));
    if text.len() <= 2 && first < 10 && last < 10 {
        return Some((text.len() - 1) * 10 * usize::from(first) + usize::from(last));
    }
    text.parse().ok()
}

/// The marks and ends of [`Lines`]. The end of the text is the last of both.
#[inline(always)]
fn find_marks<S: Simd>(simd: S, text: &[u8]) -> (Vec<u32>, Vec<u32>) {
    let (mut marks, mut ends) = (Vec::with_capacity(text.len() / 3), Vec::new());
    let (blocks, rest) = text.as_chunks::<64>();
    let mut last = [0; 64];
    last[..rest.len()].copy_from_slice(rest);
    last[rest.len()] = b'\n';
    for (block, start) in blocks.iter().chain([&last]).zip((0_u32..).step_by(64)) {
        let block = u8x64::from_slice(simd, block);
        let breaks = (block.simd_eq(b'\n') | block.simd_eq(b'\r')).to_bitmask();
        let all = breaks | block.simd_eq(b'\t').to_bitmask();
        let before = marks.len() as u32;
        push_bits::<4>(&mut ends, breaks, |bits| {
            before + (all & !bits & bits.wrapping_sub(1)).count_ones()
        });
        push_bits::<20>(&mut marks, all, |bits| start + bits.trailing_zeros());
    }
    (marks, ends)
}

/// Adds a number for each bit, from the bits that are left when that one is the lowest. It writes
/// `N` at a time and takes back what is too many, since a loop's end would be mispredicted.
#[inline(always)]
fn push_bits<const N: usize>(numbers: &mut Vec<u32>, mut bits: u64, number: impl Fn(u64) -> u32) {
    let length = numbers.len() + bits.count_ones() as usize;
    while numbers.len() < length {
        numbers.extend((0..N).map(|_| {
            let next = number(bits);
            bits &= bits.wrapping_sub(1);
            next
        }));
    }
    numbers.truncate(length);
}
