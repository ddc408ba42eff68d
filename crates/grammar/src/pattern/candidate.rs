//! A clause summed up as bits, so that most patterns can refuse it in one step.

use verbarium_syntax::{
    Aspect, Clause, Function, Mood, ParticlePlace, Sentence, Telicity, Tense, Voice,
};

type Quality = (&'static str, fn(&Clause) -> bool);

/// What a pattern can say of a clause in one word. Each has the bit of its place here.
pub(super) const QUALITIES: [Quality; 26] = [
    ("present", |clause| clause.tense == Some(Tense::Present)),
    ("past", |clause| clause.tense == Some(Tense::Past)),
    ("perfect", |clause| clause.perfect),
    ("progressive", |clause| clause.progressive),
    ("active", |clause| clause.voice == Voice::Active),
    ("passive", |clause| clause.voice == Voice::Passive),
    ("negated", |clause| clause.negated),
    ("modal", |clause| clause.modal.is_some()),
    ("particle", |clause| clause.particle.is_some()),
    ("joined", |clause| clause.particle_place == Some(ParticlePlace::Joined)),
    ("split", |clause| clause.particle_place == Some(ParticlePlace::Split)),
    ("copular", |clause| clause.copular),
    ("governor", |clause| clause.governor.is_some()),
    ("declarative", |clause| clause.mood == Mood::Declarative),
    ("question", |clause| clause.mood == Mood::Question),
    ("imperative", |clause| clause.mood == Mood::Imperative),
    ("uninflected", |clause| clause.mood == Mood::Uninflected),
    ("infinitive", |clause| clause.mood == Mood::Infinitive),
    ("participle", |clause| clause.mood == Mood::Participle),
    ("modifier", |clause| clause.mood == Mood::Modifier),
    ("incomplete", |clause| clause.incomplete),
    ("cut-off", |clause| clause.cut_off),
    ("stative", |clause| clause.aspect == Aspect::Stative),
    ("dynamic", |clause| clause.aspect == Aspect::Dynamic),
    ("telic", |clause| clause.telicity == Telicity::Telic),
    ("atelic", |clause| clause.telicity == Telicity::Atelic),
];

/// A clause made ready for matching against many patterns.
#[derive(Clone, Copy, Debug)]
pub struct Candidate<'a> {
    pub(super) sentence: &'a Sentence,
    pub(super) clause: &'a Clause,
    /// A bit for each of its qualities, and for each function among its dependents.
    pub(super) traits: u64,
}

impl<'a> Candidate<'a> {
    /// Sums up one of the sentence's clauses.
    pub fn new(sentence: &'a Sentence, clause: &'a Clause) -> Self {
        let mut traits = 0;
        for (place, (_, holds)) in QUALITIES.iter().enumerate() {
            traits |= u64::from(holds(clause)) << place;
        }
        for dependent in &clause.dependents {
            traits |= function_bit(dependent.function);
        }
        Self { sentence, clause, traits }
    }

    /// Whether it has all of some traits and none of some others.
    #[inline]
    pub(crate) fn fits(&self, (required, forbidden): (u64, u64)) -> bool {
        (!self.traits & required) | (self.traits & forbidden) == 0
    }
}

/// The traits of aspect and telicity, which are the last four qualities.
pub(super) const ASPECT_TRAITS: u64 = 0b1111 << (QUALITIES.len() - 4);

pub(super) fn quality_bit(name: &str) -> Option<u64> {
    QUALITIES.iter().position(|quality| quality.0 == name).map(|place| 1 << place)
}

pub(super) fn function_bit(function: Function) -> u64 {
    1 << (QUALITIES.len() + function as usize)
}
