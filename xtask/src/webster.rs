//! `cargo xtask webster`: the analyser's error rates, and what the learner does with them.

mod errors;
mod exemplars;
mod noise;
mod objects;
mod survey;

use std::fs;
use std::path::PathBuf;

use anyhow::Result;
use verbarium_learner::structure::ErrorRates;
use verbarium_pipeline::Pipeline;

use crate::workspace::root;
use survey::Survey;

const RATES: &str = "crates/learner/data/error-rates.tsv";
const PAGE: &str = "docs/evaluation/webster-marcus.md";

/// Measure Webster and Marcus's learner on noise and on real text
#[derive(clap::Args)]
pub struct Args {
    /// A folder with treebanks/dev/*.conllu.gz, roles/roles-dev.jsonl.gz and text/. Without it,
    /// only the noise table is made, from the error rates that are built in
    data: Option<PathBuf>,

    /// Save the error rates for the next build, and the results as a page of the manual
    #[arg(long, requires = "data")]
    write: bool,
}

pub fn run(args: Args) -> Result<()> {
    let Some(data) = args.data else {
        print!("{}", noise::section(&ErrorRates::measured())?);
        return Ok(());
    };
    let pipeline = Pipeline::default();
    let measured = errors::measure(&pipeline, &data)?;
    let survey = Survey::read(&pipeline, &data.join("text"), &measured.rates)?;
    let page = [
        "# Webster and Marcus: results\n\n\
         `cargo xtask webster DATA --write` writes this page. [The learner's page](../methods/webster-marcus.md) \
         explains\nthe policies, and [the data page](../development/data.md) says what `DATA` holds.\n"
            .to_owned(),
        measured.section(),
        noise::section(&measured.rates)?,
        exemplars::section(&survey),
        objects::section(&survey),
    ]
    .join("\n");
    print!("{page}");
    if args.write {
        fs::write(root().join(RATES), measured.rates.to_tsv())?;
        fs::write(root().join(PAGE), page)?;
    }
    Ok(())
}
