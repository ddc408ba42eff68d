//! One side of a comparison, and the counts that it has at each level.

use compact_str::CompactString;
use foldhash::{HashMap, HashSet};
use strum::{EnumString, VariantNames};
use verbarium_evidence::{Band, Filler, Verb};
use verbarium_lexicon::{
    Entry, Error, Example, FillerTotals, FrameCounts, Lexicon, Parts, Selection,
};
use verbarium_syntax::Frame;

use crate::entry::slot_name;
use crate::statistics::{Chances, Estimate, Share, log_dice};

/// The uses of one verb, or of all verbs, in some groups of one lexicon.
#[derive(Clone, Debug, Default)]
pub struct Sample {
    entries: Vec<Entry>,
    filler_totals: FillerTotals,
}

/// What is counted, and what it is a share of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Level {
    /// A frame, among all the uses.
    Frames,
    /// A word, among the words in one slot of one frame.
    Fillers,
    /// A verb, among all the uses.
    Verbs,
    /// A frame, among the uses of one verb.
    VerbFrames,
}

/// The thing counted. Its level decides which fields it has.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Item<'a> {
    /// The verb.
    pub verb: Option<&'a Verb>,
    /// The frame.
    pub frame: Option<&'a Frame>,
    /// The slot's place in the frame, and its name.
    pub slot: Option<(u8, CompactString)>,
    /// The word in that slot.
    pub filler: Option<&'a str>,
}

/// What one sample has of one item.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Figures<'a> {
    /// Its count, out of the cases in which it could have occurred.
    pub estimate: Estimate,
    /// The documents that have it. A lexicon does not keep fillers by document.
    pub documents: Option<u64>,
    /// How unevenly it is spread over the documents, given those cases.
    pub dispersion: Option<f64>,
    /// The earliest age of a use, in months.
    pub first_age: Option<f32>,
    /// How typical a filler is of its slot.
    pub log_dice: Option<f64>,
    /// A use of it.
    pub example: Option<&'a Example>,
}

/// A sample's items at one level, and what they are shares of.
pub(super) struct Counts<'a> {
    pub items: HashMap<Item<'a>, Figures<'a>>,
    /// For each base, the share of an item that does not occur.
    absent: HashMap<Item<'a>, Estimate>,
    level: Level,
}

impl Sample {
    /// Reads a sample from each of some selections that share no group, with enough to compare
    /// it at these levels.
    ///
    /// # Errors
    ///
    /// If the file is damaged.
    pub(super) fn read(
        lexicon: &Lexicon,
        selections: &[Selection],
        verb: Option<&Verb>,
        levels: &[Level],
    ) -> Result<Vec<Self>, Error> {
        let mut samples = vec![Self::default(); selections.len()];
        let mut parts = Parts::DOCUMENTS | Parts::EXAMPLES;
        if levels.contains(&Level::Fillers) {
            parts |= Parts::FILLERS;
            for (sample, selection) in samples.iter_mut().zip(selections) {
                sample.filler_totals = lexicon.filler_totals(selection)?;
            }
        }
        let trim = |_: &Verb, mut found: Vec<(usize, Entry)>| {
            for (_, entry) in &mut found {
                let mut shown = HashSet::default();
                entry.examples.retain(|it| {
                    it.band != Band::Doubtful && shown.insert(it.listed_frame().clone())
                });
                entry.frames.retain(|frame| frame.count > 0);
            }
            found
        };
        lexicon.visit(verb.map(std::slice::from_ref), selections, parts, trim, |found| {
            found.into_iter().for_each(|(place, entry)| samples[place].entries.push(entry));
            Ok::<_, Error>(())
        })?;
        Ok(samples)
    }

    /// The number of its uses.
    pub fn uses(&self) -> u64 {
        self.entries.iter().map(Entry::uses).sum()
    }

    /// The number of documents that they are in.
    pub fn documents(&self) -> u64 {
        let rows = self.entries.iter().flat_map(|entry| &entry.documents);
        rows.map(|row| row.document).collect::<HashSet<_>>().len() as u64
    }

    pub(super) fn count(&self, level: Level) -> Counts<'_> {
        let mut counts = Counts { items: HashMap::default(), absent: HashMap::default(), level };
        match level {
            Level::Fillers => self.count_fillers(&mut counts),
            _ => self.count_uses(&mut counts),
        }
        counts
    }

    fn count_fillers<'a>(&'a self, counts: &mut Counts<'a>) {
        let mut slots = HashMap::<_, HashMap<&str, u64>>::default();
        let share_a_slot = |a: &Filler, b: &Filler| (a.slot, &a.frame) == (b.slot, &b.frame);
        for fillers in self.entries.iter().flat_map(|entry| entry.fillers.chunk_by(share_a_slot)) {
            let words = slots.entry((&*fillers[0].frame, fillers[0].slot)).or_default();
            fillers.iter().for_each(|it| *words.entry(&it.lemma).or_default() += it.count);
        }
        counts.items.reserve(slots.values().map(HashMap::len).sum());
        for ((frame, place), words) in slots {
            let slot = Some((place, slot_name(frame, place).into()));
            let base = Item { frame: Some(frame), slot, ..Item::default() };
            let total = words.values().sum();
            counts.items.extend(words.into_iter().map(|(word, count)| {
                let estimate = Share { count, total }.into();
                let log_dice = Some(log_dice(count, total, self.filler_totals.get(word)));
                let figures = Figures { estimate, log_dice, ..Figures::default() };
                (Item { filler: Some(word), ..base.clone() }, figures)
            }));
            counts.absent.insert(base, Share { count: 0, total }.into());
        }
    }

    fn count_uses<'a>(&'a self, counts: &mut Counts<'a>) {
        let level = counts.level;
        // Under a verb-frame's base only that verb's uses count, so its documents are its own.
        for entries in self.entries.chunk_by(|_, _| level != Level::VerbFrames) {
            let mut spreads = HashMap::<Item, Spread>::default();
            for entry in entries {
                let mut items = HashMap::default();
                for row in &entry.frames {
                    let item = Item {
                        verb: (level != Level::Frames).then(|| entry.verb()),
                        frame: (level != Level::Verbs).then_some(&row.frame),
                        ..Item::default()
                    };
                    spreads.entry(item.clone()).or_default().add(entry, row);
                    items.insert(row.id, item);
                }
                for row in &entry.documents {
                    if let Some(spread) = items.get(&row.frame).and_then(|it| spreads.get_mut(it)) {
                        *spread.documents.entry(row.document).or_default() += row.count;
                    }
                }
            }
            let rows = entries.iter().flat_map(|entry| &entry.documents);
            let chances = Chances::new(rows.map(|row| (row.document, row.count)));
            counts
                .absent
                .extend(spreads.keys().next().map(|it| (level.base(it), chances.estimate([]))));
            counts.items.extend(spreads.into_iter().map(|(item, it)| (item, it.figures(&chances))));
        }
    }
}

impl Figures<'_> {
    /// Its count, and the cases in which it could have occurred.
    pub fn share(&self) -> Share {
        self.estimate.share
    }
}

impl Level {
    /// What an item's count is a share of.
    fn base<'a>(self, item: &Item<'a>) -> Item<'a> {
        match self {
            Self::Frames | Self::Verbs => Item::default(),
            Self::Fillers => Item { filler: None, ..item.clone() },
            Self::VerbFrames => Item { frame: None, ..item.clone() },
        }
    }
}

impl<'a> Counts<'a> {
    /// The figures for an item, whether or not it occurs.
    pub fn get(&self, item: &Item<'a>) -> Figures<'a> {
        self.items.get(item).copied().unwrap_or_else(|| {
            let estimate = self.absent.get(&self.level.base(item)).copied().unwrap_or_default();
            let documents = (self.level != Level::Fillers).then_some(0);
            Figures { estimate, documents, ..Figures::default() }
        })
    }
}

/// Where one item's uses are.
#[derive(Default)]
struct Spread<'a> {
    documents: HashMap<u32, u64>,
    first_age: Option<f32>,
    /// The verb and frame that give it the most uses, and so its example.
    commonest: Option<(&'a Entry, &'a FrameCounts)>,
}

impl<'a> Spread<'a> {
    fn add(&mut self, entry: &'a Entry, row: &'a FrameCounts) {
        self.first_age = self.first_age.into_iter().chain(row.first_age).reduce(f32::min);
        if self.commonest.is_none_or(|(_, best)| row.count > best.count) {
            self.commonest = Some((entry, row));
        }
    }

    fn figures(self, chances: &Chances) -> Figures<'a> {
        let counts = || self.documents.iter().map(|(&document, &count)| (document, count));
        Figures {
            estimate: chances.estimate(counts()),
            documents: Some(self.documents.len() as u64),
            dispersion: chances.dispersion(counts()),
            first_age: self.first_age,
            log_dice: None,
            example: self
                .commonest
                .and_then(|(entry, row)| entry.examples_of_frame(&row.frame).next()),
        }
    }
}
