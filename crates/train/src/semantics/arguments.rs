//! Trains and measures the model of arguments, paths and results.

use std::fmt;

use verbarium_semantics::{
    Key, Outcome, PhraseChoice, Scene, Semantics, Table, is_open, may_be_outcome,
};
use verbarium_syntax::{Dependent, Function, Spatial, Voice};

use super::figures::Share;
use super::labelled::{Document, Occurrence, Verbs, each_clause};
use super::linear::{self, Columns, Examples, Lesson, Settings};
use super::propbank::{Argument, Origin, Source};

const SETTINGS: Settings = Settings { runs: 2, epochs: 6, rate: 0.3, verb_dropout: 0.2 };
const GENERAL_VARIANCE: f32 = 0.3;
const LEXICAL_VARIANCE: f32 = 0.8;
/// Makes up for the arguments that the tagger hangs elsewhere, so that they are not undercounted.
const ARGUMENT_WEIGHT: f32 = 1.3;
const ROWS: usize = 65_536;

pub fn train(sources: &[Source], semantics: Semantics) -> Table<3> {
    let (mut selected, mut outcomes) = (Examples::default(), Examples::default());
    for Source { documents, origin } in sources {
        // The examples are no sample of any text, so they have a bias of their own.
        let bias = (*origin == Origin::Examples).then(|| Key::of("examples"));
        let weight = origin.weight();
        let add = |examples: &mut Examples, choice: &PhraseChoice, lesson| {
            let (general, lexical) = choice.features.split_at(PhraseChoice::GENERAL);
            let general = linear::facts(general, GENERAL_VARIANCE);
            let general = general.chain(linear::facts(bias.as_slice(), 1.0));
            examples.add(general, linear::facts(lexical, LEXICAL_VARIANCE), lesson);
        };
        let outcome = |outcome: Option<Outcome>| Lesson {
            possible: 0b111,
            right: outcome.map_or(0b100, |it| 1 << it as u8),
            weight,
        };
        each_clause(documents, semantics, Verbs::Known, |occurrence| {
            let Some(predicate) = occurrence.predicate() else { return };
            let Occurrence { sentence, clause, .. } = occurrence;
            let scene = Scene::new(semantics.nouns, sentence, clause);
            for (index, dependent) in clause.dependents.iter().enumerate() {
                let is_open = is_open(sentence, clause.verb, dependent);
                let is_asked = is_open || dependent.function == Function::Predicative;
                let Some(head) = dependent.head.filter(|_| is_asked) else { continue };
                let choice = scene.phrase_choice(index);
                let argument = predicate.argument(occurrence, head);
                let argument = argument.filter(|it| !is_open || is_selected(it, dependent));
                if is_open {
                    let weight = weight * if argument.is_some() { ARGUMENT_WEIGHT } else { 1.0 };
                    add(&mut selected, &choice, Lesson::whether(argument.is_some(), weight));
                }
                if let Some(argument) = argument.filter(|_| may_be_outcome(dependent)) {
                    add(&mut outcomes, &choice, outcome(outcome_of(argument, Some(dependent))));
                }
            }
            if let Some((particle, choice)) = clause.particle.zip(scene.particle_choice()) {
                let argument = predicate.argument(occurrence, particle);
                add(&mut outcomes, &choice, outcome(argument.and_then(|it| outcome_of(it, None))));
            }
        });
    }
    let fit = |selected: &Examples, outcomes: &Examples, settings| {
        let mut columns = Columns::default();
        columns.fill(0, selected.fit::<2>(settings));
        columns.fill(1, outcomes.fit::<3>(settings));
        columns.tabulate(ROWS)
    };
    let draft = fit(&selected, &outcomes, SETTINGS.draft());
    selected.confine(draft);
    outcomes.confine(draft);
    fit(&selected, &outcomes, SETTINGS)
}

/// PropBank's numbered arguments, and three kinds that it numbers for only some verbs: paths,
/// goals and the nouns of light verbs (*take into account*).
fn is_selected(argument: &Argument, dependent: &Dependent) -> bool {
    match argument.name() {
        "ARGM-DIR" | "ARGM-PRR" => true,
        "ARGM-GOL" => dependent.marker.as_deref().is_none_or(|it| Spatial::of(it).is_some()),
        _ => argument.is_numbered(),
    }
}

/// The outcome that an argument gives, if it is this dependent or else a particle.
fn outcome_of(argument: &Argument, dependent: Option<&Dependent>) -> Option<Outcome> {
    let Some(meaning) = &argument.meaning else {
        return matches!(argument.name(), "ARGM-DIR" | "ARGM-GOL").then_some(Outcome::Path);
    };
    let tag = meaning.function.as_str();
    let is_predicative = dependent.is_some_and(|it| it.function == Function::Predicative);
    if is_predicative {
        let changes = meaning.is(&["result", "product", "goal"]) || tag == "GOL";
        return changes.then_some(Outcome::Result);
    }
    let spatial = match dependent.and_then(|it| it.marker.as_deref()) {
        Some("as") => return (tag == "PRD").then_some(Outcome::Result),
        Some(marker) => Spatial::of(marker)?,
        None => Spatial::Path,
    };
    let is_way = meaning.is(&["destination", "trajectory", "initial_location"]);
    let is_party = meaning.is(&["recipient", "experiencer", "beneficiary", "source", "patient"]);
    match (tag, spatial) {
        ("PRD", Spatial::Goal) if !is_way => Some(Outcome::Result),
        // *Sat on the bench* gives a place, and *arrived at the inn* a path's end.
        ("LOC", Spatial::Place) => (is_way && !meaning.is(&["location"])).then_some(Outcome::Path),
        ("GOL" | "DIR" | "LOC", _) if !is_party => Some(Outcome::Path),
        _ => is_way.then_some(Outcome::Path),
    }
}

/// The prepositional phrases and adverbs that are called arguments, against PropBank's numbered
/// ones. A phrase that the tagger hangs elsewhere is a miss. Paths, on which linguists differ, and
/// a passive's *by*-phrase count neither way.
#[derive(Default)]
pub struct Figures {
    precision: Share,
    recall: Share,
    adverbs: Share,
}

impl Figures {
    /// The figures of the model or, for a baseline, of another test.
    pub fn of(
        documents: &[Document],
        semantics: Semantics,
        verbs: Verbs,
        is_argument: fn(&Dependent) -> bool,
    ) -> Self {
        let mut figures = Self::default();
        for document in documents {
            let is_by = |it: &Argument| {
                let opening: String = document.text.chars().skip(it.start).take(3).collect();
                opening.eq_ignore_ascii_case("by ")
            };
            let is_either = |it: &Argument| match it.name() {
                "ARGM-DIR" | "ARGM-GOL" | "ARGM-PRR" | "ARGM-PRD" | "ARGM-CXN" => true,
                name => name == "ARG0" && is_by(it),
            };
            let (mut found, mut passives) = (Vec::new(), Vec::new());
            each_clause([document], semantics, verbs, |occurrence| {
                let Some(predicate) = occurrence.predicate() else { return };
                let is_passive = occurrence.clause.voice == Voice::Passive;
                passives.extend(is_passive.then_some(predicate.start));
                let phrases = occurrence.clause.dependents.iter().filter(|it| {
                    use Function::*;
                    matches!(it.function, Oblique | Adverb | PrepositionalClause) && is_argument(it)
                });
                for phrase in phrases {
                    let start = phrase.head.map(|head| occurrence.sentence.start(head));
                    let gold =
                        start.and_then(|at| predicate.arguments.iter().find(|it| it.holds(at)));
                    let is_agent = is_passive && phrase.marker.as_deref() == Some("by");
                    if !is_agent && !gold.is_some_and(is_either) {
                        figures.precision.add(gold.is_some_and(Argument::is_numbered));
                    }
                    found.extend(gold.map(|gold| (predicate.start, gold.start)));
                }
            });
            for predicate in &document.predicates {
                for gold in
                    predicate.arguments.iter().filter(|it| it.is_numbered() && !is_either(it))
                {
                    let is_agent = passives.contains(&predicate.start) && is_by(gold);
                    if let (Some(form @ ("PP" | "ADVP")), false) = (gold.form.as_deref(), is_agent)
                    {
                        let is_found = found.contains(&(predicate.start, gold.start));
                        figures.recall.add(is_found);
                        if form == "ADVP" {
                            figures.adverbs.add(is_found);
                        }
                    }
                }
            }
        }
        figures
    }
}

impl fmt::Display for Figures {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { precision, recall, adverbs } = self;
        let (p, r) = (precision.percent(), recall.percent());
        let f1 = 2.0 * p * r / (p + r).max(1.0);
        write!(f, "F1 {f1:.1}; precision {precision}; recall {recall}; adverbs {adverbs}")
    }
}
