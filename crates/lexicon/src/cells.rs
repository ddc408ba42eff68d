//! A verb's record as the cells of its two packed rows, and back.

use compact_str::CompactString;
use serde::{Deserialize, Serialize};
use verbarium_evidence::{Counted, ExampleRow, ExpressionKey, ShapeRow, Verb, VerbRows};

use crate::Problem;
use crate::keys::{Bounds, COUNT_LIMIT, Key, below};
use crate::packed::{Packed, counted};

/// A verb's packed columns.
pub(crate) const COLUMNS: [&str; 8] =
    ["frames", "tests", "forms", "usages", "documents", "fillers", "examples", "expressions"];

/// So many of the columns are in `packed_summaries`, and the rest in `packed_details`.
pub(crate) const SUMMARY_COLUMNS: usize = 3;

/// The place of the examples among the columns.
pub(crate) const EXAMPLES: usize = 6;

/// That of the expressions.
pub(crate) const EXPRESSIONS: usize = 7;

/// A verb's cells as they were read, with none for a column that was not asked for.
pub(crate) struct Cells {
    pub verb: Verb,
    pub cells: [Option<Packed>; COLUMNS.len()],
}

/// A record, and the id of each example's sentence if its text is yet to be looked up.
pub(crate) type Unpacked = (VerbRows, Vec<u32>);

/// Group, shape, count, passive, doubtful and first age.
#[derive(Serialize)]
struct StoredShape(
    u32,
    u32,
    u64,
    u64,
    u64,
    #[serde(skip_serializing_if = "Option::is_none")] Option<f32>,
);

/// Group, shape, document, start, rank, traits, sentence, at, length and expression.
#[derive(Serialize, Deserialize)]
struct StoredExample(
    u32,
    u32,
    u32,
    u64,
    u32,
    u64,
    u32,
    u32,
    u32,
    #[serde(default, skip_serializing_if = "Option::is_none")] Option<(u32, u64)>,
);

/// A record's cells. That of the examples is left empty, since their sentences have no ids yet.
pub(crate) fn pack(record: &VerbRows, bounds: &Bounds) -> [Packed; COLUMNS.len()] {
    let shapes = record.shapes.iter();
    [
        Packed::list(shapes.map(|it| {
            StoredShape(it.group, it.shape, it.count, it.passive, it.doubtful, it.first_age)
        })),
        Packed::list(record.cues.iter().map(|row| (row.group, row.key, row.count))),
        Packed::list(record.forms.iter().map(|row| (row.group, &row.key, row.count))),
        Packed::tree(&record.usages, bounds),
        Packed::tree(&record.documents, bounds),
        Packed::tree(&record.fillers, bounds),
        Packed::default(),
        Packed::tree(&record.expressions, bounds),
    ]
}

pub(crate) fn pack_examples(rows: &[ExampleRow], sentences: &[u32], bounds: &Bounds) -> Packed {
    Packed::list(rows.iter().zip(sentences).map(|(row, &sentence)| {
        let &ExampleRow { group, shape, document, start, rank, at, length, .. } = row;
        let (traits, expression) =
            (bounds.traits_number(row.traits), row.expression.map(|key| key.split(bounds)));
        StoredExample(group, shape, document, start, rank, traits, sentence, at, length, expression)
    }))
}

impl Cells {
    pub fn bytes(&self) -> usize {
        self.cells.iter().flatten().map(|cell| cell.json.len()).sum()
    }

    /// The rows of the first columns, which are the same in every format.
    pub fn summary(&self, bounds: &Bounds) -> Result<VerbRows, Problem> {
        let [shapes, cues, forms, ..] = &self.cells;
        let id = |number: u64, bound| below(number.try_into().ok()?, bound);
        let shape = |[group, shape, count, passive, doubtful]: [u64; 5], age: &[u8]| {
            let (group, shape) = (id(group, bounds.groups)?, id(shape, bounds.shapes)?);
            let first_age = if age.is_empty() { None } else { serde_json::from_slice(age).ok()? };
            let row = ShapeRow { group, shape, count, passive, doubtful, first_age };
            (count.max(passive).max(doubtful) < COUNT_LIMIT).then_some(row)
        };
        let cue = |[group, cue, count]: [u64; 3], _: &[u8]| {
            counted(id(group, bounds.groups)?, Some(id(cue, bounds.cues)? as u8), count, bounds)
        };
        Ok(VerbRows {
            verb: self.verb.clone(),
            shapes: if_read(shapes, |cell| cell.unpack_numbers(shape))?,
            cues: if_read(cues, |cell| cell.unpack_numbers(cue))?,
            forms: if_read(forms, |cell| unpack_forms(cell, bounds))?,
            ..VerbRows::default()
        })
    }

    pub fn unpack(&self, bounds: &Bounds) -> Result<Unpacked, Problem> {
        let [_, _, _, usages, documents, fillers, examples, expressions] = &self.cells;
        let example = |stored: StoredExample| {
            let StoredExample(
                group,
                shape,
                document,
                start,
                rank,
                traits,
                sentence,
                at,
                length,
                key,
            ) = stored;
            let expression = match key {
                Some((branch, item)) => Some(ExpressionKey::join(branch, item, bounds)?),
                None => None,
            };
            let row = ExampleRow {
                group: below(group, bounds.groups)?,
                shape: below(shape, bounds.shapes)?,
                document: below(document, bounds.documents)?,
                start,
                rank,
                traits: bounds.traits(traits)?,
                expression,
                at,
                length,
                text: String::new(),
            };
            Some((row, sentence))
        };
        let (examples, sentences) =
            if_read(examples, |cell| cell.unpack_list(example))?.into_iter().unzip();
        let record = VerbRows {
            usages: if_read(usages, |cell| cell.unpack_tree(bounds))?,
            documents: if_read(documents, |cell| cell.unpack_tree(bounds))?,
            fillers: if_read(fillers, |cell| cell.unpack_tree(bounds))?,
            expressions: if_read(expressions, |cell| cell.unpack_tree(bounds))?,
            examples,
            ..self.summary(bounds)?
        };
        Ok((record, sentences))
    }
}

/// A list of words with their counts.
pub(crate) fn unpack_forms(
    cell: &Packed,
    bounds: &Bounds,
) -> Result<Vec<Counted<CompactString>>, Problem> {
    cell.unpack_list(|(group, form, count)| counted(group, Some(form), count, bounds))
}

pub(crate) fn if_read<Row>(
    cell: &Option<Packed>,
    unpack: impl FnOnce(&Packed) -> Result<Vec<Row>, Problem>,
) -> Result<Vec<Row>, Problem> {
    cell.as_ref().map_or(Ok(Vec::new()), unpack)
}
