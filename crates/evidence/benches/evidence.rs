//! The time for each clause to be counted, and then to be put in order.

#[path = "../tests/evidence/sample.rs"]
mod sample;

use criterion::{BatchSize, Criterion, Throughput};

const DOCUMENTS: usize = 1000;
const LINES: usize = 100;

fn main() {
    let texts = sample::texts(0, DOCUMENTS, LINES, 3000);
    let gather = || sample::gather(&[], &texts);
    let mut criterion = Criterion::default().sample_size(10).configure_from_args();
    let mut group = criterion.benchmark_group("evidence");
    group.throughput(Throughput::Elements((DOCUMENTS * LINES) as u64));
    group.bench_function("add", |bencher| {
        bencher.iter_batched(|| (), |()| gather(), BatchSize::PerIteration)
    });
    group.bench_function("finish", |bencher| {
        bencher.iter_batched(
            gather,
            |evidence| evidence.finish().records(),
            BatchSize::PerIteration,
        );
    });
    group.finish();
    criterion.final_summary();
}
