//! `verbarium licenses`.

use std::io::Write;
use std::process::ExitCode;

/// Print the licences, and the credits for the data behind the models
#[derive(clap::Args)]
#[command(alias = "licences")]
pub struct Args {}

pub fn run(_: Args) -> anyhow::Result<ExitCode> {
    std::io::stdout().write_all(include_bytes!("../../NOTICE"))?;
    Ok(ExitCode::SUCCESS)
}
