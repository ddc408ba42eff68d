//! The few kinds of complement that verb bias norms tell apart.

use strum::{EnumCount, EnumMessage, IntoStaticStr, VariantArray};
use verbarium_syntax::{Frame, Phrase, Voice};

/// What follows a verb. Every use is of exactly one kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Complement {
    /// The share like *found the key*, with any second object, predicative or prepositional phrase
    DirectObject,
    /// The share like *told Ben that it rained*, *asked Ben to stay*
    ObjectAndClause,
    /// The share like *found that it rained*
    ThatClause,
    /// The share like *found it had rained*
    BareClause,
    /// The share like *asked whether it rained*, *knew who came*, *knew what to do*
    WhClause,
    /// The share like *hoped to stay*
    Infinitive,
    /// The share like *kept talking*
    Gerund,
    /// The share like *“Stay,” said Ann.*
    Quotation,
    /// The share like *seemed tired*
    Predicative,
    /// The share like *looked at Ben*, *insisted on staying*
    Prepositional,
    /// The share like *slept*, *went home*, *fell 5 percent*
    Intransitive,
    /// The share like *was found*
    Passive,
}

impl Complement {
    /// Every kind.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// The kind of a use in this frame and voice.
    pub fn of(frame: &Frame, voice: Voice) -> Self {
        match (voice, Self::of_clause(frame), frame.objects()) {
            (Voice::Passive, ..) => Self::Passive,
            (_, _, 1..) => Self::with_object(frame),
            (_, Some(clause), _) => clause,
            _ if frame.complements().iter().any(|it| it.phrase == Phrase::Adj) => Self::Predicative,
            _ if frame.complements().iter().any(|it| it.marker.is_some()) => Self::Prepositional,
            _ => Self::Intransitive,
        }
    }

    /// The name of its column.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// What its column holds.
    pub fn description(self) -> &'static str {
        self.get_documentation().unwrap_or_default()
    }

    /// The kind of a use that is taken to be transitive.
    pub(super) fn with_object(frame: &Frame) -> Self {
        if Self::of_clause(frame).is_some() { Self::ObjectAndClause } else { Self::DirectObject }
    }

    fn of_clause(frame: &Frame) -> Option<Self> {
        frame.complements().iter().find_map(|slot| match (slot.phrase, slot.marker.as_deref()) {
            (Phrase::S, None) => Some(Self::BareClause),
            (Phrase::S, Some("that")) => Some(Self::ThatClause),
            (Phrase::S | Phrase::Inf, Some("wh" | "if" | "whether")) => Some(Self::WhClause),
            (Phrase::Inf, _) => Some(Self::Infinitive),
            (Phrase::Ing, None) => Some(Self::Gerund),
            (Phrase::Quote, _) => Some(Self::Quotation),
            _ => None,
        })
    }
}
