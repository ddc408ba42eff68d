//! Adding finished evidence to other evidence.

use compact_str::CompactString;

use crate::accumulator::lock;
use crate::examples::{Candidate, bonus};
use crate::numbers::NumberedShape;
use crate::quotation::Quote;
use crate::store::VerbStore;
use crate::{
    Catalogue, Conflict, Counted, Document, DocumentId, Evidence, ExampleRow, ExpressionKey, Lists,
    Shape, Traits, Verb, VerbRows,
};

/// Adds the documents and then the records that go with a catalogue. Whether they repeat any text
/// that the evidence has is for the caller to check.
pub struct Import<'a> {
    evidence: &'a Evidence,
    lists: &'a Lists,
    spellings: &'a [CompactString],
    // What each of the catalogue's numbers becomes.
    groups: Vec<u32>,
    words: Vec<u32>,
    shapes: Vec<NumberedShape>,
    observations: Vec<u32>,
    cue_sets: Vec<u32>,
    /// The first document of each file.
    files: Vec<DocumentId>,
    file: CompactString,
    /// The numbers that the documents have been given.
    numbers: std::ops::Range<u32>,
}

impl Evidence {
    /// Starts to add other evidence. The result is what one pass over both texts would give.
    ///
    /// # Errors
    ///
    /// If the two were made differently. Nothing is added then.
    pub fn import<'a>(
        &'a self,
        catalogue: &'a Catalogue,
        words: &'a [CompactString],
    ) -> Result<Import<'a>, Conflict> {
        self.provenance.check(&catalogue.provenance)?;
        self.add_omissions(&catalogue.omissions);
        let (first, lists) = (self.unused_number(), &catalogue.lists);
        let groups = catalogue.groups.iter().map(|group| self.group(&group.values)).collect();
        let numbers = &mut *lock(&self.numbers);
        let shape = |it: &Shape| {
            numbers.shape(
                &lists.frames[it.frame as usize],
                it.core.map(|_| it.adjuncts),
                it.construction,
            )
        };
        Ok(Import {
            evidence: self,
            lists,
            spellings: words,
            groups,
            shapes: lists.shapes.iter().map(shape).collect(),
            words: words.iter().map(|word| numbers.words.id(word)).collect(),
            observations: lists.observations.iter().map(|it| numbers.observations.id(it)).collect(),
            cue_sets: lists.cue_sets.iter().map(|it| numbers.cue_sets.id(it)).collect(),
            files: Vec::new(),
            file: CompactString::default(),
            numbers: first..first,
        })
    }
}

impl Import<'_> {
    /// Adds the next document.
    pub fn add_document(&mut self, file: &str, mut document: Document) {
        let number = self.numbers.end;
        if self.files.is_empty() || self.file != file {
            self.files.push(self.evidence.document(file, number));
            self.file = file.into();
        }
        self.numbers.end += 1;
        document.sizes.iter_mut().for_each(|(group, _)| *group = self.groups[*group as usize]);
        self.evidence.add_document(self.files[self.files.len() - 1].sibling(number), document);
    }

    /// Adds a record, whose numbers must all stand for something. Threads can do so at once.
    pub fn add(&self, record: VerbRows) {
        let group = |old: u32| self.groups[old as usize];
        let word = |old: u32| self.words[old as usize];
        let traits = |old: Traits| Traits { cues: self.cue_sets[old.cues as usize], ..old };
        let expression = |old: ExpressionKey| ExpressionKey {
            noun: word(old.noun),
            preposition: word(old.preposition),
            ..old
        };

        let mut numbers = lock(&self.evidence.numbers);
        let Verb { lemma, particle } = &record.verb;
        let verb = [lemma, particle.as_deref().unwrap_or("")].map(|it| numbers.words.id(it));
        let verb = numbers.verbs.id(&verb);
        let forms: Vec<_> = record.forms.iter().map(|row| numbers.words.id(&row.key)).collect();
        let manners = record.usages.iter().map(|Counted { key, .. }| {
            numbers.manners.id(&(self.observations[key.observation as usize], traits(key.traits)))
        });
        let manners: Vec<_> = manners.collect();
        drop(numbers);

        self.evidence.with_store(verb, |store| {
            let cell = |store: &mut VerbStore, old_group: u32, shape: u32, age| {
                store.cell(group(old_group), self.shapes[shape as usize].number, age)
            };
            for row in record.shapes {
                cell(store, row.group, row.shape, row.first_age);
            }
            for (row, form) in record.forms.iter().zip(forms) {
                store.add_form(group(row.group), form, row.count);
            }
            for (row, manner) in record.usages.iter().zip(manners) {
                let cell = cell(store, row.group, row.key.shape, None);
                store.add_usage(cell, manner, row.count);
            }
            for Counted { group, key, count } in record.documents {
                let cell = cell(store, group, key.shape, None);
                store.add_document(cell, self.numbers.start + key.document, count);
            }
            for Counted { group, key, count } in record.fillers {
                let cell = cell(store, group, key.shape, None);
                store.add_filler(cell, word(key.word), key.slot, key.class, count);
            }
            for row in record.expressions {
                store.add_expression(group(row.group), expression(row.key), row.count);
            }
            for row in record.examples {
                let candidate = Candidate {
                    document: self.document(row.document),
                    group: group(row.group),
                    cell: cell(store, row.group, row.shape, None),
                    shape: self.shapes[row.shape as usize],
                    start: row.start,
                    rank: row.rank,
                    cues: self.lists.cue_sets[row.traits.cues as usize],
                    traits: traits(row.traits),
                    expression: row.expression.map(|old| {
                        let words =
                            [old.noun, old.preposition].map(|it| &*self.spellings[it as usize]);
                        (expression(old), bonus(old.determiner, words))
                    }),
                };
                let ExampleRow { at, length, text, .. } = row;
                store.shelves.offer(self.evidence, &candidate, || Quote { at, length, text });
            }
        });
    }

    fn document(&self, old: u32) -> DocumentId {
        let number = self.numbers.start + old;
        self.files[self.files.partition_point(|first| first.number <= number) - 1].sibling(number)
    }
}
