//! Rows as lines of text, written a cell at a time.

use std::borrow::Cow;
use std::fmt::Write;

use super::{Cell, Column, Format, Kind};
use crate::text::{has_any, may_have_controls, printable};

/// A row that is being written at the end of some text. Each cell is followed by a separator.
///
/// An aligned table's cells have tabs between them until their widths are known.
pub struct Line<'a> {
    text: &'a mut String,
    format: Format,
}

impl<'a> Line<'a> {
    pub fn start(text: &'a mut String, format: Format) -> Self {
        if format == Format::Jsonl {
            text.push('{');
        }
        Self { text, format }
    }

    pub fn push(&mut self, column: &Column, cell: &Cell) {
        if self.format != Format::Jsonl {
            write_flat(self.text, self.format, &column.kind, cell);
        } else if column.is_sparse && matches!(cell, Cell::Empty | Cell::Flag(false)) {
            return;
        } else {
            self.text.push_str(&column.json_key);
            write_json(self.text, &column.kind, cell);
        }
        self.text.push(separator(self.format));
    }

    /// Adds a list of rows to a line of JSON.
    pub fn push_rows<R>(&mut self, column: &Column, rows: &[R], write: impl Fn(&mut String, &R)) {
        self.text.push_str(&column.json_key);
        write_list(self.text, rows, write);
        self.text.push(',');
    }

    /// Closes the row. The line break is the caller's, since a row may be part of another.
    pub fn finish(self) {
        drop_last(self.text, separator(self.format));
        if self.format == Format::Jsonl {
            self.text.push('}');
        }
    }
}

/// What comes before a column's value in JSON.
pub fn json_key(name: &str) -> String {
    let mut key = String::new();
    write_json_string(&mut key, name);
    key + ":"
}

fn separator(format: Format) -> char {
    if matches!(format, Format::Jsonl | Format::Csv) { ',' } else { '\t' }
}

fn drop_last(text: &mut String, separator: char) {
    if text.ends_with(separator) {
        text.pop();
    }
}

/// A cell with nothing escaped. A list has spaces between its items.
fn write_bare(out: &mut String, format: Format, cell: &Cell) {
    let is_for_people = format == Format::Aligned;
    match cell {
        Cell::Empty => {}
        Cell::Text(text) => out.push_str(text),
        Cell::Count(count) => out.push_str(itoa::Buffer::new().format(*count)),
        Cell::Real(real) if is_for_people => {
            write!(out, "{real:.3}").expect("writing to memory cannot fail");
        }
        Cell::Real(real) => out.push_str(zmij::Buffer::new().format_finite(*real)),
        Cell::Flag(flag) if is_for_people => out.push_str(if *flag { "yes" } else { "no" }),
        Cell::Flag(flag) => out.push_str(if *flag { "true" } else { "false" }),
        Cell::List(items) => {
            for (place, item) in items.iter().enumerate() {
                out.extend((place > 0).then_some(' '));
                write_bare(out, format, item);
            }
        }
    }
}

fn write_json(out: &mut String, kind: &Kind, cell: &Cell) {
    match (cell, kind) {
        (Cell::Empty, _) => out.push_str("null"),
        (Cell::Text(text), Kind::Text) => write_json_string(out, text),
        (Cell::List(items), Kind::List(kind)) => {
            write_list(out, items, |out, item| write_json(out, kind, item));
        }
        _ => write_bare(out, Format::Jsonl, cell),
    }
}

fn write_list<T>(out: &mut String, items: &[T], write: impl Fn(&mut String, &T)) {
    out.push('[');
    for item in items {
        write(out, item);
        out.push(',');
    }
    drop_last(out, ',');
    out.push(']');
}

fn write_json_string(out: &mut String, text: &str) {
    if has_any(text, |byte| matches!(byte, ..b' ' | b'"' | b'\\')) {
        return out.push_str(&serde_json::to_string(text).expect("any text is valid JSON"));
    }
    out.push('"');
    out.push_str(text);
    out.push('"');
}

fn write_flat(out: &mut String, format: Format, kind: &Kind, cell: &Cell) {
    match cell {
        Cell::Text(json) if *kind == Kind::Json && json == "{}" => {}
        Cell::Text(text) => write_flat_text(out, format, text),
        Cell::List(_) => {
            let mut joined = String::new();
            write_bare(&mut joined, format, cell);
            write_flat_text(out, format, &joined);
        }
        _ => write_bare(out, format, cell),
    }
}

fn write_flat_text(out: &mut String, format: Format, text: &str) {
    let is_special = |byte| matches!(byte, ..b' ' | b'"' | b',' | 0x7f..);
    if text.starts_with(|it: char| it.is_ascii_alphanumeric()) && !has_any(text, is_special) {
        return out.push_str(text);
    }
    if format == Format::Aligned {
        return out.push_str(&printable(text));
    }
    let (text, separator) = (inert(text, format), separator(format) as u8);
    if !has_any(&text, |byte| matches!(byte, b'"' | b'\r' | b'\n') | (byte == separator)) {
        return out.push_str(&text);
    }
    out.push('"');
    text.split('"').for_each(|part| out.extend([part, "\"\""]));
    out.pop();
}

/// Text that neither a spreadsheet nor a terminal will run.
fn inert(text: &str, format: Format) -> Cow<'_, str> {
    let is_break = |c| format == Format::Csv && matches!(c, '\t' | '\r' | '\n');
    let has_controls =
        may_have_controls(text) && text.contains(|c: char| c.is_control() && !is_break(c));
    let text = if has_controls { printable(text) } else { text.into() };
    let is_number = || text.parse::<f64>().is_ok_and(f64::is_finite);
    let is_formula = text.starts_with(['\t', '\r'])
        || text.trim_start().starts_with(['=', '+', '-', '@']) && !is_number();
    if is_formula { format!("'{text}").into() } else { text }
}
