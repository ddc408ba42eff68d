//! Putting a new lexicon in its place, all at once or not at all.

use std::ffi::OsString;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use tempfile::TempPath;
use verbarium_evidence::Evidence;

use crate::{Error, Problem, write};

/// What to do if a lexicon's file exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Existing {
    /// Leave it, and fail.
    Refuse,
    /// Replace it once the new one is whole.
    Replace,
    /// The same, and carry over the tables, views, indexes and triggers that its user has added.
    Extend,
}

/// The sole right to write a lexicon. Claim it before the work starts, so as to fail early.
///
/// The new lexicon is written beside the old one and then renamed, so readers see one or the
/// other. Whatever a killed process leaves behind is cleared by the next claim.
#[derive(Debug)]
pub struct Destination {
    /// As the user wrote it.
    path: PathBuf,
    /// With links followed, so that they still lead to the lexicon afterwards.
    target: PathBuf,
    existing: Existing,
    partial: TempPath,
    /// Removed before the lock is let go, which is when the file closes.
    _lock: (TempPath, File),
}

impl Destination {
    /// Claims a path.
    ///
    /// # Errors
    ///
    /// If the file exists and may not be replaced, if another process is writing it, or if its
    /// folder cannot be written.
    pub fn claim(path: impl AsRef<Path>, existing: Existing) -> Result<Self, Error> {
        let path = path.as_ref();
        let claim = || {
            let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path));
            let target = target.map_err(Problem::unwritten)?;
            // A lexicon cannot go to standard output.
            let names_no_file = path == "-" || path.as_os_str().as_encoded_bytes().ends_with(b"/");
            match fs::symlink_metadata(&target) {
                _ if names_no_file => return Err(Problem::NotAFile),
                Ok(found) if !found.is_file() => return Err(Problem::NotAFile),
                Ok(_) if existing == Existing::Refuse => return Err(Problem::Exists),
                _ => {}
            }
            if let Some(folder) = target.parent().filter(|folder| !folder.is_dir()) {
                return Err(Problem::Unwritten(format!("there is no folder {}", folder.display())));
            }
            let _lock = lock(&beside(&target, ".lock")).map_err(|error| match error {
                TryLockError::WouldBlock => Problem::Busy,
                TryLockError::Error(error) => Problem::unwritten(error),
            })?;
            let partial = beside(&target, ".partial");
            let partial = TempPath::try_from_path(partial).map_err(Problem::unwritten)?;
            match fs::remove_file(&partial) {
                Err(error) if error.kind() != ErrorKind::NotFound => Err(Problem::unwritten(error)),
                _ => Ok(Self { path: path.to_owned(), target, existing, partial, _lock }),
            }
        };
        claim().map_err(|problem| problem.at(path))
    }

    /// Writes the lexicon, on the threads of the caller's rayon pool. Close any [`Lexicon`](crate::Lexicon)
    /// that has the old file open first, or Windows will not replace it.
    ///
    /// # Errors
    ///
    /// If the disk is full, say. Any file that was there is then as it was.
    pub fn write(self, evidence: Evidence) -> Result<(), Error> {
        let Self { path, target, existing, partial, _lock } = self;
        let write = || {
            let file = File::create_new(&partial).map_err(Problem::unwritten)?;
            // A private lexicon stays private, even while it is being replaced.
            let old = fs::metadata(&target).ok().map(|old| old.permissions());
            if let Some(permissions) = old.clone().filter(|permissions| !permissions.readonly()) {
                file.set_permissions(permissions).map_err(Problem::unwritten)?;
            }
            let earlier = (existing == Existing::Extend).then_some(target.as_path());
            write::fill(&partial, evidence.finish(), earlier).map_err(Problem::unwritten)?;
            old.map_or(Ok(()), |old| file.set_permissions(old)).map_err(Problem::unwritten)?;
            file.sync_all().map_err(Problem::unwritten)?;
            drop(file);
            let renamed = match existing {
                Existing::Refuse => partial.persist_noclobber(&target),
                Existing::Replace | Existing::Extend => partial.persist(&target),
            };
            renamed.map_err(|failure| match failure.error.kind() {
                ErrorKind::AlreadyExists => Problem::Exists,
                _ => Problem::unwritten(failure.error),
            })
        };
        write().map_err(|problem| problem.at(&path))
    }
}

/// A hidden file that is named after the lexicon.
fn beside(target: &Path, suffix: &str) -> PathBuf {
    let mut name = OsString::from(".");
    name.extend([target.file_name().unwrap_or_default(), suffix.as_ref()]);
    target.with_file_name(name)
}

/// Takes a lock that the system lets go if the process dies.
fn lock(path: &Path) -> Result<(TempPath, File), TryLockError> {
    // Windows locks only a file that is open to read or write, and not one open only to append.
    let file = File::options().read(true).write(true).create(true).truncate(false).open(path);
    let file = file.map_err(TryLockError::Error)?;
    file.try_lock()?;
    // The last holder may have removed the file after it was opened here.
    if is_unlinked(&file).map_err(TryLockError::Error)? {
        return lock(path);
    }
    Ok((TempPath::try_from_path(path).map_err(TryLockError::Error)?, file))
}

#[cfg(unix)]
fn is_unlinked(file: &File) -> io::Result<bool> {
    Ok(std::os::unix::fs::MetadataExt::nlink(&file.metadata()?) == 0)
}

#[cfg(not(unix))]
fn is_unlinked(_: &File) -> io::Result<bool> {
    Ok(false)
}
