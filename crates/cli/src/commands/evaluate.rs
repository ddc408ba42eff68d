//! `verbarium evaluate`.

mod view;

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use verbarium_workbench::evaluate::{self, Request};

use crate::input::AnalyserArgs;
use crate::output::{self, Format};
use crate::terminal::Terminal;

const EXAMPLES: &str = "\
Examples:
  verbarium evaluate my-domain.conllu
  verbarium evaluate treebanks/dev/*.conllu.gz --examples 5
  verbarium evaluate my-domain.conllu --format csv > scores.csv
  verbarium evaluate my-domain.conllu --errors --format tsv > errors.tsv";

/// Score the analyser on a treebank of your own, starting from its raw text
///
/// Each paragraph is analysed from its text alone, and each verb is compared with what the
/// treebank's tree gives. A frame is right if the lemma, particle, voice, number of objects and
/// kinds of clausal complement all are; frame+pp asks for the obliques' prepositions too. Not
/// scored: `be`, verbs used as modifiers or under a copula, relative clauses with no relative word,
/// and implicit dependents.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// CoNLL-U files with Universal Dependencies trees, or folders of them. Each is scored apart
    #[arg(required = true, value_name = "GOLD")]
    treebanks: Vec<PathBuf>,

    /// How many examples to show of each kind of error
    #[arg(long, value_name = "N", default_value_t = 2, conflicts_with_all = ["errors", "format"])]
    examples: usize,

    /// Write a row for each wrong frame, in place of the scores
    #[arg(long)]
    errors: bool,

    /// Write rows, in place of the report for reading
    #[arg(long, value_name = "FORMAT")]
    format: Option<Format>,

    #[command(flatten)]
    analyser: AnalyserArgs,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let request = Request { treebanks: args.treebanks, analyser: args.analyser.into() };
    let outcomes = evaluate::run(&request, &mut Terminal::new())?;
    match (args.errors, args.format) {
        (true, format) => {
            evaluate::write_errors(&outcomes, &mut format.unwrap_or(Format::Tsv).sink())?
        }
        (false, Some(format)) => evaluate::write_scores(&outcomes, &mut format.sink())?,
        (false, None) => {
            let mut out = output::stdout();
            view::write(&mut out, &outcomes, args.examples)?;
            out.flush()?;
        }
    }
    Ok(ExitCode::SUCCESS)
}
