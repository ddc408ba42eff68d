//! Trains the model of arguments, paths and results.

use verbarium_grammar::is_distance;
use verbarium_semantics::{
    Key, Outcome, PhraseChoice, Scene, Table, is_measured_object, is_open, may_be_outcome,
};
use verbarium_syntax::{Dependent, Function, Sentence, Spatial};

use super::hints::Hints;
use super::labelled::{Occurrence, each_unselected};
use super::linear::{self, Columns, Examples, Lesson, Settings};
use super::propbank::{Argument, Origin, Senses, Source};

const SETTINGS: Settings = Settings { runs: 3, epochs: 6, rate: 0.3, verb_dropout: 0.2 };
const GENERAL_VARIANCE: f32 = 0.3;
const LEXICAL_VARIANCE: f32 = 0.8;
const HINT_VARIANCE: f32 = 0.15;
/// Makes up for the arguments that the tagger hangs elsewhere, so that they are not undercounted.
const ARGUMENT_WEIGHT: f32 = 1.3;
/// Selected adverbs and measured objects are rare, and would be drowned by the other phrases.
const ADVERB_WEIGHT: f32 = 2.0;
const MEASURE_WEIGHT: f32 = 5.0;
const ROWS: usize = 131_072;

pub fn train(sources: &[Source], senses: &Senses, nouns: Table<2>) -> Table<3> {
    let (mut selected, mut outcomes) = (Examples::default(), Examples::default());
    let mut hints = Hints::of_measures(senses, nouns);
    for Source { documents, origin } in sources {
        // The examples are no sample of any text, so they have a bias of their own.
        let bias = (*origin == Origin::Examples).then(|| Key::of("examples"));
        let weight = origin.weight();
        let add = |examples: &mut Examples, choice: &PhraseChoice, hints: &[Key], lesson| {
            let (general, lexical) = choice.features.split_at(PhraseChoice::GENERAL);
            let general = linear::facts(general, GENERAL_VARIANCE);
            let general = general.chain(linear::facts(bias.as_slice(), 1.0));
            let lexical = linear::facts(lexical, LEXICAL_VARIANCE);
            examples.add(general, lexical.chain(linear::facts(hints, HINT_VARIANCE)), lesson);
        };
        let outcome = |outcome: Option<Outcome>| Lesson {
            possible: 0b111,
            right: outcome.map_or(0b100, |it| 1 << it as u8),
            weight,
        };
        each_unselected(documents, |occurrence| {
            let Some(predicate) = occurrence.predicate() else { return };
            let Occurrence { sentence, clause, .. } = occurrence;
            let scene = Scene::new(nouns, sentence, clause);
            for (index, dependent) in clause.dependents.iter().enumerate() {
                let is_open = is_open(sentence, clause.verb, dependent);
                let is_asked = is_open || dependent.function == Function::Predicative;
                // Labels put a stranded phrase now at its noun and now at its preposition.
                let is_asked = is_asked && !scene.is_stranded(dependent);
                let Some(head) = dependent.head.filter(|_| is_asked) else { continue };
                let choice = scene.phrase_choice(index);
                let argument = predicate.argument(occurrence, head);
                let argument =
                    argument.filter(|it| !is_open || is_selected(it, sentence, dependent));
                let is_measured = is_measured_object(sentence, dependent);
                if is_open && !(is_measured && is_distance(sentence.lemma(head))) {
                    let weight = weight
                        * match argument {
                            _ if is_measured => MEASURE_WEIGHT,
                            Some(_) if dependent.function == Function::Adverb => ADVERB_WEIGHT,
                            Some(_) => ARGUMENT_WEIGHT,
                            None => 1.0,
                        };
                    let hints =
                        hints.of(&choice, dependent, || senses.further_roles(occurrence.lemma()));
                    add(&mut selected, &choice, hints, Lesson::whether(argument.is_some(), weight));
                }
                if let Some(argument) = argument.filter(|_| may_be_outcome(dependent)) {
                    add(
                        &mut outcomes,
                        &choice,
                        &[],
                        outcome(outcome_of(argument, Some(dependent))),
                    );
                }
            }
            if let Some((particle, choice)) = clause.particle.zip(scene.particle_choice()) {
                let argument = predicate.argument(occurrence, particle);
                add(
                    &mut outcomes,
                    &choice,
                    &[],
                    outcome(argument.and_then(|it| outcome_of(it, None))),
                );
            }
        });
    }
    let fit = |selected: &Examples, outcomes: &Examples, settings| {
        let mut columns = Columns::default();
        columns.fill(0, hints.fold(selected.fit::<2>(settings)));
        columns.fill(1, outcomes.fit::<3>(settings));
        columns.tabulate(ROWS)
    };
    let draft = fit(&selected, &outcomes, SETTINGS.draft());
    selected.confine(|key| draft.get(key).is_some() || hints.keys.contains(&key));
    outcomes.confine(|key| draft.get(key).is_some());
    fit(&selected, &outcomes, SETTINGS)
}

/// PropBank's numbered arguments, and three kinds that it numbers for only some verbs: paths,
/// goals and the nouns of light verbs (*take into account*).
fn is_selected(argument: &Argument, sentence: &Sentence, dependent: &Dependent) -> bool {
    match argument.name() {
        _ if is_measured_object(sentence, dependent) => is_extent(argument),
        "ARGM-DIR" | "ARGM-PRR" => true,
        "ARGM-GOL" => dependent.marker.as_deref().is_none_or(|it| Spatial::of(it).is_some()),
        _ => argument.is_numbered(),
    }
}

/// Whether an amount says how much something changes, and is not itself had,
/// gained or reached.
fn is_extent(argument: &Argument) -> bool {
    argument.meaning.as_ref().map_or(!argument.is_numbered(), |meaning| {
        meaning.function == "EXT" || meaning.is(&["extent"])
    })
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
