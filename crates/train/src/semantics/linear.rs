//! Logistic regression over hashed features, and its weights as a table.

use std::ops::Range;

use foldhash::HashMap;
use verbarium_semantics::{Key, Table, TableBuilder};

/// Steps of a stored weight in one unit of log-odds.
const SCALE: f32 = 24.0;

/// A fact about an example.
#[derive(Clone, Copy)]
pub struct Feature {
    pub key: Key,
    pub value: f32,
    /// The variance of the Gaussian prior on its weights.
    pub variance: f32,
}

/// Facts that simply hold, all with the same prior.
pub fn facts(keys: &[Key], variance: f32) -> impl Iterator<Item = Feature> {
    keys.iter().map(move |&key| Feature { key, value: 1.0, variance })
}

/// What an example teaches. Answers are sets, with a bit for each.
#[derive(Clone, Copy)]
pub struct Lesson {
    pub possible: u8,
    /// Several answers are right when the label does not tell them apart.
    pub right: u8,
    pub weight: f32,
}

impl Lesson {
    /// A choice between yes, the first answer, and no.
    pub fn whether(yes: bool, weight: f32) -> Self {
        Self { possible: 0b11, right: if yes { 0b01 } else { 0b10 }, weight }
    }
}

#[derive(Clone, Copy)]
pub struct Settings {
    /// The weights are the mean of this many runs, since the order of the examples sways each one.
    pub runs: u64,
    pub epochs: usize,
    pub rate: f32,
    /// How often the verb is hidden, so that the general features serve for a new verb.
    pub verb_dropout: f32,
}

impl Settings {
    /// Enough to tell which features matter.
    pub fn draft(self) -> Self {
        Self { runs: 1, epochs: 3, ..self }
    }
}

/// A feature's weights, and how much is at stake on them.
#[derive(Clone, Copy)]
pub struct Row<const N: usize> {
    pub key: Key,
    pub weights: [f32; N],
    /// The sum of its squared gradients, which grows with each example that was in doubt.
    pub stake: f32,
}

/// The decisions to learn from.
#[derive(Default)]
pub struct Examples {
    numbers: HashMap<Key, u32>,
    /// Each distinct feature, and how many examples have it.
    distinct: Vec<(Feature, u32)>,
    /// The numbers and values of all the examples' features, end to end.
    features: Vec<(u32, f32)>,
    examples: Vec<Example>,
}

struct Example {
    features: Range<usize>,
    /// How many of them hold for any verb.
    general: usize,
    lesson: Lesson,
}

impl Examples {
    /// Adds an example, with the features that hold for any verb and those that name the verb.
    pub fn add(
        &mut self,
        general: impl Iterator<Item = Feature>,
        lexical: impl Iterator<Item = Feature>,
        lesson: Lesson,
    ) {
        if lesson.possible & lesson.right == 0 {
            return;
        }
        let start = self.features.len();
        general.for_each(|feature| self.push(feature));
        let general = self.features.len() - start;
        lexical.for_each(|feature| self.push(feature));
        self.examples.push(Example { features: start..self.features.len(), general, lesson });
    }

    fn push(&mut self, feature: Feature) {
        let number = *self.numbers.entry(feature.key).or_insert_with(|| {
            self.distinct.push((feature, 0));
            self.distinct.len() as u32 - 1
        });
        self.distinct[number as usize].1 += 1;
        self.features.push((number, feature.value));
    }

    /// Stops learning the features that a table has no room for, so that the others can make up for them.
    pub fn confine(&mut self, has_room: impl Fn(Key) -> bool) {
        let Self { distinct, features, examples, .. } = self;
        let is_kept: Vec<_> = distinct.iter().map(|(it, _)| has_room(it.key)).collect();
        let mut kept = Vec::new();
        for example in examples {
            let (general, lexical) = features[example.features.clone()].split_at(example.general);
            let start = kept.len();
            kept.extend(general.iter().filter(|it| is_kept[it.0 as usize]));
            example.general = kept.len() - start;
            kept.extend(lexical.iter().filter(|it| is_kept[it.0 as usize]));
            example.features = start..kept.len();
        }
        *features = kept;
    }

    /// Fits a softmax over `N` answers, the same way every time.
    pub fn fit<const N: usize>(&self, settings: Settings) -> Vec<Row<N>> {
        let row = |&(Feature { key, .. }, _)| Row { key, weights: [0.0; N], stake: 0.0 };
        let mut rows: Vec<_> = self.distinct.iter().map(row).collect();
        for seed in 0..settings.runs {
            for (row, cell) in rows.iter_mut().zip(self.descend::<N>(settings, seed)) {
                row.stake = cell.squares;
                for (mean, weight) in row.weights.iter_mut().zip(cell.weights) {
                    *mean += weight / settings.runs as f32;
                }
            }
        }
        rows
    }

    /// One run of AdaGrad.
    fn descend<const N: usize>(&self, settings: Settings, seed: u64) -> Vec<Cell<N>> {
        let cell = |&(Feature { variance, .. }, count): &(Feature, u32)| Cell {
            weights: [0.0; N],
            squares: 0.1,
            pace: variance.sqrt(),
            decay: 1.0 / (variance * count as f32),
        };
        let mut cells: Vec<_> = self.distinct.iter().map(cell).collect();
        let mut order: Vec<_> = self.examples.iter().collect();
        let mut random = fastrand::Rng::with_seed(seed);
        for epoch in 0..settings.epochs {
            let rate = settings.rate * (1.0 - epoch as f32 / settings.epochs as f32);
            random.shuffle(&mut order);
            for Example { features, general, lesson } in &order {
                let mut features = &self.features[features.clone()];
                if random.f32() < settings.verb_dropout {
                    features = &features[..*general];
                }
                let mut scores = [0.0; N];
                for &(number, value) in features {
                    let weights = cells[number as usize].weights;
                    scores = std::array::from_fn(|n| scores[n] + value * weights[n]);
                }
                let guess = softmax(scores, lesson.possible);
                let target = softmax(scores, lesson.possible & lesson.right);
                let gradient: [f32; N] =
                    std::array::from_fn(|n| lesson.weight * (guess[n] - target[n]));
                let square: f32 = gradient.iter().map(|slope| slope * slope).sum();
                for &(number, value) in features {
                    let cell = &mut cells[number as usize];
                    cell.squares += square * value * value;
                    let step = rate * cell.pace / cell.squares.sqrt();
                    let shrink = 1.0 / (1.0 + step * cell.decay);
                    for (weight, slope) in cell.weights.iter_mut().zip(gradient) {
                        *weight = (*weight - step * slope * value) * shrink;
                    }
                }
            }
        }
        cells
    }
}

/// A feature's state during a run.
struct Cell<const N: usize> {
    weights: [f32; N],
    squares: f32,
    pace: f32,
    decay: f32,
}

/// The weights of models that share their features, side by side.
#[derive(Default)]
pub struct Columns<const N: usize>(HashMap<Key, Row<N>>);

impl<const N: usize> Columns<N> {
    /// Fills the columns from `first` on with the odds of each answer against the last.
    pub fn fill<const ANSWERS: usize>(&mut self, first: usize, fitted: Vec<Row<ANSWERS>>) {
        for Row { key, weights, stake } in fitted {
            let row = self.0.entry(key).or_insert(Row { key, weights: [0.0; N], stake: 0.0 });
            for answer in 0..ANSWERS - 1 {
                row.weights[first + answer] = weights[answer] - weights[ANSWERS - 1];
            }
            row.stake += stake;
        }
    }

    /// Rounds the weights into a table of this many rows, which keeps those that matter most.
    pub fn tabulate(self, size: usize) -> Table<N> {
        let ranked = self.0.into_values().map(|row| {
            let size: f32 = row.weights.iter().map(|weight| weight.abs()).sum();
            (size * row.stake.sqrt(), row)
        });
        let mut ranked: Vec<_> = ranked.collect();
        ranked.sort_unstable_by(|a, b| b.0.total_cmp(&a.0).then(a.1.key.cmp(&b.1.key)));
        let mut table = TableBuilder::new(size);
        for (_, row) in ranked {
            let rounded = row.weights.map(|weight| (weight * SCALE).round() as i8 as u8);
            if rounded != [0; N] {
                table.insert(row.key, rounded);
            }
        }
        table.finish()
    }
}

fn softmax<const N: usize>(scores: [f32; N], columns: u8) -> [f32; N] {
    let scores: [f32; N] =
        std::array::from_fn(|n| if columns >> n & 1 == 1 { scores[n] } else { f32::NEG_INFINITY });
    let best = scores.into_iter().fold(f32::NEG_INFINITY, f32::max);
    let odds = scores.map(|score| (score - best).exp());
    let total: f32 = odds.iter().sum();
    odds.map(|odds| odds / total)
}
