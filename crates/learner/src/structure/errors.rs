//! How often the analyser is wrong about each feature.

use verbarium_evidence::Band;
pub use verbarium_evidence::ErrorRate;
use verbarium_syntax::Feature;

use super::counts::BELIEVED;

/// Written by `cargo xtask webster DATA --write`.
const MEASURED: &str = include_str!("../../data/error-rates.tsv");

/// What is allowed for where no rate was measured, as for clauses that are given with their roles:
/// the slips of a speaker or a transcriber. These two figures are assumed.
const SLIPS: f64 = 0.02;
const SLIP_CLUSTERING: f64 = 0.03;

/// The analyser's errors on every feature. Where there is no row, slips at 2% are assumed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ErrorRates(Vec<ErrorRate>);

impl ErrorRates {
    /// The rates of the model that comes with Verbarium.
    pub fn measured() -> Self {
        let rows = MEASURED.lines().skip(1).map(parse_row);
        rows.collect::<Option<_>>().expect("the embedded table is well formed")
    }

    /// The same rate for every feature, band, direction and verb.
    pub fn uniform(rate: f64) -> Self {
        let rows = |feature| BELIEVED.map(|band| even(feature, band, rate, 0.0));
        Feature::EXTENDED.into_iter().flat_map(rows).collect()
    }

    /// Every rate, for storing.
    pub fn rows(&self) -> &[ErrorRate] {
        &self.0
    }

    /// The table that [`Self::measured`] is read from.
    pub fn to_tsv(&self) -> String {
        let header = "feature\tband\tspurious\tmissed\tspurious_clustering\tmissed_clustering\n";
        self.0.iter().fold(header.to_owned(), |table, row| {
            let figures =
                [row.spurious, row.missed, row.spurious_clustering, row.missed_clustering];
            let figures = figures.map(|figure| format!("{figure:.4}")).join("\t");
            table + &format!("{}\t{}\t{figures}\n", row.feature, row.band)
        })
    }

    pub(super) fn get(&self, feature: Feature, band: Band) -> ErrorRate {
        let row = self.0.iter().find(|row| (row.feature, row.band) == (feature, band));
        row.copied().unwrap_or(even(feature, band, SLIPS, SLIP_CLUSTERING))
    }
}

impl FromIterator<ErrorRate> for ErrorRates {
    fn from_iter<Rows: IntoIterator<Item = ErrorRate>>(rows: Rows) -> Self {
        let mut rows: Vec<_> = rows.into_iter().collect();
        rows.sort_by_key(|row| (row.feature, row.band));
        Self(rows)
    }
}

/// A row that is the same in both directions.
fn even(feature: Feature, band: Band, rate: f64, clustering: f64) -> ErrorRate {
    let (spurious_clustering, missed_clustering) = (clustering, clustering);
    ErrorRate {
        feature,
        band,
        spurious: rate,
        missed: rate,
        spurious_clustering,
        missed_clustering,
    }
}

fn parse_row(line: &str) -> Option<ErrorRate> {
    let mut cells = line.split('\t');
    let (feature, band) = (cells.next()?.parse().ok()?, cells.next()?.parse().ok()?);
    let mut number = || cells.next()?.parse().ok();
    Some(ErrorRate {
        feature,
        band,
        spurious: number()?,
        missed: number()?,
        spurious_clustering: number()?,
        missed_clustering: number()?,
    })
}
