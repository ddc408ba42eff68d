//! Each test puts a small file in, and reads the passages and problems that come out.

mod annotated;
mod chat;
mod conllu;
mod files;
mod markup;
mod properties;
mod records;
mod repeats;
mod subcorpora;
mod text;

use std::ops::{ControlFlow, Range};

use strum::VariantArray;
use verbarium_corpus::{Content, Corpus, Event, Item, Omission, Options, Places, Survey};
use verbarium_syntax::{Sentence, Tag, TagSet};

/// All that reading a corpus gave.
#[derive(Debug, Default)]
struct Outcome {
    passages: Vec<Passage>,
    problems: Vec<String>,
    omitted: Vec<(Omission, u64)>,
    /// Duplicates, and files or documents that were passed over.
    notices: Vec<String>,
    /// What was made of the last annotation.
    scheme: String,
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
    /// For each character, where a word would start and end that did so there.
    places: Vec<Range<usize>>,
    tree: Option<Sentence>,
}

impl Outcome {
    fn of(corpus: Corpus) -> Self {
        let (mut reading, mut parser) = (Self::default(), corpus.parser());
        corpus.read(|event| {
            if let Event::Segment(segment) = &event {
                reading.scheme = segment.scheme().map(|it| it.to_string()).unwrap_or_default();
            }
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
        let unplaced = match passage.content {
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
                        let word =
                            word.strip_suffix('.').filter(|it| !it.is_empty()).unwrap_or(word);
                        format!("{word}={}", describe(hint.tags))
                    });
                Self {
                    text: text.to_owned(),
                    offset: utterance.offset(),
                    incomplete: utterance.incomplete,
                    hints: hints.collect(),
                    ..base
                }
            }
        };
        unplaced.placed(passage.places)
    }

    fn placed(self, places: &Places) -> Self {
        let characters = self.offset..self.offset + self.text.chars().count();
        let incomplete = self.incomplete || places.has_gap(self.offset, &self.text);
        Self {
            places: characters.map(|at| places.start(at)..places.end(at + 1)).collect(),
            incomplete,
            ..self
        }
    }

    /// The part of the document that some of its words come from.
    fn source(&self, words: &str, document: &str) -> String {
        let first = self.text[..self.text.find(words).unwrap()].chars().count();
        let (start, end) =
            (self.places[first].start, self.places[first + words.chars().count() - 1].end);
        document.chars().take(end).skip(start).collect()
    }
}

fn describe(tags: TagSet) -> String {
    if tags == TagSet::NOT_VERB {
        return "no-verb".to_owned();
    }
    let tags = Tag::VARIANTS.iter().filter(|&&tag| tags.contains(tag));
    tags.map(ToString::to_string).collect::<Vec<_>>().join("|")
}

fn read(name: &str, bytes: impl AsRef<[u8]>) -> Outcome {
    read_with(name, bytes, Options::default())
}

fn read_with(name: &str, bytes: impl AsRef<[u8]>, options: Options) -> Outcome {
    Outcome::of(Corpus::from_bytes(name, bytes.as_ref(), options))
}

/// What Python's `text[start:]` gives.
fn from_character(text: &str, start: usize) -> &str {
    &text[text.char_indices().nth(start).map_or(text.len(), |(byte, _)| byte)..]
}
