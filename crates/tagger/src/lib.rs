//! A fast English sentence splitter, tagger, lemmatiser and dependency parser.
//!
//! A [`Model`] is shared and never changes. Each thread makes a [`Tagger`] from it, which turns text
//! into [`Sentence`](verbarium_syntax::Sentence)s with Penn tags and Universal Dependencies trees.
//!
//! ```
//! use verbarium_syntax::Relation;
//! use verbarium_tagger::{Model, Tagger};
//!
//! let mut tagger = Tagger::new(&Model::embedded());
//! let mut objects = Vec::new();
//! tagger.analyse("Ann loaded the cart. The horses ate their oats.", 0, |sentence| {
//!     let found = sentence.ids().filter(|&id| sentence[id].relation == Relation::Obj);
//!     objects.extend(found.map(|id| sentence.lemma(id).to_owned()));
//! });
//! assert_eq!(objects, ["cart", "oat"]);
//! ```

mod compound;
mod dictionary;
mod features;
mod instruction_set;
mod lemma;
mod model;
mod network;
mod queue;
mod reader;
mod scheme;
mod tagger;
mod tags;
mod text;
#[cfg(feature = "training")]
pub mod training;
mod tree;
mod vector;
mod word_types;

pub use instruction_set::{InstructionSet, UnknownInstructionSet};
pub use model::{Model, ModelError};
pub use queue::Queue;
pub use tagger::Tagger;
pub use text::cut;
