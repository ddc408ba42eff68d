//! One reading of a corpus, and the verdicts that a lexicon of it would give.

use std::cmp::Reverse;

use anyhow::{Context, Result, ensure};
use verbarium_corpus::Corpus;
use verbarium_evidence::{Evidence, VerbCounts};
use verbarium_learner::aspect::{AspectCue, Sense};
use verbarium_learner::profile::Profile;
use verbarium_learner::structure::ErrorRates;
use verbarium_learner::{Judge, Norms, Policy, Verdicts};
use verbarium_pipeline::Pipeline;

pub struct Study {
    pub words: u64,
    /// The verbs that have no particle, the commonest first.
    pub verbs: Vec<Verb>,
}

pub struct Verb {
    pub lemma: String,
    /// Its clauses that are not doubtful.
    pub uses: u64,
    pub verdicts: Verdicts,
    /// What the paper's own learner makes of it.
    pub strict: Sense,
}

impl Verb {
    /// Its clauses that show any of these cues.
    pub fn count(&self, cues: &[AspectCue]) -> u64 {
        cues.iter().map(|&cue| self.verdicts.aspect.cues[cue as usize].count).sum()
    }
}

/// A verb with fewer uses is left out of the rankings.
pub const LEAST_USES: u64 = 20;

impl Study {
    pub fn of(pipeline: &Pipeline, corpus: Corpus) -> Result<Self> {
        let evidence = Evidence::new(pipeline.provenance(corpus.options()));
        let account = pipeline.learn(corpus, &evidence, |_| anyhow::Ok(()), |_| {})?;
        ensure!(account.verbs > 0, "the corpus has no verbs");
        let counts = evidence.finish().verb_counts();
        let usages = counts.iter().flat_map(|verb| &verb.usages);
        let norms = Norms::of(pipeline.cues().names(), usages);
        let statistical = Judge::new(Policy::Statistical, ErrorRates::measured(), norms);
        let strict = Judge { policy: Policy::Strict, ..statistical.clone() };
        let judge = |counts: &VerbCounts| Verb {
            lemma: counts.verb.lemma.to_string(),
            uses: Profile::of(counts, &strict.norms).uses,
            verdicts: statistical.verdicts(counts),
            strict: strict.aspect(counts).non_stative_sense,
        };
        let plain = counts.iter().filter(|counts| counts.verb.particle.is_none());
        let mut verbs: Vec<_> = plain.map(judge).collect();
        verbs.sort_by_key(|verb| Reverse(verb.uses));
        Ok(Self { words: account.words, verbs })
    }

    pub fn verb(&self, lemma: &str) -> Result<&Verb> {
        let found = self.verbs.iter().find(|verb| verb.lemma == lemma);
        found.with_context(|| format!("the corpus has no use of `{lemma}`"))
    }

    pub fn frequent(&self) -> impl Iterator<Item = &Verb> {
        self.verbs.iter().take_while(|verb| verb.uses >= LEAST_USES)
    }
}
