//! `verbarium merge`.

use std::path::PathBuf;
use std::process::ExitCode;

use verbarium_workbench::merge::{self, Request};
use verbarium_workbench::output::Output;

use crate::output::counted;
use crate::terminal::Terminal;

const EXAMPLES: &str = "\
Examples:
  verbarium merge fiction.db news.db -o all.db
  verbarium merge parts/*.db -o all.db --force";

/// Join lexicons into the one that a single pass over all their text would give
///
/// The lexicons must share no text, and must have been learned by the same version, with the same
/// model, tests, --copula and --by.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The lexicons to join
    #[arg(required = true, value_name = "LEXICON")]
    lexicons: Vec<PathBuf>,

    /// The lexicon to write
    #[arg(short, long, value_name = "LEXICON")]
    output: PathBuf,

    /// Replace that file if it exists
    #[arg(long)]
    force: bool,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let output = Output { path: args.output, force: args.force };
    let request = Request { lexicons: args.lexicons, output };
    let totals = merge::run(&request, &mut Terminal::new())?;
    anstream::eprintln!(
        "Joined {} in {}: {}, {}, {}.",
        counted(request.lexicons.len() as u64, "lexicon"),
        request.output.path.display(),
        counted(totals.documents, "document"),
        counted(totals.words, "word"),
        counted(totals.uses, "verb use"),
    );
    Ok(ExitCode::SUCCESS)
}
