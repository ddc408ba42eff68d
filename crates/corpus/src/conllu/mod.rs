//! CoNLL-U, the format of Universal Dependencies.
//!
//! A document starts at each `# newdoc`. Its text is its sentences with one space between them,
//! each put together from its tokens and `SpaceAfter=No`.
//! [`read_treebank`](crate::read_treebank) gives the columns themselves.

mod dialect;
mod rows;
mod sentence;
mod tags;
mod word;

use std::io::Read;

use verbarium_syntax::Sentence;

use self::dialect::Columns;
pub use self::rows::Spacing;
use self::rows::{Line, Lines, Surface};
use self::sentence::{Annotation, Block, SentenceError};
pub use self::word::Word;
use crate::chunks::{Chunk, Chunks, last_line, opens_blank};
use crate::outlet::Outlet;
use crate::passage::Gate;
use crate::problem::Halt;
use crate::segment::Kind;
use crate::{Content, Fault, Metadata, Problem, Scheme, Segment, Utterance, limits};

/// One sentence of a treebank as its file has it.
#[derive(Debug)]
pub struct Rows<'a> {
    /// Its words, without the rows of ranges and empty nodes.
    pub words: &'a [Word<'a>],
    /// The comments above it, without their `#`.
    pub comments: &'a [&'a str],
}

impl Rows<'_> {
    /// Whether it starts a paragraph or a document.
    pub fn opens_paragraph(&self) -> bool {
        self.comments.iter().any(|comment| opens_paragraph(comment))
    }

    /// The value of the comment `# name = value`.
    pub fn comment(&self, name: &str) -> Option<&str> {
        self.comments.iter().find_map(|comment| Some(field(comment).filter(|it| it.0 == name)?.1))
    }
}

/// Finds the documents, and how far into its document's text each segment starts.
pub(crate) fn read(text: &mut dyn Read, outlet: &mut Outlet) -> Result<(), Halt> {
    let mut chunks = Chunks::new(text, Some(outlet.options.encoding));
    // The forms make the fingerprint, so that a text is the same whoever has parsed it.
    let (mut is_open, mut offset, mut forms) = (false, 0, String::new());
    let (mut columns, mut scheme) = (None, None);
    while let Some(mut chunk) = chunks.next("sentence", |text| last_line(text, opens_blank))? {
        if let Some(columns) = columns.get_or_insert_with(|| Columns::of(&chunk.text)) {
            chunk.text = columns.rearrange(&chunk.text);
        }
        // A file may open with sentences that have no tree.
        let known = scheme.filter(|it: &Scheme| it.trees.is_some());
        let kind =
            Kind::Conllu(*scheme.insert(known.unwrap_or_else(|| dialect::scheme(&chunk.text))));
        let mut from = Start { byte: 0, line: chunk.line, offset };
        let mut sentence = from;
        let (mut surface, mut heading) = (Surface::default(), Heading::default());
        for ((byte, line), number) in Lines::new(&chunk.text).zip(chunk.line..) {
            match line {
                Line::Blank => {
                    offset += surface.finish();
                    sentence = Start { byte, line: number, offset };
                }
                Line::Comment(comment) => heading.add(comment),
                Line::Row(row) => {
                    if heading.is_new || !is_open {
                        if is_open {
                            outlet.push_words(
                                from.up_to(sentence.byte, &chunk),
                                kind.clone(),
                                &forms,
                            )?;
                            forms.clear();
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
                    forms.extend(surface.measure(&row, row.id()).map(|token| token.form));
                }
            }
        }
        offset += surface.finish();
        if is_open {
            outlet.push_words(from.up_to(chunk.text.len(), &chunk), kind.clone(), &forms)?;
            forms.clear();
        }
    }
    outlet.end()
}

pub(crate) fn parse(
    chunk: &Chunk,
    scheme: Scheme,
    sentence: &mut Sentence,
    utterance: &mut Utterance,
    gate: &mut Gate,
) {
    let (mut block, mut metadata) = (Block::new(scheme), Metadata::default());
    let mut offset = chunk.offset;
    let lines = Lines::new(&chunk.text).map(|(_, line)| line).chain([Line::Blank]);
    for (line, number) in lines.zip(chunk.line..) {
        match line {
            Line::Row(row) => block.add(&row, number),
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
                        gate.offer_at(&metadata, Content::Tree(sentence), block.places(offset))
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
    }
}

/// Hands over the columns of each sentence, whatever they hold.
pub(crate) fn rows<E: From<Problem>>(
    segment: &Segment,
    each: &mut impl FnMut(&Rows) -> Result<(), E>,
) -> Result<(), E> {
    let (mut block, mut comments) = (Block::default(), Vec::new());
    let lines = Lines::new(&segment.chunk.text).map(|(_, line)| line).chain([Line::Blank]);
    for (line, number) in lines.zip(segment.chunk.line..) {
        match line {
            Line::Row(row) => block.add(&row, number),
            Line::Comment(comment) => comments.push(comment),
            Line::Blank if block.is_empty() => {}
            Line::Blank => {
                let words = block.checked().map_err(|SentenceError { line, fault }| Problem {
                    file: segment.document.file.to_string(),
                    line: Some(line),
                    fault,
                })?;
                each(&Rows { words, comments: &comments })?;
                block.finish();
                comments.clear();
            }
        }
    }
    Ok(())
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
    comment.split_once('=').map(|(name, value)| (name.trim_end(), value.trim_start()))
}

fn opens_paragraph(comment: &str) -> bool {
    comment.starts_with("newpar") || comment.starts_with("newdoc")
}
