//! Development tasks: `cargo xtask --help`.

mod bench;
mod brent;
mod chat;
mod data;
mod docs;
mod frames;
mod gaps;
mod halves;
mod install;
mod invented;
mod markdown;
mod neon;
mod scale;
mod spark;
mod stopwatch;
mod train;
mod webster;
mod workspace;

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    Bench(bench::Args),
    Brent(brent::Args),
    Chat(chat::Args),
    Docs(docs::Args),
    Frames(frames::Args),
    Gaps(gaps::Args),
    Halves(halves::Args),
    Install(install::Args),
    Neon(neon::Args),
    Scale(scale::Args),
    Spark(spark::Args),
    Train(train::Args),
    Webster(webster::Args),
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Bench(args) => bench::run(args),
        Task::Brent(args) => brent::run(args),
        Task::Chat(args) => chat::run(args),
        Task::Docs(args) => docs::run(args),
        Task::Frames(args) => frames::run(args),
        Task::Gaps(args) => gaps::run(args),
        Task::Halves(args) => halves::run(args),
        Task::Install(args) => install::run(args),
        Task::Neon(args) => neon::run(args),
        Task::Scale(args) => scale::run(args),
        Task::Spark(args) => spark::run(args),
        Task::Train(args) => train::run(args),
        Task::Webster(args) => webster::run(args),
    }
}
