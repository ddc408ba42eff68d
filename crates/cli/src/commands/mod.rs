//! The commands, one to a module.

mod collexemes;
mod compare;
mod completions;
mod evaluate;
mod explain;
mod export;
mod frames;
mod hierarchy;
mod learn;
mod licenses;
mod man;
mod merge;
mod parse;
mod profile;
mod report;
mod show;
mod trace;
mod variants;

use std::process::ExitCode;

pub use self::explain::write as write_explanation;
pub use self::show::write as write_entry;

#[derive(clap::Subcommand)]
pub enum Command {
    Learn(learn::Args),
    Show(show::Args),
    Frames(frames::Args),
    Parse(parse::Args),
    Explain(explain::Args),
    Trace(trace::Args),
    Hierarchy(hierarchy::Args),
    Export(export::Args),
    Compare(compare::Args),
    Variants(variants::Args),
    Collexemes(collexemes::Args),
    Profile(profile::Args),
    Report(report::Args),
    Merge(merge::Args),
    Evaluate(evaluate::Args),
    Completions(completions::Args),
    Man(man::Args),
    Licenses(licenses::Args),
}

impl Command {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        match self {
            Self::Learn(args) => learn::run(args),
            Self::Show(args) => show::run(args),
            Self::Frames(args) => frames::run(args),
            Self::Parse(args) => parse::run(args),
            Self::Explain(args) => explain::run(args),
            Self::Trace(args) => trace::run(args),
            Self::Hierarchy(args) => hierarchy::run(args),
            Self::Export(args) => export::run(args),
            Self::Compare(args) => compare::run(args),
            Self::Variants(args) => variants::run(args),
            Self::Collexemes(args) => collexemes::run(args),
            Self::Profile(args) => profile::run(args),
            Self::Report(args) => report::run(args),
            Self::Merge(args) => merge::run(args),
            Self::Evaluate(args) => evaluate::run(args),
            Self::Completions(args) => completions::run(args),
            Self::Man(args) => man::run(args),
            Self::Licenses(args) => licenses::run(args),
        }
    }
}
