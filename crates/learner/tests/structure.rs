//! Webster and Marcus's learner, on observations written out in full.

#[path = "structure/classes.rs"]
mod classes;
#[path = "structure/noise.rs"]
mod noise;
#[path = "structure/properties.rs"]
mod properties;

use verbarium_evidence::{Band, Usage, VerbCounts};
use verbarium_learner::Policy;
use verbarium_learner::structure::{Background, ErrorRates, Judge, Learner, Structure, Vector};
use verbarium_syntax::{Feature, Frame, Observation, TestSet, Voice};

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
        tests: TestSet::default(),
        subject: None,
        object: None,
        count,
    }
}

fn verb(usages: impl IntoIterator<Item = Usage>) -> VerbCounts {
    VerbCounts { usages: usages.into_iter().collect(), ..VerbCounts::default() }
}

/// The verdict on a verb that is alone in its corpus, read with 3% of errors.
fn judge(policy: Policy, counts: &VerbCounts) -> Structure {
    let (background, errors) = (Background::default(), ErrorRates::uniform(0.03));
    Judge { policy, background: &background, errors: &errors }.structure(counts)
}

/// Where a learner of the same kind ends.
fn learn(policy: Policy, clauses: impl IntoIterator<Item = Observation>) -> Vector {
    let (background, errors) = (Background::default(), ErrorRates::uniform(0.03));
    let mut learner = Learner::new(Judge { policy, background: &background, errors: &errors });
    clauses.into_iter().for_each(|seen| drop(learner.observe(seen, Band::Sure)));
    learner.vector().clone()
}
