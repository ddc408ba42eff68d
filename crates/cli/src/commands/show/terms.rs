//! What the page's terms mean.

use std::collections::BTreeSet;
use std::io::{self, Write};

use verbarium_workbench::entry::{TERMS, phrase_meaning};

use super::Page;
use crate::output::{FAINT, styled, write_heading};

/// `frames` is the number of frames that the page lists.
pub fn write(out: &mut dyn Write, page: &Page, frames: usize) -> io::Result<()> {
    let slots = page.entry.used_frames().iter().take(frames).flat_map(|it| &it.frame.slots);
    let phrases: BTreeSet<_> = slots.map(|slot| slot.phrase).collect();
    let phrases = phrases.into_iter().map(|phrase| (phrase.into(), phrase_meaning(phrase)));
    write_heading(out, "Terms", "")?;
    phrases.chain(TERMS).try_for_each(|(term, meaning)| {
        writeln!(out, "  {}", styled(FAINT, format!("{term:12}{meaning}")))
    })
}
