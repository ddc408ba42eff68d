//! `cargo xtask spark`: the Spark job must give the lexicon that one process gives.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Result, ensure};
use serde_json::json;
use verbarium_lexicon::{Lexicon, Parts};

use crate::data::passages;
use crate::workspace::{self, Profile, root};

const JOB: &str = "docs/guide/spark_learn.py";
const PYSPARK: &str = "pyspark==4.3.0";
/// Most partitions have nothing that passes, and some of the others have no source.
const OPTIONS: [&str; 4] = ["--by", "source", "--where", "wanted=true"];

/// Run the PySpark job in local mode, and compare its lexicon with a single run's (needs Java 17)
#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args) -> Result<()> {
    let (tools, job) = (install()?, root().join(JOB));
    let binary = workspace::verbarium(Profile::Dev)?;
    let folder = tempfile::tempdir()?;
    let [corpus, single, merged] =
        ["corpus.jsonl", "single.db", "merged.db"].map(|name| folder.path().join(name));
    fs::write(&corpus, records()?)?;
    workspace::output(
        Command::new(&binary).arg("learn").arg(&corpus).arg("-o").arg(&single).args(OPTIONS),
    )?;
    let mut spark = Command::new(tools.join("python"));
    spark.current_dir(&folder).env("PYSPARK_PYTHON", tools.join("python")).stdin(Stdio::null());
    spark.env(
        "PYSPARK_SUBMIT_ARGS",
        "--master local[2] --conf spark.ui.enabled=false pyspark-shell",
    );
    spark.env("SPARK_LOCAL_IP", "127.0.0.1").env_remove("SPARK_HOME");
    spark.arg(&job).args([&corpus, &merged]).arg("--binary").arg(&binary);
    workspace::run(spark.args(["--partitions", "12"]).args(OPTIONS))?;

    let verbs = compare(&single, &merged)?;
    println!("Spark's lexicon equals the single run's, in all {verbs} entries.");
    Ok(())
}

/// Makes a Python environment under `target/`, and gives the folder of its programs.
fn install() -> Result<PathBuf> {
    let environment = root().join("target/spark");
    let tools = environment.join("bin");
    if !tools.join("pip").exists() {
        workspace::run(Command::new("python3").args(["-m", "venv"]).arg(&environment))?;
    }
    let install = ["install", "--quiet", "--disable-pip-version-check"];
    workspace::run(Command::new(tools.join("pip")).args(install).arg(PYSPARK))?;
    Ok(tools)
}

/// The sample corpus with a paragraph to a record. Some records come twice.
fn records() -> Result<String> {
    let texts = passages(&root().join("fixtures/sample"))?;
    let paragraphs = texts.iter().enumerate().flat_map(|(number, text)| {
        text.split("\n\n").map(move |paragraph| (number % 3, paragraph))
    });
    let lines: Vec<_> = (paragraphs.enumerate())
        .map(|(id, (source, text))| {
            format!("{}\n", json!({"id": id, "source": (id < 2).then_some(source), "wanted": id < 8, "text": text}))
        })
        .collect();
    Ok(lines.concat() + &lines[..10].concat())
}

fn compare(single: &Path, merged: &Path) -> Result<usize> {
    let contents = |path| -> Result<_> {
        let lexicon = Lexicon::open(path)?;
        let mut documents = Vec::new();
        lexicon.each_document(|_, it| documents.push((it.name, it.hash, it.metadata)))?;
        documents.sort();
        let mut entries = Vec::new();
        for group in lexicon.groups() {
            let selection = lexicon.select(|it| it == group);
            // The partitions number their documents in another order.
            entries.extend(lexicon.entries(&selection, Parts::ALL - Parts::DOCUMENTS)?);
        }
        Ok((
            lexicon.verbs()?,
            lexicon.groups().to_vec(),
            documents,
            lexicon.omissions().clone(),
            entries,
        ))
    };
    let (expected, found) = (contents(single)?, contents(merged)?);
    ensure!(!expected.0.is_empty(), "the single run found no verbs");
    ensure!(expected == found, "Spark's lexicon differs from the single run's");
    Ok(expected.0.len())
}
