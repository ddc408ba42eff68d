//! How two shares differ, and how sure that is.

use super::clustering::critical;
use super::{ALPHA, Clustering, Contingency, Estimate, Interval};

/// No two shares of counts that fit in 64 bits have a greater log ratio.
const GREATEST_LOG_RATIO: f64 = 128.0;

/// The difference between two shares whose cases cluster in documents.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Contrast {
    /// The counts.
    pub table: Contingency,
    /// How they fall in documents. Its `documents` are those of the side that has fewer.
    pub clustering: Clustering,
}

impl Contrast {
    /// The contrast of two shares, unless one of them has no cases.
    pub fn of(first: Estimate, second: Estimate) -> Option<Self> {
        (first.share.total > 0 && second.share.total > 0).then(|| Self {
            table: Contingency { first: first.share, second: second.share },
            clustering: Clustering::between([first, second]),
        })
    }

    /// The chance of so large a G² if the shares do not differ, by Rao and Scott's correction.
    pub fn p_value(self) -> f64 {
        self.clustering.p_value(self.table.log_likelihood())
    }

    /// The profile-likelihood interval of the log ratio, which excludes zero just when the
    /// difference is significant. Where a count is zero, one end is infinite.
    pub fn log_ratio_interval(self) -> Interval {
        let critical = self.clustering.critical(ALPHA);
        let [low, high] = [self.table, self.table.swapped()].map(|it| lower_bound(it, critical));
        Interval { low, high: -high }
    }

    /// The log ratio nearest to zero that is still plausible, allowing for this being one of so
    /// many comparisons. By it, a rare word cannot rank first by chance.
    pub fn conservative_log_ratio(self, comparisons: usize) -> f64 {
        let (table, level) = (self.table, ALPHA / comparisons.max(1) as f64);
        // Most differences fail the quicker and milder test.
        if table.log_likelihood() <= critical(level) {
            return 0.0;
        }
        match self.clustering.critical(level) {
            critical if exceeds(table, 1.0, critical) => lower_bound(table, critical),
            critical if exceeds(table.swapped(), 1.0, critical) => {
                -lower_bound(table.swapped(), critical)
            }
            _ => 0.0,
        }
    }
}

fn lower_bound(table: Contingency, critical: f64) -> f64 {
    if table.first.count == 0 {
        return f64::NEG_INFINITY;
    }
    let (mut low, mut high) = (-GREATEST_LOG_RATIO, GREATEST_LOG_RATIO);
    while high - low > 1e-11 {
        let middle = (low + high) / 2.0;
        *(if exceeds(table, middle.exp2(), critical) { &mut low } else { &mut high }) = middle;
    }
    low
}

/// Whether the first share is above `ratio` times the second, by a G² of more than `critical`.
fn exceeds(table: Contingency, ratio: f64, critical: f64) -> bool {
    let [(a, m), (b, n)] = [table.first, table.second].map(|it| (it.count as f64, it.total as f64));
    // The likeliest shares in that ratio solve a quadratic, here in the form that keeps its digits.
    let linear = ratio * (m + b) + a + n;
    let discriminant = (linear * linear - 4.0 * ratio * (m + n) * (a + b)).max(0.0);
    let second = 2.0 * (a + b) / (linear + discriminant.sqrt());
    a / m > ratio * b / n && table.deviance(ratio * second, second) > critical
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::statistics::assert_close;
    use crate::statistics::clustering::tests::{UNEVEN, estimate};
    use crate::statistics::contingency::tests::{ABSENT, LARGE, SMALL, table};

    fn independent(cells: [[u64; 2]; 2]) -> Contrast {
        Contrast::of(table(cells).first.into(), table(cells).second.into()).unwrap()
    }

    /// `chi2_contingency(table, correction=False, lambda_="log-likelihood")`
    #[test]
    fn p_values_match_scipy() {
        assert_close(independent(SMALL).p_value(), 7.990_736_644_981e-19);
        assert_close(independent(LARGE).p_value(), 8.134_630_424_585e-60);
        assert_close(independent(ABSENT).p_value(), 0.035_171_276_318_415);
    }

    /// The bounds are where `brentq` finds that the deviance of `binom.logpmf`, under
    /// `minimize_scalar`, is `chi2.isf(0.05, 1)`.
    #[test]
    fn intervals_match_scipy() {
        for (cells, [low, high]) in [
            (SMALL, [2.362_883_113_950, 3.674_343_830_004]),
            (LARGE, [0.593_363_405_143, 0.736_754_089_396]),
            ([[2, 88], [1, 0]], [-8.066_710_490_980, -2.416_619_291_050]),
        ] {
            assert_close(independent(cells).log_ratio_interval().low, low);
            assert_close(independent(cells).log_ratio_interval().high, high);
        }
        let Interval { low, high } = independent(ABSENT).log_ratio_interval();
        assert_eq!(low, f64::NEG_INFINITY);
        assert_close(high, -0.223_581_327_140);
    }

    /// The same, with `chi2.isf(0.05 / comparisons, 1)`
    #[test]
    fn the_conservative_log_ratio_matches_scipy() {
        assert_close(independent(SMALL).conservative_log_ratio(1), 2.362_883_113_950);
        let swapped = independent([SMALL[1], SMALL[0]]);
        assert_close(swapped.conservative_log_ratio(100), -1.875_693_642_674);
        assert_eq!(independent(ABSENT).conservative_log_ratio(3), 0.0);
        assert_eq!(independent([[0, 300], [1, 1]]).conservative_log_ratio(1000), 0.0);
        assert_eq!(independent([[7, 0], [9, 0]]).conservative_log_ratio(1), 0.0);
    }

    /// `f.sf(G² / design effect, 1, Welch's degrees of freedom)`
    #[test]
    fn a_difference_that_two_documents_make_is_not_significant() {
        let steady = estimate(&[(4, 40), (6, 45), (3, 30), (7, 55), (2, 25), (5, 50)]);
        let contrast = Contrast::of(estimate(&UNEVEN), steady).unwrap();
        assert!(contrast.table.log_likelihood() > 30.0);
        assert_close(contrast.p_value(), 0.164_258_499_096);
        assert!(contrast.log_ratio_interval().low < 0.0);
        assert_eq!(contrast.conservative_log_ratio(1), 0.0);
    }
}
