//! Aspect, alternations and likeness, from counts written out in full.

use verbarium_evidence::{Band, Filler, Usage, Verb, VerbCounts};
use verbarium_learner::Policy;
use verbarium_learner::alternation::{Alternation, Alternations};
use verbarium_learner::aspect::{
    Background, Indicator, LexicalAspect, Sense, StateLevel, VendlerClass,
};
use verbarium_learner::similarity::{Sketch, most_similar};
use verbarium_syntax::NounClass::{Abstract, Animate, Container, Place, Substance, Thing};
use verbarium_syntax::{Feature, Frame, NounClass, Observation, Slot, TestSet, Voice};

use Indicator as I;

/// A frame from its complements, such as `NP PP(with)`.
fn frame(complements: &str) -> Frame {
    let slot = |text: &str| {
        let (phrase, marker) = text.split_once('(').map_or((text, None), |(p, m)| (p, Some(m)));
        let marker = marker.map(|marker| marker.trim_end_matches(')').into());
        Slot { phrase: phrase.parse().unwrap(), marker }
    };
    Frame { slots: ["NP"].into_iter().chain(complements.split_whitespace()).map(slot).collect() }
}

fn usage(complements: &str, passed: &[Indicator], count: u64) -> Usage {
    let frame = frame(complements);
    let mut tests = TestSet::default();
    passed.iter().for_each(|&indicator| tests.insert(indicator as usize));
    Usage {
        core: None,
        observation: Observation::default().with(Feature::Obj, Some(frame.objects() > 0)),
        frame,
        voice: Voice::Active,
        band: Band::Sure,
        tests,
        subject: Some(Animate),
        object: None,
        count,
    }
}

fn corpus(progressives: u64) -> Background {
    let mut background = Background::new(Indicator::ALL.iter().map(Indicator::to_string));
    let rows: [(&[Indicator], u64); 8] = [
        (&[I::Progressive], progressives),
        (&[I::SimplePresent], 3_000),
        (&[I::SimplePast], 4_000),
        (&[I::Perfect], 800),
        (&[I::Infinitive], 1_500),
        (&[I::Imperative], 200),
        (&[I::SimplePast, I::ForDuration], 50),
        (&[I::SimplePast, I::InDuration], 50),
    ];
    for (passed, count) in rows {
        background.add(usage("", passed, count).tests, Voice::Active, count);
    }
    background
}

fn verb(usages: impl Into<Vec<Usage>>) -> VerbCounts {
    VerbCounts { usages: usages.into(), ..VerbCounts::default() }
}

fn aspect(rows: &[(&[Indicator], u64)], policy: Policy) -> LexicalAspect {
    let usages: Vec<_> = rows.iter().map(|(passed, count)| usage("", passed, *count)).collect();
    LexicalAspect::of(&verb(usages), &corpus(600), policy)
}

fn sense(presents: u64, progressives: u64, policy: Policy) -> Sense {
    let rows: [(&[_], _); 2] = [(&[I::SimplePresent], presents), (&[I::Progressive], progressives)];
    aspect(&rows, policy).non_stative_sense
}

#[test]
fn the_strict_learner_believes_its_first_cue_for_good_and_nothing_else() {
    assert_eq!(sense(100_000, 1, Policy::Strict), Sense::Yes);
    assert_eq!(sense(100_000, 0, Policy::Strict), Sense::Unknown);
    assert_eq!(aspect(&[(&[I::RateAdverb], 1)], Policy::Strict).non_stative_sense, Sense::Yes);
}

#[test]
fn the_statistical_learner_retracts_a_cue_as_it_comes_to_look_stray() {
    let verdicts = [0, 30, 1_000].map(|presents| sense(presents, 1, Policy::Statistical));
    assert_eq!(verdicts, [Sense::Yes, Sense::Unknown, Sense::No]);
    assert_eq!(sense(1_000, 40, Policy::Statistical), Sense::Yes);
}

#[test]
fn missing_cues_say_nothing_in_a_corpus_that_has_none() {
    let know = verb([usage("NP", &[I::SimplePresent], 1_000)]);
    let sense = |corpus| LexicalAspect::of(&know, &corpus, Policy::Statistical).non_stative_sense;
    assert_eq!([sense(corpus(600)), sense(corpus(0))], [Sense::No, Sense::Unknown]);
}

#[test]
fn missing_cues_say_nothing_where_they_would_have_been_refused() {
    let before_infinitives = verb([usage("INF", &[I::SimplePresent], 1_000)]);
    let verdict = LexicalAspect::of(&before_infinitives, &corpus(600), Policy::Statistical);
    assert_eq!(verdict.non_stative_sense, Sense::Unknown);
}

#[test]
fn a_verb_with_no_uses_leans_neither_way() {
    let verdict = aspect(&[], Policy::Statistical);
    assert_eq!((verdict.stativity, verdict.telicity, verdict.locomotion), (0.5, 0.5, 0.0));
    assert_eq!((verdict.non_stative_sense, verdict.vendler_class), (Sense::Unknown, None));
    assert_eq!(alternations(&verb([])), []);
}

#[test]
fn each_of_vendlers_classes_and_both_kinds_of_state_are_found() {
    let class = |rows: &[(&[Indicator], u64)]| {
        let verdict = aspect(rows, Policy::Statistical);
        (verdict.vendler_class.unwrap(), verdict.state_level)
    };
    let know = class(&[(&[I::SimplePresent], 200), (&[I::SimplePast], 80)]);
    assert_eq!(know, (VendlerClass::State, Some(StateLevel::Individual)));
    let sit = class(&[(&[I::Progressive, I::Place], 80), (&[I::SimplePast, I::ForDuration], 40)]);
    assert_eq!(sit, (VendlerClass::State, Some(StateLevel::Stage)));
    let walk = class(&[(&[I::Progressive], 80), (&[I::SimplePast, I::ForDuration], 40)]);
    assert_eq!(walk, (VendlerClass::Activity, None));
    let build = class(&[(&[I::Progressive], 30), (&[I::Perfect, I::InDuration], 90)]);
    assert_eq!(build, (VendlerClass::Accomplishment, None));
    let find = class(&[(&[I::SimplePast], 200), (&[I::Perfect], 90), (&[I::Infinitive], 60)]);
    assert_eq!(find, (VendlerClass::Achievement, None));
}

#[test]
fn each_frame_has_an_aspect_of_its_own() {
    let think = verb([
        usage("S(that)", &[I::SimplePresent], 400),
        usage("PP(about)", &[I::Progressive], 30),
        usage("PP(about)", &[I::Imperative], 20),
        Usage { band: Band::Doubtful, ..usage("S(that)", &[I::Progressive], 30) },
    ]);
    let frames = LexicalAspect::by_frame(&think, &corpus(600), Policy::Statistical);
    let senses: Vec<_> =
        frames.iter().map(|(frame, each)| (frame.to_string(), each.non_stative_sense)).collect();
    assert_eq!(senses, [("NP V S(that)".into(), Sense::No), ("NP V PP(about)".into(), Sense::Yes)]);
    assert!(frames[0].1.stativity > 0.9 && frames[1].1.stativity < 0.1);
}

#[test]
fn one_frame_can_show_a_sense_that_the_whole_verb_would_hide() {
    let sense = |frame| {
        let say = verb([usage("S", &[I::SimplePast], 9_000), usage(frame, &[I::Progressive], 9)]);
        LexicalAspect::of(&say, &corpus(600), Policy::Statistical).non_stative_sense
    };
    assert_eq!([sense("NP"), sense("S")], [Sense::Yes, Sense::Unknown]);
}

#[test]
fn locomotion_needs_directions_in_many_uses() {
    let locomotion = |directed, others| {
        aspect(&[(&[I::Direction], directed), (&[], others)], Policy::Statistical).locomotion
    };
    assert!(locomotion(50, 50) > 0.7 && locomotion(1, 99) < 0.1);
    assert!(locomotion(1, 0) < locomotion(50, 50));
}

type Noun = (&'static str, NounClass);
const ANN: Noun = ("ann", Animate);
const BEN: Noun = ("ben", Animate);
const CUP: Noun = ("cup", Thing);
const HAY: Noun = ("hay", Substance);
const CART: Noun = ("cart", Container);

/// A verb that is used twenty times in each of these frames, with these nouns in its slots.
fn used(clauses: &[(&str, &[Noun])]) -> VerbCounts {
    let mut counts = VerbCounts::default();
    for &(complements, nouns) in clauses {
        let usage = usage(complements, &[], 20);
        for (slot, &(lemma, class)) in (0..).zip(nouns) {
            let (frame, lemma) = (usage.frame.clone(), lemma.into());
            counts.fillers.push(Filler { frame, slot, lemma, noun_class: Some(class), count: 20 });
        }
        let object = (usage.frame.objects() > 0).then(|| nouns[1].1);
        counts.usages.push(Usage { subject: Some(nouns[0].1), object, ..usage });
    }
    counts
}

fn alternations(counts: &VerbCounts) -> Vec<Alternation> {
    let found = Alternations::of(counts);
    Alternation::ALL.iter().copied().filter(|&each| found.strength(each) > 0.5).collect()
}

#[test]
fn each_alternation_is_told_from_the_others() {
    let beside_transitive = |other| alternations(&used(&[("NP", &[ANN, CUP]), other]));
    assert_eq!(beside_transitive(("", &[CUP])), [Alternation::Causative]);
    assert_eq!(beside_transitive(("", &[ANN])), [Alternation::ObjectDrop]);
    assert_eq!(beside_transitive(("PP(at)", &[ANN, CUP])), [Alternation::Conative]);
    let give = used(&[("NP NP", &[ANN, BEN, CUP]), ("NP PP(to)", &[ANN, CUP, BEN])]);
    assert_eq!(alternations(&give), [Alternation::Dative]);
    let load = used(&[("NP PP(with)", &[ANN, CART, HAY]), ("NP PP(onto)", &[ANN, HAY, CART])]);
    assert_eq!(alternations(&load), [Alternation::Locative]);
}

#[test]
fn the_right_frames_with_the_wrong_nouns_are_no_alternation() {
    let none = |clauses: &[(&str, &[Noun])]| assert_eq!(alternations(&used(clauses)), []);
    none(&[("NP", &[ANN, CUP]), ("PP(at)", &[ANN, ("station", Place)])]);
    none(&[("NP", &[("plan", Abstract), BEN]), ("", &[("plan", Abstract)])]);
    none(&[("NP PP(with)", &[ANN, HAY, CART]), ("NP PP(on)", &[ANN, HAY, CART])]);
    none(&[("NP PP(to)", &[ANN, CUP, BEN])]);
    none(&[("", &[CUP])]);
    none(&[("NP", &[ANN, CUP]), ("PP(to)", &[CUP, CART])]);
}

#[test]
fn a_thing_can_be_both_cause_and_undergoer() {
    let (storm, trade) = (("storm", Abstract), ("trade", Abstract));
    let slow = used(&[("NP", &[storm, trade]), ("", &[("growth", Abstract)])]);
    assert_eq!(alternations(&slow), [Alternation::Causative]);
}

#[test]
fn datives_with_to_count_against_a_double_object_that_never_comes() {
    let dative = |other| Alternations::of(&used(&[("NP", &[ANN, CUP]), other])).dative;
    assert!(dative(("NP PP(to)", &[ANN, CUP, BEN])) < dative(("NP PP(on)", &[ANN, CUP, CART])));
}

#[test]
fn a_clause_that_is_cut_off_or_doubtful_shows_no_missing_object() {
    let mut cut_off = used(&[("NP", &[ANN, CUP]), ("", &[ANN])]);
    let mut doubtful = cut_off.clone();
    cut_off.usages[1].observation = Observation::default();
    doubtful.usages[1].band = Band::Doubtful;
    assert!([cut_off, doubtful].iter().all(|verb| Alternations::of(verb).object_drop < 0.01));
}

#[test]
fn likeness_goes_by_proportions_of_frames_and_tests() {
    let sketch = |lemma: &str, frames: &[(u32, u64)], tests: [u64; 3]| Sketch {
        verb: Verb { lemma: lemma.into(), particle: None },
        frames: frames.to_vec(),
        tests: tests.to_vec(),
    };
    let sketches = [
        sketch("know", &[(0, 90), (1, 10)], [50, 0, 9]),
        sketch("say", &[(0, 90), (1, 10)], [25, 25, 0]),
        sketch("believe", &[(0, 9), (1, 1)], [5, 0, 0]),
        sketch("sleep", &[(2, 50)], [50, 0, 0]),
    ];
    let background = Background::new(["simple-present", "progressive", "force-complement"]);
    let nearest = most_similar(&sketches[0], &sketches, &background, 5);
    let nearest: Vec<_> = nearest.iter().map(|each| (&*each.verb, each.similarity)).collect();
    assert_eq!(nearest, [("believe", 1.0), ("say", (0.5f64.sqrt() * 1e6).round() / 1e6)]);
}
