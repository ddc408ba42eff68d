//! Markup: all that is written among the words of a text and is none of them.
//!
//! The markup of a format is masked as a file is read. What any text may hold is masked by the
//! thread that analyses it. A document's text is the file as it stands, markup and all.

pub(crate) mod elements;
pub(crate) mod gutenberg;
pub(crate) mod inline;
pub(crate) mod markdown;
pub(crate) mod mask;
pub(crate) mod subtitles;
pub(crate) mod tags;
mod tokeniser;

use self::elements::Dialect;
use self::mask::Prose;
use crate::chunks::Chunk;
use crate::passage::Gate;
use crate::{Content, Omission, metadata};

pub(crate) fn parse(chunk: &Chunk, prose: &mut Prose, gate: &mut Gate) {
    let untagged = tags::mask(&chunk.text, Dialect::Prose);
    let masked = inline::mask(&untagged.text);
    gate.omit(Omission::Markup, chunk.omitted + untagged.omitted + masked.omitted);
    let offset = chunk.offset;
    if prose.unmask(&masked.text, offset) {
        gate.offer_at(&metadata::NONE, Content::Text { text: &prose.text, offset }, &prose.places);
    } else {
        gate.offer(&metadata::NONE, Content::Text { text: &masked.text, offset });
    }
}

/// Whether a text is a whole web page or XML document.
pub(crate) fn dialect_of(text: &str) -> Option<Dialect> {
    let text = text.trim_start().strip_prefix('<')?;
    let opening = text[..text.floor_char_boundary(400)].to_ascii_lowercase();
    let opens = |names: &[&str]| names.iter().any(|name| opening.starts_with(name));
    let is_document = opens(&["?xml", "!doctype", "!--", "html", "tei", "bncdoc"]);
    match opening.contains("<html") || opens(&["html", "!doctype html"]) {
        true => is_document.then_some(Dialect::Html),
        false => (is_document && !opens(&["!--"])).then_some(Dialect::Xml),
    }
}
