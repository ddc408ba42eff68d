//! The product's analyses of a treebank's raw text, set against the treebank's own trees.
//!
//! The same grammar reads both sides, so a difference is the tagger's. [`Treebank::align`] pairs
//! the verbs, and [`Scores`] and [`Mistake`] say how the pairs differ.
//!
//! ```
//! use verbarium_corpus::{Corpus, Options};
//! use verbarium_pipeline::Pipeline;
//! use verbarium_pipeline::evaluation::{Measure, Scores, Treebank};
//!
//! let rows = "1\tDogs\tdog\tNOUN\tNNS\t_\t2\tnsubj\t_\t_\n\
//!             2\tbarked\tbark\tVERB\tVBD\t_\t0\troot\t_\t_\n";
//! let treebank = Treebank::read(Corpus::from_bytes("gold.conllu", rows, Options::default()))?;
//!
//! let mut scores = Scores::default();
//! treebank.align(&mut Pipeline::default().analyser(), |pair| scores.add(pair));
//! assert_eq!(scores.of(Measure::Frame).gold, 1);
//! # Ok::<(), verbarium_pipeline::evaluation::TreebankError>(())
//! ```

mod mistake;
mod pair;
mod scores;
mod treebank;

pub use mistake::{Mistake, MistakeKind};
pub use pair::{Outline, Pair, Side};
pub use scores::{Counts, Measure, Scores};
pub use treebank::{Treebank, TreebankError};
