//! From text to tokens and passages, by rule. The trainer shares this module with the tagger.

mod clitic;
mod passage;
mod scanner;
mod word;

pub use passage::{LONGEST_PASSAGE, PassageEnd, cut, fill_passage};
pub use scanner::{Gap, Piece, Scanner};
pub(crate) use word::{is_emoji, is_prefix};
