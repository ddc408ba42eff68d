//! What the commands print: rows in four formats, and the styles of the views for people.

mod rows;
mod styles;

pub use rows::*;
pub use styles::*;
pub use verbarium_workbench::text::*;
