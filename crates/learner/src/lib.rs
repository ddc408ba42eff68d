//! A verb's family, class, aspect and alternations, from counts of how it is used.
//!
//! Everything here is a pure function of counts: no text or file is read, and the verb's name is
//! never looked at. A [`Judge`] gives all of a verb's [`Verdicts`]:
//!
//! - [`family`]: the kind of meaning that its uses point to.
//! - [`structure`]: Webster and Marcus's features, hierarchy and learner.
//! - [`aspect`]: Brent's cues, and what follows from them.
//! - [`alternation`]: the pairs of frames that it can be used in.
//!
//! ```
//! use verbarium_learner::structure::{Vector, VerbClass};
//! use verbarium_syntax::{Feature, Observation};
//!
//! let clause = |has: &[Feature]| {
//!     let see = |seen: Observation, feature| seen.with(feature, Some(has.contains(&feature)));
//!     Feature::ALL.into_iter().fold(Observation::default(), see)
//! };
//! let mut verb = Vector::default();
//!
//! // The window broke.
//! verb.learn(&clause(&[Feature::Theme]));
//! assert_eq!(VerbClass::of(&verb).unwrap().title(), "DIE, FLOWER");
//! // John broke the window.
//! verb.learn(&clause(&Feature::PRIMARY));
//! assert_eq!(VerbClass::of(&verb).unwrap().title(), "MELT, BREAK");
//! ```

pub mod alternation;
pub mod aspect;
pub mod family;
pub mod model;
mod norms;
mod policy;
pub mod profile;
pub mod similarity;
mod strength;
pub mod structure;
mod tolerance;
mod verdicts;

pub use norms::Norms;
pub use policy::{Policy, PolicyError};
pub use verdicts::{Judge, Verdicts};
