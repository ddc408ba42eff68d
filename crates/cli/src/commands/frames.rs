//! `verbarium frames`.

mod concordance;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use verbarium_evidence::Verb;
use verbarium_grammar::Pattern;
use verbarium_pipeline::Analysis;
use verbarium_syntax::Clause;
use verbarium_workbench::frames::{Found, Request, Search};

use crate::input::{InputArgs, RowArgs};
use crate::output::{self, Format, FormatArgs, counted};
use crate::terminal::{self, Terminal};

const EXAMPLES: &str = "\
Examples:
  verbarium frames novels/ --verb break
  verbarium frames novels/ --match 'NP V NP[inanimate] NP' --sample 50 --seed 7
  verbarium frames Brown.zip --where role=Target_Child --fields child,age --format csv
  echo 'Ann was loading the cart with hay.' | verbarium frames - --format jsonl

Exit status is 3 if some of the input could not be read.";

/// List each occurrence of a verb with its frame, or search for some
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Only these verbs, in their dictionary forms. `give` finds `give up` too
    #[arg(long, value_name = "VERB", value_delimiter = ',')]
    verb: Vec<String>,

    /// Only clauses that match a pattern in the frame notation, such as 'V NP PP(with|on)'
    #[arg(long = "match", value_name = "PATTERN")]
    pattern: Option<Pattern>,

    #[command(flatten)]
    rows: RowArgs,

    #[command(flatten)]
    format: FormatArgs,

    #[command(flatten)]
    input: InputArgs,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let Args { verb, pattern, rows, format, input } = args;
    let RowArgs { sample, seed, fields } = rows;
    let search = Search::open(Request {
        input: input.into(),
        verbs: verb.iter().map(|verb| Verb::named(verb)).collect(),
        pattern: pattern.clone(),
        sample: sample.map(|size| size as usize),
        seed,
        fields,
    })?;
    let Found { matches, account } = match format.format() {
        Format::Table => write_concordance(search, pattern.as_ref())?,
        format => search.write(&mut format.sink(), &mut Terminal::beside_output())?,
    };

    let found = counted(matches, "occurrence");
    match sample.filter(|&size| u64::from(size) < matches) {
        Some(size) => anstream::eprintln!("Drew {size} of {found}."),
        None if account.verbs == 0 || verb.is_empty() && pattern.is_none() => {}
        None if matches > 0 => anstream::eprintln!("Found {found}."),
        None if pattern.is_none() => {
            anstream::eprintln!("Found nothing. --verb takes dictionary forms: break, not broke.");
        }
        None => anstream::eprintln!(
            "Found nothing. A pattern must match the whole frame; end it with ... to allow more."
        ),
    }
    Ok(terminal::finish(&account))
}

fn write_concordance(search: Search, pattern: Option<&Pattern>) -> Result<Found> {
    let (is_coloured, mut out) = (output::is_coloured(), io::stdout().lock());
    let add = |analysis: &Analysis, clause: &Clause, lines: &mut Vec<u8>| {
        let found = pattern.and_then(|it| it.find(analysis.sentence, clause));
        let line = concordance::Line { analysis, clause, found: found.as_deref(), is_coloured };
        line.write(lines).expect("writing to memory cannot fail");
    };
    let found =
        search.map(&mut Terminal::beside_output(), add, |lines| Ok(out.write_all(&lines)?))?;
    out.flush()?;
    Ok(found)
}
