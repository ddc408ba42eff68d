//! Each verb's auxiliaries and phrases, spoken or understood, from a dependency tree.
//!
//! This crate holds all that walks the tree, so that the grammar can read a row of [`Chunk`]s.
//! A [`Chunker`] indexes a sentence as a [`Tree`], in one scheme whichever treebank or parser it
//! came from. A [`Draft`] then lists the chunks of one verb.
//!
//! ```
//! use verbarium_chunker::{ChunkKind, Chunker, Draft};
//! use verbarium_syntax::{Category, Relation, Sentence, Span, Tag, Token, TokenId};
//!
//! let mut sentence = Sentence::default();
//! sentence.reset("Dogs barked", 0);
//! let subject = Token::new(Span::from(0..4), Category::Noun, Tag::Nns);
//! sentence.push(subject.linked(Some(TokenId(1)), Relation::Nsubj), "dogs", "dog");
//! let verb = Token::new(Span::from(5..11), Category::Verb, Tag::Vbd);
//! let verb = sentence.push(verb, "barked", "bark");
//!
//! let (mut chunker, mut draft) = (Chunker::default(), Draft::default());
//! draft.list(chunker.tree(&sentence), verb);
//! let kinds: Vec<_> = draft.chunks.iter().map(|chunk| chunk.kind).collect();
//! assert_eq!(kinds, [ChunkKind::Subject, ChunkKind::Verb]);
//! ```

mod chunk;
mod complement;
mod copula;
mod dependents;
mod draft;
mod extent;
mod gaps;
mod list;
mod measure;
mod oblique;
mod particle;
mod relabel;
mod repair;
pub mod rule;
mod standing;
mod tree;

pub use chunk::{Chunk, ChunkKind};
pub use draft::{Doubt, Draft};
pub use measure::is_distance;
pub use standing::Standing;
pub use tree::{Chunker, REACH, Tree};
