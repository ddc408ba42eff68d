//! One verb's evidence, pooled over some groups.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use compact_str::CompactString;
use foldhash::HashSet;
use strum::VariantArray;
use verbarium_evidence::{
    Band, ExampleRow, Record, Verb, VerbCounts, class_of, pool_fillers, pool_usages,
};
use verbarium_syntax::{Frame, NounClass, TestSet, Voice};

use crate::open::Lists;

/// What a lexicon holds for one verb. A part that was not asked for is empty.
///
/// A *use* is a clause that is not doubtful. Everything here counts uses, but for the usages,
/// which keep the bands apart, and the tests, which count every clause.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Entry {
    /// The verb, its usages and its fillers: all that the learner sees.
    pub counts: VerbCounts,
    /// The totals for each frame, commonest first. One seen only in doubt has no uses.
    pub frames: Vec<FrameCounts>,
    /// The clauses that pass each test, in the order of the lexicon's tests.
    pub tests: Vec<u64>,
    /// The surface forms, commonest first.
    pub forms: Vec<(CompactString, u64)>,
    /// The uses in each document and frame, in that order.
    pub documents: Vec<DocumentCount>,
    /// The examples, best first.
    pub examples: Vec<Example>,
}

/// A verb's totals in one frame.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct FrameCounts {
    /// The frame.
    pub frame: Frame,
    /// Its place among the lexicon's frames.
    pub id: u32,
    /// Uses.
    pub count: u64,
    /// Those of the uses that are passive.
    pub passive: u64,
    /// Doubtful clauses, which are not among the uses.
    pub doubtful: u64,
    /// The documents that have a use, if the counts for documents were read.
    pub documents: u64,
    /// The earliest age of a use, in months.
    pub first_age: Option<f32>,
}

/// A verb's uses in one frame in one document.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DocumentCount {
    /// The document's id.
    pub document: u32,
    /// The frame's place among the lexicon's frames.
    pub frame: u32,
    /// Uses.
    pub count: u64,
}

/// A clause in its sentence.
#[derive(Clone, Debug, PartialEq)]
pub struct Example {
    /// The sentence or, if that is long, the part of it around the verb.
    pub text: String,
    /// The bytes of `text` that are the verb.
    pub verb: Range<usize>,
    /// The frame.
    pub frame: Frame,
    /// The frame without its adjuncts. A lexicon of format 1 does not know it.
    pub core: Option<Frame>,
    /// Active or passive.
    pub voice: Voice,
    /// A doubtful clause is an example of its tests, and not of its frame.
    pub band: Band,
    /// The tests that it passes.
    pub tests: TestSet,
    /// The noun class of the frame's subject.
    pub subject: Option<NounClass>,
    /// The noun class of the frame's first object.
    pub object: Option<NounClass>,
    /// The name of its document.
    pub document: Arc<str>,
    /// Characters from the start of the document to the verb.
    pub start: u64,
    /// The id of its group.
    pub group: u32,
}

impl Entry {
    /// The verb.
    pub fn verb(&self) -> &Verb {
        &self.counts.verb
    }

    /// The clauses that are not doubtful.
    pub fn uses(&self) -> u64 {
        self.frames.iter().map(|frame| frame.count).sum()
    }

    /// The clauses that are.
    pub fn doubtful(&self) -> u64 {
        self.frames.iter().map(|frame| frame.doubtful).sum()
    }

    /// The frames that have a use, commonest first.
    pub fn used_frames(&self) -> &[FrameCounts] {
        &self.frames[..self.frames.partition_point(|frame| frame.count > 0)]
    }

    /// The documents that have a use, if the counts for documents were read.
    pub fn document_count(&self) -> u64 {
        self.documents.chunk_by(|left, right| left.document == right.document).count() as u64
    }

    /// The earliest age of a use, in months.
    pub fn first_age(&self) -> Option<f32> {
        self.frames.iter().filter_map(|frame| frame.first_age).reduce(f32::min)
    }

    /// The examples of a frame, best first.
    pub fn examples_of_frame<'a>(&'a self, frame: &'a Frame) -> impl Iterator<Item = &'a Example> {
        self.examples.iter().filter(move |it| it.band != Band::Doubtful && it.frame == *frame)
    }

    /// The same with the frame's usual voice first, and the other voice second if that is common.
    pub fn varied_examples<'a>(&'a self, frame: &'a FrameCounts) -> Vec<&'a Example> {
        let active = frame.count.saturating_sub(frame.passive);
        let usual = if frame.passive > active { Voice::Passive } else { Voice::Active };
        let (mut examples, mut others): (Vec<_>, Vec<_>) =
            self.examples_of_frame(&frame.frame).partition(|example| example.voice == usual);
        if frame.passive.min(active) * 5 >= frame.count && !others.is_empty() {
            examples.insert(examples.len().min(1), others.remove(0));
        }
        examples.extend(others);
        examples
    }

    /// The examples that pass a test, best first.
    pub fn examples_of_test(&self, test: usize) -> impl Iterator<Item = &Example> {
        self.examples.iter().filter(move |example| example.tests.contains(test))
    }

    /// Pools the groups in a record.
    pub(crate) fn pool(record: Record, lists: &Lists, name_of: impl Fn(u32) -> Arc<str>) -> Self {
        let mut documents: Vec<_> = (record.documents.iter())
            .map(|row| DocumentCount { document: row.document, frame: row.frame, count: row.count })
            .collect();
        documents.sort_unstable_by_key(|row| (row.document, row.frame));
        documents.dedup_by(|next, kept| {
            let is_same = (next.document, next.frame) == (kept.document, kept.frame);
            is_same.then(|| kept.count += next.count).is_some()
        });

        let mut tests = vec![0; lists.bounds.tests];
        record.tests.iter().for_each(|row| tests[usize::from(row.test)] += row.count);

        let mut forms = BTreeMap::<_, u64>::new();
        record
            .forms
            .iter()
            .for_each(|row| *forms.entry(row.form.clone()).or_default() += row.count);
        let mut forms: Vec<_> = forms.into_iter().collect();
        forms.sort_by_key(|&(_, count)| Reverse(count));

        let frames = frame_counts(&record, &documents, lists);
        // Each group keeps its own examples, so a sentence that several share comes more than once.
        let (mut examples, mut ranks) = (record.examples, HashSet::default());
        examples.sort_by_key(|row| (Reverse(row.rank), row.document, row.start));
        examples.retain(|row| ranks.insert((row.rank, row.frame, row.tests)));
        Self {
            counts: VerbCounts {
                usages: pool_usages(&record.usages, &lists.frames, &lists.observations),
                fillers: pool_fillers(&record.fillers, &lists.frames),
                verb: record.verb,
            },
            frames,
            tests,
            forms,
            documents,
            examples: examples
                .into_iter()
                .map(|row| example(name_of(row.document), row, lists))
                .collect(),
        }
    }
}

fn frame_counts(record: &Record, documents: &[DocumentCount], lists: &Lists) -> Vec<FrameCounts> {
    let mut rows: Vec<_> = record.frames.iter().collect();
    rows.sort_by_key(|row| row.frame);
    let totals = rows.chunk_by(|left, right| left.frame == right.frame).map(|rows| FrameCounts {
        frame: lists.frames[rows[0].frame as usize].clone(),
        id: rows[0].frame,
        count: rows.iter().map(|row| row.count).sum(),
        passive: rows.iter().map(|row| row.passive).sum(),
        doubtful: rows.iter().map(|row| row.doubtful).sum(),
        documents: 0,
        first_age: rows.iter().filter_map(|row| row.first_age).reduce(f32::min),
    });
    let mut totals: Vec<_> = totals.collect();
    for row in documents {
        if let Ok(place) = totals.binary_search_by_key(&row.frame, |frame| frame.id) {
            totals[place].documents += 1;
        }
    }
    totals.sort_by_cached_key(|frame| Reverse(frame.count));
    totals
}

fn example(document: Arc<str>, row: ExampleRow, lists: &Lists) -> Example {
    let byte = |character| row.text.char_indices().nth(character).map_or(row.text.len(), |it| it.0);
    Example {
        verb: byte(row.at as usize)..byte(row.at as usize + row.length as usize),
        frame: lists.frames[row.frame as usize].clone(),
        core: None,
        voice: Voice::VARIANTS[usize::from(row.voice)],
        band: Band::VARIANTS[usize::from(row.band)],
        tests: TestSet(row.tests),
        subject: class_of(row.subject),
        object: class_of(row.object),
        document,
        start: row.start,
        group: row.group,
        text: row.text,
    }
}
