//! The working form of the verbs' evidence, in which values are numbered as they are met.

use std::sync::Arc;

use compact_str::CompactString;
use foldhash::HashMap;
use verbarium_syntax::{Construction, CueSet, Frame, NounClass, Observation, Voice};

use crate::counter::{Counter, Interner};
use crate::examples::{Heading, Podium, Shelf, Shelved};
use crate::{
    DocumentId, Evidence, ExampleRow, Expression, ExpressionKey, Level, Shape, Traits, Verb,
};

/// The verbs that share a lock, and the numbers that their stores use.
#[derive(Default)]
pub(crate) struct Shard {
    pub verbs: HashMap<Verb, Box<VerbStore>>,
    pub numbers: Numbers,
}

/// The values that one shard has met.
#[derive(Default)]
pub(crate) struct Numbers {
    pub frames: Interner<Frame>,
    pub shapes: Interner<Shape>,
    pub observations: Interner<Observation>,
    pub cue_sets: Interner<CueSet>,
    pub words: Interner<CompactString>,
    /// How often each word was counted.
    pub word_counts: Vec<u64>,
    /// The shape of each frame with its adjuncts and construction.
    known_shapes: HashMap<(u32, Option<u32>, Option<Construction>), u32>,
}

/// One verb's evidence. A *cell* is the number of a group and a shape together.
#[derive(Default)]
pub(crate) struct VerbStore {
    pub cells: Interner<(u32, u32)>,
    pub first_ages: HashMap<u32, f32>,
    /// By cell and observation.
    pub usages: Counter<(u32, u32, Traits)>,
    /// By the document's number, and cell.
    pub documents: Counter<(u32, u32)>,
    /// By cell, word and slot.
    pub fillers: Counter<(u32, u32, u8, Option<NounClass>)>,
    /// By group.
    pub expressions: Counter<(u32, ExpressionKey)>,
    pub forms: HashMap<(u32, CompactString), u64>,
    pub shelves: HashMap<Heading, Shelf>,
    /// By cell, for its passives, its animate subjects and the rest.
    podiums: Vec<[Podium; 3]>,
}

impl Numbers {
    /// The shape of a frame whose adjuncts are in these slots, if that is known.
    #[inline]
    pub fn shape(
        &mut self,
        whole: &Frame,
        adjuncts: Option<u32>,
        construction: Option<Construction>,
    ) -> u32 {
        let frame = self.frames.id(whole);
        *self.known_shapes.entry((frame, adjuncts, construction)).or_insert_with(|| {
            let core = adjuncts.map(|adjuncts| {
                let slots = (0..).zip(&whole.slots);
                let slots = slots.filter(|(place, _)| adjuncts.unbounded_shr(*place) & 1 == 0);
                self.frames.id(&Frame { slots: slots.map(|(_, slot)| slot.clone()).collect() })
            });
            self.shapes.id(&Shape { frame, core, adjuncts: adjuncts.unwrap_or(0), construction })
        })
    }

    /// The number of a word, which has been counted so many more times.
    #[inline]
    pub fn word(&mut self, word: &CompactString, count: u64) -> u32 {
        let id = self.words.id(word);
        if id as usize == self.word_counts.len() {
            self.word_counts.push(0);
        }
        self.word_counts[id as usize] += count;
        id
    }

    /// The same for an expression.
    #[inline]
    pub fn expression(&mut self, expression: &Expression, count: u64) -> ExpressionKey {
        const NONE: &CompactString = &CompactString::const_new("");
        let [noun, preposition] = [&expression.noun, &expression.preposition]
            .map(|word| self.word(word.as_ref().unwrap_or(NONE), count));
        ExpressionKey { noun, preposition, determiner: expression.determiner }
    }
}

impl VerbStore {
    #[inline]
    pub fn add_form(&mut self, group: u32, form: &str, count: u64) {
        *self.forms.entry((group, form.into())).or_default() += count;
    }

    #[inline]
    pub fn add_age(&mut self, cell: u32, age: Option<f32>) {
        if let Some(age) = age.filter(|age| age.is_finite()) {
            self.first_ages.entry(cell).and_modify(|first| *first = first.min(age)).or_insert(age);
        }
    }

    /// Offers an example to the shelves of all that it shows. `complete` is called at most once,
    /// to fill in the place and the text of an example that is worth keeping.
    #[inline]
    pub fn offer(
        &mut self,
        evidence: &Evidence,
        numbers: &Numbers,
        (cell, document): (u32, DocumentId),
        mut row: ExampleRow,
        complete: impl Fn(&mut ExampleRow),
    ) {
        let Some(budget) = &evidence.budget else { return };
        let ExampleRow { group, rank, traits, expression, .. } = row;
        let is_passive = traits.voice == Voice::Passive;
        let is_animate = !is_passive && traits.subject == Some(NounClass::Animate);
        if self.podiums.len() <= cell as usize {
            self.podiums.resize_with(cell as usize + 1, Default::default);
        }
        let kind = usize::from(is_passive) + 2 * usize::from(is_animate);
        let of_shape = self.podiums[cell as usize][kind].admits(rank).then(|| {
            let shape = numbers.shapes[row.shape];
            let core = shape.frame_at(Level::Core);
            [
                Heading::Verb(core),
                Heading::Frame { group, core },
                Heading::Shape { cell, has_adjuncts: shape.adjuncts != 0, is_passive, is_animate },
            ]
        });
        let cues = numbers.cue_sets[traits.cues].iter();
        let of_cues = cues.map(|cue| Heading::Cue { group, cue: cue as u8 });
        let of_expression =
            expression.map(|key| Heading::of_expression(group, key, &numbers.words));

        let mut shared = None;
        let headings = of_shape.into_iter().flatten().chain(of_cues).chain(of_expression);
        for heading in headings.filter(|heading| budget.admits(heading.worth(0, rank))) {
            let share = || {
                Arc::clone(shared.get_or_insert_with(|| {
                    complete(&mut row);
                    let row = ExampleRow { text: std::mem::take(&mut row.text), ..row };
                    Arc::new(Shelved { document, row })
                }))
            };
            let order = |left, right| evidence.order_of_documents(left, right);
            self.shelves.entry(heading).or_default().offer(heading, rank, share, budget, order);
        }
    }
}
