//! Two-by-two tables: how two samples differ, and how two things attract each other.

use statrs::function::erf::{erfc, erfc_inv};

use super::{ALPHA, Interval, Share, Z};

/// No two shares of counts that fit in 64 bits have a greater log ratio.
const GREATEST_LOG_RATIO: f64 = 128.0;

/// How often an outcome occurs in each of two samples.
///
/// For an association, the first sample is the cases with the cue and the second is the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contingency {
    /// The outcome's share of the first sample.
    pub first: Share,
    /// Its share of the second.
    pub second: Share,
}

impl Contingency {
    /// The table of a cue and an outcome that occur together in `joint` of `total` cases.
    pub fn of_association(joint: u64, cue: u64, outcome: u64, total: u64) -> Self {
        Self {
            first: Share { count: joint, total: cue },
            second: Share { count: outcome - joint, total: total - cue },
        }
    }

    /// The outcome's share of both samples together.
    pub fn pooled(self) -> Share {
        Share {
            count: self.first.count + self.second.count,
            total: self.first.total + self.second.total,
        }
    }

    /// Dunning's G², over all four cells.
    pub fn log_likelihood(self) -> f64 {
        let rate = self.pooled().value().unwrap_or(0.0);
        self.deviance(rate, rate)
    }

    /// The chance of so large a G² if the samples do not differ: chi-squared, one degree of freedom.
    pub fn p_value(self) -> f64 {
        erfc((self.log_likelihood() / 2.0).sqrt())
    }

    /// Hardie's effect size: how many doublings the first share is of the second. A count of zero
    /// is taken as one half, and an empty sample gives none.
    pub fn log_ratio(self) -> Option<f64> {
        let rate = |share: Share| {
            (share.total > 0).then(|| (share.count as f64).max(0.5) / share.total as f64)
        };
        let ratio = (rate(self.first)? / rate(self.second)?).log2();
        // Half a case in a small sample must not outweigh real cases in a large one.
        Some(match (self.first.count, self.second.count) {
            (0, 0) => 0.0,
            (0, _) => ratio.min(0.0),
            (_, 0) => ratio.max(0.0),
            _ => ratio,
        })
    }

    /// The profile-likelihood interval of the log ratio, which excludes zero just when G² is
    /// significant. Where a count is zero, one end is infinite.
    pub fn log_ratio_interval(self) -> Option<Interval> {
        self.log_ratio()?;
        Some(Interval { low: self.lower_bound(Z), high: -self.swapped().lower_bound(Z) })
    }

    /// The log ratio nearest to zero that is still plausible, allowing for this being one of so
    /// many comparisons. By it, a rare word cannot rank first by chance.
    pub fn conservative_log_ratio(self, comparisons: usize) -> Option<f64> {
        self.log_ratio()?;
        let z = std::f64::consts::SQRT_2 * erfc_inv(ALPHA / comparisons.max(1) as f64);
        Some(match () {
            () if self.exceeds(1.0, z) => self.lower_bound(z),
            () if self.swapped().exceeds(1.0, z) => -self.swapped().lower_bound(z),
            () => 0.0,
        })
    }

    /// Pointwise mutual information in bits, if the cue and the outcome ever occur together.
    pub fn mutual_information(self) -> Option<f64> {
        self.observed_and_expected().map(|(observed, expected)| (observed / expected).log2())
    }

    /// Church and others' t-score, if the cue and the outcome ever occur together.
    pub fn t_score(self) -> Option<f64> {
        let (observed, expected) = self.observed_and_expected()?;
        Some((observed - expected) / observed.sqrt())
    }

    /// How much likelier the outcome is with the cue than without it.
    pub fn delta_p(self) -> Option<f64> {
        Some(self.first.value()? - self.second.value()?)
    }

    fn swapped(self) -> Self {
        Self { first: self.second, second: self.first }
    }

    fn lower_bound(self, z: f64) -> f64 {
        if self.first.count == 0 {
            return f64::NEG_INFINITY;
        }
        let (mut low, mut high) = (-GREATEST_LOG_RATIO, GREATEST_LOG_RATIO);
        while high - low > 1e-11 {
            let middle = (low + high) / 2.0;
            *(if self.exceeds(middle.exp2(), z) { &mut low } else { &mut high }) = middle;
        }
        low
    }

    /// Whether the first share is above `ratio` times the second, by a G² of more than `z` squared.
    fn exceeds(self, ratio: f64, z: f64) -> bool {
        let [(a, m), (b, n)] =
            [self.first, self.second].map(|it| (it.count as f64, it.total as f64));
        // The likeliest shares in that ratio solve a quadratic, here in the form that keeps its digits.
        let linear = ratio * (m + b) + a + n;
        let discriminant = (linear * linear - 4.0 * ratio * (m + n) * (a + b)).max(0.0);
        let second = 2.0 * (a + b) / (linear + discriminant.sqrt());
        a / m > ratio * b / n && self.deviance(ratio * second, second) > z * z
    }

    /// G² against these rates in the two samples.
    fn deviance(self, first: f64, second: f64) -> f64 {
        let cell = |observed: u64, expected: f64| match observed {
            0 => 0.0,
            _ => observed as f64 * (observed as f64 / expected).ln(),
        };
        let row = |Share { count, total }, rate: f64| {
            cell(count, total as f64 * rate)
                + cell(total - count, total as f64 * (1.0 - rate).max(0.0))
        };
        (2.0 * (row(self.first, first) + row(self.second, second))).max(0.0)
    }

    fn observed_and_expected(self) -> Option<(f64, f64)> {
        let expected = self.first.total as f64 * self.pooled().value()?;
        (self.first.count > 0).then_some((self.first.count as f64, expected))
    }
}

/// Rychlý's logDice of two things that occur `left` and `right` times, and `joint` times together.
/// It is 14 at most, whatever the size of the corpus.
pub fn log_dice(joint: u64, left: u64, right: u64) -> f64 {
    14.0 + (2.0 * joint as f64 / (left + right) as f64).log2()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::statistics::assert_close;

    fn table([[a, b], [c, d]]: [[u64; 2]; 2]) -> Contingency {
        Contingency::of_association(a, a + b, a + c, a + b + c + d)
    }

    const SMALL: [[u64; 2]; 2] = [[40, 60], [25, 475]];
    const LARGE: [[u64; 2]; 2] = [[1200, 3800], [90_000, 505_000]];
    const ABSENT: [[u64; 2]; 2] = [[0, 80], [12, 388]];

    /// `chi2_contingency(table, correction=False, lambda_="log-likelihood")`
    #[test]
    fn log_likelihood_matches_scipy() {
        for (cells, statistic, p) in [
            (SMALL, 78.502_245_246_492, 7.990_736_644_981e-19),
            (LARGE, 266.075_141_755_027, 8.134_630_424_585e-60),
            (ABSENT, 4.436_840_628_216, 0.035_171_276_318_415),
        ] {
            assert_close(table(cells).log_likelihood(), statistic);
            assert_close(table(cells).p_value(), p);
        }
    }

    /// `numpy.log2` of `contingency.relative_risk`. The bounds are where `brentq` finds that the
    /// deviance of `binom.logpmf`, under `minimize_scalar`, is `chi2.isf(0.05, 1)`.
    #[test]
    fn log_ratio_matches_scipy() {
        for (cells, [value, low, high]) in [
            (SMALL, [3.0, 2.362_883_113_950, 3.674_343_830_004]),
            (LARGE, [0.665_999_072_812, 0.593_363_405_143, 0.736_754_089_396]),
            ([[2, 88], [1, 0]], [-5.491_853_096_330, -8.066_710_490_980, -2.416_619_291_050]),
        ] {
            assert_close(table(cells).log_ratio().unwrap(), value);
            assert_close(table(cells).log_ratio_interval().unwrap().low, low);
            assert_close(table(cells).log_ratio_interval().unwrap().high, high);
        }
        // Half a case in 80 against 12 in 400, which is `relative_risk(1, 160, 24, 800)`.
        assert_close(table(ABSENT).log_ratio().unwrap(), -2.263_034_405_834);
        assert_eq!(table([[0, 2], [1, 99]]).log_ratio(), Some(0.0));
        let Interval { low, high } = table(ABSENT).log_ratio_interval().unwrap();
        assert_eq!(low, f64::NEG_INFINITY);
        assert_close(high, -0.223_581_327_140);
    }

    /// The same, with `chi2.isf(0.05 / comparisons, 1)`
    #[test]
    fn the_conservative_log_ratio_matches_scipy() {
        assert_close(table(SMALL).conservative_log_ratio(1).unwrap(), 2.362_883_113_950);
        assert_close(
            table(SMALL).swapped().conservative_log_ratio(100).unwrap(),
            -1.875_693_642_674,
        );
        assert_eq!(table(ABSENT).conservative_log_ratio(3), Some(0.0));
        assert_eq!(table([[0, 300], [1, 1]]).conservative_log_ratio(1000), Some(0.0));
        assert_eq!(table([[7, 0], [9, 0]]).conservative_log_ratio(1), Some(0.0));
    }

    /// NLTK's `BigramAssocMeasures.pmi` and `student_t`; `linregress(cue, outcome).slope` and
    /// `14 + log2(1 - distance.dice(cue, outcome))` over vectors of ones and zeros
    #[test]
    fn associations_match_nltk_and_scipy() {
        for (cells, [mi, t, delta_p, dice]) in [
            (SMALL, [1.884_522_782_580, 4.611_654_921_079, 0.35, 12.955_605_880_642]),
            (LARGE, [0.658_963_082_165, 12.701_705_922_172, 0.088_739_495_798, 8.675_069_416_951]),
        ] {
            let table = table(cells);
            assert_close(table.mutual_information().unwrap(), mi);
            assert_close(table.t_score().unwrap(), t);
            assert_close(table.delta_p().unwrap(), delta_p);
            assert_close(log_dice(cells[0][0], table.first.total, table.pooled().count), dice);
        }
    }

    #[test]
    fn what_is_undefined_is_absent() {
        assert_eq!(table(ABSENT).mutual_information(), None);
        let one_sample = table([[3, 4], [0, 0]]);
        assert_eq!(one_sample.log_ratio(), None);
        assert_eq!(one_sample.delta_p(), None);
        assert_eq!(table([[0, 0], [0, 0]]).log_likelihood(), 0.0);
    }
}
