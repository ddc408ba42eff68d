//! All that the learner may know of a verb: counts, with no text.

use std::fmt;
use std::sync::Arc;

use compact_str::CompactString;
use strum::{Display, EnumString, IntoStaticStr, VariantArray};
use verbarium_syntax::{Clause, CueSet, Frame, Mood, NounClass, Observation, Sentence, Voice};

/// The counts for one entry of the lexicon.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct VerbCounts {
    /// The entry.
    pub verb: Verb,
    /// How often it was used in each way.
    pub usages: Vec<Usage>,
    /// The words that filled the slots of its frames.
    pub fillers: Vec<Filler>,
}

/// An entry of the lexicon. A particle verb is an entry of its own.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Verb {
    /// The dictionary form.
    pub lemma: CompactString,
    /// The particle.
    pub particle: Option<CompactString>,
}

impl Verb {
    /// The entry that a clause belongs to.
    #[inline]
    pub fn of(sentence: &Sentence, clause: &Clause) -> Self {
        let particle = clause.particle.map(|particle| sentence.word(particle).into());
        Self { lemma: sentence.lemma(clause.verb).into(), particle }
    }

    /// Reads an entry as a person types it: `Break`, `to break`, `give up` or `give_up`.
    pub fn named(name: &str) -> Self {
        let name = name.to_lowercase();
        let mut words =
            name.split(|c: char| c.is_whitespace() || c == '_').filter(|w| !w.is_empty());
        if name.trim_start().starts_with("to ") {
            words.next();
        }
        let lemma = words.next().unwrap_or_default().into();
        let particle = words.collect::<Vec<_>>().join(" ");
        Self { lemma, particle: (!particle.is_empty()).then(|| particle.into()) }
    }
}

impl fmt::Display for Verb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.particle {
            Some(particle) => f.pad(&format!("{} {particle}", self.lemma)),
            None => f.pad(&self.lemma),
        }
    }
}

/// Whether a clause counts as a use of its verb. Every one does, however doubtful its frame, but
/// for a modifier (*a broken cup*) and a clause whose words are missing.
#[inline]
pub fn is_use(clause: &Clause) -> bool {
    clause.mood != Mood::Modifier && !clause.cut_off
}

/// The joint count of one way of using a verb.
#[derive(Clone, Debug, PartialEq)]
pub struct Usage {
    /// The frame.
    pub frame: Frame,
    /// The frame without its adjuncts. A lexicon of format 1 does not know it.
    pub core: Option<Frame>,
    /// Active or passive.
    pub voice: Voice,
    /// How sure the analyser was.
    pub band: Band,
    /// What the clause showed of Webster and Marcus's features.
    pub observation: Observation,
    /// The cues that it passed.
    pub cues: CueSet,
    /// The noun class of the frame's subject, if one was found.
    pub subject: Option<NounClass>,
    /// The noun class of the frame's first object, if one was found.
    pub object: Option<NounClass>,
    /// The number of such clauses.
    pub count: u64,
}

/// A word in one slot of one frame.
#[derive(Clone, Debug, PartialEq)]
pub struct Filler {
    /// The frame, which it shares with the frame's other fillers.
    pub frame: Arc<Frame>,
    /// The slot; the subject is zero.
    pub slot: u8,
    /// The lemma of the slot's head word.
    pub lemma: CompactString,
    /// What kind of thing it names.
    pub noun_class: Option<NounClass>,
    /// The number of times that it stood there.
    pub count: u64,
}

/// A range of the analyser's confidence in a frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[derive(Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Band {
    /// Below one half, or open to another reading. Such a clause counts, but no verdict rests on it.
    Doubtful,
    /// From one half to 0.9.
    Likely,
    /// 0.9 and above.
    Sure,
    /// Written in the frame notation, so that no analyser had a part in it.
    Given,
}

impl Band {
    /// The band that holds this confidence.
    pub fn of(confidence: f32) -> Self {
        match confidence {
            0.9.. => Self::Sure,
            0.5.. => Self::Likely,
            _ => Self::Doubtful,
        }
    }

    /// The band that a clause is counted in. One that may have lost its object is doubtful
    /// whatever its confidence.
    pub fn of_clause(clause: &Clause) -> Self {
        // Only the notation has phrases that are neither spoken nor understood.
        if clause.dependents.first().is_some_and(|it| it.head.is_none() && !it.implicit) {
            return Self::Given;
        }
        let may_hide_object = clause.incomplete && clause.frame.objects() == 0;
        if may_hide_object || clause.cut_off { Self::Doubtful } else { Self::of(clause.confidence) }
    }
}
