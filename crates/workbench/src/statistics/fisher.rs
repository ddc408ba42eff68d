//! Fisher's exact test, in logarithms: a strong collexeme's p is too small for a float.

use statrs::function::factorial::ln_binomial;

use super::Contingency;

/// Tables whose log probabilities differ by less than this are equally likely.
const TIE: f64 = 1e-7;

impl Contingency {
    /// The natural logarithm of the two-sided p: the chance of a table with the same margins that
    /// is no likelier than this one.
    pub fn ln_fisher_p(self) -> f64 {
        let (first, second, outcomes) = (self.first.total, self.second.total, self.pooled().count);
        let margins = Margins { first, second, outcomes };
        let (least, most) = (outcomes.saturating_sub(second), outcomes.min(first));
        let mode = (u128::from(first + 1) * u128::from(outcomes + 1)
            / u128::from(first + second + 2)) as u64;
        let observed = margins.ln_chance(self.first.count);
        let tail = |end: u64| {
            let is_rarer = |count| margins.ln_chance(count) <= observed + TIE;
            // The chances fall steadily from the mode to either end.
            let (mut likelier, mut rarer) = (mode, end);
            while likelier.abs_diff(rarer) > 1 {
                let middle = likelier.midpoint(rarer);
                *(if is_rarer(middle) { &mut rarer } else { &mut likelier }) = middle;
            }
            if is_rarer(rarer) { margins.tail(rarer, end, observed) } else { 0.0 }
        };
        if margins.ln_chance(mode) <= observed + TIE {
            return 0.0;
        }
        (observed + (tail(least) + tail(most)).ln()).min(0.0)
    }
}

struct Margins {
    first: u64,
    second: u64,
    outcomes: u64,
}

impl Margins {
    /// Of so many of the outcomes in the first sample.
    fn ln_chance(&self, count: u64) -> f64 {
        ln_binomial(self.first, count) + ln_binomial(self.second, self.outcomes - count)
            - ln_binomial(self.first + self.second, self.outcomes)
    }

    /// The chance of the counts from `start` to `end`, over the chance whose logarithm is `unit`.
    fn tail(&self, start: u64, end: u64, unit: f64) -> f64 {
        let (mut count, mut sum) = (start, 0.0);
        loop {
            let term = (self.ln_chance(count) - unit).exp();
            sum += term;
            if count == end || term <= sum * f64::EPSILON {
                return sum;
            }
            count = if end > count { count + 1 } else { count - 1 };
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::statistics::contingency::tests::table;

    /// `numpy.log(fisher_exact(table).pvalue)`, and for the last, where that is the log of zero,
    /// `hypergeom.logsf`
    #[test]
    fn fishers_p_matches_scipy() {
        for (cells, expected) in [
            ([[40, 60], [25, 475]], -41.238_271_355_241),
            ([[0, 80], [12, 388]], -1.462_734_639_965),
            ([[3, 1], [1, 3]], -0.722_134_717_433),
            ([[5, 5], [5, 5]], 0.000_000_000_000),
            ([[2, 0], [7, 0]], 0.000_000_000_000),
            ([[1, 899], [700, 90_000]], -4.000_522_568_814),
            ([[12, 2000], [3100, 600_000]], -0.630_337_626_456),
            ([[1200, 3800], [90_000, 505_000]], -136.157_534_868_149),
            ([[1500, 2500], [2000, 600_000]], -5_476.191_738_167_856),
        ] {
            let (found, expected): (f64, f64) = (table(cells).ln_fisher_p(), expected);
            assert!((found - expected).abs() < 1e-6, "{cells:?}: {found} is not {expected}");
        }
    }
}
