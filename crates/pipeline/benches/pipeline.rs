//! Words a second on the sample corpus: of analysis alone, and with reading and counting.

use std::hint::black_box;
use std::num::NonZeroUsize;

use criterion::{Criterion, Throughput};
use verbarium_corpus::{Corpus, Mismatch, Options, count_words};
use verbarium_evidence::Evidence;
use verbarium_pipeline::Pipeline;

fn main() {
    let sample = concat!(env!("CARGO_MANIFEST_DIR"), "/../../fixtures/sample");
    let read = |name| std::fs::read_to_string(format!("{sample}/{name}.txt")).unwrap();
    let text =
        ["glass", "harbour", "harvest", "kitchen", "letter"].map(read).join("\n\n").repeat(50);
    let corpus = || Corpus::from_bytes("sample.txt", text.as_str(), Options::default());

    let mut criterion = Criterion::default().sample_size(20).configure_from_args();
    let mut group = criterion.benchmark_group("pipeline");
    group.throughput(Throughput::Elements(count_words(&text)));
    let pipeline = Pipeline::default().threads(NonZeroUsize::MIN);
    group.bench_function("analyser", |bencher| {
        let mut analyser = pipeline.analyser();
        bencher.iter(|| analyser.text(&text, |_, clauses| _ = black_box(clauses)));
    });
    group.bench_function("learn", |bencher| {
        bencher.iter(|| {
            let evidence = Evidence::new(pipeline.provenance(&Options::default()));
            pipeline.learn(corpus(), &evidence, |_| Ok::<_, Mismatch>(()), |_| {}).unwrap()
        });
    });
    group.finish();
    criterion.final_summary();
}
