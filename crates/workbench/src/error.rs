//! Why a job could not be done.

use std::io;
use std::path::{Path, PathBuf};

use crate::{collexemes, compare, learn, output, scope, trace};

/// What a job gives, or why it could not.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a job could not be done. A message says what is wrong; the client adds what to try.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The watcher stopped it.
    #[error("the job was stopped")]
    Cancelled,
    /// An input is missing, or has nothing to read.
    #[error(transparent)]
    Input(#[from] verbarium_corpus::Problem),
    /// A filter or a grouping found nothing in the corpus.
    #[error(transparent)]
    Mismatch(#[from] verbarium_corpus::Mismatch),
    /// A model, a file of tests, a list of verbs or a treebank cannot be used.
    #[error("{}: {cause}", path.display())]
    File {
        /// The file.
        path: PathBuf,
        /// What is wrong with it.
        cause: Box<dyn std::error::Error + Send + Sync>,
    },
    /// The environment caps the tagger at an instruction set that does not exist.
    #[error(transparent)]
    InstructionSet(#[from] verbarium_tagger::UnknownInstructionSet),
    /// A treebank cannot serve as a standard.
    #[error(transparent)]
    Treebank(#[from] verbarium_pipeline::evaluation::TreebankError),
    /// A lexicon cannot be read or written, or lacks what was asked for.
    #[error(transparent)]
    Lexicon(#[from] verbarium_lexicon::Error),
    /// The groups that were asked for are not in the lexicon.
    #[error(transparent)]
    Scope(#[from] scope::Error),
    /// A file may not be written.
    #[error(transparent)]
    Output(#[from] output::Error),
    /// The sink failed, as it does on a closed pipe.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// A list of verbs, or one of its items, is blank.
    #[error("the list of verbs names no verb")]
    NoVerbs,
    /// There is no sentence to explain.
    #[error("the sentence is empty")]
    NoSentence,
    /// A table lacks a column that was asked for.
    #[error("this table has no column {name:?}; it has {}", columns.join(", "))]
    UnknownColumn {
        /// What was asked for.
        name: String,
        /// The columns that it has.
        columns: Vec<String>,
    },
    /// A profile's reference is empty.
    #[error("{} has no verbs to measure against", .0.display())]
    EmptyReference(PathBuf),
    /// See [`collexemes::Error`].
    #[error(transparent)]
    Collexemes(#[from] collexemes::Error),
    /// See [`compare::Error`].
    #[error(transparent)]
    Compare(#[from] compare::Error),
    /// See [`learn::Error`].
    #[error(transparent)]
    Learn(#[from] learn::Error),
    /// See [`trace::Error`].
    #[error(transparent)]
    Trace(#[from] trace::Error),
}

impl Error {
    /// Blames a file for an error.
    pub(crate) fn in_file<E>(path: &Path) -> impl Fn(E) -> Self
    where
        E: std::error::Error + Send + Sync + 'static,
    {
        |cause| Self::File { path: path.to_owned(), cause: cause.into() }
    }
}
