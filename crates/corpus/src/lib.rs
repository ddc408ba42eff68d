//! Streams of documents with metadata, from the formats that corpora come in.
//!
//! Reading has two steps, so that one file can keep many threads busy. A [`Corpus`] opens its
//! inputs in order and cuts each [`Document`] into [`Segment`]s of bounded size. A [`Parser`], on
//! any thread, turns a segment into the [`Passage`]s that pass the corpus's [`Filter`]s.
//!
//! ```
//! use std::ops::ControlFlow;
//! use verbarium_corpus::{Corpus, Event, Item, Options};
//!
//! let records = r#"{"id": "d1", "genre": "tale", "text": "The fox hid."}
//! {"id": "d2", "genre": "news", "text": "Prices rose."}"#;
//! let options = Options { filters: vec!["genre=tale".parse()?], ..Options::default() };
//! let corpus = Corpus::from_bytes("records.jsonl", records, options);
//!
//! let (mut parser, mut texts) = (corpus.parser(), Vec::new());
//! corpus.read(|event| {
//!     if let Event::Segment(segment) = event {
//!         parser.parse(&segment, |item| {
//!             if let Item::Passage(passage) = item {
//!                 texts.push(format!("{}: {}", segment.document.id, passage.content.text()));
//!             }
//!         });
//!     }
//!     ControlFlow::Continue(())
//! });
//! assert_eq!(texts, ["d1: The fox hid."]);
//! # Ok::<(), verbarium_corpus::SyntaxError>(())
//! ```

mod annotated;
mod chat;
mod chunks;
pub mod conllu;
mod corpus;
mod document;
mod filter;
mod format;
mod grouping;
mod jsonl;
mod layout;
pub mod limits;
mod markup;
mod metadata;
mod names;
mod options;
mod outlet;
mod parser;
mod passage;
mod places;
mod problem;
mod recognise;
mod repeats;
mod scheme;
mod segment;
mod source;
mod survey;
mod table;
mod tagset;
mod text;
mod utterance;
mod words;

pub use compact_str::CompactString;
pub use conllu::treebank::read_treebank;
pub use corpus::Corpus;
pub use document::{Document, Fields};
pub use encoding_rs::Encoding;
pub use filter::{Filter, SyntaxError};
pub use format::Format;
pub use grouping::Grouping;
pub use metadata::Metadata;
pub use options::Options;
pub use parser::Parser;
pub use passage::{Content, Item, Omission, Passage};
pub use places::Places;
pub use problem::{Fault, Problem, Setting};
pub use repeats::{Fingerprint, Known};
pub use scheme::Scheme;
pub use segment::{Event, Segment};
pub use survey::{Mismatch, Survey};
pub use table::side_table::SideTable;
pub use utterance::Utterance;
pub use words::count_words;
