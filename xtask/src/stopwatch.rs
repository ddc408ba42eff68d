//! Times the binary as a whole process, and measures its memory with GNU time.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use verbarium_tagger::InstructionSet;

use crate::workspace::{self, Profile, root};

/// One run of the whole process.
#[derive(Clone, Copy)]
pub struct Measure {
    /// Those of the corpus, if it read one.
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

    /// Times a command that reads the last lexicon. Its arguments have spaces between.
    pub fn read(&self, command: &str, arguments: &str) -> Result<Measure> {
        self.time(|it| it.arg(command).arg(self.lexicon()).args(arguments.split(' ')))
    }

    /// Times a command that reads a corpus.
    pub fn measure(&self, arguments: &[&str], corpus: &Path, threads: usize) -> Result<Measure> {
        self.time(|it| it.args(arguments).arg(corpus).args(["--threads", &threads.to_string()]))
    }

    fn time(&self, add_arguments: impl FnOnce(&mut Command) -> &mut Command) -> Result<Measure> {
        let mut command = Command::new("time");
        add_arguments(command.args(["-f", "%M"]).arg(&self.binary));
        command.env(InstructionSet::VARIABLE, self.cap.to_string()).stdout(Stdio::null());
        let start = Instant::now();
        let finished = command.output().context("cannot start GNU time")?;
        let seconds = start.elapsed().as_secs_f64();

        let report = String::from_utf8_lossy(&finished.stderr);
        ensure!(finished.status.success(), "{command:?} failed:\n{report}");
        // As in "Read 2 documents: 1,045 words, 123 verbs."
        let words = report.lines().find_map(|line| line.strip_prefix("Read ")?.split(' ').nth(2));
        let words = words.unwrap_or("0").replace(',', "").parse()?;
        let kibibytes: f64 = report.lines().last().unwrap_or_default().parse()?;
        Ok(Measure { words, seconds, megabytes: kibibytes * 1024.0 / 1e6 })
    }
}

/// The middle one of three runs.
pub fn median(run: impl FnMut() -> Result<Measure>) -> Result<Measure> {
    let mut runs = std::iter::repeat_with(run).take(3).collect::<Result<Vec<_>>>()?;
    runs.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
    Ok(runs.swap_remove(1))
}
