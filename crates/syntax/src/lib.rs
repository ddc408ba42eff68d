//! The terms that Verbarium's crates share.
//!
//! A [`Sentence`] is a row of [`Token`]s, each with a [`Tag`] and a link to its head. The grammar
//! reads a [`Clause`] off each verb: its [`Frame`] and its [`Dependent`]s. Semantics gives those a
//! [`NounClass`] and a [`Role`], and the learner sees the result as an [`Observation`].
//!
//! ```
//! use verbarium_syntax::{Category, Relation, Sentence, Span, Tag, Token, TokenId};
//!
//! let mut sentence = Sentence::default();
//! sentence.reset("Dogs barked", 0);
//! let subject = Token::new(Span::from(0..4), Category::Noun, Tag::Nns);
//! sentence.push(subject.linked(Some(TokenId(1)), Relation::Nsubj), "dogs", "dog");
//! let verb = Token::new(Span::from(5..11), Category::Verb, Tag::Vbd);
//! let verb = sentence.push(verb.linked(None, Relation::Root), "barked", "bark");
//!
//! assert_eq!((sentence.form(verb), sentence.lemma(verb)), ("barked", "bark"));
//! ```

mod clause;
mod cue_set;
mod dependent;
mod frame;
mod meaning;
mod observation;
mod relation;
mod sentence;
mod spelling;
mod tag;
mod words;

pub use clause::*;
pub use cue_set::*;
pub use dependent::*;
pub use frame::*;
pub use meaning::*;
pub use observation::*;
pub use relation::*;
pub use sentence::*;
pub use spelling::*;
pub use tag::*;
pub use words::*;
