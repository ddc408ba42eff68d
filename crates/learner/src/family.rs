//! A verb's family: the kind of meaning that its uses point to, among 34 after Levin (1993).

use compact_str::CompactString;
use strum::VariantArray;

use crate::model::{Model, Scores};
use crate::profile::{Position, Profile};
use crate::strength::rounded;

/// A family is withheld if it is less likely than this to be right.
pub const LEAST_CONFIDENCE: f64 = 0.57;

const MOST_SIGNS: usize = 5;
const MOST_NOUNS: usize = 6;

/// The two families that a verb most likely belongs to.
#[derive(Clone, Debug, PartialEq)]
pub struct Family {
    /// The likeliest, however unlikely. [`Family::given`] has the verdict.
    pub best: Candidate,
    /// The next.
    pub runner_up: Candidate,
    /// What the verb shares with the verbs of the best, the weightiest first.
    pub signs: Vec<Sign>,
}

/// A family that a verb may belong to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Candidate {
    /// Its name, such as `change-of-state`.
    pub name: &'static str,
    /// The chance that some sense of the verb belongs to it.
    pub confidence: f64,
}

/// Something that a verb and a family both have more of than other verbs do.
#[derive(Clone, Debug, PartialEq)]
pub enum Sign {
    /// One of its [`Profile::habits`], with its count.
    Habit(String, u64),
    /// Nouns that it has in one position, the most telling first.
    Nouns(Position, Vec<CompactString>),
}

impl Family {
    /// The best family, if that is sure enough to print.
    pub fn given(&self) -> Option<Candidate> {
        self.best.if_sure()
    }

    /// The two families with the highest scores, each with what its confidence rests on: its
    /// score, its lead over the other, how well the verb is known, and whether it is one of
    /// the very common verbs that have many senses.
    pub fn inputs(scores: &[f32], profile: &Profile) -> [(usize, [f64; 5]); 2] {
        let mut order: Vec<_> = (0..scores.len()).collect();
        order.sort_by(|&a, &b| scores[b].total_cmp(&scores[a]));
        [[order[0], order[1]], [order[1], order[0]]].map(|[own, other]| {
            let (score, fullness) = (f64::from(scores[own]), profile.fullness());
            (
                own,
                [
                    score,
                    score - f64::from(scores[other]),
                    fullness,
                    score * fullness,
                    profile.ubiquity(),
                ],
            )
        })
    }

    pub(crate) fn of(model: &'static Model, profile: &Profile, scores: &Scores) -> Self {
        let [(family, best), (_, runner_up)] = Candidate::likeliest(model, profile, scores);
        Self { best, runner_up, signs: signs(model, profile, &scores.description, family) }
    }
}

impl Candidate {
    /// The two likeliest, each after its place among the model's families.
    pub(crate) fn likeliest(
        model: &'static Model,
        profile: &Profile,
        scores: &Scores,
    ) -> [(usize, Self); 2] {
        Family::inputs(&scores.families, profile).map(|(family, inputs)| {
            let confidence = rounded(model.family_confidence.probability(&inputs));
            (family, Self { name: &model.families[family], confidence })
        })
    }

    pub(crate) fn if_sure(self) -> Option<Self> {
        (self.confidence >= LEAST_CONFIDENCE).then_some(self)
    }
}

fn signs(model: &Model, profile: &Profile, description: &[f32], family: usize) -> Vec<Sign> {
    let (space, hallmark) = (&model.space, Vec::from_iter(model.hallmarks.row(family)));
    // What came once may be a misparse.
    let habits = profile.habits.iter().filter(|(_, count)| *count > 1).filter_map(|(it, count)| {
        let place = space.habit(it).filter(|&place| hallmark[place] > 0.0)?;
        Some((description[place] * hallmark[place], Sign::Habit(it.clone(), *count)))
    });
    let nouns = Position::VARIANTS.iter().filter_map(|&position| {
        let typical = space.nouns_in(&hallmark, position);
        let fit = |vector: &mut dyn Iterator<Item = f32>| -> f32 {
            vector.zip(typical).map(|(own, typical)| own * typical).sum()
        };
        let repeated =
            space.known(&profile.nouns[position as usize]).into_iter().filter(|it| it.1 > 1);
        let nouns = repeated.map(|(row, count)| {
            (fit(&mut space.noun_vectors.row(row)) * (count as f32).ln(), space.nouns[row].clone())
        });
        let nouns = weightiest(nouns, MOST_NOUNS);
        let weight = fit(&mut space.nouns_in(description, position).iter().copied());
        (!nouns.is_empty()).then_some((weight, Sign::Nouns(position, nouns)))
    });
    weightiest(habits.chain(nouns), MOST_SIGNS)
}

fn weightiest<T>(weighed: impl Iterator<Item = (f32, T)>, limit: usize) -> Vec<T> {
    let mut weighed: Vec<_> = weighed.filter(|(weight, _)| *weight > 0.0).collect();
    weighed.sort_by(|a, b| b.0.total_cmp(&a.0));
    weighed.into_iter().take(limit).map(|(_, item)| item).collect()
}
