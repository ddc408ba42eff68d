//! `cargo xtask neon`: the tagger's tests for Arm, on a machine that is not one.

use anyhow::{Context, Result};

use crate::workspace::{self, cargo, root};

const TARGET: &str = "aarch64-unknown-linux-gnu";
const SETTING: &str = "CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU";
const NEEDS: &str = "the NEON tests failed or could not start; they need `rustup target add \
    aarch64-unknown-linux-gnu` and Debian's qemu-user, gcc-aarch64-linux-gnu and libc6-dev-arm64-cross";

/// Hold the tagger's NEON code to the scalar results, under qemu
#[derive(clap::Args)]
pub struct Args {}

pub fn run(Args {}: Args) -> Result<()> {
    // The first has the dot-product instructions, and the second must do without them.
    for processor in ["neoverse-n1", "cortex-a72"] {
        println!("On a {processor}:");
        let mut test = cargo();
        test.current_dir(root()).args(["test", "--package", "verbarium-tagger", "--lib"]);
        test.args(["--target", TARGET]).env(format!("{SETTING}_LINKER"), "aarch64-linux-gnu-gcc");
        let runner = format!("qemu-aarch64 -L /usr/aarch64-linux-gnu -cpu {processor}");
        workspace::run(test.env(format!("{SETTING}_RUNNER"), runner)).context(NEEDS)?;
    }
    Ok(())
}
