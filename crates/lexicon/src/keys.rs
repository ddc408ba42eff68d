//! The keys of counts as the numbers that are stored for them. `schema.sql` describes each.

use strum::VariantArray;
use verbarium_evidence::{
    Band, Determiner, DocumentKey, ExpressionKey, FillerKey, Lists, Traits, UsageKey,
};
use verbarium_syntax::{NounClass, Voice};

/// No count comes near this, and sums of counts below it cannot overflow.
pub(crate) const COUNT_LIMIT: u64 = 1 << 40;

// Stored numbers depend on these, so another voice, band or determiner makes another format.
const VOICES: &[Voice; 2] = Voice::VARIANTS.as_array().unwrap();
const BANDS: &[Band; 4] = Band::VARIANTS.as_array().unwrap();
const DETERMINERS: &[Determiner; 5] = Determiner::VARIANTS.as_array().unwrap();

/// The lengths of the lists that a lexicon's numbers point into.
#[derive(Clone, Debug, Default)]
pub(crate) struct Bounds {
    pub frames: usize,
    pub shapes: usize,
    pub observations: usize,
    pub cue_sets: usize,
    pub cues: usize,
    pub groups: usize,
    pub documents: usize,
    pub words: usize,
    /// The slots of the longest frame.
    pub slots: usize,
    /// The noun classes, each at its number.
    pub classes: Vec<Option<NounClass>>,
}

impl Bounds {
    /// The lengths of these lists, and this version's noun classes.
    pub fn of(lists: &Lists) -> Self {
        let classes = NounClass::VARIANTS.iter().copied().map(Some);
        Self {
            frames: lists.frames.len(),
            shapes: lists.shapes.len(),
            observations: lists.observations.len(),
            cue_sets: lists.cue_sets.len(),
            slots: lists.frames.iter().map(|frame| frame.slots.len()).fold(1, usize::max),
            classes: std::iter::once(None).chain(classes).collect(),
            ..Self::default()
        }
    }

    fn traits_radices(&self) -> [usize; 5] {
        [self.cue_sets, VOICES.len(), BANDS.len(), self.classes.len(), self.classes.len()]
    }

    pub fn traits_number(&self, Traits { cues, voice, band, subject, object }: Traits) -> u64 {
        let digits = [cues, voice as u32, band as u32, class_number(subject), class_number(object)];
        number(digits, self.traits_radices())
    }

    pub fn traits(&self, number: u64) -> Option<Traits> {
        self.traits_of(digits(number, self.traits_radices())?)
    }

    pub fn traits_of(&self, [cues, voice, band, subject, object]: [u32; 5]) -> Option<Traits> {
        Some(Traits {
            cues: below(cues, self.cue_sets)?,
            voice: *VOICES.get(voice as usize)?,
            band: *BANDS.get(band as usize)?,
            subject: *self.classes.get(subject as usize)?,
            object: *self.classes.get(object as usize)?,
        })
    }
}

/// What is counted in a tree.
pub(crate) trait Key: Copy {
    /// How many items a branch can have.
    fn items(bounds: &Bounds) -> u64;

    /// Its branch, and its item there.
    fn split(self, bounds: &Bounds) -> (u32, u64);

    /// The inverse, unless some number stands for nothing.
    fn join(branch: u32, item: u64, bounds: &Bounds) -> Option<Self>;
}

impl Key for UsageKey {
    fn items(bounds: &Bounds) -> u64 {
        product(bounds.traits_radices()).saturating_mul(bounds.observations as u64)
    }

    fn split(self, bounds: &Bounds) -> (u32, u64) {
        let traits = bounds.traits_number(self.traits);
        (self.shape, traits * bounds.observations as u64 + u64::from(self.observation))
    }

    fn join(shape: u32, item: u64, bounds: &Bounds) -> Option<Self> {
        let observations = bounds.observations as u64;
        let traits = bounds.traits(item.checked_div(observations)?)?;
        let observation = (item % observations) as u32;
        Some(Self { shape: below(shape, bounds.shapes)?, observation, traits })
    }
}

impl Key for DocumentKey {
    fn items(bounds: &Bounds) -> u64 {
        bounds.documents as u64
    }

    fn split(self, _: &Bounds) -> (u32, u64) {
        (self.shape, self.document.into())
    }

    fn join(shape: u32, item: u64, bounds: &Bounds) -> Option<Self> {
        let [document] = digits(item, [bounds.documents])?;
        Some(Self { shape: below(shape, bounds.shapes)?, document })
    }
}

impl Key for FillerKey {
    fn items(bounds: &Bounds) -> u64 {
        product([bounds.words, bounds.classes.len(), bounds.slots])
    }

    fn split(self, bounds: &Bounds) -> (u32, u64) {
        let digits = [self.word, class_number(self.class), self.slot.into()];
        (self.shape, number(digits, [bounds.words, bounds.classes.len(), bounds.slots]))
    }

    fn join(shape: u32, item: u64, bounds: &Bounds) -> Option<Self> {
        let [word, class, slot] = digits(item, [bounds.words, bounds.classes.len(), bounds.slots])?;
        let (shape, class) = (below(shape, bounds.shapes)?, bounds.classes[class as usize]);
        Some(Self { shape, word, slot: slot.try_into().ok()?, class })
    }
}

impl Key for ExpressionKey {
    fn items(bounds: &Bounds) -> u64 {
        product([bounds.words, DETERMINERS.len()])
    }

    fn split(self, bounds: &Bounds) -> (u32, u64) {
        let digits = [self.noun, self.determiner as u32];
        (self.preposition, number(digits, [bounds.words, DETERMINERS.len()]))
    }

    fn join(preposition: u32, item: u64, bounds: &Bounds) -> Option<Self> {
        let [noun, determiner] = digits(item, [bounds.words, DETERMINERS.len()])?;
        let determiner = DETERMINERS[determiner as usize];
        Some(Self { noun, preposition: below(preposition, bounds.words)?, determiner })
    }
}

/// A frame and an observation, of any verb.
pub(crate) type FrameKey = (u32, u32, Band);

impl Key for FrameKey {
    fn items(bounds: &Bounds) -> u64 {
        product([bounds.observations, BANDS.len()])
    }

    fn split(self, bounds: &Bounds) -> (u32, u64) {
        (self.0, number([self.1, self.2 as u32], [bounds.observations, BANDS.len()]))
    }

    fn join(frame: u32, item: u64, bounds: &Bounds) -> Option<Self> {
        let [observation, band] = digits(item, [bounds.observations, BANDS.len()])?;
        Some((below(frame, bounds.frames)?, observation, BANDS[band as usize]))
    }
}

/// A set of cues, of any verb.
pub(crate) type CuesKey = (Voice, u32);

impl Key for CuesKey {
    fn items(bounds: &Bounds) -> u64 {
        bounds.cue_sets as u64
    }

    fn split(self, _: &Bounds) -> (u32, u64) {
        (self.0 as u32, self.1.into())
    }

    fn join(voice: u32, item: u64, bounds: &Bounds) -> Option<Self> {
        Some((*VOICES.get(voice as usize)?, digits(item, [bounds.cue_sets])?[0]))
    }
}

/// A word with any verb, after the branch that says how it stands there.
pub(crate) type WordKey = (u32, u32);

/// The branch of a preposition with no noun. Each one below it is a noun's determiner.
pub(crate) const NO_NOUN: usize = DETERMINERS.len();

impl Key for WordKey {
    fn items(bounds: &Bounds) -> u64 {
        bounds.words as u64
    }

    fn split(self, _: &Bounds) -> (u32, u64) {
        (self.0, self.1.into())
    }

    fn join(branch: u32, item: u64, bounds: &Bounds) -> Option<Self> {
        Some((below(branch, NO_NOUN + 1)?, digits(item, [bounds.words])?[0]))
    }
}

pub(crate) fn below(id: u32, bound: usize) -> Option<u32> {
    ((id as usize) < bound).then_some(id)
}

/// A class's place among those of [`Bounds::of`].
fn class_number(class: Option<NounClass>) -> u32 {
    class.map_or(0, |class| class as u32 + 1)
}

fn product<const N: usize>(radices: [usize; N]) -> u64 {
    radices.into_iter().fold(1, |product, radix| product.saturating_mul(radix as u64))
}

/// The number that has these digits, the highest first.
fn number<const N: usize>(digits: [u32; N], radices: [usize; N]) -> u64 {
    let digits = digits.into_iter().zip(radices);
    digits.fold(0, |number, (digit, radix)| number * radix as u64 + u64::from(digit))
}

/// The inverse, unless the number is too large.
fn digits<const N: usize>(mut number: u64, radices: [usize; N]) -> Option<[u32; N]> {
    let mut digits = [0; N];
    for (digit, radix) in digits.iter_mut().zip(radices).skip(1).rev() {
        *digit = number.checked_rem(radix as u64)? as u32;
        number /= radix as u64;
    }
    // What is left is the highest digit, with no need of another slow division.
    digits[0] = number as u32;
    (number < radices[0] as u64).then_some(digits)
}
