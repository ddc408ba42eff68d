//! Counts and examples of verb use that merge exactly.
//!
//! All the threads of a run add their clauses to one [`Evidence`], each through an [`Intake`].
//! [`Evidence::finish`] then puts it in an order that depends only on what was read: a [`Catalogue`]
//! of frames and groups, the [`Document`]s, and the [`VerbRows`] of each verb. The learner sees a
//! verb as [`VerbCounts`].
//!
//! Every clause that has all its words is a [use](is_use) of its verb, however unsure its frame.
//! Doubt falls on some frames far more than on others, so leaving it out would bend their shares.
//! The joint counts keep each [`Band`] of confidence apart, for the learners to be cautious with.
//!
//! ```
//! use verbarium_evidence::{Document, Evidence, Provenance, Source};
//! use verbarium_syntax::{Category, Clause, Sentence, Span, Tag, Token};
//!
//! let mut sentence = Sentence::default();
//! sentence.reset("Rained", 0);
//! let token = Token::new(Span::from(0..6), Category::Verb, Tag::Vbd);
//! let verb = sentence.push(token, "rained", "rain");
//! let clause = Clause { verb, confidence: 0.95, ..Clause::default() };
//!
//! let evidence = Evidence::new(Provenance::default());
//! let source = Source { document: evidence.document("diary.txt", 0), ..Source::default() };
//! let size = evidence.intake().add(&source, &sentence, &[clause], |token| sentence.start(token));
//! let sizes = vec![(source.group, size)];
//! evidence.add_document(source.document, Document { sizes, ..Document::default() });
//!
//! let rain = evidence.finish().verb_counts().remove(0);
//! assert_eq!((rain.verb.lemma.as_str(), rain.usages[0].count), ("rain", 1));
//! ```

mod accumulator;
mod catalogue;
mod counter;
mod counts;
mod documents;
mod examples;
mod expression;
mod finish;
mod import;
mod intake;
mod numbers;
mod provenance;
mod quotation;
mod rows;
mod store;
mod wording;

pub use accumulator::Evidence;
pub use catalogue::*;
pub use counter::summed;
pub use counts::*;
pub use documents::{Document, DocumentId};
pub use examples::FRAMES_QUOTED;
pub use expression::*;
pub use finish::*;
pub use import::Import;
pub use intake::{CUT_OFF, Intake, MODIFIERS, Source};
pub use provenance::*;
pub use rows::*;
pub use wording::Wording;
