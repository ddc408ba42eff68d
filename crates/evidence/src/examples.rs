//! Choosing the examples that are kept, in a way that does not depend on the order of reading.
//!
//! Each example is offered to the shelves of what it shows. Every verb keeps the best examples of
//! a few core frames. The other shelves share a budget: an example stays if its worth reaches a
//! bar, which is as high as the budget allows. More text can only raise the bar, so a part of a
//! corpus keeps all that the whole will want of it, and merging parts gives what one pass does.
//! Choosing by counts would not.

use std::cmp::{Ordering, Reverse};
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use compact_str::CompactString;
use foldhash::HashMap;

use crate::accumulator::lock;
use crate::counter::Interner;
use crate::quotation::QUALITY_SHIFT;
use crate::{Determiner, DocumentId, ExampleRow, ExpressionKey};

/// About so many places on shelves are filled, besides those of [`FRAMES_QUOTED`].
pub const EXAMPLE_BUDGET: usize = 32_000;

/// So many of each verb's core frames have an example, whatever the budget.
pub const FRAMES_QUOTED: usize = 4;

/// The most examples on one shelf.
const DEPTH: usize = 2;

/// Worth is measured in sixteenths of a point of quality.
const GRAIN: u32 = 4;

/// What the examples on a shelf are examples of.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Heading {
    /// The verb itself, with this core frame and in any group.
    Verb(u32),
    /// A core frame in a group.
    Frame {
        group: u32,
        core: u32,
    },
    /// A shape in a group. Alternations are shown by examples of each voice and kind of subject.
    Shape {
        cell: u32,
        has_adjuncts: bool,
        is_passive: bool,
        is_animate: bool,
    },
    Cue {
        group: u32,
        cue: u8,
    },
    /// An expression in a group, with the bonus that its kind has.
    Expression {
        group: u32,
        key: ExpressionKey,
        bonus: u32,
    },
}

impl Heading {
    /// The heading of an expression. The likelier its kind is to be fixed, the more it is worth.
    #[inline]
    pub fn of_expression(group: u32, key: ExpressionKey, words: &Interner<CompactString>) -> Self {
        let has_preposition = !words[key.preposition].is_empty();
        let bonus = match key.determiner {
            Determiner::Other => 0,
            Determiner::Bare if words[key.noun].ends_with('s') && !has_preposition => 15,
            Determiner::Bare => 48,
            Determiner::Definite => 28,
            Determiner::Indefinite | Determiner::Possessive if has_preposition => 48,
            Determiner::Indefinite | Determiner::Possessive => 36,
        };
        Self::Expression { group, key, bonus }
    }

    /// The worth of an example at a place on this shelf, if there is such a place: its quality,
    /// and a bonus for how much `show` and the report would miss it.
    #[inline]
    pub fn worth(self, place: usize, rank: u32) -> Option<u32> {
        let bonuses: &[u32] = match self {
            Self::Verb(_) => return (place == 0).then_some(u32::MAX),
            Self::Frame { .. } => &[68, 36],
            Self::Shape { has_adjuncts: false, .. } => &[20, 0],
            Self::Shape { .. } => &[10, 0],
            Self::Cue { .. } => &[32, 0],
            Self::Expression { bonus, .. } => &[bonus],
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
                if !matches!(heading, Heading::Verb(_)) {
                    budget.exchange(before, self.worths(heading));
                }
            }
        }
    }

    fn worths(&self, heading: Heading) -> [Option<u32>; DEPTH] {
        std::array::from_fn(|place| {
            heading.worth(place, self.ranks[place]).filter(|_| self.ranks[place] > 0)
        })
    }
}

/// The best ranks among some examples that are offered to the same shelves. One that is not among
/// them can have no place there, which spares looking the shelves up.
#[derive(Default)]
pub(crate) struct Podium([u32; DEPTH]);

impl Podium {
    /// Notes a rank, and says whether it is among the best.
    #[inline]
    pub fn admits(&mut self, rank: u32) -> bool {
        let Some(place) = self.0.iter().position(|&kept| kept <= rank) else { return false };
        if self.0[place] != rank {
            self.0[place..].rotate_right(1);
            self.0[place] = rank;
        }
        true
    }
}

/// The examples on one verb's shelves that are kept.
pub(crate) fn chosen(shelves: HashMap<Heading, Shelf>, bar: u32) -> Vec<Shelved> {
    let is_own = |heading: &Heading| matches!(heading, Heading::Verb(_));
    let mut ranks: Vec<_> =
        shelves.iter().filter(|it| is_own(it.0)).map(|it| it.1.ranks[0]).collect();
    ranks.sort_unstable_by_key(|&rank| Reverse(rank));
    let least = ranks.get(FRAMES_QUOTED - 1).copied().unwrap_or(0);

    let shelves = shelves.into_iter().filter(|(it, shelf)| !is_own(it) || shelf.ranks[0] >= least);
    let examples = shelves.flat_map(|(it, shelf)| shelf.worths(it).into_iter().zip(shelf.examples));
    let examples: Vec<_> = examples.filter(|it| it.0 >= Some(bar)).filter_map(|it| it.1).collect();
    // An example may stand on several shelves, and only the last of them gets it back.
    examples.into_iter().filter_map(Arc::into_inner).collect()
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
