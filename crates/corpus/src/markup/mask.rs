//! The one stage that takes markup out of text.
//!
//! Each kind of markup is first *masked*: covered with control characters, one for one, so that
//! every word keeps its place however many kinds there are and wherever the text is then cut.
//! [`Prose::unmask`] drops those characters, and notes the places.

use std::borrow::Cow;
use std::ops::Range;

use crate::chunks::line_breaks;
use crate::places::{Characters, Places};
use crate::words::count_words;

/// Each of these stands for nothing.
const HIDDEN: &str = "\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0";
/// Stands for the rest of the way that the character before it was written.
const TAIL: &str = "\u{1}";
/// Stands for words that are missing.
pub(crate) const GAP: &str = "\u{2}";
/// Ends a paragraph, as a form feed does in any text.
pub(crate) const BREAK: &str = "\u{c}";

/// Covers the parts of a text, from first to last.
pub(crate) struct Mask<'a> {
    source: &'a str,
    text: String,
    done: usize,
    /// The words that were covered, other than those of the markup itself.
    omitted: u64,
}

/// A text with its markup covered.
pub(crate) struct Masked<'a> {
    pub text: Cow<'a, str>,
    pub omitted: u64,
}

impl<'a> Mask<'a> {
    pub fn new(source: &'a str) -> Self {
        Self { source, text: String::new(), done: 0, omitted: 0 }
    }

    /// The end of the last part that was covered.
    pub fn done(&self) -> usize {
        self.done
    }

    /// Puts as much of `with` as fits in place of some markup.
    pub fn cover(&mut self, bytes: Range<usize>, with: &str) {
        self.fill(bytes, with, HIDDEN);
    }

    /// The same, for words that are no part of the text, which are counted.
    pub fn omit(&mut self, bytes: Range<usize>, with: &str) {
        self.count(bytes.clone());
        self.cover(bytes, with);
    }

    /// Counts words that will be covered.
    pub fn count(&mut self, bytes: Range<usize>) {
        self.omitted += self.source.get(bytes).map_or(0, count_words);
    }

    /// Puts characters in place of their escape.
    pub fn respell(&mut self, bytes: Range<usize>, with: &str) {
        self.fill(bytes, with, TAIL);
    }

    pub fn finish(mut self) -> Masked<'a> {
        if self.done == 0 {
            return Masked { text: self.source.into(), omitted: 0 };
        }
        self.text.push_str(&self.source[self.done..]);
        Masked { text: self.text.into(), omitted: self.omitted }
    }

    fn fill(&mut self, bytes: Range<usize>, with: &str, filler: &str) {
        let start = bytes.start.max(self.done);
        let Some(covered) = self.source.get(start..bytes.end) else { return };
        self.text.push_str(&self.source[self.done..start]);
        let mut room = if covered.is_ascii() { covered.len() } else { covered.chars().count() };
        self.text.extend(with.chars().take(room).inspect(|_| room -= 1));
        while room > 0 {
            let part = &filler[..room.min(filler.len())];
            self.text.push_str(part);
            room -= part.len();
        }
        self.done = bytes.end;
    }
}

/// Running text without its markup. It is a buffer for the next.
#[derive(Clone, Debug, Default)]
pub(crate) struct Prose {
    pub text: String,
    pub places: Places,
}

impl Prose {
    /// Takes the masks out of a text that starts at this character of its document, if it has any.
    /// A mask and the white space around it shrink to the widest space among them.
    pub fn unmask(&mut self, masked: &str, offset: usize) -> bool {
        let bytes = masked.as_bytes();
        let next_mask = |from: usize| Some(from + memchr::memchr3(0, 1, 2, &bytes[from..])?);
        if next_mask(0).is_none() {
            return false;
        }
        self.text.clear();
        self.places.clear();
        let is_blank = |byte: &&u8| **byte <= 2 || byte.is_ascii_whitespace();
        let (mut characters, mut done, mut length) = (Characters::new(masked, offset), 0, offset);
        while done < bytes.len() {
            let mask = next_mask(done).unwrap_or(bytes.len());
            let start = mask - bytes[done..mask].iter().rev().take_while(is_blank).count();
            let end = mask + bytes[mask..].iter().take_while(is_blank).count();
            let (kept, blank) = (characters.of(done..start), &masked[start..end]);
            let tail = blank.len() - blank.trim_start_matches(TAIL).len();
            self.places.push(length..length + kept.len(), kept.start..kept.end + tail);
            self.text.push_str(&masked[done..start]);
            length += kept.len();

            // Most masks are tags within a line, which may stand around every word.
            let is_plain = blank.bytes().fold(true, |all, byte| all & (byte < 2 || byte == b' '));
            let is_break =
                !is_plain && (blank.contains(BREAK) || line_breaks(blank.as_bytes()) > 1);
            let (before, after) = (!is_plain).then(|| blank.split_once(GAP)).flatten().unzip();
            let is_open = |side: &str| !side.contains(BREAK) && line_breaks(side.as_bytes()) < 2;
            let has_ended = || self.text.trim_end_matches(['"', '”']).ends_with(['.', '?', '!']);
            if before.is_some_and(is_open) && !has_ended() && length > offset {
                self.places.push_gap(length - 1);
            }
            let space = match bytes.get(end) {
                _ if is_break => "\n\n",
                _ if !is_plain && blank.contains(['\n', '\r']) => "\n",
                // The space before a note is not wanted before the stop that follows it.
                Some(b'.' | b',' | b';' | b':' | b'?' | b'!') if !blank.ends_with(' ') => "",
                _ if blank.bytes().any(|it| it == b' ' || it == b'\t') || before.is_some() => " ",
                _ => "",
            };
            self.text.push_str(space);
            length += space.len();
            if after.is_some_and(|after| after.rsplit(GAP).next().is_some_and(is_open)) {
                self.places.push_gap(length);
            }
            done = end;
        }
        true
    }
}
