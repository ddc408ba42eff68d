//! `verbarium collexemes`.

use std::process::ExitCode;

use verbarium_grammar::Pattern;
use verbarium_workbench::collexemes::{self, Request};

use crate::input::InputArgs;
use crate::output::FormatArgs;
use crate::terminal::{self, Terminal};

const EXAMPLES: &str = "\
Examples:
  verbarium collexemes novels/ --match 'core V NP NP'
  verbarium collexemes novels/ --match 'core V NP NP' --match 'core V NP PP(to)'
  verbarium collexemes novels/ --match 'V NP result=ING(into)' --slot result --format csv";

/// Rank the verbs, or the words of a slot, that a pattern attracts
///
/// With a second pattern, the words that prefer the first come first, and those that prefer the
/// second come last. An aligned table has only the main columns.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A pattern in the frame notation. Give two to set one against the other
    #[arg(long = "match", value_name = "PATTERN", required = true)]
    patterns: Vec<Pattern>,

    /// Count the words of the slot that has this name in the patterns, in place of the verbs
    #[arg(long, value_name = "NAME")]
    slot: Option<String>,

    /// Leave out words with fewer matches; 0 lists those that have none
    #[arg(long, value_name = "N", default_value_t = 1)]
    min_count: u64,

    /// The most rows; with two patterns, half from each end [default: 20 as a table, or else all]
    #[arg(long, value_name = "N")]
    limit: Option<usize>,

    #[command(flatten)]
    format: FormatArgs,

    #[command(flatten)]
    input: InputArgs,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let Args { patterns, slot, min_count, limit, format, input } = args;
    let mut patterns = patterns.into_iter();
    let (Some(pattern), rival, None) = (patterns.next(), patterns.next(), patterns.next()) else {
        anyhow::bail!("two patterns at most can be set against each other; join others with |");
    };
    let request = Request { input: input.into(), pattern, rival, slot, min_count, limit };
    let account = collexemes::run(request, &mut format.sink(), &mut Terminal::new())?;
    Ok(terminal::finish(&account))
}
