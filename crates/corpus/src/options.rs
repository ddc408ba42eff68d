//! How to read a corpus.

use std::sync::Arc;

use encoding_rs::{Encoding, UTF_8};

use crate::format::unreadable;
use crate::names::unpacked;
use crate::{Filter, Format, Grouping, SideTable};

/// How to read a corpus.
#[derive(Clone, Debug)]
pub struct Options {
    /// The format of every file, whatever its name.
    pub format: Option<Format>,
    /// The encoding of files that have no byte-order mark.
    pub encoding: &'static Encoding,
    /// The field or column that holds a record's text.
    pub text_field: String,
    /// More metadata for the documents.
    pub side_table: Option<Arc<SideTable>>,
    /// The conditions that a passage must meet.
    pub filters: Vec<Filter>,
    /// The fields that name a passage's group.
    pub groupings: Vec<Grouping>,
    /// Whether text counts again in each file that has it, as when several people read one story.
    pub keep_repeats: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            format: None,
            encoding: UTF_8,
            text_field: "text".to_owned(),
            side_table: None,
            filters: Vec::new(),
            groupings: Vec::new(),
            keep_repeats: false,
        }
    }
}

impl Options {
    /// Whether a file that was found in a folder or archive is part of the corpus. One that holds
    /// text in a form that cannot be read is, so that its loss is reported.
    pub(crate) fn wants(&self, name: &str) -> bool {
        let base = name.rsplit('/').next().unwrap_or(name).to_ascii_lowercase();
        let stem = base.split('.').next().unwrap_or_default();
        let holds_text = Format::of(&base).is_some()
            || base.ends_with(".zip")
            || unreadable(&base).is_some()
            || unpacked(&base) == stem && stem != base;
        // Word keeps the lock on an open document in a file that is named after it.
        let is_aside =
            ["readme", "license", "licence", "copying"].contains(&stem) || stem.starts_with("~$");
        (self.format.is_some() || holds_text) && !is_aside
    }
}
