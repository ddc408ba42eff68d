//! Webster and Marcus's learner, on observations written out in full.

#[path = "structure/classes.rs"]
mod classes;
#[path = "structure/noise.rs"]
mod noise;
#[path = "structure/properties.rs"]
mod properties;

use verbarium_evidence::{Band, Usage, VerbCounts};
use verbarium_learner::structure::{ErrorRates, Learner, Structure, Vector};
use verbarium_learner::{Judge, Norms, Policy};
use verbarium_syntax::{CueSet, Feature, Frame, Observation, Voice};

/// A clause that has the features named, as in `obj agt theme with`, and lacks the others. Any
/// other word is the marker of a chômeur.
fn clause(has: &str) -> Observation {
    let nothing = Feature::ALL.iter().fold(Observation::default(), |o, &f| o.with(f, Some(false)));
    has.split_whitespace().fold(nothing, |seen, word| match word.parse() {
        Ok(feature) => seen.with(feature, Some(true)),
        Err(_) => seen.with_marker(word),
    })
}

fn usage(observation: Observation, count: u64) -> Usage {
    Usage {
        core: None,
        frame: Frame::default(),
        voice: Voice::Active,
        band: Band::Sure,
        observation,
        cues: CueSet::default(),
        subject: None,
        object: None,
        count,
    }
}

fn verb(usages: impl IntoIterator<Item = Usage>) -> VerbCounts {
    VerbCounts { usages: usages.into_iter().collect(), ..VerbCounts::default() }
}

/// The judge of a verb that is alone in its corpus, read with 3% of errors.
fn lone_judge(policy: Policy) -> Judge {
    Judge::new(policy, ErrorRates::uniform(0.03), Norms::default())
}

fn judge(policy: Policy, counts: &VerbCounts) -> Structure {
    lone_judge(policy).structure(counts)
}

/// Where a learner of the same kind ends.
fn learn(policy: Policy, clauses: impl IntoIterator<Item = Observation>) -> Vector {
    let judge = lone_judge(policy);
    let mut learner = Learner::new(&judge);
    for seen in clauses {
        learner.observe(seen.with_complements(&Frame::default()), Band::Sure);
    }
    learner.vector().clone()
}
