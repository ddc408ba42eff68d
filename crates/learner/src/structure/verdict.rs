//! A verb's class and features, with the evidence for each.

use compact_str::CompactString;
use verbarium_syntax::Feature;

use super::{Value, Vector, VerbClass};

/// What the counts say of one verb's argument structure.
#[derive(Clone, Debug, PartialEq)]
pub struct Structure {
    /// The row of Figure 1 that it fits, unless it often takes richer complements or, among
    /// [`Verdicts`](crate::Verdicts), is a state.
    pub class: Option<&'static VerbClass>,
    /// Its features.
    pub vector: Vector,
    /// The evidence for each feature, in the order of [`Feature::EXTENDED`].
    pub findings: [Finding; Feature::EXTENDED.len()],
    /// Every marker of a chômeur that was seen, believed or not, commonest first.
    pub markers: Vec<(CompactString, u64)>,
    /// Whether a quarter of its clauses have a richer complement.
    pub is_complex: bool,
}

/// The verdict on one feature.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Finding {
    /// The feature.
    pub feature: Feature,
    /// The verdict.
    pub value: Value,
    /// The clauses that had it.
    pub yes: u64,
    /// The clauses that lacked it.
    pub no: u64,
    /// The most clauses that could seem to have it if it were forbidden.
    pub tolerated_yes: u64,
    /// The most clauses that could seem to lack it if it were obligatory.
    pub tolerated_no: u64,
    /// For a location, the share of other verbs' clauses that have one.
    pub elsewhere: Option<f64>,
    /// The feature whose value overruled these counts.
    pub follows_from: Option<Feature>,
}

impl Finding {
    pub(super) fn unknown(feature: Feature, yes: u64, no: u64) -> Self {
        Self {
            feature,
            value: Value::Unknown,
            yes,
            no,
            tolerated_yes: 0,
            tolerated_no: 0,
            elsewhere: None,
            follows_from: None,
        }
    }
}
