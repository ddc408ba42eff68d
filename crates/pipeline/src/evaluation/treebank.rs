//! A treebank as paragraphs of raw text, each with its trees.

use std::collections::BTreeSet;
use std::ops::ControlFlow;
use std::path::Path;

use verbarium_corpus::{Content, Corpus, Event, Format, Item, Options, Problem};
use verbarium_syntax::{Clause, Sentence};

use super::{Pair, Side};
use crate::Analyser;

/// Sentences with trees, grouped by `# newpar` and `# newdoc`.
#[derive(Clone, Debug, Default)]
pub struct Treebank {
    /// Each sentence's offset counts from the start of its paragraph.
    paragraphs: Vec<Vec<Sentence>>,
}

/// A treebank cannot serve as a standard.
#[derive(Debug, thiserror::Error)]
pub enum TreebankError {
    /// A file or a sentence could not be read.
    #[error(transparent)]
    Unreadable(#[from] Problem),
    /// A sentence has no tree.
    #[error("{file}: \"{}\" has no tree to score against; give CoNLL-U with tags, heads and relations", .text.escape_debug())]
    NoTree {
        /// The file that holds it.
        file: String,
        /// How it starts.
        text: String,
    },
    /// There are no sentences.
    #[error("the treebank has no sentences")]
    Empty,
}

/// A sentence and its clauses.
type Analysed = (Sentence, Vec<Clause>);

impl Treebank {
    /// Reads CoNLL-U files or folders, compressed or not.
    ///
    /// # Errors
    ///
    /// As for [`Treebank::read`].
    pub fn open(paths: &[impl AsRef<Path>]) -> Result<Self, TreebankError> {
        let folder = paths.iter().any(|path| path.as_ref().is_dir());
        let format = (!folder).then_some(Format::Conllu);
        Self::read(Corpus::open(paths, Options { format, ..Options::default() })?)
    }

    /// Reads a corpus of CoNLL-U.
    ///
    /// # Errors
    ///
    /// If any of it is malformed or has no tree, since a score on the rest would mislead.
    pub fn read(corpus: Corpus) -> Result<Self, TreebankError> {
        let (mut treebank, mut parser) = (Self::default(), corpus.parser());
        let (mut error, mut document) = (None, None);
        corpus.read(|event| {
            match event {
                Event::Problem(problem) => error = Some(problem.into()),
                Event::Segment(segment) => parser.parse(&segment, |item| {
                    let number = segment.document.number;
                    let added = treebank.add(item, document.replace(number) != Some(number));
                    error = error.take().or(added.err());
                }),
                _ => {}
            }
            if error.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        let empty = treebank.paragraphs.is_empty().then_some(TreebankError::Empty);
        error.or(empty).map_or(Ok(treebank), Err)
    }

    fn add(&mut self, item: Item, opens_document: bool) -> Result<(), TreebankError> {
        let passage = match item {
            Item::Passage(passage) => passage,
            Item::Problem(problem) => return Err(problem.into()),
            Item::Omitted(..) => return Ok(()),
        };
        let text = match passage.content {
            Content::Tree(sentence) => {
                let mut sentence = sentence.clone();
                match self
                    .paragraphs
                    .last_mut()
                    .filter(|_| !opens_document && !passage.opens_paragraph)
                {
                    Some(paragraph) => {
                        sentence.offset = paragraph.last().map_or(0, end) + 1;
                        paragraph.push(sentence);
                    }
                    None => {
                        sentence.offset = 0;
                        self.paragraphs.push(vec![sentence]);
                    }
                }
                return Ok(());
            }
            Content::Utterance(utterance) => utterance.text(),
            Content::Text { text, .. } | Content::Observation { text, .. } => text,
        };
        let file = passage.fields.document.file.to_string();
        Err(TreebankError::NoTree { file, text: text.chars().take(40).collect() })
    }

    /// Its sentences, in order.
    pub fn sentences(&self) -> impl Iterator<Item = &Sentence> {
        self.paragraphs.iter().flatten()
    }

    /// The text of each paragraph.
    pub fn texts(&self) -> impl Iterator<Item = String> {
        self.paragraphs.iter().map(|paragraph| text_of(paragraph))
    }

    /// Analyses each paragraph from its text alone, and hands over a pair for every word that
    /// either side takes for a lexical verb, in the order of the text.
    pub fn align(&self, analyser: &mut Analyser, each: impl FnMut(Pair)) {
        let find = |analyser: &mut Analyser, number: usize| {
            let (text, mut found) = (text_of(&self.paragraphs[number]), Vec::new());
            analyser
                .text(&text, |sentence, clauses| found.push((sentence.clone(), clauses.to_vec())));
            found
        };
        self.pair(analyser, find, each);
    }

    /// Does as [`Treebank::align`] does, with another parser's trees for its [`Treebank::texts`].
    pub fn align_with(&self, parsed: &Self, analyser: &mut Analyser, each: impl FnMut(Pair)) {
        let trees = |number| parsed.paragraphs.get(number).map_or(&[][..], Vec::as_slice);
        self.pair(analyser, |analyser, number| read_trees(trees(number), analyser), each);
    }

    fn pair(
        &self,
        analyser: &mut Analyser,
        find: impl Fn(&mut Analyser, usize) -> Vec<Analysed>,
        mut each: impl FnMut(Pair),
    ) {
        let mut before = 0;
        for (number, paragraph) in self.paragraphs.iter().enumerate() {
            let (gold, found) = (read_trees(paragraph, analyser), find(analyser, number));
            let verbs = |(sentence, clauses): &Analysed| {
                clauses.iter().map(|clause| sentence.start(clause.verb)).collect::<Vec<_>>()
            };
            for start in gold.iter().chain(&found).flat_map(verbs).collect::<BTreeSet<_>>() {
                let number = covering(&gold, start);
                let nothing = (Sentence::default(), Vec::new());
                let (sentence, clauses) = found.get(covering(&found, start)).unwrap_or(&nothing);
                each(Pair {
                    gold: Side::at(&gold[number].0, &gold[number].1, start),
                    found: Side::at(sentence, clauses, start),
                    sentence_number: before + number,
                });
            }
            before += paragraph.len();
        }
    }
}

fn text_of(paragraph: &[Sentence]) -> String {
    paragraph.iter().map(Sentence::text).collect::<Vec<_>>().join(" ")
}

fn read_trees(paragraph: &[Sentence], analyser: &mut Analyser) -> Vec<Analysed> {
    let read = |mut sentence| {
        let clauses = analyser.tree(&mut sentence).to_vec();
        (sentence, clauses)
    };
    paragraph.iter().cloned().map(read).collect()
}

fn end(sentence: &Sentence) -> usize {
    sentence.offset + sentence.text().chars().count()
}

/// The position of the sentence that holds a character.
fn covering(sentences: &[Analysed], start: usize) -> usize {
    sentences.partition_point(|(sentence, _)| sentence.offset <= start).saturating_sub(1)
}
