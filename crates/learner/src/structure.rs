//! Argument structure, after Webster and Marcus (1989).
//!
//! A verb is described by a [`Vector`] of features. By *structured overcommitment*, what has
//! always been seen is obligatory and what has never been seen is forbidden, until a
//! counterexample makes it optional. That step is [`Vector::learn`]. The vector names a
//! [`VerbClass`] of the paper's Figure 1.
//!
//! A [`Judge`](crate::Judge) gives the [`Structure`] of a verb from its counts, in any order. A
//! [`Learner`] takes one observation at a time.

mod arguments;
mod classes;
mod counts;
mod errors;
mod hierarchy;
mod judge;
mod learner;
mod productive;
mod reflex;
mod vector;
mod verdict;

pub use arguments::{Arguments, Attachment, Preposition};
pub use classes::{CLASSES, Difference, VerbClass};
pub use errors::{ErrorRate, ErrorRates};
pub use hierarchy::{Hierarchy, Subsystem};
pub use learner::{Change, Learner, Window};
pub use productive::{Overgeneraliser, Venture};
pub use reflex::Reflex;
pub use vector::{Primary, Value, Vector};
pub use verdict::{Finding, Structure};
