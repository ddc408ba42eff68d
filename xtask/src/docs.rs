//! `cargo xtask docs`: the pages of the manual that follow from the code.

mod columns;
mod hierarchy;
mod notices;
mod reference;
mod transcripts;

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Result, ensure};

use crate::workspace::{self, Profile, root};

/// Write the generated pages of the manual
#[derive(clap::Args)]
pub struct Args {
    /// Also rerun the manual's transcripts, on this folder of data (needs `script` and `jq`)
    data: Option<PathBuf>,

    /// Rerun only the pages whose paths hold this
    #[arg(long, default_value = "", requires = "data")]
    only: String,

    /// Run this binary, and build none
    #[arg(long)]
    binary: Option<PathBuf>,

    /// Write nothing, and fail if any page is out of date
    #[arg(long)]
    check: bool,
}

/// A generated file.
struct Page {
    /// From `docs/`.
    path: String,
    content: String,
}

impl Page {
    fn markdown(name: &str, title: &str, body: &str) -> Self {
        let notice = "<!-- Written by `cargo xtask docs`. Change the code, not this page. -->";
        Self { path: format!("{name}.md"), content: format!("{notice}\n\n# {title}\n\n{body}") }
    }
}

/// The `verbarium` binary of this checkout.
struct Binary(PathBuf);

impl Binary {
    /// What a command prints. It sees no terminal, whose width and colours would change the page.
    fn print(&self, args: &[&str]) -> Result<String> {
        let mut command = Command::new(&self.0);
        command.args(args).current_dir(root()).env_remove("COLUMNS").env("NO_COLOR", "1");
        let finished = command.output()?;
        let complaint = String::from_utf8_lossy(&finished.stderr);
        ensure!(finished.status.success(), "`verbarium {}` failed: {complaint}", args.join(" "));
        Ok(String::from_utf8(finished.stdout)?)
    }
}

pub fn run(args: Args) -> Result<()> {
    let build =
        || workspace::verbarium(if args.data.is_some() { Profile::Release } else { Profile::Dev });
    let binary = Binary(args.binary.map_or_else(build, |it| Ok(it.canonicalize()?))?);
    let mut pages = hierarchy::pages(&binary)?;
    pages.extend([
        reference::commands(&binary)?,
        reference::rules(),
        reference::tags()?,
        columns::page(),
    ]);

    pages.extend(notices::pages()?);
    if let Some(data) = &args.data {
        pages.extend(transcripts::pages(&binary.0, data, &args.only)?);
    }

    let mut stale = Vec::new();
    for Page { path, content } in pages {
        let file = root().join("docs").join(&path);
        // Git may check text out with CRLF.
        if fs::read_to_string(&file).is_ok_and(|old| old.replace("\r\n", "\n") == content) {
            continue;
        }
        let name = path.strip_prefix("../").map_or(format!("docs/{path}"), str::to_owned);
        if args.check {
            stale.push(name);
        } else {
            file.parent().map(fs::create_dir_all).transpose()?;
            fs::write(&file, content)?;
            eprintln!("wrote {name}");
        }
    }
    ensure!(stale.is_empty(), "out of date: {}; run `cargo xtask docs`", stale.join(", "));
    Ok(())
}
