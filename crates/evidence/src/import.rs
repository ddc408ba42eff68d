//! Adding finished evidence to other evidence.

use compact_str::CompactString;

use crate::store::{Numbers, Shard};
use crate::{
    Catalogue, Conflict, Counted, Document, DocumentId, Evidence, ExampleRow, Lists, Traits,
    VerbRows,
};

/// Adds the documents and then the records that go with a catalogue. Whether they repeat any text
/// that the evidence has is for the caller to check.
pub struct Import<'a> {
    evidence: &'a Evidence,
    lists: &'a Lists,
    words: &'a [CompactString],
    groups: Vec<u32>,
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
        let first = self.unused_number();
        Ok(Import {
            evidence: self,
            lists: &catalogue.lists,
            words,
            groups: catalogue.groups.iter().map(|group| self.group(&group.values)).collect(),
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
        let Shard { verbs, numbers } = &mut *self.evidence.shard(&record.verb);
        let store = verbs.entry(record.verb).or_default();
        let group = |group: u32| self.groups[group as usize];
        // Rows come in runs of one shape.
        let mut last = None;
        let mut cell = |numbers: &mut Numbers, old_group: u32, old: u32| {
            if last.is_none_or(|(known, _)| known != old) {
                let shape = self.lists.shapes[old as usize];
                let frame = &self.lists.frames[shape.frame as usize];
                let adjuncts = shape.core.map(|_| shape.adjuncts);
                last = Some((old, numbers.shape(frame, adjuncts, shape.construction)));
            }
            (group(old_group), last.map_or(0, |(_, new)| new))
        };
        let traits = |numbers: &mut Numbers, old: Traits| Traits {
            cues: numbers.cue_sets.id(&self.lists.cue_sets[old.cues as usize]),
            ..old
        };

        for row in record.shapes {
            let cell = store.cells.id(&cell(numbers, row.group, row.shape));
            store.add_age(cell, row.first_age);
        }
        for row in record.forms {
            store.add_form(group(row.group), &row.key, row.count);
        }
        for Counted { group, key, count } in record.usages {
            let cell = store.cells.id(&cell(numbers, group, key.shape));
            let seen = numbers.observations.id(&self.lists.observations[key.observation as usize]);
            store.usages.add((cell, seen, traits(numbers, key.traits)), count);
        }
        for Counted { group, key, count } in record.documents {
            let cell = store.cells.id(&cell(numbers, group, key.shape));
            store.documents.add((self.numbers.start + key.document, cell), count);
        }
        for Counted { group, key, count } in record.fillers {
            let cell = store.cells.id(&cell(numbers, group, key.shape));
            let word = numbers.word(&self.words[key.word as usize], count);
            store.fillers.add((cell, word, key.slot, key.class), count);
        }
        for row in record.expressions {
            let key = numbers.expression(&row.key.spell(self.words), row.count);
            store.expressions.add((group(row.group), key), row.count);
        }
        for row in record.examples {
            let (group, shape) = cell(numbers, row.group, row.shape);
            let place = (store.cells.id(&(group, shape)), self.document(row.document));
            let traits = traits(numbers, row.traits);
            let expression = row.expression.map(|it| numbers.expression(&it.spell(self.words), 0));
            let example = ExampleRow { group, shape, traits, expression, ..row };
            store.offer(self.evidence, numbers, place, example, |_| {});
        }
    }

    fn document(&self, old: u32) -> DocumentId {
        let number = self.numbers.start + old;
        self.files[self.files.partition_point(|first| first.number <= number) - 1].sibling(number)
    }
}
