//! The constructions that bear on aspect.

use serde::Serialize;
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

/// A construction that bears on aspect. Each but the passive is the built-in cue of that name.
///
/// `force-complement` is counted but is not among these: it names verbs, and a verdict must not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[derive(Display, EnumString, IntoStaticStr, Serialize, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum AspectCue {
    /// *is fixing*
    Progressive,
    /// *fixes it quickly*
    RateAdverb,
    /// *Fix it!*
    Imperative,
    /// *fixes it carefully*
    MannerAdverb,
    /// *knows*
    SimplePresent,
    /// *fixed*
    SimplePast,
    /// *has fixed*
    Perfect,
    /// *to fix*
    Infinitive,
    /// *must fix*
    Modal,
    /// *the box contains*
    InanimateSubject,
    /// *fixed it on Monday*
    Dated,
    /// *does not know*
    Negated,
    /// *knows that it works*
    ClausalComplement,
    /// *really likes*
    DegreeAdverb,
    /// *walked for an hour*
    ForDuration,
    /// *fixed it in an hour*
    InDuration,
    /// *still works*
    DurativeAdverb,
    /// *suddenly broke*
    PunctualAdverb,
    /// *was fixed*
    Passive,
    /// *sat on the bench*
    Place,
    /// *walked into the room*
    Direction,
}

impl AspectCue {
    /// Every cue of aspect.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// Brent's own two.
    pub const BRENTS: [Self; 2] = [Self::Progressive, Self::RateAdverb];

    /// The one that a cue of this name stands for.
    pub fn named(name: &str) -> Option<Self> {
        name.parse().ok().filter(|&cue| cue != Self::Passive)
    }

    /// Whether it is one of the forms that a tensed clause chooses among.
    pub(crate) fn is_tense(self) -> bool {
        matches!(self, Self::Progressive | Self::SimplePresent | Self::SimplePast | Self::Perfect)
    }
}
