//! How each verb is used in text with no labels of aspect: its tenses, complements, roles and so on.
//!
//! The aspect models learn what a profile says of a verb, which lets them judge verbs that have no
//! labels. Training adds that judgement to the verb's own weights, so it costs nothing afterwards.

use std::collections::BTreeMap;

use foldhash::HashMap;
use verbarium_semantics::{AspectChoice, Key, Scene, Semantics};

use super::labelled::{Document, Occurrence, Verbs, each_clause};
use super::linear::{Feature, Row};

/// How many of the commonest features make a profile.
const WIDTH: usize = 320;
/// Each verb is credited with this many average uses, so that a rare one has a flat profile.
const SMOOTHING: f32 = 5.0;
/// Keeps the logarithm of a rare feature's share from swinging.
const FLOOR: f32 = 0.01;

/// For each of the commonest features, the log of its share with a verb over its usual share.
type Profile = Vec<(Key, f32)>;

/// Profiles, by the feature that stands for their verb.
pub struct Profiles(BTreeMap<Key, Profile>);

impl Profiles {
    /// A verb's profile, as features with this prior.
    pub fn features(&self, verb: Key, variance: f32) -> impl Iterator<Item = Feature> {
        let profile = self.0.get(&verb).into_iter().flatten();
        profile.map(move |&(key, value)| Feature { key, value, variance })
    }

    /// Moves the weights that the profiles' features have learned into the rows of the verbs.
    pub fn fold<const N: usize>(&self, rows: Vec<Row<N>>) -> Vec<Row<N>> {
        let mut rows: HashMap<_, _> = rows.into_iter().map(|row| (row.key, row)).collect();
        let features = self.0.values().take(1).flatten();
        let learned: Vec<_> = features.map(|(key, _)| rows.remove(key)).collect();
        for (&key, profile) in &self.0 {
            let row = rows.entry(key).or_insert(Row { key, weights: [0.0; N], stake: 1.0 });
            for (feature, (_, value)) in learned.iter().zip(profile.iter()) {
                let weights = feature.map_or([0.0; N], |feature| feature.weights);
                row.weights = std::array::from_fn(|n| row.weights[n] + weights[n] * value);
            }
        }
        rows.into_values().collect()
    }
}

#[derive(Default)]
struct Uses {
    total: f32,
    with: HashMap<Key, f32>,
}

pub fn count<'a>(documents: impl Iterator<Item = &'a Document>, semantics: Semantics) -> Profiles {
    let mut verbs: BTreeMap<Key, Uses> = BTreeMap::new();
    let mut all = Uses::default();
    each_clause(documents, semantics, Verbs::Known, |occurrence| {
        let Occurrence { sentence, clause, .. } = occurrence;
        if clause.copular {
            return;
        }
        let choice = Scene::new(semantics.nouns, sentence, clause).aspect_choice();
        let mut keys = choice.predicate[AspectChoice::LEXICAL..].to_vec();
        keys.extend(&choice.inflection[AspectChoice::LEXICAL_INFLECTION..]);
        for argument in occurrence.predicate().iter().flat_map(|it| &it.arguments) {
            let label = Key::of(argument.name());
            let names =
                argument.meaning.iter().flat_map(|it| it.verbnet.iter().chain([&it.function]));
            keys.extend(names.map(|name| label.and(Key::of(name))).chain([label]));
        }
        for uses in [verbs.entry(choice.verb()).or_default(), &mut all] {
            uses.total += 1.0;
            keys.iter().for_each(|&key| *uses.with.entry(key).or_default() += 1.0);
        }
    });

    let mut commonest: Vec<_> = all.with.into_iter().collect();
    commonest.sort_by(|a, b| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0)));
    commonest.truncate(WIDTH);
    let profile = |uses: Uses| {
        let ratios = commonest.iter().map(|&(key, count)| {
            let usual = count / all.total;
            let count = uses.with.get(&key).unwrap_or(&0.0);
            let share = (count + SMOOTHING * usual) / (uses.total + SMOOTHING);
            (key.and(Key::of("profile")), ((share + FLOOR) / (usual + FLOOR)).ln())
        });
        ratios.collect()
    };
    Profiles(verbs.into_iter().map(|(verb, uses)| (verb, profile(uses))).collect())
}
