//! `verbarium report`.

use std::io::{self, BufWriter};
use std::path::PathBuf;
use std::process::ExitCode;

use verbarium_workbench::output::Output;
use verbarium_workbench::report::{self, Request};

use crate::input::LexiconArgs;
use crate::terminal::Terminal;

const EXAMPLES: &str = "\
Examples:
  verbarium report verbs.db -o verbs.html
  verbarium report talk.db -o talk.html --by role --where age=24..36
  verbarium report verbs.db -o public.html --no-examples --min-count 10 --title 'Verbs in the news'";

/// Write a page for exploring a lexicon in a browser
///
/// The page is one file, and works offline. It quotes the corpus unless --no-examples is given.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    lexicon: LexiconArgs,

    /// The page to write, or - for standard output
    #[arg(short, long, value_name = "FILE.html")]
    output: PathBuf,

    /// Replace the page if it exists
    #[arg(long)]
    force: bool,

    /// The fields whose groups stand side by side [default: all that `learn --by` kept apart]
    #[arg(long, value_name = "FIELD", value_delimiter = ',')]
    by: Vec<String>,

    /// Leave out verbs with fewer uses
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    min_count: u64,

    /// Quote no sentences and show no rare words or numbers, for text that may not be passed on
    #[arg(long)]
    no_examples: bool,

    /// The page's title [default: the lexicon's file name]
    #[arg(long)]
    title: Option<String>,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let Args { lexicon, output: path, force, by, min_count, no_examples, title } = args;
    let request = Request { scope: lexicon.into(), by, min_count, no_examples, title };
    let (output, watcher) = (Output { path, force }, &mut Terminal::new());
    if output.path == *"-" {
        report::write(&request, &mut BufWriter::new(io::stdout()), watcher)?;
    } else {
        let size = report::save(&request, &output, watcher)?;
        anstream::eprintln!("Wrote {}: {size}", output.path.display());
    }
    Ok(ExitCode::SUCCESS)
}
