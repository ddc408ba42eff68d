//! What can go wrong with a lexicon.

use std::io;
use std::path::{Path, PathBuf};

use rusqlite::ErrorCode;
use verbarium_evidence::{Conflict, Verb};

use crate::FORMAT;

/// A problem, and the lexicon that has it.
#[derive(Debug, thiserror::Error)]
#[error("{}: {problem}", path.display())]
pub struct Error {
    /// The lexicon's file.
    pub path: PathBuf,
    /// What is wrong.
    pub problem: Problem,
}

/// What is wrong with a lexicon, or with what was asked of it.
#[derive(Debug, thiserror::Error)]
pub enum Problem {
    /// There is no such file.
    #[error("there is no such lexicon")]
    Missing,
    /// The file is something else.
    #[error("this is not a Verbarium lexicon")]
    Foreign,
    /// The file has this later format.
    #[error(
        "this lexicon has format {0}, and this version reads up to format {FORMAT}; upgrade Verbarium"
    )]
    Newer(i64),
    /// The file is cut short or altered.
    #[error("this lexicon is damaged ({0}); restore a copy, or learn it again")]
    Damaged(String),
    /// The file would be replaced.
    #[error("this file exists")]
    Exists,
    /// The path names a folder or a device.
    #[error("this is not an ordinary file; name the lexicon's file, such as verbs.db")]
    NotAFile,
    /// Another process is writing the file.
    #[error("another process is writing this lexicon; wait for it to end, or choose another name")]
    Busy,
    /// The new file could not be written.
    #[error("cannot write the lexicon ({0}); nothing was changed")]
    Unwritten(String),
    /// The lexicon cannot be added to the others.
    #[error("cannot be joined: {0}")]
    Conflict(#[from] Conflict),
    /// The lexicon has no such verb.
    #[error("there is no verb {name:?} in this lexicon{}", did_you_mean(suggestions))]
    UnknownVerb {
        /// What was asked for.
        name: String,
        /// The entries that are spelt most like it.
        suggestions: Vec<Verb>,
    },
    /// The lexicon does not keep evidence apart by this field.
    #[error("this lexicon does not keep {field:?} apart ({})", kept(fields))]
    UnknownField {
        /// What was asked for.
        field: String,
        /// The fields that it has.
        fields: Vec<String>,
    },
    /// The file could not be read.
    #[error("{0}")]
    Unreadable(String),
}

impl Problem {
    pub(crate) fn at(self, path: &Path) -> Error {
        Error { path: path.to_owned(), problem: self }
    }

    pub(crate) fn damaged(detail: impl ToString) -> Self {
        Self::Damaged(detail.to_string())
    }

    pub(crate) fn unwritten(cause: impl ToString) -> Self {
        Self::Unwritten(cause.to_string())
    }
}

/// An error in reading. Writers use [`Problem::Unwritten`].
impl From<rusqlite::Error> for Problem {
    fn from(error: rusqlite::Error) -> Self {
        use ErrorCode::*;

        match (error.sqlite_error_code(), error) {
            (Some(NotADatabase), _) => Self::Foreign,
            (Some(DatabaseBusy | DatabaseLocked), _) => Self::Busy,
            (Some(CannotOpen | PermissionDenied | SystemIoFailure | OutOfMemory), error) => {
                Self::Unreadable(error.to_string())
            }
            (_, rusqlite::Error::SqlInputError { msg, .. }) => Self::Damaged(msg),
            (_, error) => Self::damaged(error),
        }
    }
}

impl From<io::Error> for Problem {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound => Self::Missing,
            _ => Self::Unreadable(error.to_string()),
        }
    }
}

fn did_you_mean(verbs: &[Verb]) -> String {
    let names: Vec<_> = verbs.iter().map(|verb| format!("{:?}", verb.to_string())).collect();
    match names.as_slice() {
        [] => String::new(),
        _ => format!("; did you mean {}?", names.join(" or ")),
    }
}

fn kept(fields: &[String]) -> String {
    match fields {
        [] => "it has no groups".to_owned(),
        _ => format!("it has {}", fields.join(", ")),
    }
}
