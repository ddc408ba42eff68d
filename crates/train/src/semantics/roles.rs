//! Trains and measures the role model.

use std::fmt;

use verbarium_semantics::{ROLES, RoleChoice, Roles, Scene, Semantics, Table};
use verbarium_syntax::{Aspect, Dependent, NounClass, Role};

use super::figures::{Confusion, Share};
use super::labelled::{Document, Label, Occurrence, Verbs, each_clause};
use super::linear::{self, Columns, Examples, Lesson, Settings};
use super::propbank::{Argument, Meaning, Origin, Source};

/// Sentences for the distinctions that the public labels cannot measure. They are never trained on.
pub const CHECKS: &str = include_str!("roles-check.txt");

const SETTINGS: Settings = Settings { runs: 1, epochs: 5, rate: 0.2, verb_dropout: 0.1 };
const GENERAL_VARIANCE: f32 = 0.5;
const LEXICAL_VARIANCE: f32 = 4.0;
const ROWS: usize = 49_152;

/// Trains on clauses whose arguments and aspect `semantics` decides.
pub fn train(sources: &[Source], semantics: Semantics) -> Table<6> {
    let mut examples = Examples::default();
    for Source { documents, origin } in sources {
        let weight = origin.weight();
        each_clause(documents, semantics, Verbs::Known, |occurrence| {
            let Some(predicate) = occurrence.predicate() else { return };
            let Occurrence { sentence, clause, .. } = occurrence;
            // Hearing a shot is an event, but no act. Examining the ground is.
            let mut meanings = predicate.arguments.iter().filter_map(|it| it.meaning.as_ref());
            let is_state = clause.aspect == Aspect::Stative
                || meanings.any(|it| {
                    it.function == "PPT" && it.is(&["stimulus"]) && !it.is(&["location"])
                });
            for choice in Scene::new(semantics.nouns, sentence, clause).role_choices() {
                let dependent = &clause.dependents[choice.dependent];
                let Some(head) = dependent.head else { continue };
                let right = match predicate.argument(occurrence, head) {
                    Some(argument) => roles_of(argument, dependent, &choice, is_state),
                    // The "it" of "it rained".
                    None if !dependent.implicit && sentence.word(head) == "it" => Roles::NONE,
                    None if *origin != Origin::Examples && dependent.is_selectable() => Roles::NONE,
                    None => continue,
                };
                let (general, lexical) = choice.features.split_at(RoleChoice::GENERAL);
                examples.add(
                    linear::facts(general, GENERAL_VARIANCE),
                    linear::facts(lexical, LEXICAL_VARIANCE),
                    Lesson { possible: choice.possible.0, right: right.0, weight },
                );
            }
        });
    }
    let mut columns = Columns::default();
    columns.fill(0, examples.fit::<{ ROLES.len() }>(SETTINGS));
    columns.tabulate(ROWS)
}

/// The roles that a PropBank argument admits. A subject or object that can have none is a theme.
fn roles_of(
    argument: &Argument,
    dependent: &Dependent,
    choice: &RoleChoice,
    is_state: bool,
) -> Roles {
    use Role::*;
    let is_animate = choice.kind.class() == NounClass::Animate;
    let marker = dependent.marker.as_deref();
    let is_means = marker == Some("with") && choice.kind.is_lifeless();
    let goes_to_someone = marker == Some("to") && is_animate;
    let is_received = argument
        .meaning
        .as_ref()
        .is_some_and(|it| it.is(&["recipient", "beneficiary", "experiencer"]));
    let roles: &[Role] = match (argument.name(), argument.meaning.as_deref()) {
        (name, Some(meaning)) if dependent.slot == Some(0) => {
            subject(name, meaning, is_animate, is_state)
        }
        (_, Some(meaning)) => match meaning.function.as_str() {
            _ if meaning.verbnet == ["experiencer"] && is_animate && marker.is_none() => {
                &[Experiencer]
            }
            _ if meaning.is(&["instrument"]) && marker == Some("with") && !is_animate => {
                &[Instrument]
            }
            "PPT" if meaning.is(&["destination"]) && !meaning.is(&["theme", "patient"]) => {
                &[Location]
            }
            "PPT" | "PAG" => &[Theme],
            "GOL" | "DIR" | "LOC"
                if is_means || marker == Some("of") && choice.kind.is_lifeless() =>
            {
                &[Theme]
            }
            "PRD" if meaning.is(&["destination", "trajectory"]) && marker.is_some() => &[Location],
            "GOL" if is_received && choice.possible.contains(Some(Dative)) => &[Dative],
            // What is hit is a goal to PropBank, but it is acted on.
            "GOL" | "LOC"
                if meaning.is(&["theme"])
                    && !meaning.is(&["destination", "source", "goal"])
                    && marker.is_none() =>
            {
                &[Theme]
            }
            "GOL" | "DIR" | "LOC"
                if goes_to_someone || is_animate && meaning.verbnet.is_empty() =>
            {
                &[Dative, Location]
            }
            "GOL" | "DIR" | "LOC" | "SRC" => &[Location],
            "MNR" if is_means => &[Instrument],
            _ => &[],
        },
        ("ARGM-GOL" | "ARGM-DIR", _) if goes_to_someone || marker == Some("for") => {
            &[Dative, Location]
        }
        ("ARGM-LOC" | "ARGM-DIR" | "ARGM-GOL", _) => &[Location],
        ("ARGM-MNR", _) if is_means => &[Instrument],
        ("ARG0", _) => &[Agent],
        ("ARG1", _) => &[Theme],
        _ => &[],
    };
    let roles = if roles.is_empty() { Roles::NONE } else { Roles::of(roles) };
    if roles.0 & choice.possible.0 == 0 && !dependent.is_selectable() {
        Roles::of(&[Theme])
    } else {
        roles
    }
}

/// The roles of an active subject or of a passive's *by*-phrase. VerbNet often names both an agent
/// and something else, for different uses of one sense; the clause's aspect then chooses.
fn subject(name: &str, meaning: &Meaning, is_animate: bool, is_state: bool) -> &'static [Role] {
    use Role::*;
    let acts = meaning.is(&["agent", "cause", "causer"]);
    let holds = meaning.is(&["pivot"]) && !meaning.is(&["cause"]) && (is_state || !acts);
    let feels = meaning.is(&["experiencer"]) && !meaning.is(&["patient", "theme"]);
    match meaning.function.as_str() {
        _ if feels && (is_state || !acts) => &[Experiencer],
        _ if holds && is_animate => &[Experiencer],
        _ if holds => &[Theme],
        "PAG" if feels => &[Agent, Experiencer, Instrument],
        "PAG" if is_animate && is_state && meaning.verbnet.is_empty() => &[Experiencer],
        "PAG" | "CAU" | "SE1" => &[Agent, Instrument],
        "PPT" if is_animate && !is_state && moves_itself(name, meaning) => &[Agent],
        "PPT" => &[Theme],
        "GOL" | "LOC" | "DIR" => &[Location],
        _ => &[],
    }
}

/// PropBank and VerbNet call a walker a theme. Webster and Marcus call it an agent.
fn moves_itself(name: &str, meaning: &Meaning) -> bool {
    let is_mover = ["motion", "mov"].iter().any(|word| meaning.description.contains(word));
    let is_willing =
        (name == "ARG0" || meaning.is(&["agent"])) && !meaning.is(&["patient", "stimulus"]);
    is_mover || is_willing
}

/// Agreement with labels, on the dependents that the tagger and the grammar find.
#[derive(Default)]
pub struct Figures<'a> {
    pub found: Share,
    pub answers: Confusion<'a>,
    lone: Share,
    pub errors: Vec<String>,
}

impl<'a> Figures<'a> {
    pub fn of(
        documents: &'a [Document],
        semantics: Semantics,
        verbs: Verbs,
        name: fn(Option<Role>, &Label) -> &'static str,
    ) -> Self {
        let mut figures = Self::default();
        figures.found.total = documents.iter().map(|document| document.labels.len()).sum();
        each_clause(documents, semantics, verbs, |occurrence| {
            let start = |it: &Dependent| it.head.map(|head| occurrence.sentence.start(head));
            for label in occurrence.labels() {
                let mut dependents = occurrence.clause.dependents.iter();
                let Some(dependent) = dependents.find(|it| start(it) == label.dependent) else {
                    continue;
                };
                let answer = name(dependent.role, label);
                figures.found.right += 1;
                figures.answers.add(Some(&label.label), Some(answer));
                if label.function == "lone subject" {
                    figures.lone.add(answer == label.label);
                }
                if answer != label.label {
                    let word = dependent.head.map_or("", |head| occurrence.sentence.form(head));
                    let text = occurrence.sentence.text();
                    figures.errors.push(format!(
                        "{} {word}: {answer}, not {}  {text}",
                        occurrence.lemma(),
                        label.label
                    ));
                }
            }
        });
        figures
    }
}

/// A role as the check sentences name it.
pub fn exact_name(role: Option<Role>, _: &Label) -> &'static str {
    role.map_or("none", Into::into)
}

/// A role as the public labels name it. They do not tell a dative from a location, nor an
/// instrument subject from an agent, and they have no experiencer.
pub fn coarse_name(role: Option<Role>, label: &Label) -> &'static str {
    match (role, label.label.as_str()) {
        (Some(Role::Experiencer), "theme") => "theme",
        (Some(Role::Experiencer), _) | (Some(Role::Instrument), "agent") => "agent",
        (Some(Role::Location | Role::Dative), _) => "place",
        _ => exact_name(role, label),
    }
}

impl fmt::Display for Figures<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { found, answers, lone, .. } = self;
        write!(f, "{}; found {:.1}; {answers}", answers.accuracy(), found.percent())?;
        if lone.total > 0 { write!(f, "; lone subjects {lone}") } else { Ok(()) }
    }
}
