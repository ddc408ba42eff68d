//! The time that a verb takes in the grammar and in the built-in cues.

use std::hint::black_box;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use verbarium_grammar::{Cues, Grammar, Pattern, Rule, parse_tree};
use verbarium_syntax::{Clause, Sentence};

fn grammar(criterion: &mut Criterion) {
    let mut grammar = Grammar::default();
    let read = |rule: &Rule| {
        let (sentence, mut clauses) = (parse_tree(rule.example()).unwrap(), Vec::new());
        grammar.clauses(&sentence, &mut clauses);
        (sentence, clauses)
    };
    let examples: Vec<(Sentence, Vec<Clause>)> = Grammar::rules().iter().map(read).collect();
    let verbs = || {
        examples.iter().flat_map(|(sentence, clauses)| clauses.iter().map(move |it| (sentence, it)))
    };

    let mut group = criterion.benchmark_group("grammar");
    group.throughput(Throughput::Elements(verbs().count() as u64));
    group.bench_function("clauses", |bencher| {
        let mut clauses = Vec::new();
        bencher.iter(|| {
            for (sentence, _) in &examples {
                grammar.clauses(sentence, black_box(&mut clauses));
            }
        });
    });
    group.bench_function("built-in cues", |bencher| {
        let cues = Cues::builtin();
        bencher
            .iter(|| verbs().fold(0, |all, (sentence, clause)| all | cues.run(sentence, clause).0));
    });
    group.bench_function("frame pattern", |bencher| {
        let pattern = Pattern::parse("NP V NP? (PP(to|from) | INF)+ ...").unwrap();
        bencher.iter(|| {
            verbs().filter(|(sentence, clause)| pattern.matches(sentence, clause)).count()
        });
    });
    group.finish();
}

criterion_group!(benches, grammar);
criterion_main!(benches);
