//! `cargo xtask chat`: the verbs that we find in transcripts against those of their `%mor` lines.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use verbarium_pipeline::{Analysis, Pipeline};
use verbarium_workbench::text::points;

use crate::data;
use crate::markdown::{figures, row};

/// Compare the verbs found in CHAT transcripts with those of their %mor lines
#[derive(clap::Args)]
pub struct Args {
    /// A folder of .cha files
    transcripts: PathBuf,

    /// Print each utterance on which the two differ
    #[arg(long)]
    differences: bool,
}

/// Verbs' lemmas, by the line of their utterance.
type Verbs = BTreeMap<u64, Vec<String>>;

#[derive(Clone, Copy, Default)]
struct Agreement {
    utterances: usize,
    theirs: usize,
    ours: usize,
    both: usize,
}

pub fn run(args: Args) -> Result<()> {
    let mut paths =
        fs::read_dir(&args.transcripts)?.map(|it| Ok(it?.path())).collect::<Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|it| it == "cha"));
    paths.sort();
    let (pipeline, mut total, mut rows) = (Pipeline::default(), Agreement::default(), Vec::new());
    for path in paths {
        let text = fs::read_to_string(&path)?;
        let (tagged, mut agreement) = (tagged_verbs(&text), Agreement::default());
        for (line, ours) in found_verbs(&pipeline, &path)? {
            let Some(theirs) = tagged.get(&line) else { continue };
            total.add(theirs, &ours);
            if !agreement.add(theirs, &ours) && args.differences {
                let utterance = text.lines().nth(line as usize - 1).unwrap_or_default();
                eprintln!("{utterance}\t%mor {theirs:?}, found {ours:?}");
            }
        }
        // The format's test files have a verb or two each.
        if agreement.theirs >= 100 {
            rows.push(agreement.row(&path.file_stem().unwrap_or_default().to_string_lossy()));
        }
    }
    rows.push(total.row("All"));
    let header = ["Transcript", "Utterances", "`%mor` verbs", "Precision", "Recall", "F1"];
    print!("{}", figures(1, &header, rows));
    Ok(())
}

impl Agreement {
    /// Counts one utterance, and tells whether the two agree on it.
    fn add(&mut self, theirs: &[String], ours: &[String]) -> bool {
        let mut missed = theirs.to_vec();
        for lemma in ours {
            if let Some(at) = missed.iter().position(|it| it == lemma) {
                missed.swap_remove(at);
            }
        }
        self.utterances += 1;
        self.theirs += theirs.len();
        self.ours += ours.len();
        self.both += theirs.len() - missed.len();
        missed.is_empty() && theirs.len() == ours.len()
    }

    fn row(self, name: &str) -> Vec<String> {
        let Self { utterances, theirs, ours, both } = self;
        let shares = [(both, ours), (both, theirs), (2 * both, ours + theirs)];
        let shares = shares.map(|(part, whole)| points(part as f64 / whole as f64));
        row(name, [utterances, theirs].map(|it| it.to_string()).into_iter().chain(shares))
    }
}

/// The lexical verbs but *be* of each English utterance that has words.
fn found_verbs(pipeline: &Pipeline, path: &Path) -> Result<Verbs> {
    let mut verbs = Verbs::new();
    let visit = |analysis: &Analysis, batch: &mut Vec<(u64, Vec<String>)>| {
        let lemmas = analysis.clauses.iter().map(|it| analysis.sentence.lemma(it.verb));
        let lemmas = lemmas.filter(|&it| it != "be").map(str::to_owned);
        batch.push((analysis.metadata.number("line").unwrap_or_default() as u64, lemmas.collect()));
    };
    pipeline.map(data::corpus(path)?, visit, |batch, _| {
        batch.into_iter().for_each(|(line, lemmas)| verbs.entry(line).or_default().extend(lemmas));
        anyhow::Ok(())
    })?;
    Ok(verbs)
}

/// The same for each utterance that has a `%mor` line, in MOR's own tags or in universal ones.
fn tagged_verbs(transcript: &str) -> Verbs {
    let (mut verbs, mut utterance, mut in_tier) = (Verbs::new(), 0, false);
    for (line, text) in (1..).zip(transcript.lines()) {
        utterance = if text.starts_with('*') { line } else { utterance };
        in_tier = text.starts_with("%mor:") || in_tier && text.starts_with('\t');
        if in_tier {
            verbs
                .entry(utterance)
                .or_default()
                .extend(text.split([' ', '\t', '~']).filter_map(verb));
        }
    }
    verbs
}

/// The lemma of an item such as `v|go&PAST`, `un#part|tie-PASTP` or `verb|see-Fin`, if it is a verb.
fn verb(item: &str) -> Option<String> {
    let (prefix, item) = item.split_once('#').unwrap_or(("", item));
    let (tag, word) = item.split_once('|')?;
    let stem = word.split(['-', '&', '=']).next()?;
    // MOR marks a participle with `part`, and Universal Dependencies a particle.
    let is_verb = matches!(tag, "v" | "verb") || tag == "part" && word.contains('P');
    (is_verb && stem != "be").then(|| format!("{prefix}{stem}").to_lowercase())
}
