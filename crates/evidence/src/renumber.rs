//! From a verb's working form to its record, summed and sorted under the final numbers.

use foldhash::HashMap;
use verbarium_syntax::{CueSet, Voice};

use crate::examples::chosen;
use crate::{
    Band, Counted, DocumentKey, ExampleRow, ExpressionKey, FillerKey, ShapeRow, Traits, Unsorted,
    UsageKey, VerbRows, summed,
};

/// The final numbers of all that was numbered as it was met.
pub struct Renumbering {
    pub(crate) shards: Vec<ShardNumbers>,
    pub(crate) groups: Vec<u32>,
    pub(crate) documents: Vec<u32>,
    pub(crate) cue_sets: Vec<CueSet>,
    /// The worth that an example must reach.
    pub(crate) bar: u32,
    pub(crate) counts_doubtful: bool,
}

pub(crate) struct ShardNumbers {
    pub shapes: Vec<u32>,
    pub observations: Vec<u32>,
    pub cue_sets: Vec<u32>,
    pub words: Vec<u32>,
}

impl Renumbering {
    /// A verb's record, with each list sorted.
    pub fn record(&self, Unsorted { verb, shard, store }: Unsorted) -> VerbRows {
        let new = &self.shards[shard];
        let group = |group: u32| self.groups[group as usize];
        let document = |number: u32| self.documents[number as usize];
        let word = |word: u32| new.words[word as usize];
        let traits = |old: Traits| Traits { cues: new.cue_sets[old.cues as usize], ..old };
        let expression = |old: ExpressionKey| ExpressionKey {
            noun: word(old.noun),
            preposition: word(old.preposition),
            ..old
        };
        let cells = store.cells.into_values().into_iter();
        let cells: Vec<_> =
            cells.map(|(old, shape)| (group(old), new.shapes[shape as usize])).collect();

        let usages = rows(store.usages.into_counts(), |(cell, seen, old)| {
            let ((group, shape), observation) =
                (cells[cell as usize], new.observations[seen as usize]);
            (group, UsageKey { shape, observation, traits: traits(old) })
        });
        let documents = rows(store.documents.into_counts(), |(number, cell)| {
            let (group, shape) = cells[cell as usize];
            (group, DocumentKey { shape, document: document(number) })
        });
        let fillers = rows(store.fillers.into_counts(), |(cell, old, slot, class)| {
            let (group, shape) = cells[cell as usize];
            (group, FillerKey { shape, word: word(old), slot, class })
        });
        let expressions =
            rows(store.expressions.into_counts(), |(old, key)| (group(old), expression(key)));

        let examples = chosen(store.shelves, self.bar).into_iter().map(|it| ExampleRow {
            group: group(it.row.group),
            shape: new.shapes[it.row.shape as usize],
            document: document(it.document.number),
            traits: traits(it.row.traits),
            expression: it.row.expression.map(expression),
            ..it.row
        });
        let mut examples: Vec<_> = examples.collect();
        examples.sort_unstable();
        examples.dedup();

        let first_ages = store.first_ages.iter().map(|(&cell, &age)| (cells[cell as usize], age));
        VerbRows {
            verb,
            shapes: self.shape_totals(&usages, &first_ages.collect()),
            cues: self.cue_totals(&usages),
            forms: rows(store.forms.into_iter(), |(old, form)| (group(old), form)),
            usages,
            documents,
            fillers,
            expressions,
            examples,
        }
    }

    fn shape_totals(
        &self,
        usages: &[Counted<UsageKey>],
        first_ages: &HashMap<(u32, u32), f32>,
    ) -> Vec<ShapeRow> {
        let cell = |row: &Counted<UsageKey>| (row.group, row.key.shape);
        let totals = usages.chunk_by(|left, right| cell(left) == cell(right)).map(|rows| {
            let sum = |wanted: &dyn Fn(Traits) -> bool| {
                rows.iter().filter(|row| wanted(row.key.traits)).map(|row| row.count).sum()
            };
            let is_use = |it: Traits| self.counts_doubtful || it.band != Band::Doubtful;
            let (group, shape) = cell(&rows[0]);
            ShapeRow {
                group,
                shape,
                count: sum(&is_use),
                passive: sum(&|it| is_use(it) && it.voice == Voice::Passive),
                doubtful: sum(&|it| it.band == Band::Doubtful),
                first_age: first_ages.get(&(group, shape)).copied(),
            }
        });
        totals.collect()
    }

    fn cue_totals(&self, usages: &[Counted<UsageKey>]) -> Vec<Counted<u8>> {
        let mut totals = Vec::new();
        for rows in usages.chunk_by(|left, right| left.group == right.group) {
            let mut counts = [0; u64::BITS as usize];
            for row in rows {
                let cues = self.cue_sets[row.key.traits.cues as usize];
                cues.iter().for_each(|cue| counts[cue] += row.count);
            }
            let passed = (0..).zip(counts).filter(|&(_, count)| count > 0);
            totals.extend(passed.map(|(key, count)| Counted { group: rows[0].group, key, count }));
        }
        totals
    }
}

/// Some counts, summed under the group and key that each is given.
fn rows<Old, Key: Ord>(
    counts: impl Iterator<Item = (Old, u64)>,
    renumber: impl Fn(Old) -> (u32, Key),
) -> Vec<Counted<Key>> {
    let counts = summed(counts.map(|(old, count)| (renumber(old), count)));
    counts.into_iter().map(|((group, key), count)| Counted { group, key, count }).collect()
}
