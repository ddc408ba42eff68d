//! `cargo xtask install`: installs the binary as a user would, in both ways, and runs it.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::workspace::{self, cargo, output, root};

/// Crates that must be usable without the ones below.
const LIGHT: [&str; 2] = ["verbarium-learner", "verbarium-grammar"];
const HEAVY: [&str; 3] = ["verbarium-tagger", "verbarium-semantics", "libsqlite3-sys"];

/// Check that both ways of installing give a working binary
///
/// Installs the last commit with `cargo install --git`, and the working tree from what `cargo
/// package --workspace` builds. Each binary then learns a lexicon outside the checkout.
#[derive(clap::Args)]
pub struct Args {
    /// Install unoptimised builds, which is quicker
    #[arg(long)]
    debug: bool,
}

pub fn run(args: Args) -> Result<()> {
    check_dependencies()?;
    println!("ok: {} need neither a model nor SQLite", LIGHT.join(" and "));

    // Cargo takes a crate that it once built from a git address as fresh, whatever the commit.
    let clean = ["clean", "--quiet", "--workspace", "--profile"];
    let mut command = cargo();
    command.current_dir(root()).args(clean).arg(if args.debug { "dev" } else { "release" });
    workspace::run(command.arg("--target-dir").arg(target()))?;

    let scratch = tempfile::tempdir()?;
    let install = |name: &str, source: &mut dyn FnMut(&mut Command) -> Result<()>| {
        let prefix = scratch.path().join(name);
        let mut command = cargo();
        command.current_dir(scratch.path()).args(["install", "--quiet", "--root"]).arg(&prefix);
        command.arg("--target-dir").arg(target()).args(args.debug.then_some("--debug"));
        source(&mut command)?;
        workspace::run(&mut command)?;
        check_main_job(&prefix)
    };

    install("git", &mut |command| {
        let url = format!("file://{}", root().display());
        let commit = output(Command::new("git").current_dir(root()).args(["rev-parse", "HEAD"]))?;
        command.args(["--locked", "--git", &url, "--rev", commit.trim(), "verbarium"]);
        Ok(())
    })?;
    println!("ok: cargo install --git");

    install("package", &mut |command| {
        // The libraries are in no registry, so each is patched in from its own package.
        for (name, folder) in unpack(scratch.path())? {
            if name == "verbarium" {
                command.arg("--path").arg(folder);
            } else {
                command.arg("--config").arg(format!("patch.crates-io.{name}.path={folder:?}"));
            }
        }
        Ok(())
    })?;
    println!("ok: cargo package --workspace");
    Ok(())
}

/// Both installs build here, so that other people's crates are compiled once.
fn target() -> PathBuf {
    root().join("target/install")
}

fn check_dependencies() -> Result<()> {
    for light in LIGHT {
        let tree = ["tree", "--edges=normal,build", "--prefix=none", "--package", light];
        let tree = output(cargo().current_dir(root()).args(tree))?;
        let mut names = tree.lines().filter_map(|line| line.split(' ').next());
        if let Some(heavy) = names.find(|name| HEAVY.contains(name)) {
            anyhow::bail!("{light} depends on {heavy}");
        }
    }
    Ok(())
}

/// Packages the workspace and unpacks the published crates, giving each one's name and folder.
fn unpack(scratch: &Path) -> Result<Vec<(String, PathBuf)>> {
    let package = ["package", "--quiet", "--workspace", "--no-verify", "--allow-dirty"];
    workspace::run(cargo().current_dir(root()).args(package).arg("--target-dir").arg(target()))?;

    let metadata = ["metadata", "--no-deps", "--format-version=1"];
    let metadata: serde_json::Value =
        serde_json::from_str(&output(cargo().current_dir(root()).args(metadata))?)?;
    let packages = metadata["packages"].as_array().context("cargo listed no packages")?;
    let published = packages.iter().filter(|package| package["publish"].is_null());
    published
        .map(|package| {
            let name = package["name"].as_str().context("a package has no name")?;
            let stem = format!("{name}-{}", env!("CARGO_PKG_VERSION"));
            let archive = target().join(format!("package/{stem}.crate"));
            workspace::run(Command::new("tar").current_dir(scratch).arg("-xzf").arg(archive))?;
            Ok((name.to_owned(), scratch.join(stem)))
        })
        .collect()
}

/// Learns from a copy of the sample with the binary under this prefix, and reads the result back.
fn check_main_job(prefix: &Path) -> Result<()> {
    fs::create_dir(prefix.join("sample"))?;
    for file in fs::read_dir(root().join("fixtures/sample"))? {
        let file = file?;
        fs::copy(file.path(), prefix.join("sample").join(file.file_name()))?;
    }
    let verbarium = |arguments: &[&str]| {
        output(Command::new(prefix.join("bin/verbarium")).current_dir(prefix).args(arguments))
    };
    verbarium(&["learn", "sample", "-o", "verbs.db"])?;
    let entry = verbarium(&["show", "verbs.db", "break"])?;
    ensure!(entry.contains("NP V NP"), "`show` gave no transitive frame for break:\n{entry}");
    Ok(())
}
