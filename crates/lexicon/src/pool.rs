//! From a record's rows to an entry, with its groups pooled.

use std::cmp::Reverse;
use std::sync::Arc;

use compact_str::CompactString;
use foldhash::{HashMap, HashSet};
use verbarium_evidence::{
    Catalogue, ExampleRow, Level, Shape, ShapeRow, Traits, VerbCounts, VerbRows, summed,
};

use crate::{CoreCount, DocumentCount, Entry, Example, FrameCounts, Part, Parts};

/// What a record's numbers stand for, and what to make of it. Threads can share this.
pub(crate) struct Pooler<'a> {
    pub catalogue: &'a Catalogue,
    pub words: &'a [CompactString],
    /// The names of the documents that examples come from.
    pub names: &'a HashMap<u32, Arc<str>>,
    pub parts: Parts,
    pub level: Level,
}

impl Pooler<'_> {
    pub fn entry(&self, record: VerbRows) -> Entry {
        let Self { catalogue: Catalogue { lists, provenance, .. }, words, parts, level, .. } =
            *self;
        let counts = || VerbCounts {
            verb: record.verb.clone(),
            usages: lists.usages(&record.usages),
            fillers: match parts.contains(Parts::COUNTS) {
                true => lists.fillers(&record.fillers, words, Level::Full),
                false => Vec::new(),
            },
        };
        let documents = || {
            let rows = record.documents.iter();
            let rows = rows.map(|it| ((it.key.document, self.frame(it.key.shape)), it.count));
            let row = |((document, frame), count)| DocumentCount { document, frame, count };
            summed(rows).into_iter().map(row).collect()
        };
        let fillers = || lists.fillers(&record.fillers, words, level);
        // A common verb that is read alone would otherwise leave the other threads idle.
        let (counts, (documents, fillers)) = rayon::join(
            || parts.make(Parts::USAGES, counts),
            || (parts.make(Parts::DOCUMENTS, documents), parts.make(Parts::FILLERS, fillers)),
        );
        let shapes = || record.shapes.iter().map(|row| (self.shape(row.shape), row.count));
        let cores =
            commonest(shapes().filter_map(|(it, count)| Some(((it.frame, it.core?), count))));
        Entry {
            frames: self.frames(&record.shapes, &documents),
            cores: cores
                .into_iter()
                .map(|((frame, core), count)| CoreCount { frame, core, count })
                .collect(),
            constructions: commonest(
                shapes().filter_map(|(it, count)| Some((it.construction?, count))),
            ),
            counts,
            cues: parts.make(Parts::CUES, || {
                let mut cues = vec![0; provenance.cues.len()];
                record.cues.iter().for_each(|row| cues[usize::from(row.key)] += row.count);
                cues
            }),
            forms: parts.make(Parts::FORMS, || {
                commonest(record.forms.into_iter().map(|it| (it.key, it.count)))
            }),
            documents,
            document_constructions: parts.make(Parts::DOCUMENTS, || {
                summed(record.documents.iter().filter_map(|row| {
                    Some(((row.key.document, self.shape(row.key.shape).construction?), row.count))
                }))
            }),
            fillers,
            expressions: parts.make(Parts::EXPRESSIONS, || {
                commonest(record.expressions.iter().map(|row| (row.key.spell(words), row.count)))
            }),
            examples: parts.make(Parts::EXAMPLES, || self.examples(record.examples)),
            verb: record.verb,
            counts_doubtful: provenance.counts_doubtful(),
        }
    }

    fn shape(&self, shape: u32) -> Shape {
        self.catalogue.lists.shapes[shape as usize]
    }

    /// The frame that a shape is listed under.
    fn frame(&self, shape: u32) -> u32 {
        self.shape(shape).frame_at(self.level)
    }

    fn frames(&self, rows: &[ShapeRow], documents: &Part<Vec<DocumentCount>>) -> Vec<FrameCounts> {
        let mut rows: Vec<_> = rows.iter().map(|row| (self.frame(row.shape), row)).collect();
        rows.sort_unstable_by_key(|&(frame, _)| frame);
        let totals = rows.chunk_by(|left, right| left.0 == right.0).map(|rows| {
            let (id, rows) = (rows[0].0, || rows.iter().map(|(_, row)| row));
            FrameCounts {
                frame: self.catalogue.lists.frames[id as usize].clone(),
                id,
                count: rows().map(|row| row.count).sum(),
                passive: rows().map(|row| row.passive).sum(),
                doubtful: rows().map(|row| row.doubtful).sum(),
                documents: self.parts.make(Parts::DOCUMENTS, || 0),
                first_age: rows().filter_map(|row| row.first_age).reduce(f32::min),
            }
        });
        let mut totals: Vec<_> = totals.collect();
        if self.parts.contains(Parts::DOCUMENTS) {
            for row in documents {
                if let Ok(place) = totals.binary_search_by_key(&row.frame, |frame| frame.id) {
                    *totals[place].documents += 1;
                }
            }
        }
        totals.sort_by_cached_key(|frame| Reverse(frame.count));
        totals
    }

    fn examples(&self, mut rows: Vec<ExampleRow>) -> Vec<Example> {
        // Each group keeps its own examples, so a sentence that several share comes more than once.
        let mut seen = HashSet::default();
        rows.sort_by_key(|row| (Reverse(row.rank), row.document, row.start));
        rows.retain(|row| seen.insert((row.rank, row.shape, row.traits.cues)));
        rows.into_iter().map(|row| self.example(row)).collect()
    }

    fn example(&self, row: ExampleRow) -> Example {
        let (lists, shape) = (&self.catalogue.lists, self.shape(row.shape));
        let Traits { cues, voice, band, subject, object } = row.traits;
        let byte = |at: usize| row.text.char_indices().nth(at).map_or(row.text.len(), |it| it.0);
        Example {
            verb: byte(row.at as usize)..byte(row.at as usize + row.length as usize),
            frame: lists.frames[shape.frame as usize].clone(),
            core: shape.core.map(|core| lists.frames[core as usize].clone()),
            construction: shape.construction,
            expression: row.expression.map(|key| key.spell(self.words)),
            voice,
            band,
            cues: lists.cue_sets[cues as usize],
            subject,
            object,
            document: Arc::clone(&self.names[&row.document]),
            start: row.start,
            group: row.group,
            text: row.text,
            is_listed_by_core: self.level == Level::Core,
        }
    }
}

/// Counts summed by their keys, the commonest first.
fn commonest<K: Ord>(counts: impl Iterator<Item = (K, u64)>) -> Vec<(K, u64)> {
    let mut counts = summed(counts);
    counts.sort_by_key(|&(_, count)| Reverse(count));
    counts
}
