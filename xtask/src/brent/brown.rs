//! The paper's sections 2.3 and 2.5, on the Brown corpus.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Result, ensure};
use verbarium_corpus::{Corpus, Format, Options};
use verbarium_learner::aspect::AspectCue;
use verbarium_pipeline::{Analysis, Pipeline};
use verbarium_syntax::{Mood, TokenId};

use super::{STATIVES, baseline, correlation, listed};
use crate::data::corpus;
use crate::markdown::figures;

/// For each lemma, with its particle verbs as in the paper.
type ByLemma = BTreeMap<String, Counts>;

#[derive(Clone, Copy, Default, PartialEq)]
struct Counts {
    uses: u64,
    progressives: u64,
    rate_adverbs: u64,
}

impl Counts {
    fn cues(self) -> u64 {
        self.progressives + self.rate_adverbs
    }

    fn plus(self, other: Self) -> Self {
        Self {
            uses: self.uses + other.uses,
            progressives: self.progressives + other.progressives,
            rate_adverbs: self.rate_adverbs + other.rate_adverbs,
        }
    }
}

pub fn section(pipeline: &Pipeline, data: &Path) -> Result<String> {
    let options = Options { format: Some(Format::Tagged), ..Options::default() };
    let tagged = Corpus::open(&[data.join("brown-tagged.txt.gz")], options)?;
    let [supplied, unparsed] = read(pipeline, tagged)?;
    let [own, _] = read(pipeline, corpus(&data.join("text/brown.jsonl.gz"))?)?;

    let mut commonest: Vec<&str> = supplied.keys().map(String::as_str).collect();
    commonest.sort_by_key(|&lemma| Reverse(supplied[lemma].uses));
    commonest.truncate(100);
    let of = |counts: &ByLemma, lemma: &str| counts.get(lemma).copied().unwrap_or_default();
    let sum = |counts: &ByLemma, lemmas: &[&str]| {
        lemmas.iter().map(|lemma| of(counts, lemma)).fold(Counts::default(), Counts::plus)
    };
    let all = |counts: &ByLemma| counts.values().copied().fold(Counts::default(), Counts::plus);
    let with_cue = |counts: &ByLemma, lemmas: &[&'_ str]| {
        lemmas.iter().filter(|lemma| of(counts, lemma).cues() > 0).count()
    };
    let row = |name: &str, paper: &str, figure: &dyn Fn(&ByLemma) -> String| {
        let figures = [&supplied, &own, &unparsed].map(figure);
        [name.to_owned(), paper.to_owned()].into_iter().chain(figures).collect()
    };
    let beside_supplied = |counts: &ByLemma| -> Vec<_> {
        commonest.iter().map(|lemma| (of(&supplied, lemma), of(counts, lemma))).collect()
    };
    let rows = [
        row("Verb occurrences", "about 100000", &|it| all(it).uses.to_string()),
        row("Progressives", "", &|it| all(it).progressives.to_string()),
        row("Rate adverbs", "281", &|it| all(it).rate_adverbs.to_string()),
        row("Occurrences of the 100 commonest verbs", "about 50000", &|it| {
            sum(it, &commonest).uses.to_string()
        }),
        row("Those verbs that show a cue", "89", &|it| with_cue(it, &commonest).to_string()),
        row("Occurrences of the six statives", "3835", &|it| sum(it, &STATIVES).uses.to_string()),
        row("Their cues", "1", &|it| sum(it, &STATIVES).cues().to_string()),
        row("Those that the strict learner calls non-stative", "*mean*", &|it| {
            listed(STATIVES.into_iter().filter(|lemma| of(it, lemma).cues() > 0))
        }),
        row("Of the 100, verbs with the same two counts as from supplied tags", "all", &|it| {
            let same = |(a, b): &(Counts, Counts)| Counts { uses: a.uses, ..*b } == *a;
            beside_supplied(it).into_iter().filter(same).count().to_string()
        }),
        row("Verbs with the same strict verdict", "all", &|it| {
            let same = |(a, b): &(Counts, Counts)| (a.cues() > 0) == (b.cues() > 0);
            beside_supplied(it).into_iter().filter(same).count().to_string()
        }),
        row("Rank correlation of their cues", "1", &|it| {
            let cues = |(a, b): (Counts, Counts)| (a.cues() as f64, b.cues() as f64);
            format!("{:.3}", correlation(beside_supplied(it).into_iter().map(cues)))
        }),
    ];
    let header = ["", "Brent, on LOB", "Supplied tags", "Our tags", "Supplied tags, no parser"];
    let silent = commonest.iter().copied().filter(|lemma| of(&supplied, lemma).cues() == 0);
    Ok(format!(
        "## The Brown corpus\n\n{}\nOf the 100, these show no cue with supplied tags: {}.\n",
        figures(1, &header, rows),
        listed(silent)
    ))
}

/// The counts from the cues, and those from the baseline over the same tags.
fn read(pipeline: &Pipeline, corpus: Corpus) -> Result<[ByLemma; 2]> {
    let tests = pipeline.cues();
    let visit = |&Analysis { sentence, clauses, .. }: &Analysis,
                 batch: &mut [Vec<(String, Counts)>; 2]| {
        let mut add = |method: usize, verb: TokenId, counts| {
            batch[method].push((sentence.lemma(verb).to_owned(), counts));
        };
        let none = Counts::default();
        for clause in clauses.iter().filter(|clause| clause.mood != Mood::Modifier) {
            let shows = |cue: AspectCue| {
                u64::from(tests.names_of(clause.cues).any(|it| AspectCue::named(it) == Some(cue)))
            };
            let (progressives, rate_adverbs) =
                (shows(AspectCue::Progressive), shows(AspectCue::RateAdverb));
            add(0, clause.verb, Counts { uses: 1, progressives, rate_adverbs });
            add(1, clause.verb, Counts { uses: 1, ..none });
        }
        for id in sentence.ids() {
            if baseline::is_progressive(sentence, id) {
                add(1, id, Counts { progressives: 1, ..none });
            }
            let is_rate = tests.words("rate").iter().any(|word| word == sentence.word(id));
            let is_rate = is_rate && sentence[id].category == verbarium_syntax::Category::Adv;
            if let Some(verb) = is_rate.then(|| baseline::modified_by(sentence, id)).flatten() {
                add(1, verb, Counts { rate_adverbs: 1, ..none });
            }
        }
    };
    let mut counts = <[ByLemma; 2]>::default();
    let read = pipeline.map(corpus, visit, |batch, _| {
        for (counts, found) in counts.iter_mut().zip(batch) {
            for (lemma, more) in found.into_iter().filter(|(lemma, _)| lemma != "be") {
                let sum = counts.entry(lemma).or_default();
                *sum = sum.plus(more);
            }
        }
        anyhow::Ok(())
    })?;
    if let Some(problem) = read.problems.first.first() {
        anyhow::bail!("{problem}");
    }
    ensure!(read.verbs > 0, "the Brown corpus has no verbs");
    Ok(counts)
}
