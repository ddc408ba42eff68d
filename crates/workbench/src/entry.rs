//! What several jobs work out from one verb's entry in a lexicon.

mod behaviour;
mod bias;
mod complement;
mod illustration;
mod sketch;
mod wording;

pub use behaviour::{behaviour, behaviours};
pub use bias::{Bias, Label, Passives, Transitivity};
pub use complement::Complement;
pub use illustration::{LEAST_TO_ILLUSTRATE, example_of_indicator, examples_of_alternation};
pub use sketch::{Collocate, SlotFillers, sketch};
pub use wording::{class_lines, note};
