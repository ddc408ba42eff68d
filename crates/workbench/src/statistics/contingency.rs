//! Two-by-two tables: how two samples differ, and how two things attract each other.

use super::{Interval, Share, Z};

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

    /// The natural log of the odds ratio, with Woolf's 95% interval. If a cell is zero, one half is
    /// added to each.
    pub fn log_odds(self) -> Option<(f64, Interval)> {
        let Self { first, second } = self;
        let cells =
            [first.count, first.total - first.count, second.count, second.total - second.count];
        let half = if cells.contains(&0) { 0.5 } else { 0.0 };
        let [a, b, c, d] = cells.map(|cell| cell as f64 + half);
        let value = (a * d / (b * c)).ln();
        let reach = Z * (1.0 / a + 1.0 / b + 1.0 / c + 1.0 / d).sqrt();
        let interval = Interval { low: value - reach, high: value + reach };
        (first.total > 0 && second.total > 0).then_some((value, interval))
    }

    /// The count that the first sample would have if the samples did not differ.
    pub fn expected(self) -> f64 {
        self.first.total as f64 * self.pooled().value().unwrap_or(0.0)
    }

    /// G², with a minus sign if the first sample has less than expected.
    pub fn attraction(self) -> f64 {
        let is_repelled = (self.first.count as f64) < self.expected();
        if is_repelled { -self.log_likelihood() } else { self.log_likelihood() }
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

    /// The same association, with the outcome as the cue.
    #[must_use]
    pub fn reversed(self) -> Self {
        let Share { count, total } = self.pooled();
        Self::of_association(self.first.count, count, self.first.total, total)
    }

    pub(super) fn swapped(self) -> Self {
        Self { first: self.second, second: self.first }
    }

    /// G² against these rates in the two samples.
    pub(super) fn deviance(self, first: f64, second: f64) -> f64 {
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
        (self.first.count > 0).then(|| (self.first.count as f64, self.expected()))
    }
}

/// Rychlý's logDice of two things that occur `left` and `right` times, and `joint` times together.
/// It is 14 at most, whatever the size of the corpus.
pub fn log_dice(joint: u64, left: u64, right: u64) -> f64 {
    14.0 + (2.0 * joint as f64 / (left + right) as f64).log2()
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;
    use crate::statistics::assert_close;

    pub fn table([[a, b], [c, d]]: [[u64; 2]; 2]) -> Contingency {
        Contingency::of_association(a, a + b, a + c, a + b + c + d)
    }

    pub const SMALL: [[u64; 2]; 2] = [[40, 60], [25, 475]];
    pub const LARGE: [[u64; 2]; 2] = [[1200, 3800], [90_000, 505_000]];
    pub const ABSENT: [[u64; 2]; 2] = [[0, 80], [12, 388]];

    /// `chi2_contingency(table, correction=False, lambda_="log-likelihood")`
    #[test]
    fn log_likelihood_matches_scipy() {
        assert_close(table(SMALL).log_likelihood(), 78.502_245_246_492);
        assert_close(table(LARGE).attraction(), 266.075_141_755_027);
        assert_close(table(ABSENT).attraction(), -4.436_840_628_216);
    }

    /// `numpy.log2` of `contingency.relative_risk`
    #[test]
    fn log_ratio_matches_scipy() {
        assert_close(table(SMALL).log_ratio().unwrap(), 3.0);
        assert_close(table(LARGE).log_ratio().unwrap(), 0.665_999_072_812);
        // Half a case in 80 against 12 in 400, which is `relative_risk(1, 160, 24, 800)`.
        assert_close(table(ABSENT).log_ratio().unwrap(), -2.263_034_405_834);
        assert_eq!(table([[0, 2], [1, 99]]).log_ratio(), Some(0.0));
    }

    /// statsmodels' `Table2x2(table).log_oddsratio` and `log_oddsratio_confint()`
    #[test]
    fn log_odds_match_statsmodels() {
        for (cells, [value, low]) in [
            (SMALL, [2.538_973_871_058, 1.971_694_029_401]),
            (ABSENT, [-1.644_839_839_485, -4.481_711_753_634]),
        ] {
            let (found, interval) = table(cells).log_odds().unwrap();
            assert_close(found, value);
            assert_close(interval.low, low);
        }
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
