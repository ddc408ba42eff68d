//! `cargo xtask bench`: the binary's speed beside spaCy's, in one run on one machine.

mod python;

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use verbarium_tagger::InstructionSet;

use crate::stopwatch::{Measure, Stopwatch, median};
use crate::{data, workspace};

const SPACY: &str = include_str!("bench/spacy_speed.py");

/// A shared processor has slow spells. So each round makes every run once, and its fastest counts.
const ROUNDS: usize = 5;

/// Time the release binary beside spaCy, with each instruction set (needs GNU time)
#[derive(clap::Args)]
pub struct Args {
    /// A folder that holds text/, with brown.jsonl.gz in it
    data: PathBuf,

    /// A Python that has spaCy and its model en_core_web_sm
    #[arg(long, default_value = "python3")]
    python: PathBuf,

    /// Measure this binary, and build none
    #[arg(long)]
    binary: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<()> {
    let mut stopwatch = Stopwatch::new(args.binary)?;
    let scratch = &stopwatch.folder.path().to_owned();
    let (text, brown) = (args.data.join("text"), args.data.join("text/brown.jsonl.gz"));
    let sets: Vec<_> = InstructionSet::available().filter(|&set| set <= stopwatch.cap).collect();
    let corpora = [("Brown", &brown), ("all the text", &text)];
    let mut runs: Vec<_> = sets.iter().map(|&set| (set, &brown, 1)).collect();
    runs.extend([(sets[0], &brown, 2), (sets[0], &text, 1), (sets[0], &text, 2)]);

    let (mut version, mut spacy) = (String::new(), 0.0_f64);
    let mut fastest = BTreeMap::<_, Measure>::new();
    for _ in 0..ROUNDS {
        let speed;
        (version, speed) = spacy_speed(&args.python, &brown, scratch)?;
        spacy = spacy.max(speed);
        for &(set, corpus, threads) in &runs {
            stopwatch.cap = set;
            let run = stopwatch.learn(corpus, &[], threads)?;
            let best = fastest.entry((set, corpus, threads)).or_insert(run);
            if run.seconds < best.seconds {
                *best = run;
            }
        }
    }
    stopwatch.cap = sets[0];

    println!("| Run | Threads | Words a second | Times spaCy | Times one thread | Peak MB |");
    println!("|---|--:|--:|--:|--:|--:|");
    println!("| spaCy {version} `en_core_web_sm`, a tenth of Brown | 1 | {spacy:.0} | 1 | | |");
    for (name, corpus) in corpora {
        for threads in [1, 2] {
            let [one, run] = [1, threads].map(|threads| fastest[&(sets[0], corpus, threads)]);
            let (speed, gain) = (run.words / run.seconds, one.seconds / run.seconds);
            let (ratio, megabytes) = (speed / spacy, run.megabytes);
            println!(
                "| `learn`, {name} | {threads} | {speed:.0} | {ratio:.0} | {gain:.2} | {megabytes:.0} |"
            );
        }
    }

    let sentence = scratch.join("sentence.txt");
    fs::write(&sentence, "Ann was quickly loading the cart with hay.")?;
    let answer = median(|| stopwatch.measure(&["frames"], &sentence, 1))?;
    println!("\n`frames` answers one sentence in {:.0} ms.", 1000.0 * answer.seconds);

    println!(
        "\n| `learn`, Brown, one thread, with `{}` | Words a second | Times spaCy |",
        InstructionSet::VARIABLE
    );
    println!("|---|--:|--:|");
    for set in sets {
        let run = fastest[&(set, &brown, 1)];
        let speed = run.words / run.seconds;
        println!("| `{set}` | {speed:.0} | {:.0} |", speed / spacy);
    }
    python::run(&brown)
}

/// spaCy's version and speed on one core, over every tenth document, with its model already loaded.
fn spacy_speed(python: &Path, corpus: &Path, scratch: &Path) -> Result<(String, f64)> {
    let mut paragraphs = Vec::new();
    for line in data::read(corpus)?.lines().step_by(10) {
        let document: serde_json::Value = serde_json::from_str(line)?;
        let text = document["text"].as_str().context("a document has no text")?;
        paragraphs.extend(text.split("\n\n").map(str::to_owned));
    }
    let input = scratch.join("paragraphs.json");
    fs::write(&input, serde_json::to_vec(&paragraphs)?)?;
    let mut command = Command::new(python);
    command.args(["-c", SPACY]).stdin(File::open(input)?);
    command
        .envs(["OMP", "OPENBLAS", "BLIS", "MKL"].map(|name| (format!("{name}_NUM_THREADS"), "1")));
    // These hold OpenBLAS to an older processor's kernels, which would flatter us.
    command.env_remove("OPENBLAS_CORETYPE").env_remove("OPENBLAS_L2_SIZE");
    let report = workspace::output(&mut command)
        .context("name a Python that has spaCy and en_core_web_sm with --python")?;
    let (version, speed) = report.trim().split_once(' ').context("spaCy gave no speed")?;
    Ok((version.to_owned(), speed.parse()?))
}
