//! Verdicts from counts, and the learner that takes one clause at a time.

use std::hint::black_box;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use verbarium_evidence::{Band, Usage, VerbCounts};
use verbarium_learner::structure::{ErrorRates, Learner};
use verbarium_learner::{Judge, Norms, Policy};
use verbarium_syntax::{CueSet, Feature, Frame, NounClass, Observation, Phrase, Slot, Voice};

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
            cues: CueSet(random.u64(..4)),
            subject: Some(NounClass::Animate),
            object: (phrases == 2).then_some(NounClass::Thing),
            count: 2000 / rank,
        }
    };
    VerbCounts { usages: (1..=500).map(usage).collect(), ..VerbCounts::default() }
}

fn verdicts(criterion: &mut Criterion) {
    let verb = frequent_verb();
    let norms = Norms::of(["progressive", "rate-adverb"], &verb.usages);
    let judge = Judge::new(Policy::Statistical, ErrorRates::measured(), norms);
    let mut group = criterion.benchmark_group("learner");
    group.bench_function("structure", |b| b.iter(|| judge.structure(black_box(&verb))));
    group.bench_function("verdicts", |b| b.iter(|| judge.verdicts(black_box(&verb))));
    group.throughput(Throughput::Elements(verb.usages.len() as u64));
    group.bench_function("trace", |b| {
        b.iter(|| {
            let mut learner = Learner::new(&judge);
            let steps = verb.usages.iter().map(|it| learner.observe(it.observation, it.band));
            steps.flatten().count()
        })
    });
}

criterion_group!(benches, verdicts);
criterion_main!(benches);
