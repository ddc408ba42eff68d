//! Each test puts a small file in, and reads the passages and problems that come out.

mod chat;
mod conllu;
mod files;
mod properties;
mod records;
mod repeats;
mod subcorpora;
mod tagged;
mod text;

use std::ops::ControlFlow;

use strum::VariantArray;
use verbarium_corpus::{Content, Corpus, Event, Item, Omission, Options, Survey};
use verbarium_syntax::{Sentence, Tag, TagSet};

/// All that reading a corpus gave.
#[derive(Debug, Default)]
struct Reading {
    passages: Vec<Passage>,
    problems: Vec<String>,
    omitted: Vec<(Omission, u64)>,
    /// Duplicates, and files or documents that were passed over.
    notices: Vec<String>,
    survey: Survey,
}

#[derive(Debug, Default, PartialEq)]
struct Passage {
    document: String,
    text: String,
    offset: usize,
    metadata: serde_json::Value,
    group: String,
    incomplete: bool,
    /// Each hinted word with its tags.
    hints: Vec<String>,
    /// For each character of an utterance, its place in the document.
    places: Vec<usize>,
    tree: Option<Sentence>,
}

impl Reading {
    fn of(corpus: Corpus) -> Self {
        let (mut reading, mut parser) = (Self::default(), corpus.parser());
        corpus.read(|event| {
            match event {
                Event::Segment(segment) => parser.parse(&segment, |item| match item {
                    Item::Passage(passage) => reading.passages.push(Passage::of(passage)),
                    Item::Omitted(why, words) => reading.omitted.push((why, words)),
                    Item::Problem(problem) => reading.problems.push(problem.to_string()),
                }),
                Event::Problem(problem) => reading.problems.push(problem.to_string()),
                other => reading.notices.push(format!("{other:?}")),
            }
            ControlFlow::Continue(())
        });
        Self { survey: parser.survey().clone(), ..reading }
    }

    fn texts(&self) -> Vec<&str> {
        self.passages.iter().map(|passage| passage.text.as_str()).collect()
    }

    /// Each passage's document, metadata and text, then each problem.
    fn outline(&self) -> String {
        let passages = self.passages.iter();
        let passages =
            passages.map(|it| format!("{} {} {:?}\n", it.document, it.metadata, it.text));
        passages.chain(self.problems.iter().map(|problem| format!("! {problem}\n"))).collect()
    }
}

impl Passage {
    fn of(passage: verbarium_corpus::Passage) -> Self {
        let base = Self {
            document: passage.fields.document.id.to_string(),
            metadata: serde_json::to_value(passage.fields).unwrap(),
            group: passage.group.join("/"),
            ..Self::default()
        };
        match passage.content {
            Content::Text { text, offset } | Content::Observation { text, offset, .. } => {
                Self { text: text.to_owned(), offset, ..base }
            }
            Content::Tree(tree) => Self {
                text: tree.text().to_owned(),
                offset: tree.offset,
                tree: Some(tree.clone()),
                ..base
            },
            Content::Utterance(utterance) => {
                let text = utterance.text();
                let ends = utterance.hints().iter().skip(1).map(|hint| hint.start as usize);
                let hints =
                    utterance.hints().iter().zip(ends.chain([text.len()])).map(|(hint, end)| {
                        let word = text[hint.start as usize..end].split(' ').next().unwrap();
                        format!("{word}={}", describe(hint.tags))
                    });
                Self {
                    text: text.to_owned(),
                    offset: utterance.offset(),
                    incomplete: utterance.incomplete,
                    hints: hints.collect(),
                    places: (0..text.chars().count()).map(|at| utterance.locate(at)).collect(),
                    ..base
                }
            }
        }
    }
}

fn describe(tags: TagSet) -> String {
    if tags == TagSet::NOT_VERB {
        return "no-verb".to_owned();
    }
    let tags = Tag::VARIANTS.iter().filter(|&&tag| tags.contains(tag));
    tags.map(ToString::to_string).collect::<Vec<_>>().join("|")
}

fn read(name: &str, bytes: impl AsRef<[u8]>) -> Reading {
    read_with(name, bytes, Options::default())
}

fn read_with(name: &str, bytes: impl AsRef<[u8]>, options: Options) -> Reading {
    Reading::of(Corpus::from_bytes(name, bytes.as_ref(), options))
}

/// What Python's `text[start:]` gives.
fn from_character(text: &str, start: usize) -> &str {
    &text[text.char_indices().nth(start).map_or(text.len(), |(byte, _)| byte)..]
}
