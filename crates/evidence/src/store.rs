//! The working form of one verb's evidence, and the rows that it ends as.

use foldhash::HashMap;
use strum::VariantArray;
use verbarium_syntax::{NounClass, Voice};

use crate::counter::{Counter, OrderedCounter};
use crate::examples::Shelves;
use crate::rows::{class_number, class_of};
use crate::{
    Band, Counted, Determiner, DocumentKey, ExampleRow, ExpressionKey, FillerKey, Renumbering,
    ShapeRow, Traits, UsageKey, Verb, VerbRows,
};

/// One verb's evidence. A *cell* is the number of a group and a shape together.
#[derive(Default)]
pub(crate) struct VerbStore {
    /// The cell of each group and shape, and the age of its first use.
    cells: HashMap<(u32, u32), (u32, Option<f32>)>,
    usages: Counter,
    documents: OrderedCounter,
    fillers: Counter,
    expressions: Counter,
    /// By group and word.
    forms: HashMap<(u32, u32), u64>,
    pub shelves: Shelves,
}

impl VerbStore {
    /// The cell of a group and a shape, which has been used at this age.
    #[inline]
    pub fn cell(&mut self, group: u32, shape: u32, age: Option<f32>) -> u32 {
        let next = self.cells.len() as u32;
        let (cell, first_age) = self.cells.entry((group, shape)).or_insert((next, None));
        if let Some(age) = age.filter(|age| age.is_finite()) {
            *first_age = Some(first_age.map_or(age, |first| first.min(age)));
        }
        *cell
    }

    #[inline]
    pub fn add_usage(&mut self, cell: u32, manner: u32, count: u64) {
        self.usages.add([cell, manner, 0], count);
    }

    #[inline]
    pub fn add_document(&mut self, cell: u32, document: u32, count: u64) {
        self.documents.add([document, cell, 0], count);
    }

    #[inline]
    pub fn add_form(&mut self, group: u32, word: u32, count: u64) {
        *self.forms.entry((group, word)).or_default() += count;
    }

    #[inline]
    pub fn add_filler(
        &mut self,
        cell: u32,
        word: u32,
        slot: u8,
        class: Option<NounClass>,
        count: u64,
    ) {
        self.fillers
            .add([cell, word, u32::from(slot) << 8 | u32::from(class_number(class))], count);
    }

    #[inline]
    pub fn add_expression(&mut self, group: u32, key: ExpressionKey, count: u64) {
        self.expressions
            .add([group, key.noun, key.preposition << 3 | key.determiner as u32], count);
    }

    /// Adds to each word's total the times that it fills a slot or is part of an expression.
    pub fn count_words(&self, totals: &mut [u64]) {
        self.fillers.counts().for_each(|([_, word, _], count)| totals[word as usize] += count);
        for ([_, noun, rest], count) in self.expressions.counts() {
            [noun, rest >> 3].into_iter().for_each(|word| totals[word as usize] += count);
        }
    }

    /// The verb's rows, summed and sorted under the final numbers.
    pub fn into_rows(self, verb: Verb, new: &Renumbering) -> VerbRows {
        let group = |old: u32| new.groups[old as usize];
        let word = |old: u32| new.words[old as usize];
        let document = |old: u32| new.documents[old as usize];

        let cells = self.cells.into_iter().map(|((old, shape), (cell, first_age))| {
            (group(old), new.shapes[shape as usize], cell, first_age)
        });
        let mut cells: Vec<_> = cells.collect();
        cells.sort_unstable_by_key(|&(group, shape, ..)| (group, shape));
        let mut places = vec![0; cells.len()];
        (0..).zip(&cells).for_each(|(place, &(_, _, old, _))| places[old as usize] = place);
        let cell = |old: u32| places[old as usize];

        let usages = self.usages.into_rows(
            |[old, manner, _]| [cell(old), new.manners[manner as usize], 0],
            |[cell, manner, _], count| {
                let (group, shape, ..) = cells[cell as usize];
                let (observation, traits) = new.sorted_manners[manner as usize];
                Counted { group, key: UsageKey { shape, observation, traits }, count }
            },
        );
        let documents = self.documents.unpacked().into_rows(
            |[number, old, _]| [cell(old), document(number), 0],
            |[cell, document, _], count| {
                let (group, shape, ..) = cells[cell as usize];
                Counted { group, key: DocumentKey { shape, document }, count }
            },
        );
        let fillers = self.fillers.into_rows(
            |[old, lemma, rest]| [cell(old), word(lemma), rest],
            |[cell, word, rest], count| {
                let (group, shape, ..) = cells[cell as usize];
                let (slot, class) = ((rest >> 8) as u8, class_of(rest as u8));
                Counted { group, key: FillerKey { shape, word, slot, class }, count }
            },
        );
        let expressions = self.expressions.into_rows(
            |[old, noun, rest]| [group(old), word(noun), word(rest >> 3) << 3 | rest & 7],
            |[group, noun, rest], count| {
                let determiner = Determiner::VARIANTS[rest as usize & 7];
                Counted {
                    group,
                    key: ExpressionKey { noun, preposition: rest >> 3, determiner },
                    count,
                }
            },
        );
        let forms = self.forms.into_iter().map(|((old, form), count)| Counted {
            group: group(old),
            key: new.spellings[form as usize].clone(),
            count,
        });
        let examples = self.shelves.into_chosen(new.bar).map(|it| ExampleRow {
            group: group(it.group),
            shape: new.shapes[it.shape as usize],
            document: document(it.document),
            traits: Traits { cues: new.cue_sets[it.traits.cues as usize], ..it.traits },
            expression: it.expression.map(|old| ExpressionKey {
                noun: word(old.noun),
                preposition: word(old.preposition),
                ..old
            }),
            ..it
        });
        let first_age =
            |group, shape| cells[cells.partition_point(|it| (it.0, it.1) < (group, shape))].3;
        VerbRows {
            verb,
            shapes: shape_totals(&usages, new.counts_doubtful, first_age),
            cues: cue_totals(&usages, new),
            forms: sorted(forms),
            usages,
            documents,
            fillers,
            expressions,
            examples: sorted(examples),
        }
    }
}

fn sorted<T: Ord>(rows: impl Iterator<Item = T>) -> Vec<T> {
    let mut rows: Vec<_> = rows.collect();
    rows.sort_unstable();
    rows.dedup();
    rows
}

fn shape_totals(
    usages: &[Counted<UsageKey>],
    counts_doubtful: bool,
    first_age: impl Fn(u32, u32) -> Option<f32>,
) -> Vec<ShapeRow> {
    let cell = |row: &Counted<UsageKey>| (row.group, row.key.shape);
    let totals = usages.chunk_by(|left, right| cell(left) == cell(right)).map(|rows| {
        let (group, shape) = cell(&rows[0]);
        let first_age = first_age(group, shape);
        let mut total = ShapeRow { group, shape, count: 0, passive: 0, doubtful: 0, first_age };
        for &Counted { key: UsageKey { traits, .. }, count, .. } in rows {
            let is_doubtful = traits.band == Band::Doubtful;
            let uses = count * u64::from(counts_doubtful || !is_doubtful);
            total.count += uses;
            total.passive += uses * u64::from(traits.voice == Voice::Passive);
            total.doubtful += count * u64::from(is_doubtful);
        }
        total
    });
    totals.collect()
}

fn cue_totals(usages: &[Counted<UsageKey>], new: &Renumbering) -> Vec<Counted<u8>> {
    let mut totals = Vec::new();
    for rows in usages.chunk_by(|left, right| left.group == right.group) {
        let mut counts = [0; u64::BITS as usize];
        for row in rows {
            let cues = new.sorted_cue_sets[row.key.traits.cues as usize];
            cues.iter().for_each(|cue| counts[cue] += row.count);
        }
        let passed = (0..).zip(counts).filter(|&(_, count)| count > 0);
        totals.extend(passed.map(|(key, count)| Counted { group: rows[0].group, key, count }));
    }
    totals
}
