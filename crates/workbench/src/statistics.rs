//! The statistics that the tables report. `docs/methods/statistics.md` states each formula.
//!
//! The expected values in the tests come from SciPy 1.17 and NLTK 3.10; each test names its call.

mod columns;
mod contingency;
mod distribution;
mod proportion;

pub use contingency::{Contingency, log_dice};
pub use distribution::{Mean, dispersion, entropy, moving_diversity};
pub use proportion::{Interval, Share, least_beyond_chance, tolerance_threshold, wilson};

/// The chance below which a result is not put down to luck.
pub const ALPHA: f64 = 0.05;

/// The normal deviate of a two-sided 95% interval.
const Z: f64 = 1.959_963_984_540_054;

#[cfg(test)]
#[track_caller]
fn assert_close(found: f64, expected: f64) {
    assert!((found - expected).abs() <= 1e-9 * expected.abs(), "{found} is not {expected}");
}
