//! The studies that researchers run over a lexicon. `docs/methods/statistics.md` defines each measure.
//!
//! - [`Bias`]: how often a verb takes each kind of [`Complement`], for choosing stimuli.
//! - [`Comparison`]: what differs between two verbs, groups or lexicons.
//! - [`Productivity`]: whether an alternation generalises over a list of verbs.
//! - [`Profile`]: how a text's verbs and frames stand against a [`Reference`].

mod bias;
mod comparison;
mod complement;
mod productivity;
mod profile;
mod sample;

pub use bias::{Bias, Label, Passives, Transitivity};
pub use comparison::{Comparison, Difference, Rank};
pub use complement::Complement;
pub use productivity::{Attestation, Member, Productivity};
pub use profile::{Profile, Reference, Use};
pub use sample::{Figures, Item, Level, Sample};
