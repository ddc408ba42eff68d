//! Verbarium's lexicon: evidence in SQLite, and the means to select from it.
//!
//! A [`Destination`] writes evidence to a file, all at once or not at all. A [`Lexicon`] reads it
//! back as an [`Entry`] for each verb, pooled over a [`Selection`] of its groups.
//!
//! ```
//! use verbarium_evidence::{Document, Evidence, Provenance, Source};
//! use verbarium_lexicon::{Destination, Existing, Lexicon};
//! use verbarium_syntax::{Category, Clause, Sentence, Span, Tag, Token};
//!
//! let mut sentence = Sentence::default();
//! sentence.reset("Rained", 0);
//! let token = Token::new(Span::from(0..6), Category::Verb, Tag::Vbd);
//! let verb = sentence.push(token, "rained", "rain");
//! let evidence = Evidence::new(Provenance::default());
//! let source = Source { document: evidence.document("diary.txt", 0), ..Source::default() };
//! let clause = Clause { verb, confidence: 0.95, ..Clause::default() };
//! let size = evidence.intake().add(&source, &sentence, &[clause], |token| sentence.start(token));
//! let sizes = vec![(source.group, size)];
//! evidence.add_document(source.document, Document { sizes, ..Document::default() });
//!
//! let folder = tempfile::tempdir()?;
//! let path = folder.path().join("verbs.db");
//! Destination::claim(&path, Existing::Refuse)?.write(evidence)?;
//!
//! let lexicon = Lexicon::open(&path)?;
//! let entry = lexicon.entry(&lexicon.resolve("rained")?, &lexicon.everything())?;
//! assert_eq!((entry.verb().to_string(), entry.uses()), ("rain".to_owned(), 1));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod additions;
mod background;
mod catalogue;
mod cells;
mod destination;
mod documents;
mod entry;
mod error;
mod format_1;
mod keys;
mod lookup;
mod open;
mod outline;
mod packed;
mod parts;
mod plain;
mod pool;
mod read;
mod schema;
mod selection;
mod values;
mod write;

pub use background::{Background, ExpressionTotals, FillerTotals};
pub use destination::{Destination, Existing};
pub use entry::{CoreCount, DocumentCount, Entry, Example, FrameCounts};
pub use error::{Error, Problem};
pub use open::Lexicon;
pub use outline::Outline;
pub use parts::{Part, Parts};
pub use schema::{FORMAT, begins_lexicon};
pub use selection::{Selection, Totals};
pub use verbarium_evidence::Group;
