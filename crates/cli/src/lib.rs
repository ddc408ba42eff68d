//! The `verbarium` command, as a function, and its views for the Python package to show.
//!
//! To embed the product, use `verbarium-workbench`.

mod commands;
mod input;
mod options;
mod output;
mod remedy;
mod terminal;

use std::ffi::OsString;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use clap::Parser;
use verbarium_workbench::Error;

pub use crate::commands::{write_entry, write_explanation};

/// Reads English text and learns what each verb does: its frames, class, aspect and alternations
#[derive(Parser)]
#[command(name = "verbarium", version)]
struct Cli {
    #[command(subcommand)]
    command: commands::Command,
}

/// Runs the command. The first argument is its name. Bad usage ends the process.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    let status = Cli::parse_from(arguments).command.run();
    match status.and_then(|status| Ok(io::stdout().flush().map(|()| status)?)) {
        Ok(status) => status,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            let remedy = error.downcast_ref().and_then(remedy::for_error);
            // A message may quote a corpus, and may have several lines.
            let message = output::with_remedy(format_args!("error: {error:#}"), remedy);
            message.lines().for_each(|line| anstream::eprintln!("{}", output::printable(line)));
            ExitCode::FAILURE
        }
    }
}

/// A reader that has seen enough, such as `head`, is no failure.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let cause = match error.downcast_ref() {
        Some(Error::Io(cause)) => Some(cause),
        _ => error.downcast_ref(),
    };
    cause.is_some_and(|cause| cause.kind() == ErrorKind::BrokenPipe)
}
