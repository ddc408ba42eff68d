//! CoNLL-U, the format of Universal Dependencies.
//!
//! A document starts at each `# newdoc`. Its text is its sentences with one space between them,
//! each put together from its tokens and `SpaceAfter=No`.
//! [`read_treebank`](crate::read_treebank) gives the columns themselves.

mod dialect;
mod lines;
mod sentence;
mod surface;
mod tags;
pub(crate) mod treebank;
mod word;

use std::convert::Infallible;
use std::io::Read;

use verbarium_syntax::Sentence;

use self::dialect::Columns;
use self::lines::{Line, Lines};
use self::sentence::{Annotation, Block, SentenceError};
pub use self::surface::Spacing;
use self::surface::Surface;
pub use self::treebank::Rows;
pub(crate) use self::word::Labels;
pub use self::word::Word;
use crate::chunks::{Chunk, Chunks, last_line, opens_blank};
use crate::outlet::Outlet;
use crate::passage::Gate;
use crate::problem::Halt;
use crate::segment::Kind;
use crate::{Content, Fault, Metadata, Scheme, Utterance, limits};

/// Finds the documents, and how far into its document's text each segment starts.
pub(crate) fn read(text: &mut dyn Read, outlet: &mut Outlet) -> Result<(), Halt> {
    let mut chunks = Chunks::new(text, Some(outlet.options.encoding));
    // The text makes the fingerprint, so that it is the same whoever has parsed it.
    let (mut is_open, mut offset, mut text) = (false, 0, String::new());
    let (mut columns, mut scheme) = (None, None);
    while let Some(mut chunk) = chunks.next("sentence", |text| last_line(text, opens_blank))? {
        if let Some(columns) = columns.get_or_insert_with(|| Columns::of(&chunk.text)) {
            chunk.text = columns.rearrange(&chunk.text);
        }
        let lines = Lines::new(&chunk.text);
        let kind = Kind::Conllu(*scheme.insert(dialect::scheme(&lines, scheme)));
        let mut from = Start { byte: 0, line: chunk.line, offset };
        // Where the sentence starts, in the chunk and in the text.
        let (mut sentence, mut written) = (from, 0);
        let (mut surface, mut heading) = (Surface::default(), Heading::default());
        lines.try_for_each(|line, byte, before| {
            let number = chunk.line + before;
            match line {
                Line::Blank => {
                    offset += surface.finish(&text[written..]);
                    (sentence, written) = (Start { byte, line: number, offset }, text.len());
                }
                Line::Comment(comment) => heading.add(comment),
                Line::Row(_) | Line::Broken(_) if heading.is_new || !is_open => {
                    if is_open {
                        let part = from.up_to(sentence.byte, &chunk);
                        outlet.push_words(part, kind.clone(), &text[..written])?;
                        text.drain(..std::mem::take(&mut written));
                        outlet.end()?;
                    }
                    let Heading { is_new, id, metadata } = std::mem::take(&mut heading);
                    match id {
                        None if is_new => outlet.begin_at(number, metadata),
                        id => outlet.begin(id, metadata),
                    }
                    (is_open, offset, sentence.offset) = (true, 0, 0);
                    from = sentence;
                }
                Line::Row(_) | Line::Broken(_) => {}
            }
            if let Line::Row(row) = &line {
                surface.write(row, row.id(), &mut text);
            }
            Ok::<_, Halt>(())
        })?;
        if is_open {
            chunk.text.drain(..from.byte);
            let part = Chunk { offset: from.offset, line: from.line, ..chunk };
            outlet.push_words(part, kind, &text)?;
            text.clear();
        }
    }
    outlet.end()
}

pub(crate) fn parse(
    chunk: &Chunk,
    scheme: Scheme,
    labels: &mut Labels,
    sentence: &mut Sentence,
    utterance: &mut Utterance,
    gate: &mut Gate,
) {
    let (lines, mut offset) = (Lines::new(&chunk.text), chunk.offset);
    let (mut block, mut metadata) = (Block::new(scheme), Metadata::default());
    let Ok::<_, Infallible>(()) = lines.try_for_each(|line, _, before| {
        let number = chunk.line + before;
        match line {
            Line::Row(row) => block.add(row, number, labels),
            Line::Broken(text) => block.add_broken(text, number),
            Line::Comment(comment) if opens_paragraph(comment) => gate.opens_paragraph = true,
            Line::Comment(comment) => match field(comment) {
                Some(("text", _)) | None => {}
                Some((name, _)) if Heading::claims(name) => {}
                Some(_) if metadata.len() == limits::FIELDS => {
                    block.fail(
                        number,
                        Fault::syntax(comment, "is one comment too many; remove some"),
                    );
                }
                Some((name, value)) => metadata.set(name, value),
            },
            Line::Blank if block.is_empty() => {}
            Line::Blank => {
                match block.build(offset, sentence) {
                    Ok(Annotation::Tree) => {
                        gate.offer_at(&metadata, Content::Tree(sentence), &block.places)
                    }
                    Ok(Annotation::Words) => {
                        block.words(offset, utterance);
                        gate.offer(&metadata, Content::Utterance(utterance));
                    }
                    Err(SentenceError { line, fault }) => gate.report(line, fault),
                }
                offset += block.finish();
                metadata.clear();
            }
        }
        Ok(())
    });
}

/// A place in a chunk.
#[derive(Clone, Copy)]
struct Start {
    byte: usize,
    line: u64,
    offset: usize,
}

impl Start {
    fn up_to(self, end: usize, chunk: &Chunk) -> Chunk {
        Chunk {
            text: chunk.text[self.byte..end].to_owned(),
            offset: self.offset,
            line: self.line,
            omitted: 0,
        }
    }
}

/// The comments that describe a whole document.
#[derive(Default)]
struct Heading<'a> {
    is_new: bool,
    id: Option<&'a str>,
    metadata: Metadata,
}

impl<'a> Heading<'a> {
    fn claims(name: &str) -> bool {
        ["newdoc", "meta::", "global."].iter().any(|prefix| name.starts_with(prefix))
    }

    fn add(&mut self, comment: &'a str) {
        if !Self::claims(comment) {
            return;
        }
        let (name, value) = field(comment).unwrap_or((comment, ""));
        match name.strip_prefix("newdoc").map(|name| name.trim_start_matches([' ', '_'])) {
            Some("" | "id") => {
                (self.is_new, self.id) = (true, Some(value).filter(|id| !id.is_empty()))
            }
            other => match other.or(name.strip_prefix("meta::")) {
                Some(name) if self.metadata.len() < limits::FIELDS => {
                    self.metadata.set(name, value)
                }
                _ => {}
            },
        }
    }
}

fn field(comment: &str) -> Option<(&str, &str)> {
    let sign = comment.bytes().position(|byte| byte == b'=')?;
    Some((comment[..sign].trim_end(), comment[sign + 1..].trim_start()))
}

fn opens_paragraph(comment: &str) -> bool {
    comment.starts_with("newpar") || comment.starts_with("newdoc")
}
