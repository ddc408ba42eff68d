//! Choosing the examples that are kept, in a way that does not depend on the order of reading.
//!
//! Each example is offered to the shelves of what it shows. The best example of every core frame
//! is always kept. The other shelves share a budget: an example stays if its worth reaches a bar,
//! which is as high as the budget allows. More text can only raise the bar, so a part of a corpus
//! keeps all that the whole will want of it, and merging parts gives what one pass does.

use std::cmp::Ordering;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use crate::accumulator::lock;
use crate::quotation::QUALITY_SHIFT;
use crate::{DocumentId, ExampleRow, ExpressionKey};

/// About so many places on shelves are filled, besides one for each core frame of each verb.
pub const EXAMPLE_BUDGET: usize = 40_000;

/// The most examples on one shelf.
const DEPTH: usize = 2;

/// Worth is measured in sixteenths of a point of quality.
const GRAIN: u32 = 4;

/// What the examples on a shelf are examples of.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Heading {
    /// A core frame, in any group.
    Core(u32),
    /// A shape in a group. Alternations are shown by examples of each voice and kind of subject.
    Shape {
        cell: u32,
        has_adjuncts: bool,
        is_passive: bool,
        is_animate: bool,
    },
    Test {
        group: u32,
        test: u8,
    },
    /// A bare noun or a preposition is far likelier to be fixed than *the* and a noun.
    Expression {
        group: u32,
        key: ExpressionKey,
        is_bare: bool,
    },
}

impl Heading {
    /// The worth of an example at a place on this shelf, if there is such a place.
    #[inline]
    pub fn worth(self, place: usize, rank: u32) -> Option<u32> {
        let bonuses: &[u32] = match self {
            Self::Core(_) => return (place == 0).then_some(u32::MAX),
            Self::Shape { has_adjuncts: true, .. } => &[5, 0],
            Self::Shape { .. } => &[45, 30],
            Self::Test { .. } => &[45, 0],
            Self::Expression { is_bare: true, .. } => &[45],
            Self::Expression { .. } => &[15],
        };
        Some((rank >> (QUALITY_SHIFT - GRAIN)) + (bonuses.get(place)? << GRAIN))
    }
}

/// An example that stands on some shelves.
pub(crate) struct Shelved {
    pub document: DocumentId,
    pub row: ExampleRow,
}

/// The best examples of one kind so far, best first. No two have the same rank, so a sentence
/// that a corpus repeats is kept once.
#[derive(Default)]
pub(crate) struct Shelf {
    /// Zero where there is no example yet.
    ranks: [u32; DEPTH],
    examples: [Option<Arc<Shelved>>; DEPTH],
}

impl Shelf {
    /// Keeps an example if it is among the best. Few are, so it is made only when needed.
    #[inline]
    pub fn offer(
        &mut self,
        heading: Heading,
        rank: u32,
        example: impl FnOnce() -> Arc<Shelved>,
        budget: &Budget,
        order_of_documents: impl FnOnce(DocumentId, DocumentId) -> Ordering,
    ) {
        let place = self.ranks.iter().position(|&kept| kept <= rank);
        let Some(place) = place.filter(|&place| budget.admits(heading.worth(place, rank))) else {
            return;
        };
        let example = example();
        match &mut self.examples[place] {
            Some(kept) if kept.row.rank == rank => {
                let (new, old) = (&example.row, &kept.row);
                let order = order_of_documents(example.document, kept.document);
                if order.then((new.start, &new.text).cmp(&(old.start, &old.text))).is_lt() {
                    *kept = example;
                }
            }
            _ => {
                let before = self.worths(heading);
                self.ranks[place..].rotate_right(1);
                self.examples[place..].rotate_right(1);
                (self.ranks[place], self.examples[place]) = (rank, Some(example));
                if !matches!(heading, Heading::Core(_)) {
                    budget.exchange(before, self.worths(heading));
                }
            }
        }
    }

    /// The examples that reach the bar.
    pub fn into_examples(self, heading: Heading, bar: u32) -> impl Iterator<Item = Arc<Shelved>> {
        let examples = self.worths(heading).into_iter().zip(self.examples);
        examples.filter_map(move |(worth, example)| example.filter(|_| worth >= Some(bar)))
    }

    fn worths(&self, heading: Heading) -> [Option<u32>; DEPTH] {
        std::array::from_fn(|place| {
            heading.worth(place, self.ranks[place]).filter(|_| self.ranks[place] > 0)
        })
    }
}

/// The highest bar that enough examples reach.
pub(crate) struct Budget {
    examples: usize,
    bar: AtomicU32,
    /// The examples of each worth, and how many of them all reach the bar.
    shelved: Mutex<(Vec<usize>, usize)>,
}

impl Budget {
    pub fn new(examples: usize) -> Self {
        let worths = vec![0; 512 << GRAIN];
        Self { examples: examples.max(1), bar: AtomicU32::new(0), shelved: Mutex::new((worths, 0)) }
    }

    pub fn bar(&self) -> u32 {
        self.bar.load(Relaxed)
    }

    #[inline]
    pub fn admits(&self, worth: Option<u32>) -> bool {
        worth >= Some(self.bar())
    }

    /// Notes that a shelf has changed.
    fn exchange(&self, before: [Option<u32>; DEPTH], after: [Option<u32>; DEPTH]) {
        let (of_worth, reaching) = &mut *lock(&self.shelved);
        let mut bar = self.bar();
        for (worths, change) in [(after, 1), (before, -1)] {
            for worth in worths.into_iter().flatten().filter(|&worth| worth >= bar) {
                of_worth[worth as usize] = of_worth[worth as usize].strict_add_signed(change);
                *reaching = reaching.strict_add_signed(change);
            }
        }
        while *reaching - of_worth[bar as usize] >= self.examples {
            *reaching -= of_worth[bar as usize];
            bar += 1;
        }
        self.bar.store(bar, Relaxed);
    }
}
