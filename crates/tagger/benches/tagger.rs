//! The tokeniser alone, the whole tagger on long and short sentences, and start-up.

use std::hint::black_box;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use verbarium_tagger::training::Scanner;
use verbarium_tagger::{Model, Tagger};

const PROSE: &str = "When the ferry finally reached the harbour, the porters who had been waiting \
    since dawn began loading its hold with crates of apples, and nobody asked them why. ";
const TALK: &str = "Give me that one.\n\nWhere's he going?\n\nYou broke it.\n\n";

fn tagger(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("tagger");
    group.bench_function("open the model", |b| b.iter(Model::embedded));
    let mut tagger = Tagger::new(&Model::embedded());
    for (name, text) in [("prose", PROSE.repeat(100)), ("talk", TALK.repeat(100))] {
        group.throughput(Throughput::Elements(Scanner::new(&text).count() as u64));
        group
            .bench_function(format!("tokenise {name}"), |b| b.iter(|| Scanner::new(&text).count()));
        group.bench_function(format!("parse {name}"), |b| {
            b.iter(|| tagger.analyse(&text, 0, |sentence| _ = black_box(sentence)));
        });
    }
}

criterion_group!(benches, tagger);
criterion_main!(benches);
