//! Shares whose cases come a document at a time. An author's habits and subject make the cases in
//! one document alike, so they tell less than as many independent cases would.

use foldhash::HashMap;
use statrs::function::beta::{beta_reg, inv_beta_reg};
use statrs::function::erf::{erfc, erfc_inv};
use verbarium_lexicon::Entry;

use super::proportion::wilson;
use super::{ALPHA, Interval, Share, Z, dispersion};

/// Fewer documents than this cannot show how documents differ.
pub const ENOUGH_DOCUMENTS: u64 = 5;

/// Beyond this, Student's t is the normal deviate to four digits.
const MOST_FREEDOM: f64 = 20_000.0;

/// A share, with all that is needed to say how sure it is.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Estimate {
    /// The counts.
    pub share: Share,
    /// How they fall in documents.
    pub clustering: Clustering,
}

/// How far some cases are from being independent. The default is for cases that are.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clustering {
    /// The documents that hold them, or 0 if that is not known.
    pub documents: u64,
    /// The variance between documents, over the variance of independent cases.
    design_effect: f64,
    /// The degrees of freedom of that variance.
    freedom: f64,
    /// The design effect if all the cases in a document were always alike.
    ceiling: f64,
    /// The square of Student's t at [`ALPHA`], where many shares have it in common.
    usual_t_squared: Option<f64>,
}

/// The cases in each document in which something could have occurred.
#[derive(Clone, Debug, Default)]
pub struct Chances {
    sizes: HashMap<u32, u64>,
    total: u64,
    /// The sum of the squared sizes, each corrected for its leverage.
    squares: f64,
    clustering: Clustering,
}

impl Estimate {
    /// The share of each of an entry's frames, by the frame's id. The entry needs its documents.
    pub fn of_frames(entry: &Entry) -> HashMap<u32, Self> {
        let cases = entry.documents.iter().map(|row| (row.document, row.count));
        let chances = Chances::new(cases).for_intervals();
        let mut frames: HashMap<_, _> = entry.frames.iter().map(|it| (it.id, Vec::new())).collect();
        for row in &entry.documents {
            frames.entry(row.frame).or_default().push((row.document, row.count));
        }
        frames.into_iter().map(|(id, counts)| (id, chances.estimate(counts))).collect()
    }

    /// The proportion, unless there are no cases.
    pub fn value(self) -> Option<f64> {
        self.share.value()
    }

    /// Its 95% interval: Wilson's, for as many independent cases as would tell as much.
    pub fn interval(self) -> Option<Interval> {
        Some(wilson(self.share, self.clustering.critical(ALPHA))).filter(|_| self.share.total > 0)
    }
}

impl From<Share> for Estimate {
    /// For cases whose documents are not known.
    fn from(share: Share) -> Self {
        Self { share, clustering: Clustering::default() }
    }
}

impl Default for Clustering {
    fn default() -> Self {
        Self {
            documents: 0,
            design_effect: 1.0,
            freedom: MOST_FREEDOM,
            ceiling: 1.0,
            usual_t_squared: None,
        }
    }
}

impl Clustering {
    /// That of the difference between two shares, with Welch's degrees of freedom.
    pub(super) fn between(sides: [Estimate; 2]) -> Self {
        let [a, b] = sides.map(|side| side.clustering);
        let independent = sides.map(|side| variance(side.share));
        let (of_a, of_b) = (independent[0] * a.design_effect, independent[1] * b.design_effect);
        let (sum, ceiling) = (of_a + of_b, a.ceiling.max(b.ceiling));
        let documents = a.documents.min(b.documents);
        if sum == 0.0 {
            return Self {
                documents,
                freedom: a.freedom.min(b.freedom),
                ceiling,
                ..Self::default()
            };
        }
        let freedom = sum * sum / (of_a * of_a / a.freedom + of_b * of_b / b.freedom);
        let design_effect = sum / (independent[0] + independent[1]);
        Self { documents, design_effect, freedom, ceiling, usual_t_squared: None }
    }

    /// How many of the cases tell as much as one independent case, if there are documents to show it.
    pub fn design_effect(self) -> Option<f64> {
        (self.documents > 1).then(|| self.design_effect.clamp(1.0, self.ceiling))
    }

    /// Whether its documents are too few to show how documents differ.
    pub fn has_few_documents(self) -> bool {
        self.documents < ENOUGH_DOCUMENTS
    }

    /// The value that a chi-squared statistic must pass, to be significant at this level.
    pub(super) fn critical(self, level: f64) -> f64 {
        let independent = critical(level);
        if self.ceiling == 1.0 {
            return independent;
        }
        (self.design_effect * self.t_squared(level)).clamp(independent, self.ceiling * independent)
    }

    fn t_squared(self, level: f64) -> f64 {
        self.usual_t_squared.filter(|_| level == ALPHA).unwrap_or_else(|| {
            let x = inv_beta_reg(self.freedom / 2.0, 0.5, level);
            self.freedom * (1.0 - x) / x
        })
    }

    /// The level at which a chi-squared statistic is just significant.
    pub(super) fn p_value(self, statistic: f64) -> f64 {
        let chi_squared = |statistic: f64| erfc((statistic / 2.0).sqrt());
        if self.ceiling == 1.0 || statistic == 0.0 {
            return chi_squared(statistic);
        }
        let x = self.freedom / (self.freedom + statistic / self.design_effect);
        let by_f = beta_reg(self.freedom / 2.0, 0.5, x);
        by_f.max(chi_squared(statistic)).min(chi_squared(statistic / self.ceiling))
    }
}

impl Chances {
    /// Takes documents with their cases. A document may come more than once.
    pub fn new(cases: impl IntoIterator<Item = (u32, u64)>) -> Self {
        let sizes = by_document(cases);
        let total = sizes.iter().map(|&(_, size)| size).sum();
        let (mut squares, documents) = (0.0, sizes.len() as u64);
        let mut clustering = Clustering { documents, ..Clustering::default() };
        // One document is all that its cases can speak for, and within it they count as independent.
        if documents > 1 {
            let (mut plain, mut corrected, mut corrected_twice) = (0.0, 0.0, 0.0);
            for &(_, size) in &sizes {
                let part = size as f64 / total as f64;
                plain += part * part;
                corrected += part * part / (1.0 - part);
                corrected_twice += (part * part / (1.0 - part)).powi(2);
            }
            squares = corrected * (total as f64).powi(2);
            // Bell and McCaffrey's: one less than the documents, if they are all of one size.
            let freedom = 1.0 / (plain + corrected * corrected - corrected_twice);
            clustering.freedom = freedom.clamp(1.0, MOST_FREEDOM);
            let weighted: u128 = sizes.iter().map(|&(_, size)| u128::from(size).pow(2)).sum();
            clustering.ceiling = weighted as f64 / total as f64;
        }
        Self { sizes: sizes.into_iter().collect(), total, squares, clustering }
    }

    /// The same, with the slow part of an interval worked out once for all its shares.
    #[must_use]
    pub fn for_intervals(mut self) -> Self {
        let shared = &mut self.clustering;
        shared.usual_t_squared = (shared.ceiling != 1.0).then(|| shared.t_squared(ALPHA));
        self
    }

    /// The number of documents.
    pub fn documents(&self) -> u64 {
        self.clustering.documents
    }

    /// The share of the cases that these are. Documents with none of them may be left out.
    pub fn estimate(&self, counts: impl IntoIterator<Item = (u32, u64)>) -> Estimate {
        let parts = self.parts(counts);
        let share = Share { count: parts.iter().map(|it| it.count).sum(), total: self.total };
        let mut clustering = self.clustering;
        if clustering.documents > 1 && variance(share) > 0.0 {
            let (rate, total) = (share.count as f64 / share.total as f64, self.total as f64);
            // The squared residuals of all documents, as if empty, and then what these change.
            let residuals = parts.iter().fold(rate * rate * self.squares, |sum, part| {
                let (count, size) = (part.count as f64, part.total as f64);
                sum + count * (count - 2.0 * rate * size) / (1.0 - size / total)
            });
            clustering.design_effect = residuals.max(0.0) / (total * total) / variance(share);
        }
        Estimate { share, clustering }
    }

    /// How unevenly they are spread. In a single document anything would look evenly spread.
    pub fn dispersion(&self, counts: impl IntoIterator<Item = (u32, u64)>) -> Option<f64> {
        let parts = self.parts(counts);
        let whole = Share { count: parts.iter().map(|it| it.count).sum(), total: self.total };
        dispersion(parts, whole).filter(|_| self.sizes.len() > 1)
    }

    fn parts(&self, counts: impl IntoIterator<Item = (u32, u64)>) -> Vec<Share> {
        let part =
            |(id, count)| Share { count, total: self.sizes.get(&id).map_or(count, |&it| it) };
        by_document(counts).into_iter().map(part).collect()
    }
}

/// The value that a chi-squared statistic of independent cases must pass.
pub(super) fn critical(level: f64) -> f64 {
    if level == ALPHA { Z * Z } else { 2.0 * erfc_inv(level).powi(2) }
}

/// The variance of a share of independent cases.
fn variance(share: Share) -> f64 {
    share.value().map_or(0.0, |rate| rate * (1.0 - rate) / share.total as f64)
}

/// In order, so that sums have the same last digit however the counts were gathered.
fn by_document(counts: impl IntoIterator<Item = (u32, u64)>) -> Vec<(u32, u64)> {
    verbarium_evidence::summed(counts.into_iter().filter(|&(_, count)| count > 0))
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;
    use crate::statistics::assert_close;

    pub fn estimate(documents: &[(u64, u64)]) -> Estimate {
        let chances = Chances::new((0..).zip(documents.iter().map(|it| it.1)));
        chances.estimate((0..).zip(documents.iter().map(|it| it.0)))
    }

    pub const UNEVEN: [(u64, u64); 7] =
        [(30, 40), (2, 35), (0, 20), (11, 60), (25, 30), (1, 15), (9, 50)];

    /// The variance and its degrees of freedom are from the matrices of Bell and McCaffrey (2002)
    /// in NumPy, and the interval is statsmodels' Wilson interval of the effective counts.
    #[test]
    fn a_clustered_interval_matches_numpy() {
        let found = estimate(&UNEVEN);
        assert_close(found.clustering.design_effect, 17.246_215_364_303);
        assert_close(found.clustering.freedom, 5.007_562_580_009);
        assert_close(found.interval().unwrap().low, 0.105_064_512_033);
        assert_close(found.interval().unwrap().high, 0.636_592_692_909);
    }

    /// `f.isf(level, 1, freedom)`
    #[test]
    fn critical_values_match_scipy() {
        for (freedom, level, expected) in [
            (1.0, 0.05, 161.447_638_797_588),
            (4.5, 0.05, 7.069_814_870_116),
            (3.0, 1e-06, 1.694_021_718_310e04),
            (60.0, 1e-07, 36.644_831_895_968),
            (5000.0, 0.05, 3.843_319_315_017),
            (20000.0, 1e-06, 23.943_045_435_639),
        ] {
            let clustering = Clustering { freedom, ceiling: 1e30, ..Clustering::default() };
            let found = clustering.critical(level);
            assert!((found / expected - 1.0).abs() < 1e-6, "{found} is not {expected}");
            assert!((clustering.p_value(found) / level - 1.0).abs() < 1e-6);
        }
    }

    #[test]
    fn cases_count_for_no_more_than_independent_ones_and_no_less_than_their_documents() {
        let independent = |count, total| Estimate::from(Share { count, total }).interval();
        assert_eq!(estimate(&[(5, 10); 8]).interval(), independent(40, 80));
        assert_eq!(estimate(&[(1, 1), (0, 1), (1, 1)]).interval(), independent(2, 3));
        let all_or_nothing = estimate(&[(50, 50), (0, 50), (50, 50)]).interval().unwrap();
        assert_close(all_or_nothing.low, independent(2, 3).unwrap().low);
    }

    #[test]
    fn one_document_shows_nothing_of_how_documents_differ() {
        let found = estimate(&[(37, 120)]);
        assert_eq!(found.interval(), Estimate::from(found.share).interval());
        assert_eq!(found.clustering.design_effect(), None);
        assert_eq!(estimate(&[]).interval(), None);
    }
}
