//! Every fitted weight. `cargo xtask train verdicts` makes them.
//!
//! A verb's [`Profile`] becomes a point in a [`Space`]. Its closeness to each of some nameless
//! landmarks gives a score for every family and alternation, which is kernel ridge regression.
//! Small logistic regressions then turn scores into probabilities.

mod matrix;
mod space;

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::profile::Profile;
use crate::strength::logistic;
pub use matrix::Matrix;
pub use space::Space;

/// A verb with fewer uses gets no family and no probability of an alternation.
pub const LEAST_USES: u64 = 5;

/// How fast a landmark's pull falls with its squared distance.
const SHARPNESS: f32 = 0.5;

/// The weights behind families, alternations and aspect.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Model {
    /// The names of the families.
    pub families: Vec<String>,
    /// How a profile becomes a point.
    pub space: Space,
    /// A column for each landmark.
    pub landmarks: Matrix<i8>,
    /// For each landmark, what it adds to the score of each family and then of each alternation.
    pub pulls: Matrix<f32>,
    /// Those scores far from any landmark.
    pub usual_scores: Vec<f32>,
    /// For each family, how its verbs' descriptions differ from the mean.
    pub hallmarks: Matrix<i8>,
    /// From [`Family::inputs`](crate::family::Family::inputs) to the chance that a family is right.
    pub family_confidence: Logistic,
    /// For each alternation, from [`Alternation::inputs`](crate::alternation::Alternation::inputs).
    pub alternations: [Logistic; 5],
    /// From the contrast of each cue of aspect to the share of a verb's uses that are states.
    pub stativity: Logistic,
    /// The same for the share of its events that are telic.
    pub telicity: Logistic,
}

/// What the landmarks say of one verb.
pub(crate) struct Scores {
    pub description: Vec<f32>,
    pub families: Vec<f32>,
    pub alternations: Vec<f32>,
}

impl Model {
    /// The model that comes with Verbarium.
    pub fn builtin() -> &'static Self {
        static BUILTIN: LazyLock<Model> = LazyLock::new(|| {
            let bytes = include_bytes!("../data/model.bin");
            postcard::from_bytes(bytes).expect("the embedded model is well formed")
        });
        &BUILTIN
    }

    /// How close a point is to each landmark, from 0 to 1.
    pub fn closeness(&self, point: &[f32]) -> Vec<f32> {
        // Both have a length of one, so their product gives their distance.
        let products = self.landmarks.mix(point);
        products.into_iter().map(|product| (SHARPNESS * 2.0 * (product - 1.0)).exp()).collect()
    }

    pub(crate) fn scores(&self, profile: &Profile) -> Option<Scores> {
        (profile.uses >= LEAST_USES).then(|| {
            let description = self.space.describe(profile);
            let mut families = self.pulls.mix(&self.closeness(&self.space.place(&description)));
            families.iter_mut().zip(&self.usual_scores).for_each(|(score, usual)| *score += usual);
            let alternations = families.split_off(self.families.len());
            Scores { description, families, alternations }
        })
    }
}

/// A logistic regression.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Logistic {
    /// The log-odds when every input is zero.
    pub bias: f64,
    /// What each input adds to them.
    pub weights: Vec<f64>,
}

impl Logistic {
    /// The probability for these inputs.
    pub fn probability(&self, inputs: &[f64]) -> f64 {
        let terms = self.weights.iter().zip(inputs).map(|(weight, input)| weight * input);
        logistic(self.bias + terms.sum::<f64>())
    }
}
