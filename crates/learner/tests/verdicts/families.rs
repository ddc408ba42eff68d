//! Families, and verbs that behave alike.

use verbarium_evidence::{Verb, VerbCounts};
use verbarium_learner::Norms;
use verbarium_learner::alternation::Alternation;
use verbarium_learner::family::Sign;
use verbarium_learner::similarity::{Behaviour, Neighbourhood};
use verbarium_syntax::NounClass::{Abstract, Place};
use verbarium_syntax::{Feature, Observation};

use crate::{PEOPLE, usage, used, verb, verdicts};

fn walk() -> VerbCounts {
    let nouns = &[PEOPLE, ("room street garden road field house", Place)][..];
    used(&["PP(into)", "PP(along)", "PP(across)", "PP(through)"].map(|frame| (frame, nouns)))
}

#[test]
fn frames_and_nouns_give_a_family_and_the_signs_of_it() {
    let family = verdicts(&walk()).family.unwrap();
    assert_eq!(family.given().unwrap().name, "motion");
    assert!(family.runner_up.confidence < family.best.confidence);
    let is_path = |sign: &Sign| matches!(sign, Sign::Habit(habit, 80) if habit.contains("PP("));
    assert!(family.signs.iter().any(is_path), "{:?}", family.signs);

    let causes = ("news sight idea thought", Abstract);
    let amaze = verdicts(&used(&[("NP", &[causes, PEOPLE])])).family.unwrap();
    assert_eq!(amaze.given().unwrap().name, "psychological");
}

#[test]
fn neither_the_name_nor_the_roles_move_a_family_an_alternation_or_aspect() {
    let (before, mut renamed) = (verdicts(&walk()), walk());
    renamed.verb = Verb::named("frighten");
    let theme = Observation::default().with(Feature::Theme, Some(true));
    renamed.usages.iter_mut().for_each(|usage| usage.observation = theme);
    let after = verdicts(&renamed);
    assert_eq!(
        (before.family, before.alternations, before.aspect),
        (after.family, after.alternations, after.aspect)
    );
}

#[test]
fn little_evidence_gives_no_family() {
    let rare = verdicts(&verb([usage("PP(into)", &[], 4)]));
    assert_eq!((rare.family, rare.alternations[Alternation::Dative].probability), (None, None));
    assert_eq!(verdicts(&verb([usage("NP", &[], 10)])).family.unwrap().given(), None);
}

#[test]
fn likeness_goes_by_proportions_of_frames_and_tests() {
    let behaviour = |lemma: &str, frames: &[(u32, u64)], cues: [u64; 3]| Behaviour {
        verb: Verb { lemma: lemma.into(), particle: None },
        frames: frames.to_vec(),
        cues: cues.to_vec(),
    };
    let verbs = [
        behaviour("know", &[(0, 90), (1, 10)], [50, 0, 9]),
        behaviour("say", &[(0, 90), (1, 10)], [25, 25, 0]),
        behaviour("believe", &[(0, 9), (1, 1)], [5, 0, 0]),
        behaviour("sleep", &[(2, 50)], [50, 0, 0]),
    ];
    let norms = Norms::of(["simple-present", "progressive", "force-complement"], []);
    let nearest = Neighbourhood::new(verbs.clone(), &norms).nearest(verbs[0].clone(), 5);
    let nearest: Vec<_> = nearest.iter().map(|each| (&*each.verb.lemma, each.similarity)).collect();
    assert_eq!(nearest, [("believe", 1.0), ("say", 0.707)]);
}
