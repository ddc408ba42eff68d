//! The files that jobs write. One may replace only a file of its own kind, and never an input.

use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

/// Enough of a file to tell its kind.
const BEGINNING: u64 = 1024;

/// A file to write.
#[derive(Clone, Debug, Default)]
pub struct Output {
    /// Where it goes.
    pub path: PathBuf,
    /// Whether it may replace an earlier file of its kind.
    pub force: bool,
}

/// The kinds of file that jobs write.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Kind {
    /// An SQLite file that `learn` or `merge` wrote.
    Lexicon,
    /// A page that `report` wrote.
    Report,
}

/// A file may not be written.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "each message says what its variant and fields mean")]
pub enum Error {
    #[error("{}: this file exists", .0.display())]
    Exists(PathBuf),
    #[error("{}: this is an input; choose another name", .0.display())]
    IsInput(PathBuf),
    #[error("{}: this is not an ordinary file; choose another name", .0.display())]
    NotAFile(PathBuf),
    #[error("{}: this file is not a Verbarium {kind}, so it will not be replaced; choose another name", path.display())]
    OtherKind { path: PathBuf, kind: Kind },
    #[error("cannot write {}: {cause}", path.display())]
    Unwritten { path: PathBuf, cause: io::Error },
}

impl Output {
    /// Refuses to lose anything but an earlier file of this kind. Call it before the work starts.
    pub(crate) fn check<'a>(
        &self,
        kind: Kind,
        inputs: impl IntoIterator<Item = &'a PathBuf>,
    ) -> Result<(), Error> {
        let Ok(existing) = self.path.canonicalize() else { return Ok(()) };
        let path = self.path.clone();
        if inputs.into_iter().any(|input| input.canonicalize().is_ok_and(|it| it == existing)) {
            return Err(Error::IsInput(path));
        }
        if !existing.is_file() {
            return Err(Error::NotAFile(path));
        }
        let mut beginning = Vec::new();
        let read =
            File::open(existing).and_then(|it| it.take(BEGINNING).read_to_end(&mut beginning));
        read.map_err(|cause| self.unwritten(cause))?;
        // An empty file, as `mktemp` makes, has nothing to lose.
        if !beginning.is_empty() && !kind.begins(&beginning) {
            return Err(Error::OtherKind { path, kind });
        }
        if self.force { Ok(()) } else { Err(Error::Exists(path)) }
    }

    /// Writes the file, which appears whole or not at all.
    pub(crate) fn save(
        &self,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), Error> {
        let save = || {
            let folder = self.path.parent().filter(|it| *it != Path::new(""));
            // An ordinary file, since a temporary one could be read only by its owner.
            let mut file = tempfile::Builder::new()
                .make_in(folder.unwrap_or(Path::new(".")), |path| File::create_new(path))?;
            let mut out = BufWriter::new(&mut file);
            write(&mut out).and_then(|()| out.flush())?;
            drop(out);
            if self.force { file.persist(&self.path) } else { file.persist_noclobber(&self.path) }?;
            Ok(())
        };
        save().map_err(|cause| self.unwritten(cause))
    }

    fn unwritten(&self, cause: io::Error) -> Error {
        Error::Unwritten { path: self.path.clone(), cause }
    }
}

impl Kind {
    /// Whether a file begins as this kind does. A damaged lexicon still does, and can be replaced.
    fn begins(self, bytes: &[u8]) -> bool {
        match self {
            Self::Lexicon => verbarium_lexicon::begins_lexicon(bytes),
            Self::Report => {
                String::from_utf8_lossy(bytes).contains(r#"name="generator" content="Verbarium"#)
            }
        }
    }
}
