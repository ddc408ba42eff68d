//! The text that a sentence's rows spell.

use std::ops::Range;

use verbarium_syntax::copy_onto;

use super::lines::{FORM, Id, MISC, Row};
use super::word::notes;

/// The white space after a word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Spacing {
    /// `SpaceAfter=No`, or the word is not the last of its token.
    #[default]
    None,
    /// Any space within a line.
    Space,
    /// `SpacesAfter` holds a line break.
    Line,
}

/// Follows the rows of one sentence, and writes out those that stand in its text.
#[derive(Default)]
pub(super) struct Surface {
    fused_until: u32,
    /// What follows the last token written.
    spacing: Spacing,
}

impl Surface {
    /// Adds a row's token to a text, if it has one, and gives the token's bytes there.
    #[inline(always)]
    pub fn write(&mut self, row: &Row, id: Option<Id>, text: &mut String) -> Option<Range<usize>> {
        match id? {
            Id::Word(word) if word > self.fused_until => {}
            Id::Fused(last) => self.fused_until = last,
            _ => return None,
        }
        let start = text.len() + usize::from(self.spacing != Spacing::None);
        text.push(if self.spacing == Spacing::Line { '\n' } else { ' ' });
        text.truncate(start);
        copy_onto(text, row.text, row.bytes(FORM));
        self.spacing = match &row.text.as_bytes()[row.bytes(MISC)] {
            b"_" => Spacing::Space,
            b"SpaceAfter=No" => Spacing::None,
            _ => spacing(row.cell(MISC)),
        };
        Some(start..text.len())
    }

    /// What follows this word, which is the last that was written.
    #[inline]
    pub fn after(&self, word: u32) -> Spacing {
        if word < self.fused_until { Spacing::None } else { self.spacing }
    }

    /// Ends a sentence, and gives the characters that its text and a space take up in its document.
    pub fn finish(&mut self, text: &str) -> usize {
        *self = Self::default();
        text.chars().count() + usize::from(!text.is_empty())
    }
}

fn spacing(misc: &str) -> Spacing {
    let mut places = memchr::memchr_iter(b'S', misc.as_bytes());
    let found = places.find_map(|at| match misc[at..].strip_prefix("Space")? {
        rest if rest.starts_with("After=No") => Some(Spacing::None),
        rest => {
            notes(rest.strip_prefix("sAfter=")?).next()?.contains(r"\n").then_some(Spacing::Line)
        }
    });
    found.unwrap_or(Spacing::Space)
}
