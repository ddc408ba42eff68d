//! Accuracy on `fixtures/treebank`, from its trees and from its raw text.

use std::collections::BTreeSet;

use verbarium_grammar::{Grammar, Reading};
use verbarium_pipeline::Pipeline;
use verbarium_pipeline::evaluation::{Side, Treebank};

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../fixtures/treebank/kinds.conllu");

/// The sentences that the embedded model misreads. Take one out when it is mended.
const KNOWN_MISSES: &[&str] = &[
    "Daddy fix truck.",
    "Doggy bite shoe.",
    "He beat the copper thin.",
    "On the sill sat a wren.",
    "We watched the swans land.",
];

#[test]
fn the_trees_give_the_frames_that_are_written_beside_them() {
    let file = std::fs::read_to_string(PATH).unwrap();
    let written: Vec<_> = file.lines().filter_map(|it| it.strip_prefix("# frames = ")).collect();
    let (mut grammar, mut clauses) = (Grammar::default(), Vec::new());
    let frames = |sentence| {
        grammar.clauses(sentence, &mut clauses);
        let frame = |it| format!("{}: {}", Reading::new(sentence, it).entry(), it.frame);
        clauses.iter().map(frame).collect::<Vec<_>>().join("; ")
    };
    let treebank = Treebank::open(&[PATH]).unwrap();
    assert_eq!(treebank.sentences().map(frames).collect::<Vec<_>>(), written);
}

#[test]
fn raw_text_is_read_as_the_trees_are_but_for_the_known_misses() {
    let reading = |side: Side| side.clause.map(|it| Reading::new(side.sentence, it).to_string());
    let mut missed = BTreeSet::new();
    Treebank::open(&[PATH]).unwrap().align(&mut Pipeline::default().analyser(), |pair| {
        if reading(pair.gold) != reading(pair.found) {
            missed.insert(pair.gold.sentence.text().to_owned());
        }
    });
    assert_eq!(Vec::from_iter(missed), KNOWN_MISSES);
}
