//! Brent's question: does the verb have a sense that is no state?

use serde::Serialize;
use statrs::distribution::{Binomial, DiscreteCDF};
use strum::{Display, IntoStaticStr};

use super::vendler::CLEAR_STATE;
use super::{AspectCue, CueCounts};
use crate::Policy;

/// Whether a verb has a non-stative sense.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, IntoStaticStr, Serialize)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Sense {
    /// It occurs where a state cannot.
    Yes,
    /// It stays out of those constructions too steadily for chance (Brent's footnote 6).
    No,
    /// The corpus does not say.
    Unknown,
}

/// A generous bound on how often a state shows a cue. Brent's six statives had one in 3,835 uses.
const STRAY_RATE: f64 = 0.002;
/// The chance below which a count is not put down to luck.
const SIGNIFICANCE: f64 = 0.01;
/// The same for the best of a verb's frames, of which there may be a hundred.
const SIGNIFICANCE_IN_ONE_FRAME: f64 = SIGNIFICANCE / 100.0;
/// A verb with a non-stative sense has at least this part of the average verb's cues.
const LEAST_PART_OF_AVERAGE: f64 = 0.75;

impl Sense {
    pub(super) fn of(verb: &CueCounts, corpus: &CueCounts, policy: Policy, stativity: f64) -> Self {
        let count = count(verb);
        if policy == Policy::Strict {
            return if count > 0 { Self::Yes } else { Self::Unknown };
        }
        if chance_if_stray(count, verb.uses) < SIGNIFICANCE {
            return Self::Yes;
        }
        let expected: f64 = AspectCue::BRENTS.iter().map(|&cue| verb.expected(cue, corpus)).sum();
        let rate = (LEAST_PART_OF_AVERAGE * expected / verb.uses.max(1) as f64).min(1.0);
        let missing = Binomial::new(rate, verb.uses).map_or(1.0, |cues| cues.cdf(count));
        // Achievements shun the progressive too, so the other cues must agree.
        if missing < SIGNIFICANCE && stativity >= CLEAR_STATE { Self::No } else { Self::Unknown }
    }

    /// Whether one of a verb's frames has enough cues to settle the matter for the whole verb, as
    /// *say something* does among the far commoner *said that*.
    pub(super) fn is_settled_by(frame: &CueCounts) -> bool {
        chance_if_stray(count(frame), frame.uses) < SIGNIFICANCE_IN_ONE_FRAME
    }
}

fn count(verb: &CueCounts) -> u64 {
    AspectCue::BRENTS.iter().map(|&cue| verb.count(cue)).sum()
}

/// The chance that a pure state would show at least this many cues.
fn chance_if_stray(count: u64, uses: u64) -> f64 {
    let Some(fewer) = count.checked_sub(1) else { return 1.0 };
    Binomial::new(STRAY_RATE, uses).map_or(1.0, |strays| strays.sf(fewer.min(uses - 1)))
}
