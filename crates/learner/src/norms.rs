//! What the verbs of a corpus do on average, which one verb is compared with.

use std::collections::BTreeMap;

use compact_str::CompactString;
use verbarium_evidence::{Band, Usage};
use verbarium_syntax::{CueSet, Feature, Frame, Observation, Phrase, Voice};

use crate::aspect::{AspectCue, CueCounts};

/// No adjunct is commoner than this. In a corpus of a few verbs, the others may all be like *put*.
const COMMONEST_ADJUNCT: f64 = 0.25;

/// Counts pooled over every verb of a corpus, the one being judged included.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Norms {
    /// Each cue of the corpus: its name, what it says of aspect, and the clauses that show it.
    cues: Vec<(CompactString, Option<AspectCue>, u64)>,
    pub(crate) aspect: CueCounts,
    /// This and the rest leave out clauses whose frame is in doubt.
    clauses: u64,
    /// The clauses that lack a location, and those that have one.
    locations: [u64; 2],
    /// The clauses with an object whose subject is no instrument, and those where it is one.
    instruments: [u64; 2],
    prepositions: BTreeMap<CompactString, u64>,
}

impl Norms {
    /// The norms of a corpus, from the names of its cues in order and all its usages.
    pub fn of<'a>(
        cues: impl IntoIterator<Item = impl AsRef<str>>,
        usages: impl IntoIterator<Item = &'a Usage, IntoIter: Clone>,
    ) -> Self {
        let usages = usages.into_iter();
        let by_frame = usages.clone().map(|it| (&it.frame, it.observation, it.band, it.count));
        Self::of_sums(cues, by_frame, usages.map(|it| (it.cues, it.voice, it.count)))
    }

    /// The same from its usages summed in two ways, as a lexicon keeps them.
    pub fn of_sums<'a>(
        cues: impl IntoIterator<Item = impl AsRef<str>>,
        by_frame: impl IntoIterator<Item = (&'a Frame, Observation, Band, u64)>,
        by_cues: impl IntoIterator<Item = (CueSet, Voice, u64)>,
    ) -> Self {
        let cue = |name: &str| (name.into(), AspectCue::named(name), 0);
        let cues = cues.into_iter().map(|name| cue(name.as_ref())).collect();
        let (mut norms, mut aspect) = (Self { cues, ..Self::default() }, CueCounts::default());
        for (frame, seen, band, count) in by_frame {
            norms.add_frame(frame, seen, band, count);
        }
        for (cues, voice, count) in by_cues {
            aspect.add(norms.aspect_cues(cues, voice), count);
            for (place, (.., shown)) in norms.cues.iter_mut().enumerate() {
                *shown += count * u64::from(cues.contains(place));
            }
        }
        Self { aspect, ..norms }
    }

    /// Counts the frame and the features of some clauses.
    pub fn add_frame(&mut self, frame: &Frame, seen: Observation, band: Band, count: u64) {
        if band == Band::Doubtful {
            return;
        }
        self.clauses += count;
        if let Some(location) = seen.get(Feature::Loc) {
            self.locations[usize::from(location)] += count;
        }
        if let Some(instrument) = seen.get(Feature::InstAsSubj).filter(|_| frame.objects() > 0) {
            self.instruments[usize::from(instrument)] += count;
        }
        for marker in prepositions(frame) {
            *self.prepositions.entry(marker.into()).or_default() += count;
        }
    }

    /// Counts the frames and features that another has counted.
    pub fn add_frames_of(&mut self, other: Self) {
        self.clauses += other.clauses;
        self.locations = [0, 1].map(|has| self.locations[has] + other.locations[has]);
        self.instruments = [0, 1].map(|is| self.instruments[is] + other.instruments[is]);
        for (marker, count) in other.prepositions {
            *self.prepositions.entry(marker).or_default() += count;
        }
    }

    /// The names of the cues, in order.
    pub fn cues(&self) -> impl ExactSizeIterator<Item = &str> {
        self.cues.iter().map(|(name, ..)| name.as_str())
    }

    /// The share of the corpus's clauses that show a cue.
    pub fn rate(&self, cue: usize) -> f64 {
        self.cues.get(cue).map_or(0.0, |&(.., shown)| shown as f64 / self.aspect.uses.max(1) as f64)
    }

    /// The cues of aspect that a clause shows.
    pub fn aspect_cues(&self, cues: CueSet, voice: Voice) -> impl Iterator<Item = AspectCue> {
        let shown = cues.iter().filter_map(|cue| self.cues.get(cue)?.1);
        shown.chain((voice == Voice::Passive).then_some(AspectCue::Passive))
    }

    /// The share of other verbs' clauses that have a location, given one verb's own counts.
    pub(crate) fn location_rate(&self, own: u64, own_visible: u64) -> f64 {
        let [without, with] = self.locations;
        rate_elsewhere((with, with + without), (own, own_visible))
    }

    /// The share of other verbs' clauses with an object that have an instrument as subject.
    pub(crate) fn instrument_rate(&self, [own_without, own]: [u64; 2]) -> f64 {
        let [without, with] = self.instruments;
        rate_elsewhere((with, with + without), (own, own + own_without))
    }

    /// The share of other verbs' clauses that have a preposition, given one verb's own counts.
    pub(crate) fn preposition_rate(&self, marker: &str, own: u64, own_clauses: u64) -> f64 {
        let pooled = self.prepositions.get(marker).copied().unwrap_or(0);
        rate_elsewhere((pooled, self.clauses), (own, own_clauses))
    }
}

/// The prepositions of a frame, each once.
pub(crate) fn prepositions(frame: &Frame) -> impl Iterator<Item = &str> {
    let slots = frame.complements();
    let first = slots.iter().enumerate().filter(|&(at, slot)| !slots[..at].contains(slot));
    first.filter(|(_, slot)| slot.phrase == Phrase::Pp).filter_map(|(_, it)| it.marker.as_deref())
}

fn rate_elsewhere(pooled: (u64, u64), own: (u64, u64)) -> f64 {
    let (with, all) = (pooled.0.saturating_sub(own.0), pooled.1.saturating_sub(own.1));
    (with as f64 / all.max(1) as f64).min(COMMONEST_ADJUNCT)
}
