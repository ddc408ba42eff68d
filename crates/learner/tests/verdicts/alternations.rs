//! The variants of each alternation, and the chance of it.

use verbarium_evidence::{Band, VerbCounts};
use verbarium_learner::alternation::{Alternation, Variant};
use verbarium_syntax::NounClass::{Container, Substance, Thing};

use crate::{Nouns, PEOPLE, frame, used, verdicts};

const BRITTLE: Nouns = ("glass window door ice", Thing);
const FOOD: Nouns = ("bread meat wine dinner", Substance);
const GIFTS: Nouns = ("book letter money coat", Thing);
const STUFF: Nouns = ("paint water sand hay", Substance);
const VESSELS: Nouns = ("cart floor wall box", Container);

fn chance(verb: &VerbCounts, alternation: Alternation) -> f64 {
    verdicts(verb).alternations[alternation].probability.unwrap()
}

#[test]
fn each_alternation_is_likeliest_for_the_verb_that_shows_it() {
    let verbs = [
        used(&[("NP", &[PEOPLE, BRITTLE]), ("", &[BRITTLE])]),
        used(&[("NP NP", &[PEOPLE, PEOPLE, GIFTS]), ("NP PP(to)", &[PEOPLE, GIFTS, PEOPLE])]),
        used(&[
            ("NP PP(with)", &[PEOPLE, VESSELS, STUFF]),
            ("NP PP(on)", &[PEOPLE, STUFF, VESSELS]),
        ]),
        used(&[("NP", &[PEOPLE, BRITTLE]), ("PP(at)", &[PEOPLE, BRITTLE])]),
        used(&[("NP", &[PEOPLE, FOOD]), ("", &[PEOPLE])]),
    ];
    for (own, &alternation) in verbs.iter().zip(Alternation::ALL) {
        assert_eq!(verdicts(own).alternations[alternation].clauses, [80, 80], "{alternation}");
        let mut others = verbs.iter().filter(|&other| other != own);
        assert!(
            others.all(|it| chance(it, alternation) < chance(own, alternation)),
            "{alternation}"
        );
    }
}

#[test]
fn one_variant_is_no_alternation() {
    let fill = used(&[("NP PP(with)", &[PEOPLE, VESSELS, STUFF])]);
    assert!(chance(&fill, Alternation::Locative) < 0.2);
    let explain = used(&[("NP PP(to)", &[PEOPLE, GIFTS, PEOPLE])]);
    assert!(chance(&explain, Alternation::Dative) < 0.5);
}

#[test]
fn a_variant_may_have_adjuncts_but_no_further_argument_and_no_doubt() {
    let mut counts = used(&[("PP(in)", &[BRITTLE]), ("ADV", &[BRITTLE])]);
    assert_eq!(Variant::Inchoative.count(&counts), 0);
    counts.usages[0].core = Some(frame(""));
    assert_eq!(Variant::Inchoative.count(&counts), counts.usages[0].count);
    counts.usages[0].band = Band::Doubtful;
    assert_eq!(Variant::Inchoative.count(&counts), 0);
}

#[test]
fn the_nouns_that_stand_in_both_variants_are_named() {
    let open = used(&[("NP", &[PEOPLE, BRITTLE]), ("", &[("door gate", Thing)]), ("", &[PEOPLE])]);
    assert_eq!(Alternation::Causative.shared_nouns(&open), ["door"]);
}
