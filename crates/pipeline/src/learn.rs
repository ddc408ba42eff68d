//! Documents to evidence.

use std::sync::{Arc, Mutex, PoisonError};

use foldhash::HashMap;
use verbarium_corpus::CompactString;
use verbarium_corpus::{self as corpus, Corpus, Metadata, Mismatch, Omission, Options};
use verbarium_evidence::{
    Document, DocumentId, Evidence, GroupId, Provenance, Source, TestDefinition,
};
use verbarium_learner::structure::ErrorRates;

use crate::{Analysis, Pipeline, Tally};

/// The bytes of a document's metadata that evidence keeps. A dump may have thousands for each post.
const METADATA_KEPT: usize = 200;

const FILTERED: &str = "words outside ";

/// The documents that have several segments, and so may be met by several threads, by number.
type Shared = Mutex<HashMap<u32, (DocumentId, Arc<corpus::Document>)>>;

/// What a batch has already looked up in the evidence.
#[derive(Default)]
struct Batch {
    document: Option<(u32, DocumentId)>,
    groups: HashMap<Vec<CompactString>, GroupId>,
}

impl Pipeline {
    /// How this pipeline makes evidence of a corpus that is read with these options.
    pub fn provenance(&self, options: &Options) -> Provenance {
        let rates = ErrorRates::measured();
        let tests = self.tests.iter().map(|test| TestDefinition {
            name: test.name.to_string(),
            pattern: test.definition.to_string(),
        });
        Provenance {
            model: self.model.fingerprint(),
            error_rates: rates.rows().to_vec(),
            tests: tests.collect(),
            grouping: options.groupings.iter().map(ToString::to_string).collect(),
        }
    }

    /// Adds a corpus to the evidence, which must have this pipeline's [`Pipeline::provenance`].
    ///
    /// A document is counted once, however often it comes, so that learning from the parts of a
    /// corpus and merging them gives what one pass does. The field `age_field` holds the ages at
    /// which frames are first seen. `watch` gets the tally so far after each batch.
    ///
    /// # Errors
    ///
    /// A filter or grouping that found nothing. Input that cannot be read is no error: the tally
    /// lists it, and the evidence records that it is incomplete.
    pub fn learn(
        &self,
        corpus: Corpus,
        evidence: &Evidence,
        age_field: &str,
        mut watch: impl FnMut(&Tally),
    ) -> Result<Tally, Mismatch> {
        self.learn_until(corpus, evidence, age_field, |tally| {
            watch(tally);
            Ok(())
        })
    }

    /// The same, but the first error of `watch` stops it.
    ///
    /// # Errors
    ///
    /// That error, or as for [`Pipeline::learn`].
    pub fn learn_until<E: From<Mismatch>>(
        &self,
        corpus: Corpus,
        evidence: &Evidence,
        age_field: &str,
        mut watch: impl FnMut(&Tally) -> Result<(), E>,
    ) -> Result<Tally, E> {
        let (shared, filtered) = (Shared::default(), filtered_by(corpus.options()));
        let add = |analysis: &Analysis, batch: &mut Batch| {
            let source = Source {
                document: batch.document(analysis, evidence, &shared),
                group: batch.group(analysis.group, evidence),
                age: analysis.metadata.number(age_field).map(|age| age as f32),
            };
            evidence.add_words(&source, analysis.words);
            evidence
                .add_placed(&source, analysis.sentence, analysis.clauses, |it| analysis.start(it));
        };
        let tally = self.map(corpus.without_duplicates([]), add, |_, tally| watch(tally))?;
        for (id, document) in shared.into_inner().unwrap_or_else(PoisonError::into_inner).values() {
            evidence.set_hash(*id, document.hash().unwrap_or_default());
        }
        for (why, &words) in &tally.omitted {
            match why {
                Omission::Filtered => evidence.leave_out(&filtered, words),
                _ => evidence.leave_out(&format!("words {why}"), words),
            }
        }
        tally
            .problems
            .first
            .iter()
            .for_each(|problem| evidence.report_problem(problem.to_string()));
        Ok(tally)
    }
}

/// Filters, other than these options', that kept some words out of a lexicon with this tally. Its
/// documents may then be held only in part, and skipping them would lose the rest.
pub fn other_filters<'a>(
    tally: &'a verbarium_evidence::Tally,
    options: &Options,
) -> Option<&'a str> {
    let own = filtered_by(options);
    tally.left_out.keys().filter(|&reason| *reason != own).find_map(|it| it.strip_prefix(FILTERED))
}

/// The reason that evidence gives for the words that the filters turned away.
fn filtered_by(options: &Options) -> String {
    let mut filters: Vec<_> = options.filters.iter().map(|it| format!("--where {it}")).collect();
    filters.sort();
    FILTERED.to_owned() + &filters.join(" ")
}

impl Batch {
    fn document(
        &mut self,
        analysis: &Analysis,
        evidence: &Evidence,
        shared: &Shared,
    ) -> DocumentId {
        let document = &analysis.segment.document;
        if let Some((_, id)) = self.document.filter(|&(number, _)| number == document.number) {
            return id;
        }
        let add = || {
            let metadata = brief(&document.metadata);
            let (name, hash) = (document.id.to_string(), document.hash().unwrap_or_default());
            evidence.add_document(Document { name, hash, metadata })
        };
        let id = if analysis.segment.is_whole {
            add()
        } else {
            let mut shared = shared.lock().unwrap_or_else(PoisonError::into_inner);
            shared.entry(document.number).or_insert_with(|| (add(), document.clone())).0
        };
        self.document = Some((document.number, id));
        id
    }

    fn group(&mut self, labels: &[CompactString], evidence: &Evidence) -> GroupId {
        if labels.is_empty() {
            return GroupId::default();
        }
        self.groups.get(labels).copied().unwrap_or_else(|| {
            let values: Vec<_> = labels.iter().cloned().map(Some).collect();
            *self.groups.entry(labels.to_vec()).or_insert(evidence.group(&values))
        })
    }
}

/// As a JSON object, each field in turn that there is still room for.
fn brief(metadata: &Metadata) -> String {
    let mut json = Vec::new();
    for (name, value) in metadata.iter() {
        let kept = json.len();
        json.push(if kept == 0 { b'{' } else { b',' });
        let written = serde_json::to_writer(&mut json, name).and_then(|()| {
            json.push(b':');
            serde_json::to_writer(&mut json, value)
        });
        if written.is_err() || json.len() >= METADATA_KEPT {
            json.truncate(kept);
        }
    }
    json.extend(json.first().map(|_| b'}'));
    String::from_utf8_lossy(&json).into_owned()
}
