//! Trains and measures the models of stativity and telicity, which share their features.

use std::collections::{BTreeMap, BTreeSet};

use verbarium_semantics::{AspectChoice, Key, Scene, Semantics, Table};
use verbarium_syntax::{Aspect, Telicity};

use super::figures::{Confusion, Share};
use super::labelled::{Document, Verbs, each_clause};
use super::linear::{self, Columns, Examples, Lesson, Settings};
use super::profiles::Profiles;
use super::written;

/// Sentences for everyday verbs that the public labels lack.
pub const WRITTEN: &str = include_str!("aspect-train.txt");

const ROWS: usize = 49_152;
const FOLDS: usize = 5;
const DIAGNOSTIC_VARIANCE: f32 = 4.0;

/// How one of the models learns.
struct Model {
    of_telicity: bool,
    sees_inflection: bool,
    settings: Settings,
    /// The prior variance of each kind of weight.
    verb: f32,
    verb_in_context: f32,
    context: f32,
    profile: f32,
    /// The weight of a label that is *stative* or *atelic*.
    marked: f32,
    /// The weight of a written sentence, which is a clear case.
    written: f32,
}

const STATIVITY: Model = Model {
    of_telicity: false,
    sees_inflection: true,
    settings: Settings { runs: 2, epochs: 10, rate: 0.4, verb_dropout: 0.0 },
    verb: 1.0,
    verb_in_context: 0.3,
    context: 0.1,
    profile: 0.005,
    marked: 1.0,
    written: 5.0,
};
/// Its few examples need more passes, and only one in five is atelic.
const TELICITY: Model = Model {
    of_telicity: true,
    sees_inflection: false,
    settings: Settings { runs: 4, epochs: 40, rate: 0.6, verb_dropout: 0.0 },
    verb: 2.0,
    verb_in_context: 0.03,
    context: 0.4,
    profile: 0.2,
    marked: 1.75,
    written: 2.5,
};
/// The models, in the order of their columns.
const MODELS: [Model; 3] = [STATIVITY, Model { sees_inflection: false, ..STATIVITY }, TELICITY];

/// A labelled clause.
pub struct Case<'a> {
    source: &'a str,
    lemma: &'a str,
    label: &'a str,
    choice: AspectChoice,
    /// Whether the label is of telicity, not stativity.
    of_telicity: bool,
}

/// A case for each label. In the written sentences, a telic or atelic event is also a dynamic one.
pub fn cases(documents: &[Document], semantics: Semantics) -> Vec<Case<'_>> {
    let mut cases = Vec::new();
    each_clause(documents, semantics, Verbs::Known, |occurrence| {
        let Some(label) = occurrence.labels().next().map(|it| it.label.as_str()) else { return };
        let source = occurrence.document.id.split('#').next().unwrap_or_default();
        let scene = Scene::new(semantics.nouns, occurrence.sentence, occurrence.clause);
        let implied = (source == written::SOURCE && label.ends_with("telic")).then_some("dynamic");
        cases.extend([label].into_iter().chain(implied).map(|label| Case {
            source,
            lemma: occurrence.lemma(),
            label,
            choice: scene.aspect_choice(),
            of_telicity: label.ends_with("telic"),
        }));
    });
    cases
}

impl Case<'_> {
    fn answer(&self, weights: Table<3>) -> &'static str {
        let (aspect, telicity): (Aspect, Telicity) = self.choice.decide(weights);
        if self.of_telicity { telicity.into() } else { aspect.into() }
    }

    fn teach(&self, model: &Model, profiles: &Profiles, examples: &mut Examples) {
        let (lexical, context) = self.choice.predicate.split_at(AspectChoice::LEXICAL);
        let (inflected, inflection) = match model.sees_inflection {
            true => self.choice.inflection.split_at(AspectChoice::LEXICAL_INFLECTION),
            false => Default::default(),
        };
        // The written sentences are no sample of any text, so for stativity they have a bias of their
        // own. For telicity one would soak up what they say of their verbs.
        let is_written = self.source == written::SOURCE;
        let bias = (is_written && !model.of_telicity).then(|| Key::of(written::SOURCE));
        let general = linear::facts(&context[..1], DIAGNOSTIC_VARIANCE)
            .chain(linear::facts(&context[1..], model.context))
            .chain(linear::facts(inflection, model.context))
            .chain(linear::facts(bias.as_slice(), 1.0));
        let lexical = linear::facts(&lexical[..1], model.verb)
            .chain(linear::facts(&lexical[1..], model.verb_in_context))
            .chain(linear::facts(inflected, model.verb_in_context))
            .chain(profiles.features(self.choice.verb(), model.profile));
        let is_marked = matches!(self.label, "stative" | "atelic");
        let weight = if is_marked { model.marked } else { 1.0 };
        let weight = weight * if is_written { model.written } else { 1.0 };
        examples.add(general, lexical, Lesson::whether(is_marked, weight));
    }
}

pub fn train<'a>(
    cases: impl Iterator<Item = &'a Case<'a>> + Clone,
    profiles: &Profiles,
) -> Table<3> {
    let mut columns = Columns::default();
    for (column, model) in MODELS.iter().enumerate() {
        let mut examples = Examples::default();
        let cases = cases.clone().filter(|case| case.of_telicity == model.of_telicity);
        cases.for_each(|case| case.teach(model, profiles, &mut examples));
        columns.fill(column, profiles.fold(examples.fit::<2>(model.settings)));
    }
    columns.tabulate(ROWS)
}

pub fn measure<'a>(cases: &[Case<'a>], weights: Table<3>) -> Confusion<'a> {
    let mut answers = Confusion::default();
    cases.iter().for_each(|case| answers.add(Some(case.label), Some(case.answer(weights))));
    answers
}

/// Holds out each fifth of the source texts in turn, from all the models: the two sets of labels
/// share texts, and a state is atelic.
pub fn cross_validate(cases: &[Case], written: &[Case], profiles: &Profiles) {
    let folds = folds(cases);
    let mut figures: [(Confusion, Share); 2] = Default::default();
    for fold in 0..FOLDS {
        let is_held_out = |case: &&Case| folds[case.source] == fold;
        let rest = cases.iter().filter(|case| !is_held_out(case)).chain(written);
        let seen: foldhash::HashSet<_> =
            rest.clone().map(|case| (case.of_telicity, case.lemma)).collect();
        let weights = train(rest, profiles);
        for case in cases.iter().filter(is_held_out) {
            let (answers, unseen) = &mut figures[usize::from(case.of_telicity)];
            let answer = case.answer(weights);
            answers.add(Some(case.label), Some(answer));
            if !seen.contains(&(case.of_telicity, case.lemma)) {
                unseen.add(answer == case.label);
            }
        }
    }
    for ((answers, unseen), task) in figures.iter().zip(["stativity", "telicity"]) {
        println!("{task}, cross-validated: {answers}; unseen verbs {unseen}");
    }
}

/// Deals the source texts into folds, those with telicity labels first, so that each fold has some.
fn folds<'a>(cases: &[Case<'a>]) -> BTreeMap<&'a str, usize> {
    let sources: BTreeSet<_> = cases.iter().map(|case| (!case.of_telicity, case.source)).collect();
    let mut folds: BTreeMap<&str, usize> = BTreeMap::new();
    for (number, (_, source)) in sources.into_iter().enumerate() {
        // The stativity labels put a genre before the same file name.
        let twin = folds.iter().find(|(name, _)| source.ends_with(**name));
        let fold = twin.map_or(number % FOLDS, |(_, &fold)| fold);
        folds.insert(source, fold);
    }
    folds
}
