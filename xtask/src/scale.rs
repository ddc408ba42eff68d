//! `cargo xtask scale`: time and memory on corpora of growing size and of odd shapes.

mod corpora;

use std::fs;
use std::path::PathBuf;

use anyhow::Result;

pub use self::corpora::read_texts;
use self::corpora::{SHAPES, Source};
use crate::stopwatch::{Measure, Stopwatch};

const TABLES: [&str; 7] =
    ["verbs", "frames", "biases", "fillers", "examples", "tests", "documents"];

/// Measure time and memory on corpora of growing size and of odd shapes (needs GNU time)
#[derive(clap::Args)]
pub struct Args {
    /// A folder that holds text/, chat/, treebanks/train/ and brown-tagged.txt.gz
    data: PathBuf,

    /// The sizes to measure, in millions of words; 0 for none
    #[arg(long, value_delimiter = ',', default_value = "1,25,100")]
    millions: Vec<f64>,

    /// The size of each odd shape, in millions of words; 0 for none
    #[arg(long, value_name = "MILLIONS", default_value_t = 3.0)]
    shapes: f64,

    /// Measure this binary, and build none
    #[arg(long)]
    binary: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<()> {
    let stopwatch = Stopwatch::new(args.binary)?;
    let source = Source::open(&args.data)?;
    let corpus = &stopwatch.folder.path().join("corpus");
    let cores = std::thread::available_parallelism()?.get();

    println!(
        "| Million words | Seconds, {cores} threads | Words a second | Peak MB | Lexicon MB \
         | `show`, ms | Slowest `export`, ms |"
    );
    println!("|---:|---:|---:|---:|---:|---:|---:|");
    for millions in args.millions.into_iter().filter(|&millions| millions > 0.0) {
        SHAPES[0].write(&source, millions, corpus)?;
        let Measure { words, seconds, megabytes } = stopwatch.learn(corpus, &[], cores)?;
        let lexicon = fs::metadata(stopwatch.lexicon())?.len() as f64 / 1e6;
        let show = stopwatch.read("show", &["say"])?;
        let exports = TABLES.map(|table| stopwatch.read("export", &["--table", table]));
        let export = exports.into_iter().try_fold(0, |slowest, it| it.map(|it| it.max(slowest)))?;
        println!(
            "| {millions} | {seconds:.1} | {:.0} | {megabytes:.0} | {lexicon:.0} | {show} | {export} |",
            words / seconds
        );
    }
    if args.shapes <= 0.0 {
        return Ok(());
    }

    let mut output_rows = String::new();
    println!("\n| Input | Words a second, 1 thread | Speed-up on {cores} | Peak MB |");
    println!("|---|---:|---:|---:|");
    for shape in SHAPES {
        shape.write(&source, args.shapes, corpus)?;
        let (one, all) = (
            stopwatch.learn(corpus, shape.options, 1)?,
            stopwatch.learn(corpus, shape.options, cores)?,
        );
        let (speed, gain) = (one.words / one.seconds, one.seconds / all.seconds);
        println!("| {} | {speed:.0} | {gain:.2} | {:.0} |", shape.name, all.megabytes);
        if shape.times_frames {
            output_rows += &format!("| {} |", shape.name);
            for format in ["jsonl", "csv", "tsv", "table"] {
                let frames = stopwatch.measure(&["frames", "--format", format], corpus, 1)?;
                output_rows += &format!(" {:.2} |", frames.seconds / one.seconds);
            }
            output_rows.push('\n');
        }
    }
    println!("\n| Time of `frames` over `learn` | jsonl | csv | tsv | table |");
    print!("|---|---:|---:|---:|---:|\n{output_rows}");
    Ok(())
}
