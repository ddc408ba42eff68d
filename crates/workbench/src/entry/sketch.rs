//! A word sketch: the typical fillers of each slot, within a whole frame.

use verbarium_evidence::Filler;
use verbarium_lexicon::{Entry, FillerTotals};
use verbarium_syntax::{Frame, NounClass, Phrase};

use crate::statistics::log_dice;

/// The words that fill one slot of one frame.
#[derive(Clone, Debug, PartialEq)]
pub struct SlotFillers<'a> {
    /// The frame.
    pub frame: &'a Frame,
    /// The slot; the subject is zero.
    pub slot: u8,
    /// The uses in which a word fills it.
    pub count: u64,
    /// The words, most typical first.
    pub words: Vec<Collocate<'a>>,
}

/// A word in a slot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Collocate<'a> {
    /// Its lemma.
    pub lemma: &'a str,
    /// The noun class that it most often has there.
    pub noun_class: Option<NounClass>,
    /// The uses in which it stands there.
    pub count: u64,
    /// How typical it is of the slot, up to 14.
    pub log_dice: f64,
}

impl<'a> SlotFillers<'a> {
    /// The words for a short list: a rare word that came once has a high logDice, and says little.
    pub fn repeated_first(&self) -> impl Iterator<Item = &Collocate<'a>> {
        let single = self.words.iter().filter(|word| word.count == 1);
        self.words.iter().filter(|word| word.count > 1).chain(single)
    }

    /// What a reader would call the slot: `subject`, `object`, `first object`, `PP(with)`.
    pub fn name(&self) -> String {
        slot_name(self.frame, self.slot)
    }
}

/// See [`SlotFillers::name`].
pub(crate) fn slot_name(frame: &Frame, slot: u8) -> String {
    let place = usize::from(slot);
    match frame.slots.get(place) {
        None => format!("slot {place}"),
        Some(_) if place == 0 => "subject".to_owned(),
        Some(slot) if slot.phrase != Phrase::Np => slot.to_string(),
        Some(_) if frame.objects() == 1 => "object".to_owned(),
        Some(_) => format!("{} object", if place == 1 { "first" } else { "second" }),
    }
}

/// The filled slots of one frame, in order, with their words ranked by logDice.
pub fn sketch<'a>(entry: &'a Entry, frame: &Frame, totals: &FillerTotals) -> Vec<SlotFillers<'a>> {
    // Fillers come sorted by frame and then by slot.
    let fillers = &entry.fillers;
    let fillers = &fillers[fillers.partition_point(|filler| *filler.frame < *frame)..];
    let fillers = &fillers[..fillers.partition_point(|filler| *filler.frame == *frame)];
    let slots = fillers.chunk_by(|left, right| left.slot == right.slot);
    slots.map(|fillers| rank(fillers, totals)).collect()
}

fn rank<'a>(fillers: &'a [Filler], totals: &FillerTotals) -> SlotFillers<'a> {
    let total = fillers.iter().map(|filler| filler.count).sum();
    let mut sorted: Vec<_> = fillers.iter().collect();
    sorted.sort_by(|left, right| left.lemma.cmp(&right.lemma).then(right.count.cmp(&left.count)));
    let words = sorted.chunk_by(|left, right| left.lemma == right.lemma).map(|classes| {
        let (lemma, count) = (&classes[0].lemma, classes.iter().map(|filler| filler.count).sum());
        let log_dice = log_dice(count, total, totals.get(lemma));
        Collocate { lemma, noun_class: classes[0].noun_class, count, log_dice }
    });
    let mut words: Vec<_> = words.collect();
    words.sort_by(|left, right| right.log_dice.total_cmp(&left.log_dice));
    SlotFillers { frame: &fillers[0].frame, slot: fillers[0].slot, count: total, words }
}
