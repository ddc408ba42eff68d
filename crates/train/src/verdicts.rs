//! Fits the weights behind families, alternations and aspect, and measures them.

mod algebra;
mod aspect;
mod calibration;
mod corpora;
mod labels;
mod landmarks;
mod measures;
mod results;
mod space;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use verbarium_learner::aspect::LexicalAspect;
use verbarium_learner::model::Model;
use verbarium_learner::profile::Profile;
use verbarium_lexicon::Lexicon;

use corpora::{Corpus, TRAINING};
use labels::Labels;

const MODEL: &str = "crates/learner/data/model.bin";
const PAGE: &str = "docs/evaluation/verdicts.md";

/// Fit and measure the weights behind families, alternations and aspect
#[derive(clap::Args)]
pub struct Args {
    /// A folder with verbs/, aspect/ and verb-types.tsv
    data: PathBuf,

    /// Made by `verbarium learn DATA/text DATA/novels --by genre`
    lexicon: PathBuf,

    /// Save the weights for the next build, and the results as a page of the manual
    #[arg(long)]
    write: bool,
}

/// What one training corpus shows of one verb.
struct Seen {
    profile: Profile,
    /// The contrast of each cue of aspect.
    cues: Vec<f64>,
}

pub fn run(args: Args) -> Result<()> {
    let lexicon = Lexicon::open(&args.lexicon)?;
    let labels = Labels::read(&args.data.join("verbs/train.tsv"))?;
    let unfitted = Box::leak(Box::default());
    let corpora = TRAINING.iter().map(|source| {
        source.read(&lexicon, unfitted, |counts, judge| Seen {
            profile: Profile::of(counts, &judge.norms),
            cues: LexicalAspect::inputs(counts, &judge.norms),
        })
    });
    let corpora: Vec<Corpus<Seen>> = corpora.collect::<Result<_>>()?;

    let mut model = Model { families: labels.families(), ..Model::default() };
    model.space = space::fit(&corpora[0], &labels);
    let regressions = landmarks::fit(&mut model, &corpora, &labels);
    let held_out = calibration::fit(&mut model, &regressions, &corpora, &labels);
    let ablation = aspect::fit(&mut model, &corpora, &args.data.join("aspect"), &lexicon)?;

    let model: &Model = Box::leak(Box::new(model));
    let page = results::page(model, &lexicon, &args.data, &labels, &held_out, &ablation)?;
    print!("{page}");
    if args.write {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
        fs::write(root.join(MODEL), postcard::to_allocvec(model)?)?;
        fs::write(root.join(PAGE), page)?;
    }
    Ok(())
}
