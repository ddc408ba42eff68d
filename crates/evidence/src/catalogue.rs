//! What is known of a run as a whole: its groups, what its numbers stand for, what it left out.

use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::AddAssign;

use compact_str::CompactString;
use serde::{Deserialize, Serialize};
use verbarium_syntax::{Construction, CueSet, Frame, Observation};

use crate::Provenance;

/// All of some evidence but its documents and its verbs' [`VerbRows`](crate::VerbRows).
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Catalogue {
    /// How the evidence was made.
    pub provenance: Provenance,
    /// What was left out.
    pub omissions: Omissions,
    /// The groups, in order. Evidence that is not kept apart has one, with no values.
    pub groups: Vec<Group>,
    /// What the numbers in records stand for.
    pub lists: Lists,
}

/// The values that recur in records, which hold only their places here. Each list is sorted.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Lists {
    /// Every frame and every core frame.
    pub frames: Vec<Frame>,
    /// Every shape.
    pub shapes: Vec<Shape>,
    /// Every observation.
    pub observations: Vec<Observation>,
    /// Every set of cues that some clause passes.
    pub cue_sets: Vec<CueSet>,
}

/// A frame, with which of its phrases are arguments and the construction that they make.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Shape {
    /// The frame's place in the list.
    pub frame: u32,
    /// That of the frame without its adjuncts. Lexicon format 1 did not know it.
    pub core: Option<u32>,
    /// A bit for each slot that an adjunct fills.
    pub adjuncts: u32,
    /// The construction.
    pub construction: Option<Construction>,
}

/// Which frames a verb's uses are listed under.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Level {
    /// Frames with all their prepositional phrases.
    #[default]
    Full,
    /// Frames with their arguments alone, where those are known.
    Core,
}

impl Shape {
    /// The frame that it is listed under.
    pub fn frame_at(self, level: Level) -> u32 {
        self.core.filter(|_| level == Level::Core).unwrap_or(self.frame)
    }

    /// Where a slot of the full frame is in that frame, if it is there.
    pub fn slot_at(self, level: Level, slot: u8) -> Option<u8> {
        let adjuncts = if level == Level::Core { self.adjuncts } else { 0 };
        let from_here = adjuncts.unbounded_shr(slot.into());
        let before = adjuncts.count_ones() - from_here.count_ones();
        (from_here & 1 == 0).then(|| slot - before as u8)
    }
}

/// What a run left out, and why.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Omissions {
    /// A count for each reason.
    pub left_out: BTreeMap<String, u64>,
    /// The filters of each run in which they turned some words away, sorted.
    pub filters: BTreeSet<Vec<String>>,
    /// What could not be read: the first [`Omissions::PROBLEMS_KEPT`] messages, in sorted order.
    pub problems: BTreeSet<String>,
}

impl Omissions {
    /// The most messages that are kept.
    pub const PROBLEMS_KEPT: usize = 100;

    /// Whether some input could not be read.
    pub fn is_incomplete(&self) -> bool {
        !self.problems.is_empty()
    }

    /// Notes that some of the input was left out on purpose.
    pub fn leave_out(&mut self, reason: &str, count: u64) {
        if count > 0 {
            let total = self.left_out.entry(reason.to_owned()).or_default();
            *total = total.saturating_add(count);
        }
    }

    /// Notes that these filters together turned some words away.
    pub fn filter_out(&mut self, mut filters: Vec<String>, words: u64) {
        filters.sort();
        self.leave_out(&format!("words outside {}", filters.join(" and ")), words);
        self.filters.insert(filters);
    }

    /// Notes that some of the input could not be read.
    pub fn report(&mut self, problem: String) {
        self.problems.insert(problem);
        if self.problems.len() > Self::PROBLEMS_KEPT {
            self.problems.pop_last();
        }
    }

    pub(crate) fn add(&mut self, other: &Self) {
        other.left_out.iter().for_each(|(reason, &count)| self.leave_out(reason, count));
        self.filters.extend(other.filters.iter().cloned());
        other.problems.iter().for_each(|problem| self.report(problem.clone()));
    }
}

/// An amount of text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Size {
    /// Words.
    pub words: u64,
    /// Uses of verbs.
    pub uses: u64,
    /// Doubtful clauses, which are among the uses if [`Provenance::counts_doubtful`].
    pub doubtful: u64,
}

impl AddAssign for Size {
    fn add_assign(&mut self, other: Self) {
        self.words += other.words;
        self.uses += other.uses;
        self.doubtful += other.doubtful;
    }
}

/// Evidence that is kept apart from the rest.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Group {
    /// Its value for each field of the grouping.
    pub values: GroupValues,
    /// The documents that have some text in it.
    pub documents: u64,
    /// How much text.
    pub size: Size,
}

/// A value for each field that keeps evidence apart, where it is known. A bin reads `24..30`.
pub type GroupValues = Vec<Option<CompactString>>;

/// Orders groups as a reader would: numbers and bins by size, then words, then what is unknown.
pub fn compare_groups(left: &GroupValues, right: &GroupValues) -> Ordering {
    let number = |value: &Option<CompactString>| match value.as_deref()?.split("..").next()? {
        "" => Some(f64::NEG_INFINITY),
        low => low.parse::<f64>().ok().filter(|low| low.is_finite()),
    };
    let orders = left.iter().zip(right).map(|(left, right)| {
        let [low, high] = [left, right].map(|value| number(value).unwrap_or(f64::INFINITY));
        low.total_cmp(&high).then((left.is_none(), left).cmp(&(right.is_none(), right)))
    });
    orders.fold(Ordering::Equal, Ordering::then)
}
