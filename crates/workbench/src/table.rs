//! Tables: each column is declared once, and every format and the reference follow from that.
//!
//! A type becomes a [`Row`] by declaring its columns. A [`Table`] says which of them are written,
//! and encodes rows into [`Batch`]es on any thread. A [`Sink`] takes the batches in order.

#[cfg(feature = "arrow")]
pub mod arrow;
mod batch;
mod cell;
mod columns;
mod line;
mod writer;

use std::io;

use compact_str::CompactString;
use rayon::prelude::*;

pub use self::batch::Batch;
pub use self::cell::{Cell, Json, Kind, Value, named};
use self::columns::Source;
pub use self::columns::{Column, Columns, Row, Shape};
pub use self::writer::Writer;
use crate::{Error, Result};

/// Rows that come one at a time go to the sink in batches of this many.
const BATCH_ROWS: usize = 1024;

/// Takes a table's rows.
pub trait Sink: Send {
    /// How it wants them encoded.
    fn format(&self) -> Format;

    /// Learns the columns, before any row.
    fn start(&mut self, columns: &[Column]) -> io::Result<()>;

    /// Takes the next rows.
    fn take(&mut self, batch: Batch) -> io::Result<()>;

    /// Hears that there are no more.
    fn finish(&mut self) -> io::Result<()>;
}

/// The ways to encode rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// Aligned columns, for reading. A job leaves out what would not fit a screen.
    Aligned,
    /// One JSON object to a line.
    Jsonl,
    /// Comma-separated values.
    Csv,
    /// Tab-separated values, one row to a line.
    Tsv,
    /// Arrow's arrays, for an [`arrow::Collector`].
    #[cfg(feature = "arrow")]
    Arrow,
}

/// The columns of one kind of [`Row`] that are written, and the fields that name a row's group.
#[derive(Debug)]
pub struct Table {
    format: Format,
    columns: Vec<Column>,
}

/// A table on its way to a sink. Call [`Rows::finish`] after the last row.
pub struct Rows<'a> {
    table: &'a Table,
    sink: &'a mut dyn Sink,
    held: Batch,
}

impl Table {
    /// All the columns that a row has in a format.
    pub fn of<R: Row>(format: Format) -> Self {
        let is_flat = matches!(format, Format::Aligned | Format::Csv | Format::Tsv);
        Self { format, columns: Columns::<R>::declared() }.retain(|column| match column.shape {
            Shape::Any => true,
            Shape::Flat => is_flat,
            Shape::Nested => !is_flat,
            Shape::Full => format != Format::Aligned,
            Shape::Brief => format == Format::Aligned,
        })
    }

    /// Only the columns that meet a condition.
    #[must_use]
    pub fn retain(mut self, keeps: impl Fn(&Column) -> bool) -> Self {
        self.columns.retain(keeps);
        self
    }

    /// Only the keys and then these columns, in this order. With none, or `all`, it is unchanged.
    ///
    /// # Errors
    ///
    /// If there is no such column.
    pub fn choose(self, names: &[impl AsRef<str>]) -> Result<Self> {
        let names: Vec<_> = names.iter().map(|name| name.as_ref().trim()).collect();
        if matches!(*names, [] | ["all"]) {
            return Ok(self);
        }
        let mut columns: Vec<_> = self.columns.iter().filter(|it| it.is_key).cloned().collect();
        for name in names {
            let Some(column) = self.columns.iter().find(|column| column.name == name) else {
                let columns = self.columns.into_iter().map(|column| column.name).collect();
                return Err(Error::UnknownColumn { name: name.to_owned(), columns });
            };
            if !columns.contains(column) {
                columns.push(column.clone());
            }
        }
        Ok(Self { columns, ..self })
    }

    /// Gives some columns new names.
    #[must_use]
    pub fn rename(mut self, new_name: impl Fn(&str) -> Option<String>) -> Self {
        for column in &mut self.columns {
            if let Some(name) = new_name(&column.name) {
                (column.json_key, column.name) = (line::json_key(&name), name);
            }
        }
        self
    }

    /// For a screen: `entry` stands for `lemma` and `particle`.
    #[must_use]
    pub fn brief(self) -> Self {
        self.retain(|column| !matches!(&*column.name, "lemma" | "particle"))
    }

    /// Starts each row with its group's value for each of these fields.
    #[must_use]
    pub fn grouped(self, fields: &[impl AsRef<str>]) -> Self {
        self.with_fields(0, fields, "group_")
    }

    /// Ends each row with them instead.
    #[must_use]
    pub fn with_metadata(self, fields: &[impl AsRef<str>]) -> Self {
        let end = self.columns.len();
        self.with_fields(end, fields, "metadata_")
    }

    /// Starts to write.
    ///
    /// # Errors
    ///
    /// If the sink fails.
    pub fn start<'a>(&'a self, sink: &'a mut dyn Sink) -> io::Result<Rows<'a>> {
        sink.start(&self.columns)?;
        Ok(Rows { table: self, sink, held: Batch::default() })
    }

    /// Writes a whole table that has no groups.
    ///
    /// # Errors
    ///
    /// If the sink fails.
    pub fn write<R: Row>(
        &self,
        sink: &mut dyn Sink,
        rows: impl IntoIterator<Item = R>,
    ) -> io::Result<()> {
        let mut out = self.start(sink)?;
        rows.into_iter().try_for_each(|row| out.push(&[], &row))?;
        out.finish()
    }

    /// A field that has a column's name gets a prefix, or one would hide the other in JSON.
    fn with_fields(mut self, at: usize, fields: &[impl AsRef<str>], prefix: &str) -> Self {
        for (number, field) in fields.iter().enumerate() {
            let mut name = field.as_ref().to_owned();
            while self.columns.iter().any(|column| column.name == name) {
                name.insert_str(0, prefix);
            }
            let column = Column::new(name, String::new(), Kind::Text, Source::Group(number));
            self.columns.insert(at + number, Column { is_key: true, ..column });
        }
        self
    }
}

impl Rows<'_> {
    /// Writes a row, with its group's values.
    ///
    /// # Errors
    ///
    /// If the sink fails.
    pub fn push(&mut self, group: &[Option<CompactString>], row: &impl Row) -> io::Result<()> {
        self.table.push(&mut self.held, group, row);
        if self.held.len() < BATCH_ROWS { Ok(()) } else { self.take(Batch::default()) }
    }

    /// Writes a row for each item. They are made and encoded on the caller's rayon pool.
    ///
    /// # Errors
    ///
    /// If the sink fails.
    pub fn extend<'i, T: Sync, R: Row>(
        &mut self,
        group: &[Option<CompactString>],
        items: &'i [T],
        row: impl Fn(&'i T) -> R + Sync,
    ) -> io::Result<()> {
        let table = self.table;
        let encode = |items: &'i [T]| {
            let mut batch = Batch::default();
            items.iter().for_each(|item| table.push(&mut batch, group, &row(item)));
            batch
        };
        for items in items.chunks(8 * BATCH_ROWS * rayon::current_num_threads()) {
            let batches: Vec<_> = items.par_chunks(BATCH_ROWS).map(encode).collect();
            batches.into_iter().try_for_each(|batch| self.take(batch))?;
        }
        Ok(())
    }

    /// Writes rows that another thread has encoded.
    ///
    /// # Errors
    ///
    /// If the sink fails.
    pub fn take(&mut self, batch: Batch) -> io::Result<()> {
        let batches = [std::mem::take(&mut self.held), batch];
        batches.into_iter().filter(|it| !it.is_empty()).try_for_each(|it| self.sink.take(it))
    }

    /// Writes whatever is still held.
    ///
    /// # Errors
    ///
    /// If the sink fails.
    pub fn finish(mut self) -> io::Result<()> {
        self.take(Batch::default())?;
        self.sink.finish()
    }
}
