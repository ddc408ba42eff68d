//! `cargo xtask brent`: Brent's study again, and the measures of what follows from it.

mod baseline;
mod brown;
mod cues;
mod renaming;
mod study;
mod verdicts;

use std::cell::OnceCell;
use std::fs;
use std::path::PathBuf;

use anyhow::Result;
use clap::ValueEnum;
use verbarium_pipeline::Pipeline;

use crate::data;
use crate::workspace::root;
use study::Study;

const PAGE: &str = "docs/evaluation/brent.md";
const INTRODUCTION: &str = "# Brent: results

`cargo xtask brent DATA --write` writes this page. [The page on aspect](../methods/brent.md) explains the
cues, and [the data page](../development/data.md) says what `DATA` holds.
";

/// The six of the hundred commonest verbs that Brent judged to have no non-stative sense.
const STATIVES: [&str; 6] = ["know", "seem", "mean", "like", "believe", "understand"];

/// Repeat Brent's study on the Brown corpus, and see which verdicts survive renaming
#[derive(clap::Args)]
pub struct Args {
    /// A folder with text/, brown-tagged.txt.gz and treebanks/dev/
    data: PathBuf,

    /// Make only these sections
    #[arg(long, value_delimiter = ',')]
    only: Vec<Section>,

    /// List the cues that the treebanks do not bear out
    #[arg(long)]
    mistakes: bool,

    /// Save the results as a page of the manual
    #[arg(long, conflicts_with = "only")]
    write: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Section {
    Brown,
    Cues,
    Verdicts,
    Renaming,
}

pub fn run(args: Args) -> Result<()> {
    let (pipeline, data) = (Pipeline::default(), &args.data);
    let (text, read) = (data.join("text"), OnceCell::new());
    let study = || match read.get() {
        Some(study) => anyhow::Ok(study),
        None => Study::of(&pipeline, data::corpus(&text)?).map(|study| read.get_or_init(|| study)),
    };
    let mut page = INTRODUCTION.to_owned();
    for section in Section::value_variants() {
        let text = match section {
            _ if !args.only.is_empty() && !args.only.contains(section) => continue,
            Section::Brown => brown::section(&pipeline, data)?,
            Section::Cues => cues::section(&pipeline, data, args.mistakes)?,
            Section::Verdicts => verdicts::section(study()?)?,
            Section::Renaming => renaming::section(&pipeline, study()?, &text)?,
        };
        println!("{text}");
        page += &format!("\n{text}");
    }
    if args.write {
        fs::write(root().join(PAGE), page)?;
    }
    Ok(())
}

/// Verbs in italics, with commas between.
fn listed<'a>(verbs: impl IntoIterator<Item = &'a str>) -> String {
    let verbs: Vec<_> = verbs.into_iter().map(|verb| format!("*{verb}*")).collect();
    if verbs.is_empty() { "none".into() } else { verbs.join(", ") }
}

/// Each value's place among them all, from one. Equal values share the mean of their places.
fn ranks(values: &[f64]) -> Vec<f64> {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    let rank = |value: &f64| {
        let places =
            sorted.partition_point(|it| it < value) + sorted.partition_point(|it| it <= value);
        (places + 1) as f64 / 2.0
    };
    values.iter().map(rank).collect()
}

/// Spearman's rank correlation.
fn correlation(pairs: impl IntoIterator<Item = (f64, f64)>) -> f64 {
    let (left, right): (Vec<_>, Vec<_>) = pairs.into_iter().unzip();
    let (mean, left, right) = ((left.len() + 1) as f64 / 2.0, ranks(&left), ranks(&right));
    let product = |a: &[f64], b: &[f64]| -> f64 {
        a.iter().zip(b).map(|(a, b)| (a - mean) * (b - mean)).sum()
    };
    product(&left, &right) / (product(&left, &left) * product(&right, &right)).sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ties_share_a_rank_as_in_scipy() {
        let pairs = [1.0, 2.0, 3.0, 4.0, 5.0].into_iter().zip([5.0, 6.0, 7.0, 8.0, 7.0]);
        assert!((correlation(pairs) - 0.820_782_681_668_123).abs() < 1e-12);
    }
}
