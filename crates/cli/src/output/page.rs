//! What the pages for reading share: headings, tables and examples.

use std::io::{self, Write};

use verbarium_lexicon::Example;

use super::{FAINT, HEADING, align, columns, fitting, marked_verb, printable, styled};

/// The columns that a page keeps within, where it can.
pub const WIDTH: usize = 100;
const LABEL_WIDTH: usize = 12;

/// Opens a section, after a blank line. Its body is indented by two.
pub fn write_heading(out: &mut dyn Write, title: &str, note: &str) -> io::Result<()> {
    let note = if note.is_empty() { String::new() } else { styled(FAINT, format!("  {note}")) };
    writeln!(out, "\n{}{note}", styled(HEADING, title))
}

/// Prints as many items as fit on one line after a label, or nothing if there are none.
pub fn write_labelled(
    out: &mut dyn Write,
    label: &str,
    items: impl IntoIterator<Item = String>,
) -> io::Result<()> {
    match fitting(items, WIDTH - LABEL_WIDTH - 2) {
        items if items.is_empty() => Ok(()),
        items => writeln!(out, "  {}{items}", styled(FAINT, format!("{label:LABEL_WIDTH$}"))),
    }
}

/// Prints a header and its rows, each of which has a name and then figures.
pub fn write_figures(out: &mut dyn Write, rows: &[Vec<String>], gap: usize) -> io::Result<()> {
    align(rows, gap, |at| at > 0).enumerate().try_for_each(|(number, line)| {
        writeln!(out, "  {}", if number == 0 { styled(FAINT, line) } else { line })
    })
}

/// Prints a sentence on as many lines as it takes.
pub fn write_wrapped(out: &mut dyn Write, sentence: &str) -> io::Result<()> {
    let mut line = " ".to_owned();
    for word in printable(sentence).split(' ') {
        if columns(&line) + columns(word) >= WIDTH {
            writeln!(out, "{}", std::mem::replace(&mut line, "   ".to_owned()))?;
        }
        line.extend([" ", word]);
    }
    writeln!(out, "{line}")
}

/// Prints an example on one line after `indent` columns, with its verb marked and its place.
pub fn write_example(out: &mut dyn Write, indent: usize, example: &Example) -> io::Result<()> {
    writeln!(out, "{:indent$}{}", "", example_line(example, WIDTH.saturating_sub(indent)))
}

/// The same as text, cut around the verb so as to take about `width` columns.
pub fn example_line(example: &Example, width: usize) -> String {
    let Example { text, verb, document, start, .. } = example;
    let (left, right) = (printable(&text[..verb.start]), printable(&text[verb.end..]));
    let (left, right) = (left.trim_start(), right.trim_end());
    let verb = printable(&text[verb.clone()]);
    let place = format!("{} @{start}", keep_end(&printable(document), 26, '/'));

    let room = width.saturating_sub(columns(&verb) + columns(&place) + 4).max(50);
    // What follows a verb says more about its frame than what comes before.
    let left = keep_end(left, room.saturating_sub(columns(right)).max(room / 3), ' ');
    let right = keep_start(right, room.saturating_sub(columns(&left)));
    format!("{left}{}{right}  {}", marked_verb(&verb), styled(FAINT, place))
}

fn keep_end(text: &str, width: usize, boundary: char) -> String {
    if columns(text) <= width {
        return text.to_owned();
    }
    let kept: String =
        text.chars().skip((text.chars().count() + 1).saturating_sub(width)).collect();
    format!("…{}", &kept[kept.find(boundary).unwrap_or(0)..])
}

fn keep_start(text: &str, width: usize) -> String {
    if columns(text) <= width {
        return text.to_owned();
    }
    let kept: String = text.chars().take(width.saturating_sub(1)).collect();
    format!("{} …", &kept[..kept.rfind(' ').unwrap_or(kept.len())])
}
