//! `cargo xtask frames`: frames beside a baseline, on invented verbs, and as shares of a corpus.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{Seek, Write, read_to_string};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use flate2::read::GzDecoder;
use verbarium_corpus::{Corpus, Options};
use verbarium_evidence::{Band, is_use};
use verbarium_pipeline::Pipeline;
use verbarium_pipeline::evaluation::{Measure, Outline, Scores, Treebank};

use crate::docs::markdown::table;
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
const SETS: [&str; 3] = ["childes", "ewt", "gum"];
const STEMS: [&str; 4] = ["gorp", "blick", "pilk", "wemp"];

/// For each frame, its uses in the gold trees, in the raw text, and there without the doubtful ones.
type Uses = BTreeMap<String, [u32; 3]>;

pub fn run(args: Args) -> Result<()> {
    let pipeline = Pipeline::default();
    let path = |split, name| args.data.join(format!("treebanks/{split}/{name}.conllu.gz"));
    let usual = usual_frames(&pipeline, &Treebank::open(&SETS.map(|name| path("train", name)))?);
    let (mut rows, mut uses) = (Vec::new(), Uses::new());
    for name in SETS {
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
        let figures = [guessed as f64 / frames.gold as f64, frames.f1().unwrap_or(0.0), invented];
        let peer = args.python.as_ref().map(|it| spacy(&pipeline, &treebank, it, &args.spacy));
        let figures = figures.into_iter().chain(peer.transpose()?).map(percent);
        rows.push([name.to_owned()].into_iter().chain(figures).collect());
    }
    let mut header = vec!["Set", "The verb's commonest frame", "Frame", "Invented verbs"];
    header.extend(args.python.as_ref().map(|_| args.spacy.as_str()));
    println!("{}", table(&header, rows));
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
    let file = File::open(path).with_context(|| path.display().to_string())?;
    let (text, mut random) = (read_to_string(GzDecoder::new(file))?, fastrand::Rng::with_seed(0));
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

/// A sentence's rows, with one of its verbs renamed. A verb that is half grammar keeps its name.
fn invent(sentence: &str, random: &mut fastrand::Rng) -> String {
    let lines = sentence.lines().filter(|line| !line.starts_with("# text"));
    let mut rows: Vec<Vec<String>> =
        lines.map(|it| it.split('\t').map(Into::into).collect()).collect();
    let is_fused =
        |id: &str| rows.iter().any(|row| row[0].split_once('-').is_some_and(|it| it.0 == id));
    let verbs = rows.iter().enumerate().filter(|(_, row)| {
        matches!(&row[..], [id, _, lemma, category, ..] if category == "VERB" && !is_fused(id)
            && !matches!(lemma.as_str(), "be" | "have" | "do" | "go" | "get" | "let"))
    });
    if let Some(at) = random.choice(verbs.map(|(at, _)| at).collect::<Vec<_>>()) {
        let (row, stem) = (&mut rows[at], STEMS[random.usize(..STEMS.len())]);
        let ending = match row[4].as_str() {
            "VBZ" => "s",
            "VBG" => "ing",
            "VBD" | "VBN" => "ed",
            _ => "",
        };
        let mut form = format!("{stem}{ending}");
        if row[1].starts_with(char::is_uppercase) {
            form[..1].make_ascii_uppercase();
        }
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
    let rows = common.into_iter().map(|(frame, counts)| {
        [format!("`{frame}`")].into_iter().chain(shares(counts).map(percent)).collect()
    });
    table(&["Core frame", "Gold trees", "Raw text", "Without doubtful clauses"], rows)
}

fn percent(share: f64) -> String {
    format!("{:.1}", 100.0 * share)
}
