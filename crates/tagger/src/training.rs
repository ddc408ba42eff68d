//! What the trainer shares with the tagger. Other users need none of it.

pub use crate::dictionary::{Dictionary, Entry};
pub use crate::features::{
    PAIR_SLOTS, WordFeatures, gap_row, pair_key, pair_row, tag_row, word_row,
};
pub use crate::lemma::{Inflection, lemma};
pub use crate::model::Calibration;
pub use crate::model::weights::{BlockWeights, LinearWeights, Weights};
pub use crate::model::word_list::WordList;
pub use crate::scheme::*;
pub use crate::text::{Gap, LONGEST_PASSAGE, Piece, Scanner, fill_passage};
pub use crate::vector::{EXCLUDED, LANES, best, exp, load, probability, store};
