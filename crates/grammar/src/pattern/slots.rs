//! The part of a pattern that matches a frame's slots, as a small automaton.

use smallvec::{SmallVec, smallvec};
use verbarium_syntax::{Frame, Phrase, Slot};

use super::candidate::Candidate;
use super::test::{Focus, Test};
use super::words::Words;

/// One instruction. Jumps are relative, so that programs can be joined end to end.
#[derive(Clone, Debug)]
pub(super) enum Step {
    Slot(Box<SlotTest>),
    /// The place of the verb, which is after the first slot.
    Verb,
    /// Try the next step, and then the one at this distance.
    Fork(isize),
    Jump(isize),
}

/// What one slot must be like. A wildcard asks nothing.
#[derive(Clone, Debug)]
pub(super) struct SlotTest {
    pub phrase: Option<Phrase>,
    pub markers: Option<Words>,
    pub filler: Test,
    /// The place of its name among the pattern's.
    pub name: Option<u8>,
}

impl SlotTest {
    pub const WILDCARD: Self =
        Self { phrase: None, markers: None, filler: Test::ALWAYS, name: None };

    /// Whether it asks for more than any slot at all.
    pub fn asks(&self) -> bool {
        self.phrase.is_some() || self.name.is_some() || !self.filler.is_trivial()
    }

    fn passes(&self, candidate: &Candidate, slot: &Slot, place: u8) -> bool {
        let filler = || candidate.clause.dependents.iter().find(|it| it.slot == Some(place));
        self.phrase.is_none_or(|phrase| phrase == slot.phrase)
            && self
                .markers
                .as_ref()
                .is_none_or(|markers| markers.contains_marker(slot.marker.as_deref()))
            && (self.filler.is_trivial()
                || filler().is_some_and(|it| self.filler.passes(candidate, Focus::Dependent(it))))
    }
}

pub(super) fn one(test: SlotTest) -> Vec<Step> {
    vec![Step::Slot(Box::new(test))]
}

pub(super) fn optional(steps: Vec<Step>) -> Vec<Step> {
    [Step::Fork(steps.len() as isize + 1)].into_iter().chain(steps).collect()
}

pub(super) fn repeated(mut steps: Vec<Step>) -> Vec<Step> {
    let length = steps.len() as isize;
    steps.extend([Step::Fork(2), Step::Jump(-length - 1)]);
    steps
}

pub(super) fn either(mut first: Vec<Step>, second: Vec<Step>) -> Vec<Step> {
    first.push(Step::Jump(second.len() as isize + 1));
    optional(first).into_iter().chain(second).collect()
}

/// Gives a name to each slot of a program that has none yet.
pub(super) fn named(mut steps: Vec<Step>, name: u8) -> Vec<Step> {
    for step in &mut steps {
        if let Step::Slot(test) = step {
            test.name.get_or_insert(name);
        }
    }
    steps
}

/// For each slot of a frame, the step that matched it.
pub(super) type Matched<'a> = SmallVec<[(u8, &'a SlotTest); 4]>;

/// Matches the whole frame or, if `core` is set, all the slots that arguments fill.
pub(super) fn run<'a>(steps: &'a [Step], core: bool, candidate: &Candidate) -> Option<Matched<'a>> {
    let skipped = if core { candidate.clause.adjunct_slots() } else { 0 };
    let slots = (0..).zip(&candidate.clause.frame.slots).take(Frame::MAX_SLOTS);
    let slots: SmallVec<[(u8, &Slot); 8]> =
        slots.filter(|(place, _)| skipped >> place & 1 == 0).collect();
    // Each step is tried once at each slot, so no pattern can take exponential time.
    let mut tried: SmallVec<[u32; 16]> = smallvec![0; steps.len()];
    let mut pending: SmallVec<[(usize, usize); 8]> = smallvec![(0, 0)];
    let mut matched = Matched::new();
    while let Some((at, done)) = pending.pop() {
        matched.truncate(done);
        let Some(step) = steps.get(at) else {
            if done == slots.len() {
                return Some(matched);
            }
            continue;
        };
        if tried[at] >> done & 1 == 1 {
            continue;
        }
        tried[at] |= 1 << done;
        match *step {
            Step::Slot(ref test) => {
                if let Some(&(place, slot)) = slots.get(done)
                    && test.passes(candidate, slot, place)
                {
                    matched.push((place, test));
                    pending.push((at + 1, done + 1));
                }
            }
            Step::Verb => pending.extend((done == 1).then_some((at + 1, done))),
            Step::Fork(by) => pending.extend([(at.wrapping_add_signed(by), done), (at + 1, done)]),
            Step::Jump(by) => pending.push((at.wrapping_add_signed(by), done)),
        }
    }
    None
}
