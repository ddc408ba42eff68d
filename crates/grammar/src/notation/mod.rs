//! The written forms of frames, of observations and of trees.

pub(crate) mod error;
mod frame;
mod line;
mod tree;

pub use error::NotationError;
pub use frame::parse_frame;
pub(crate) use frame::phrase;
pub use line::{FrameLine, read_observation_line};
pub use tree::parse_tree;
