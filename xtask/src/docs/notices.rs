//! The copies of the licences and of the models' credits, since each package ships on its own.

use std::fs;

use anyhow::Result;

use super::Page;
use crate::workspace::root;

const LICENCES: [&str; 2] = ["LICENSE-APACHE", "LICENSE-MIT"];

/// The packages that hold a model or a table.
const TRAINED: [&str; 5] = ["cli", "learner", "python", "semantics", "tagger"];

pub fn pages() -> Result<Vec<Page>> {
    let notices = TRAINED.map(|package| (package, "NOTICE"));
    let licences = ["cli", "python"].into_iter().flat_map(|it| LICENCES.map(|name| (it, name)));
    let copy = |(package, name)| {
        let content = fs::read_to_string(root().join(name))?.replace("\r\n", "\n");
        Ok(Page { path: format!("../crates/{package}/{name}"), content })
    };
    notices.into_iter().chain(licences).map(copy).collect()
}
