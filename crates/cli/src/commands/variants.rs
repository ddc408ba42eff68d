//! `verbarium variants`.

use std::process::ExitCode;

use verbarium_workbench::variants::{self, Choice, Request};

use crate::input::{InputArgs, RowArgs};
use crate::options;
use crate::output::FormatArgs;
use crate::terminal::{self, Terminal};

const EXAMPLES: &str = "\
Examples:
  verbarium variants novels/ --alternation dative --fields author --format csv > dative.csv
  verbarium variants novels/ --alternation particle --left-out --sample 20
  verbarium variants novels/ --verbs buy,make,find --alternation \\
      'for: V[active] theme=NP goal=PP(for) ~ double: V[active] goal=NP theme=NP'";

/// List the tokens of an alternation that could have gone either way, for a regression
///
/// Each row has the variant that was used, and each participant's length, definiteness and kind.
/// Tokens with no real choice are left out, and counted by reason.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// dative, particle, that, passive, or two patterns that name the same slots, with ~ between
    #[arg(long, value_name = "NAME")]
    alternation: Choice,

    /// Only these verbs, which are taken to alternate: lemmas with commas between, or a file
    #[arg(long, value_name = "LIST")]
    verbs: Option<String>,

    /// List the tokens that are left out instead, each with its reason
    #[arg(long)]
    left_out: bool,

    #[command(flatten)]
    rows: RowArgs,

    #[command(flatten)]
    format: FormatArgs,

    #[command(flatten)]
    input: InputArgs,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let Args { alternation: choice, verbs, left_out, rows, format, input } = args;
    let RowArgs { sample, seed, fields } = rows;
    let (verbs, sample) =
        (verbs.as_deref().map(options::verbs).transpose()?, sample.map(|it| it as usize));
    let request = Request { input: input.into(), choice, verbs, left_out, sample, seed, fields };
    let account = variants::run(request, &mut format.sink(), &mut Terminal::beside_output())?;
    Ok(terminal::finish(&account))
}
