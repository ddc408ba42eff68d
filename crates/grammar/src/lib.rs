//! Clauses and verb frames from dependency trees, and patterns over them.
//!
//! [`Grammar`] reads each verb's [`Chunk`]s with named [`Rule`]s, which give a
//! clause: its auxiliaries, voice and mood, its implicit subjects and objects, and its frame. The
//! tree may come from Verbarium's tagger, a treebank or another parser; no model is needed here.
//!
//! A [`Pattern`] picks out clauses, and [`Cues`] is a list of named patterns. [`parse_frame`] and
//! [`FrameLine`] read the notation that frames are written in.
//!
//! ```
//! use verbarium_grammar::{Grammar, Pattern, parse_tree};
//!
//! let sentence = parse_tree(
//!     "Ben/NNP/nsubj:pass>3 was=be/VBD/aux:pass>3 sent=send/VBN/root flowers=flower/NNS/obj>3",
//! )?;
//! let mut clauses = Vec::new();
//! Grammar::default().clauses(&sentence, &mut clauses);
//!
//! assert_eq!(clauses[0].frame.to_string(), "NP V NP NP");
//! assert!(Pattern::parse("V[passive] NP NP[lemma(flower)]")?.matches(&sentence, &clauses[0]));
//! # Ok::<(), verbarium_grammar::NotationError>(())
//! ```

mod arguments;
mod auxiliaries;
mod cues;
mod frame;
mod grammar;
mod mood;
mod notation;
mod order;
mod pattern;
mod reading;
mod rules;
mod terminal;

pub use cues::*;
pub use grammar::{Derivation, Grammar};
pub use notation::{FrameLine, NotationError, parse_frame, parse_tree, read_observation_line};
pub use pattern::{Candidate, Captures, Pattern, WordLists};
pub use reading::Reading;
pub use verbarium_chunker::rule::{Rule, Stage};
pub use verbarium_chunker::{Chunk, ChunkKind, is_distance};
