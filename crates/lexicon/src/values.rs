//! The values in plain tables, read from a column and written to one.

use std::str::FromStr;

use rusqlite::Row;
use rusqlite::types::{Value, ValueRef};
use serde::de::DeserializeOwned;
use verbarium_evidence::Size;

use crate::Problem;
use crate::keys::{COUNT_LIMIT, below};

/// The size that starts in a column.
pub(crate) fn size(row: &Row, column: usize) -> Result<Size, Problem> {
    Ok(Size {
        words: count(row, column)?,
        uses: count(row, column + 1)?,
        doubtful: count(row, column + 2)?,
    })
}

pub(crate) fn count(row: &Row, column: usize) -> Result<u64, Problem> {
    let count = row.get::<_, i64>(column)? as u64;
    (count < COUNT_LIMIT)
        .then_some(count)
        .ok_or_else(|| Problem::damaged("a count is out of range"))
}

pub(crate) fn bits(row: &Row, column: usize) -> Result<u64, Problem> {
    Ok(row.get::<_, i64>(column)? as u64)
}

/// A place in a list of so many rows.
pub(crate) fn id(row: &Row, column: usize, rows: usize) -> Result<u32, Problem> {
    below(row.get(column)?, rows)
        .ok_or_else(|| Problem::damaged("a row refers to another that is missing"))
}

pub(crate) fn text<'a>(row: &'a Row, column: usize) -> Result<&'a str, Problem> {
    row.get_ref(column)?.as_str().map_err(Problem::damaged)
}

pub(crate) fn json<T: DeserializeOwned>(row: &Row, column: usize) -> Result<T, Problem> {
    serde_json::from_str(text(row, column)?).map_err(Problem::damaged)
}

pub(crate) fn named<T: FromStr<Err: ToString>>(row: &Row, column: usize) -> Result<T, Problem> {
    text(row, column)?.parse().map_err(Problem::damaged)
}

pub(crate) fn hexadecimal(row: &Row, column: usize) -> Result<u64, Problem> {
    u64::from_str_radix(text(row, column)?, 16).map_err(Problem::damaged)
}

/// Reads a column in one of the ways above, unless it is null.
pub(crate) fn optional<T>(
    row: &Row,
    column: usize,
    read: impl FnOnce(&Row, usize) -> Result<T, Problem>,
) -> Result<Option<T>, Problem> {
    (row.get_ref(column)? != ValueRef::Null).then(|| read(row, column)).transpose()
}

pub(crate) fn size_values(size: Size) -> [Value; 3] {
    [size.words, size.uses, size.doubtful].map(integer_value)
}

pub(crate) fn text_value(value: impl ToString) -> Value {
    Value::Text(value.to_string())
}

pub(crate) fn hex_value(value: u64) -> Value {
    Value::Text(format!("{value:016x}"))
}

pub(crate) fn integer_value(value: u64) -> Value {
    Value::Integer(value as i64)
}

pub(crate) fn json_value(value: &impl serde::Serialize) -> Value {
    Value::Text(serde_json::to_string(value).expect("a list of text is valid JSON"))
}
