//! Verdicts from counts, and the learner that takes one clause at a time.

use std::hint::black_box;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use verbarium_evidence::{Band, Usage, VerbCounts};
use verbarium_learner::Policy;
use verbarium_learner::alternation::Alternations;
use verbarium_learner::aspect::{self, LexicalAspect};
use verbarium_learner::structure::{Background, ErrorRates, Judge, Learner};
use verbarium_syntax::{Feature, Frame, NounClass, Observation, Phrase, Slot, TestSet, Voice};

/// A frequent verb: five hundred ways of using it, of which a few are common.
fn frequent_verb() -> VerbCounts {
    let mut random = fastrand::Rng::with_seed(1);
    let usage = |rank: u64| {
        let see = |seen: Observation, feature| seen.with(feature, Some(random.bool()));
        let observation = Feature::ALL.into_iter().fold(Observation::default(), see);
        let phrases = 1 + usize::from(observation.get(Feature::Obj) == Some(true));
        Usage {
            core: None,
            frame: Frame { slots: vec![Slot { phrase: Phrase::Np, marker: None }; phrases].into() },
            voice: Voice::Active,
            band: Band::of(random.f32().sqrt()),
            observation,
            tests: TestSet(random.u64(..4)),
            subject: Some(NounClass::Animate),
            object: (phrases == 2).then_some(NounClass::Thing),
            count: 2000 / rank,
        }
    };
    VerbCounts { usages: (1..=500).map(usage).collect(), ..VerbCounts::default() }
}

fn verdicts(criterion: &mut Criterion) {
    let verb = frequent_verb();
    let (mut background, errors) = (Background::default(), ErrorRates::measured());
    let mut tests = aspect::Background::new(["progressive", "rate-adverb"]);
    for usage in &verb.usages {
        background.add(usage);
        tests.add(usage.tests, usage.voice, usage.count);
    }

    for policy in [Policy::Strict, Policy::Statistical] {
        let judge = Judge { policy, background: &background, errors: &errors };
        let mut group = criterion.benchmark_group(policy.to_string());
        group.bench_function("structure", |b| b.iter(|| judge.structure(black_box(&verb))));
        group.bench_function("aspect", |b| {
            b.iter(|| LexicalAspect::of(black_box(&verb), &tests, policy))
        });
        group.throughput(Throughput::Elements(verb.usages.len() as u64));
        group.bench_function("trace", |b| {
            b.iter(|| {
                let mut learner = Learner::new(judge);
                let steps = verb.usages.iter().map(|it| learner.observe(it.observation, it.band));
                steps.flatten().count()
            })
        });
    }
    criterion.bench_function("alternations", |b| b.iter(|| Alternations::of(black_box(&verb))));
}

criterion_group!(benches, verdicts);
criterion_main!(benches);
