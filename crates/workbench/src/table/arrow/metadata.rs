//! Metadata as a struct. Its fields and their types are known only when every row has been seen.

use arrow_array::ArrayRef;
use arrow_array::cast::AsArray;
use serde_json::{Map, Value};

use super::Builder;
use crate::table::columns::Source;
use crate::table::{Cell, Column, Kind};

/// An object with more fields than this stays JSON text, since every row would pay for each.
const MOST_FIELDS: usize = 256;

/// Turns the chunks of a column of JSON objects into structs.
pub fn unpack(chunks: Vec<&mut ArrayRef>) {
    // Many rows in a row come from one document, and so have the same metadata.
    let runs = |chunk: &ArrayRef| -> Vec<(Value, usize)> {
        let rows: Vec<_> = chunk.as_string::<i64>().iter().flatten().collect();
        let run = |run: &[&str]| (serde_json::from_str(run[0]).unwrap_or_default(), run.len());
        rows.chunk_by(|left, right| left == right).map(run).collect()
    };
    let runs: Vec<_> = chunks.iter().map(|chunk| runs(chunk)).collect();
    let kind = kind_of(runs.iter().flatten().map(|(value, _)| value).collect());
    let mut builder = Builder::new(&kind);
    for (chunk, runs) in chunks.into_iter().zip(&runs) {
        for (value, rows) in runs {
            let cell = cell(value, &kind);
            (0..*rows).for_each(|_| builder.push(&cell));
        }
        *chunk = builder.finish();
    }
}

/// The narrowest type that holds all these values. Values of mixed types are text.
fn kind_of(mut values: Vec<&Value>) -> Kind {
    values.retain(|value| !value.is_null());
    let all = |is: fn(&Value) -> bool| !values.is_empty() && values.iter().all(|value| is(value));
    if all(Value::is_boolean) {
        Kind::Flag
    } else if all(|value| value.is_u64() && value.is_i64()) {
        Kind::Count
    } else if all(|it| it.is_f64() || it.as_i64().is_some_and(|it| it.unsigned_abs() < 1 << 53)) {
        Kind::Real
    } else if all(Value::is_array) {
        Kind::List(kind_of(values.iter().filter_map(|it| it.as_array()).flatten().collect()).into())
    } else if all(Value::is_object) {
        let objects = || values.iter().filter_map(|value| value.as_object());
        let mut names = Vec::new();
        for name in objects().flat_map(Map::keys) {
            if names.len() <= MOST_FIELDS && !names.contains(&name) {
                names.push(name);
            }
        }
        // Parquet cannot hold a struct with no fields.
        if !(1..=MOST_FIELDS).contains(&names.len()) {
            return Kind::Text;
        }
        let column = |(place, name): (usize, &String)| {
            let kind = kind_of(objects().filter_map(|object| object.get(name)).collect());
            Column::new(name.clone(), String::new(), kind, Source::Row(place))
        };
        Kind::Row(names.into_iter().enumerate().map(column).collect())
    } else {
        Kind::Text
    }
}

fn cell<'a>(value: &'a Value, kind: &Kind) -> Cell<'a> {
    match (value, kind) {
        (Value::Null, _) => Cell::Empty,
        (Value::String(text), _) => Cell::Text(text.into()),
        (Value::Bool(flag), Kind::Flag) => Cell::Flag(*flag),
        (_, Kind::Count) => value.as_u64().map_or(Cell::Empty, Cell::Count),
        (_, Kind::Real) => value.as_f64().map_or(Cell::Empty, Cell::Real),
        (Value::Array(items), Kind::List(kind)) => {
            Cell::List(items.iter().map(|item| cell(item, kind)).collect())
        }
        (_, Kind::Row(columns)) => {
            Cell::List(columns.iter().map(|it| cell(&value[&it.name], &it.kind)).collect())
        }
        (Value::Object(fields), _) if fields.is_empty() => Cell::Empty,
        _ => Cell::Text(value.to_string().into()),
    }
}
