//! Choosing the examples that are kept, in a way that does not depend on the order of reading.
//!
//! Each example is offered to the shelves of what it shows. Every verb keeps the best examples of
//! a few core frames. The other shelves share a budget: an example stays if its worth reaches a
//! bar, which is as high as the budget allows. More text can only raise the bar, so a part of a
//! corpus keeps all that the whole will want of it, and merging parts gives what one pass does.
//! Choosing by counts would not.

use std::cell::LazyCell;
use std::cmp::Reverse;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use foldhash::HashMap;
use verbarium_syntax::{CueSet, NounClass, Voice};

use crate::accumulator::lock;
use crate::numbers::NumberedShape;
use crate::quotation::{QUALITY_SHIFT, Quote};
use crate::{Determiner, DocumentId, Evidence, ExampleRow, ExpressionKey, Traits};

/// About so many places on shelves are filled, besides those of [`FRAMES_QUOTED`].
pub(crate) const EXAMPLE_BUDGET: usize = 32_000;

/// So many of each verb's core frames have an example, whatever the budget.
pub const FRAMES_QUOTED: usize = 4;

/// The most examples on one shelf.
const DEPTH: usize = 2;

/// Worth is measured in sixteenths of a point of quality.
const GRAIN: u32 = 4;

/// A clause that could be an example.
pub(crate) struct Candidate {
    pub document: DocumentId,
    pub group: u32,
    pub cell: u32,
    pub shape: NumberedShape,
    pub start: u64,
    pub rank: u32,
    pub cues: CueSet,
    pub traits: Traits,
    /// With its [`bonus`].
    pub expression: Option<(ExpressionKey, u8)>,
}

impl Candidate {
    fn example(&self, Quote { at, length, text }: Quote) -> Shelved {
        let &Self { group, start, rank, traits, .. } = self;
        let (shape, document) = (self.shape.number, self.document.number);
        let expression = self.expression.map(|(key, _)| key);
        let row = ExampleRow {
            group,
            shape,
            document,
            start,
            rank,
            traits,
            expression,
            at,
            length,
            text,
        };
        Arc::new((self.document, row))
    }
}

/// One verb's examples.
#[derive(Default)]
pub(crate) struct Shelves {
    shelves: HashMap<Heading, Shelf>,
    /// By cell, for its passives, its animate subjects and the rest.
    podiums: Vec<[Podium; 3]>,
    /// A lower rank is known to be none of the verb's [`FRAMES_QUOTED`].
    least: u32,
}

impl Shelves {
    /// Offers a clause to the shelves of all that it shows. Few are kept, so `quote` is called only
    /// for one that may be.
    #[inline]
    pub fn offer(&mut self, evidence: &Evidence, it: &Candidate, quote: impl FnOnce() -> Quote) {
        let Some(budget) = &evidence.budget else { return };
        let &Candidate { group, cell, shape, rank, traits, .. } = it;
        let example = LazyCell::new(|| it.example(quote()));
        let is_passive = traits.voice == Voice::Passive;
        let is_animate = !is_passive && traits.subject == Some(NounClass::Animate);
        if self.podiums.len() <= cell as usize {
            self.podiums.resize_with(cell as usize + 1, Default::default);
        }
        let podium = &mut self.podiums[cell as usize];
        let is_good = podium[usize::from(is_passive) + 2 * usize::from(is_animate)].admits(rank);

        let mut offer = |heading: Heading| {
            if heading.is_kept(0, rank, self.least, budget.bar()) {
                let shelf = self.shelf(heading, budget.bar());
                shelf.offer(heading, it, &|| &example, evidence, budget);
            }
        };
        if is_good {
            let (core, has_adjuncts) = (shape.core, shape.has_adjuncts);
            offer(Heading::Verb(core));
            offer(Heading::Frame { group, core });
            offer(Heading::Shape { cell, has_adjuncts, is_passive, is_animate });
        }
        it.cues.iter().for_each(|cue| offer(Heading::Cue { group, cue: cue as u8 }));
        if let Some((key, bonus)) = it.expression {
            offer(Heading::Expression { group, key, bonus });
        }
    }

    /// The examples that are kept, in no order.
    pub fn into_chosen(mut self, bar: u32) -> impl Iterator<Item = ExampleRow> {
        self.prune(bar);
        // An example may stand on several shelves, and only the last of them gets it back.
        let examples = self.shelves.into_values().flat_map(|shelf| shelf.examples).flatten();
        examples.filter_map(Arc::into_inner).map(|(_, row)| row)
    }

    fn shelf(&mut self, heading: Heading, bar: u32) -> &mut Shelf {
        if self.shelves.len() == self.shelves.capacity() {
            self.prune(bar);
            self.shelves.reserve(self.shelves.len() / 2 + 1);
        }
        self.shelves.entry(heading).or_default()
    }

    /// Lets go of the examples that can no longer be kept.
    fn prune(&mut self, bar: u32) {
        let own = self.shelves.iter().filter(|(it, _)| matches!(it, Heading::Verb(_)));
        let mut ranks: Vec<_> = own.map(|(_, shelf)| Reverse(shelf.ranks[0])).collect();
        ranks.sort_unstable();
        self.least = ranks.get(FRAMES_QUOTED - 1).map_or(0, |rank| rank.0);
        self.shelves.retain(|heading, Shelf { ranks, examples }| {
            for (place, (rank, example)) in ranks.iter().zip(&mut *examples).enumerate() {
                example.take_if(|_| !heading.is_kept(place, *rank, self.least, bar));
            }
            examples[0].is_some()
        });
    }
}

/// What an expression adds to the worth of its example: more, the likelier its kind is to be fixed.
#[inline]
pub(crate) fn bonus(determiner: Determiner, [noun, preposition]: [&str; 2]) -> u8 {
    match determiner {
        Determiner::Other => 0,
        Determiner::Bare if noun.ends_with('s') && preposition.is_empty() => 15,
        Determiner::Bare => 48,
        Determiner::Definite => 28,
        Determiner::Indefinite | Determiner::Possessive if preposition.is_empty() => 36,
        Determiner::Indefinite | Determiner::Possessive => 48,
    }
}

/// What the examples on a shelf are examples of.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Heading {
    /// The verb itself, with this core frame and in any group.
    Verb(u32),
    /// A core frame in a group.
    Frame { group: u32, core: u32 },
    /// A shape in a group. Alternations are shown by examples of each voice and kind of subject.
    Shape { cell: u32, has_adjuncts: bool, is_passive: bool, is_animate: bool },
    /// A cue in a group.
    Cue { group: u32, cue: u8 },
    /// An expression in a group.
    Expression { group: u32, key: ExpressionKey, bonus: u8 },
}

impl Heading {
    /// The worth of an example at a place on this shelf, if the budget has such a place: its
    /// quality, and a bonus for how much `show` and the report would miss it.
    #[inline]
    fn worth(self, place: usize, rank: u32) -> Option<u32> {
        let bonuses: &[u8] = match self {
            Self::Verb(_) => &[],
            Self::Frame { .. } => &[68, 36],
            Self::Shape { has_adjuncts: false, .. } => &[20, 0],
            Self::Shape { .. } => &[10, 0],
            Self::Cue { .. } => &[32, 0],
            Self::Expression { bonus, .. } => &[bonus],
        };
        Some((rank >> (QUALITY_SHIFT - GRAIN)) + (u32::from(*bonuses.get(place)?) << GRAIN))
    }

    #[inline]
    fn is_kept(self, place: usize, rank: u32, least: u32, bar: u32) -> bool {
        match self {
            Self::Verb(_) => place == 0 && rank >= least,
            _ => self.worth(place, rank) >= Some(bar),
        }
    }
}

/// An example that stands on some shelves.
type Shelved = Arc<(DocumentId, ExampleRow)>;

/// The best examples of one kind so far, best first. No two have the same rank, so a sentence
/// that a corpus repeats is kept once.
#[derive(Default)]
struct Shelf {
    /// Zero where there is no example yet.
    ranks: [u32; DEPTH],
    examples: [Option<Shelved>; DEPTH],
}

impl Shelf {
    /// Keeps an example if it is among the best.
    fn offer<'a>(
        &mut self,
        heading: Heading,
        &Candidate { document, start, rank, .. }: &Candidate,
        example: &dyn Fn() -> &'a Shelved,
        evidence: &Evidence,
        budget: &Budget,
    ) {
        let place = self.ranks.iter().position(|&kept| kept <= rank);
        let Some(place) = place.filter(|&it| heading.is_kept(it, rank, 0, budget.bar())) else {
            return;
        };
        match &mut self.examples[place] {
            Some(kept) if self.ranks[place] == rank => {
                let (other, old) = &**kept;
                let order =
                    evidence.order_of_documents(document, *other).then(start.cmp(&old.start));
                if order.then_with(|| example().1.text.cmp(&old.text)).is_lt() {
                    *kept = example().clone();
                }
            }
            _ => {
                let before = self.worths(heading);
                // The best moves down to make room, if it must.
                self.ranks.swap(place, 1);
                self.examples.swap(place, 1);
                (self.ranks[place], self.examples[place]) = (rank, Some(example().clone()));
                budget.exchange(before, self.worths(heading));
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
struct Podium([u32; DEPTH]);

impl Podium {
    /// Notes a rank, and says whether it is among the best.
    #[inline]
    fn admits(&mut self, rank: u32) -> bool {
        let [best, second] = self.0;
        if rank != best {
            self.0 = [best.max(rank), second.max(rank.min(best))];
        }
        rank >= second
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

    #[inline]
    pub fn bar(&self) -> u32 {
        self.bar.load(Relaxed)
    }

    /// Notes that a shelf has changed.
    fn exchange(&self, before: [Option<u32>; DEPTH], after: [Option<u32>; DEPTH]) {
        if before == after {
            return;
        }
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
