//! Arguments against adjuncts: a prepositional phrase belongs to a verb that has it far more often
//! than other verbs do.

use std::collections::BTreeMap;

use compact_str::CompactString;
use serde::Serialize;
use strum::{Display, IntoStaticStr};
use verbarium_evidence::{Band, VerbCounts};
use verbarium_syntax::{Frame, Phrase, Slot};

use crate::Norms;
use crate::norms::prepositions;
use crate::tolerance::{is_lopsided, tolerance};

/// How far verbs differ in their use of an adjunct, as the correlation between two clauses of one
/// verb. It puts the limit for a phrase that one clause in ten has at about one in six.
pub(super) const ADJUNCT_CLUSTERING: f64 = 0.02;

/// How a prepositional phrase stands to a verb.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, IntoStaticStr, Serialize)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Attachment {
    /// It belongs to the verb: *rely **on***.
    Argument,
    /// Any verb may have it as often: *broke **on** the table*.
    Adjunct,
    /// The verb is too rare to tell.
    Unknown,
}

/// One preposition with one verb.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Preposition {
    /// The preposition.
    pub marker: CompactString,
    /// The verb's clauses that have it.
    pub count: u64,
    /// Their share of the verb's clauses.
    pub share: f64,
    /// The same share for all other verbs.
    pub elsewhere: f64,
    /// The verdict.
    pub attachment: Attachment,
}

/// The prepositions of one verb, commonest first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Arguments(pub Vec<Preposition>);

impl Arguments {
    pub(super) fn of(counts: &VerbCounts, norms: &Norms) -> Self {
        let (mut clauses, mut markers) = (0, BTreeMap::<&str, u64>::new());
        for usage in &counts.usages {
            let believed = if usage.band == Band::Doubtful { 0 } else { usage.count };
            clauses += believed;
            prepositions(&usage.frame).for_each(|it| *markers.entry(it).or_default() += believed);
        }
        let judge = |(marker, count): (&str, u64)| {
            let elsewhere = norms.preposition_rate(marker, count, clauses);
            let attachment = if count > tolerance(clauses, elsewhere, ADJUNCT_CLUSTERING) {
                Attachment::Argument
            } else if is_lopsided(count, clauses) {
                Attachment::Adjunct
            } else {
                Attachment::Unknown
            };
            let share = count as f64 / clauses.max(1) as f64;
            Preposition { marker: marker.into(), count, share, elsewhere, attachment }
        };
        let mut judged: Vec<_> = markers.into_iter().map(judge).collect();
        judged.sort_by_key(|preposition| std::cmp::Reverse(preposition.count));
        Self(judged)
    }

    /// The verdict on one preposition.
    pub fn attachment(&self, marker: &str) -> Attachment {
        let found = self.0.iter().find(|preposition| preposition.marker == marker);
        found.map_or(Attachment::Unknown, |preposition| preposition.attachment)
    }

    /// A frame without the phrases that are known to be adjuncts.
    pub fn core_frame(&self, frame: &Frame) -> Frame {
        let is_adjunct = |slot: &Slot| {
            let marker = slot.marker.as_deref().filter(|_| slot.phrase == Phrase::Pp);
            marker.is_some_and(|marker| self.attachment(marker) == Attachment::Adjunct)
        };
        let complements = frame.complements().iter().filter(|slot| !is_adjunct(slot));
        Frame { slots: frame.slots.iter().take(1).chain(complements).cloned().collect() }
    }
}
