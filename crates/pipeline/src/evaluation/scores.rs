//! Precision and recall of each thing that a record claims.

use std::collections::BTreeMap;

use strum::{Display, IntoStaticStr, VariantArray};
use verbarium_evidence::Band;
use verbarium_syntax::{Function, TokenId};

use super::{Pair, Side};

/// What is scored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Measure {
    /// The verb is found, with the right lemma.
    Verb,
    /// Its particle, voice, number of objects and kinds of clausal complement are right too.
    Frame,
    /// So are the prepositions of all its obliques.
    #[strum(to_string = "frame+pp")]
    FramePp,
    /// The head of its subject.
    Subject,
    /// The head of each object.
    Object,
    /// The whole phrase of each object.
    Phrase,
    /// It is progressive, *be going to* aside.
    Progressive,
    /// An adverb in *-ly* is attached to it.
    #[strum(to_string = "-ly adverb")]
    Adverb,
}

/// How many things each side has, and how many both have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    /// In the treebank.
    pub gold: u64,
    /// In the product's analysis.
    pub found: u64,
    /// In both.
    pub right: u64,
}

impl Counts {
    /// Counts what the two sides have for one verb.
    pub fn add<T: PartialEq>(&mut self, gold: &[T], found: &[T]) {
        self.gold += gold.len() as u64;
        self.found += found.len() as u64;
        self.right += found.iter().filter(|claim| gold.contains(claim)).count() as u64;
    }

    /// The share of what was found that is right, if anything was found.
    pub fn precision(self) -> Option<f64> {
        share(self.right, self.found)
    }

    /// The share of what the treebank has that was found, if it has anything.
    pub fn recall(self) -> Option<f64> {
        share(self.right, self.gold)
    }

    /// The harmonic mean of the two.
    pub fn f1(self) -> Option<f64> {
        share(2 * self.right, self.gold + self.found)
    }
}

/// The counts of every measure, and of frames by the product's confidence in them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scores {
    measures: [Counts; Measure::VARIANTS.len()],
    bands: BTreeMap<Band, Counts>,
}

impl Scores {
    /// Counts a pair, if it is one that is scored.
    pub fn add(&mut self, pair: Pair) {
        if !pair.is_scored() {
            return;
        }
        self.count(Measure::Verb, pair, |side| Vec::from_iter(side.outline().map(|it| it.lemma)));
        self.count(Measure::Frame, pair, |side| Vec::from_iter(side.outline()));
        self.count(Measure::FramePp, pair, |side| {
            Vec::from_iter(side.outline().zip(Some(prepositions(side))))
        });
        self.count(Measure::Subject, pair, |side| starts(side, heads(side, Function::Subject)));
        self.count(Measure::Object, pair, |side| starts(side, side.objects()));
        self.count(Measure::Phrase, pair, phrases);
        self.count(Measure::Progressive, pair, |side| {
            Vec::from_iter(is_progressive(side).then_some(()))
        });
        self.count(Measure::Adverb, pair, |side| {
            starts(
                side,
                heads(side, Function::Adverb).filter(|&id| side.sentence.word(id).ends_with("ly")),
            )
        });
        if let Some(clause) = pair.found.clause {
            let counts = self.bands.entry(Band::of(clause.confidence)).or_default();
            counts.found += 1;
            counts.right += u64::from(pair.frames_agree());
        }
    }

    /// The counts of one measure.
    pub fn of(&self, measure: Measure) -> Counts {
        self.measures[measure as usize]
    }

    /// The frames that were found with this confidence. Their recall is of all gold frames.
    pub fn of_band(&self, band: Band) -> Counts {
        Counts {
            gold: self.of(Measure::Frame).gold,
            ..self.bands.get(&band).copied().unwrap_or_default()
        }
    }

    fn count<'a, T: PartialEq>(
        &mut self,
        measure: Measure,
        pair: Pair<'a>,
        claims: impl Fn(Side<'a>) -> Vec<T>,
    ) {
        self.measures[measure as usize].add(&claims(pair.gold), &claims(pair.found));
    }
}

fn heads(side: Side, function: Function) -> impl Iterator<Item = TokenId> {
    side.attached().filter(move |(it, _)| it.function == function).map(|(_, head)| head)
}

fn starts(side: Side, tokens: impl Iterator<Item = TokenId>) -> Vec<usize> {
    tokens.map(|id| side.sentence.start(id)).collect()
}

/// Where each object's first and last words start.
fn phrases(side: Side) -> Vec<Vec<usize>> {
    let objects = side.attached().filter(|&(_, head)| side.objects().any(|object| object == head));
    let extents = objects.filter_map(|(object, _)| object.extent);
    extents.map(|extent| starts(side, [extent.first, extent.last].into_iter())).collect()
}

fn prepositions(side: Side<'_>) -> Vec<&str> {
    let obliques = side.attached().filter(|(it, _)| it.function == Function::Oblique);
    let mut words: Vec<_> =
        obliques.filter_map(|(it, _)| it.marker.as_ref()?.split(' ').next()).collect();
    words.sort_unstable();
    words
}

fn is_progressive(side: Side) -> bool {
    let future =
        |lemma| lemma == "go" && side.complements().any(|(it, _)| it == Function::Infinitive);
    side.clause
        .is_some_and(|clause| clause.progressive && !future(side.sentence.lemma(clause.verb)))
}

fn share(part: u64, whole: u64) -> Option<f64> {
    (whole > 0).then(|| part as f64 / whole as f64)
}
