//! Aspect, families, alternations and likeness, from counts written out in full.

#[path = "verdicts/alternations.rs"]
mod alternations;
#[path = "verdicts/aspect.rs"]
mod aspect;
#[path = "verdicts/families.rs"]
mod families;

use verbarium_evidence::{Band, Filler, Usage, VerbCounts};
use verbarium_learner::aspect::AspectCue::{self, *};
use verbarium_learner::structure::ErrorRates;
use verbarium_learner::{Judge, Norms, Policy, Verdicts};
use verbarium_syntax::{CueSet, Frame, NounClass, Observation, Slot, Voice};

/// A frame from its complements, such as `NP PP(with)`.
fn frame(complements: &str) -> Frame {
    let slot = |text: &str| {
        let (phrase, marker) = text.split_once('(').map_or((text, None), |(p, m)| (p, Some(m)));
        let marker = marker.map(|marker| marker.trim_end_matches(')').into());
        Slot { phrase: phrase.parse().unwrap(), marker }
    };
    Frame { slots: ["NP"].into_iter().chain(complements.split_whitespace()).map(slot).collect() }
}

fn usage(complements: &str, shown: &[AspectCue], count: u64) -> Usage {
    let mut cues = CueSet::default();
    shown.iter().for_each(|&cue| cues.insert(cue as usize));
    Usage {
        frame: frame(complements),
        core: Some(frame(complements)),
        observation: Observation::default(),
        voice: Voice::Active,
        band: Band::Sure,
        cues,
        subject: Some(NounClass::Animate),
        object: None,
        count,
    }
}

fn verb(usages: impl Into<Vec<Usage>>) -> VerbCounts {
    VerbCounts { usages: usages.into(), ..VerbCounts::default() }
}

/// The judge of a corpus of about ten thousand clauses, with this many progressives.
fn judge(policy: Policy, progressives: u64) -> Judge {
    let usages = [
        usage("", &[Progressive], progressives),
        usage("", &[SimplePresent], 3_000),
        usage("", &[SimplePast], 4_000),
        usage("", &[Perfect], 800),
        usage("", &[Infinitive], 1_500),
        usage("", &[Imperative], 200),
        usage("", &[SimplePast, DurativeAdverb], 100),
        usage("", &[SimplePast, PunctualAdverb], 100),
    ];
    let norms = Norms::of(AspectCue::ALL.iter().map(AspectCue::to_string), &usages);
    Judge::new(policy, ErrorRates::default(), norms)
}

fn verdicts(verb: &VerbCounts) -> Verdicts {
    judge(Policy::Statistical, 600).verdicts(verb)
}

/// Some nouns of one class, with spaces between.
type Nouns = (&'static str, NounClass);
const PEOPLE: Nouns = ("he she i they man woman boy mother", NounClass::Animate);

/// A verb that is used in each of these frames, 80 times, with these nouns in its slots.
fn used(clauses: &[(&str, &[Nouns])]) -> VerbCounts {
    let mut counts = VerbCounts::default();
    for &(complements, slots) in clauses {
        let (subject, noun_count) = (Some(slots[0].1), 80);
        let object = slots.get(1).filter(|_| frame(complements).objects() > 0).map(|it| it.1);
        for (shown, count) in [(&[SimplePast][..], 40), (&[Infinitive], 20), (&[], 20)] {
            counts.usages.push(Usage { subject, object, ..usage(complements, shown, count) });
        }
        for (slot, &(nouns, class)) in (0..).zip(slots) {
            counts.fillers.extend(nouns.split(' ').map(|lemma| Filler {
                frame: frame(complements).into(),
                slot,
                lemma: lemma.into(),
                noun_class: Some(class),
                count: noun_count / nouns.split(' ').count() as u64,
            }));
        }
    }
    counts
}
