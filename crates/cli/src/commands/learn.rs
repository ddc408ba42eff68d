//! `verbarium learn`.

mod summary;

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use verbarium_corpus::Grouping;
use verbarium_workbench::input::Input;
use verbarium_workbench::learn::{self, Request, Summary};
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

    /// Extend the lexicon, skipping the text that it already holds. It remembers how it was
    /// learned, but give the options under Input again
    #[arg(long)]
    add: bool,

    /// Keep evidence apart by these fields. Put numbers in bins by width (age:6) or between
    /// edges (age:18/24/36)
    #[arg(long, value_name = "FIELD[:BINS]", value_delimiter = ',')]
    by: Vec<Grouping>,

    /// The field that holds the age in months, for the age at which each frame is first seen
    /// [default: age]
    #[arg(long, value_name = "FIELD")]
    age_field: Option<String>,

    /// Store these fields of each document's metadata, besides those of --by
    #[arg(long, value_name = "FIELD", value_delimiter = ',')]
    keep: Vec<String>,

    /// Quote no sentence of the text
    #[arg(long)]
    no_examples: bool,

    /// This is one part of a corpus, to be merged: write a lexicon even if nothing in it passes
    /// --where or has a value for --by
    #[arg(long)]
    part: bool,

    /// How many of the commonest verbs to sum up
    #[arg(long, value_name = "N", default_value_t = 15)]
    top: usize,

    #[command(flatten)]
    input: InputArgs,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let Args { output: path, force, add, by, age_field, keep, no_examples, part, top, input } =
        args;
    let (output, input) = (Output { path: path.clone(), force }, Input::from(input));
    let threads = input.threads;
    let request = Request { input, output, add, by, age_field, keep, no_examples, is_part: part };
    let account = learn::run(request, &mut Terminal::new())?;

    let status = terminal::finish(&account);
    let mut out = output::stdout();
    let shown = summary::write(&mut out, &path, &Summary::of(&path, top, threads)?);
    let shown = shown.and_then(|()| Ok(out.flush()?));
    // A closed pipe counts as success, which must not hide that the lexicon is incomplete.
    if account.is_complete() { shown.map(|()| status) } else { Ok(status) }
}
