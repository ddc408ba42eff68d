//! `verbarium profile`.

use std::path::PathBuf;
use std::process::ExitCode;

use verbarium_corpus::{Filter, Grouping};
use verbarium_workbench::profile::{self, Request, WINDOW};
use verbarium_workbench::scope;

use crate::input::InputArgs;
use crate::output::FormatArgs;
use crate::terminal::{self, Terminal};

const EXAMPLES: &str = "\
Examples:
  verbarium profile essays/ --reference verbs.db --format csv > essays.csv
  verbarium profile essays.csv --reference verbs.db --by level --summary
  verbarium profile transcripts/ --reference verbs.db --by speaker --reference-where genre=fiction";

/// Measure each text's verbs, frames and constructions
///
/// Each text gets a row: its clauses, copular ones included, its share of each kind of complement
/// and of each construction, and their diversity. A reference adds how strongly its verbs go with
/// their frames and constructions. An aligned table has only the main columns.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The lexicon to measure against, learned from other texts than these
    #[arg(long, value_name = "LEXICON")]
    reference: Option<PathBuf>,

    /// Use only some of the reference's groups: genre=fiction
    #[arg(long, value_name = "FIELD=VALUE", requires = "reference")]
    reference_where: Vec<Filter>,

    /// Count frames with their adjuncts, in place of core frames
    #[arg(long)]
    full_frames: bool,

    /// Add columns for these fields of the metadata, and split a text where they change
    #[arg(long, value_name = "FIELD", value_delimiter = ',')]
    by: Vec<Grouping>,

    /// Give each measure's mean and standard deviation over the texts of each group instead
    #[arg(long)]
    summary: bool,

    /// The run of clauses over which diversity is measured; a shorter text has none
    #[arg(long, value_name = "N", default_value_t = WINDOW)]
    #[arg(value_parser = clap::value_parser!(u32).range(2..))]
    window: u32,

    #[command(flatten)]
    format: FormatArgs,

    #[command(flatten)]
    input: InputArgs,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let Args { reference, reference_where: filters, full_frames, by, summary, window, .. } = args;
    let reference =
        reference.map(|lexicon| scope::Request { lexicon, filters, ..Default::default() });
    let request = Request { input: args.input.into(), reference, full_frames, by, summary, window };
    let account = profile::run(request, &mut args.format.sink(), &mut Terminal::beside_output())?;
    Ok(terminal::finish(&account))
}
