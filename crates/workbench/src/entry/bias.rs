//! Verb bias norms, with the coding choices that Gahl, Jurafsky and Roland (2004) show to matter.

use std::fmt;

use foldhash::HashMap;
use strum::{Display, EnumCount, EnumString, IntoStaticStr, VariantNames};
use verbarium_lexicon::{Entry, FrameCounts};
use verbarium_syntax::{Construction, Frame, Voice};

use super::Complement;
use crate::statistics::{Chances, Estimate, Share, entropy};

/// A verb with fewer uses gets no labels.
const LEAST_USES_FOR_A_LABEL: u64 = 10;

/// How often a verb takes each kind of complement.
#[derive(Clone, Debug, Default)]
pub struct Bias {
    /// The uses that the shares are shares of.
    pub uses: u64,
    /// The documents that have the verb, in either voice.
    pub documents: u64,
    /// The passives, however they are counted.
    pub passives: u64,
    /// The clauses whose frame is in doubt.
    pub doubtful: u64,
    /// The entropy of the uses' frames, in bits.
    pub frame_entropy: Option<f64>,
    counts: [u64; Complement::COUNT],
    /// The uses of each kind in each document. A lexicon does not keep a frame's voices apart by
    /// document, so here a passive is also of its frame's kind.
    spreads: [Vec<(u32, u64)>; Complement::COUNT],
    chances: Chances,
}

/// How to count passives.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Passives {
    /// As uses with an object.
    Transitive,
    /// As a kind of their own.
    #[default]
    Apart,
    /// Not at all.
    Exclude,
}

/// What a verb leads a reader to expect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    /// Direct objects, at least twice as often as finite clauses.
    DirectObject,
    /// Finite clauses, at least twice as often as direct objects.
    Clause,
    /// Both, and neither twice as often as the other.
    Equi,
    /// Another kind, more often than those two together.
    Other(Complement),
}

/// A verb's share of transitive uses, in thirds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Transitivity {
    /// Under a third.
    Low,
    /// From a third to two thirds.
    Mid,
    /// Over two thirds.
    High,
}

impl Bias {
    /// The bias of one entry, or of several pooled, such as a verb and its particle verbs.
    pub fn of<'a>(entries: impl IntoIterator<Item = &'a Entry>, passives: Passives) -> Self {
        let mut bias = Self::default();
        let mut frames = HashMap::<&Frame, u64>::default();
        let mut passive_spread = Vec::new();
        for entry in entries {
            let kind = |row: &FrameCounts| (row.id, Complement::of(&row.frame, Voice::Active));
            let kinds: HashMap<_, _> = entry.frames.iter().map(kind).collect();
            for row in &entry.documents {
                bias.spreads[kinds[&row.frame] as usize].push((row.document, row.count));
            }
            let in_passive =
                entry.document_constructions.iter().filter(|it| it.0.1 == Construction::Passive);
            passive_spread.extend(in_passive.map(|&((document, _), count)| (document, count)));
            bias.doubtful += entry.doubtful();
            for row in &entry.frames {
                let active = row.count.saturating_sub(row.passive);
                let (kind, passive) = match passives {
                    Passives::Transitive => (Complement::with_object(&row.frame), row.passive),
                    Passives::Apart => (Complement::Passive, row.passive),
                    Passives::Exclude => (Complement::Passive, 0),
                };
                bias.counts[Complement::of(&row.frame, Voice::Active) as usize] += active;
                bias.counts[kind as usize] += passive;
                bias.passives += row.passive;
                bias.uses += active + passive;
                *frames.entry(&row.frame).or_default() += active + passive;
            }
        }
        bias.chances = Chances::new(bias.spreads.iter().flatten().copied()).for_intervals();
        bias.spreads[Complement::Passive as usize] = passive_spread;
        bias.documents = bias.chances.documents();
        bias.frame_entropy = (bias.uses > 0).then(|| entropy(frames.into_values()));
        bias
    }

    /// The share of one kind. The shares of all the kinds add up to one.
    pub fn share(&self, kind: Complement) -> Estimate {
        self.sum(&[kind])
    }

    /// The share with an object, whatever follows it.
    pub fn transitive(&self) -> Estimate {
        self.sum(&[Complement::DirectObject, Complement::ObjectAndClause])
    }

    /// The share with a finite clause, with or without *that*.
    pub fn clause(&self) -> Estimate {
        self.sum(&[Complement::ThatClause, Complement::BareClause])
    }

    /// The share of those clauses that have *that*.
    pub fn that_preference(&self) -> Estimate {
        let kinds = [Complement::ThatClause, Complement::BareClause];
        let share = Share { count: self.count(&kinds[..1]), total: self.count(&kinds) };
        Estimate { share, ..Chances::new(self.spread(&kinds)).estimate(self.spread(&kinds[..1])) }
    }

    /// The entropy of the kinds of complement, in bits.
    pub fn complement_entropy(&self) -> Option<f64> {
        (self.uses > 0).then(|| entropy(self.counts))
    }

    /// The label by the relative method, which sets direct objects against clauses.
    pub fn label(&self) -> Option<Label> {
        let count = |kind| self.count(&[kind]);
        let (objects, clauses) = (count(Complement::DirectObject), self.clause().share.count);
        let commonest = Complement::ALL.iter().copied().rev().max_by_key(|&kind| count(kind))?;
        (self.uses >= LEAST_USES_FOR_A_LABEL).then(|| match () {
            () if count(commonest) > objects + clauses => Label::Other(commonest),
            () if objects >= 2 * clauses => Label::DirectObject,
            () if clauses >= 2 * objects => Label::Clause,
            () => Label::Equi,
        })
    }

    /// The label by the absolute method, which sets transitive uses against all uses.
    pub fn transitivity(&self) -> Option<Transitivity> {
        (self.uses >= LEAST_USES_FOR_A_LABEL).then(|| match 3 * self.transitive().share.count {
            thirds if thirds < self.uses => Transitivity::Low,
            thirds if thirds > 2 * self.uses => Transitivity::High,
            _ => Transitivity::Mid,
        })
    }

    fn sum(&self, kinds: &[Complement]) -> Estimate {
        let share = Share { count: self.count(kinds), total: self.uses };
        Estimate { share, ..self.chances.estimate(self.spread(kinds)) }
    }

    fn count(&self, kinds: &[Complement]) -> u64 {
        kinds.iter().map(|&kind| self.counts[kind as usize]).sum()
    }

    fn spread(&self, kinds: &[Complement]) -> impl Iterator<Item = (u32, u64)> {
        kinds.iter().flat_map(|&kind| &self.spreads[kind as usize]).copied()
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::DirectObject => f.write_str("direct-object"),
            Self::Clause => f.write_str("clause"),
            Self::Equi => f.write_str("equi"),
            Self::Other(kind) => f.write_str(&kind.name().replace('_', "-")),
        }
    }
}
