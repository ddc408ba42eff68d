//! How often the analyser misreports each feature.
//!
//! No data has both gold trees and full roles, so two stages are measured apart and taken to err
//! independently: the parse against treebanks, and the roles against PropBank.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Result, ensure};
use serde::Deserialize;
use verbarium_evidence::Band;
use verbarium_learner::Policy;
use verbarium_learner::structure::{ErrorRate, ErrorRates};
use verbarium_pipeline::Pipeline;
use verbarium_pipeline::evaluation::Treebank;
use verbarium_syntax::{Clause, Feature, Observation, Role, Sentence};
use verbarium_workbench::text::percent;

use crate::data;
use crate::markdown::figures;

const BANDS: [Band; 2] = [Band::Likely, Band::Sure];

pub struct Measured {
    pub rates: ErrorRates,
    parses: usize,
    roles: usize,
}

/// What the analyser made of one clause, beside the truth.
struct Pair {
    lemma: String,
    band: Band,
    reported: Observation,
    /// Blank if the word is no verb.
    truth: Observation,
}

pub fn measure(pipeline: &Pipeline, data: &Path) -> Result<Measured> {
    let parses = against_trees(pipeline, &data.join("treebanks/dev"))?;
    let roles = against_roles(pipeline, &data.join("roles/roles-dev.jsonl.gz"))?;
    ensure!(!parses.is_empty() && !roles.is_empty(), "{} has no verbs to measure", data.display());

    let mut rows = Vec::new();
    for feature in Feature::EXTENDED {
        let clustering = |truth| {
            let [parse, role] = [&parses, &roles].map(|pairs| covariance(pairs, feature, truth));
            ((parse.0 + role.0) / (parse.1 + role.1)).max(0.0)
        };
        for band in BANDS {
            let either = |reported| {
                let in_band = parses.iter().filter(|pair| pair.band == band);
                1.0 - (1.0 - rate(in_band, feature, reported))
                    * (1.0 - rate(&roles, feature, reported))
            };
            // As the table is written, so that this run judges as the next build will.
            let [spurious, missed, spurious_clustering, missed_clustering] =
                [either(true), either(false), clustering(false), clustering(true)]
                    .map(|it| (it * 1e4).round() / 1e4);
            rows.push(ErrorRate {
                feature,
                band,
                spurious,
                missed,
                spurious_clustering,
                missed_clustering,
            });
        }
    }
    Ok(Measured { rates: rows.into_iter().collect(), parses: parses.len(), roles: roles.len() })
}

impl Measured {
    pub fn section(&self) -> String {
        let rows = self.rates.rows().chunks(BANDS.len()).map(|bands| {
            let (likely, sure) = (bands[0], bands[1]);
            vec![
                sure.feature.label().to_owned(),
                percent(sure.spurious),
                percent(likely.spurious),
                format!("{:.2}", sure.spurious_clustering),
                percent(sure.missed),
                percent(likely.missed),
                format!("{:.2}", sure.missed_clustering),
            ]
        });
        let header = [
            "Feature",
            "Spurious, sure",
            "likely",
            "clustering",
            "Missed, sure",
            "likely",
            "clustering",
        ];
        format!(
            "## The analyser's errors\n\n\
             From {} clauses set against gold trees and {} against role labels. A *sure* clause has \
             a\nconfidence of 0.9 or more, and a *likely* one 0.5 or more. A rare feature has few \
             errors, so its clustering is rough.\n\n{}",
            self.parses,
            self.roles,
            figures(1, &header, rows)
        )
    }
}

/// The chance of a wrong report, for a verb that never has the feature or always has it.
fn rate<'a>(pairs: impl IntoIterator<Item = &'a Pair>, feature: Feature, reported: bool) -> f64 {
    let (mut opposite, mut flipped, mut all, mut baseless) = (0.0, 0.0, 0.0, 0.0);
    for pair in pairs {
        let Some(seen) = pair.reported.get(feature) else { continue };
        let wrong = f64::from(seen == reported);
        all += 1.0;
        // A richer complement hides the paper's nine features, so that a report of one is baseless.
        if pair.truth.is_blank()
            || pair.truth.get(Feature::Obj).is_none() && Feature::ALL.contains(&feature)
        {
            baseless += wrong;
        } else if pair.truth.get(feature) == Some(!reported) {
            opposite += 1.0;
            flipped += wrong;
        }
    }
    flipped / f64::max(opposite, 1.0) + baseless / f64::max(all, 1.0)
}

/// Among clauses with one true value, the covariance of errors between two of one verb, and their
/// variance; the ratio is the intraclass correlation. What the band explains is taken out first.
fn covariance(pairs: &[Pair], feature: Feature, truth: bool) -> (f64, f64) {
    let comparable = pairs.iter().filter(|pair| pair.truth.get(feature) == Some(truth));
    let errors =
        comparable.filter_map(|it| Some((it, f64::from(it.reported.get(feature)? != truth))));
    let mut verbs = BTreeMap::<_, Vec<f64>>::new();
    for band in BANDS {
        let in_band: Vec<_> = errors.clone().filter(|(pair, _)| pair.band == band).collect();
        let mean = in_band.iter().map(|(_, error)| error).sum::<f64>() / in_band.len() as f64;
        for (pair, error) in in_band {
            verbs.entry(&pair.lemma).or_default().push(error - mean);
        }
    }
    let (mut covariance, mut variance, mut clauses) = (0.0, 0.0, 0.0);
    for residuals in verbs.values().filter(|residuals| residuals.len() > 1) {
        let squares: f64 = residuals.iter().map(|residual| residual * residual).sum();
        let n = residuals.len() as f64;
        covariance += (residuals.iter().sum::<f64>().powi(2) - squares) / (n - 1.0);
        variance += squares;
        clauses += n;
    }
    (covariance / f64::max(clauses, 1.0), variance / f64::max(clauses, 1.0))
}

/// Each verb found in raw text, against the same word in the gold tree.
fn against_trees(pipeline: &Pipeline, folder: &Path) -> Result<Vec<Pair>> {
    let mut pairs = Vec::new();
    Treebank::open(&[folder])?.align(&mut pipeline.analyser(), |aligned| {
        let truth = aligned.gold.clause.map(observe).unwrap_or_default();
        pairs.extend(
            aligned.found.clause.and_then(|it| Pair::new(aligned.found.sentence, it, truth)),
        );
    });
    Ok(pairs)
}

#[derive(Deserialize)]
struct Labelled {
    text: String,
    labels: Vec<Label>,
}

#[derive(Deserialize)]
struct Label {
    /// Of the verb.
    start: usize,
    dependent: usize,
    label: String,
}

/// Each labelled clause with its own roles, against the same clause with the labels'.
fn against_roles(pipeline: &Pipeline, file: &Path) -> Result<Vec<Pair>> {
    let (mut analyser, mut pairs) = (pipeline.analyser(), Vec::new());
    for line in data::read(file)?.lines() {
        let Labelled { text, labels } = serde_json::from_str(line)?;
        analyser.text(&text, |sentence, clauses| {
            for clause in clauses {
                let labels = labels.iter().filter(|it| it.start == sentence.start(clause.verb));
                let (mut corrected, mut is_labelled) = (clause.clone(), false);
                for dependent in &mut corrected.dependents {
                    let start = dependent.head.map(|head| sentence.start(head));
                    if let Some(label) = labels.clone().find(|it| Some(it.dependent) == start) {
                        dependent.role = label.role(dependent.role);
                        is_labelled = true;
                    }
                }
                if is_labelled {
                    pairs.extend(Pair::new(sentence, clause, observe(&corrected)));
                }
            }
        });
    }
    Ok(pairs)
}

impl Label {
    /// The labels do not tell a dative from a location, nor an agent from any other subject
    /// that is no theme.
    fn role(&self, given: Option<Role>) -> Option<Role> {
        match (self.label.as_str(), given) {
            ("place", Some(Role::Dative))
            | ("agent", Some(Role::Instrument | Role::Experiencer)) => given,
            ("place", _) => Some(Role::Location),
            (label, _) => label.parse().ok(),
        }
    }
}

impl Pair {
    /// Nothing if the learner would not use the clause.
    fn new(sentence: &Sentence, clause: &Clause, truth: Observation) -> Option<Self> {
        let (band, reported) =
            (Band::of_clause(clause), Policy::Statistical.admissible(observe(clause)));
        let lemma = sentence.lemma(clause.verb).to_owned();
        (BANDS.contains(&band) && !reported.is_blank()).then_some(Self {
            lemma,
            band,
            reported,
            truth,
        })
    }
}

fn observe(clause: &Clause) -> Observation {
    Observation::of(clause).with_complements(&clause.core_frame())
}
