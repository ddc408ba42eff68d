//! Trains Verbarium's models: `cargo xtask train --help`.

mod passages;
mod semantics;
mod tagger;
mod verdicts;

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask train")]
enum Task {
    Passages(passages::Args),
    Semantics(semantics::Args),
    Tagger(tagger::Args),
    Verdicts(verdicts::Args),
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Passages(args) => passages::run(args),
        Task::Semantics(args) => semantics::run(args),
        Task::Tagger(args) => tagger::run(args),
        Task::Verdicts(args) => verdicts::run(args),
    }
}
