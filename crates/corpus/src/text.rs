//! The formats in which a file is one document with no metadata: text, word/TAG and `.frames`.

use std::io::Read;

use crate::Metadata;
use crate::chunks::{Chunk, Chunks, WINDOW, last_line, opens_blank};
use crate::outlet::Outlet;
use crate::problem::Halt;
use crate::segment::Kind;

pub(crate) fn read(text: &mut dyn Read, kind: Kind, outlet: &mut Outlet) -> Result<(), Halt> {
    outlet.begin(None, Metadata::default());
    pass_on(Chunks::new(text, Some(outlet.options.encoding)), kind, outlet)
}

/// Passes on the text of a record that starts on this line. One with no id is known by its place.
pub(crate) fn record(
    id: Option<&str>,
    line: u64,
    metadata: Metadata,
    text: String,
    outlet: &mut Outlet,
) -> Result<(), Halt> {
    match id {
        Some(id) => outlet.begin(Some(id), metadata),
        None => outlet.begin_at(line, metadata),
    }
    if text.len() >= WINDOW {
        return pass_on(Chunks::new(&mut text.as_bytes(), None), Kind::Text, outlet);
    }
    outlet.push(Chunk { text, offset: 0, line }, Kind::Text)?;
    outlet.end()
}

/// The last paragraph break, where any analyser can take up a text afresh.
pub(crate) fn last_paragraph(text: &str) -> Option<usize> {
    last_line(text, opens_blank)
}

fn pass_on(mut chunks: Chunks, kind: Kind, outlet: &mut Outlet) -> Result<(), Halt> {
    let between_sentences = outlet.cut;
    let cut = |text: &str| match kind {
        Kind::Text => between_sentences(text).filter(|&end| end > 0).or_else(|| by_force(text)),
        Kind::Tagged => last_line(text, |_| true)
            .or_else(|| text.rfind("/. ").map(|stop| stop + 3))
            .or_else(|| by_force(text)),
        _ => last_line(text, |_| true),
    };
    while let Some(chunk) = chunks.next("line", cut)? {
        outlet.push(chunk, kind.clone())?;
    }
    outlet.end()
}

/// Text that has gone on for this long with no sentence end is cut between two words, if it can be.
fn by_force(text: &str) -> Option<usize> {
    let space = || text.rfind(char::is_whitespace).filter(|&space| space > 0);
    (text.len() > WINDOW).then(|| space().unwrap_or(text.len()))
}
