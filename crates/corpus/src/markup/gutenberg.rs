//! The header and licence that Project Gutenberg puts around a book.

use std::sync::LazyLock;

use memchr::memmem::Finder;

use super::mask::{BREAK, Mask, Masked};

const STARTS: [&str; 2] = ["START OF THE PROJECT GUTENBERG", "START OF THIS PROJECT GUTENBERG"];

const ENDS: [&str; 4] = [
    "END OF THE PROJECT GUTENBERG",
    "END OF THIS PROJECT GUTENBERG",
    "End of the Project Gutenberg",
    "End of Project Gutenberg",
];

/// Follows one document, a part at a time. Several books may have been joined in it.
#[derive(Default)]
pub(crate) struct Wrapping {
    has_begun: bool,
    in_licence: bool,
}

impl Wrapping {
    pub fn mask<'a>(&mut self, source: &'a str) -> Masked<'a> {
        static NAMES: LazyLock<[Finder; 2]> =
            LazyLock::new(|| ["GUTENBERG", "Gutenberg"].map(Finder::new));
        let names = NAMES.iter().flat_map(|name| name.find_iter(source.as_bytes()));
        let mut names: Vec<_> = names.map(|start| start + "Gutenberg".len()).collect();
        names.sort_unstable();
        let mut mask = Mask::new(source);
        // Where the licence starts, or the header would. A licence names its owner all through.
        let mut from = (!self.has_begun || self.in_licence).then_some(0);
        self.in_licence &= !names.is_empty();
        for end in names {
            let find = |lines: &[&str]| lines.iter().find_map(|it| source[..end].strip_suffix(it));
            let start = |before: &str| before.trim_end_matches(['*', ' ']).len();
            if let Some(before) = find(&STARTS) {
                // The title follows, and may wrap before the stars that close it.
                let rest = &source[end..source.floor_char_boundary(end + 300)];
                let stars = rest.find("***").map(|at| at + 3);
                let length = stars.or(rest.find(['\n', '\r'])).unwrap_or(0);
                mask.omit(from.take().unwrap_or(start(before))..end + length, BREAK);
                self.in_licence = false;
            } else if let Some(before) = find(&ENDS).filter(|_| !self.in_licence) {
                (from, self.in_licence) = (Some(start(before)), true);
            }
        }
        if let Some(from) = from.filter(|_| self.in_licence) {
            mask.omit(from..source.len(), BREAK);
        }
        self.has_begun = true;
        mask.finish()
    }
}
