//! `verbarium man`.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Context;
use clap::CommandFactory;
use clap_mangen::Man;

const EXAMPLES: &str = "Examples:
  verbarium man | man -l -
  verbarium man learn | man -l -
  verbarium man -o ~/.local/share/man/man1";

/// Print a manual page, or write them all to a folder
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The command whose page to print; without it, the main page
    command: Option<String>,
    /// Write every page to this folder, replacing earlier copies
    #[arg(short, long, value_name = "FOLDER", conflicts_with = "command")]
    output: Option<PathBuf>,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let mut main = crate::Cli::command().disable_help_subcommand(true);
    if let Some(folder) = args.output.filter(|folder| folder != "-") {
        std::fs::create_dir_all(&folder)
            .and_then(|()| clap_mangen::generate_to(main, &folder))
            .with_context(|| format!("cannot write the pages to {}", folder.display()))?;
        return Ok(ExitCode::SUCCESS);
    }

    main.build();
    let page = match args.command {
        None => &main,
        Some(name) => main.find_subcommand(&name).with_context(|| {
            let names: Vec<_> = main.get_subcommands().map(clap::Command::get_name).collect();
            format!("there is no command {name:?}; the commands are {}", names.join(", "))
        })?,
    };
    Man::new(page.clone()).render(&mut std::io::stdout())?;
    Ok(ExitCode::SUCCESS)
}
