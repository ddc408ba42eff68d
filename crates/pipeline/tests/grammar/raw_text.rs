//! The rules' examples, read from raw text by the embedded model.

use verbarium_grammar::{Grammar, Reading, Stage, parse_tree};
use verbarium_pipeline::Pipeline;

/// The examples are short and often odd, so a few escape the model. Those of the repairs stand for
/// a parser's errors, which this one need not make.
#[test]
fn most_examples_are_read_from_raw_text_as_from_their_trees() {
    let pipeline = Pipeline::default();
    let mut analyser = pipeline.analyser();
    let rules: Vec<_> =
        Grammar::rules().into_iter().filter(|rule| rule.stage() != Stage::Repairs).collect();
    let mut missed = Vec::new();
    for rule in &rules {
        let mut readings = Vec::new();
        let example = parse_tree(rule.example()).unwrap();
        analyser.text(example.text(), |sentence, clauses| {
            readings.extend(clauses.iter().map(|it| Reading::new(sentence, it).to_string()));
        });
        if !readings.iter().any(|reading| reading == rule.reading()) {
            missed.push((example.text().to_owned(), readings));
        }
    }
    assert!(missed.len() * 6 <= rules.len(), "{missed:#?}");
}
