//! The formats that are read as a stream of text: prose, annotated text and `.frames`.

use std::borrow::Cow;
use std::io::Read;

use crate::chunks::{Chunk, Chunks, WINDOW, last_line, lines, opens_blank};
use crate::markup::gutenberg::Wrapping;
use crate::markup::mask::{BREAK, Masked};
use crate::markup::{self, markdown, tags};
use crate::outlet::Outlet;
use crate::places::within;
use crate::problem::Halt;
use crate::segment::Kind;
use crate::{Fault, Metadata, limits, metadata};

/// Reads a file that is one document.
pub(crate) fn read(text: &mut dyn Read, kind: Kind, outlet: &mut Outlet) -> Result<(), Halt> {
    outlet.begin(None, Metadata::default());
    pass_on(Chunks::new(text, Some(outlet.options.encoding)), kind, 0, outlet)
}

/// Reads a file whose markup can be found only in the whole of it.
pub(crate) fn read_masked(
    text: &mut dyn Read,
    mask: fn(&str) -> Masked,
    outlet: &mut Outlet,
) -> Result<(), Halt> {
    let (mut chunks, mut source) =
        (Chunks::new(text, Some(outlet.options.encoding)), String::new());
    while let Some(chunk) = chunks.next("line", |text| Some(text.trim_end_matches('\r').len()))? {
        source.push_str(&chunk.text);
        if source.len() > limits::RECORD_BYTES {
            return Err(Fault::TooLong { what: "file", limit: limits::RECORD_BYTES }.into());
        }
    }
    outlet.begin(None, Metadata::default());
    pass_whole(mask(&source), outlet)
}

/// Reads a file in which a heading starts each document. Places count from the start of the file.
pub(crate) fn read_headed(
    text: &mut dyn Read,
    kind: Kind,
    outlet: &mut Outlet,
) -> Result<(), Halt> {
    let (mut chunks, mut is_open) = (Chunks::new(text, Some(outlet.options.encoding)), false);
    let between_sentences = outlet.cut;
    while let Some(chunk) = chunks.next("line", |text| cut(text, &kind, between_sentences))? {
        let (mut done, mut offset, mut line) = (0, chunk.offset, chunk.line);
        let headings = lines(&chunk.text).zip(chunk.line..).filter_map(|((start, text), line)| {
            Some((start, line, Some(Heading::of(text, &kind)?)))
        });
        for (start, number, heading) in headings.chain([(chunk.text.len(), 0, None)]) {
            let text = &chunk.text[done..start];
            if !is_open && lines(text).any(|(_, line)| has_words(line)) {
                outlet.begin(None, Metadata::default());
                is_open = true;
            }
            if is_open {
                outlet.push(
                    Chunk { text: text.to_owned(), offset, line, omitted: 0 },
                    kind.clone(),
                )?;
            }
            let Some(Heading { text, id, metadata }) = heading else { break };
            outlet.end()?;
            match id {
                Some(id) => outlet.begin(Some(&id), metadata),
                None => outlet.begin_at(number, metadata),
            }
            let end = within(&chunk.text, text).end;
            offset += chunk.text[done..end].chars().count();
            (done, line, is_open) = (end, number, true);
        }
    }
    outlet.end()
}

/// Whether a line above the first heading is more than a tag or the names of the columns.
fn has_words(line: &str) -> bool {
    let line = line.trim();
    let is_tag = line.starts_with('<') && line.find('>') == Some(line.len() - 1);
    !(line.is_empty() || is_tag || line.starts_with("textID\t"))
}

/// Whether a text opens as the full-text files of COCA and its sister corpora do.
pub(crate) fn opens_with_heading(text: &str) -> bool {
    Heading::of(text.trim_start(), &Kind::Text).is_some()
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
    if let Some(dialect) = markup::dialect_of(&text) {
        return pass_whole(tags::mask(&text, dialect), outlet);
    } else if text.contains("\n```") {
        return pass_whole(markdown::mask(&text), outlet);
    } else if text.len() >= WINDOW {
        return pass_whole(Masked { text: text.into(), omitted: 0 }, outlet);
    }
    let chunk = Chunk { text, offset: 0, line, omitted: 0 };
    outlet.push(unwrapped(chunk, &mut Wrapping::default()), Kind::Text)?;
    outlet.end()
}

/// The last paragraph break, where any analyser can take up a text afresh.
pub(crate) fn last_paragraph(text: &str) -> Option<usize> {
    last_line(text, opens_blank)
}

fn pass_whole(Masked { text, omitted }: Masked, outlet: &mut Outlet) -> Result<(), Halt> {
    pass_on(Chunks::new(&mut text.as_bytes(), None), Kind::Text, omitted, outlet)
}

fn pass_on(
    mut chunks: Chunks,
    kind: Kind,
    mut omitted: u64,
    outlet: &mut Outlet,
) -> Result<(), Halt> {
    let (between_sentences, mut wrapping) = (outlet.cut, Wrapping::default());
    while let Some(mut chunk) = chunks.next("line", |text| cut(text, &kind, between_sentences))? {
        if matches!(kind, Kind::Text) {
            chunk =
                unwrapped(Chunk { omitted: std::mem::take(&mut omitted), ..chunk }, &mut wrapping);
        }
        outlet.push(chunk, kind.clone())?;
    }
    outlet.end()
}

fn unwrapped(chunk: Chunk, wrapping: &mut Wrapping) -> Chunk {
    match wrapping.mask(&chunk.text) {
        Masked { text: Cow::Owned(text), omitted } => {
            Chunk { text, omitted: chunk.omitted + omitted, ..chunk }
        }
        Masked { text: Cow::Borrowed(_), .. } => chunk,
    }
}

fn cut(text: &str, kind: &Kind, between_sentences: fn(&str) -> Option<usize>) -> Option<usize> {
    let end = match kind {
        Kind::Text => between_sentences(text),
        Kind::Annotated(layout) => layout.last_sentence(text),
        _ => return last_line(text, |_| true),
    };
    // Text that has gone on for this long with no sentence end is cut where it does least harm.
    let by_force = || {
        let line = || last_line(text, |_| true).filter(|_| !matches!(kind, Kind::Text));
        let inside = |at: &usize| *at > 0;
        let space = || text.rfind(char::is_whitespace).filter(inside);
        text.rfind(BREAK).filter(inside).or_else(line).or_else(space).unwrap_or(text.len())
    };
    end.filter(|&end| end > 0).or_else(|| (text.len() > WINDOW).then(by_force))
}

/// The start of a document: COCA's `@@1234`, or the `<text id="a1">` of a vertical file.
struct Heading<'a> {
    text: &'a str,
    id: Option<String>,
    metadata: Metadata,
}

impl<'a> Heading<'a> {
    fn of(line: &'a str, kind: &Kind) -> Option<Self> {
        let is_prose = matches!(kind, Kind::Text);
        if !is_prose && (line.starts_with("<text") || line.starts_with("<doc")) {
            let text = &line[..=line.find('>')?];
            let (_, fields) =
                tags::attributes(text).filter(|it| it.0 == "text" || it.0 == "doc")?;
            let id = fields.get("id").and_then(metadata::text).map(Cow::into_owned);
            let others = fields.iter().filter(|it| it.0 != "id").map(|it| (it.0, it.1.clone()));
            return Some(Self { text, id, metadata: others.collect() });
        }
        let mut cells = line.split_whitespace().take(if is_prose { 1 } else { 3 });
        let id = cells.find_map(|cell| cell.strip_prefix("@@").or(cell.strip_prefix("##")))?;
        id.parse::<u64>().ok()?;
        let text = if is_prose { id } else { line };
        Some(Self { text, id: Some(id.to_owned()), metadata: Metadata::default() })
    }
}
