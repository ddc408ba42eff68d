//! The tables, views, indexes and triggers that a user has added to a lexicon.
//!
//! The new lexicon starts as a copy of the old one, from which only Verbarium's own tables are
//! dropped. So whatever SQLite can hold comes through, without being understood here.

use std::path::Path;

use rusqlite::{Connection, OpenFlags, Result};

use crate::keys::Bounds;
use crate::schema;

/// The tables and views of format 2 whose names were free in format 1.
const SINCE_FORMAT_2: [&str; 12] = [
    "test_sets",
    "determiner_kinds",
    "frame_shapes",
    "filler_words",
    "document_files",
    "example_sentences",
    "shape_counts",
    "core_frame_counts",
    "construction_counts",
    "document_shape_counts",
    "filler_shape_counts",
    "expression_counts",
];

/// What must be done to a copy of a lexicon, before and after it is filled again.
pub(crate) struct Additions {
    own: Vec<Object>,
    /// The indexes and triggers that go when Verbarium's tables do.
    attached: Vec<Object>,
}

/// A row of `sqlite_schema`.
struct Object {
    kind: String,
    name: String,
    table: String,
    sql: String,
}

/// Copies a lexicon to an empty file, if anything has been added to it.
pub(crate) fn copy(from: &Path, to: &Path) -> Result<Option<Additions>> {
    let blank = Connection::open_in_memory()?;
    blank.execute_batch(&schema::statements(&Bounds::default()))?;
    let names: Vec<_> = objects(&blank)?.into_iter().map(|object| object.name).collect();

    let old = Connection::open_with_flags(from, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    let format: i64 = old.pragma_query_value(None, "user_version", |row| row.get(0))?;
    let is_own =
        |name: &String| names.contains(name) && (format > 1 || !SINCE_FORMAT_2.contains(&&**name));
    let (own, added): (Vec<_>, Vec<_>) =
        objects(&old)?.into_iter().partition(|it| is_own(&it.name));
    if added.is_empty() {
        return Ok(None);
    }
    old.execute("VACUUM INTO CAST(? AS TEXT)", [to.as_os_str().as_encoded_bytes()])?;
    let attached = added.into_iter().filter(|it| is_own(&it.table.to_lowercase())).collect();
    Ok(Some(Additions { own, attached }))
}

impl Additions {
    /// Drops all that is Verbarium's from the copy.
    pub fn clear_around(&self, db: &Connection) -> Result<()> {
        let mut own = self.own.iter();
        own.try_for_each(|it| db.execute_batch(&format!("DROP {} IF EXISTS {}", it.kind, it.name)))
    }

    /// Puts back what was dropped with it, and clears the old evidence from the free pages.
    pub fn restore(&self, db: &Connection) -> Result<()> {
        self.attached.iter().try_for_each(|object| db.execute(&object.sql, []).map(drop))?;
        db.execute_batch("VACUUM")
    }
}

fn objects(db: &Connection) -> Result<Vec<Object>> {
    let sql = "SELECT type, name, tbl_name, sql FROM sqlite_schema WHERE name NOT GLOB 'sqlite_*'";
    let object = |row: &rusqlite::Row| {
        Ok(Object { kind: row.get(0)?, name: row.get(1)?, table: row.get(2)?, sql: row.get(3)? })
    };
    db.prepare(sql)?.query_map([], object)?.collect()
}
