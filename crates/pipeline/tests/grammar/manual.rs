//! The examples of `docs/reference/patterns.md`.

use verbarium_grammar::{FrameLine, Pattern, parse_tree};
use verbarium_pipeline::Pipeline;

/// The manual's sentences as trees, so that its examples do not depend on the model.
const TREES: [&str; 12] = [
    "Ann/NNP/nsubj>2 gave=give/VBD/root the/DT/det>4 door/NN/iobj>2 a/DT/det>6 kick/NN/obj>2 ././punct>2",
    "Ann/NNP/nsubj>2 gave=give/VBD/root Ben/NNP/iobj>2 a/DT/det>5 pear/NN/obj>2 ././punct>2",
    "Ben/NNP/nsubj:pass>3 was=be/VBD/aux:pass>3 given=give/VBN/root a/DT/det>5 map/NN/obj>3 ././punct>3",
    "The/DT/det>2 ice/NN/nsubj>3 melted=melt/VBD/root slowly/RB/advmod>3 ././punct>3",
    "Ann/NNP/nsubj>3 is=be/VBZ/aux>3 loading=load/VBG/root the/DT/det>5 cart/NN/obj>3 \
     with/IN/case>7 hay/NN/obl>3 ././punct>3",
    "Ben/NNP/nsubj>2 walked=walk/VBD/root to/IN/case>5 the/DT/det>5 barn/NN/obl>2 \
     for/IN/case>8 an/DT/det>8 hour/NN/obl>2 ././punct>2",
    "Ann/NNP/nsubj>2 knows=know/VBZ/root that/IN/mark>6 Ben/NNP/nsubj>6 is=be/VBZ/cop>6 \
     tired/JJ/ccomp>2 ././punct>2",
    "Ann/NNP/nsubj>2 thinks=think/VBZ/root Ben/NNP/nsubj>5 is=be/VBZ/cop>5 tired/JJ/ccomp>2 ././punct>2",
    "Ann/NNP/nsubj>2 forced=force/VBD/root Ben/NNP/obj>2 to/TO/mark>5 leave/VB/xcomp>2 ././punct>2",
    "Pick/VB/root it/PRP/obj>1 up/RP/compound:prt>1 !/./punct>1",
    "Ann/NNP/nsubj>4 will/MD/aux>4 not/RB/advmod>4 swim/VB/root ././punct>4",
    "Here/RB/root is=be/VBZ/cop>1 the/DT/det>4 pear/NN/nsubj>1 I/PRP/nsubj>6 want/VBP/acl:relcl>4 ././punct>1",
];

/// The lines of the manual's code blocks of one kind.
fn lines(kind: &str) -> Vec<String> {
    let manual = std::fs::read_to_string(concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../../docs/reference/patterns.md"
    ))
    .unwrap();
    let blocks =
        manual.split("```").skip(1).step_by(2).filter_map(|block| block.strip_prefix(kind));
    let lines: Vec<_> = blocks.flat_map(|block| block.trim().lines()).map(String::from).collect();
    assert!(!lines.is_empty(), "the manual has no {kind}");
    lines
}

#[test]
fn each_pattern_finds_the_sentences_that_it_lists() {
    let pipeline = Pipeline::default();
    let mut analyser = pipeline.analyser();
    let sentences = TREES.map(|tree| {
        let mut sentence = parse_tree(tree).unwrap();
        let clauses = analyser.tree(&mut sentence).to_vec();
        (sentence, clauses)
    });
    let numbered = (1..)
        .zip(&sentences)
        .map(|(number, (sentence, _))| format!("{number} {}", sentence.text()));
    assert_eq!(lines("sentences"), numbered.collect::<Vec<_>>());

    for line in lines("patterns") {
        let (pattern, rest) = line.split_once('→').unwrap();
        let listed: Vec<usize> =
            rest.split_whitespace().map_while(|word| word.parse().ok()).collect();
        let pattern = Pattern::parse(pattern).unwrap();
        let found = (1..).zip(&sentences).filter_map(|(number, (sentence, clauses))| {
            clauses.iter().any(|clause| pattern.matches(sentence, clause)).then_some(number)
        });
        assert_eq!(found.collect::<Vec<_>>(), listed, "{line}");
    }
}

#[test]
fn each_observation_is_read() {
    for line in lines("frames") {
        assert_eq!(FrameLine::parse(&line).unwrap().to_string(), line);
    }
}
