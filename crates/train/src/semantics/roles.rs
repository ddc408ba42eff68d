//! Trains and measures the role model.

use std::fmt;

use verbarium_semantics::{ROLES, RoleChoice, Roles, Scene, Semantics, Table};
use verbarium_syntax::{Aspect, Dependent, Role};

use super::figures::{Confusion, Share};
use super::labelled::{Document, Label, Occurrence, Verbs, each_clause};
use super::linear::{self, Columns, Examples, Lesson, Settings};
use super::propbank::Source;
use super::thematic;

/// Sentences for the distinctions that the public labels cannot measure. They are never trained on.
pub const CHECKS: &str = include_str!("roles-check.txt");

const SETTINGS: Settings = Settings { runs: 2, epochs: 5, rate: 0.2, verb_dropout: 0.1 };
const GENERAL_VARIANCE: f32 = 0.3;
const LEXICAL_VARIANCE: f32 = 2.0;
/// Whether a lone subject is an agent is what places an intransitive in the hierarchy.
const LONE_SUBJECT_WEIGHT: f32 = 2.0;
const ROWS: usize = 65_536;

/// Trains on clauses whose arguments and aspect `semantics` decides.
pub fn train(sources: &[Source], semantics: Semantics) -> Table<6> {
    let mut examples = Examples::default();
    for Source { documents, origin } in sources {
        each_clause(documents, semantics, Verbs::Known, |occurrence| {
            let Some(predicate) = occurrence.predicate() else { return };
            let Occurrence { sentence, clause, .. } = occurrence;
            for choice in Scene::new(semantics.nouns, sentence, clause).role_choices() {
                let dependent = &clause.dependents[choice.dependent];
                let Some(head) = dependent.head else { continue };
                let right = match predicate.argument(occurrence, head) {
                    Some(argument) => {
                        let is_state =
                            clause.aspect == Aspect::Stative || thematic::has_stimulus(predicate);
                        thematic::roles(argument, dependent, &choice, is_state)
                    }
                    // The "it" of "it rained".
                    None if !dependent.implicit && sentence.word(head) == "it" => Roles::NONE,
                    None => continue,
                };
                let is_lone = dependent.slot == Some(0) && clause.frame.objects() == 0;
                let weight = origin.weight() * if is_lone { LONE_SUBJECT_WEIGHT } else { 1.0 };
                let (general, lexical) = choice.features.split_at(RoleChoice::GENERAL);
                examples.add(
                    linear::facts(general, GENERAL_VARIANCE),
                    linear::facts(lexical, LEXICAL_VARIANCE),
                    Lesson { possible: choice.possible.0, right: right.0, weight },
                );
            }
        });
    }
    let fit = |examples: &Examples, settings| {
        let mut columns = Columns::default();
        columns.fill(0, examples.fit::<{ ROLES.len() }>(settings));
        columns.tabulate(ROWS)
    };
    let draft = fit(&examples, SETTINGS.draft());
    examples.confine(|key| draft.get(key).is_some());
    fit(&examples, SETTINGS)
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
        write!(f, "{answers}; found {:.1}", found.percent())?;
        if lone.total > 0 { write!(f, "; lone subjects {lone}") } else { Ok(()) }
    }
}
