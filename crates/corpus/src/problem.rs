//! What can be wrong with an input, and what to do about it.

use std::{fmt, io};

use crate::limits;

/// A file or record that could not be read.
#[derive(Debug)]
pub struct Problem {
    /// The file, as it was named.
    pub file: String,
    /// The line, from one.
    pub line: Option<u64>,
    /// What is wrong.
    pub fault: Fault,
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.file == "-" { "standard input" } else { &self.file })?;
        self.line.iter().try_for_each(|line| write!(f, ":{line}"))?;
        write!(f, ": {}", self.fault)
    }
}

impl std::error::Error for Problem {}

/// The cause of a [`Problem`]. Its message says what to try next.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// The system refused to open or read it.
    #[error("{0}")]
    Io(io::Error),
    /// There is nothing at this path.
    #[error("no such file or folder; check the path, or use `-` for standard input")]
    Missing,
    /// A folder or archive holds nothing with a known extension.
    #[error(
        "holds no file with a known extension, such as .txt, .csv, .jsonl, .cha or .conllu; \
         to read files with other names, name their format"
    )]
    NoKnownFiles,
    /// Its name promises a kind of compression that its contents do not have.
    #[error("is no {0}, despite its name; download it again, or rename it")]
    Misnamed(&'static str),
    /// It is in a format that has no reader.
    #[error("is {what}, which cannot be read; {remedy}")]
    Unsupported {
        /// The format.
        what: &'static str,
        /// How to get the text out.
        remedy: &'static str,
    },
    /// Compressed data ends early or fails its check.
    #[error("cannot be unpacked ({0}); it may be cut short, so download or compress it again")]
    Damaged(String),
    /// Compressed data expands past [`limits::EXPANSION_RATIO`].
    #[error(
        "expands to more than {} times its size; if it really is text, unpack it first",
        limits::EXPANSION_RATIO
    )]
    Expansion,
    /// Some bytes are not text in the encoding used.
    #[error(
        "the bytes after {after:?} are not {encoding} text; save this file as UTF-8, or read \
         it apart from files in other encodings and name its own, such as windows-1252"
    )]
    Undecodable {
        /// The encoding that was tried.
        encoding: &'static str,
        /// The text just before the bytes.
        after: String,
    },
    /// There is a NUL byte, which no text holds.
    #[error(
        "a NUL byte follows {after:?}; remove it or, if the file is UTF-16 with no byte-order \
         mark, save it as UTF-8, or read it by itself and name the encoding utf-16le"
    )]
    Nul {
        /// The text just before it.
        after: String,
    },
    /// A record or sentence is past its limit.
    #[error("this {what} is longer than {} MiB; split it, or check its format", limit >> 20)]
    TooLong {
        /// The unit that is too long.
        what: &'static str,
        /// The limit in bytes.
        limit: usize,
    },
    /// A document is too long to hold while it is compared with one that opens alike.
    #[error(
        "opens like a text that has been counted, but differs later, and is longer than {} MiB; \
         read only one of the two",
        limits::COMPARED_BYTES >> 20
    )]
    LongRevision,
    /// A long document failed after its beginning had been passed on.
    #[error("{0} (the text before this place was read)")]
    Partway(Box<Fault>),
    /// A line of JSON Lines is no JSON object.
    #[error(
        "{0}; each line must be one JSON object, such as {{\"text\": \"...\"}} \
         (`jq -c '.[]'` turns an array into that)"
    )]
    Json(String),
    /// A record or table lacks the field that should hold the text.
    #[error("no field {field:?} among {found}; name the one that holds the text")]
    NoTextField {
        /// The field that was looked for.
        field: String,
        /// The fields that there are.
        found: String,
    },
    /// The text field holds something other than a string.
    #[error("{field:?} is {value}, not a string; name the field that holds the text")]
    NotText {
        /// The field.
        field: String,
        /// The beginning of its value.
        value: String,
    },
    /// A row has another number of cells than the header.
    #[error(
        "the header has {expected} cells and this row {found}; put a cell that holds {delimiter:?} or a \
         line break between double quotes, and double the quotes inside it"
    )]
    Cells {
        /// Cells in the row.
        found: usize,
        /// Cells in the header.
        expected: usize,
        /// What divides them.
        delimiter: char,
    },
    /// Two columns, rows of a side table or members of an archive have the same name.
    #[error("two {what} are named {name:?}; rename or remove one")]
    Repeated {
        /// What they are.
        what: &'static str,
        /// The name that they share.
        name: String,
    },
    /// A line breaks the rules of its format.
    #[error("{found:?} {complaint}")]
    Syntax {
        /// The offending text.
        found: String,
        /// What is wrong with it, and what would be right.
        complaint: &'static str,
    },
    /// A later stage refused the line, for this reason.
    #[error("{0}")]
    Rejected(String),
}

/// One of a corpus's [`Options`](crate::Options), which each client has its own name for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Setting {
    /// The format of every file.
    Format,
    /// The encoding of every file.
    Encoding,
    /// The field that holds the text.
    #[strum(to_string = "field with the text")]
    TextField,
}

impl Fault {
    /// The setting that the message ends by suggesting, for a client to name.
    pub fn setting(&self) -> Option<Setting> {
        match self {
            Self::NoKnownFiles | Self::TooLong { .. } => Some(Setting::Format),
            Self::Undecodable { .. } | Self::Nul { .. } => Some(Setting::Encoding),
            Self::NoTextField { .. } | Self::NotText { .. } => Some(Setting::TextField),
            Self::Partway(fault) => fault.setting(),
            _ => None,
        }
    }

    pub(crate) fn syntax(found: &str, complaint: &'static str) -> Self {
        Self::Syntax { found: excerpt(found), complaint }
    }

    pub(crate) fn at(self, line: u64) -> Halt {
        Halt::Failed { line: Some(line), fault: self }
    }
}

impl From<io::Error> for Fault {
    /// A reader that wraps another passes its own faults up inside I/O errors.
    fn from(error: io::Error) -> Self {
        error.downcast().unwrap_or_else(Self::Io)
    }
}

/// Why a reader left its file before the end.
pub(crate) enum Halt {
    /// The caller has seen enough.
    Stopped,
    Failed {
        line: Option<u64>,
        fault: Fault,
    },
}

impl<T: Into<Fault>> From<T> for Halt {
    fn from(fault: T) -> Self {
        Self::Failed { line: None, fault: fault.into() }
    }
}

/// As much of a value as a message needs.
pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(60) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// Names or values for a message.
pub(crate) fn listing<T: AsRef<str>>(items: impl IntoIterator<Item = T>) -> String {
    const SHOWN: usize = 30;
    let mut items = items.into_iter().map(|item| format!("{:?}", excerpt(item.as_ref())));
    let mut shown: Vec<_> = items.by_ref().take(SHOWN).collect();
    shown.extend(items.next().map(|_| "…".to_owned()));
    if shown.is_empty() { "none".to_owned() } else { shown.join(", ") }
}
