//! `verbarium parse`.

use std::io::{self, BufWriter};
use std::process::ExitCode;

use verbarium_workbench::parse;

use crate::input::InputArgs;
use crate::output::Format;
use crate::terminal::{self, Terminal};

const EXAMPLES: &str = "\
Examples:
  verbarium parse novels/ > novels.conllu
  verbarium parse Brown.zip --where role=Mother --format csv > words.csv

Exit status is 3 if some of the input could not be read.";

/// Write each sentence's tags and tree as CoNLL-U
///
/// Each document keeps its id and metadata, and each word its place in the document. Every command
/// reads the result, and finds the same frames in it.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Write a row for each word, in place of CoNLL-U
    #[arg(long, value_name = "FORMAT")]
    format: Option<Format>,

    #[command(flatten)]
    input: InputArgs,
}

pub fn run(Args { format, input }: Args) -> anyhow::Result<ExitCode> {
    let (input, mut watcher) = (input.into(), Terminal::beside_output());
    let account = match format {
        None => parse::write_conllu(input, &mut BufWriter::new(io::stdout()), &mut watcher),
        Some(format) => parse::write_rows(input, &mut format.sink(), &mut watcher),
    }?;
    drop(watcher);
    Ok(terminal::finish(&account))
}
