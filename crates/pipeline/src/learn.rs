//! Documents to evidence.

use std::collections::BTreeMap;
use std::sync::Arc;

use foldhash::HashMap;
use verbarium_corpus::{self as corpus, CompactString, Corpus, Mismatch, Omission, Options};
use verbarium_evidence::{
    CueDefinition, Document, DocumentId, Evidence, Omissions, Provenance, Settings, Size, Source,
    Wording,
};
use verbarium_grammar::Cues;
use verbarium_learner::structure::ErrorRates;

use crate::driver::{self, Visitor};
use crate::{Account, Analysis, Pipeline};

/// The fingerprint of the code and tables that follow the tagger's model; see `build.rs`.
const ANALYSIS: u64 = match u64::from_str_radix(env!("VERBARIUM_ANALYSIS"), 10) {
    Ok(fingerprint) => fingerprint,
    Err(_) => panic!("the build script gives a number"),
};

/// A record with so many letters is known again if it is edited, as every file is. Shorter ones may
/// share a name and most of their words by chance.
const LONG: u32 = 1000;

/// What a batch has read of each of its documents, and the groups that it has looked up.
#[derive(Default)]
struct Batch {
    stretches: Vec<Stretch>,
    groups: HashMap<Vec<CompactString>, u32>,
}

/// Some or all of a document.
struct Stretch {
    document: Arc<corpus::Document>,
    id: DocumentId,
    sizes: Vec<(u32, Size)>,
    wording: Wording,
}

impl Pipeline {
    /// How this pipeline makes evidence of a corpus that is read with these options.
    pub fn provenance(&self, options: &Options) -> Provenance {
        let cues = self.cues.iter().map(|cue| CueDefinition {
            name: cue.name.to_string(),
            pattern: cue.definition.to_string(),
        });
        Provenance {
            model: self.model.fingerprint(),
            analysis: Some(ANALYSIS),
            copula: self.copula,
            error_rates: ErrorRates::measured().rows().to_vec(),
            cues: cues.collect(),
            grouping: options.groupings.iter().map(ToString::to_string).collect(),
            settings: Settings::default(),
        }
    }

    /// Takes up the choices that made some evidence, where this pipeline has only the defaults.
    #[must_use]
    pub fn following(mut self, earlier: &Provenance) -> Self {
        self.copula |= earlier.copula;
        let builtin = Cues::builtin().names().count();
        if self.cues.names().count() == builtin {
            let lines = earlier.cues.iter().skip(builtin);
            let lines: String = lines.map(|it| format!("{}: {}\n", it.name, it.pattern)).collect();
            // Cues that another version wrote are refused when the evidence is added together.
            let _ = self.cues.extend_from(&lines);
        }
        self
    }

    /// Adds a corpus to the evidence, which must have this pipeline's [`Pipeline::provenance`] but
    /// for its settings. `watch` gets the account so far after each batch, and `each` gets every
    /// document once it has been read.
    ///
    /// # Errors
    ///
    /// The first error of `watch`, which stops the run, or a filter or grouping that found nothing.
    /// Input that cannot be read is no error: the account lists it, and the evidence records that
    /// it is incomplete.
    pub fn learn<E: From<Mismatch>>(
        &self,
        corpus: Corpus,
        evidence: &Evidence,
        mut watch: impl FnMut(&Account) -> Result<(), E>,
        mut each: impl FnMut(&Document),
    ) -> Result<Account, E> {
        let filters = corpus.options().filters.iter().map(ToString::to_string).collect();
        let (provenance, first_number) = (evidence.provenance(), evidence.unused_number());
        let kept = provenance.settings.kept_fields.iter().map(String::as_str);
        let kept: Vec<_> = provenance.fields().chain(kept).collect();
        let age_field = provenance.settings.age_field.as_deref();

        let counter = || -> Visitor<Batch> {
            let mut intake = evidence.intake();
            Box::new(move |analysis, batch| {
                let Analysis { sentence, clauses, metadata, .. } = analysis;
                let group = batch.group(analysis.group, evidence);
                let stretch = batch.stretch(analysis.source, first_number, evidence);
                // Only a use has an age, and reading one is not cheap.
                let age = age_field.filter(|_| !clauses.is_empty());
                let age = age.and_then(|it| metadata.number(it)).map(|age| age as f32);
                let source = Source { document: stretch.id, group, age };
                let size = intake.add(&source, sentence, clauses, |it| analysis.start(it));
                stretch.grow(group, Size { words: analysis.words, ..size });
                stretch.wording.add(sentence.text());
            })
        };
        let mut close = |stretch: Option<Stretch>| {
            let Some(stretch) = stretch else { return };
            let (id, document) = (stretch.id, stretch.into_document(&kept));
            each(&document);
            evidence.add_document(id, document);
        };
        // Evidence keeps no clause's aspect, so only a cue can need it.
        let mut pipeline = self.clone();
        pipeline.semantics.gives_aspect = self.cues.ask_for_aspect();
        // The last document of a batch may go on in the next.
        let mut open: Option<Stretch> = None;
        let account = driver::run(&pipeline, corpus, &counter, |batch, account| {
            for next in batch.stretches {
                match &mut open {
                    Some(open) if open.id == next.id => open.extend(next),
                    _ => close(open.replace(next)),
                }
            }
            watch(account)
        })?;
        close(open);
        evidence.add_omissions(&omissions(&account, filters));
        Ok(account)
    }
}

impl Batch {
    /// The stretch that a sentence of this document belongs to.
    fn stretch(
        &mut self,
        document: &Arc<corpus::Document>,
        first_number: u32,
        evidence: &Evidence,
    ) -> &mut Stretch {
        let last = self.stretches.last();
        if last.is_none_or(|last| last.document.number != document.number) {
            let number = first_number + document.number;
            let id = match last.filter(|last| last.document.file == document.file) {
                Some(last) => last.id.sibling(number),
                None => evidence.document(&document.file, number),
            };
            let (sizes, wording) = Default::default();
            self.stretches.push(Stretch { document: document.clone(), id, sizes, wording });
        }
        self.stretches.last_mut().expect("there is one now")
    }

    fn group(&mut self, labels: &[CompactString], evidence: &Evidence) -> u32 {
        if labels.is_empty() {
            return 0;
        }
        self.groups.get(labels).copied().unwrap_or_else(|| {
            let values: Vec<_> = labels.iter().cloned().map(Some).collect();
            *self.groups.entry(labels.to_vec()).or_insert(evidence.group(&values))
        })
    }
}

impl Stretch {
    fn grow(&mut self, group: u32, size: Size) {
        match self.sizes.binary_search_by_key(&group, |&(group, _)| group) {
            Ok(place) => self.sizes[place].1 += size,
            Err(place) => self.sizes.insert(place, (group, size)),
        }
    }

    fn extend(&mut self, next: Self) {
        next.sizes.into_iter().for_each(|(group, size)| self.grow(group, size));
        self.wording.join(next.wording);
    }

    /// The whole document, with only these fields of its metadata.
    fn into_document(self, kept: &[&str]) -> Document {
        let Self { document, sizes, wording, .. } = self;
        let print = document.fingerprint().unwrap_or_default();
        let fields = kept.iter().filter_map(|&field| Some((field, document.metadata.get(field)?)));
        let fields: BTreeMap<_, _> = fields.collect();
        let metadata = (!fields.is_empty()).then(|| serde_json::to_string(&fields).ok()).flatten();
        Document {
            name: document.id.to_string(),
            hash: print.text,
            link: print.link,
            length: print.size,
            wording: wording
                .sketch()
                .filter(|_| print.size >= LONG || *document.id == *document.file),
            metadata: metadata.unwrap_or_default(),
            sizes,
        }
    }
}

fn omissions(account: &Account, filters: Vec<String>) -> Omissions {
    let mut omissions = Omissions::default();
    if let Some(&words) = account.omitted.get(&Omission::Filtered) {
        omissions.filter_out(filters, words);
    }
    for (why, &words) in account.omitted.iter().filter(|&(&why, _)| why != Omission::Filtered) {
        omissions.leave_out(&format!("words {why}"), words);
    }
    account.problems.first.iter().for_each(|problem| omissions.report(problem.to_string()));
    omissions
}
