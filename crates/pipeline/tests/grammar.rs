//! The grammar with the stages around it: the tagger before it, and patterns and scores after.

#[path = "grammar/evaluation.rs"]
mod evaluation;
#[path = "grammar/manual.rs"]
mod manual;
#[path = "grammar/raw_text.rs"]
mod raw_text;
#[path = "grammar/treebank.rs"]
mod treebank;
