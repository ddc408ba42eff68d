//! Verbarium as a library: every job that the command does.
//!
//! A job is a module. It takes a plain `Request`, writes typed rows to a [`table::Sink`], and tells
//! a [`Watcher`] of its progress and of each [`Notice`]. The watcher can stop it. Nothing here
//! prints, and no message names an option, so each client words its own remedies.
//!
//! ```
//! use verbarium_workbench::frames::{Request, Search};
//! use verbarium_workbench::input::{Input, Source};
//! use verbarium_workbench::table::{Format, Writer};
//!
//! let reader = Box::new("Ann gave Ben a pear.".as_bytes());
//! let source = Source::Stream { name: "note.txt".into(), reader };
//! let request = Request { input: Input { source, ..Input::default() }, ..Request::default() };
//! let mut csv = Vec::new();
//! Search::open(request)?.write(&mut Writer::new(&mut csv, Format::Csv), &mut ())?;
//! assert!(String::from_utf8(csv)?.contains(",NP V NP NP,"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | Jobs | They read |
//! |---|---|
//! | [`frames`], [`learn`], [`parse`], [`variants`], [`collexemes`], [`profile`], [`trace`] | A corpus, as an [`input::Input`] says |
//! | [`export`], [`show`], [`productivity`], [`report`] | A lexicon, as a [`scope::Request`] says |
//! | [`compare`], [`merge`] | One lexicon or several |
//! | [`explain`], [`evaluate`], [`hierarchy`] | A sentence, a treebank, nothing |

pub mod collexemes;
pub mod compare;
pub mod evaluate;
pub mod explain;
pub mod export;
pub mod frames;
pub mod hierarchy;
pub mod learn;
pub mod merge;
pub mod parse;
pub mod productivity;
pub mod profile;
pub mod report;
pub mod show;
pub mod trace;
pub mod variants;

pub mod account;
pub mod catalogue;
pub mod entry;
pub mod expression;
pub mod input;
pub mod output;
pub mod scope;
pub mod statistics;
pub mod table;
pub mod text;
pub mod verb_list;

mod error;
mod notice;
mod threads;
mod watcher;

pub use error::{Error, Result};
pub use notice::{Gravity, Notice};
pub use watcher::{Progress, Watcher};
