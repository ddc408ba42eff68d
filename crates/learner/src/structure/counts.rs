//! How often each feature was seen and missed.

use std::collections::BTreeMap;

use compact_str::CompactString;
use verbarium_evidence::Band;
use verbarium_syntax::{Feature, Observation};

/// The bands that the learner believes.
pub(super) const BELIEVED: [Band; 3] = [Band::Likely, Band::Sure, Band::Given];

/// One verb's observations, feature by feature.
#[derive(Clone, Debug, Default)]
pub(super) struct FeatureCounts {
    /// By band of [`BELIEVED`], by feature: the clauses without it and with it.
    counts: [[[u64; 2]; Feature::EXTENDED.len()]; 3],
    /// By feature: the clauses with an object that lack it and that have it.
    pub transitive: [[u64; 2]; Feature::EXTENDED.len()],
    pub markers: BTreeMap<CompactString, u64>,
    /// The clauses that showed any of the paper's nine features.
    pub simple: u64,
    /// The clauses that had a richer complement.
    pub complex: u64,
}

impl FeatureCounts {
    pub fn add(&mut self, observation: Observation, band: Band, count: u64) {
        let Some(band) = BELIEVED.iter().position(|&believed| believed == band) else { return };
        for feature in Feature::EXTENDED {
            if let Some(seen) = observation.get(feature) {
                self.counts[band][feature as usize][usize::from(seen)] += count;
                if observation.get(Feature::Obj) == Some(true) {
                    self.transitive[feature as usize][usize::from(seen)] += count;
                }
            }
        }
        if let Some(marker) = observation.marker() {
            *self.markers.entry(marker.into()).or_default() += count;
        }
        let is_simple = Feature::ALL.iter().any(|&it| observation.get(it).is_some());
        let is_complex = Feature::COMPLEMENTS.iter().any(|&it| observation.get(it) == Some(true));
        self.simple += count * u64::from(is_simple);
        self.complex += count * u64::from(is_complex);
    }

    /// The clauses that had the feature, or that lacked it.
    pub fn count(&self, feature: Feature, seen: bool) -> u64 {
        self.counts.iter().map(|band| band[feature as usize][usize::from(seen)]).sum()
    }

    /// The mean of a figure for each band, over the clauses in which the feature was visible.
    pub fn mean(&self, feature: Feature, figure: impl Fn(Band) -> f64) -> f64 {
        let visible = self.counts.map(|band| band[feature as usize].iter().sum::<u64>() as f64);
        let sum: f64 = BELIEVED.iter().zip(visible).map(|(&band, n)| n * figure(band)).sum();
        sum / visible.iter().sum::<f64>().max(1.0)
    }
}
