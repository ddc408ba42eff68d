//! The commands that read and join lexicons.

#[path = "lexicon/export.rs"]
mod export;
#[path = "lexicon/merge.rs"]
mod merge;
#[cfg(unix)]
#[path = "lexicon/mishaps.rs"]
mod mishaps;
#[path = "lexicon/show.rs"]
mod show;
mod support;

use support::{BINARY, Desk};

const FIXTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../fixtures/format-1");

impl Desk {
    /// A desk with `talk.db`, a lexicon of format 1, and `talk.conllu`, its corpus.
    fn new() -> Self {
        let desk = Self::with(&[]);
        for name in ["talk.db", "talk.conllu"] {
            std::fs::copy(format!("{FIXTURE}/{name}"), desk.path(name)).unwrap();
        }
        desk
    }
}
