//! How evidence was made, and whether two bodies of it can be added together.

use std::collections::BTreeSet;

use verbarium_syntax::Feature;

use crate::Band;

/// How evidence was made. Counts can be added together only if it was made in the same way.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Provenance {
    /// The fingerprint of the tagger's model.
    pub model: u64,
    /// The fingerprint of the rest of the analysis: the grammar, the semantic tables and the way of
    /// counting. Lexicon format 1 had none.
    pub analysis: Option<u64>,
    /// Whether copular clauses were counted.
    pub copula: bool,
    /// How often the analysis errs.
    pub error_rates: Vec<ErrorRate>,
    /// The cues, in the order of their places in a `CueSet`.
    pub cues: Vec<CueDefinition>,
    /// The fields that keep evidence apart. A field of numbers may have its bins after a colon.
    pub grouping: Vec<String>,
    /// The choices that may differ between evidence that is added together.
    pub settings: Settings,
}

/// What to keep beside the counts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// The field that holds the age in months, unless that is unknown or differs between parts.
    pub age_field: Option<String>,
    /// The fields of each document's metadata to keep, besides those of the grouping.
    pub kept_fields: BTreeSet<String>,
    /// Whether to quote sentences as examples.
    pub examples: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self { age_field: Some("age".to_owned()), kept_fields: BTreeSet::new(), examples: true }
    }
}

impl Settings {
    /// Becomes the settings of a whole that also has a part with these others.
    pub fn join(&mut self, other: &Self) {
        self.age_field.take_if(|field| other.age_field.as_ref() != Some(field));
        self.kept_fields.extend(other.kept_fields.iter().cloned());
        self.examples |= other.examples;
    }
}

impl Provenance {
    /// The names of the fields that keep evidence apart, without their bins.
    pub fn fields(&self) -> impl Iterator<Item = &str> {
        self.grouping.iter().map(|field| match field.rsplit_once(':') {
            Some((name, bins)) if !bins.starts_with(char::is_alphabetic) => name,
            _ => field,
        })
    }

    /// The names of the cues, in order.
    pub fn cue_names(&self) -> impl Iterator<Item = &str> {
        self.cues.iter().map(|cue| cue.name.as_str())
    }

    /// Whether doubtful clauses are among the uses. Lexicon format 1 kept them apart.
    pub fn counts_doubtful(&self) -> bool {
        self.analysis.is_some()
    }

    /// Whether the two would find the same clauses in the same text.
    pub fn analyses_like(&self, other: &Self) -> bool {
        (self.model, self.analysis, self.copula) == (other.model, other.analysis, other.copula)
    }

    /// Checks that evidence made in the other way can be added to evidence made in this one.
    ///
    /// # Errors
    ///
    /// If the analysis, the cues or the grouping differ.
    pub fn check(&self, other: &Self) -> Result<(), Conflict> {
        if self.analysis != other.analysis {
            return Err(Conflict::Analysis);
        }
        if self.model != other.model {
            return Err(Conflict::Model(self.model, other.model));
        }
        if self.copula != other.copula {
            return Err(Conflict::Copula(other.copula));
        }
        let shared = self.cues.iter().zip(&other.cues).take_while(|(a, b)| a == b).count();
        if let Some(cue) = other.cues.get(shared).or(self.cues.get(shared)) {
            return Err(Conflict::Cues(cue.name.clone()));
        }
        if self.grouping != other.grouping {
            return Err(Conflict::Grouping(self.grouping.clone(), other.grouping.clone()));
        }
        Ok(())
    }
}

/// The analyser's errors on one feature, in one band of confidence.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ErrorRate {
    /// The feature.
    pub feature: Feature,
    /// The band.
    pub band: Band,
    /// Of the clauses that lack the feature, the share in which it is reported.
    pub spurious: f64,
    /// Of the clauses that have it, the share in which it is reported missing.
    pub missed: f64,
    /// The correlation between spurious reports in two clauses of one verb.
    pub spurious_clustering: f64,
    /// The same for misses.
    pub missed_clustering: f64,
}

/// A named pattern whose matches are counted.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CueDefinition {
    /// Its name.
    pub name: String,
    /// Its pattern, in the frame notation.
    pub pattern: String,
}

/// Why some evidence cannot be added to the rest.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Conflict {
    /// The grammar, the semantic tables or the way of counting differ.
    #[error(
        "it was made by a version of Verbarium that analyses text differently; \
         learn every part again with this one"
    )]
    Analysis,
    /// The fingerprints of the rest's model and of its own.
    #[error(
        "it was made with a different model ({1:016x}, not {0:016x}); \
         learn every part with the same one"
    )]
    Model(u64, u64),
    /// Whether it counts copular clauses. The rest does the opposite.
    #[error(
        "it {} copular clauses, unlike the rest; learn every part in the same way",
        if *.0 { "counts" } else { "leaves out" }
    )]
    Copula(bool),
    /// The name of a cue that one lacks, or defines or numbers differently.
    #[error(
        "it was made with different tests (the first to differ is {0:?}); \
         learn every part with the same ones"
    )]
    Cues(String),
    /// The fields that keep the rest apart, and its own.
    #[error(
        "it is {}, and the rest is {}; learn every part with the same groups",
        grouped(.1),
        grouped(.0)
    )]
    Grouping(Vec<String>, Vec<String>),
}

fn grouped(fields: &[String]) -> String {
    match fields {
        [] => "not grouped".to_owned(),
        _ => format!("grouped by {}", fields.join(",")),
    }
}
