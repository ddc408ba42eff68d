//! From cells to an array.

use std::sync::Arc;

use arrow_array::builder::{BooleanBuilder, Float64Builder, Int64Builder, LargeStringBuilder};
use arrow_array::{ArrayRef, LargeListArray, StructArray};
use arrow_buffer::{NullBufferBuilder, OffsetBuffer};
use arrow_schema::Field;

use super::fields;
use crate::table::{Cell, Column, Kind};

/// The cells of one column so far.
#[derive(Debug)]
pub enum Builder {
    Text(LargeStringBuilder),
    /// Signed, since data frames subtract counts.
    Count(Int64Builder),
    Real(Float64Builder),
    Flag(BooleanBuilder),
    List {
        lengths: Vec<usize>,
        items: Box<Builder>,
        nulls: NullBufferBuilder,
    },
    Row {
        columns: Vec<Column>,
        builders: Vec<Builder>,
        nulls: NullBufferBuilder,
    },
}

impl Builder {
    pub fn new(kind: &Kind) -> Self {
        let nulls = NullBufferBuilder::new(0);
        match kind {
            Kind::Text | Kind::Json => Self::Text(LargeStringBuilder::with_capacity(0, 0)),
            Kind::Count => Self::Count(Int64Builder::with_capacity(0)),
            Kind::Real => Self::Real(Float64Builder::with_capacity(0)),
            Kind::Flag => Self::Flag(BooleanBuilder::with_capacity(0)),
            Kind::List(item) => {
                Self::List { lengths: Vec::new(), items: Self::new(item).into(), nulls }
            }
            Kind::Row(columns) => {
                let builders = columns.iter().map(|column| Self::new(&column.kind)).collect();
                Self::Row { columns: columns.clone(), builders, nulls }
            }
        }
    }

    pub fn push(&mut self, cell: &Cell) {
        let parts = if let Cell::List(parts) = cell { Some(parts) } else { None };
        match (self, cell) {
            (Self::Text(builder), Cell::Text(text)) => builder.append_value(text),
            (Self::Count(builder), Cell::Count(count)) => builder.append_value(*count as i64),
            (Self::Real(builder), Cell::Real(real)) => builder.append_value(*real),
            (Self::Flag(builder), Cell::Flag(flag)) => builder.append_value(*flag),
            (Self::Text(builder), _) => builder.append_null(),
            (Self::Count(builder), _) => builder.append_null(),
            (Self::Real(builder), _) => builder.append_null(),
            (Self::Flag(builder), _) => builder.append_null(),
            (Self::List { lengths, items, nulls }, _) => {
                nulls.append(parts.is_some());
                lengths.push(parts.map_or(0, Vec::len));
                parts.into_iter().flatten().for_each(|item| items.push(item));
            }
            (Self::Row { builders, nulls, .. }, _) => {
                nulls.append(parts.is_some());
                for (place, builder) in builders.iter_mut().enumerate() {
                    builder.push(parts.map_or(&Cell::Empty, |cells| &cells[place]));
                }
            }
        }
    }

    /// The array so far. The builder starts again.
    pub fn finish(&mut self) -> ArrayRef {
        match self {
            Self::Text(builder) => Arc::new(builder.finish()),
            Self::Count(builder) => Arc::new(builder.finish()),
            Self::Real(builder) => Arc::new(builder.finish()),
            Self::Flag(builder) => Arc::new(builder.finish()),
            Self::List { lengths, items, nulls } => {
                let (offsets, items) =
                    (OffsetBuffer::from_lengths(lengths.drain(..)), items.finish());
                let item = Field::new_list_field(items.data_type().clone(), true);
                Arc::new(LargeListArray::new(item.into(), offsets, items, nulls.finish()))
            }
            Self::Row { columns, builders, nulls } => {
                let arrays: Vec<_> = builders.iter_mut().map(Self::finish).collect();
                Arc::new(StructArray::new(fields(columns, &arrays).into(), arrays, nulls.finish()))
            }
        }
    }
}
