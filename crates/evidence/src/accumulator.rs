//! Gathering evidence from many threads at once.

use std::cmp::Ordering;
use std::sync::{Mutex, MutexGuard, PoisonError};

use compact_str::CompactString;
use foldhash::HashMap;

use crate::documents::Documents;
use crate::examples::{Budget, EXAMPLE_BUDGET};
use crate::numbers::{Interner, Numbers};
use crate::store::VerbStore;
use crate::{Document, DocumentId, GroupValues, Omissions, Provenance, Size};

/// Enough locks that threads seldom meet.
const SHARDS: usize = 64;

/// The counts and examples of a run. All of its threads share one, so memory does not grow with
/// their number and nothing has to be joined at the end.
pub struct Evidence {
    pub(crate) provenance: Provenance,
    pub(crate) numbers: Mutex<Numbers>,
    /// The verbs' stores, dealt out by their numbers.
    shards: Box<[Mutex<Vec<VerbStore>>; SHARDS]>,
    /// None if no examples are kept.
    pub(crate) budget: Option<Budget>,
    /// A thread that holds a shard may take this lock, and never the other way round.
    pub(crate) ledger: Mutex<Ledger>,
}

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

    /// The same, keeping about so many examples. Parts that are to be merged need the same number.
    pub fn with_budget(provenance: Provenance, examples: usize) -> Self {
        let evidence = Self {
            budget: provenance.settings.examples.then(|| Budget::new(examples)),
            provenance,
            numbers: Mutex::default(),
            shards: Box::new(std::array::from_fn(|_| Mutex::default())),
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

    /// Notes what was left out of the input.
    pub fn add_omissions(&self, omissions: &Omissions) {
        lock(&self.ledger).omissions.add(omissions);
    }

    /// Works on the store of the verb that has this number.
    pub(crate) fn with_store<T>(&self, verb: u32, work: impl FnOnce(&mut VerbStore) -> T) -> T {
        let mut stores = lock(&self.shards[verb as usize % SHARDS]);
        let place = verb as usize / SHARDS;
        if stores.len() <= place {
            stores.resize_with(place + 1, VerbStore::default);
        }
        work(&mut stores[place])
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

/// A panic on another thread ends the run anyway, so its mark on a lock can be ignored.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
