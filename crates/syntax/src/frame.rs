//! A verb's frame, written in VerbNet's manner: `NP V NP PP(with)`.

use std::fmt;

use compact_str::CompactString;
use smallvec::SmallVec;
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

/// A verb's subject and complements, in active order whatever the voice. The subject is slot zero.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Frame {
    /// The subject, then the complements.
    pub slots: SmallVec<[Slot; 3]>,
}

impl Frame {
    /// The most slots that a frame may have.
    pub const MAX_SLOTS: usize = 16;

    /// The slots after the verb.
    #[inline]
    pub fn complements(&self) -> &[Slot] {
        self.slots.get(1..).unwrap_or_default()
    }

    /// The slot of the first object.
    #[inline]
    pub fn object_slot(&self) -> Option<u8> {
        (1..).zip(self.complements()).find(|(_, it)| it.phrase == Phrase::Np).map(|(slot, _)| slot)
    }

    /// The frame without some slots, of which each has a bit.
    pub fn without(&self, slots: u32) -> Self {
        let kept = (0..).zip(&self.slots).filter(|&(at, _)| slots.unbounded_shr(at) & 1 == 0);
        Self { slots: kept.map(|(_, slot)| slot.clone()).collect() }
    }

    /// The number of objects.
    #[inline]
    pub fn objects(&self) -> usize {
        self.complements().iter().filter(|slot| slot.phrase == Phrase::Np).count()
    }
}

impl fmt::Display for Frame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(subject) = self.slots.first() {
            subject.fmt(f)?;
            f.write_str(" ")?;
        }
        f.write_str("V")?;
        self.complements().iter().try_for_each(|slot| f.write_str(" ").and_then(|()| slot.fmt(f)))
    }
}

/// One place in a frame.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Slot {
    /// The kind of phrase that fills it.
    pub phrase: Phrase,
    /// The preposition or complementiser, in lower case.
    pub marker: Option<CompactString>,
}

impl Slot {
    /// Whether a frame can spell this as a marker.
    pub fn is_marker(text: &str) -> bool {
        !text.is_empty() && text == text.trim() && text.chars().all(Self::is_marker_letter)
    }

    /// Whether a marker may hold this character.
    pub fn is_marker_letter(letter: char) -> bool {
        letter.is_alphabetic() || matches!(letter, ' ' | '\'' | '-')
    }
}

impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.phrase.into())?;
        self.marker.iter().try_for_each(|marker| {
            ["(", marker, ")"].into_iter().try_for_each(|it| f.write_str(it))
        })
    }
}

/// The kinds of phrase that a frame tells apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[derive(Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "UPPERCASE")]
pub enum Phrase {
    /// A noun phrase.
    Np,
    /// A prepositional phrase.
    Pp,
    /// A finite clause.
    S,
    /// An infinitive, with or without *to*.
    Inf,
    /// An *-ing* clause.
    Ing,
    /// A predicative.
    Adj,
    /// A quotation.
    Quote,
    /// An adverb that the verb selects.
    Adv,
    /// A measure.
    Ext,
}
