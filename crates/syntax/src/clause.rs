//! One occurrence of a verb, with everything that depends on it.

use smallvec::SmallVec;
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use crate::{Aspect, CueSet, Dependent, Frame, Slot, Telicity, TokenId};

/// One occurrence of a lexical verb. Its token ids point into the sentence that it was read from.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Clause {
    /// The verb.
    pub verb: TokenId,
    /// The particle of a particle verb.
    pub particle: Option<TokenId>,
    /// Where the particle stands.
    pub particle_place: Option<ParticlePlace>,
    /// The verb's own inflection, whatever its auxiliaries.
    pub form: VerbForm,
    /// Whether the verb is the *be* of *Ann is tired* or *there is a doubt*.
    pub copular: bool,
    /// The verb's arguments and prepositional phrases, in active order.
    pub frame: Frame,
    /// The name of the grammar rule that read the frame.
    pub rule: &'static str,
    /// Active or passive.
    pub voice: Voice,
    /// The tense of the first verb of the auxiliary chain, if that is finite and no modal.
    pub tense: Option<Tense>,
    /// The modal that opens the auxiliary chain.
    pub modal: Option<TokenId>,
    /// Whether the chain holds *have* and a past participle.
    pub perfect: bool,
    /// Whether the chain holds *be* and an *-ing* form.
    pub progressive: bool,
    /// Whether *not* or *never* negates the verb.
    pub negated: bool,
    /// What kind of clause the verb heads.
    pub mood: Mood,
    /// The verb whose complement this clause is.
    pub governor: Option<TokenId>,
    /// Whether the clause may hold more than was found, so that it shows nothing by what it lacks.
    pub incomplete: bool,
    /// Whether it is incomplete because words are missing: the speaker broke off, or the source
    /// has a gap. Any other incomplete clause has all its words, and only their reading is in doubt.
    pub cut_off: bool,
    /// The dependents, in the order of the text.
    pub dependents: SmallVec<[Dependent; 4]>,
    /// The probability that the frame is right.
    pub confidence: f32,
    /// State or event, in this context.
    pub aspect: Aspect,
    /// Whether the event has a built-in end, in this context.
    pub telicity: Telicity,
    /// The cues that this occurrence passes.
    pub cues: CueSet,
    /// The argument structure construction that it is a case of.
    pub construction: Option<Construction>,
}

impl Clause {
    /// The slots of the frame that adjuncts fill, as a bit for each slot.
    #[inline]
    pub fn adjunct_slots(&self) -> u32 {
        let adjuncts = self.dependents.iter().filter(|dependent| !dependent.argument);
        adjuncts.filter_map(|dependent| dependent.slot).fold(0, |bits, slot| bits | 1 << slot)
    }

    /// The slots that arguments fill, each with its place in the frame.
    #[inline]
    pub fn core_slots(&self) -> impl Iterator<Item = (u8, &Slot)> + Clone {
        let adjuncts = self.adjunct_slots();
        (0..).zip(&self.frame.slots).filter(move |(place, _)| adjuncts >> place & 1 == 0)
    }

    /// The frame without its adjuncts.
    pub fn core_frame(&self) -> Frame {
        self.frame.without(self.adjunct_slots())
    }
}

/// The inflection of a verb.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[derive(Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum VerbForm {
    /// *take*
    #[default]
    Base,
    /// *takes*
    S,
    /// *took*
    Past,
    /// *taking*
    Ing,
    /// *taken*
    Participle,
}

/// Where a particle stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[derive(Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum ParticlePlace {
    /// *took **back** the book*, and wherever no object comes between: *gave **up***.
    Joined,
    /// *took the book **back***
    Split,
}

/// One of Goldberg's argument structure constructions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[derive(Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Construction {
    /// *Ann is tired.*
    Attributive,
    /// *Ann laughed.*
    Intransitive,
    /// *Ann ran into the barn.*
    IntransitiveMotion,
    /// *The pond froze solid.*
    IntransitiveResultative,
    /// *Ann broke the jug.*
    Transitive,
    /// *Ann lent Ben a pen.*
    Ditransitive,
    /// *Ann put the jug on the shelf.*
    CausedMotion,
    /// *Ann painted it red.*
    Resultative,
    /// *The jug was broken.*
    Passive,
}

/// Active or passive.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[derive(Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Voice {
    /// *Ann broke it.*
    #[default]
    Active,
    /// *It was broken.*
    Passive,
}

/// The tense of a finite clause.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[derive(Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Tense {
    /// *walks*, *is walking*, *has walked*
    Present,
    /// *walked*, *was walking*, *had walked*
    Past,
}

/// The kind of clause that a verb heads.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[derive(Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Mood {
    /// *Ann left.*
    #[default]
    Declarative,
    /// *Did Ann leave?*
    Question,
    /// *Leave!*
    Imperative,
    /// *want juice*, from a young child: it may be a statement or an order.
    Uninflected,
    /// *to leave*
    Infinitive,
    /// *Leaving early, Ann missed it; the parcel left by Ann.*
    Participle,
    /// A verb form used as an adjective or a preposition: *a broken cup*, *including Ann*.
    Modifier,
}
