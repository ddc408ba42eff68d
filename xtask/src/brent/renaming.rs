//! How much of each verdict survives when the tagger has never seen the verbs.

use std::collections::HashMap;
use std::path::Path;

use anyhow::Result;
use verbarium_corpus::{Corpus, Options};
use verbarium_learner::Verdicts;
use verbarium_learner::alternation::Alternation;
use verbarium_pipeline::{Analysis, Pipeline};
use verbarium_workbench::text::whole_percent;

use super::correlation;
use super::study::{LEAST_USES, Study, Verb};
use crate::data::corpus;
use crate::invented::{KEPT, inflect};
use crate::markdown::{figures, row};

const COMMON: u64 = 200;

pub fn section(pipeline: &Pipeline, study: &Study, text: &Path) -> Result<String> {
    let verbs: Vec<_> = study.frequent().filter(|verb| !KEPT.contains(&&*verb.lemma)).collect();
    let names: HashMap<_, _> =
        verbs.iter().enumerate().map(|(number, verb)| (&*verb.lemma, invented(number))).collect();
    let mut renamed = String::new();
    pipeline.map(
        corpus(text)?,
        |analysis, batch: &mut String| rename(analysis, &names, batch),
        |batch, _| {
            renamed += &batch;
            anyhow::Ok(())
        },
    )?;
    let after =
        Study::of(pipeline, Corpus::from_bytes("renamed.txt", renamed, Options::default()))?;
    let pairs = verbs.iter().map(|verb| Ok((*verb, after.verb(&names[&*verb.lemma])?)));
    let pairs: Vec<_> = pairs.collect::<Result<_>>()?;

    let groups = [LEAST_USES, COMMON].map(|least| {
        Vec::from_iter(pairs.iter().copied().filter(|(before, _)| before.uses >= least))
    });
    let mut rows = vec![
        agreement("family", &groups, |it| Some(it.given_family()?.name)),
        agreement("vendler_class", &groups, |it| it.aspect.vendler_class.map(Into::into)),
        agreement("class", &groups, |it| Some(it.structure.class?.name())),
        ranking("stativity", &groups, |it| it.aspect.stativity),
        ranking("telicity", &groups, |it| it.aspect.telicity),
    ];
    rows.extend(Alternation::ALL.iter().map(|&alternation| {
        ranking(alternation.into(), &groups, |it| {
            it.alternations[alternation].probability.unwrap_or(0.0)
        })
    }));
    let [all, common] = [(&groups[0], LEAST_USES), (&groups[1], COMMON)]
        .map(|(group, least)| format!("{} verbs with {least} uses", group.len()));
    Ok(format!(
        "## With every verb renamed in the raw text\n\n\
         The tagger then knows none of them but {}. A label has the share of verbs that keep it, among\n\
         those that are given one both times; a number has its rank correlation.\n\n{}",
        super::listed(KEPT),
        figures(1, &["Verdict", &all, &common], rows)
    ))
}

/// Groups of verbs, each verb before and after.
type Groups<'a> = [Vec<(&'a Verb, &'a Verb)>];

fn agreement(
    name: &str,
    groups: &Groups,
    label: fn(&Verdicts) -> Option<&'static str>,
) -> Vec<String> {
    let cells = groups.iter().map(|group| {
        let kept =
            group.iter().filter_map(|(a, b)| Some(label(&a.verdicts)? == label(&b.verdicts)?));
        let (same, all) = (kept.clone().filter(|&same| same).count(), kept.count());
        format!("{} of {all}", whole_percent(same as f64 / all as f64))
    });
    row(format!("`{name}`"), cells)
}

fn ranking(name: &str, groups: &Groups, strength: impl Fn(&Verdicts) -> f64) -> Vec<String> {
    let cells = groups.iter().map(|group| {
        let pairs = group.iter().map(|(a, b)| (strength(&a.verdicts), strength(&b.verdicts)));
        format!("{:.2}", correlation(pairs))
    });
    row(format!("`{name}`"), cells)
}

/// A word such as *blarp*, whose ending is safe from the spelling rules. Each number has its own.
fn invented(number: usize) -> String {
    const ONSETS: [&str; 8] = ["bl", "dr", "fl", "gl", "kr", "pl", "sn", "v"];
    const VOWELS: [&str; 4] = ["a", "e", "o", "u"];
    const CODAS: [&str; 4] = ["lk", "rp", "mp", "sk"];
    let syllable = |number: usize| [ONSETS[number % 8], VOWELS[number / 8 % 4]].concat();
    let mut word = syllable(number / 4) + CODAS[number % 4];
    let mut rest = number / 128;
    // At least two syllables, since some of the short ones are English.
    loop {
        word = syllable(rest) + &word;
        rest /= 32;
        if rest == 0 {
            return word;
        }
    }
}

/// Adds the sentence as a paragraph, with regular forms of the new names for its verbs.
fn rename(analysis: &Analysis, names: &HashMap<&str, String>, out: &mut String) {
    let (sentence, mut copied) = (analysis.sentence, 0);
    for verb in analysis.clauses.iter().map(|clause| clause.verb) {
        let Some(name) = names.get(sentence.lemma(verb)) else { continue };
        let form = inflect(name, sentence[verb].tag, sentence.form(verb));
        let span = sentence[verb].span.range();
        out.extend([&sentence.text()[copied..span.start], &form]);
        copied = span.end;
    }
    out.extend([&sentence.text()[copied..], "\n\n"]);
}
