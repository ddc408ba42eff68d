//! A verb's aspect in each of its common frames.

use verbarium_learner::Judge;
use verbarium_learner::aspect::LexicalAspect;
use verbarium_learner::profile::core_frame;
use verbarium_lexicon::Entry;

/// A frame with fewer uses is given no aspect of its own.
const LEAST_USES: u64 = 10;

/// Each comes after its place among the entry's frames, which must be core frames.
pub fn frame_aspects(entry: &Entry, judge: &Judge) -> Vec<(usize, LexicalAspect)> {
    let mut aspects = judge.aspect_by(&entry.counts, core_frame);
    let frames = entry.used_frames().iter().enumerate();
    let found = frames.filter_map(|(place, it)| Some((place, aspects.remove(&it.frame)?)));
    found.filter(|(_, aspect)| aspect.uses >= LEAST_USES).collect()
}
