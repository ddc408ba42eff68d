//! Filling a new file with evidence.

use std::collections::hash_map::Entry::{Occupied, Vacant};
use std::path::Path;

use compact_str::CompactString;
use foldhash::HashMap;
use rayon::prelude::*;
use rusqlite::{Connection, Result};
use verbarium_evidence::{Finished, Lists, Verb, VerbRows};
use xxhash_rust::xxh3::xxh3_128;

use crate::background::Pools;
use crate::cells::{self, COLUMNS, EXAMPLES, SUMMARY_COLUMNS};
use crate::keys::Bounds;
use crate::packed::Packed;
use crate::plain::write_list;
use crate::schema::{self, APPLICATION_ID, FORMAT};
use crate::values::text_value;
use crate::{additions, catalogue, documents};

/// The verbs are packed in this many batches, each while the one before is being inserted.
const BATCHES: usize = 16;

/// A verb that is ready to insert.
type Ready = (VerbRows, [Packed; COLUMNS.len()]);

/// A verb, its uses, and the cells of its row in `packed_summaries`.
type Summary = (Verb, i64, [Packed; SUMMARY_COLUMNS]);

/// Fills an empty file, and carries over what a user has added to an earlier lexicon.
pub(crate) fn fill(path: &Path, evidence: Finished, earlier: Option<&Path>) -> Result<()> {
    let Finished { catalogue, words, documents, document_count, verbs, renumbering } = evidence;
    let bounds = &Bounds {
        cues: catalogue.provenance.cues.len(),
        groups: catalogue.groups.len(),
        documents: document_count,
        words: words.len(),
        ..Bounds::of(&catalogue.lists)
    };
    let additions = earlier.map(|earlier| additions::copy(earlier, path)).transpose()?.flatten();
    let connection = Connection::open(path)?;
    // The file has no readers until it is renamed, and is thrown away on failure.
    connection.execute_batch(&format!(
        "PRAGMA page_size = 4096; PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF;
         PRAGMA locking_mode = EXCLUSIVE; PRAGMA foreign_keys = OFF;
         PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {FORMAT}; BEGIN;"
    ))?;
    additions.iter().try_for_each(|additions| additions.clear_around(&connection))?;
    connection.execute_batch(&schema::statements(bounds))?;

    let (entries, mut verbs) = (verbs.len(), verbs.into_iter());
    let mut next_batch = || {
        let batch: Vec<_> = verbs.by_ref().take(entries.div_ceil(BATCHES)).collect();
        // A few verbs hold most of the evidence, so each must be free to move to an idle thread.
        let records = batch.into_par_iter().with_max_len(4).map(|verb| renumbering.record(verb));
        records.map(|record| ready(record, bounds)).collect::<Vec<_>>()
    };
    let (pools, sentences, summaries) = Default::default();
    let (lists, words) = (&catalogue.lists, &words[..]);
    let mut writer = Writer { connection, bounds, lists, words, pools, sentences, summaries };
    let (db, catalogue) = (&mut writer.connection, &catalogue);
    let write_lists = move || {
        catalogue::write(db, catalogue, bounds, entries)?;
        write_list(db, "filler_words", words.iter().map(|word| [text_value(word)]))?;
        documents::write(db, documents)
    };
    let (written, mut batch) = rayon::join(write_lists, &mut next_batch);
    written?;
    while !batch.is_empty() {
        let (written, next) = rayon::join(|| writer.verbs(batch), &mut next_batch);
        written?;
        batch = next;
    }

    let Writer { mut connection, pools, summaries, .. } = writer;
    let db = &mut connection;
    let (written, background) =
        rayon::join(move || write_summaries(db, &summaries), || pools.pack(bounds));
    written?;
    let sql = "INSERT INTO packed_background VALUES (?, ?, ?, ?, ?, ?)";
    for (id, cells) in (0_u32..).zip(background) {
        let [a, b, c, d] = cells.each_ref().map(|cell| &cell.json);
        connection.prepare_cached(sql)?.execute((id, Packed::checksums(&cells), a, b, c, d))?;
    }
    connection.execute_batch("COMMIT")?;
    additions.iter().try_for_each(|additions| additions.restore(&connection))?;
    connection.close().map_err(|(_, error)| error)
}

fn ready(mut record: VerbRows, bounds: &Bounds) -> Ready {
    let cells = cells::pack(&record, bounds);
    record.documents = Vec::new();
    (record, cells)
}

/// These come last, so as to lie together: most commands read them all, and a disk reads ahead.
fn write_summaries(db: &Connection, summaries: &[Summary]) -> Result<()> {
    let mut insert = db.prepare("INSERT INTO packed_summaries VALUES (?, ?, ?, ?, ?, ?, ?, ?)")?;
    for (id, (verb, uses, cells)) in (0_u32..).zip(summaries) {
        let (lemma, particle) = (verb.lemma.as_str(), verb.particle.as_deref());
        let [a, b, c] = cells.each_ref().map(|cell| &cell.json);
        insert.execute((id, lemma, particle, uses, Packed::checksums(cells), a, b, c))?;
    }
    Ok(())
}

struct Writer<'a> {
    connection: Connection,
    bounds: &'a Bounds,
    lists: &'a Lists,
    words: &'a [CompactString],
    pools: Pools,
    /// The id of each sentence so far, by its hash.
    sentences: HashMap<u128, u32>,
    summaries: Vec<Summary>,
}

impl Writer<'_> {
    fn verbs(&mut self, batch: Vec<Ready>) -> Result<()> {
        let prepare = |sql| self.connection.prepare_cached(sql);
        let mut details = prepare("INSERT INTO packed_details VALUES (?, ?, ?, ?, ?, ?, ?)")?;
        let mut sentences = prepare("INSERT INTO example_sentences VALUES (?, ?)")?;
        for (record, mut cells) in batch {
            let ids = record.examples.iter().map(|example| {
                let next = self.sentences.len() as u32;
                match self.sentences.entry(xxh3_128(example.text.as_bytes())) {
                    Occupied(id) => Ok(*id.get()),
                    Vacant(id) => {
                        sentences.execute((next, &example.text)).map(|_| *id.insert(next))
                    }
                }
            });
            let ids = ids.collect::<Result<Vec<_>>>()?;
            cells[EXAMPLES] = cells::pack_examples(&record.examples, &ids, self.bounds);

            let (id, [a, b, c, rest @ ..]) = (self.summaries.len() as u32, cells);
            let [d, e, f, g, h] = rest.each_ref().map(|cell| &cell.json);
            details.execute((id, Packed::checksums(&rest), d, e, f, g, h))?;
            self.pools.add(&record, self.lists, self.words);
            let uses = record.shapes.iter().map(|row| row.count as i64).sum();
            self.summaries.push((record.verb, uses, [a, b, c]));
        }
        Ok(())
    }
}
