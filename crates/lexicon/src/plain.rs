//! Tables of ordinary rows, written and read whole. SQLite does not notice a changed byte, so each
//! has a checksum.

use rusqlite::types::{Value, ValueRef};
use rusqlite::{Connection, Row, Rows, Statement, params_from_iter};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::Problem;

/// So many rows go in with each statement, which is faster than one at a time.
const ROWS_AT_ONCE: usize = 64;

/// A table that is being written.
pub(crate) struct TableWriter<'a> {
    db: &'a Connection,
    table: &'a str,
    /// The rows so far.
    pub rows: usize,
    waiting: usize,
    values: Vec<Value>,
    checksum: u64,
}

impl<'a> TableWriter<'a> {
    pub fn new(db: &'a Connection, table: &'a str) -> Self {
        Self { db, table, rows: 0, waiting: 0, values: Vec::new(), checksum: 0 }
    }

    pub fn push(&mut self, row: impl IntoIterator<Item = Value>) -> rusqlite::Result<()> {
        self.values.extend(row);
        (self.rows, self.waiting) = (self.rows + 1, self.waiting + 1);
        if self.waiting == ROWS_AT_ONCE { self.flush() } else { Ok(()) }
    }

    /// The same, with an id that counts from zero in the first column.
    pub fn push_numbered(&mut self, row: impl IntoIterator<Item = Value>) -> rusqlite::Result<()> {
        self.push([Value::Integer(self.rows as i64)].into_iter().chain(row))
    }

    pub fn finish(mut self) -> rusqlite::Result<()> {
        self.flush()?;
        let sql = "INSERT INTO checksums VALUES (?, ?)";
        self.db.execute(sql, (self.table, self.checksum.to_be_bytes())).map(drop)
    }

    fn flush(&mut self) -> rusqlite::Result<()> {
        let count = std::mem::take(&mut self.waiting);
        let Some(width) = self.values.len().checked_div(count) else { return Ok(()) };
        self.checksum = self.values.iter().map(ValueRef::from).fold(self.checksum, chain);
        let row = format!("(?{})", ",?".repeat(width - 1));
        let others = format!(",{row}").repeat(count - 1);
        let sql = format!("INSERT INTO {} VALUES {row}{others}", self.table);
        self.db.prepare_cached(&sql)?.execute(params_from_iter(self.values.drain(..))).map(drop)
    }
}

pub(crate) fn write_table(
    db: &Connection,
    table: &str,
    rows: impl IntoIterator<Item: IntoIterator<Item = Value>>,
) -> rusqlite::Result<()> {
    let mut writer = TableWriter::new(db, table);
    rows.into_iter().try_for_each(|row| writer.push(row))?;
    writer.finish()
}

/// The same, with ids that count from zero in the first column.
pub(crate) fn write_list(
    db: &Connection,
    table: &str,
    mut rows: impl Iterator<Item: IntoIterator<Item = Value>>,
) -> rusqlite::Result<()> {
    let mut writer = TableWriter::new(db, table);
    rows.try_for_each(|row| writer.push_numbered(row))?;
    writer.finish()
}

/// A table that is to be read.
pub(crate) struct Table<'a> {
    db: &'a Connection,
    name: &'a str,
    statement: Statement<'a>,
}

/// Its rows, in order.
pub(crate) struct TableReader<'a> {
    db: &'a Connection,
    name: &'a str,
    rows: Rows<'a>,
    width: usize,
    checksum: u64,
}

impl<'a> Table<'a> {
    pub fn open(db: &'a Connection, name: &'a str) -> Result<Self, Problem> {
        Ok(Self {
            db,
            name,
            statement: db.prepare(&format!("SELECT * FROM {name} ORDER BY rowid"))?,
        })
    }

    pub fn rows(&mut self) -> Result<TableReader<'_>, Problem> {
        let (db, name, width) = (self.db, self.name, self.statement.column_count());
        Ok(TableReader { db, name, rows: self.statement.query([])?, width, checksum: 0 })
    }
}

impl TableReader<'_> {
    /// Reads the next row. The end comes only if all the rows match the table's checksum.
    pub fn next<T>(
        &mut self,
        read: impl FnOnce(&Row) -> Result<T, Problem>,
    ) -> Result<Option<T>, Problem> {
        if let Some(row) = self.rows.next()? {
            for column in 0..self.width {
                self.checksum = chain(self.checksum, row.get_ref(column)?);
            }
            return read(row).map(Some);
        }
        let sql = "SELECT 1 FROM checksums WHERE name = ? AND checksum = ?";
        match self.db.prepare_cached(sql)?.exists((self.name, self.checksum.to_be_bytes()))? {
            true => Ok(None),
            false => Err(Problem::Damaged(format!(
                "the table {} does not match its checksum",
                self.name
            ))),
        }
    }
}

pub(crate) fn read_table<T, All: FromIterator<T>>(
    db: &Connection,
    name: &str,
    mut read: impl FnMut(&Row) -> Result<T, Problem>,
) -> Result<All, Problem> {
    let mut table = Table::open(db, name)?;
    let mut rows = table.rows()?;
    std::iter::from_fn(|| rows.next(&mut read).transpose()).collect()
}

pub(crate) fn missing(table: &str) -> Problem {
    Problem::Damaged(format!("rows are missing from the table {table}"))
}

fn chain(checksum: u64, value: ValueRef) -> u64 {
    let hash = |bytes: &[u8]| xxh3_64_with_seed(bytes, checksum);
    match value {
        ValueRef::Null => hash(&[]),
        ValueRef::Integer(number) => hash(&number.to_be_bytes()),
        // SQLite stores a whole number without its sign of zero.
        ValueRef::Real(number) => hash(&(number + 0.0).to_be_bytes()),
        ValueRef::Text(bytes) | ValueRef::Blob(bytes) => hash(bytes),
    }
}
