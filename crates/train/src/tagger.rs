//! Trains the tagger, on from an earlier model or from nothing.

mod batch;
mod block;
mod calibration;
mod disguise;
mod layout;
mod lemmas;
mod loss;
mod matrix;
mod network;
mod optimiser;
mod rewrite;
mod stock;
mod stream;
mod tree;
mod treebank;
mod vocabulary;

use std::fs;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use rayon::prelude::*;
use verbarium_tagger::Model;
use verbarium_tagger::training::Calibration;

use batch::Sampler;
use loss::Progress;
use network::{Network, Shard};
use optimiser::Optimiser;
use stock::Stock;
use treebank::Treebank;
use vocabulary::Vocabulary;

/// Train the tagger further
#[derive(clap::Args)]
pub struct Args {
    /// Treebanks in CoNLL-U with Penn tags, or folders of them; name your own last
    #[arg(required = true)]
    treebanks: Vec<PathBuf>,
    /// CoNLL-U that a larger parser wrote, or a folder of it
    #[arg(long, value_name = "PATH")]
    silver: Vec<PathBuf>,
    /// Text, or a folder of it, for the starting model to label, so that it forgets nothing
    #[arg(long, value_name = "PATH")]
    text: Vec<PathBuf>,
    /// Start from this model, and not from the built-in one
    #[arg(long, value_name = "FILE", group = "start")]
    from: Option<PathBuf>,
    /// Start from nothing, with this many blocks; more are more accurate and slower
    #[arg(long, value_name = "BLOCKS", group = "start")]
    fresh: Option<usize>,
    /// WordNet's database folder
    #[arg(long, value_name = "FOLDER", default_value = "/usr/share/wordnet")]
    wordnet: PathBuf,
    /// Where to write the model
    #[arg(short, long, value_name = "FILE", required_unless_present_any = ["show", "stream"])]
    output: Option<PathBuf>,
    /// Updates of the weights; each reads 16,000 tokens
    #[arg(long, default_value_t = 1000)]
    steps: u32,
    /// Train for this long, however many steps that is
    #[arg(long, conflicts_with = "steps")]
    minutes: Option<f32>,
    /// How fast the weights move; a long run gains from more [default: 0.08, or 1 with --fresh]
    #[arg(long)]
    pace: Option<f32>,
    /// The share of passages that come from the treebanks, if there are others
    #[arg(long, default_value_t = 0.45)]
    gold_share: f32,
    /// Print some passages as the network would be given them, and stop
    #[arg(long, value_name = "PASSAGES")]
    show: Option<u64>,
    /// Write passages without end for `tutor/distil.py`, which trains on a GPU
    #[arg(long, group = "start")]
    stream: bool,
    /// Start from the weights that `tutor/distil.py` made from a stream of the same data
    #[arg(long, value_name = "FILE", group = "start")]
    weights: Option<PathBuf>,
}

/// A step is always cut into this many parts, so that the model does not depend on the thread count.
const SHARDS: usize = 16;
/// The share of a run over which the pace falls to nothing.
const SLOWING: f32 = 0.85;

pub fn run(args: Args) -> Result<()> {
    let started = Instant::now();
    let model = match &args.from {
        Some(path) => {
            let read = || Ok::<_, anyhow::Error>(Model::from_bytes(fs::read(path)?)?);
            read().with_context(|| format!("cannot start from {}", path.display()))?
        }
        None => Model::embedded(),
    };
    let output = args.output.clone().unwrap_or_default();
    let folder = output.parent().filter(|folder| !folder.as_os_str().is_empty());
    ensure!(folder.is_none_or(|it| it.is_dir()), "{} is in no folder", output.display());

    let mut gold = treebank::each_file(&args.treebanks, Treebank::read)?;
    let mut silver = treebank::each_file(&args.silver, Treebank::read)?;
    silver.extend(treebank::each_file(&args.text, |path| Treebank::label(path, &model))?);
    treebank::hold_out(&mut gold);
    let is_new = args.fresh.is_some() || args.stream || args.weights.is_some();
    let earlier = (!is_new).then_some(&model);
    let vocabulary = Vocabulary::new(earlier, &gold, &silver, &args.wordnet)?;
    let stock = Stock::new(&gold, &silver, args.gold_share, vocabulary.words.dictionary());
    let sampler = Sampler::new(&stock, &vocabulary);
    let [gold_tokens, silver_tokens] =
        [&gold, &silver].map(|all| all.iter().map(Treebank::tokens).sum::<usize>());
    eprintln!(
        "{gold_tokens} gold and {silver_tokens} silver tokens, with {} new words and pairs, read in {:.0?}",
        vocabulary.new_rows.len(),
        started.elapsed()
    );
    if let Some(passages) = args.show {
        (0..passages).for_each(|seed| println!("{}", sampler.show(seed)));
        return Ok(());
    }
    if args.stream {
        return stream::write(&sampler, vocabulary.rows());
    }

    let (mut network, new_rows) = match (&args.weights, args.fresh) {
        (Some(path), _) => (stream::read_weights(path, vocabulary.rows())?.into(), Vec::new()),
        (_, Some(blocks)) => (Network::new(blocks), (0..vocabulary.rows() as u32).collect()),
        _ => (model.weights().into(), vocabulary.new_rows.clone()),
    };
    if args.weights.is_none() {
        network.take_in(&vocabulary);
    }
    let optimiser = Optimiser::new(&network, new_rows.into_iter());
    // Each model is trained on with other passages than it was made from.
    train(&mut network, optimiser, &sampler, earlier.map_or(0, Model::fingerprint), &args);

    let (weights, words) = (network.weights(), vocabulary.words.dictionary());
    let write = |calibrations| weights.to_bytes(words, &vocabulary.pairs, calibrations);
    let held_out: Vec<_> = gold.iter().flat_map(Treebank::held_out).collect();
    let calibrations = calibration::fit(write([Calibration::default(); 2]), &held_out)?;
    fs::write(&output, write(calibrations))
        .with_context(|| format!("cannot write {}", output.display()))
}

fn train(
    network: &mut Network,
    mut optimiser: Optimiser,
    sampler: &Sampler,
    seed: u64,
    args: &Args,
) {
    let pace = args.pace.unwrap_or(if args.fresh.is_some() { 1.0 } else { 0.08 });
    let mut shards: Vec<Shard> = (0..SHARDS).map(|_| Shard::new(network)).collect();
    let started = Instant::now();
    let share_done = |step: u32| match args.minutes {
        Some(minutes) => started.elapsed().as_secs_f32() / 60.0 / minutes,
        None if args.steps == 0 => 1.0,
        None => step as f32 / args.steps as f32,
    };
    let (mut done, mut reported, mut progress) = (share_done(0), started, Progress::default());
    while done < 1.0 {
        let first_seed = seed ^ (u64::from(optimiser.step) * SHARDS as u64);
        shards.par_iter_mut().with_max_len(1).enumerate().for_each(|(index, shard)| {
            sampler.fill(&mut shard.batch, first_seed ^ index as u64);
            shard.learn(network);
        });
        progress = progress + shards.iter().fold(Progress::default(), |sum, it| sum + it.progress);
        optimiser.update(network, &mut shards, pace * ((1.0 - done) / SLOWING).min(1.0));
        let before = std::mem::replace(&mut done, share_done(optimiser.step));
        if (done * 20.0) as u32 > (before * 20.0) as u32 {
            let seconds = std::mem::replace(&mut reported, Instant::now()).elapsed().as_secs_f32();
            let speed = progress.tokens / seconds;
            eprintln!("step {}: {progress}; {speed:.0} tokens a second", optimiser.step);
            progress = Progress::default();
        }
    }
}
