//! What the noun table knows of a word.

use strum::{Display, EnumString, FromRepr};
use verbarium_syntax::NounClass;

use crate::{Key, Table, TableBuilder};

/// A kind of thing. Kinds are finer than [`NounClass`]es, since the models gain by the detail.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[derive(Display, EnumString, FromRepr)]
#[strum(serialize_all = "kebab-case")]
#[repr(u8)]
pub enum Kind {
    /// *girl*, *someone*, *Ann*
    Person,
    /// *goat*
    Animal,
    /// *crowd*, *company*
    Group,
    /// *knife*, *key*
    Tool,
    /// *hand*, *tooth*
    BodyPart,
    /// *Peru*, *city*: a place that can also act.
    Polity,
    /// *garden*, *river*
    Region,
    /// *station*, *kitchen*
    Building,
    /// *wall*, *shelf*
    Surface,
    /// *box*
    Vessel,
    /// *truck*
    Vehicle,
    /// *hay*, *paint*
    Substance,
    /// *apple*
    Food,
    /// *tree*
    Plant,
    /// *window*, *rock*
    Object,
    /// *wind*, *fire*
    Force,
    /// *week*
    Time,
    /// *attack*
    Act,
    /// *accident*
    Event,
    /// *health*
    State,
    /// *speed*
    Attribute,
    /// *anger*
    Feeling,
    /// *idea*
    Thought,
    /// *story*
    Message,
    /// *money*
    Wealth,
    /// *lot*, *pound*, *kind*: before *of* it takes the kind of what it measures.
    Quantity,
    /// Any other abstraction.
    Notion,
    /// *it*, *that*, *something*
    Unknown,
}

impl Kind {
    /// The class that the kind belongs to.
    pub fn class(self) -> NounClass {
        use Kind::*;
        match self {
            Person | Animal | Group => NounClass::Animate,
            Tool => NounClass::Instrument,
            Polity | Region | Building | Surface => NounClass::Place,
            Vessel | Vehicle => NounClass::Container,
            Substance => NounClass::Substance,
            BodyPart | Food | Plant | Object | Force => NounClass::Thing,
            Time => NounClass::Time,
            Act | Event | State | Attribute | Feeling | Thought | Message | Wealth | Quantity
            | Notion => NounClass::Abstract,
            Unknown => NounClass::Unknown,
        }
    }

    /// Whether it is neither an abstraction nor a time.
    pub fn is_tangible(self) -> bool {
        !matches!(self.class(), NounClass::Abstract | NounClass::Time)
    }

    /// Whether it is a physical thing, stuff or force with no will of its own.
    pub fn is_lifeless(self) -> bool {
        use NounClass::*;
        matches!(self.class(), Instrument | Place | Container | Substance | Thing)
    }
}

/// A noun's usual kind, and the others that a construction can bring out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Senses {
    usual: Kind,
    others: u8,
}

impl Senses {
    /// The kinds that can be kept as further senses.
    pub const OTHERS: [Kind; 6] =
        [Kind::Group, Kind::Person, Kind::Tool, Kind::Building, Kind::Vessel, Kind::Substance];

    /// A noun with this usual kind, and those of [`Self::OTHERS`] that pass the test.
    pub fn new(usual: Kind, also: impl Fn(Kind) -> bool) -> Self {
        let bits = Self::OTHERS.iter().enumerate().map(|(bit, &kind)| u8::from(also(kind)) << bit);
        Self { usual, others: bits.sum() }
    }

    /// The kind of the noun out of context.
    pub fn usual(self) -> Kind {
        self.usual
    }

    /// Whether the noun has a further sense of this kind.
    #[inline]
    pub fn may_be(self, kind: Kind) -> bool {
        let bit = Self::OTHERS.iter().position(|&other| other == kind);
        bit.is_some_and(|bit| self.others >> bit & 1 == 1)
    }
}

/// A word as the noun table files it: *china* is a substance, and *China* a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Entry {
    /// The key of the lemma, in lower case.
    pub lemma: Key,
    /// Whether it is a name.
    pub proper: bool,
}

impl Entry {
    /// The places where the entry may be, since the first may have been full.
    #[inline]
    fn keys(self) -> impl Iterator<Item = Key> {
        (0..3_u8).map(move |attempt| self.lemma.and(attempt * 2 + u8::from(self.proper)))
    }

    /// Looks the word up.
    #[inline]
    pub fn senses(self, nouns: Table<2>) -> Option<Senses> {
        let [usual, others] = self.keys().find_map(|key| nouns.get(key))?;
        Some(Senses { usual: Kind::from_repr(usual)?, others })
    }

    /// Files the word, and says whether there was room for it.
    pub fn file(self, senses: Senses, nouns: &mut TableBuilder<2>) -> bool {
        self.keys().any(|key| nouns.insert(key, [senses.usual as u8, senses.others]))
    }
}
