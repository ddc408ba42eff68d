//! How varied a set of cases is, and how evenly it is spread.

use std::hash::Hash;

use foldhash::HashMap;

use super::Share;

/// Shannon's entropy of these counts, in bits.
pub fn entropy(counts: impl IntoIterator<Item = u64>) -> f64 {
    // Summing in one order gives the same last digit however the counts were gathered.
    let mut counts: Vec<u64> = counts.into_iter().filter(|&count| count > 0).collect();
    counts.sort_unstable();
    let total = counts.iter().sum::<u64>() as f64;
    counts
        .iter()
        .fold(0.0, |sum, &count| sum + count as f64 / total * (total / count as f64).log2())
}

/// Gries's deviation of proportions: 0 where the cases are spread over the parts of a corpus in
/// proportion to the parts' sizes, and near 1 where they crowd into one.
///
/// Each part is given as its cases out of its size, and `whole` is the sum of all the parts. Parts
/// with no cases may be left out.
pub fn dispersion(parts: impl IntoIterator<Item = Share>, whole: Share) -> Option<f64> {
    // The excesses and the shortfalls are equal, and only a part with cases can have an excess.
    let wide = u128::from;
    let excess = |part: Share| {
        (wide(part.count) * wide(whole.total)).saturating_sub(wide(part.total) * wide(whole.count))
    };
    let excess: u128 = parts.into_iter().map(excess).sum();
    (whole.count > 0).then(|| excess as f64 / whole.count as f64 / whole.total as f64)
}

/// Covington and McFall's moving-average type-token ratio: the mean share of distinct items in
/// every run of `window` items. A shorter sequence has none.
pub fn moving_diversity<T: Eq + Hash>(items: &[T], window: usize) -> Option<f64> {
    if window == 0 || items.len() < window {
        return None;
    }
    let windows = items.len() - window + 1;
    let mut last_seen = HashMap::default();
    let mut types = 0;
    for (at, item) in items.iter().enumerate() {
        // An item is a new type in the windows that hold it and start after its last occurrence.
        let after_last = last_seen.insert(item, at).map_or(0, |last| last + 1);
        let first_start = after_last.max((at + 1).saturating_sub(window));
        types += windows.min(at + 1).saturating_sub(first_start);
    }
    Some(types as f64 / windows as f64 / window as f64)
}

/// A running mean and standard deviation, by Welford's method.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Mean {
    count: u64,
    mean: f64,
    squares: f64,
}

impl Mean {
    /// Adds a value. A missing one is passed over.
    pub fn add(&mut self, value: Option<f64>) {
        let Some(value) = value else { return };
        self.count += 1;
        let step = value - self.mean;
        self.mean += step / self.count as f64;
        self.squares += step * (value - self.mean);
    }

    /// The number of values.
    pub fn count(self) -> u64 {
        self.count
    }

    /// Their mean.
    pub fn value(self) -> Option<f64> {
        (self.count > 0).then_some(self.mean)
    }

    /// Their sample standard deviation.
    pub fn deviation(self) -> Option<f64> {
        (self.count > 1).then(|| (self.squares / (self.count - 1) as f64).sqrt())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::statistics::assert_close;

    /// `tmean(values)` and `tstd(values)`
    #[test]
    fn mean_and_deviation_match_scipy() {
        let mut mean = Mean::default();
        [Some(1.5), None, Some(-2.0), Some(4.25), Some(0.5)]
            .into_iter()
            .for_each(|it| mean.add(it));
        assert_eq!(mean.count(), 4);
        assert_close(mean.value().unwrap(), 1.0625);
        assert_close(mean.deviation().unwrap(), 2.585_012_894_874_35);
    }

    /// `entropy(counts, base=2)`
    #[test]
    fn entropy_matches_scipy() {
        assert_close(entropy([50, 30, 15, 4, 1, 0]), 1.683_827_326_863_529);
        assert_eq!(entropy([7]).to_string(), "0");
        assert_eq!(entropy([]).to_string(), "0");
    }

    /// `distance.cityblock(cases / cases.sum(), sizes / sizes.sum()) / 2`
    #[test]
    fn dispersion_matches_scipy() {
        let parts = [(7, 100), (0, 250), (3, 50), (1, 400), (0, 200)];
        let parts = parts.map(|(count, total)| Share { count, total });
        let whole = Share { count: 11, total: 1000 };
        assert_close(dispersion(parts, whole).unwrap(), 0.759_090_909_090_909);
        let with_cases = parts.into_iter().filter(|part| part.count > 0);
        assert_eq!(dispersion(with_cases, whole), dispersion(parts, whole));
        assert_eq!(dispersion([], Share { count: 0, total: 9 }), None);
    }

    /// The mean of `len(unique(run)) / 5` over `sliding_window_view(items, 5)`
    #[test]
    fn moving_diversity_matches_numpy() {
        assert_close(moving_diversity(b"abacabbbdeaafc", 5).unwrap(), 0.68);
        assert_close(moving_diversity(b"abaca", 5).unwrap(), 0.6);
        assert_eq!(moving_diversity(b"abac", 5), None);
    }
}
