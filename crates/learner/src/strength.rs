//! Ways of turning counts into a strength from 0 to 1.

/// Every verb is credited with this many uses that show nothing, so that one in one is not all.
const BLANK_USES: f64 = 10.0;

/// A part of a verb's uses, pulled towards none when they are few.
pub(crate) fn share(part: f64, uses: f64) -> f64 {
    part / (uses + BLANK_USES)
}

/// Rises from 0 towards 1, and is one half at `half`. It starts flat, where the misparses are.
pub(crate) fn saturating(value: f64, half: f64) -> f64 {
    value.powi(2) / (value.powi(2) + half.powi(2))
}

pub(crate) fn logistic(log_odds: f64) -> f64 {
    1.0 / (1.0 + (-log_odds).exp())
}

/// Three places. No verdict is surer, and the last bits of a platform's logarithm seldom show.
pub(crate) fn rounded(strength: f64) -> f64 {
    (strength * 1e3).round() / 1e3
}
