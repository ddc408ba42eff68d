//! What VerbNet says of each verb.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::{Context, Result};
use serde::de::DeserializeOwned;
use verbarium_learner::alternation::Alternation;

/// Labels by lemma.
pub struct Labels(pub BTreeMap<String, Label>);

#[derive(serde::Deserialize)]
pub struct Label {
    lemma: String,
    /// With spaces between. There are none if the verb's classes lie outside the families.
    families: String,
    causative: Option<u8>,
    dative: Option<u8>,
    locative: Option<u8>,
    conative: Option<u8>,
    object_drop: Option<u8>,
    /// The signs of a row of Figure 1. They are only ever measured against.
    pub primary: Option<String>,
}

impl Labels {
    pub fn read(path: &Path) -> Result<Self> {
        let rows = read_tsv::<Label>(path)?.into_iter();
        Ok(Self(rows.map(|label| (label.lemma.clone(), label)).collect()))
    }

    /// The names of the families, sorted.
    pub fn families(&self) -> Vec<String> {
        let names: BTreeSet<_> = self.0.values().flat_map(Label::families).collect();
        names.into_iter().map(str::to_owned).collect()
    }
}

impl Label {
    pub fn families(&self) -> impl Iterator<Item = &str> {
        self.families.split_whitespace()
    }

    pub fn belongs_to(&self, family: &str) -> bool {
        self.families().any(|own| own == family)
    }

    pub fn allows(&self, alternation: Alternation) -> Option<bool> {
        let all = [self.causative, self.dative, self.locative, self.conative, self.object_drop];
        all[alternation as usize].map(|label| label == 1)
    }
}

pub fn read_tsv<Row: DeserializeOwned>(path: &Path) -> Result<Vec<Row>> {
    let reader = csv::ReaderBuilder::new().delimiter(b'\t').from_path(path);
    let rows = reader.and_then(|reader| reader.into_deserialize().collect());
    rows.with_context(|| path.display().to_string())
}
