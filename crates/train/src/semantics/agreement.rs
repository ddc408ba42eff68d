//! How far the arguments that are found agree with PropBank's numbered ones.
//!
//! A phrase that the tagger hangs elsewhere is a miss. Paths, on which linguists differ, and a
//! passive's *by*-phrase count neither way.

use std::fmt;

use verbarium_semantics::Semantics;
use verbarium_syntax::{Dependent, Function, Mood, Voice};

use super::figures::Share;
use super::labelled::{Document, Occurrence, Verbs, each_clause};
use super::propbank::{Argument, Predicate};

/// Whether a dependent is called an argument, by the model or by a baseline.
pub type Verdict = fn(&Dependent) -> bool;

#[derive(Default)]
pub struct Agreement {
    /// These three are of prepositional phrases and adverbs.
    precision: Share,
    recall: Share,
    adverbs: Share,
    /// The clauses that have every argument after their verb, and no other.
    frames: Share,
}

impl Agreement {
    pub fn of(
        documents: &[Document],
        semantics: Semantics,
        verbs: Verbs,
        verdict: Verdict,
    ) -> Self {
        let mut agreement = Self::default();
        for document in documents {
            let mut missed: Vec<_> = document.predicates.iter().collect();
            each_clause([document], semantics, verbs, |occurrence| {
                let Some(predicate) = occurrence.predicate() else { return };
                missed.retain(|other| other.start != predicate.start);
                agreement.add(occurrence, predicate, verdict);
            });
            for predicate in missed {
                wanted(predicate, document, false).for_each(|gold| agreement.seek(gold, false));
            }
        }
        agreement
    }

    fn add(&mut self, occurrence: Occurrence, predicate: &Predicate, verdict: Verdict) {
        use Function::{Adverb, Expletive, Oblique, PrepositionalClause, Subject};
        let Occurrence { document, sentence, clause } = occurrence;
        let is_passive = clause.voice == Voice::Passive;
        let holding = |id| predicate.arguments.iter().find(|it| it.holds(sentence.start(id)));
        let (mut phrases, mut found, mut is_whole) = (Vec::new(), Vec::new(), true);
        found.extend(clause.particle.and_then(holding).map(|gold| gold.start));
        for dependent in &clause.dependents {
            let is_phrase = matches!(dependent.function, Oblique | Adverb | PrepositionalClause);
            if !(if is_phrase { verdict(dependent) } else { dependent.argument }) {
                continue;
            }
            let gold = dependent.head.and_then(holding);
            let is_agent = is_passive && dependent.marker.as_deref() == Some("by");
            if !is_agent && !gold.is_some_and(|gold| is_either(gold, document)) {
                let is_right = gold.is_some_and(Argument::is_numbered);
                // A phrase that was lifted out of the object lies in an argument, and is none.
                let is_lifted = is_phrase
                    && gold.is_some_and(|it| {
                        it.form.as_deref() == Some("NP") && found.contains(&it.start)
                    });
                let is_scored =
                    !dependent.implicit && !matches!(dependent.function, Subject | Expletive);
                is_whole &= !is_scored || (is_right && !is_lifted);
                if is_phrase {
                    self.precision.add(is_right);
                }
            }
            found.extend(gold.map(|gold| gold.start));
            phrases.extend(gold.filter(|_| is_phrase).map(|gold| gold.start));
        }
        for gold in wanted(predicate, document, is_passive) {
            self.seek(gold, phrases.contains(&gold.start));
            let is_scored = gold.start > predicate.start && !gold.label.starts_with("C-");
            is_whole &= !is_scored || found.contains(&gold.start);
        }
        if clause.mood != Mood::Modifier {
            self.frames.add(is_whole);
        }
    }

    fn seek(&mut self, gold: &Argument, is_found: bool) {
        if let Some(form @ ("PP" | "ADVP")) = gold.form.as_deref() {
            self.recall.add(is_found);
            if form == "ADVP" {
                self.adverbs.add(is_found);
            }
        }
    }
}

/// The arguments that must be found.
fn wanted<'a>(
    predicate: &'a Predicate,
    document: &Document,
    is_passive: bool,
) -> impl Iterator<Item = &'a Argument> {
    predicate.arguments.iter().filter(move |it| {
        it.is_numbered() && !is_either(it, document) && !(is_passive && is_by(it, document))
    })
}

fn is_either(argument: &Argument, document: &Document) -> bool {
    match argument.name() {
        "ARGM-DIR" | "ARGM-GOL" | "ARGM-PRR" | "ARGM-PRD" | "ARGM-CXN" => true,
        name => name == "ARG0" && is_by(argument, document),
    }
}

fn is_by(argument: &Argument, document: &Document) -> bool {
    String::from_iter(document.text.chars().skip(argument.start).take(3))
        .eq_ignore_ascii_case("by ")
}

impl fmt::Display for Agreement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { precision, recall, adverbs, frames } = self;
        let (p, r) = (precision.percent(), recall.percent());
        let f1 = 2.0 * p * r / (p + r).max(1.0);
        write!(f, "F1 {f1:.1}; precision {precision}; recall {recall}; adverbs {adverbs}; ")?;
        write!(f, "whole frames {frames}")
    }
}
