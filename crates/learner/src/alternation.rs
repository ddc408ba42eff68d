//! Five alternations: what a corpus attests of each, and the chance that a verb allows it.

mod variant;

use std::cmp::Reverse;
use std::ops::Index;

use serde::Serialize;
use strum::{Display, EnumString, IntoStaticStr, VariantArray};
use verbarium_evidence::VerbCounts;

use crate::model::{Model, Scores};
use crate::profile::{Position, Profile};
use crate::strength::{rounded, share};
pub use variant::Variant;

/// Misparses put about this share of any verb's uses in a variant, so less says no more than none.
const STRAY_SHARE: f64 = 0.002;
/// Where a variant takes only one chance in so many, the probability is at most this.
const CHANCES_FOR_A_VARIANT: u64 = 40;
const MOST_IF_PREEMPTED: f64 = 0.2;

/// A pair of frames in which one verb can express the same participants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[derive(Display, EnumString, IntoStaticStr, Serialize, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Alternation {
    /// *Ann broke the cup; the cup broke.*
    Causative,
    /// *Ann gave a pear to Ben; Ann gave Ben a pear.*
    Dative,
    /// *Ann loaded hay onto the cart; Ann loaded the cart with hay.*
    Locative,
    /// *Ann kicked the door; Ann kicked at the door.*
    Conative,
    /// *Ann ate the pear; Ann ate.*
    ObjectDrop,
}

impl Alternation {
    /// Every alternation.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// The plain variant, then the one that marks the verb as alternating.
    pub fn variants(self) -> [Variant; 2] {
        match self {
            Self::Causative => [Variant::Transitive, Variant::Inchoative],
            Self::Dative => [Variant::ToDative, Variant::DoubleObject],
            Self::Locative => [Variant::ThemeObject, Variant::LocationObject],
            Self::Conative => [Variant::Transitive, Variant::At],
            Self::ObjectDrop => [Variant::Transitive, Variant::Unspecified],
        }
    }

    /// What the chance of it rests on: the verb's score for it, the log of each variant's share
    /// of the verb's uses, how well the verb is known, and the rarer variant again, since it takes both.
    pub fn inputs(self, score: f32, profile: &Profile) -> [f64; 5] {
        let [plain, marked] = self.variants().map(|variant| {
            let clauses = profile.variants[variant as usize] as f64;
            (share(clauses + 0.5, profile.uses as f64) + STRAY_SHARE).ln()
        });
        [f64::from(score), plain, marked, profile.fullness(), plain.min(marked)]
    }

    /// The chance that a verb allows it, from its [`Self::inputs`].
    pub fn probability(self, model: &Model, inputs: &[f64], profile: &Profile) -> f64 {
        let fitted = model.alternations[self as usize].probability(inputs);
        // VerbNet lists many verbs that no corpus shows in both variants, so the fit trusts a
        // likeness to alternating verbs too far. Each *donate it to her* is a chance not taken.
        let [plain, marked] = self.variants().map(|variant| profile.variants[variant as usize]);
        // Any use at all is a chance to have an object.
        let is_transitive = self.variants()[0] == Variant::Transitive;
        let chances_of_plain = if is_transitive { profile.uses } else { marked };
        let is_preempted = [(plain, chances_of_plain), (marked, plain)]
            .iter()
            .any(|&(taken, chances)| chances >= CHANCES_FOR_A_VARIANT * taken.max(1));
        rounded(if is_preempted { fitted.min(MOST_IF_PREEMPTED) } else { fitted })
    }

    /// The nouns that a verb has in both variants, in the two places that the alternation links:
    /// *door* in *opened the door* and *the door opened*. The commonest come first. Object drop links none.
    pub fn shared_nouns(self, counts: &VerbCounts) -> Vec<&str> {
        use Position::{LoneSubject, Object, Oblique};

        let positions = match self {
            Self::Causative => [Object, LoneSubject],
            Self::Dative => [Object, Object],
            Self::Locative | Self::Conative => [Object, Oblique],
            Self::ObjectDrop => return Vec::new(),
        };
        let [plain, marked] =
            [0, 1].map(|side| self.variants()[side].nouns(counts, positions[side]));
        let shared =
            plain.into_iter().filter_map(|(it, n)| Some((Reverse(n.min(*marked.get(it)?)), it)));
        let mut shared: Vec<_> = shared.collect();
        shared.sort_unstable();
        shared.into_iter().map(|(_, noun)| noun).collect()
    }
}

/// The verdict on each alternation.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Alternations([Attestation; Alternation::ALL.len()]);

/// The verdict on one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Attestation {
    /// The chance that VerbNet would list the verb in it, unless the verb is too rare to tell.
    pub probability: Option<f64>,
    /// The verb's clauses of each variant, doubtful ones aside.
    pub clauses: [u64; 2],
}

impl Alternations {
    pub(crate) fn of(
        model: &Model,
        counts: &VerbCounts,
        profile: &Profile,
        scores: Option<&Scores>,
    ) -> Self {
        Self(std::array::from_fn(|place| {
            let alternation = Alternation::ALL[place];
            let inputs = scores.map(|it| alternation.inputs(it.alternations[place], profile));
            Attestation {
                probability: inputs.map(|it| alternation.probability(model, &it, profile)),
                clauses: alternation.variants().map(|variant| variant.count(counts)),
            }
        }))
    }
}

impl Index<Alternation> for Alternations {
    type Output = Attestation;

    fn index(&self, alternation: Alternation) -> &Attestation {
        &self.0[alternation as usize]
    }
}
