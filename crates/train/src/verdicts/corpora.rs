//! Corpora of several sizes and genres, all drawn from one lexicon.

use std::collections::BTreeMap;
use std::hash::BuildHasher;

use anyhow::{Result, ensure};
use fastrand::Rng;
use foldhash::fast::FixedState;
use verbarium_evidence::VerbCounts;
use verbarium_learner::model::Model;
use verbarium_learner::structure::ErrorRates;
use verbarium_learner::{Judge, Norms, Policy};
use verbarium_lexicon::{Entry, Lexicon, Parts};

const TRAINED_ON: &[&str] = &["fiction", "graded-news", "novels", "parliament", "speeches"];
const MODERN: &[&str] = &["graded-news", "parliament", "speeches"];
const NEVER_TRAINED_ON: &[&str] = &["brown", "newswire", "science-and-farming"];

/// The first has all the text that may be trained on, and the second its modern part.
pub const TRAINING: [Source; 7] = [
    Source::whole("All training text", TRAINED_ON),
    Source::whole("Speeches, parliament and graded news", MODERN),
    Source::whole("Fiction", &["fiction"]),
    Source::whole("Parliament", &["parliament"]),
    Source::whole("Graded news", &["graded-news"]),
    Source::sample(TRAINED_ON, 4_000_000),
    Source::sample(TRAINED_ON, 200_000),
];

/// Samples of all the text, and then the whole of it.
pub const GROWTH: [Source; 4] = [
    Source::sample(&[], 100_000),
    Source::sample(&[], 1_000_000),
    Source::sample(&[], 5_000_000),
    Source::whole("All text", &[]),
];

pub const OTHER_GENRES: Source = Source::whole("Brown, newswire and science", NEVER_TRAINED_ON);

/// Part of the lexicon.
pub struct Source {
    name: &'static str,
    /// None stands for all.
    genres: &'static [&'static str],
    /// If given, clauses are drawn at random until they stand for about this many words.
    words: Option<u64>,
}

/// Something about each verb of a source that has no particle.
pub struct Corpus<T> {
    pub name: &'static str,
    pub words: u64,
    pub verbs: BTreeMap<String, T>,
}

impl Source {
    const fn whole(name: &'static str, genres: &'static [&'static str]) -> Self {
        Self { name, genres, words: None }
    }

    const fn sample(genres: &'static [&'static str], words: u64) -> Self {
        Self { name: "A sample", genres, words: Some(words) }
    }

    pub fn read<T: Send>(
        &self,
        lexicon: &Lexicon,
        model: &'static Model,
        study: impl Fn(&VerbCounts, &Judge) -> T + Sync,
    ) -> Result<Corpus<T>> {
        let genre = lexicon.field("genre")?;
        let selection = lexicon.select(|group| {
            let is_listed = |genre: &str| self.genres.contains(&genre);
            self.genres.is_empty() || group.values[genre].as_deref().is_some_and(is_listed)
        });
        let held = lexicon.size(&selection).words;
        ensure!(held > 0, "the lexicon has no text of the genres {:?}", self.genres);
        let words = self.words.map_or(held, |words| words.min(held));

        let (provenance, all) = (lexicon.provenance(), lexicon.background(&selection)?);
        let norms = Norms::of_sums(provenance.cue_names(), all.by_frame, all.by_cues);
        let judge =
            Judge { policy: Policy::Statistical, errors: ErrorRates::measured(), norms, model };

        let plain = lexicon.verbs()?.into_iter().map(|(verb, _)| verb);
        let plain: Vec<_> = plain.filter(|verb| verb.particle.is_none()).collect();
        let work = |_: &_, mut found: Vec<(usize, Entry)>| {
            let mut counts = VerbCounts::clone(&found.pop()?.1.counts);
            if words < held {
                thin(&mut counts, words as f64 / held as f64);
            }
            Some((counts.verb.lemma.to_string(), study(&counts, &judge)))
        };
        let (mut verbs, parts) = (BTreeMap::new(), Parts::COUNTS);
        lexicon.visit(Some(&plain), &[selection], parts, work, |verb| {
            verbs.extend(verb);
            anyhow::Ok(())
        })?;
        Ok(Corpus { name: self.name, words, verbs })
    }
}

/// Keeps each clause and each filler by this chance.
fn thin(counts: &mut VerbCounts, chance: f64) {
    let mut random = Rng::with_seed(FixedState::default().hash_one(&counts.verb));
    let mut keeps_any = |count: &mut u64| {
        *count = (0..*count).filter(|_| random.f64() < chance).count() as u64;
        *count > 0
    };
    counts.usages.retain_mut(|usage| keeps_any(&mut usage.count));
    counts.fillers.retain_mut(|filler| keeps_any(&mut filler.count));
}
