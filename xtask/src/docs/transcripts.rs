//! The manual's transcripts, refreshed by running their commands.
//!
//! A page's `console` blocks run in order, in a folder of its own that has the data and the
//! fixtures. `<!-- before: COMMAND -->` runs a command unseen, `<!-- not run: WHY -->` spares the
//! next block, and output that ends in a line of `…` is cut to the length that it had.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

use super::Page;
use crate::workspace::{output, root};

const CUT: &str = "…";

/// Every hand-written page that has a transcript and whose path holds `only`.
pub fn pages(binary: &Path, data: &Path, only: &str) -> Result<Vec<Page>> {
    let list = ["ls-files", "--cached", "--others", "--exclude-standard", "README.md", "docs/*.md"];
    let mut pages = Vec::new();
    for path in output(Command::new("git").current_dir(root()).args(list))?.lines() {
        let text = fs::read_to_string(root().join(path))?;
        if path.contains(only) && text.contains("```console") {
            let desk = desk(&data.canonicalize()?)?;
            let content = refresh(&text, |command| run(command, binary, desk.path()));
            pages.push(Page {
                path: format!("../{path}"),
                content: content.context(path.to_owned())?,
            });
        }
    }
    Ok(pages)
}

fn refresh(page: &str, mut run: impl FnMut(&str) -> Result<String>) -> Result<String> {
    let (mut lines, mut fresh) = (page.lines().peekable(), Vec::new());
    let (mut is_spared, mut is_live) = (false, false);
    while let Some(line) = lines.next() {
        fresh.push(line.to_owned());
        if let Some(command) = line.strip_prefix("<!-- before:") {
            run(command.trim_end_matches("-->"))?;
        } else if line.starts_with("<!-- not run") {
            is_spared = true;
        } else if line.starts_with("```") {
            is_live = line == "```console" && !std::mem::take(&mut is_spared);
        } else if let Some(start) =
            line.strip_prefix("$ ").filter(|it| is_live && !it.starts_with("cargo"))
        {
            let mut command = start.to_owned();
            while let Some(more) = lines.next_if(|_| command.ends_with('\\')) {
                command.extend(["\n", more]);
                fresh.push(more.to_owned());
            }
            let is_output = |line: &&str| !line.starts_with("$ ") && !line.starts_with("```");
            let old: Vec<_> = std::iter::from_fn(|| lines.next_if(is_output)).collect();
            let shown = old.iter().rposition(|line| !line.is_empty()).map_or(0, |last| last + 1);
            let printed = run(&command)?;
            let mut new: Vec<_> = printed.trim_end().lines().map(str::trim_end).collect();
            if old[..shown].last().is_some_and(|last| last.trim() == CUT) && new.len() >= shown {
                new.splice(shown - 1.., [CUT]);
            }
            fresh.extend(new.iter().chain(&old[shown..]).map(|&line| line.to_owned()));
        }
    }
    Ok(fresh.join("\n") + "\n")
}

fn desk(data: &Path) -> Result<tempfile::TempDir> {
    let desk = tempfile::tempdir()?;
    let mut entries = vec![root().join("fixtures")];
    for entry in fs::read_dir(data)? {
        entries.push(entry?.path());
    }
    output(Command::new("ln").arg("-s").args(entries).arg(desk.path()))?;
    output(Command::new("ln").arg("-s").arg(data).arg(desk.path().join("DATA")))?;
    Ok(desk)
}

/// What a command shows on a terminal that has no colours and cannot draw a progress bar.
fn run(command: &str, binary: &Path, desk: &Path) -> Result<String> {
    let inherited = std::env::var_os("PATH").unwrap_or_default();
    let own = binary.parent().map(Path::to_owned);
    let path = std::env::join_paths(own.into_iter().chain(std::env::split_paths(&inherited)))?;
    let mut script = Command::new("script");
    script.args(["--quiet", "--return", "--command", command, "/dev/null"]).current_dir(desk);
    script.env("PATH", path).envs([("NO_COLOR", "1"), ("TERM", "dumb"), ("SHELL", "bash")]);
    // Otherwise a failure before `| tail` would pass for output.
    script.env("SHELLOPTS", "pipefail");
    let finished =
        script.stdin(Stdio::null()).output().context("cannot start util-linux's script")?;
    // Not every program heeds NO_COLOR.
    let printed = anstream::adapter::strip_str(str::from_utf8(&finished.stdout)?).to_string();
    ensure!(finished.status.success(), "`{command}` failed:\n{printed}");
    Ok(printed)
}

#[cfg(test)]
mod tests {
    #[test]
    fn output_is_replaced_and_the_rest_is_kept() {
        let page = |first: &str, second: &str| {
            format!(
                "<!-- before: make -->\n```console\n$ one \\\n  more\n{first}\n\n$ two\n{second}\n…\n```\n\
                 $ prose\n<!-- not run: slow -->\n```console\n$ three\nkept\n```\n"
            )
        };
        let mut commands = Vec::new();
        let fresh = super::refresh(&page("old", "old"), |command| {
            commands.push(command.trim().to_owned());
            Ok("a  \r\nb\r\nc\r\n".to_owned())
        });
        assert_eq!(fresh.unwrap(), page("a\nb\nc", "a"));
        assert_eq!(commands, ["make", "one \\\n  more", "two"]);
    }
}
