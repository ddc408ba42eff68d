//! Brent's question, and Vendler's classes.

use verbarium_evidence::{Band, Usage};
use verbarium_learner::Policy;
use verbarium_learner::aspect::{AspectCue, LexicalAspect, Sense, StateLevel, VendlerClass};

use crate::{judge, usage, verb};

use AspectCue::*;

fn aspect(rows: &[(&[AspectCue], u64)], policy: Policy) -> LexicalAspect {
    let usages: Vec<_> = rows.iter().map(|(passed, count)| usage("", passed, *count)).collect();
    judge(policy, 600).aspect(&verb(usages))
}

fn sense(presents: u64, progressives: u64, policy: Policy) -> Sense {
    let rows: [(&[_], _); 2] = [(&[SimplePresent], presents), (&[Progressive], progressives)];
    aspect(&rows, policy).non_stative_sense
}

#[test]
fn the_strict_learner_believes_its_first_cue_for_good_and_nothing_else() {
    assert_eq!(sense(100_000, 1, Policy::Strict), Sense::Yes);
    assert_eq!(sense(100_000, 0, Policy::Strict), Sense::Unknown);
    assert_eq!(aspect(&[(&[RateAdverb], 1)], Policy::Strict).non_stative_sense, Sense::Yes);
}

#[test]
fn the_statistical_learner_retracts_a_cue_as_it_comes_to_look_stray() {
    let verdicts = [0, 30, 1_000].map(|presents| sense(presents, 1, Policy::Statistical));
    assert_eq!(verdicts, [Sense::Yes, Sense::Unknown, Sense::No]);
    assert_eq!(sense(1_000, 40, Policy::Statistical), Sense::Yes);
}

#[test]
fn missing_cues_say_nothing_in_a_corpus_that_has_none() {
    let know = verb([usage("NP", &[SimplePresent], 1_000)]);
    let sense =
        |progressives| judge(Policy::Statistical, progressives).aspect(&know).non_stative_sense;
    assert_eq!([sense(600), sense(0)], [Sense::No, Sense::Unknown]);
}

#[test]
fn missing_cues_say_nothing_where_they_would_have_been_refused() {
    let before_infinitives = verb([usage("INF", &[SimplePresent], 1_000)]);
    let verdict = judge(Policy::Statistical, 600).aspect(&before_infinitives);
    assert_eq!(verdict.non_stative_sense, Sense::Unknown);
}

#[test]
fn a_verb_with_few_uses_has_no_class() {
    let verdict = aspect(&[(&[SimplePresent], 19)], Policy::Statistical);
    assert_eq!((verdict.non_stative_sense, verdict.vendler_class), (Sense::Unknown, None));
}

#[test]
fn each_of_vendlers_classes_and_both_kinds_of_state_are_found() {
    let class = |frame, rows: &[(&[AspectCue], u64)]| {
        let usages = Vec::from_iter(rows.iter().map(|(shown, count)| usage(frame, shown, *count)));
        let verdict = judge(Policy::Statistical, 600).aspect(&verb(usages));
        (verdict.vendler_class.unwrap(), verdict.state_level)
    };
    let know = class("NP", &[(&[SimplePresent], 200), (&[SimplePast], 80)]);
    assert_eq!(know, (VendlerClass::State, Some(StateLevel::Individual)));
    let sit = class("", &[(&[Progressive, Place], 80), (&[SimplePast, DurativeAdverb], 40)]);
    assert_eq!(sit, (VendlerClass::State, Some(StateLevel::Stage)));
    let talk = class("", &[(&[Progressive], 80), (&[SimplePast], 80), (&[Infinitive], 40)]);
    assert_eq!(talk, (VendlerClass::Activity, None));
    let find = class("NP", &[(&[SimplePast], 200), (&[Perfect], 90), (&[Infinitive], 60)]);
    assert_eq!(find, (VendlerClass::Achievement, None));

    let lasts_and_ends = [(&[Progressive][..], 20), (&[Perfect], 60), (&[SimplePast], 60)];
    assert_eq!(class("NP", &lasts_and_ends).0, VendlerClass::Accomplishment);
    assert_eq!(class("NP PP(into)", &lasts_and_ends).0, VendlerClass::Activity);
}

#[test]
fn each_frame_has_an_aspect_of_its_own() {
    let think = verb([
        usage("S(that)", &[SimplePresent], 400),
        usage("PP(about)", &[Progressive], 30),
        usage("PP(about)", &[Imperative], 20),
        Usage { band: Band::Doubtful, ..usage("S(that)", &[Progressive], 30) },
    ]);
    let frames = judge(Policy::Statistical, 600).aspect_by(&think, |usage| &usage.frame);
    let [that, about] = ["S(that)", "PP(about)"].map(|it| &frames[&crate::frame(it)]);
    assert_eq!([that.non_stative_sense, about.non_stative_sense], [Sense::No, Sense::Yes]);
    assert!(that.stativity > 0.8 && about.stativity < 0.2);
}

#[test]
fn one_frame_can_show_a_sense_that_the_whole_verb_would_hide() {
    let sense = |frame| {
        let say = verb([usage("S", &[SimplePast], 9_000), usage(frame, &[Progressive], 9)]);
        judge(Policy::Statistical, 600).aspect(&say).non_stative_sense
    };
    assert_eq!([sense("NP"), sense("S")], [Sense::Yes, Sense::Unknown]);
}

#[test]
fn locomotion_needs_directions_in_many_uses() {
    let locomotion = |directed, others| {
        aspect(&[(&[Direction], directed), (&[], others)], Policy::Statistical).locomotion
    };
    assert!(locomotion(50, 50) > 0.7 && locomotion(1, 99) < 0.1);
    assert!(locomotion(1, 0) < locomotion(50, 50));
}
