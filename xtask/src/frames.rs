//! `cargo xtask frames`: frames beside a baseline, on invented verbs, and as shares of a corpus.

use std::collections::BTreeMap;
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use verbarium_corpus::{Corpus, Options};
use verbarium_evidence::{Band, is_use};
use verbarium_pipeline::Pipeline;
use verbarium_pipeline::evaluation::{Measure, Outline, Scores, Treebank};
use verbarium_syntax::Tag;
use verbarium_workbench::text::points;

use crate::data::{self, TREEBANKS};
use crate::invented::{KEPT, inflect};
use crate::markdown::{figures, row};
use crate::workspace::output;

/// Score frames beside a baseline and on invented verbs, and compare their shares with the gold trees'
#[derive(clap::Args)]
pub struct Args {
    /// The data folder, which holds treebanks/train and treebanks/dev
    data: PathBuf,

    /// A Python that has spaCy, to score it too
    #[arg(long)]
    python: Option<PathBuf>,

    /// spaCy's model
    #[arg(long, default_value = "en_core_web_sm", requires = "python")]
    spacy: String,
}

const SPACY: &str = include_str!("frames/spacy_trees.py");
const STEMS: [&str; 4] = ["gorp", "blick", "pilk", "wemp"];

/// For each frame, its uses in the gold trees, in the raw text, and there without the doubtful ones.
type Uses = BTreeMap<String, [u32; 3]>;

pub fn run(args: Args) -> Result<()> {
    let pipeline = Pipeline::default();
    let path = |split, name| data::treebank(&args.data, split, name);
    let usual =
        usual_frames(&pipeline, &Treebank::open(&TREEBANKS.map(|name| path("train", name)))?);
    let (mut rows, mut uses) = (Vec::new(), Uses::new());
    for name in TREEBANKS {
        let (mut scores, mut guessed) = (Scores::default(), 0);
        let treebank = Treebank::open(&[path("dev", name)])?;
        treebank.align(&mut pipeline.analyser(), |pair| {
            scores.add(pair);
            if let Some(gold) = pair.gold.outline().filter(|_| pair.is_scored()) {
                guessed += u64::from(usual.get(gold.lemma) == Some(&shape(&gold)));
            }
            let sure = pair.found.clause.filter(|it| Band::of_clause(it) != Band::Doubtful);
            for (column, clause) in [pair.gold.clause, pair.found.clause, sure].iter().enumerate() {
                if let Some(clause) = clause.filter(|it| is_use(it)) {
                    uses.entry(clause.core_frame().to_string()).or_default()[column] += 1;
                }
            }
        });
        let frames = scores.of(Measure::Frame);
        let invented = invented(&pipeline, &path("dev", name))?;
        let ours = [guessed as f64 / frames.gold as f64, frames.f1().unwrap_or(0.0), invented];
        let peer = args.python.as_ref().map(|it| spacy(&pipeline, &treebank, it, &args.spacy));
        rows.push(row(name, ours.into_iter().chain(peer.transpose()?).map(points)));
    }
    let mut header = vec!["Set", "The verb's commonest frame", "Frame", "Invented verbs"];
    header.extend(args.python.as_ref().map(|_| args.spacy.as_str()));
    println!("{}", figures(1, &header, rows));
    print!("{}", shares(&uses));
    Ok(())
}

/// The frame F1 of spaCy's trees, read by our grammar.
fn spacy(pipeline: &Pipeline, treebank: &Treebank, python: &Path, model: &str) -> Result<f64> {
    let mut input = tempfile::tempfile()?;
    input.write_all(&serde_json::to_vec(&Vec::from_iter(treebank.texts()))?)?;
    input.rewind()?;
    let trees = output(Command::new(python).args(["-c", SPACY, model]).stdin(input))?;
    let parsed = Treebank::read(Corpus::from_bytes("spacy.conllu", trees, Options::default()))?;
    let mut scores = Scores::default();
    treebank.align_with(&parsed, &mut pipeline.analyser(), |pair| scores.add(pair));
    Ok(scores.of(Measure::Frame).f1().unwrap_or(0.0))
}

/// What an outline says beyond the verb's name.
fn shape(outline: &Outline) -> String {
    format!("{:?}", Outline { lemma: "", ..outline.clone() })
}

/// Each verb's commonest shape in a treebank.
fn usual_frames(pipeline: &Pipeline, treebank: &Treebank) -> BTreeMap<String, String> {
    let mut counts = BTreeMap::<(String, String), u32>::new();
    treebank.align(&mut pipeline.analyser(), |pair| {
        if let Some(gold) = pair.gold.outline().filter(|_| pair.is_scored()) {
            *counts.entry((gold.lemma.into(), shape(&gold))).or_default() += 1;
        }
    });
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&(_, count)| count);
    counts.into_iter().map(|(pair, _)| pair).collect()
}

/// The share of right frames, when one verb of each sentence is replaced by an invented one.
fn invented(pipeline: &Pipeline, path: &Path) -> Result<f64> {
    let (text, mut random) = (data::read(path)?, fastrand::Rng::with_seed(0));
    let sentences: Vec<_> = text.split("\n\n").map(|rows| invent(rows, &mut random)).collect();
    let corpus = Corpus::from_bytes("invented.conllu", sentences.join("\n\n"), Options::default());
    let (mut all, mut right) = (0, 0);
    Treebank::read(corpus)?.align(&mut pipeline.analyser(), |pair| {
        let gold = pair.gold.outline().filter(|it| STEMS.contains(&it.lemma) && pair.is_scored());
        if let Some(gold) = gold {
            all += 1;
            right += u32::from(pair.found.outline().is_some_and(|it| shape(&it) == shape(&gold)));
        }
    });
    Ok(f64::from(right) / f64::from(all))
}

/// A sentence's rows, with one of its verbs renamed.
fn invent(sentence: &str, random: &mut fastrand::Rng) -> String {
    let lines = sentence.lines().filter(|line| !line.starts_with("# text"));
    let mut rows: Vec<Vec<String>> =
        lines.map(|it| it.split('\t').map(Into::into).collect()).collect();
    let is_fused =
        |id: &str| rows.iter().any(|row| row[0].split_once('-').is_some_and(|it| it.0 == id));
    let verbs = rows.iter().enumerate().filter(|(_, row)| {
        matches!(&row[..], [id, _, lemma, category, ..] if category == "VERB" && !is_fused(id)
            && !KEPT.contains(&lemma.as_str()))
    });
    if let Some(at) = random.choice(verbs.map(|(at, _)| at).collect::<Vec<_>>()) {
        let (row, stem) = (&mut rows[at], STEMS[random.usize(..STEMS.len())]);
        let form = inflect(stem, row[4].parse().unwrap_or(Tag::Vb), &row[1]);
        (row[1], row[2]) = (form, stem.into());
    }
    rows.iter().map(|row| row.join("\t")).collect::<Vec<_>>().join("\n")
}

/// The frames that have a hundredth of the gold trees' uses, with their share in each column.
fn shares(uses: &Uses) -> String {
    let totals = [0, 1, 2].map(|at| uses.values().map(|it| f64::from(it[at])).sum::<f64>());
    let shares = |counts: &[u32; 3]| [0, 1, 2].map(|at| f64::from(counts[at]) / totals[at]);
    let mut common: Vec<_> = uses.iter().filter(|(_, counts)| shares(counts)[0] >= 0.01).collect();
    common.sort_by_key(|(_, counts)| std::cmp::Reverse(counts[0]));
    let rows =
        common.into_iter().map(|(frame, it)| row(format!("`{frame}`"), shares(it).map(points)));
    figures(1, &["Core frame", "Gold trees", "Raw text", "Without doubtful clauses"], rows)
}
