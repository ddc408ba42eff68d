//! `verbarium learn`.

mod summary;

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use verbarium_corpus::Grouping;
use verbarium_pipeline::Tally;
use verbarium_workbench::learn::{self, AGE_FIELD, Request, Summary};
use verbarium_workbench::output::Output;

use crate::input::InputArgs;
use crate::output;
use crate::terminal::{self, Terminal};

const EXAMPLES: &str = "\
Examples:
  verbarium learn novels/ -o verbs.db
  verbarium learn reviews.csv --text-field review --by stars -o reviews.db
  verbarium learn Brown.zip --where role=Mother --by child,age:6 -o mothers.db
  verbarium learn more-novels/ -o verbs.db --add

Exit status is 3 if the lexicon was written but some of the input could not be read.";

/// Read text and write a lexicon of its verbs
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The lexicon to write, an SQLite file
    #[arg(short, long, value_name = "LEXICON")]
    output: PathBuf,

    /// Replace the lexicon if it exists
    #[arg(long, conflicts_with = "add")]
    force: bool,

    /// Extend the lexicon, skipping each document that it already holds
    #[arg(long)]
    add: bool,

    /// Keep evidence apart by these fields. Put numbers in bins by width (age:6) or between
    /// edges (age:18/24/36)
    #[arg(long, value_name = "FIELD[:BINS]", value_delimiter = ',')]
    by: Vec<Grouping>,

    /// The field that holds the age in months, for the age at which each frame is first seen
    #[arg(long, value_name = "FIELD", default_value = AGE_FIELD)]
    age_field: String,

    /// How many of the commonest verbs to sum up
    #[arg(long, value_name = "N", default_value_t = 15)]
    top: usize,

    #[command(flatten)]
    input: InputArgs,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let Args { output: path, force, add, by, age_field, top, input } = args;
    let output = Output { path: path.clone(), force };
    let request = Request { input: input.into(), output, add, by, age_field };
    let tally = learn::run(request, &mut Terminal::new())?;

    let status = terminal::finish(&tally);
    report_uncounted(&tally);
    let mut out = output::stdout();
    let shown = summary::write(&mut out, &path, &Summary::of(&path, top)?);
    let shown = shown.and_then(|()| Ok(out.flush()?));
    // A closed pipe counts as success, which must not hide that the lexicon is incomplete.
    if tally.is_complete() { shown.map(|()| status) } else { Ok(status) }
}

fn report_uncounted(tally: &Tally) {
    let reasons =
        [(tally.doubtful, "with a doubtful frame"), (tally.modifiers, "used as a modifier")];
    for (verbs, reason) in reasons.into_iter().filter(|&(verbs, _)| verbs > 0) {
        anstream::eprintln!("Did not count {} {reason}.", output::counted(verbs, "verb"));
    }
}
