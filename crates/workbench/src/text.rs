//! Small formatters for text that people read.

use std::borrow::Cow;
use std::fmt::Display;

use unicode_width::UnicodeWidthStr;

/// Corpus text on one line, with nothing that a terminal would take as a command.
pub fn printable(text: &str) -> Cow<'_, str> {
    let is_break =
        |c: char| c.is_whitespace() && c.is_control() || matches!(c, '\u{2028}' | '\u{2029}');
    let is_command =
        |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    if !may_have_controls(text) || !text.contains(|c| is_break(c) || is_command(c)) {
        return text.into();
    }
    let mut line = String::with_capacity(text.len());
    for c in text.chars() {
        if !is_break(c) && c != ' ' {
            line.push(if is_command(c) { char::REPLACEMENT_CHARACTER } else { c });
        } else if !line.ends_with(' ') {
            line.push(' ');
        }
    }
    line.into()
}

/// A quick test that most text fails. In UTF-8, those beyond ASCII start with one of two bytes.
pub(crate) fn may_have_controls(text: &str) -> bool {
    has_any(text, |byte| matches!(byte, ..b' ' | 0x7f | 0xc2 | 0xe2))
}

/// Having no early exit, this tests many bytes at a time.
#[inline]
pub(crate) fn has_any(text: &str, is_sought: impl Fn(u8) -> bool) -> bool {
    text.bytes().fold(false, |found, byte| found | is_sought(byte))
}

/// A count with commas: `12,345`.
pub fn thousands(count: u64) -> String {
    match count {
        ..1000 => count.to_string(),
        _ => format!("{},{:03}", thousands(count / 1000), count % 1000),
    }
}

/// A count and its noun: `1 use`, `1,200 uses`.
pub fn counted(count: u64, noun: &str) -> String {
    format!("{} {noun}{}", thousands(count), if count == 1 { "" } else { "s" })
}

/// A share from 0 to 1 as a percentage: `12.3%`.
pub fn percent(share: f64) -> String {
    points(share) + "%"
}

/// The same in whole percent: `12%`.
pub fn whole_percent(share: f64) -> String {
    format!("{:.0}%", share * 100.0)
}

/// The same for a table whose heading has the unit: `12.3`, or `-` if it is undefined.
pub fn points(share: impl Into<Option<f64>>) -> String {
    share.into().map_or("-".to_owned(), |share| format!("{:.1}", share * 100.0))
}

/// A message, and what to try if there is anything.
pub fn with_remedy(message: impl Display, remedy: Option<impl Display>) -> String {
    let message = message.to_string();
    remedy.map(|remedy| format!("{}; {remedy}", message.trim_end_matches('.'))).unwrap_or(message)
}

/// As many of the items as fit in `width` columns, with commas between.
pub fn fitting(items: impl IntoIterator<Item = String>, width: usize) -> String {
    let mut line = String::new();
    for item in items {
        if !line.is_empty() && columns(&line) + columns(&item) + 2 > width {
            break;
        }
        line += if line.is_empty() { "" } else { ", " };
        line += &printable(&item);
    }
    line
}

/// The columns that text takes on a screen.
pub fn columns(text: &str) -> usize {
    if text.is_ascii() { text.len() } else { text.width() }
}

/// Rows as lines, with their cells in columns that are `gap` apart. Some keep to the right.
pub fn align<'a, C: AsRef<str>>(
    rows: &'a [impl AsRef<[C]>],
    gap: usize,
    is_right: impl Fn(usize) -> bool + 'a,
) -> impl Iterator<Item = String> + 'a {
    let mut widths = vec![0; rows.first().map_or(0, |row| row.as_ref().len())];
    for (width, cell) in widths.iter_mut().zip(0..) {
        *width = rows.iter().map(|row| columns(row.as_ref()[cell].as_ref())).fold(0, usize::max);
    }
    let length = widths.iter().map(|width| width + gap).sum();
    rows.iter().map(move |row| {
        let mut line = String::with_capacity(length);
        for (at, (cell, width)) in row.as_ref().iter().zip(&widths).enumerate() {
            let spare = width - columns(cell.as_ref());
            let before = if is_right(at) { spare } else { 0 };
            line.extend(std::iter::repeat_n(' ', before));
            line.push_str(cell.as_ref());
            line.extend(std::iter::repeat_n(' ', spare - before + gap));
        }
        line.truncate(line.trim_end().len());
        line
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn corpus_text_cannot_command_the_terminal() {
        assert_eq!(printable("a\r\n b\x1b[2Jc\u{9b}\u{202e}"), "a b\u{fffd}[2Jc\u{fffd}\u{fffd}");
    }

    #[test]
    fn wide_characters_keep_their_columns() {
        let lines = align(&[["日本", "1"], ["a", "20"]], 1, |at| at == 1);
        assert_eq!(Vec::from_iter(lines), ["日本  1", "a    20"]);
    }

    #[test]
    fn counts_are_grouped_in_threes() {
        assert_eq!([0, 999, 1_002_030].map(thousands), ["0", "999", "1,002,030"]);
    }
}
