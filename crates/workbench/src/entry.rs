//! What several jobs work out from one verb's entry in a lexicon.

mod behaviour;
mod bias;
mod complement;
mod frame_aspects;
mod illustration;
mod own_cues;
mod sketch;
mod terms;
mod wording;

pub(crate) use behaviour::{LEAST_USES_OF_A_NEIGHBOUR, behaviour, neighbourhood};
pub use bias::{Bias, Label, Passives, Transitivity};
pub use complement::Complement;
pub use frame_aspects::frame_aspects;
pub(crate) use illustration::is_of_variant;
pub use illustration::{Illustration, example_of_cue};
pub use own_cues::own_cues;
pub(crate) use sketch::slot_name;
pub use sketch::{Collocate, SlotFillers, sketch};
pub use terms::{TERMS, phrase_meaning};
pub use wording::{
    aspect_lines, chance, expectation, family_line, feature_note, sign_lines, structure_lines,
    telling_cues, variant_name,
};
