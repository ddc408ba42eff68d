//! Opening a lexicon.

use std::cell::OnceCell;
use std::fs::File;
use std::path::{Path, PathBuf};

use compact_str::CompactString;
use foldhash::HashMap;
use rusqlite::{Connection, OpenFlags};
use verbarium_evidence::{Catalogue, Group, Omissions, Provenance};
use verbarium_syntax::Frame;

use crate::keys::Bounds;
use crate::plain::{missing, read_table};
use crate::schema::{APPLICATION_ID, FORMAT};
use crate::values::text;
use crate::{Error, Problem, catalogue, format_1};

/// An open lexicon. It goes on reading the same file even if another takes its name.
///
/// Reading many verbs is shared among the threads of the caller's rayon pool.
#[derive(Debug)]
pub struct Lexicon {
    path: PathBuf,
    pub(crate) connection: Connection,
    pub(crate) format: i64,
    pub(crate) catalogue: Catalogue,
    pub(crate) bounds: Bounds,
    pub(crate) entries: usize,
    /// These two are read when they are first needed.
    words: OnceCell<Vec<CompactString>>,
    words_of_format_1: OnceCell<HashMap<CompactString, u32>>,
}

impl Lexicon {
    /// Opens a lexicon for reading.
    ///
    /// # Errors
    ///
    /// If the file is missing, damaged, of a later format, or no lexicon.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        let path = path.as_ref();
        let open = || {
            let (connection, format) = connect(path)?;
            let (catalogue, bounds, entries) = catalogue::read(&connection, format)?;
            let (path, words, words_of_format_1) = (path.into(), OnceCell::new(), OnceCell::new());
            Ok(Self {
                path,
                connection,
                format,
                catalogue,
                bounds,
                entries,
                words,
                words_of_format_1,
            })
        };
        open().map_err(|problem: Problem| problem.at(path))
    }

    /// The path that it was opened by.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// How its evidence was made.
    pub fn provenance(&self) -> &Provenance {
        &self.catalogue.provenance
    }

    /// What was left out of it.
    pub fn omissions(&self) -> &Omissions {
        &self.catalogue.omissions
    }

    /// Its groups, each at its id.
    pub fn groups(&self) -> &[Group] {
        &self.catalogue.groups
    }

    /// Its frames and core frames, each at its id.
    pub fn frames(&self) -> &[Frame] {
        &self.catalogue.lists.frames
    }

    /// Whether it knows core frames, constructions and expressions, which format 1 did not.
    pub fn has_core_frames(&self) -> bool {
        self.provenance().analysis.is_some()
    }

    /// Runs a query, and names the file in any error.
    pub(crate) fn reading<T>(&self, read: impl FnOnce() -> Result<T, Problem>) -> Result<T, Error> {
        read().map_err(|problem| problem.at(&self.path))
    }

    /// The words that fill slots, each at its id.
    pub(crate) fn words(&self) -> Result<&[CompactString], Problem> {
        let read = || {
            if let Some(old) = self.format_1()? {
                let mut words = vec![CompactString::default(); old.words.len()];
                old.words.iter().for_each(|(word, &id)| words[id as usize].clone_from(word));
                return Ok(words);
            }
            let words: Vec<_> =
                read_table(&self.connection, "filler_words", |row| Ok(text(row, 1)?.into()))?;
            (words.len() == self.bounds.words)
                .then_some(words)
                .ok_or_else(|| missing("filler_words"))
        };
        once(&self.words, read).map(Vec::as_slice)
    }

    /// The reader of its cells, if it has format 1.
    pub(crate) fn format_1(&self) -> Result<Option<format_1::Reader<'_>>, Problem> {
        if self.format != 1 {
            return Ok(None);
        }
        let (bounds, cue_sets) = (&self.bounds, &self.catalogue.lists.cue_sets);
        let words = once(&self.words_of_format_1, || format_1::words(&self.connection, bounds))?;
        Ok(Some(format_1::Reader { bounds, cue_sets, words }))
    }
}

fn once<T>(cell: &OnceCell<T>, read: impl FnOnce() -> Result<T, Problem>) -> Result<&T, Problem> {
    cell.get().map_or_else(|| read().map(|value| cell.get_or_init(|| value)), Ok)
}

/// Opens a lexicon's file, and gives its format.
fn connect(path: &Path) -> Result<(Connection, i64), Problem> {
    // SQLite would not say why it cannot open a file, and would wait for ever on a pipe.
    if !std::fs::metadata(path)?.is_file() {
        return Err(Problem::NotAFile);
    }
    let length = File::open(path)?.metadata()?.len();
    // An absolute path cannot be taken for a `file:` address.
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let db = Connection::open_with_flags(std::path::absolute(path)?, flags)?;
    // One transaction for the life of the connection spares a lock for each query.
    db.execute_batch("BEGIN")?;
    let pragma = |name| db.pragma_query_value(None, name, |row| row.get::<_, i64>(0));
    if pragma("application_id")? != APPLICATION_ID {
        return Err(Problem::Foreign);
    }
    match pragma("user_version")? {
        ..=0 => Err(Problem::Foreign),
        format if format > FORMAT => Err(Problem::Newer(format)),
        format if length.is_multiple_of(pragma("page_size")? as u64) => Ok((db, format)),
        _ => Err(Problem::damaged("it is cut short")),
    }
}
