//! So many out of so many.

use serde::Serialize;
use statrs::distribution::{Binomial, DiscreteCDF};

use super::ALPHA;

/// A count out of a total.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Share {
    /// The cases of the kind in question.
    pub count: u64,
    /// All the cases.
    pub total: u64,
}

impl Share {
    /// The proportion, unless there are no cases.
    pub fn value(self) -> Option<f64> {
        (self.total > 0).then(|| self.count as f64 / self.total as f64)
    }

    /// The chance that `trials` new cases hold fewer than `least` of this kind, at this rate.
    pub fn chance_of_fewer(self, least: u64, trials: u64) -> Option<f64> {
        let binomial = Binomial::new(self.value()?, trials).ok()?;
        Some(least.checked_sub(1).map_or(0.0, |most| binomial.cdf(most)))
    }
}

/// A 95% confidence interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Interval {
    /// The lower bound.
    pub low: f64,
    /// The upper bound.
    pub high: f64,
}

/// Wilson's score interval: the rates whose chi-squared statistic stays under a critical value.
pub(super) fn wilson(Share { count, total }: Share, critical: f64) -> Interval {
    let (k, n) = (count as f64, total as f64);
    let centre = (k + critical / 2.0) / (n + critical);
    let reach = (critical * (k * (n - k) / n + critical / 4.0)).sqrt() / (n + critical);
    // Rounding would otherwise leave an observed 0 or 1 just outside its own interval.
    Interval {
        low: if count == 0 { 0.0 } else { centre - reach },
        high: if count == total { 1.0 } else { centre + reach },
    }
}

/// The least count in so many trials that a rate from 0 to 1 is unlikely to reach by chance.
pub fn least_beyond_chance(trials: u64, rate: f64) -> u64 {
    let Ok(binomial) = Binomial::new(rate, trials) else { return 1 };
    let mut counts = (trials as f64 * rate) as u64..trials;
    counts.find(|&count| binomial.sf(count) < ALPHA).unwrap_or(trials) + 1
}

/// Yang's threshold: the most exceptions that a rule over `items` words can have and be productive.
/// It is undefined for fewer than two words.
pub fn tolerance_threshold(items: usize) -> Option<f64> {
    (items > 1).then(|| items as f64 / (items as f64).ln())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::statistics::{Z, assert_close};

    /// `binomtest(k, n).proportion_ci(method="wilson")`
    #[test]
    fn wilson_intervals_match_scipy() {
        for (count, total, low, high) in [
            (0, 10, 0.0, 0.277_532_799_862_889),
            (10, 10, 0.722_467_200_137_111, 1.0),
            (1, 1, 0.206_549_314_377_237, 1.0),
            (37, 120, 0.232_727_369_889_163, 0.395_829_977_238_007),
            (3, 1_000_000, 1.020_271_240_968e-6, 8.821_149_774_312e-6),
        ] {
            assert_close(wilson(Share { count, total }, Z * Z).low, low);
            assert_close(wilson(Share { count, total }, Z * Z).high, high);
        }
    }

    #[test]
    fn a_share_of_nothing_is_undefined() {
        assert_eq!(Share::default().value(), None);
    }

    /// `binom.cdf(least - 1, trials, rate)`
    #[test]
    fn the_chance_of_so_few_matches_scipy() {
        let rate = Share { count: 7, total: 100 };
        assert_close(rate.chance_of_fewer(1, 40).unwrap(), 0.054_867_849_934_720);
        assert_close(rate.chance_of_fewer(3, 120).unwrap(), 0.008_338_741_416_933);
        assert_eq!(Share { count: 0, total: 5 }.chance_of_fewer(1, 9), Some(1.0));
        assert_eq!(Share { count: 5, total: 5 }.chance_of_fewer(1, 9), Some(0.0));
    }

    /// `binom.isf(0.05, trials, rate) + 1`
    #[test]
    fn the_least_count_beyond_chance_matches_scipy() {
        let least = [0, 1, 5, 6, 30, 130, 6747].map(|trials| least_beyond_chance(trials, 0.01));
        assert_eq!(least, [1, 1, 1, 2, 2, 4, 82]);
        assert_eq!(least_beyond_chance(6747, 0.0), 1);
    }

    /// `n / numpy.log(n)`
    #[test]
    fn tolerance_thresholds_match_numpy() {
        assert_close(tolerance_threshold(9).unwrap(), 4.096_076_519_820_768);
        assert_close(tolerance_threshold(1000).unwrap(), 144.764_827_301_084);
        assert_eq!(tolerance_threshold(1), None);
    }
}
