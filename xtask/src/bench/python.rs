//! The Python package's speed beside the command's.

use std::path::Path;
use std::process::Command;

use anyhow::Result;

use crate::workspace::{self, root};

const SCRIPT: &str = include_str!("python_speed.py");

/// Installs the package in an environment under `target/`, and prints its figures.
pub fn run(corpus: &Path) -> Result<()> {
    let environment = root().join("target/python-bench");
    workspace::run(Command::new("python3").args(["-m", "venv"]).arg(&environment))?;
    let install = ["install", "--quiet", "--disable-pip-version-check", "--force-reinstall"];
    let mut pip = Command::new(environment.join("bin/pip"));
    workspace::run(pip.args(install).arg(root().join("crates/python")))?;
    workspace::run(Command::new(environment.join("bin/python")).args(["-c", SCRIPT]).arg(corpus))
}
