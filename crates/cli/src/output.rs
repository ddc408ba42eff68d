//! What the commands print: rows in four formats, and the pieces of the views for people.

mod page;
mod rows;
mod styles;

pub use page::*;
pub use rows::*;
pub use styles::*;
pub use verbarium_workbench::text::*;
