//! `verbarium compare`.

mod productivity;
mod view;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::bail;
use verbarium_corpus::Filter;
use verbarium_workbench::compare::{self, Level, Rank, Request};

use crate::options::one_of;
use crate::output::{Format, FormatArgs};
use crate::terminal::Terminal;

const EXAMPLES: &str = "\
Examples:
  verbarium compare verbs.db begin start
  verbarium compare verbs.db --groups genre=fiction genre=parliament
  verbarium compare novels.db news.db break --table fillers --format csv
  verbarium compare talk.db --groups role=Target_Child role=Mother,Father --by child,age \\
      --table verb-frames
  verbarium compare verbs.db --alternation dative --verbs give,send,offer,donate,return";

/// Set two verbs, groups or lexicons side by side, or test an alternation's productivity
///
/// Side A takes the first lexicon, group and verb that are named, and side B the last. A log ratio
/// is positive where A has the greater share.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(override_usage = "verbarium compare [OPTIONS] <LEXICON> [LEXICON] [VERB [VERB]]")]
pub struct Args {
    /// A lexicon made by `verbarium learn`
    lexicon: PathBuf,

    /// A second lexicon, if there is one; then two verbs to compare, or one to keep to
    #[arg(value_name = "LEXICON|VERB", num_args = 0..=3)]
    names: Vec<String>,

    /// Two sets of the groups that `learn --by` kept apart, each written as for --where
    #[arg(long, value_name = "FIELD=VALUE", num_args = 2, action = clap::ArgAction::Set)]
    groups: Vec<Filter>,

    /// Keep both sides to some of the groups: genre=fiction, age=24..36
    #[arg(long = "where", value_name = "FIELD=VALUE")]
    filters: Vec<Filter>,

    /// Compare again within each value of these fields
    #[arg(long, value_name = "FIELD", value_delimiter = ',')]
    by: Vec<String>,

    /// What to compare [default: an overview as a table, and frames in the other formats]
    #[arg(long, value_parser = one_of::<Level>())]
    table: Option<Level>,

    /// Count frames with their adjuncts, in place of core frames
    #[arg(long)]
    full_frames: bool,

    /// What comes first. An effect is the least log ratio that the counts vouch for
    #[arg(long, default_value_t, value_parser = one_of::<Rank>())]
    rank: Rank,

    /// The most rows for each comparison [default: 10 as a table, and all in the other formats]
    #[arg(long, value_name = "N")]
    limit: Option<usize>,

    /// The sentences to quote under each aligned table [default: 4, and none with --by]
    #[arg(long, value_name = "N")]
    examples: Option<usize>,

    /// Leave out what the two sides have less often between them
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    min_count: u64,

    #[command(flatten)]
    format: FormatArgs,

    #[command(flatten)]
    productivity: productivity::Options,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    if let Some((pair, list)) = args.productivity.asked() {
        productivity::write(&args, pair, list)?;
        return Ok(ExitCode::SUCCESS);
    }
    let is_path = |name: &String| name.contains(['.', '/', '\\']);
    let mut verbs = args.names;
    let other = verbs.first().is_some_and(is_path).then(|| verbs.remove(0).into());
    if let Some(path) = verbs.iter().find(|name| is_path(name)) {
        bail!("{path} looks like a file; name one or two lexicons first, and then any verbs");
    }
    let Args { lexicon, groups, filters, by, table: level, rank, limit, min_count, .. } = args;
    let (groups, full_frames) = (groups.try_into().ok(), args.full_frames);
    let request = Request {
        lexicon,
        other,
        verbs,
        groups,
        filters,
        by,
        level,
        full_frames,
        rank,
        min_count,
        limit,
    };
    let watcher = &mut Terminal::beside_output();
    match args.format.format() {
        Format::Table => view::write(&request, &compare::study(&request, watcher)?, args.examples)?,
        format => compare::run(&request, &mut format.sink(), watcher)?,
    }
    Ok(ExitCode::SUCCESS)
}
