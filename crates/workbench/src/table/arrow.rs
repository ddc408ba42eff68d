//! Tables as Arrow's record batches.

mod builder;
mod metadata;

use std::io;
use std::sync::Arc;

use arrow_array::{ArrayRef, RecordBatch};
use arrow_schema::{Field, Schema, SchemaRef};

use self::builder::Builder;
use super::{Batch, Cell, Column, Format, Kind, Sink};

/// Fewer rows than this are not worth arrays of their own, and join those around them.
const FEW_ROWS: usize = 64;

/// The sink that keeps a table in memory.
#[derive(Debug, Default)]
pub struct Collector {
    columns: Vec<Column>,
    /// For each stretch of rows, an array for each column.
    chunks: Vec<Vec<ArrayRef>>,
    open: Stretch,
}

/// Rows on their way into arrays.
#[derive(Debug, Default)]
pub(super) struct Stretch {
    few: Vec<Vec<Cell<'static>>>,
    builders: Option<Vec<Builder>>,
}

impl Collector {
    /// The table. A column of metadata becomes a struct that has every field of every row.
    pub fn into_batches(mut self) -> (SchemaRef, Vec<RecordBatch>) {
        if self.columns.is_empty() {
            return (Schema::empty().into(), Vec::new());
        }
        if !self.open.is_empty() || self.chunks.is_empty() {
            self.chunks.push(self.open.finish(&self.columns));
        }
        for (place, _) in self.columns.iter().enumerate().filter(|(_, it)| it.kind == Kind::Json) {
            metadata::unpack(self.chunks.iter_mut().map(|chunk| &mut chunk[place]).collect());
        }
        let schema = Arc::new(Schema::new(fields(&self.columns, &self.chunks[0])));
        let batch = |arrays| {
            RecordBatch::try_new(schema.clone(), arrays).expect("each chunk has every column")
        };
        (schema.clone(), self.chunks.into_iter().map(batch).collect())
    }
}

impl Sink for Collector {
    fn format(&self) -> Format {
        Format::Arrow
    }

    fn start(&mut self, columns: &[Column]) -> io::Result<()> {
        self.columns = columns.to_vec();
        Ok(())
    }

    fn take(&mut self, Batch { arrays: rows, .. }: Batch) -> io::Result<()> {
        if rows.builders.is_none() {
            rows.few.into_iter().for_each(|row| self.open.push(&self.columns, row));
            return Ok(());
        }
        let stretches = [std::mem::take(&mut self.open), rows].into_iter();
        self.chunks
            .extend(stretches.filter(|it| !it.is_empty()).map(|it| it.finish(&self.columns)));
        Ok(())
    }

    fn finish(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Stretch {
    pub fn push(&mut self, columns: &[Column], cells: Vec<Cell>) {
        if self.builders.is_none() && self.few.len() < FEW_ROWS {
            return self.few.push(cells.into_iter().map(owned).collect());
        }
        self.builders(columns).iter_mut().zip(&cells).for_each(|(it, cell)| it.push(cell));
    }

    fn is_empty(&self) -> bool {
        self.builders.is_none() && self.few.is_empty()
    }

    fn builders(&mut self, columns: &[Column]) -> &mut [Builder] {
        let new = || columns.iter().map(|column| Builder::new(&column.kind)).collect();
        let builders = self.builders.get_or_insert_with(new);
        for row in self.few.drain(..) {
            builders.iter_mut().zip(&row).for_each(|(builder, cell)| builder.push(cell));
        }
        builders
    }

    fn finish(mut self, columns: &[Column]) -> Vec<ArrayRef> {
        self.builders(columns).iter_mut().map(Builder::finish).collect()
    }
}

fn owned(cell: Cell) -> Cell<'static> {
    match cell {
        Cell::Empty => Cell::Empty,
        Cell::Text(text) => Cell::Text(text.into_owned().into()),
        Cell::Count(count) => Cell::Count(count),
        Cell::Real(real) => Cell::Real(real),
        Cell::Flag(flag) => Cell::Flag(flag),
        Cell::List(items) => Cell::List(items.into_iter().map(owned).collect()),
    }
}

fn fields(columns: &[Column], arrays: &[ArrayRef]) -> Vec<Field> {
    let field =
        |(it, array): (&Column, &ArrayRef)| Field::new(&it.name, array.data_type().clone(), true);
    columns.iter().zip(arrays).map(field).collect()
}
