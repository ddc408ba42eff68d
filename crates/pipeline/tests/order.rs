//! A corpus is handed over in its own order, whichever stages its sentences need.

use verbarium_corpus::{Corpus, Mismatch, Options};
use verbarium_pipeline::Pipeline;

#[test]
fn sentences_with_and_without_trees_keep_their_order_and_metadata() {
    let with_tree = "1\tAnn\tAnn\tPROPN\tNNP\t_\t2\tnsubj\t_\t_\n\
                     2\tleft\tleave\tVERB\tVBD\t_\t0\troot\t_\t_\n";
    let without = "1\tBen\t_\t_\t_\t_\t_\t_\t_\t_\n2\tstayed\t_\t_\t_\t_\t_\t_\t_\t_\n";
    let (mut text, mut expected) = (String::new(), Vec::new());
    // So many in a row lack a tree that the tagger reads them in several lots.
    for turn in 0..1000 {
        let (rows, words) = match turn {
            0 | 1 | 4 | 900 => (with_tree, "Ann left"),
            _ => (without, "Ben stayed"),
        };
        // A sentence with a long note does not wait for others.
        let note = "long ".repeat(if turn % 300 == 7 { 2000 } else { 1 });
        text += &format!("# turn = {turn}\n# note = {note}\n{rows}\n");
        expected.push(format!("{turn}: {words}"));
    }
    let mut found = Vec::new();
    let result = Pipeline::default().map(
        Corpus::from_bytes("talk.conllu", text, Options::default()),
        |analysis, batch: &mut Vec<_>| {
            let turn: String = analysis.metadata.values("turn").collect();
            batch.push(format!("{turn}: {}", analysis.sentence.text()));
        },
        |batch, _| {
            found.extend(batch);
            Ok::<_, Mismatch>(())
        },
    );
    assert_eq!(result.unwrap().sentences, 1000);
    assert_eq!(found, expected);
}
