//! One reading of a corpus, for the tables that need real text.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Result, ensure};
use verbarium_corpus::{Corpus, Options};
use verbarium_evidence::{Band, Usage, Verb, VerbCounts};
use verbarium_learner::Policy;
use verbarium_learner::structure::{Background, ErrorRates, Judge, Structure};
use verbarium_pipeline::{Analysis, Pipeline};
use verbarium_syntax::{Clause, Frame, Observation, Phrase, Role, TestSet, Voice};

/// A verb is frequent from this many uses.
pub const FREQUENT: u64 = 50;

#[derive(Default)]
pub struct Survey {
    pub words: u64,
    pub verbs: BTreeMap<Verb, Profile>,
    background: Background,
}

#[derive(Default)]
pub struct Profile {
    /// Those that are not doubtful.
    pub uses: u64,
    /// For each role, the clauses where it is not the object and those where it is.
    pub roles: BTreeMap<Role, [u64; 2]>,
    observations: BTreeMap<(Observation, Band), u64>,
}

impl Survey {
    pub fn read(pipeline: &Pipeline, text: &Path) -> Result<Self> {
        let mut survey = Self::default();
        let tally = pipeline.map(
            Corpus::open([text], Options::default())?,
            |analysis: &Analysis, batch: &mut Vec<(Verb, Clause)>| {
                let sentence = analysis.sentence;
                batch.extend(analysis.clauses.iter().map(|clause| {
                    let particle = clause.particle.map(|it| sentence.word(it).into());
                    (Verb { lemma: sentence.lemma(clause.verb).into(), particle }, clause.clone())
                }));
            },
            |batch, _| {
                batch.into_iter().for_each(|(verb, clause)| survey.add(verb, &clause));
                anyhow::Ok(())
            },
        )?;
        ensure!(tally.verbs > 0, "{} has no verbs", text.display());
        survey.words = tally.words;
        Ok(survey)
    }

    fn add(&mut self, verb: Verb, clause: &Clause) {
        let (observation, band) = (Observation::of(clause), Band::of_clause(clause));
        if band == Band::Doubtful {
            return;
        }
        self.background.add_clauses(&clause.frame, observation, band, 1);
        let profile = self.verbs.entry(verb).or_default();
        profile.uses += 1;
        *profile.observations.entry((observation, band)).or_default() += 1;
        for dependent in clause.dependents.iter().filter(|_| !observation.is_blank()) {
            let is_object = dependent.slot == Some(1) && clause.frame.slots[1].phrase == Phrase::Np;
            if let Some(role) = dependent.role {
                profile.roles.entry(role).or_default()[usize::from(is_object)] += 1;
            }
        }
    }

    pub fn frequent(&self) -> impl Iterator<Item = (&Verb, &Profile)> {
        self.verbs.iter().filter(|(_, profile)| profile.uses >= FREQUENT)
    }

    /// What a lexicon of the corpus would say of a verb.
    pub fn structure(&self, profile: &Profile, policy: Policy, errors: &ErrorRates) -> Structure {
        let usage = |(&(observation, band), &count)| Usage {
            core: None,
            observation,
            band,
            count,
            frame: Frame::default(),
            voice: Voice::Active,
            tests: TestSet::default(),
            subject: None,
            object: None,
        };
        let usages = profile.observations.iter().map(usage).collect();
        let judge = Judge { policy, background: &self.background, errors };
        judge.structure(&VerbCounts { usages, ..VerbCounts::default() })
    }
}
