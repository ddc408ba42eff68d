//! `verbarium show`.

mod alternations;
mod aspect;
mod expression;
mod family;
mod frames;
mod groups;
mod header;
mod structure;
mod terms;

use std::io::{self, Write};
use std::process::ExitCode;

use verbarium_workbench::show::{self, Page, Request, Shown};

use crate::input::LexiconArgs;
use crate::output;
use crate::terminal::Terminal;

const EXAMPLES: &str = "\
Examples:
  verbarium show verbs.db break
  verbarium show verbs.db gave up              an inflected form, with a particle
  verbarium show verbs.db take care of         an expression
  verbarium show verbs.db put --frames 30 --examples 3
  verbarium show talk.db want --where role=Mother
  verbarium show talk.db want --by role        the groups' frames side by side";

/// Print one verb's entry, with its evidence and examples
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    lexicon: LexiconArgs,

    /// The verb in any form that the corpus has, and its particle if it has one, or an expression
    #[arg(required = true, num_args = 1..)]
    verb: Vec<String>,

    /// Also set groups side by side, by fields that `learn --by` kept apart
    #[arg(long, value_name = "FIELD", value_delimiter = ',')]
    by: Vec<String>,

    /// How many core frames to list; the first third of them get fillers and examples
    #[arg(long, value_name = "N", default_value_t = 12)]
    frames: usize,

    /// How many examples to print for each of those
    #[arg(long, value_name = "N", default_value_t = 2)]
    examples: usize,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let request = Request { scope: args.lexicon.into(), verb: args.verb.join(" "), by: args.by };
    let page = show::run(&request, &mut Terminal::new())?;

    let out = &mut output::stdout();
    write(out, &page, &request, args.frames, args.examples)?;
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}

/// Prints an entry with this many frames, and this many examples of each of the commonest.
///
/// # Errors
///
/// If `out` fails.
pub fn write(
    out: &mut dyn Write,
    shown: &Shown,
    request: &Request,
    frames: usize,
    examples: usize,
) -> io::Result<()> {
    let page = match shown {
        Shown::Verb(page) => page,
        Shown::Expression(page) => return expression::write_page(out, page),
    };
    header::write(out, page, &request.scope.filters)?;
    if page.entry.uses() > 0 {
        family::write(out, page)?;
        frames::write_shares(out, page, frames)?;
        if !page.groups.is_empty() {
            groups::write(out, page)?;
        }
        frames::write_sketches(out, page, frames.div_ceil(3), examples)?;
        expression::write_section(out, &page.finder.of(&page.entry))?;
        structure::write(out, page)?;
        aspect::write(out, page)?;
        alternations::write(out, page)?;
        terms::write(out, page, frames)?;
    }
    Ok(())
}
