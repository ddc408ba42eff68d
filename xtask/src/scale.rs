//! `cargo xtask scale`: time and memory on corpora of growing size and of odd shapes.

mod corpora;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use strum::VariantArray;
use verbarium_workbench::export::Table;

use self::corpora::{SHAPES, Source};
use crate::markdown::{figures, row};
use crate::stopwatch::{Measure, Stopwatch, median};

/// The commonest verb, one of a large family and one of a small.
const SHOWN: [&str; 3] = ["say", "give", "eat"];

/// The commands that read a corpus, besides `learn`.
const OTHERS: [&[&str]; 8] = [
    &["frames", "--format", "jsonl"],
    &["frames", "--format", "csv"],
    &["frames", "--format", "table"],
    &["parse"],
    &["variants", "--alternation", "passive"],
    &["collexemes", "--match", "V NP"],
    &["profile"],
    &["trace", "--summary"],
];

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

    let mut rows = Vec::new();
    for millions in args.millions.into_iter().filter(|&millions| millions > 0.0) {
        SHAPES[0].write(&source, millions, corpus)?;
        rows.push(row(millions, learn_and_read(&stopwatch, corpus, cores)?));
    }
    let header = format!(
        "Million words|`learn`, {cores} threads, s|Words a second|Peak MB|Lexicon MB|\
         Slowest `show`, ms|`compare`, ms|Slowest `export`, ms|`report`, ms"
    );
    println!("{}", figures(0, &Vec::from_iter(header.split('|')), rows));
    if args.shapes <= 0.0 {
        return Ok(());
    }

    let (mut rows, mut inputs) = (Vec::new(), vec!["Time over that of `learn`"]);
    let mut others = OTHERS.map(|command| vec![format!("`{}`", command.join(" "))]);
    for shape in SHAPES {
        shape.write(&source, args.shapes, corpus)?;
        let one = stopwatch.learn(corpus, shape.options, 1)?;
        let all = stopwatch.learn(corpus, shape.options, cores)?;
        let (speed, gain) = (one.words / one.seconds, one.seconds / all.seconds);
        let cells = [format!("{speed:.0}"), format!("{gain:.2}"), format!("{:.0}", all.megabytes)];
        rows.push(row(shape.name, cells));
        if shape.times_others {
            inputs.push(shape.name);
            for (command, row) in OTHERS.iter().zip(&mut others) {
                let seconds = stopwatch.measure(command, corpus, cores)?.seconds;
                row.push(format!("{:.2}", seconds / all.seconds));
            }
        }
    }
    let header = ["Input", "Words a second, 1 thread", &format!("Speed-up on {cores}"), "Peak MB"];
    print!("{}\n{}", figures(1, &header, rows), figures(1, &inputs, others));
    Ok(())
}

/// The figures of one size.
fn learn_and_read(stopwatch: &Stopwatch, corpus: &Path, cores: usize) -> Result<Vec<String>> {
    let Measure { words, seconds, megabytes } = stopwatch.learn(corpus, &[], cores)?;
    let lexicon = fs::metadata(stopwatch.lexicon())?.len() as f64 / 1e6;
    let slowest = |command, runs: &[&str]| {
        runs.iter().try_fold(0.0, |most: f64, arguments| {
            anyhow::Ok(most.max(1e3 * median(|| stopwatch.read(command, arguments))?.seconds))
        })
    };
    let tables = Vec::from_iter(Table::VARIANTS.iter().map(|table| format!("--table {table}")));
    let whole = [
        words / seconds,
        megabytes,
        lexicon,
        slowest("show", &SHOWN)?,
        slowest("compare", &["begin start --format table"])?,
        slowest("export", &Vec::from_iter(tables.iter().map(String::as_str)))?,
        slowest("report", &["-o -"])?,
    ];
    Ok(row(format!("{seconds:.1}"), whole.map(|figure| format!("{figure:.0}"))))
}
