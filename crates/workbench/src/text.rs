//! Small formatters for text that people read.

use std::borrow::Cow;

use unicode_width::UnicodeWidthStr;

/// Corpus text on one line, with nothing that a terminal would take as a command.
pub fn printable(text: &str) -> Cow<'_, str> {
    let is_break =
        |c: char| c.is_whitespace() && c.is_control() || matches!(c, '\u{2028}' | '\u{2029}');
    let is_command =
        |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    if !text.contains(|c| is_break(c) || is_command(c)) {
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
    format!("{:.1}%", share * 100.0)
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
    text.width()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn corpus_text_cannot_command_the_terminal() {
        assert_eq!(printable("a\r\n b\x1b[2Jc\u{9b}\u{202e}"), "a b\u{fffd}[2Jc\u{fffd}\u{fffd}");
    }

    #[test]
    fn counts_are_grouped_in_threes() {
        assert_eq!([0, 999, 1_002_030].map(thousands), ["0", "999", "1,002,030"]);
    }
}
