//! The cost of arguments, noun classes, roles, aspect and constructions, for each clause.

use criterion::{Criterion, Throughput};
use verbarium_grammar::{Grammar, parse_tree};
use verbarium_semantics::Semantics;

const SUBJECTS: [&str; 6] = ["girl", "hammer", "committee", "storm", "vlogger", "report"];
const VERBS: [&str; 8] = ["load", "give", "know", "break", "take", "see", "gorp", "carry"];
const OBJECTS: [&str; 6] = ["cart", "idea", "window", "money", "child", "water"];
const ENDINGS: [&str; 4] = [
    "",
    "quickly/RB/advmod>3",
    "with/IN/case>7 hay/NN/obl>3",
    "to/IN/case>8 the/DT/det>8 station/NN/obl>3",
];

fn main() {
    let mut grammar = Grammar::default();
    let mut sentences = Vec::new();
    for subject in SUBJECTS {
        for verb in VERBS {
            for (object, ending) in OBJECTS.iter().zip(ENDINGS.iter().cycle()) {
                let start = format!("the/DT/det>2 {subject}/NN/nsubj>3 {verb}/VBD/root");
                let tree = format!("{start} the/DT/det>5 {object}/NN/obj>3 {ending}");
                let sentence = parse_tree(tree.trim_end()).expect("the trees are well formed");
                let mut clauses = Vec::new();
                grammar.clauses(&sentence, &mut clauses);
                sentences.push((sentence, clauses));
            }
        }
    }

    let semantics = Semantics::default();
    let mut criterion = Criterion::default().configure_from_args();
    let mut group = criterion.benchmark_group("semantics");
    group.throughput(Throughput::Elements(sentences.len() as u64));
    group.bench_function("interpret", |bencher| {
        bencher.iter(|| {
            for (sentence, clauses) in &mut sentences {
                clauses.iter_mut().for_each(|clause| semantics.select(sentence, clause));
                semantics.interpret(sentence, std::hint::black_box(clauses));
            }
        });
    });
    group.finish();
    criterion.final_summary();
}
