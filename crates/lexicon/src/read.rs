//! Reading verbs' evidence, in batches that are unpacked on all cores.

use std::collections::BTreeMap;
use std::collections::hash_map::Entry::Vacant;
use std::sync::Arc;

use foldhash::HashMap;
use rayon::prelude::*;
use verbarium_evidence::{Evidence, Level, Verb, VerbRows};

use crate::cells::{COLUMNS, Cells, EXPRESSIONS, SUMMARY_COLUMNS};
use crate::lookup::verb;
use crate::packed::Packed;
use crate::plain::missing;
use crate::pool::Pooler;
use crate::values::text;
use crate::{Entry, Error, Lexicon, Parts, Problem, Selection};

/// About so many packed bytes are held at once, for each thread.
const BATCH_BYTES: usize = 1 << 20;

impl Lexicon {
    /// All of one verb's entry. It has no frames if the verb does not occur in the selection.
    ///
    /// # Errors
    ///
    /// If the file is damaged.
    pub fn entry(&self, verb: &Verb, selection: &Selection) -> Result<Entry, Error> {
        let found = self.entries_of(Some(std::slice::from_ref(verb)), selection, Parts::ALL)?.pop();
        Ok(found.unwrap_or_else(|| self.empty_entry(verb)))
    }

    /// The entry of a verb that never occurs.
    pub fn empty_entry(&self, verb: &Verb) -> Entry {
        let (catalogue, names) = (&self.catalogue, &HashMap::default());
        let pooler = Pooler { catalogue, words: &[], names, parts: Parts::ALL, level: Level::Full };
        pooler.entry(VerbRows { verb: verb.clone(), ..VerbRows::default() })
    }

    /// The entries of all the verbs that occur in a selection, in alphabetical order.
    ///
    /// # Errors
    ///
    /// If the file is damaged.
    pub fn entries(&self, selection: &Selection, parts: Parts) -> Result<Vec<Entry>, Error> {
        self.entries_of(None, selection, parts)
    }

    /// The same for those of some verbs that occur, in the order given.
    ///
    /// # Errors
    ///
    /// If the file is damaged.
    pub fn entries_of(
        &self,
        verbs: Option<&[Verb]>,
        selection: &Selection,
        parts: Parts,
    ) -> Result<Vec<Entry>, Error> {
        let mut entries = Vec::new();
        let keep = |found: Vec<(usize, Entry)>| {
            entries.extend(found.into_iter().map(|(_, entry)| entry));
            Ok::<_, Error>(())
        };
        self.visit(verbs, std::slice::from_ref(selection), parts, |_, found| found, keep)?;
        Ok(entries)
    }

    /// Goes through the verbs given, or else all of them, without holding them all in memory.
    ///
    /// `work` is called on any thread with a verb and its entry in each selection where it occurs,
    /// each after that selection's place. `emit` gets the results in the order of the verbs.
    /// No two selections may share a group.
    ///
    /// # Errors
    ///
    /// If the file is damaged, or `emit` fails.
    pub fn visit<T: Send, E: From<Error>>(
        &self,
        verbs: Option<&[Verb]>,
        selections: &[Selection],
        parts: Parts,
        work: impl Fn(&Verb, Vec<(usize, Entry)>) -> T + Sync,
        mut emit: impl FnMut(T) -> Result<(), E>,
    ) -> Result<(), E> {
        let (catalogue, places) = (&self.catalogue, self.places(selections));
        let words = if parts.have_words() { self.reading(|| self.words())? } else { &[] };
        let mut names = HashMap::default();
        self.records(verbs, parts, |records| {
            self.reading(|| self.name_documents(&records, &mut names))?;
            let pool = |(place, piece): (usize, _)| {
                let level = selections[place].level;
                (place, Pooler { catalogue, words, names: &names, parts, level }.entry(piece))
            };
            // A few verbs hold most of the evidence, so each must be free to move to an idle thread.
            let results = records.into_par_iter().with_max_len(1).map(|record| {
                work(&record.verb.clone(), divide(record, &places).into_iter().map(pool).collect())
            });
            results.collect::<Vec<_>>().into_iter().try_for_each(&mut emit)
        })
    }

    /// Adds all of this lexicon to some evidence, as though its corpus had been read again.
    /// Whether the two share some text is for the caller to check.
    ///
    /// # Errors
    ///
    /// If the two were made differently, or the file is damaged.
    pub fn add_to(&self, evidence: &Evidence) -> Result<(), Error> {
        let mut import = self.reading(|| Ok(evidence.import(&self.catalogue, self.words()?)?))?;
        self.each_document(|file, document| import.add_document(file, document))?;
        self.records(None, Parts::ALL, |records| {
            records.into_par_iter().for_each(|record| import.add(record));
            Ok(())
        })
    }

    /// Hands over records in order, a batch at a time, with the rows that these parts need. A
    /// verb that is not held has an empty one.
    pub(crate) fn records<E: From<Error>>(
        &self,
        verbs: Option<&[Verb]>,
        parts: Parts,
        mut take: impl FnMut(Vec<VerbRows>) -> Result<(), E>,
    ) -> Result<(), E> {
        let (bounds, old) = (&self.bounds, self.reading(|| self.format_1())?);
        let (mut batch, mut bytes) = (Vec::new(), 0);
        let mut push = |record: Option<Cells>| {
            let is_last = record.is_none();
            bytes += record.as_ref().map_or(0, Cells::bytes);
            batch.extend(record);
            if !is_last && bytes < BATCH_BYTES * rayon::current_num_threads() {
                return Ok(());
            }
            bytes = 0;
            let records = batch.par_drain(..).with_max_len(4).map(|cells: Cells| match &old {
                Some(old) => Ok((old.record(&cells)?, Vec::new())),
                None => cells.unpack(bounds),
            });
            let records: Vec<_> = self.reading(|| records.collect())?;
            let records =
                records.into_iter().map(|(record, ids)| self.with_sentences(record, &ids));
            take(self.reading(|| records.collect())?)
        };

        let is_stored = |&column: &usize| old.is_none() || column != EXPRESSIONS;
        let columns: Vec<_> = parts.columns().filter(is_stored).collect();
        let sql = query(&columns, verbs.is_some());
        let mut statement = self.reading(|| Ok(self.connection.prepare_cached(&sql)?))?;
        let next = |rows: &mut rusqlite::Rows| {
            self.reading(|| rows.next()?.map(|row| packed_record(row, &columns)).transpose())
        };
        if let Some(verbs) = verbs {
            for verb in verbs {
                let name = (verb.lemma.as_str(), verb.particle.as_deref());
                let found = next(&mut self.reading(|| Ok(statement.query(name)?))?)?;
                push(
                    found.or_else(|| Some(Cells { verb: verb.clone(), cells: Default::default() })),
                )?;
            }
        } else {
            let (mut rows, mut count) = (self.reading(|| Ok(statement.query([])?))?, 0);
            while let Some(record) = next(&mut rows)? {
                count += 1;
                push(Some(record))?;
            }
            self.reading(|| {
                (count == self.entries).then_some(()).ok_or_else(|| missing("packed_summaries"))
            })?;
        }
        push(None)
    }

    /// Looks up the text of a record's examples.
    fn with_sentences(&self, mut record: VerbRows, ids: &[u32]) -> Result<VerbRows, Problem> {
        for (example, id) in record.examples.iter_mut().zip(ids) {
            let sql = "SELECT text FROM example_sentences WHERE id = ?";
            let mut statement = self.connection.prepare_cached(sql)?;
            let mut rows = statement.query([id])?;
            example.text = rows.next()?.ok_or_else(|| missing("example_sentences"))?.get(0)?;
        }
        Ok(record)
    }

    /// Looks up the names of the documents that examples come from.
    fn name_documents(
        &self,
        records: &[VerbRows],
        names: &mut HashMap<u32, Arc<str>>,
    ) -> Result<(), Problem> {
        let mut statement =
            self.connection.prepare_cached("SELECT name FROM documents WHERE id = ?")?;
        for example in records.iter().flat_map(|record| &record.examples) {
            if let Vacant(unnamed) = names.entry(example.document) {
                let mut rows = statement.query([example.document])?;
                unnamed.insert(text(rows.next()?.ok_or_else(|| missing("documents"))?, 0)?.into());
            }
        }
        Ok(())
    }
}

fn query(columns: &[usize], is_for_one_verb: bool) -> String {
    let names: String = columns.iter().flat_map(|&column| [", ", COLUMNS[column]]).collect();
    let (checksums, details) = match columns.last() {
        Some(SUMMARY_COLUMNS..) => ("d.checksums", "LEFT JOIN packed_details d USING (id)"),
        _ => ("s.checksums", ""),
    };
    let filter =
        if is_for_one_verb { "WHERE lemma = ? AND particle IS ?" } else { "ORDER BY s.id" };
    format!(
        "SELECT lemma, particle, s.checksums, {checksums}{names} FROM packed_summaries s {details} {filter}"
    )
}

fn packed_record(row: &rusqlite::Row, columns: &[usize]) -> Result<Cells, Problem> {
    let blob = |column| row.get_ref(column)?.as_blob().map_err(Problem::damaged);
    let checksums = [blob(2)?, blob(3)?].concat();
    let mut record = Cells { verb: verb(row)?, cells: Default::default() };
    for (place, &column) in (4..).zip(columns) {
        record.cells[column] = Some(Packed::read(row, place, &checksums, column)?);
    }
    Ok(record)
}

/// Deals a record's rows out by the place of each row's group. Rows with no place are dropped.
fn divide(record: VerbRows, places: &[Option<usize>]) -> BTreeMap<usize, VerbRows> {
    let place = |group: u32| places[group as usize];
    let first = record.shapes.first().and_then(|row| place(row.group));
    // Every group that has a row of any kind has a shape.
    if record.shapes.iter().all(|row| place(row.group) == first) {
        return first.map(|place| (place, record)).into_iter().collect();
    }
    let mut pieces = BTreeMap::new();
    let blank = VerbRows { verb: record.verb, ..VerbRows::default() };
    macro_rules! deal {
        ($($part:ident),*) => {$(
            for rows in record.$part.chunk_by(|left, right| left.group == right.group) {
                if let Some(place) = place(rows[0].group) {
                    pieces.entry(place).or_insert_with(|| blank.clone()).$part.extend_from_slice(rows);
                }
            }
        )*};
    }
    deal!(shapes, cues, forms, usages, documents, fillers, expressions, examples);
    pieces
}
