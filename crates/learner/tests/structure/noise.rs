//! Section 5 and footnote 2: slips, errors and adjuncts.

use verbarium_evidence::{Band, Usage, VerbCounts};
use verbarium_learner::structure::{Attachment, ErrorRate, ErrorRates, Learner, Value, Window};
use verbarium_learner::{Judge, Norms, Policy};
use verbarium_syntax::{Feature, Frame, Phrase, Slot};

use crate::{clause, judge, usage, verb};

fn counts(kinds: &[(&str, u64)]) -> VerbCounts {
    verb(kinds.iter().map(|&(has, count)| usage(clause(has), count)))
}

fn pooled(verbs: [&VerbCounts; 3]) -> Norms {
    Norms::of([""; 0], verbs.into_iter().flat_map(|verb| &verb.usages))
}

#[test]
fn put_without_a_location_is_a_slip_until_it_is_common() {
    let put = |without| counts(&[("obj agt theme tao loc", 200), ("obj agt theme tao", without)]);
    let class = |policy, without| judge(policy, &put(without)).class.unwrap().name();
    assert_eq!(class(Policy::Strict, 1), "HUG");
    assert_eq!(class(Policy::Statistical, 5), "PUT");
    assert_eq!(class(Policy::Statistical, 40), "HUG");
}

#[test]
fn errors_do_not_add_up_to_a_rule_in_a_huge_corpus() {
    let die = counts(&[("theme", 97_000_000), ("obj agt theme tao", 3_000_000)]);
    assert_eq!(judge(Policy::Statistical, &die).class.unwrap().name(), "DIE");
}

#[test]
fn a_rare_verb_is_unknown() {
    let rare = judge(Policy::Statistical, &counts(&[("theme", 3)]));
    assert_eq!((rare.class, rare.vector.primary().to_string().as_str()), (None, "? ? ? ?"));
}

#[test]
fn less_confident_clauses_must_be_more_numerous() {
    let rows = ErrorRates::uniform(0.01).rows().to_vec();
    let worse = |mut row: ErrorRate| {
        row.spurious = if row.band == Band::Likely { 0.2 } else { row.spurious };
        row
    };
    let (errors, norms) = (rows.into_iter().map(worse).collect(), Norms::default());
    let judge = Judge::new(Policy::Statistical, errors, norms);
    let object = |band| {
        let mut counts = counts(&[("theme", 85), ("obj theme", 15)]);
        counts.usages.iter_mut().for_each(|usage| usage.band = band);
        judge.structure(&counts).vector[Feature::Obj]
    };
    assert_eq!([object(Band::Sure), object(Band::Likely)], [Value::Optional, Value::Forbidden]);
}

#[test]
fn each_marker_must_outnumber_the_errors() {
    let load = [("obj agt theme tao", 140), ("obj agt theme with", 58), ("obj agt theme by", 2)];
    assert!(judge(Policy::Statistical, &counts(&load)).vector.markers().eq(["with"]));
    assert!(judge(Policy::Strict, &counts(&load)).vector.markers().eq(["by", "with"]));
}

#[test]
fn the_window_needs_its_counterexamples_close_together() {
    let object_after = |gap| {
        let window = Window { counterexamples: 2.try_into().unwrap(), uses: 5.try_into().unwrap() };
        let mut learner = Learner::windowed(window);
        let clauses = [vec!["theme", "obj"], vec!["theme"; gap], vec!["obj"]].concat();
        clauses.into_iter().for_each(|has| drop(learner.observe(clause(has), Band::Sure)));
        learner.vector()[Feature::Obj]
    };
    assert_eq!([object_after(3), object_after(4)], [Value::Optional, Value::Forbidden]);
}

#[test]
fn the_vase_stands_on_the_table_but_only_happens_to_break_there() {
    let located =
        |share| counts(&[("theme loc", share), ("theme", 70 - share), ("obj agt theme tao", 30)]);
    let (stand, shatter) = (located(60), located(15));
    let norms = pooled([&stand, &shatter, &counts(&[("agt loc", 150), ("agt", 850)])]);
    let errors = ErrorRates::uniform(0.01);
    let statistical = Judge::new(Policy::Statistical, errors, norms);
    assert_eq!(statistical.structure(&stand).class.unwrap().name(), "STAND");
    assert_eq!(statistical.structure(&shatter).class.unwrap().name(), "MELT");
    // The comparison is what tells them apart.
    assert_eq!(judge(Policy::Statistical, &shatter).class.unwrap().name(), "STAND");
}

#[test]
fn an_instrument_subject_costs_a_verb_its_agent_only_where_it_is_unusually_common() {
    let caused = |instruments| {
        let mut verb = counts(&[
            ("obj agt theme tao", 1000 - instruments),
            ("obj theme tao inst inst_as_subj", instruments),
        ]);
        let slots = [0; 2].map(|_| Slot { phrase: Phrase::Np, marker: None });
        verb.usages.iter_mut().for_each(|usage| usage.frame.slots.extend(slots.clone()));
        verb
    };
    let (sell, destroy) = (caused(120), caused(400));
    let norms = pooled([&sell, &destroy, &caused(0)]);
    let statistical = Judge::new(Policy::Statistical, ErrorRates::uniform(0.01), norms);
    let agent = |verb| statistical.structure(verb).vector[Feature::Agt];
    assert_eq!([agent(&sell), agent(&destroy)], [Value::Obligatory, Value::Optional]);
    assert_eq!(judge(Policy::Statistical, &sell).vector[Feature::Agt], Value::Optional);
}

#[test]
fn a_preposition_is_an_argument_only_where_it_is_unusually_common() {
    let frame = |markers: &[&str]| {
        let phrase = |&marker: &&str| Slot { phrase: Phrase::Pp, marker: Some(marker.into()) };
        let subject = Slot { phrase: Phrase::Np, marker: None };
        Frame { slots: [subject].into_iter().chain(markers.iter().map(phrase)).collect() }
    };
    let with = |markers, count| Usage { frame: frame(markers), ..usage(clause("agt"), count) };
    let rely = verb([with(&["on"], 90), with(&["in", "on"], 10)]);
    let rare = verb([with(&["in"], 1)]);
    let others = verb([with(&[], 850), with(&["in"], 100), with(&["on"], 50)]);
    let (norms, errors) = (pooled([&rely, &rare, &others]), ErrorRates::default());
    let judge = Judge::new(Policy::Statistical, errors, norms);

    assert_eq!(judge.arguments(&rely).core_frame(&frame(&["in", "on"])), frame(&["on"]));
    assert_eq!(judge.arguments(&rare).attachment("in"), Attachment::Unknown);
    assert_eq!(judge.arguments(&rare).core_frame(&frame(&["in"])), frame(&["in"]));
}

#[test]
fn the_measured_rates_cover_every_feature_in_both_bands() {
    let rates = ErrorRates::measured();
    assert_eq!(rates.rows().len(), 2 * Feature::EXTENDED.len());
    assert_eq!(rates.to_tsv(), include_str!("../../data/error-rates.tsv"));
}

#[test]
fn clauses_given_with_their_roles_are_not_forgiven_the_analysers_errors() {
    let (errors, norms) = (ErrorRates::measured(), Norms::default());
    let judge = Judge::new(Policy::Statistical, errors, norms);
    let mut melt = counts(&[("theme", 170), ("obj agt theme tao", 30)]);
    melt.usages.iter_mut().for_each(|usage| usage.band = Band::Given);
    assert_eq!(judge.structure(&melt).class.unwrap().name(), "MELT");
}

#[test]
fn clauses_that_can_only_show_a_theme_do_not_swell_its_share() {
    let subjectless = clause("theme").with(Feature::Agt, None);
    let swim = verb([usage(clause("agt"), 100), usage(subjectless, 30)]);
    assert_eq!(judge(Policy::Statistical, &swim).vector[Feature::Theme], Value::Forbidden);
    assert_eq!(judge(Policy::Strict, &swim).vector[Feature::Theme], Value::Optional);
}

#[test]
fn verdicts_on_a_theme_agree_with_those_on_its_marker_and_on_the_agent() {
    let worse = |&row: &ErrorRate| match row.feature {
        Feature::Theme => ErrorRate { spurious: 0.2, ..row },
        _ => row,
    };
    let errors = ErrorRates::uniform(0.01).rows().iter().map(worse).collect();
    let judge = Judge::new(Policy::Statistical, errors, Norms::default());
    let primary = |kinds| judge.structure(&counts(kinds)).vector.primary().to_string();
    assert_eq!(primary(&[("obj agt loc", 85), ("obj agt loc theme with", 15)]), "+ + 0 -");
    assert_eq!(primary(&[("agt", 85), ("theme", 15)]), "- + - -");
}

#[test]
fn real_objects_vouch_for_the_roles_that_come_with_them() {
    let worse = |&row: &ErrorRate| match row.feature {
        Feature::Obj => row,
        _ => ErrorRate { spurious: 0.3, ..row },
    };
    let errors = ErrorRates::uniform(0.01).rows().iter().map(worse).collect();
    let judge = Judge::new(Policy::Statistical, errors, Norms::default());
    let primary = |kinds| judge.structure(&counts(kinds)).vector.primary().to_string();
    assert_eq!(primary(&[("agt", 80), ("obj agt theme tao", 20)]), "0 + 0 0");
    assert_eq!(primary(&[("agt", 80), ("obj agt loc", 15), ("obj agt theme tao", 5)]), "0 + - -");
}
