//! Writing, reading and merging lexicons.

#[path = "storage/files.rs"]
mod files;
#[path = "storage/formats.rs"]
mod formats;
#[path = "storage/merging.rs"]
mod merging;
#[path = "storage/reading.rs"]
mod reading;
#[path = "../../evidence/tests/evidence/sample.rs"]
mod sample;

use std::path::PathBuf;

use rusqlite::Connection;
use rusqlite::types::Value;
use tempfile::TempDir;
use verbarium_evidence::Evidence;
use verbarium_lexicon::{Destination, Entry, Existing, Lexicon, Parts, Selection};

/// Entries with their fillers in an order that does not depend on a lexicon's numbers for words.
fn entries(lexicon: &Lexicon, selection: &Selection) -> Vec<Entry> {
    let mut entries = lexicon.entries(selection, Parts::ALL).unwrap();
    for Entry { counts, fillers, .. } in &mut entries {
        for fillers in [&mut counts.fillers, &mut **fillers] {
            fillers.sort_by_key(|it| (it.frame.clone(), it.slot, it.noun_class, it.lemma.clone()));
        }
    }
    entries
}

/// A lexicon in a folder of its own.
struct Stored {
    path: PathBuf,
    folder: TempDir,
}

impl Stored {
    fn new(evidence: Evidence) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("verbs.db");
        Destination::claim(&path, Existing::Refuse).unwrap().write(evidence).unwrap();
        Self { path, folder }
    }

    /// A copy of a fixture.
    fn of(fixture: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("verbs.db");
        std::fs::copy(format!("{}/../../fixtures/{fixture}", env!("CARGO_MANIFEST_DIR")), &path)
            .unwrap();
        Self { path, folder }
    }

    fn open(&self) -> Lexicon {
        Lexicon::open(&self.path).unwrap()
    }

    fn bytes(&self) -> Vec<u8> {
        std::fs::read(&self.path).unwrap()
    }

    /// The rows of a query as another program gets them, with a bar between values.
    fn sql(&self, query: &str) -> Vec<String> {
        let connection = Connection::open(&self.path).unwrap();
        let mut statement = connection.prepare(query).unwrap();
        let width = statement.column_count();
        let rows = statement.query_map([], |row| {
            let values = (0..width).map(|column| match row.get_unwrap(column) {
                Value::Integer(number) => number.to_string(),
                Value::Real(number) => number.to_string(),
                Value::Text(text) => text,
                Value::Null | Value::Blob(_) => String::new(),
            });
            Ok(values.collect::<Vec<_>>().join("|"))
        });
        rows.unwrap().map(Result::unwrap).collect()
    }
}
