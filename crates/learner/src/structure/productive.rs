//! Section 5's non-conservative learner: for a while after meeting a verb, it also uses the other
//! half of each productive alternation. What it believes of the verb is not touched.

use strum::VariantArray;
use verbarium_evidence::Band;
use verbarium_syntax::Observation;

use crate::alternation::{Alternation, Variant};

/// The alternations that children are known to overextend.
const PRODUCTIVE: [Alternation; 3] =
    [Alternation::Causative, Alternation::Locative, Alternation::Dative];

/// What a child would venture with one verb, beyond what it has heard.
#[derive(Clone, Debug)]
pub struct Overgeneraliser {
    /// The uses of the verb after which it retreats.
    period: u64,
    uses: u64,
    heard: [bool; Variant::VARIANTS.len()],
}

/// The unheard half of an alternation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Venture {
    /// The alternation.
    pub alternation: Alternation,
    /// The half.
    pub variant: Variant,
}

impl Overgeneraliser {
    /// A learner that is productive until it has heard a verb more than `period` times.
    pub fn new(period: u64) -> Self {
        Self { period, uses: 0, heard: Default::default() }
    }

    /// Hears one clause.
    pub fn observe(&mut self, observation: Observation, band: Band) {
        if band != Band::Doubtful {
            self.uses += 1;
            for &variant in Variant::VARIANTS {
                self.heard[variant as usize] |= variant.is_observed_in(&observation);
            }
        }
    }

    /// Whether it has yet to retreat.
    pub fn is_productive(&self) -> bool {
        self.uses <= self.period
    }

    /// What it would now say and has never heard.
    pub fn ventures(&self) -> impl Iterator<Item = Venture> {
        PRODUCTIVE.into_iter().filter(|_| self.is_productive()).filter_map(|alternation| {
            let [plain, marked] = alternation.variants();
            match (self.heard[plain as usize], self.heard[marked as usize]) {
                (true, false) => Some(Venture { alternation, variant: marked }),
                (false, true) => Some(Venture { alternation, variant: plain }),
                _ => None,
            }
        })
    }
}
