//! `verbarium trace`: Webster and Marcus's learner, one clause at a time.

mod text;

use std::io::Write;
use std::num::NonZeroU32;
use std::process::ExitCode;

use anyhow::ensure;
use verbarium_corpus::Grouping;
use verbarium_evidence::Verb;
use verbarium_workbench::learn::AGE_FIELD;
use verbarium_workbench::trace::{self, Order, Policy, Request};

use crate::input::InputArgs;
use crate::options::described;
use crate::output;
use crate::terminal::{self, Terminal};

/// Follow Webster and Marcus's learner step by step
///
/// For each use of a verb: what the clause showed, which features that changed and why, and the
/// verb's class before and after. Text that has ages, as CHAT transcripts do, is heard in
/// order of age.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  echo 'The window broke. John broke the window.' | verbarium trace -
  verbarium trace fixtures/traces/load-11-14.frames --format svg > load.svg
  verbarium trace corpus/ --verb put --policy window --changes
  verbarium trace childes/ --where role=Mother --by child --summary
  verbarium trace childes/ --verb fall --productive 10")]
pub struct Args {
    /// Follow only these verbs, in their dictionary form: break,"give up"
    #[arg(long = "verb", value_name = "VERB", value_delimiter = ',')]
    verbs: Vec<String>,

    /// What it takes to weaken a feature
    #[arg(long, default_value_t, value_parser = described::<Policy>())]
    policy: Policy,

    /// For the window policy, the counterexamples that it takes [default: 3]
    #[arg(long, value_name = "K")]
    counterexamples: Option<NonZeroU32>,

    /// For the window policy, the uses of the verb that they must fall within [default: 12]
    #[arg(long, value_name = "N")]
    window: Option<NonZeroU32>,

    /// Show what the learner would say if it used alternations freely for a verb's first N uses
    #[arg(long, value_name = "N")]
    productive: Option<u64>,

    /// Give each value of this metadata field, such as each child, a learner of its own
    #[arg(long, value_name = "FIELD")]
    by: Option<Grouping>,

    /// The order in which the uses are heard
    #[arg(long, default_value_t, value_parser = described::<Order>())]
    order: Order,

    /// The field that holds the age in months
    #[arg(long, value_name = "FIELD", default_value = AGE_FIELD)]
    age_field: String,

    /// Print only the steps at which something changes
    #[arg(long)]
    changes: bool,

    /// Print one row for each verb: its last class, and the use and age at which it came to stay
    #[arg(long, conflicts_with_all = ["changes", "productive"])]
    summary: bool,

    /// How to write it
    #[arg(long, value_enum, default_value_t)]
    format: Format,

    #[command(flatten)]
    input: InputArgs,
}

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
enum Format {
    /// Each verb's story, for reading
    #[default]
    Text,
    /// Aligned columns
    Table,
    /// One JSON object to a line
    Jsonl,
    /// Comma-separated values
    Csv,
    /// Tab-separated values
    Tsv,
    /// One verb's path through the hierarchy, as a diagram
    Svg,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    ensure!(!(args.summary && args.format == Format::Svg), "--summary gives rows, not a diagram");
    let request = Request {
        input: args.input.into(),
        verbs: args.verbs.iter().map(|name| Verb::named(name)).collect(),
        policy: args.policy,
        counterexamples: args.counterexamples,
        window: args.window,
        productive: args.productive,
        by: args.by,
        order: args.order,
        age_field: args.age_field,
        changes: args.changes,
    };
    let trace = trace::run(request, &mut Terminal::new())?;

    let row_format = match args.format {
        Format::Jsonl => output::Format::Jsonl,
        Format::Csv => output::Format::Csv,
        Format::Tsv => output::Format::Tsv,
        Format::Text | Format::Table | Format::Svg => output::Format::Table,
    };
    match args.format {
        _ if args.summary => trace.write_summary(&mut row_format.sink(), &mut ())?,
        Format::Text => {
            let mut out = output::stdout();
            text::write(&mut out, &trace.replay(), &trace.uses)?;
            out.flush()?;
        }
        Format::Svg => std::io::stdout().write_all(trace.draw()?.as_bytes())?,
        _ => trace.write_steps(&mut row_format.sink(), &mut ())?,
    }
    Ok(terminal::finish(&trace.account))
}
