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
    Word(u32),
    /// A token that is written as one and analysed as the words up to this one.
    Fused(u32),
    /// A word of the enhanced graph that is not in the text.
    Empty,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        let (marks, ends) = dispatch!(Level::new(), simd => find_marks(simd, text.as_bytes()));
        Self { text, marks, ends }
    }

    /// Hands over each line and then a blank one, with the byte at which it starts and the number
    /// of lines before it.
    #[inline(always)]
    pub fn try_for_each<'b, E>(
        &'b self,
        mut each: impl FnMut(Line<'b>, usize, u64) -> Result<(), E>,
    ) -> Result<(), E> {
        let (text, mut next_line, mut next_mark, mut lines) = (self.text, 0, 0, 0);
        for &mark in &self.ends {
            let (byte, mut end) = (text.len().min(next_line), self.marks[mark as usize] as usize);
            let (mut start, mut tabs) = (byte, &self.marks[next_mark..mark as usize]);
            (next_line, next_mark) = (end + 1, mark as usize + 1);
            match text.as_bytes().get(start) {
                // The second half of the last line's end.
                Some(b'\n') if text.as_bytes()[..start].ends_with(b"\r") => continue,
                Some(b'0'..=b'9' | b'#' | b'\n') | None => {}
                _ => (Range { start, end }, tabs) = trim(text, start..end, tabs),
            }
            let line = match tabs.first_chunk() {
                _ if start == end => Line::Blank,
                _ if text.as_bytes()[start] == b'#' => Line::Comment(text[start + 1..end].trim()),
                Some(tabs) => Line::Row(Row { text, start: start as u32, end: end as u32, tabs }),
                None => Line::Broken(&text[start..end]),
            };
            each(line, byte, lines)?;
            lines += 1;
        }
        Ok(())
    }
}

/// A line and its tabs, without the white space around it.
fn trim<'a>(text: &str, line: Range<usize>, tabs: &'a [u32]) -> (Range<usize>, &'a [u32]) {
    // Files that were joined keep their byte-order marks.
    let line = within(text, text[line].trim_start_matches('\u{feff}').trim());
    let [first, last] =
        [line.start, line.end].map(|at| tabs.partition_point(|&tab| (tab as usize) < at));
    (line, &tabs[first..last])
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

    /// Where a cell is, in which an underscore stands for nothing.
    #[inline(always)]
    pub fn value_bytes(&self, column: usize) -> Range<usize> {
        let Range { start, end } = self.bytes(column);
        start..end - usize::from(self.text.as_bytes()[start..end] == *b"_")
    }

    pub fn value(&self, column: usize) -> &'a str {
        &self.text[self.value_bytes(column)]
    }

    /// The number in a cell, which nearly always has one digit or two.
    #[inline(always)]
    pub fn number(&self, column: usize) -> Option<u32> {
        let cell = &self.text.as_bytes()[self.bytes(column)];
        let (first, last) = (cell.first()?.wrapping_sub(b'0'), cell.last()?.wrapping_sub(b'0'));
        if cell.len() <= 2 && first < 10 && last < 10 {
            return Some((cell.len() as u32 - 1) * 10 * u32::from(first) + u32::from(last));
        }
        self.cell(column).parse().ok()
    }

    #[inline(always)]
    pub fn id(&self) -> Option<Id> {
        self.number(ID).map(Id::Word).or_else(|| Id::of_no_word(self.cell(ID)))
    }
}

impl Id {
    #[cold]
    fn of_no_word(id: &str) -> Option<Self> {
        let (_, last) = id.split_once(['-', '.'])?;
        Some(if id.contains('.') { Self::Empty } else { Self::Fused(last.parse().ok()?) })
    }
}

/// The marks and ends of [`Lines`]. Two line ends follow the text.
#[inline(always)]
fn find_marks<S: Simd>(simd: S, text: &[u8]) -> (Vec<u32>, Vec<u32>) {
    let (mut marks, mut ends) =
        (Vec::with_capacity(text.len() / 3), Vec::with_capacity(text.len() / 16));
    let (blocks, rest) = text.as_chunks::<64>();
    let mut last = [0; 64];
    last[..rest.len()].copy_from_slice(rest);
    for (block, start) in blocks.iter().chain([&last]).zip((0_u32..).step_by(64)) {
        let block = u8x64::from_slice(simd, block);
        let is_end = (block.simd_eq(b'\n') | block.simd_eq(b'\r')).to_bitmask();
        let is_mark = is_end | block.simd_eq(b'\t').to_bitmask();
        let before = marks.len() as u32;
        push_each::<2>(&mut ends, is_end, |bits| {
            before + (is_mark & !bits & bits.wrapping_sub(1)).count_ones()
        });
        push_each::<12>(&mut marks, is_mark, |bits| start + bits.trailing_zeros());
    }
    for _ in 0..2 {
        ends.push(marks.len() as u32);
        marks.push(text.len() as u32);
    }
    (marks, ends)
}

/// Adds a number for each bit, which it makes of the bits from there on. It adds `N` at a time and
/// takes some back, since a loop's end would be mispredicted.
#[inline(always)]
fn push_each<const N: usize>(numbers: &mut Vec<u32>, mut bits: u64, number: impl Fn(u64) -> u32) {
    let length = numbers.len() + bits.count_ones() as usize;
    loop {
        numbers.extend((0..N).map(|_| {
            let rest = bits & bits.wrapping_sub(1);
            number(std::mem::replace(&mut bits, rest))
        }));
        if bits == 0 {
            return numbers.truncate(length);
        }
    }
}
