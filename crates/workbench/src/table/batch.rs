//! Rows in their final form, which any thread can make.

use compact_str::CompactString;

use super::{Columns, Row, Table};

/// Some rows of a table, encoded in its [`Format`](super::Format).
#[derive(Debug, Default)]
pub struct Batch {
    rows: usize,
    text: String,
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

    /// Its lines, in the formats that are text.
    pub fn text(&self) -> &str {
        &self.text
    }
}

impl Table {
    /// Encodes a row, with its group's values, at the end of a batch.
    pub fn push(&self, batch: &mut Batch, group: &[Option<CompactString>], row: &impl Row) {
        batch.rows += 1;
        #[cfg(feature = "arrow")]
        if self.format == super::Format::Arrow {
            return batch.arrays.push(&self.columns, Columns::cells(row, &self.columns, group));
        }
        Columns::write(row, &self.columns, group, &mut batch.text, self.format);
        batch.text.push('\n');
    }
}
