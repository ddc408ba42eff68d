//! From a verb's profile to a point, near those of the verbs that are used like it.

use std::sync::OnceLock;

use compact_str::CompactString;
use foldhash::HashMap;
use serde::{Deserialize, Serialize};

use super::Matrix;
use crate::profile::{Position, Profile};

/// Every verb is credited with this many uses that show nothing, so that one in one is not all.
const BLANK_USES: f32 = 3.0;
/// The same for the nouns of one position.
const BLANK_NOUNS: f32 = 10.0;
/// What the nouns of one position weigh beside the habits.
const NOUN_WEIGHT: f32 = 2.0;

/// The habits and nouns that the model knows, and the axes along which verbs differ most.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Space {
    /// The habits, sorted, each with its weight.
    pub habits: Vec<(String, f32)>,
    /// The nouns, sorted.
    pub nouns: Vec<CompactString>,
    /// A row for each noun. Nouns that fill the same slots of the same verbs have like rows.
    pub noun_vectors: Matrix<i8>,
    /// The mean description.
    pub mean: Vec<f32>,
    /// A row for each number of a description, and a column for each axis.
    pub axes: Matrix<i8>,
    #[serde(skip)]
    noun_rows: OnceLock<HashMap<CompactString, usize>>,
}

impl Space {
    /// A number for each habit, then the mean vector of the nouns in each position, all less
    /// their means. Square roots let what is rare count beside what is common.
    pub fn describe(&self, profile: &Profile) -> Vec<f32> {
        let mut description = vec![0.0; self.habits.len()];
        for (habit, count) in &profile.habits {
            if let Some(place) = self.habit(habit) {
                let share = *count as f32 / (profile.uses as f32 + BLANK_USES);
                description[place] = self.habits[place].1 * share.sqrt();
            }
        }
        for nouns in &profile.nouns {
            let known = self.known(nouns).into_iter().map(|(row, n)| (row, (n as f32).sqrt()));
            let mut total = BLANK_NOUNS;
            let sums = self.noun_vectors.mix_some(known.inspect(|(_, weight)| total += weight));
            description.extend(sums.iter().map(|sum| NOUN_WEIGHT * sum / total));
        }
        description.iter_mut().zip(&self.mean).for_each(|(value, mean)| *value -= mean);
        description
    }

    /// The point for a description. Its length is one.
    pub fn place(&self, description: &[f32]) -> Vec<f32> {
        let point = self.axes.mix(description);
        let length = point.iter().map(|it| it * it).sum::<f32>().sqrt().max(f32::MIN_POSITIVE);
        point.into_iter().map(|it| it / length).collect()
    }

    /// Where a description has the number for a habit.
    pub(crate) fn habit(&self, habit: &str) -> Option<usize> {
        self.habits.binary_search_by(|(known, _)| known.as_str().cmp(habit)).ok()
    }

    /// The rows of those of some nouns that have one, in order, each with the noun's count.
    pub(crate) fn known(&self, nouns: &HashMap<CompactString, u64>) -> Vec<(usize, u64)> {
        let rows = self.noun_rows.get_or_init(|| self.nouns.iter().cloned().zip(0..).collect());
        let mut known =
            Vec::from_iter(nouns.iter().filter_map(|(it, &n)| Some((*rows.get(it)?, n))));
        known.sort_unstable();
        known
    }

    /// The part of a description that holds the nouns of a position.
    pub(crate) fn nouns_in<'a>(&self, description: &'a [f32], position: Position) -> &'a [f32] {
        let width = self.noun_vectors.columns;
        &description[self.habits.len() + position as usize * width..][..width]
    }
}
