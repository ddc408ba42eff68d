//! A clause as a line of a concordance: the verbs one above another, with the text on either side.

use std::io::{self, Write};
use std::ops::Range;

use anstyle::Style;
use compact_str::ToCompactString;
use verbarium_pipeline::Analysis;
use verbarium_syntax::{Clause, TokenId};

use crate::output::{ACCENT, FAINT, VERB, columns, printable};

/// The widths of the text before the verb, of the text from the verb on, and of the frame.
const BEFORE: usize = 32;
const AFTER: usize = 46;
const FRAME: usize = 22;

pub struct Line<'a> {
    pub analysis: &'a Analysis<'a>,
    pub clause: &'a Clause,
    /// The tokens that a pattern matched, if there is one.
    pub found: Option<&'a [TokenId]>,
    /// Without colour, brackets mark those tokens.
    pub is_coloured: bool,
}

/// Some bytes of the sentence, and how they stand out.
type Mark = (Range<usize>, Style);

impl Line<'_> {
    pub fn write(&self, out: &mut Vec<u8>) -> io::Result<()> {
        let Self { analysis, clause, .. } = self;
        let text = analysis.sentence.text();
        let verb = analysis.sentence[clause.verb].span.start as usize;
        let marks = self.marks();
        let (left, right) = marks.split_at(marks.partition_point(|(span, _)| span.start < verb));
        // One column is kept for the ellipsis, and two for each pair of brackets.
        let room = |width: usize, marks: &[Mark]| {
            width - 1 - if self.is_coloured { 0 } else { width.min(4 * marks.len()) / 2 }
        };

        let from =
            text[..verb].char_indices().nth_back(room(BEFORE, left) - 1).map_or(0, |it| it.0);
        let start = out.len();
        let width = ellipsis(out, from > 0) + self.excerpt(out, from..verb, left)?;
        out.splice(start..start, std::iter::repeat_n(b' ', BEFORE.saturating_sub(width)));

        let to = text[verb..]
            .char_indices()
            .nth(room(AFTER, right))
            .map_or(text.len(), |it| verb + it.0);
        let width = self.excerpt(out, verb..to, right)? + ellipsis(out, to < text.len());
        pad(out, AFTER.saturating_sub(width));

        let width = plain(out, &clause.frame.to_compact_string());
        pad(out, FRAME.saturating_sub(width));
        self.place(out)
    }

    fn marks(&self) -> Vec<Mark> {
        if !self.is_coloured && self.found.is_none() {
            return Vec::new();
        }
        let verb = [Some(self.clause.verb), self.clause.particle].into_iter().flatten();
        let found = self.found.unwrap_or_default().iter().map(|&id| (id, ACCENT));
        let marks = verb.map(|id| (id, VERB)).chain(found);
        let mut marks: Vec<_> =
            marks.map(|(id, style)| (self.analysis.sentence[id].span.range(), style)).collect();
        marks.sort_by_key(|(span, _)| span.start);
        marks.dedup_by(|(next, _), (kept, _)| next.start < kept.end);
        marks
    }

    /// Writes some of the sentence, and gives its width.
    fn excerpt(&self, out: &mut Vec<u8>, range: Range<usize>, marks: &[Mark]) -> io::Result<usize> {
        let text = self.analysis.sentence.text();
        let (mut width, mut done) = (0, range.start);
        for (span, style) in
            marks.iter().filter(|(it, _)| range.start <= it.start && it.end <= range.end)
        {
            width += plain(out, &text[done..span.start]);
            let word = printable(&text[span.clone()]);
            width += columns(&word) + if self.is_coloured { 0 } else { 2 };
            if self.is_coloured {
                write!(out, "{style}{word}{style:#}")
            } else {
                write!(out, "[{word}]")
            }?;
            done = span.end;
        }
        Ok(width + plain(out, &text[done..range.end]))
    }

    /// Ends the line with the fields that the user chose, the document and the verb's start.
    fn place(&self, out: &mut Vec<u8>) -> io::Result<()> {
        let Analysis { document, metadata, group, .. } = self.analysis;
        let faint = if self.is_coloured { FAINT } else { Style::new() };
        write!(out, "{faint}")?;
        for value in *group {
            plain(out, value);
            pad(out, 0);
        }
        // A whole path would push the line past the edge of the terminal.
        let is_path = document.starts_with(&*metadata.document.file);
        plain(out, document.rsplit('/').next().filter(|_| is_path).unwrap_or(document));
        writeln!(out, " @{}{faint:#}", self.analysis.start(self.clause.verb))
    }
}

/// Writes text from the corpus, and gives its width.
fn plain(out: &mut Vec<u8>, text: &str) -> usize {
    let text = printable(text);
    out.extend_from_slice(text.as_bytes());
    columns(&text)
}

fn ellipsis(out: &mut Vec<u8>, is_cut: bool) -> usize {
    plain(out, if is_cut { "…" } else { "" })
}

/// Fills a column, and leaves the gap before the next.
fn pad(out: &mut Vec<u8>, spaces: usize) {
    out.resize(out.len() + spaces + 2, b' ');
}
