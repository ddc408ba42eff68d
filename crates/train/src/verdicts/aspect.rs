//! The weight of each cue for stativity and telicity, from clauses that people labelled.
//!
//! A verb's labels are pooled, and set against how often it shows each cue in unlabelled text.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;
use verbarium_learner::aspect::AspectCue;
use verbarium_learner::model::{Logistic, Model};
use verbarium_lexicon::{Lexicon, Parts};

use super::Seen;
use super::algebra::{Case, regress};
use super::corpora::Corpus;
use crate::semantics::read_lines;

const LEAST_USES: u64 = 20;
const PENALTY: f64 = 5.0;
const FOLDS: usize = 5;
/// A cue is dropped if the cross-validated loss rises by less than this without it.
const LEAST_WORTH: f64 = 0.0005;

/// For each cue that was kept, how much the cross-validated loss rises without it.
pub type Ablation = BTreeMap<usize, f64>;

#[derive(serde::Deserialize)]
struct Labelled {
    labels: Vec<Label>,
}

#[derive(serde::Deserialize)]
struct Label {
    verb: String,
    label: String,
}

/// Gives the model its weights for stativity and for telicity.
pub fn fit(
    model: &mut Model,
    corpora: &[Corpus<Seen>],
    folder: &Path,
    lexicon: &Lexicon,
) -> Result<[Ablation; 2]> {
    let lemmas = lemmas(lexicon)?;
    let fit = |file: &str, yes: &str| {
        let counts = count(&folder.join(file), yes, &lemmas)?;
        // A verb's cases stay together, so that no fold is tested on a verb that it has seen.
        let verbs = counts.iter().map(|(lemma, &[no, yes])| {
            let seen = corpora[..2].iter().filter_map(|corpus| corpus.verbs.get(*lemma));
            let cases = seen.filter(|seen| seen.profile.uses >= LEAST_USES).map(|seen| Case {
                inputs: seen.cues.clone(),
                outcome: yes / (yes + no),
                // One verb's clauses are alike, so it counts for four at most.
                weight: 4.0 * (yes + no) / (yes + no + 3.0),
            });
            cases.collect()
        });
        anyhow::Ok(prune(&Vec::from_iter(verbs)))
    };
    let (stativity, of_stativity) = fit("stativity-train.jsonl.gz", "stative")?;
    let (telicity, of_telicity) = fit("telicity-train.jsonl.gz", "telic")?;
    (model.stativity, model.telicity) = (stativity, telicity);
    Ok([of_stativity, of_telicity])
}

/// Drops cues one at a time until each of the rest earns its place. One whose weight has the
/// opposite sign from its effect alone goes first: it only corrects another, and would mislead
/// whoever reads an entry.
fn prune(verbs: &[Vec<Case>]) -> (Logistic, Ablation) {
    let fit = |cues: &[usize]| regress(verbs.iter().flatten(), cues, PENALTY);
    let mut kept: Vec<_> = (0..AspectCue::ALL.len()).collect();
    let alone: Vec<_> = kept.iter().map(|&cue| fit(&[cue]).weights[cue]).collect();
    loop {
        let fitted = fit(&kept);
        let contrary = kept.iter().filter(|&&cue| fitted.weights[cue] * alone[cue] < 0.0);
        let weakest = contrary.min_by(|&&a, &&b| alone[a].abs().total_cmp(&alone[b].abs()));
        let dropped = if let Some(&cue) = weakest {
            cue
        } else {
            let others = |cue| Vec::from_iter(kept.iter().copied().filter(|&other| other != cue));
            let with_all = loss(verbs, &kept);
            let worth: Ablation =
                kept.iter().map(|&cue| (cue, loss(verbs, &others(cue)) - with_all)).collect();
            match worth.iter().min_by(|a, b| a.1.total_cmp(b.1)) {
                Some((&cue, &least)) if least < LEAST_WORTH => cue,
                _ => return (fitted, worth),
            }
        };
        kept.retain(|&cue| cue != dropped);
    }
}

/// The mean log loss on verbs that were held out.
fn loss(verbs: &[Vec<Case>], cues: &[usize]) -> f64 {
    let part = |fold, is_held: bool| {
        let verbs =
            verbs.iter().enumerate().filter(move |(place, _)| (place % FOLDS == fold) == is_held);
        verbs.flat_map(|(_, cases)| cases)
    };
    let losses = (0..FOLDS).flat_map(|fold| {
        let fitted = regress(part(fold, false), cues, PENALTY);
        part(fold, true).map(move |case| {
            let guess = fitted.probability(&case.inputs);
            -case.weight * (case.outcome * guess.ln() + (1.0 - case.outcome) * (1.0 - guess).ln())
        })
    });
    losses.sum::<f64>() / verbs.iter().flatten().map(|case| case.weight).sum::<f64>()
}

/// For each lemma, its clauses that lack a label and those that have it.
fn count<'a>(
    path: &Path,
    yes: &str,
    lemmas: &'a BTreeMap<String, String>,
) -> Result<BTreeMap<&'a str, [f64; 2]>> {
    let mut counts = BTreeMap::<_, [f64; 2]>::new();
    for Labelled { labels } in read_lines(path)? {
        for Label { verb, label } in labels {
            if let Some(lemma) = lemmas.get(&verb.to_lowercase()) {
                counts.entry(lemma.as_str()).or_default()[usize::from(label == yes)] += 1.0;
            }
        }
    }
    Ok(counts)
}

/// The lemma that each form most often has.
fn lemmas(lexicon: &Lexicon) -> Result<BTreeMap<String, String>> {
    let entries = lexicon.entries(&lexicon.everything(), Parts::FORMS)?;
    let forms = entries
        .iter()
        .flat_map(|entry| entry.forms.iter().map(move |(form, n)| (n, form, entry.verb())));
    let mut forms: Vec<_> = forms.collect();
    forms.sort_unstable();
    Ok(forms
        .into_iter()
        .map(|(_, form, verb)| (form.to_string(), verb.lemma.to_string()))
        .collect())
}
