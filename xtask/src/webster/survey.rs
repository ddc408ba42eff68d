//! One reading of a corpus, for the tables that need real text.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Result, ensure};
use verbarium_evidence::{Band, Document, Evidence, Source, Verb, VerbCounts};
use verbarium_learner::structure::{ErrorRates, Structure};
use verbarium_learner::{Judge, Norms, Policy};
use verbarium_pipeline::{Analysis, Pipeline};
use verbarium_syntax::{Clause, Observation, Phrase, Role};

/// A verb is frequent from this many uses.
pub const FREQUENT: u64 = 50;

/// The frequent verbs of a corpus.
pub struct Survey {
    pub words: u64,
    pub verbs: BTreeMap<Verb, Learned>,
}

/// What a lexicon of the corpus would say of a verb.
pub struct Learned {
    pub strict: Structure,
    pub statistical: Structure,
    /// For each role, the clauses where it is not the object and those where it is.
    pub roles: BTreeMap<Role, [u64; 2]>,
}

impl Survey {
    pub fn read(pipeline: &Pipeline, text: &Path, errors: &ErrorRates) -> Result<Self> {
        let corpus = crate::data::corpus(text)?;
        let evidence = Evidence::new(pipeline.provenance(corpus.options()));
        let source = Source { document: evidence.document("text", 0), ..Source::default() };
        evidence.add_document(source.document, Document::default());
        let mut roles = BTreeMap::<Verb, BTreeMap<Role, [u64; 2]>>::new();
        let read = |Analysis { sentence, clauses, .. }: &Analysis, batch: &mut Vec<_>| {
            evidence.intake().add(&source, sentence, clauses, |token| sentence.start(token));
            for clause in *clauses {
                batch.extend(roles_of(clause).map(|role| (Verb::of(sentence, clause), role)));
            }
        };
        let account = pipeline.map(corpus, read, |batch, _| {
            for (verb, (role, is_object)) in batch {
                roles.entry(verb).or_default().entry(role).or_default()[usize::from(is_object)] +=
                    1;
            }
            anyhow::Ok(())
        })?;
        ensure!(account.verbs > 0, "{} has no verbs", text.display());

        let counts = evidence.finish().verb_counts();
        let usages = counts.iter().flat_map(|verb| &verb.usages);
        let norms = Norms::of(pipeline.cues().names(), usages);
        let [strict, statistical] = [Policy::Strict, Policy::Statistical]
            .map(|it| Judge::new(it, errors.clone(), norms.clone()));
        let is_frequent =
            |verb: &&VerbCounts| verb.usages.iter().map(|it| it.count).sum::<u64>() >= FREQUENT;
        let verbs = counts.iter().filter(is_frequent).map(|verb| {
            let learned = Learned {
                strict: strict.verdicts(verb).structure,
                statistical: statistical.verdicts(verb).structure,
                roles: roles.remove(&verb.verb).unwrap_or_default(),
            };
            (verb.verb.clone(), learned)
        });
        Ok(Self { words: account.words, verbs: verbs.collect() })
    }
}

/// The role of each argument of a clause that the learner would use, and whether it is the object.
fn roles_of(clause: &Clause) -> impl Iterator<Item = (Role, bool)> {
    let is_used = Band::of_clause(clause) != Band::Doubtful && !Observation::of(clause).is_blank();
    clause.dependents.iter().filter(move |it| is_used && it.argument).filter_map(|it| {
        Some((it.role?, it.slot == Some(1) && clause.frame.slots[1].phrase == Phrase::Np))
    })
}
