//! `cargo xtask halves`: how often `compare` finds a difference where there is none.

use std::path::PathBuf;

use anyhow::Result;
use verbarium_corpus::Filter;
use verbarium_lexicon::Lexicon;
use verbarium_workbench::compare::{self, Level};
use verbarium_workbench::input::{Input, Source};
use verbarium_workbench::learn;
use verbarium_workbench::output::Output;
use verbarium_workbench::statistics::{ALPHA, Contrast};
use verbarium_workbench::text::points;

use crate::markdown::{figures, row};

/// The tests are counted among the items that the two halves have at least so often.
const LEAST_COUNTS: [u64; 3] = [1, 10, 50];

/// Compare random halves of the Brown corpus, and count the tests with p < 0.05
#[derive(clap::Args)]
pub struct Args {
    /// The folder of public data
    data: PathBuf,

    /// How many times to draw the halves
    #[arg(long, default_value_t = 10)]
    draws: u64,

    /// The documents in each half
    #[arg(long, value_delimiter = ',', default_value = "250,20,5")]
    documents: Vec<usize>,
}

pub fn run(args: Args) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let lexicon = folder.path().join("brown.db");
    let source = Source::Paths(vec![args.data.join("text/brown.jsonl.gz")]);
    let request = learn::Request {
        input: Input { source, ..Input::default() },
        output: Output { path: lexicon.clone(), ..Output::default() },
        by: vec!["document".parse()?],
        no_examples: true,
        ..learn::Request::default()
    };
    learn::run(request, &mut ())?;
    let mut names = Lexicon::open(&lexicon)?.document_names()?;

    let mut rows = Vec::new();
    for size in args.documents {
        // For each level and least count: the tests, and those that pass with and without clustering.
        let mut counts = [[[0; 3]; LEAST_COUNTS.len()]; 3];
        let levels = [Level::Frames, Level::Verbs, Level::VerbFrames];
        for seed in 0..args.draws {
            fastrand::Rng::with_seed(seed).shuffle(&mut names);
            let halves = names.chunks(size.clamp(1, names.len() / 2)).take(2);
            let halves =
                halves.map(|half| format!("document={}", half.join(",")).parse::<Filter>());
            let groups = halves.collect::<Result<Vec<_>, _>>()?.try_into().ok();
            let request =
                compare::Request { lexicon: lexicon.clone(), groups, ..Default::default() };
            let study = compare::study(&request, &mut ())?;
            for (level, counts) in levels.into_iter().zip(&mut counts) {
                for difference in study.strata[0].compare(level, &request) {
                    let [a, b] = difference.sides.map(|side| side.share().into());
                    let tests = difference.contrast().zip(Contrast::of(a, b));
                    let Some((clustered, independent)) = tests else { continue };
                    let reached = LEAST_COUNTS.partition_point(|&it| it <= difference.count());
                    for [all, ours, naive] in &mut counts[..reached] {
                        *all += 1;
                        *ours += u32::from(clustered.p_value() < ALPHA);
                        *naive += u32::from(independent.p_value() < ALPHA);
                    }
                }
            }
        }
        for (name, counts) in ["frames", "verbs", "verb-frames"].into_iter().zip(counts) {
            let cells = counts.map(|[all, ours, naive]| {
                let share = |count| points((all > 0).then(|| f64::from(count) / f64::from(all)));
                format!("{} ({})", share(ours), share(naive))
            });
            rows.push(row(size, [format!("`{name}`")].into_iter().chain(cells)));
        }
    }
    let [a, b, c] = LEAST_COUNTS.map(|least| format!("Count of {least} or more"));
    print!("{}", figures(2, &["Documents a side", "Table", &a, &b, &c], rows));
    Ok(())
}
