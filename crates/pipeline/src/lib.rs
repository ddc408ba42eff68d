//! English text to verb frames and evidence, on all cores.
//!
//! A [`Pipeline`] joins the tagger, the grammar, semantics and the cues. Its [`Analyser`] works
//! on one thread:
//!
//! ```
//! use verbarium_pipeline::Pipeline;
//!
//! let pipeline = Pipeline::default();
//! pipeline.analyser().text("Ann loaded the cart with hay.", |sentence, clauses| {
//!     for clause in clauses {
//!         println!("{}: {}", sentence.lemma(clause.verb), clause.frame);
//!     }
//! });
//! ```
//!
//! [`Pipeline::map`] reads a whole corpus in parallel and keeps its order, and [`Pipeline::learn`]
//! counts what it finds:
//!
//! ```
//! use verbarium_corpus::{Corpus, Mismatch, Options};
//! use verbarium_evidence::Evidence;
//! use verbarium_pipeline::Pipeline;
//!
//! let lines = "melt: NP.theme V\nmelt: NP.agent V NP.theme\n";
//! let corpus = Corpus::from_bytes("seen.frames", lines, Options::default());
//!
//! let pipeline = Pipeline::default();
//! let evidence = Evidence::new(pipeline.provenance(corpus.options()));
//! let account = pipeline.learn(corpus, &evidence, |_| Ok::<_, Mismatch>(()), |_| {})?;
//!
//! assert_eq!((account.documents, account.verbs), (1, 2));
//! assert_eq!(evidence.finish().verb_counts()[0].verb.lemma, "melt");
//! # Ok::<(), Mismatch>(())
//! ```

mod account;
mod analyser;
mod analysis;
mod driver;
pub mod evaluation;
mod learn;
mod pipeline;

pub use account::{Account, Listed};
pub use analyser::Analyser;
pub use analysis::Analysis;
pub use pipeline::Pipeline;
