//! A folder in which the real binary runs.

#![allow(dead_code, reason = "no set of tests needs all of it")]

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;

pub const BINARY: &str = env!("CARGO_BIN_EXE_verbarium");

pub struct Desk(pub tempfile::TempDir);

pub struct Outcome {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Desk {
    /// A desk with these files, each a name and its text.
    pub fn with(files: &[(&str, &str)]) -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, text)| fs::write(desk.path(name), text).unwrap());
        desk
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    /// Arguments are split at spaces, and `+` stands for a space within one.
    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(BINARY);
        command.args(line.split(' ').map(|word| word.replace('+', " ")));
        command.current_dir(&self.0).env("NO_COLOR", "1");
        command
    }

    pub fn run(&self, line: &str) -> Outcome {
        self.pipe("", line)
    }

    pub fn pipe(&self, input: &str, line: &str) -> Outcome {
        let mut command = assert_cmd::Command::from_std(self.command(line));
        let output = command.write_stdin(input).output().unwrap();
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        Outcome { status: output.status.code().unwrap(), stdout, stderr }
    }

    /// What a command prints. It must succeed.
    #[track_caller]
    pub fn output(&self, line: &str) -> String {
        let Outcome { status, stdout, stderr } = self.run(line);
        assert_eq!(status, 0, "{line}: {stderr}");
        stdout
    }

    /// The same as rows.
    #[track_caller]
    pub fn rows(&self, line: &str) -> Vec<Value> {
        let output = self.output(&format!("{line} --format jsonl"));
        output.lines().map(|row| serde_json::from_str(row).unwrap()).collect()
    }

    /// Why a command refuses. It must print nothing else.
    #[track_caller]
    pub fn error(&self, line: &str) -> String {
        self.refusal(line, 1)
    }

    /// The same for a mistake in the arguments themselves.
    #[track_caller]
    pub fn usage_error(&self, line: &str) -> String {
        self.refusal(line, 2)
    }

    #[track_caller]
    fn refusal(&self, line: &str, expected: i32) -> String {
        let Outcome { status, stdout, stderr } = self.run(line);
        assert_eq!((status, stdout.len()), (expected, 0), "{line}: {stderr}");
        stderr
    }
}
