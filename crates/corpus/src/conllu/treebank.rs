//! A treebank's own columns, for programs that train or measure a model.

use std::ops::ControlFlow;
use std::path::Path;

use super::lines::{Line, Lines};
use super::sentence::{Block, SentenceError};
use super::{Labels, Word, field, opens_paragraph};
use crate::{Corpus, Event, Format, Options, Problem, Segment};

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

/// Hands over each sentence of a CoNLL-U file, packed or not. Labels and trees are not checked.
///
/// ```no_run
/// verbarium_corpus::read_treebank("ewt.conllu.gz".as_ref(), |rows| {
///     let typos = rows.words.iter().filter_map(|word| word.misc("CorrectForm"));
///     println!("{:?}: {}", rows.comment("sent_id"), typos.count());
///     Ok::<_, verbarium_corpus::Problem>(())
/// })?;
/// # Ok::<_, verbarium_corpus::Problem>(())
/// ```
///
/// # Errors
///
/// The first fault in the file, or the first error of `each`.
pub fn read_treebank<E: From<Problem>>(
    path: &Path,
    mut each: impl FnMut(&Rows) -> Result<(), E>,
) -> Result<(), E> {
    let options = Options { format: Some(Format::Conllu), ..Options::default() };
    let (mut result, mut labels) = (Ok(()), Labels::default());
    Corpus::open([path], options)?.read(|event| {
        result = match event {
            Event::Segment(segment) => sentences(&segment, &mut labels, &mut each),
            Event::Problem(problem) => Err(problem.into()),
            _ => Ok(()),
        };
        if result.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    result
}

fn sentences<E: From<Problem>>(
    segment: &Segment,
    labels: &mut Labels,
    each: &mut impl FnMut(&Rows) -> Result<(), E>,
) -> Result<(), E> {
    let lines = Lines::new(&segment.chunk.text);
    let (mut block, mut comments) = (Block::default(), Vec::new());
    lines.try_for_each(|line, _, before| {
        let number = segment.chunk.line + before;
        match line {
            Line::Row(row) => block.add(row, number, labels),
            Line::Broken(text) => block.add_broken(text, number),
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
        Ok(())
    })
}
