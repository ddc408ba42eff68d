//! Gathering evidence from many threads at once.

use std::cmp::Ordering;
use std::hash::BuildHasher;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

use compact_str::CompactString;
use foldhash::HashMap;
use foldhash::fast::FixedState;
use verbarium_syntax::{Category, Clause, Mood, NounClass, Observation, Phrase, Sentence, TokenId};

use crate::counter::Interner;
use crate::documents::Documents;
use crate::examples::Budget;
use crate::quotation::{Quotation, quality};
use crate::store::Shard;
use crate::{
    Band, Document, DocumentId, EXAMPLE_BUDGET, ExampleRow, Expression, GroupValues, Omissions,
    Provenance, Size, Traits, Verb, is_use,
};

/// Enough locks that threads seldom meet, and few enough that their tables stay in cache.
const SHARDS: usize = 32;

/// The counts and examples of a run. All of its threads share one, so memory does not grow with
/// their number and nothing has to be joined at the end.
pub struct Evidence {
    pub(crate) provenance: Provenance,
    pub(crate) shards: Box<[Padded<Shard>]>,
    /// None if no examples are kept.
    pub(crate) budget: Option<Budget>,
    pub(crate) modifiers: AtomicU64,
    pub(crate) cut_off: AtomicU64,
    /// A thread that holds a shard may take this lock, and never the other way round.
    pub(crate) ledger: Mutex<Ledger>,
}

/// Where a sentence comes from.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Source {
    /// Its document.
    pub document: DocumentId,
    /// Its [group](Evidence::group). One document may span several, as a transcript does. Group
    /// zero has no known value for any field.
    pub group: u32,
    /// The age that goes with it, in months.
    pub age: Option<f32>,
}

/// A lock on a cache line of its own.
#[derive(Default)]
#[repr(align(128))]
pub(crate) struct Padded<T>(pub Mutex<T>);

#[derive(Default)]
pub(crate) struct Ledger {
    pub documents: Documents,
    /// In lower case.
    pub groups: Interner<GroupValues>,
    /// The least spelling of each value, by its field and its lower case.
    pub spellings: HashMap<(usize, CompactString), CompactString>,
    /// For each group, its documents and its size.
    pub totals: Vec<(u64, Size)>,
    pub omissions: Omissions,
}

impl Evidence {
    /// Starts with no counts.
    pub fn new(provenance: Provenance) -> Self {
        Self::with_budget(provenance, EXAMPLE_BUDGET)
    }

    /// The same with another [`EXAMPLE_BUDGET`]. Parts that are to be merged need the same one.
    pub fn with_budget(provenance: Provenance, examples: usize) -> Self {
        let evidence = Self {
            budget: provenance.settings.examples.then(|| Budget::new(examples)),
            provenance,
            shards: (0..SHARDS).map(|_| Padded::default()).collect(),
            modifiers: AtomicU64::new(0),
            cut_off: AtomicU64::new(0),
            ledger: Mutex::default(),
        };
        evidence.group(&[]);
        evidence
    }

    /// How the evidence is made.
    pub fn provenance(&self) -> &Provenance {
        &self.provenance
    }

    /// A document whose sentences are to be added. Its number must be its own, and must rise
    /// through its file. [`Evidence::add_document`] must follow before the evidence is finished.
    pub fn document(&self, file: &str, number: u32) -> DocumentId {
        DocumentId { file: lock(&self.ledger).documents.files.id(&file.into()), number }
    }

    /// A number above those of all the documents that have been added.
    pub fn unused_number(&self) -> u32 {
        lock(&self.ledger).documents.numbers
    }

    /// Describes a document. Those of one file must be described in order.
    pub fn add_document(&self, id: DocumentId, document: Document) {
        let mut ledger = lock(&self.ledger);
        for &(group, size) in &document.sizes {
            let (documents, total) = &mut ledger.totals[group as usize];
            *documents += 1;
            *total += size;
        }
        ledger.documents.push(id, document);
    }

    /// The number of the group that has these values for the fields of [`Provenance::grouping`].
    /// *News* and *news* are one value, as they are to a filter.
    pub fn group(&self, values: &[Option<CompactString>]) -> u32 {
        let mut ledger = lock(&self.ledger);
        let fold = |field: usize| {
            let value = values.get(field)?.as_ref().filter(|value| !value.is_empty())?;
            let folded = value.to_lowercase();
            let least = ledger.spellings.entry((field, folded.clone())).or_insert(value.clone());
            *least = value.min(least).clone();
            Some(folded)
        };
        let values = (0..self.provenance.grouping.len()).map(fold).collect();
        let group = ledger.groups.id(&values);
        if group as usize == ledger.totals.len() {
            ledger.totals.push(Default::default());
        }
        group
    }

    /// Counts those clauses of a sentence that are [uses](is_use), and gives their number for the
    /// document's size. `start` gives the characters from the start of the document to a token.
    pub fn add(
        &self,
        source: &Source,
        sentence: &Sentence,
        clauses: &[Clause],
        start: impl Fn(TokenId) -> usize,
    ) -> Size {
        let mut size = Size::default();
        for clause in clauses {
            if !is_use(clause) {
                let is_modifier = clause.mood == Mood::Modifier;
                (if is_modifier { &self.modifiers } else { &self.cut_off }).fetch_add(1, Relaxed);
                continue;
            }
            size.uses += 1;
            size.doubtful += u64::from(Band::of_clause(clause) == Band::Doubtful);
            let quality = quality(sentence, clause, clauses.len() == 1);
            self.add_clause(source, sentence, clause, quality, &|| start(clause.verb));
        }
        size
    }

    /// Notes what was left out of the input.
    pub fn add_omissions(&self, omissions: &Omissions) {
        lock(&self.ledger).omissions.add(omissions);
    }

    fn add_clause(
        &self,
        &Source { document, group, age }: &Source,
        sentence: &Sentence,
        clause: &Clause,
        quality: u8,
        verb_start: &dyn Fn() -> usize,
    ) {
        let verb = Verb::of(sentence, clause);
        let (voice, band) = (clause.voice, Band::of_clause(clause));
        let [subject, object] = core_classes(clause);
        let (observation, expression) = (Observation::of(clause), Expression::of(sentence, clause));
        let quotation = Quotation::of(sentence, clause);
        let rank = quotation.rank(quality);

        let Shard { verbs, numbers } = &mut *self.shard(&verb);
        let store = verbs.entry(verb).or_default();
        let shape = numbers.shape(&clause.frame, Some(clause.adjunct_slots()), clause.construction);
        let cell = store.cells.id(&(group, shape));
        let cues = numbers.cue_sets.id(&clause.cues);
        let traits = Traits { cues, voice, band, subject, object };
        store.usages.add((cell, numbers.observations.id(&observation), traits), 1);
        store.documents.add((document.number, cell), 1);
        store.add_form(group, sentence.word(clause.verb), 1);
        store.add_age(cell, age);
        for dependent in &clause.dependents {
            if let (Some(slot), Some(head)) = (dependent.slot, dependent.referent(sentence)) {
                // A gerund has no class here, or it would pool with the noun of the same lemma.
                let class =
                    dependent.noun_class.filter(|_| sentence[head].category != Category::Verb);
                let word = numbers.word(&sentence.lemma(head).into(), 1);
                store.fillers.add((cell, word, slot, class), 1);
            }
        }
        let expression = expression.map(|expression| numbers.expression(&expression, 1));
        if let Some(expression) = expression {
            store.expressions.add((group, expression), 1);
        }

        let (start, at, length, text) = Default::default();
        let example = ExampleRow {
            group,
            shape,
            document: document.number,
            start,
            rank,
            traits,
            expression,
            at,
            length,
            text,
        };
        store.offer(self, numbers, (cell, document), example, |example| {
            example.start = verb_start() as u64;
            (example.text, example.at, example.length) = quotation.text();
        });
    }

    pub(crate) fn shard(&self, verb: &Verb) -> MutexGuard<'_, Shard> {
        lock(&self.shards[FixedState::default().hash_one(&verb.lemma) as usize % SHARDS].0)
    }

    /// Decides which of two documents a sentence that both hold is credited to.
    pub(crate) fn order_of_documents(&self, left: DocumentId, right: DocumentId) -> Ordering {
        if left.file == right.file {
            return left.number.cmp(&right.number);
        }
        let documents = &lock(&self.ledger).documents;
        documents.key(left).cmp(&documents.key(right))
    }
}

/// The noun classes of a clause's subject and first object.
fn core_classes(clause: &Clause) -> [Option<NounClass>; 2] {
    let object = clause.frame.complements().iter().position(|slot| slot.phrase == Phrase::Np);
    [Some(0), object.map(|complement| complement as u8 + 1)].map(|slot| {
        let filler =
            clause.dependents.iter().find(|dependent| slot.is_some() && dependent.slot == slot);
        filler.and_then(|dependent| dependent.noun_class)
    })
}

/// A panic on another thread ends the run anyway, so its mark on a lock can be ignored.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
