//! The tagger as its callers see it.

mod analysis;
mod kinds;
mod lemmas;
mod model_file;
mod tokens;
