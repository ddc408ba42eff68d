//! One verb's evidence, pooled over some groups.

use std::ops::Range;
use std::sync::Arc;

use compact_str::CompactString;
use verbarium_evidence::{Band, Expression, Filler, Verb, VerbCounts};
use verbarium_syntax::{Construction, CueSet, Frame, NounClass, Voice};

use crate::Part;

/// What a lexicon holds for one verb.
///
/// Its uses are *listed* under full frames or, if the [`Selection`](crate::Selection) says so,
/// under core frames. That holds for `frames`, `documents`, `fillers` and the examples of a frame.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// The verb.
    pub verb: Verb,
    /// The totals for each listed frame, commonest first.
    pub frames: Vec<FrameCounts>,
    /// The uses in each pair of a full frame and a core frame, commonest first.
    pub cores: Vec<CoreCount>,
    /// The uses in each construction, commonest first. Some uses have none.
    pub constructions: Vec<(Construction, u64)>,
    /// All that the learner sees, always under full frames.
    pub counts: Part<VerbCounts>,
    /// The clauses that pass each cue, in the order of the lexicon's cues.
    pub cues: Part<Vec<u64>>,
    /// The surface forms, commonest first.
    pub forms: Part<Vec<(CompactString, u64)>>,
    /// The uses in each document and frame, in that order.
    pub documents: Part<Vec<DocumentCount>>,
    /// The uses in each document and construction, in that order. It is read with `documents`.
    pub document_constructions: Part<Vec<((u32, Construction), u64)>>,
    /// The words in each frame and slot, in that order.
    pub fillers: Part<Vec<Filler>>,
    /// The uses with each noun and preposition, commonest first.
    pub expressions: Part<Vec<(Expression, u64)>>,
    /// The examples, best first.
    pub examples: Part<Vec<Example>>,
    pub(crate) counts_doubtful: bool,
}

/// A verb's totals in one frame.
#[derive(Clone, Debug, PartialEq)]
pub struct FrameCounts {
    /// The frame.
    pub frame: Frame,
    /// Its place among the lexicon's frames.
    pub id: u32,
    /// Uses. In format 1, a frame that was seen only in doubt has none.
    pub count: u64,
    /// Those of the uses that are passive.
    pub passive: u64,
    /// Those of the uses that are doubtful. In format 1 they are not among the uses.
    pub doubtful: u64,
    /// The documents that have a use.
    pub documents: Part<u64>,
    /// The earliest age of a use, in months.
    pub first_age: Option<f32>,
}

/// A verb's uses in one full frame with one core frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CoreCount {
    /// The full frame's place among the lexicon's frames.
    pub frame: u32,
    /// The core frame's.
    pub core: u32,
    /// Uses.
    pub count: u64,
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
    /// The full frame.
    pub frame: Frame,
    /// The frame without its adjuncts. A lexicon of format 1 does not know it.
    pub core: Option<Frame>,
    /// The construction.
    pub construction: Option<Construction>,
    /// The noun and preposition that follow the verb.
    pub expression: Option<Expression>,
    /// Active or passive.
    pub voice: Voice,
    /// How sure the analyser was.
    pub band: Band,
    /// The cues that it passes.
    pub cues: CueSet,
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
    pub(crate) is_listed_by_core: bool,
}

impl Example {
    /// Its core frame or, if the lexicon does not know that, its full frame.
    pub fn core_frame(&self) -> &Frame {
        self.core.as_ref().unwrap_or(&self.frame)
    }

    /// The frame that its entry lists it under.
    pub fn listed_frame(&self) -> &Frame {
        if self.is_listed_by_core { self.core_frame() } else { &self.frame }
    }
}

impl Entry {
    /// The verb.
    pub fn verb(&self) -> &Verb {
        &self.verb
    }

    /// Its uses.
    pub fn uses(&self) -> u64 {
        self.frames.iter().map(|frame| frame.count).sum()
    }

    /// The clauses whose frame is in doubt.
    pub fn doubtful(&self) -> u64 {
        self.frames.iter().map(|frame| frame.doubtful).sum()
    }

    /// The clauses that were tested: the uses and, in format 1, the doubtful clauses beside them.
    pub fn clauses(&self) -> u64 {
        self.uses() + if self.counts_doubtful { 0 } else { self.doubtful() }
    }

    /// The frames that have a use, commonest first.
    pub fn used_frames(&self) -> &[FrameCounts] {
        &self.frames[..self.frames.partition_point(|frame| frame.count > 0)]
    }

    /// The documents that have a use.
    pub fn document_count(&self) -> u64 {
        self.documents.chunk_by(|left, right| left.document == right.document).count() as u64
    }

    /// The earliest age of a use, in months.
    pub fn first_age(&self) -> Option<f32> {
        self.frames.iter().filter_map(|frame| frame.first_age).reduce(f32::min)
    }

    /// The examples of a listed frame, best first. A doubtful one comes only for lack of others.
    pub fn examples_of_frame<'a>(&'a self, frame: &'a Frame) -> impl Iterator<Item = &'a Example> {
        let all = self.examples.iter().filter(move |it| it.listed_frame() == frame);
        let is_sure = |example: &Example| example.band != Band::Doubtful;
        let takes_any = self.counts_doubtful && !all.clone().any(is_sure);
        all.filter(move |example| takes_any || is_sure(example))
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

    /// The examples that pass a cue, best first.
    pub fn examples_of_cue(&self, cue: usize) -> impl Iterator<Item = &Example> {
        self.examples.iter().filter(move |example| example.cues.contains(cue))
    }
}
