//! Rows in their final form, which any thread can make.

use std::borrow::{Borrow, Cow};

use super::{Cell, Column, Format, Kind};
use crate::text::printable;

const IN_MEMORY: &str = "writing to memory cannot fail";

/// Some rows of a table, encoded in one [`Format`].
#[derive(Debug, Default)]
pub struct Batch {
    rows: usize,
    json: Vec<u8>,
    delimited: Option<Box<csv::Writer<Vec<u8>>>>,
    cells: Vec<Vec<Cell<'static>>>,
    #[cfg(feature = "arrow")]
    pub(super) arrays: super::arrow::Stretch,
}

impl Batch {
    /// The number of its rows.
    pub fn len(&self) -> usize {
        self.rows
    }

    /// Whether it has no rows.
    pub fn is_empty(&self) -> bool {
        self.rows == 0
    }

    /// Its lines, in JSON Lines, CSV or TSV.
    pub fn into_bytes(self) -> Vec<u8> {
        self.delimited.map_or(self.json, |writer| writer.into_inner().expect(IN_MEMORY))
    }

    /// Its rows, in the other formats.
    pub fn into_cells(self) -> Vec<Vec<Cell<'static>>> {
        self.cells
    }

    pub(super) fn push<'a>(
        &mut self,
        format: Format,
        columns: &[Column],
        cells: impl Iterator<Item = Cell<'a>>,
    ) {
        self.rows += 1;
        match format {
            Format::Aligned | Format::Cells => {
                self.cells.push(cells.map(Cell::into_owned).collect())
            }
            #[cfg(feature = "arrow")]
            Format::Arrow => self.arrays.push(columns, cells),
            Format::Jsonl => {
                write_object(&mut self.json, columns, cells);
                self.json.push(b'\n');
            }
            Format::Csv | Format::Tsv => {
                let writer = self.delimited.get_or_insert_with(|| {
                    let delimiter = if format == Format::Csv { b',' } else { b'\t' };
                    csv::WriterBuilder::new().delimiter(delimiter).from_writer(Vec::new()).into()
                });
                for (column, cell) in columns.iter().zip(cells) {
                    let written = match cell {
                        Cell::Count(count) => writer.write_field(itoa::Buffer::new().format(count)),
                        Cell::Real(real) => writer.write_field(zmij::Buffer::new().format(real)),
                        Cell::Empty => writer.write_field(""),
                        _ => writer.write_field(inert(&cell.flat(&column.kind), format).as_bytes()),
                    };
                    written.expect(IN_MEMORY);
                }
                writer.write_record(None::<&[u8]>).expect(IN_MEMORY);
            }
        }
    }
}

fn write_object<'a>(
    out: &mut Vec<u8>,
    columns: &[Column],
    cells: impl IntoIterator<Item = impl Borrow<Cell<'a>>>,
) {
    let mut gap: &[u8] = b"";
    out.push(b'{');
    for (column, cell) in columns.iter().zip(cells) {
        if column.is_sparse && matches!(cell.borrow(), Cell::Empty | Cell::Flag(false)) {
            continue;
        }
        out.extend_from_slice(std::mem::replace(&mut gap, b","));
        write_text(out, &column.name);
        out.push(b':');
        write_json(out, &column.kind, cell.borrow());
    }
    out.push(b'}');
}

fn write_json(out: &mut Vec<u8>, kind: &Kind, cell: &Cell) {
    match (cell, kind) {
        (Cell::Text(json), Kind::Json) => out.extend_from_slice(json.as_bytes()),
        (Cell::Text(text), _) => write_text(out, text),
        (Cell::Count(count), _) => write_scalar(out, count),
        (Cell::Real(real), _) => write_scalar(out, real),
        (Cell::Flag(flag), _) => write_scalar(out, flag),
        (Cell::List(cells), Kind::Row(columns)) => write_object(out, columns, cells),
        (Cell::List(items), Kind::List(kind)) => {
            out.push(b'[');
            for (place, item) in items.iter().enumerate() {
                out.extend((place > 0).then_some(b','));
                write_json(out, kind, item);
            }
            out.push(b']');
        }
        (Cell::Empty | Cell::List(_), _) => out.extend_from_slice(b"null"),
    }
}

/// Most text has nothing to escape, and a test with no early exit finds that out many bytes at a time.
fn write_text(out: &mut Vec<u8>, text: &str) {
    if text.bytes().fold(false, |odd, byte| odd | matches!(byte, ..b' ' | b'"' | b'\\')) {
        return write_scalar(out, &text);
    }
    out.push(b'"');
    out.extend_from_slice(text.as_bytes());
    out.push(b'"');
}

fn write_scalar(out: &mut Vec<u8>, value: &impl serde::Serialize) {
    serde_json::to_writer(out, value).expect(IN_MEMORY);
}

/// Text that neither a spreadsheet nor a terminal will run.
fn inert(text: &str, format: Format) -> Cow<'_, str> {
    let keeps_breaks = format == Format::Csv;
    let is_plain = |c: char| !c.is_control() || keeps_breaks && matches!(c, '\t' | '\r' | '\n');
    let is_ascii = !text.bytes().fold(false, |odd, byte| odd | !matches!(byte, b' '..=b'~'));
    if is_ascii && text.as_bytes().first().is_some_and(u8::is_ascii_alphanumeric) {
        return text.into();
    }
    let text = if is_ascii || text.chars().all(is_plain) { text.into() } else { printable(text) };
    let is_formula = text.starts_with(['\t', '\r'])
        || text.trim_start().starts_with(['=', '+', '-', '@']) && !is_number(&text);
    if is_formula { format!("'{text}").into() } else { text }
}

/// A negative number is no formula.
fn is_number(text: &str) -> bool {
    text.parse::<f64>().is_ok_and(f64::is_finite)
}
