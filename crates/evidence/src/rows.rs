//! One verb's evidence as rows of numbers: the form in which it is stored and merged.
//!
//! Each row belongs to a group. Its other numbers are places in the [`Lists`], among the documents
//! or among the words.

use std::sync::Arc;

use compact_str::CompactString;
use strum::VariantArray;
use verbarium_syntax::{NounClass, Voice};

use crate::{Band, Determiner, Expression, Filler, Level, Lists, Usage, Verb, summed};

/// All the evidence for one entry.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct VerbRows {
    /// The entry.
    pub verb: Verb,
    /// Totals for each shape.
    pub shapes: Vec<ShapeRow>,
    /// The clauses that pass each cue.
    pub cues: Vec<Counted<u8>>,
    /// Surface forms, in lower case.
    pub forms: Vec<Counted<CompactString>>,
    /// Joint counts.
    pub usages: Vec<Counted<UsageKey>>,
    /// Uses in each shape and document.
    pub documents: Vec<Counted<DocumentKey>>,
    /// Slot fillers.
    pub fillers: Vec<Counted<FillerKey>>,
    /// Nouns and prepositions that follow the verb.
    pub expressions: Vec<Counted<ExpressionKey>>,
    /// Examples.
    pub examples: Vec<ExampleRow>,
}

/// How often something occurs in one group.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Counted<Key> {
    /// The group.
    pub group: u32,
    /// What is counted.
    pub key: Key,
    /// Clauses.
    pub count: u64,
}

/// A verb's totals in one shape.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ShapeRow {
    /// The group.
    pub group: u32,
    /// The shape.
    pub shape: u32,
    /// Uses.
    pub count: u64,
    /// Those of the uses that are passive.
    pub passive: u64,
    /// Doubtful clauses.
    pub doubtful: u64,
    /// The earliest age of a use, in months.
    pub first_age: Option<f32>,
}

/// What tells one [`Usage`] from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct UsageKey {
    /// The shape.
    pub shape: u32,
    /// The observation.
    pub observation: u32,
    /// All the rest.
    pub traits: Traits,
}

/// What a usage and an example both tell of a clause, besides its shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Traits {
    /// The set of cues that it passes.
    pub cues: u32,
    /// Active or passive.
    pub voice: Voice,
    /// How sure the analyser was.
    pub band: Band,
    /// The noun class of the frame's subject.
    pub subject: Option<NounClass>,
    /// That of its first object.
    pub object: Option<NounClass>,
}

/// A shape in a document.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct DocumentKey {
    /// The shape.
    pub shape: u32,
    /// The document.
    pub document: u32,
}

/// What tells one [`Filler`] from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct FillerKey {
    /// The shape.
    pub shape: u32,
    /// The lemma of the head word.
    pub word: u32,
    /// The slot of the full frame; the subject is zero.
    pub slot: u8,
    /// The noun class.
    pub class: Option<NounClass>,
}

/// An [`Expression`]. A part that it lacks is the empty word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct ExpressionKey {
    /// The noun.
    pub noun: u32,
    /// The preposition.
    pub preposition: u32,
    /// What stands before the noun.
    pub determiner: Determiner,
}

impl ExpressionKey {
    /// The expression that it stands for.
    pub fn spell(self, words: &[CompactString]) -> Expression {
        let word = |id: u32| Some(&words[id as usize]).filter(|word| !word.is_empty()).cloned();
        let (noun, preposition) = (word(self.noun), word(self.preposition));
        Expression { noun, determiner: self.determiner, preposition }
    }
}

/// One clause, in its sentence.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ExampleRow {
    /// The group.
    pub group: u32,
    /// The shape.
    pub shape: u32,
    /// The document.
    pub document: u32,
    /// Characters from the start of the document to the verb.
    pub start: u64,
    /// Its quality in the top byte, and a hash of its text in the rest. Higher is better.
    pub rank: u32,
    /// Its cues, voice, band and noun classes.
    pub traits: Traits,
    /// Its expression.
    pub expression: Option<ExpressionKey>,
    /// Characters from the start of `text` to the verb.
    pub at: u32,
    /// Characters in the verb.
    pub length: u32,
    /// The sentence or, if that is long, the part of it around the verb.
    pub text: String,
}

/// A number for a noun class or the lack of one, in their order.
#[inline]
pub(crate) fn class_number(class: Option<NounClass>) -> u8 {
    class.map_or(0, |class| class as u8 + 1)
}

/// The inverse of [`class_number`].
#[inline]
pub(crate) fn class_of(number: u8) -> Option<NounClass> {
    number.checked_sub(1).map(|it| NounClass::VARIANTS[usize::from(it)])
}

impl Lists {
    /// The usages in these rows, with their groups pooled.
    pub fn usages(&self, rows: &[Counted<UsageKey>]) -> Vec<Usage> {
        let counts = rows.iter().map(|row| {
            let shape = self.shapes[row.key.shape as usize];
            ((shape.frame, shape.core, row.key.observation, row.key.traits), row.count)
        });
        let usage =
            |((frame, core, observation, traits), count): ((u32, Option<u32>, u32, _), _)| {
                let Traits { cues, voice, band, subject, object } = traits;
                Usage {
                    frame: self.frames[frame as usize].clone(),
                    core: core.map(|core| self.frames[core as usize].clone()),
                    voice,
                    band,
                    observation: self.observations[observation as usize],
                    cues: self.cue_sets[cues as usize],
                    subject,
                    object,
                    count,
                }
            };
        summed(counts).into_iter().map(usage).collect()
    }

    /// The fillers in these rows, with their groups pooled, in order of frame and slot.
    pub fn fillers(
        &self,
        rows: &[Counted<FillerKey>],
        words: &[CompactString],
        level: Level,
    ) -> Vec<Filler> {
        let counts = rows.iter().filter_map(|&Counted { key, count, .. }| {
            let shape = self.shapes[key.shape as usize];
            let (frame, slot) = (shape.frame_at(level), shape.slot_at(level, key.slot)?);
            // One number sorts much faster than four.
            let place =
                u64::from(frame) << 16 | u64::from(slot) << 8 | u64::from(class_number(key.class));
            Some((u128::from(place) << 32 | u128::from(key.word), count))
        });
        let counts = summed(counts);
        let mut fillers = Vec::with_capacity(counts.len());
        for counts in counts.chunk_by(|left, right| left.0 >> 48 == right.0 >> 48) {
            let frame = Arc::new(self.frames[(counts[0].0 >> 48) as usize].clone());
            fillers.extend(counts.iter().map(|&(key, count)| {
                let (slot, noun_class, word) =
                    ((key >> 40) as u8, class_of((key >> 32) as u8), key as u32);
                let (frame, lemma) = (Arc::clone(&frame), words[word as usize].clone());
                Filler { frame, slot, lemma, noun_class, count }
            }));
        }
        fillers
    }
}
