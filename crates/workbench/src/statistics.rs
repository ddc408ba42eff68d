//! The statistics that the tables report. `docs/methods/statistics.md` states each formula.
//!
//! The expected values in the tests come from SciPy 1.17, statsmodels and NLTK 3.10; each test names its call.

mod clustering;
mod columns;
mod contingency;
mod contrast;
mod distribution;
mod fisher;
mod proportion;

pub use clustering::{Chances, Clustering, ENOUGH_DOCUMENTS, Estimate};
pub use contingency::{Contingency, log_dice};
pub use contrast::Contrast;
pub use distribution::{Mean, dispersion, entropy, moving_diversity};
pub use proportion::{Interval, Share, least_beyond_chance, tolerance_threshold};

/// The chance below which a result is not put down to luck.
pub const ALPHA: f64 = 0.05;

/// The normal deviate of a two-sided 95% interval.
const Z: f64 = 1.959_963_984_540_054;

#[cfg(test)]
#[track_caller]
fn assert_close(found: f64, expected: f64) {
    assert!((found - expected).abs() <= 1e-9 * expected.abs(), "{found} is not {expected}");
}
