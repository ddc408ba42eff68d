//! A clause on one line, for people and for tests.

use std::fmt;

use verbarium_syntax::{Clause, Mood, Phrase, Sentence, Voice};

/// Shows a clause as `read(I, [book]): NP V NP, past`.
///
/// The words are the heads of the frame's slots. An implicit one is in brackets, and `_` stands
/// for one that the sentence does not name.
#[derive(Clone, Copy, Debug)]
pub struct Reading<'a> {
    sentence: &'a Sentence,
    clause: &'a Clause,
}

impl<'a> Reading<'a> {
    /// The reading of one of the sentence's clauses.
    pub fn new(sentence: &'a Sentence, clause: &'a Clause) -> Self {
        Self { sentence, clause }
    }

    /// The lemma, with its particle.
    pub fn entry(&self) -> String {
        let Self { sentence, clause } = self;
        let particle = clause.particle.map(|particle| sentence.word(particle));
        [sentence.lemma(clause.verb)].into_iter().chain(particle).collect::<Vec<_>>().join(" ")
    }

    /// What sets the clause apart from a bare active statement: `past`, `passive`, `question`.
    pub fn qualities(&self) -> Vec<&'static str> {
        let clause = self.clause;
        [
            clause.tense.map(Into::into),
            clause.modal.map(|_| "modal"),
            clause.perfect.then_some("perfect"),
            clause.progressive.then_some("progressive"),
            (clause.voice == Voice::Passive).then_some("passive"),
            clause.negated.then_some("negated"),
            (clause.mood != Mood::Declarative).then(|| clause.mood.into()),
            clause.incomplete.then_some(if clause.cut_off { "cut off" } else { "incomplete" }),
        ]
        .into_iter()
        .flatten()
        .collect()
    }
}

impl fmt::Display for Reading<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { sentence, clause } = self;
        write!(f, "{}(", self.entry())?;
        for (place, slot) in (0..).zip(&clause.frame.slots) {
            f.write_str(if place == 0 { "" } else { ", " })?;
            if let (Phrase::Pp | Phrase::Ing, Some(marker)) = (slot.phrase, &slot.marker) {
                write!(f, "{marker} ")?;
            }
            let filler = clause.dependents.iter().find(|dependent| dependent.slot == Some(place));
            match filler.and_then(|filler| Some((sentence.form(filler.head?), filler.implicit))) {
                Some((head, false)) => f.write_str(head)?,
                Some((head, true)) => write!(f, "[{head}]")?,
                None => f.write_str("_")?,
            }
        }
        write!(f, "): {}", clause.frame)?;
        self.qualities().iter().try_for_each(|quality| write!(f, ", {quality}"))
    }
}
