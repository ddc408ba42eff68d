//! The two sides of each alternation, as conditions on a clause.

use foldhash::HashMap;
use strum::VariantArray;
use verbarium_evidence::{Band, Usage, VerbCounts};
use verbarium_syntax::{Feature, Frame, NounClass, Observation, Phrase, Slot, Spatial, Voice};

use crate::profile::{Position, core_frame};

/// One side of an alternation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Variant {
    /// *Ann broke the cup.*
    Transitive,
    /// *The cup broke.*
    Inchoative,
    /// *Ann ate.*
    Unspecified,
    /// *Ann kicked at the door.*
    At,
    /// *Ann gave a pear to Ben.*
    ToDative,
    /// *Ann gave Ben a pear.*
    DoubleObject,
    /// *Ann loaded hay onto the cart.*
    ThemeObject,
    /// *Ann loaded the cart with hay.*
    LocationObject,
}

impl Variant {
    /// Its frame, for people.
    pub fn notation(self) -> &'static str {
        match self {
            Self::Transitive => "NP V NP",
            Self::Inchoative | Self::Unspecified => "NP V",
            Self::At => "NP V PP(at)",
            Self::ToDative => "NP V NP PP(to)",
            Self::DoubleObject => "NP V NP NP",
            Self::ThemeObject => "NP V NP PP(on, into…)",
            Self::LocationObject => "NP V NP PP(with)",
        }
    }

    /// Its frame with roles, as an observation is written.
    pub fn with_roles(self) -> &'static str {
        match self {
            Self::Transitive => "NP.agent V NP.theme",
            Self::Inchoative => "NP.theme V",
            Self::Unspecified => "NP.agent V",
            Self::At => "NP.agent V PP(at).theme",
            Self::ToDative => "NP.agent V NP.theme PP(to).dative",
            Self::DoubleObject => "NP.agent V NP.dative NP.theme",
            Self::ThemeObject => "NP.agent V NP.theme PP(into).location",
            Self::LocationObject => "NP.agent V NP.location PP(with).theme",
        }
    }

    /// Whether a clause is of this variant, given its core frame, its voice and the classes of its
    /// subject and first object. Verdicts go by this, since roles may come from the verb's name.
    pub fn admits(
        self,
        core: &Frame,
        voice: Voice,
        subject: Option<NounClass>,
        object: Option<NounClass>,
    ) -> bool {
        use NounClass::{Abstract, Animate, Time, Unknown};

        self.has_frame(core)
            && (voice == Voice::Active || core.objects() > 0)
            && match self {
                // An unknown subject may be one that is left unsaid, as in *time to eat*.
                Self::Inchoative => !matches!(subject, None | Some(Animate | Unknown)),
                Self::Unspecified | Self::At => subject == Some(Animate),
                Self::DoubleObject => object == Some(Animate),
                Self::ThemeObject | Self::LocationObject => {
                    !matches!(object, None | Some(Animate | Time | Abstract))
                }
                Self::Transitive | Self::ToDative => true,
            }
    }

    /// The same for a learner that is handed the roles, as Webster and Marcus's is.
    pub fn is_observed_in(self, seen: &Observation) -> bool {
        use Feature::{Agt, Dat, Loc, Obj, Tac, Tao, Theme};

        let has = |feature| seen.get(feature) == Some(true);
        let lacks = |feature| seen.get(feature) == Some(false);
        match self {
            Self::Transitive => has(Agt) && has(Tao),
            Self::Inchoative => has(Theme) && lacks(Obj) && lacks(Agt) && lacks(Tac),
            Self::Unspecified => has(Agt) && lacks(Obj) && lacks(Theme),
            Self::At => has(Agt) && lacks(Obj) && seen.marker() == Some("at"),
            Self::ToDative => has(Tao) && has(Dat),
            Self::DoubleObject => has(Dat) && seen.marker() == Some(Observation::NULL_MARKER),
            Self::ThemeObject => has(Tao) && has(Loc),
            Self::LocationObject => has(Obj) && has(Loc) && lacks(Tao) && lacks(Dat),
        }
    }

    /// The number of a verb's clauses that are of this variant, doubtful ones aside.
    pub fn count(self, verb: &VerbCounts) -> u64 {
        let is_shown = |it: &&Usage| {
            it.band != Band::Doubtful
                && self.admits(core_frame(it), it.voice, it.subject, it.object)
        };
        verb.usages.iter().filter(is_shown).map(|usage| usage.count).sum()
    }

    /// The things that a verb has in one position of this variant. Persons fit nearly any.
    pub(super) fn nouns(self, verb: &VerbCounts, position: Position) -> HashMap<&str, u64> {
        let mut nouns = HashMap::default();
        for filler in verb.fillers.iter().filter(|filler| self.has_frame(&filler.frame)) {
            let fits =
                !matches!(filler.noun_class, None | Some(NounClass::Unknown | NounClass::Animate));
            if fits && Position::of(&filler.frame, filler.slot).is_some_and(|it| it.0 == position) {
                *nouns.entry(filler.lemma.as_str()).or_default() += filler.count;
            }
        }
        nouns
    }

    /// Whether a core frame is this variant's, with nothing more.
    pub(crate) fn has_frame(self, core: &Frame) -> bool {
        let is_object = |slot: &Slot| slot.phrase == Phrase::Np;
        match (self, core.complements()) {
            (Self::Inchoative | Self::Unspecified, []) => true,
            (Self::Transitive, [object]) => is_object(object),
            (Self::DoubleObject, [first, second]) => is_object(first) && is_object(second),
            (Self::At, [phrase]) => self.is_marked(phrase),
            (Self::At, _) => false,
            (_, [object, phrase]) => is_object(object) && self.is_marked(phrase),
            _ => false,
        }
    }

    /// Whether a slot is the prepositional phrase that this variant needs.
    fn is_marked(self, slot: &Slot) -> bool {
        match (self, slot.marker.as_deref().filter(|_| slot.phrase == Phrase::Pp)) {
            (Self::At, Some("at")) | (Self::ToDative, Some("to")) => true,
            (Self::LocationObject, Some("with")) => true,
            // These name a place without saying that anything ends up on it or in it.
            (Self::ThemeObject, Some("to" | "at")) => false,
            (Self::ThemeObject, Some(marker)) => {
                Spatial::of(marker).is_some_and(|sense| sense != Spatial::Source)
            }
            _ => false,
        }
    }
}
