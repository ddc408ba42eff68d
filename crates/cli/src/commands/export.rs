//! `verbarium export`.

use std::process::ExitCode;

use verbarium_workbench::entry::Passives;
use verbarium_workbench::export::{self, Particles, Request, Table};

use crate::input::LexiconArgs;
use crate::options::{self, described, one_of};
use crate::output::FormatArgs;
use crate::terminal::Terminal;

const EXAMPLES: &str = "\
Examples:
  verbarium export verbs.db --table verbs --format csv > verbs.csv
  verbarium export verbs.db --table frames --verbs 'give,send,give up'
  verbarium export verbs.db --columns count,causative --min-count 100
  verbarium export verbs.db --table biases --verbs stimuli.txt
  verbarium export verbs.db --table fillers --verbs break --min-count 3
  verbarium export talk.db --table frames --by child,role,age --where age=24..36";

/// Write one of a lexicon's tables
///
/// Verbs come commonest first, or in the order of --verbs. A use whose frame is in doubt is
/// counted in its likeliest frame, and under `doubtful` too.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    lexicon: LexiconArgs,

    /// The table to write
    #[arg(long, default_value_t, value_parser = described::<Table>())]
    table: Table,

    /// Only these verbs: lemmas with commas between, or a file that has one to a line
    #[arg(long, value_name = "LIST")]
    verbs: Option<String>,

    /// Give groups rows of their own, by fields that `learn --by` kept apart
    #[arg(long, value_name = "FIELD", value_delimiter = ',')]
    by: Vec<String>,

    /// Leave out rows with a lower count [default: 1]
    #[arg(long, value_name = "N")]
    min_count: Option<u64>,

    /// The columns to write after the verb, or `all` [default: all, but the main ones in an
    /// aligned table]
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    columns: Vec<String>,

    #[command(flatten)]
    format: FormatArgs,

    /// Count passives apart, as transitive, or exclude them
    #[arg(long, value_name = "HOW", default_value_t, help_heading = "Biases")]
    #[arg(value_parser = one_of::<Passives>())]
    passives: Passives,

    /// Keep particle verbs apart, or pool them with their verb: `give up` with `give`
    #[arg(long, value_name = "HOW", default_value_t, help_heading = "Biases")]
    #[arg(value_parser = one_of::<Particles>())]
    particles: Particles,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let Args { lexicon, table, verbs, by, min_count, columns, format, passives, particles } = args;
    let (scope, verbs) = (lexicon.into(), verbs.as_deref().map(options::verbs).transpose()?);
    let request = Request { scope, table, verbs, by, min_count, columns, passives, particles };
    export::run(&request, &mut format.sink(), &mut Terminal::beside_output())?;
    Ok(ExitCode::SUCCESS)
}
