//! Metadata for documents from a table of its own, with a row for each file or id.

use std::fs::File;
use std::path::{Path, PathBuf};

use compact_str::CompactString;
use encoding_rs::Encoding;
use foldhash::HashMap;
use serde_json::Value;

use super::rows::Rows;
use crate::chunks::decode;
use crate::names::name_of;
use crate::problem::Halt;
use crate::{Fault, Format, Metadata, Problem, metadata};

/// What the column that names the documents may be called, from the likeliest.
const KEYS: [&str; 6] = ["file", "filename", "file_name", "path", "document", "id"];

/// A CSV or TSV file whose rows describe documents.
///
/// A row names a document by its id, or a file by its name or the end of its path, with or without
/// its extension. The names are in the column `file`, `filename`, `file_name`, `path`, `document` or
/// `id`, or else the first.
#[derive(Debug)]
pub struct SideTable {
    path: PathBuf,
    columns: Vec<CompactString>,
    rows: HashMap<String, Vec<Value>>,
}

impl SideTable {
    /// Reads the whole table.
    ///
    /// # Errors
    ///
    /// The first fault in it, since a row that is missed would put a document in the wrong group.
    pub fn open(path: &Path, encoding: &'static Encoding) -> Result<Self, Problem> {
        let file = name_of(path);
        Self::read(path, &file, encoding).map_err(|halt| match halt {
            Halt::Failed { line, fault } => Problem { file, line, fault },
            Halt::Stopped => unreachable!("only an outlet stops a reader"),
        })
    }

    fn read(path: &Path, name: &str, encoding: &'static Encoding) -> Result<Self, Halt> {
        let mut text = decode(File::open(path)?, encoding);
        let delimiter = if Format::of(name) == Some(Format::Tsv) { b'\t' } else { b',' };
        let rank = |name: &str| KEYS.iter().position(|key| key.eq_ignore_ascii_case(name));
        let mut table = Rows::open(&mut text, delimiter, encoding, |name| rank(name).is_some())?;
        let mut columns = table.columns().to_vec();
        let key = (0..columns.len()).min_by_key(|&at| rank(&columns[at]).unwrap_or(KEYS.len()));
        let key = key
            .ok_or(Fault::Rejected("is empty; give it a header and a row for each file".into()))?;
        columns[key].clear();
        let mut rows = HashMap::default();
        while let Some((line, row)) = table.next(key + 1)? {
            let cells = row.map_err(|fault| fault.at(line))?;
            let name = name_of(Path::new(&cells[key].trim().replace('\\', "/")));
            let values: Vec<_> = cells.iter().map(|cell| metadata::cell(cell)).collect();
            if rows.get(&name).is_some_and(|earlier| *earlier != values) {
                return Err(Fault::Repeated { what: "rows", name }.at(line));
            }
            rows.insert(name, values);
        }
        Ok(Self { path: path.canonicalize().unwrap_or_else(|_| path.into()), columns, rows })
    }

    /// Whether this is the table's own file, which may lie in the folder that it describes.
    pub(crate) fn is_at(&self, path: &Path) -> bool {
        path.file_name() == self.path.file_name()
            && path.canonicalize().is_ok_and(|it| it == self.path)
    }

    /// Adds a document's row to its metadata, and tells whether it has one.
    pub(crate) fn describe(&self, id: &str, file: &str, metadata: &mut Metadata) -> bool {
        let after_slashes = file.match_indices('/').map(|(slash, _)| &file[slash + 1..]);
        let paths = std::iter::once(file).chain(after_slashes);
        let shorter = |path: &&'_ str| path.rfind('.').filter(|&dot| !path[dot..].contains('/'));
        let names = paths.flat_map(|path| {
            std::iter::successors(Some(path), move |path| Some(&path[..shorter(path)?]))
        });
        let Some(row) = std::iter::once(id).chain(names).find_map(|name| self.rows.get(name))
        else {
            return false;
        };
        for (name, value) in self.columns.iter().zip(row).filter(|(name, _)| !name.is_empty()) {
            if !value.is_null() || metadata.get(name).is_none() {
                metadata.set(name, value.clone());
            }
        }
        true
    }
}
