//! The grammar, the notation and the patterns, on trees that are written out.

#[path = "grammar/notation.rs"]
mod notation;
#[path = "grammar/patterns.rs"]
mod patterns;
#[path = "grammar/phrases.rs"]
mod phrases;
#[path = "grammar/properties.rs"]
mod properties;
#[path = "grammar/rules.rs"]
mod rules;

use verbarium_grammar::{Grammar, parse_tree};
use verbarium_syntax::{Clause, Sentence};

fn analyse(tree: &str) -> (Sentence, Vec<Clause>) {
    let (sentence, mut clauses) = (parse_tree(tree).unwrap(), Vec::new());
    Grammar::default().clauses(&sentence, &mut clauses);
    (sentence, clauses)
}
