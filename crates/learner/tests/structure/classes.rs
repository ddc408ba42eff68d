//! The hierarchy, the names of vectors and what follows from them.

use verbarium_evidence::{Band, Usage};
use verbarium_learner::Policy;
use verbarium_learner::alternation::Variant;
use verbarium_learner::structure::{
    CLASSES, Hierarchy, Overgeneraliser, Primary, Reflex, Value, Vector, VerbClass,
};
use verbarium_syntax::{Feature, Frame, Observation, Phrase, Slot};

use crate::{clause, judge, learn, usage, verb};

fn name(clauses: &[&str]) -> Option<&'static str> {
    let vector = learn(Policy::Strict, clauses.iter().map(|has| clause(has)));
    VerbClass::of(&vector).map(VerbClass::name)
}

#[test]
fn there_are_ten_top_classes_and_every_row_lies_under_them() {
    assert_eq!(Primary::top().count(), 10);
    let all = Primary::all();
    assert!(CLASSES.iter().all(|class| all.contains(&class.vector.primary())));
}

#[test]
fn figure_2_holds_each_row_once() {
    let figure = Hierarchy::figure_2();
    let mut shown: Vec<_> = figure.subsystems.iter().flat_map(|it| &it.classes).collect();
    assert_eq!(shown.len(), 21);
    shown.sort_by_key(|class| class.name());
    shown.dedup();
    assert_eq!(shown.len(), 21);
}

#[test]
fn each_row_names_itself() {
    assert!(CLASSES.iter().all(|class| VerbClass::of(&class.vector) == Some(class)));
}

#[test]
fn a_name_keeps_obligatory_features_before_it_saves_changes() {
    assert_eq!(name(&["obj agt theme tao loc"]), Some("PUT"));
}

#[test]
fn a_vector_that_can_reach_no_row_takes_the_closest_of_its_subsystem() {
    assert_eq!(name(&["theme", "theme loc"]), Some("DIE"));
}

#[test]
fn a_subsystem_with_no_row_and_an_empty_vector_have_no_class() {
    assert_eq!(name(&["theme", "agt"]), None);
    assert_eq!(VerbClass::of(&Vector::default()), None);
}

#[test]
fn an_unknown_feature_matches_anything() {
    let agentless_passive = clause("obj theme tao").with(Feature::Agt, None);
    let vector = learn(Policy::Strict, [agentless_passive]);
    assert_eq!(vector.primary().to_string(), "+ ? + +");
    assert_eq!(VerbClass::of(&vector).map(VerbClass::name), Some("DEVOUR"));
}

#[test]
fn a_verdict_names_only_a_row_that_the_verb_fits() {
    let class = |clauses: &[&str]| {
        let counts = verb(clauses.iter().map(|has| usage(clause(has), 50)));
        judge(Policy::Statistical, &counts).class.map(VerbClass::name)
    };
    assert_eq!([class(&["theme"]), class(&["theme", "theme loc"])], [Some("DIE"), None]);
    assert!(CLASSES.iter().all(|class| VerbClass::fitting(&class.vector) == Some(class)));
}

#[test]
fn richer_complements_are_learned_alike_and_cost_a_verb_its_class_when_they_are_common() {
    let slots = [Phrase::Np, Phrase::S].map(|phrase| Slot { phrase, marker: None });
    let core = Some(Frame { slots: slots.into_iter().collect() });
    let structure = |objects, clauses| {
        let that = Usage { core: core.clone(), ..usage(Observation::default(), clauses) };
        let structure =
            judge(Policy::Statistical, &verb([usage(clause("obj agt theme tao"), objects), that]));
        (structure.vector[Feature::Clause], structure.class.map(VerbClass::name))
    };
    assert_eq!(structure(100, 1), (Value::Forbidden, Some("DEVOUR")));
    assert_eq!(structure(100, 25), (Value::Optional, Some("DEVOUR")));
    assert_eq!(structure(40, 100), (Value::Optional, None));
    assert_eq!(structure(0, 100), (Value::Obligatory, None));
}

#[test]
fn the_reflexes_hold_of_the_papers_examples() {
    let rows = |reflex| {
        let rows = CLASSES.iter().filter(|it| Reflex::of(&it.vector).any(|has| has == reflex));
        rows.map(VerbClass::name).collect::<Vec<_>>()
    };
    assert_eq!(rows(Reflex::Completive), ["SEARCH", "FILL"]);
    assert_eq!(rows(Reflex::IncorporatedTheme), ["SWIM"]);
    assert_eq!(rows(Reflex::NoAgency), ["DIE", "RAIN"]);
    let instruments = rows(Reflex::IncorporatedInstrument);
    assert_eq!(instruments, ["DEVOUR", "SWIM", "BREATHE", "THROW", "GIVE"]);
}

#[test]
fn a_child_ventures_an_alternation_and_then_retreats() {
    let mut child = Overgeneraliser::new(2);
    let mut ventures = |has| {
        child.observe(clause(has), Band::Sure);
        child.ventures().map(|it| it.variant).collect::<Vec<_>>()
    };
    assert_eq!(ventures("theme"), [Variant::Transitive]);
    assert_eq!(ventures("theme"), [Variant::Transitive]);
    assert_eq!(ventures("theme"), []);
}

#[test]
fn a_frame_that_was_heard_is_no_venture() {
    let mut child = Overgeneraliser::new(10);
    child.observe(clause("obj agt theme dat null"), Band::Sure);
    assert_eq!(child.ventures().map(|it| it.variant).collect::<Vec<_>>(), [Variant::ToDative]);
    child.observe(clause("obj agt theme tao dat"), Band::Sure);
    assert_eq!(child.ventures().map(|it| it.variant).collect::<Vec<_>>(), [Variant::Inchoative]);
}
