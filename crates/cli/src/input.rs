//! The options of every command that reads a corpus or a lexicon.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use strum::VariantArray;
use verbarium_corpus::{Encoding, Filter, Format, Grouping};
use verbarium_learner::Policy;
use verbarium_workbench::input::{Analyser, Input, MOST_THREADS, Source, encoding};
use verbarium_workbench::scope;

/// What to read, and how.
#[derive(clap::Args)]
pub struct InputArgs {
    /// Files, folders or zip archives, or - for standard input. Files may be gzip or zstd
    #[arg(value_name = "INPUT", required = true)]
    inputs: Vec<PathBuf>,

    /// The format of every input [default: by extension]
    #[arg(long, value_name = "FORMAT", value_parser = formats(), help_heading = "Input")]
    input_format: Option<Format>,

    /// The encoding of files with no byte-order mark, such as windows-1252
    #[arg(long, default_value = "utf-8", value_parser = encoding, help_heading = "Input")]
    encoding: &'static Encoding,

    /// The field of JSON Lines, or the column of CSV or TSV, that holds the text
    #[arg(long, value_name = "FIELD", default_value = "text", help_heading = "Input")]
    text_field: String,

    /// A CSV or TSV table of more metadata, with a row for each file or document id
    #[arg(long, value_name = "TABLE", help_heading = "Input")]
    metadata: Option<PathBuf>,

    /// Read only what passes: role=Mother,Father or role!=Target_Child or age=24..36 (24 up to,
    /// not including, 36). Repeat it to require several things
    #[arg(long = "where", value_name = "FIELD=VALUE", help_heading = "Input")]
    filters: Vec<Filter>,

    /// Count text again in each file that has it, as when several people read out one story
    #[arg(long, help_heading = "Input")]
    keep_repeats: bool,

    /// How many threads to use; the output is the same for any number [default: one for each core]
    #[arg(long, value_name = "N", help_heading = "Analysis")]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=MOST_THREADS as i64))]
    threads: Option<u16>,

    #[command(flatten)]
    analyser: AnalyserArgs,
}

/// How to analyse text.
#[derive(clap::Args)]
pub struct AnalyserArgs {
    /// A model to use in place of the built-in one
    #[arg(long, value_name = "FILE", help_heading = "Analysis")]
    model: Option<PathBuf>,

    /// A file of named patterns to count beside the built-in tests
    #[arg(long, value_name = "FILE", help_heading = "Analysis")]
    tests: Vec<PathBuf>,

    /// Also take the `be` of "Ann is tired" for a verb, with a clause of its own
    #[arg(long, help_heading = "Analysis")]
    copula: bool,
}

/// Which of a corpus's rows to give, and with what metadata.
#[derive(clap::Args)]
pub struct RowArgs {
    /// Only this many of the rows, drawn at random and given in the order of the corpus
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub sample: Option<u32>,

    /// Which sample to draw; the same seed draws the same rows
    #[arg(long, value_name = "S", default_value_t = 0, requires = "sample")]
    pub seed: u64,

    /// Fields of the metadata to give columns of their own in a table, CSV or TSV
    #[arg(long, value_name = "FIELD", value_delimiter = ',')]
    pub fields: Vec<Grouping>,
}

/// A lexicon, the groups to read from it, and how to judge its verbs.
#[derive(clap::Args)]
pub struct LexiconArgs {
    /// A lexicon made by `verbarium learn`
    lexicon: PathBuf,

    /// Read only some of the groups that `learn --by` kept apart: role=Mother, age=24..36
    #[arg(long = "where", value_name = "FIELD=VALUE")]
    filters: Vec<Filter>,

    /// How counts become verdicts: statistical, or strict, which believes every clause
    #[arg(long, default_value_t)]
    policy: Policy,
}

impl From<InputArgs> for Input {
    fn from(args: InputArgs) -> Self {
        Self {
            source: Source::Paths(args.inputs),
            format: args.input_format,
            encoding: args.encoding,
            text_field: args.text_field,
            metadata: args.metadata,
            filters: args.filters,
            keep_repeats: args.keep_repeats,
            threads: args.threads.and_then(|threads| NonZeroUsize::new(threads.into())),
            analyser: args.analyser.into(),
        }
    }
}

impl From<AnalyserArgs> for Analyser {
    fn from(AnalyserArgs { model, tests, copula }: AnalyserArgs) -> Self {
        Self { model, tests, copula }
    }
}

impl From<LexiconArgs> for scope::Request {
    fn from(LexiconArgs { lexicon, filters, policy }: LexiconArgs) -> Self {
        Self { lexicon, filters, policy }
    }
}

fn formats() -> impl TypedValueParser<Value = Format> {
    let names = Format::VARIANTS.iter().map(<&str>::from);
    PossibleValuesParser::new(names).try_map(|name| name.parse::<Format>())
}
