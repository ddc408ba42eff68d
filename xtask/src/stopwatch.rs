//! Times the binary as a whole process, and measures its memory with GNU time.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use verbarium_tagger::InstructionSet;

use crate::workspace::{self, Profile, root};

/// One run of the whole process.
pub struct Measure {
    pub words: f64,
    pub seconds: f64,
    pub megabytes: f64,
}

/// Runs the binary in a scratch folder.
pub struct Stopwatch {
    binary: PathBuf,
    pub folder: tempfile::TempDir,
    /// The strongest instructions that the binary may use.
    pub cap: InstructionSet,
}

impl Stopwatch {
    /// Times this binary or, with none, a release build.
    pub fn new(binary: Option<PathBuf>) -> Result<Self> {
        let binary = binary.map_or_else(|| workspace::verbarium(Profile::Release), Ok)?;
        // The system's temporary folder may be in memory, and the largest corpus is 600 MB.
        let folder = tempfile::tempdir_in(root().join("target"))?;
        Ok(Self { binary, folder, cap: InstructionSet::cap()? })
    }

    pub fn lexicon(&self) -> PathBuf {
        self.folder.path().join("verbs.db")
    }

    pub fn learn(&self, corpus: &Path, options: &[&str], threads: usize) -> Result<Measure> {
        let lexicon = self.lexicon();
        let lexicon = lexicon.to_string_lossy();
        let command = ["learn", "--force", "-o", &lexicon];
        self.measure(&[&command, options].concat(), corpus, threads)
    }

    /// The milliseconds that a command takes to read the last lexicon.
    pub fn read(&self, command: &str, arguments: &[&str]) -> Result<u128> {
        let mut run = Command::new(&self.binary);
        run.arg(command).arg(self.lexicon()).args(arguments).stdout(Stdio::null());
        let start = Instant::now();
        ensure!(run.status()?.success(), "{run:?} failed");
        Ok(start.elapsed().as_millis())
    }

    pub fn measure(&self, arguments: &[&str], corpus: &Path, threads: usize) -> Result<Measure> {
        let mut command = Command::new("time");
        command.args(["-f", "%M"]).arg(&self.binary).args(arguments).arg(corpus);
        command.env(InstructionSet::VARIABLE, self.cap.to_string());
        command.args(["--threads", &threads.to_string()]).stdout(Stdio::null());
        let start = Instant::now();
        let finished = command.output().context("cannot start GNU time")?;
        let seconds = start.elapsed().as_secs_f64();

        let report = String::from_utf8_lossy(&finished.stderr);
        ensure!(finished.status.success(), "{command:?} failed:\n{report}");
        let words = report.split_once(" words").and_then(|(before, _)| before.rsplit(' ').next());
        let words = words.context("the run gave no tally")?.replace(',', "").parse()?;
        let kibibytes: f64 = report.lines().last().unwrap_or_default().parse()?;
        Ok(Measure { words, seconds, megabytes: kibibytes * 1024.0 / 1e6 })
    }
}
