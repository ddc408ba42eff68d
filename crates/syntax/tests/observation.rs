//! What each kind of clause shows, and what it hides.

use verbarium_syntax::Role::{Agent, Dative, Instrument, Location, Theme};
use verbarium_syntax::{
    Clause, Dependent, Feature, Function, Mood, NounClass, Observation, Role, Slot, TokenId,
};

/// A clause whose slots are written as `NP`, `S` or a preposition, each with a role.
fn clause(slots: &[(&str, Option<Role>)]) -> Clause {
    let mut clause = Clause::default();
    for (&(written, role), slot) in slots.iter().zip(0..) {
        let (phrase, marker, function) = match (written.parse(), slot) {
            (Ok(phrase), 0) => (phrase, None, Function::Subject),
            (Ok(phrase), _) => (phrase, None, Function::Object),
            (Err(_), _) => ("PP".parse().unwrap(), Some(written.into()), Function::Oblique),
        };
        clause.frame.slots.push(Slot { phrase, marker: Clone::clone(&marker) });
        clause.dependents.push(Dependent {
            function,
            head: Some(TokenId(0)),
            marker,
            argument: true,
            slot: Some(slot),
            confidence: 1.0,
            role,
            ..Dependent::default()
        });
    }
    clause
}

fn transitive() -> Clause {
    clause(&[("NP", Some(Agent)), ("NP", Some(Theme))])
}

/// The nine features in order, as `+`, `-` or `?`, then any marker.
fn seen(clause: &Clause) -> String {
    let observation = Observation::of(clause);
    let sign = |feature| observation.get(feature).map_or('?', |has| if has { '+' } else { '-' });
    let signs = String::from_iter(Feature::ALL.map(sign));
    format!("{} {} {}", &signs[..4], &signs[4..], observation.marker().unwrap_or("")).trim().into()
}

#[test]
fn simple_active_clauses_show_everything() {
    assert_eq!(seen(&transitive()), "++++ -----");
    assert_eq!(seen(&clause(&[("NP", Some(Theme))])), "--+- -----");
    assert_eq!(seen(&clause(&[("NP", Some(Instrument)), ("NP", Some(Theme))])), "+-++ -+--+");
}

#[test]
fn a_displaced_theme_shows_its_marker() {
    let load = clause(&[("NP", Some(Agent)), ("NP", Some(Location)), ("with", Some(Theme))]);
    assert_eq!(seen(&load), "+++- +--+- with");
    let give = clause(&[("NP", Some(Agent)), ("NP", Some(Dative)), ("NP", Some(Theme))]);
    assert_eq!(seen(&give), "+++- --++- null");
    let two_themes = clause(&[("NP", Some(Agent)), ("NP", Some(Theme)), ("with", Some(Theme))]);
    assert_eq!(seen(&two_themes), "++++ -----");
}

#[test]
fn a_passive_with_no_by_phrase_hides_the_agent_and_the_instrument() {
    let mut passive = transitive();
    passive.dependents.remove(0);
    assert_eq!(seen(&passive), "+?++ -?--?");
}

#[test]
fn an_understood_subject_counts_if_it_is_named_or_addressed() {
    let mut controlled = transitive();
    controlled.dependents[0].implicit = true;
    assert_eq!(seen(&controlled), "++++ -----");

    controlled.dependents[0].confidence = 0.6;
    assert_eq!(seen(&controlled), "+?++ -?--?");

    let mut arbitrary = transitive();
    arbitrary.dependents[0].implicit = true;
    arbitrary.dependents[0].head = None;
    assert_eq!(seen(&arbitrary), "+?++ -?--?");

    let mut imperative = Clause { mood: Mood::Imperative, ..arbitrary };
    imperative.dependents[0].role = None;
    assert_eq!(seen(&imperative), "++++ -----");
}

#[test]
fn an_expletive_is_known_to_have_no_role() {
    let mut rain = clause(&[("NP", None)]);
    assert_eq!(seen(&rain), "-??- -?--?");
    let mut mistaken = rain.clone();
    mistaken.dependents[0].noun_class = Some(NounClass::Unknown);
    assert_eq!(seen(&mistaken), "---- -----");
    rain.dependents[0].function = Function::Expletive;
    assert_eq!(seen(&rain), "---- -----");
}

#[test]
fn a_clause_that_is_cut_off_shows_only_what_it_has() {
    assert_eq!(seen(&Clause { incomplete: true, ..transitive() }), "++++ ?????");
}

#[test]
fn a_doubtful_oblique_shows_nothing_either_way() {
    let mut put = clause(&[("NP", Some(Agent)), ("NP", Some(Theme)), ("on", Some(Location))]);
    put.dependents[2].confidence = 0.3;
    assert_eq!(seen(&put), "++++ ?----");
}

#[test]
fn clausal_complements_and_modifiers_show_nothing() {
    assert!(Observation::of(&clause(&[("NP", Some(Agent)), ("S", None)])).is_blank());
    assert!(Observation::of(&Clause { mood: Mood::Modifier, ..transitive() }).is_blank());
}

#[test]
fn a_long_marker_is_cut_at_a_character() {
    let observation = Observation::default().with_marker(&"€".repeat(9));
    assert_eq!(observation.marker(), Some("€€€€€€"));
    assert_eq!(observation.with(Feature::Tac, None), Observation::default());
}

#[test]
fn an_adjunct_shows_no_feature_and_hides_none() {
    let mut broke = clause(&[("NP", Some(Theme)), ("on", Some(Location)), ("ING", None)]);
    broke.dependents[1..].iter_mut().for_each(|dependent| dependent.argument = false);
    assert_eq!(seen(&broke), "--+- -----");
}

#[test]
fn a_core_frame_shows_which_richer_complements_it_has() {
    let tell = clause(&[("NP", Some(Agent)), ("NP", Some(Dative)), ("INF", None)]);
    let seen = Observation::of(&tell).with_complements(&tell.core_frame());
    assert_eq!(
        Feature::COMPLEMENTS.map(|it| seen.get(it)),
        [false, true, false, false, false].map(Some)
    );
    assert_eq!(seen.get(Feature::Obj), None);
}
