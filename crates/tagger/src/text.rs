//! From text to tokens and passages, by rule.

mod clitic;
mod passage;
mod scanner;
mod word;

pub use passage::{LONGEST_PASSAGE, PassageEnd, cut, fill_passage};
pub use scanner::{Gap, Piece, Scanner};
pub(crate) use word::{is_emoji, is_prefix};
