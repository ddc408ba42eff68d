//! Verbs that behave alike: in the same frames and the same constructions, in like proportions.

use verbarium_evidence::Verb;

use crate::Norms;
use crate::aspect::AspectCue;
use crate::strength::rounded;

/// As much of a verb's behaviour as it takes to compare it with every other.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sketch {
    /// The entry.
    pub verb: Verb,
    /// Its uses in each frame. A frame is any number that stands for it in every sketch.
    pub frames: Vec<(u32, u64)>,
    /// How often it showed each cue, in the order of the cues.
    pub tests: Vec<u64>,
}

/// A verb that behaves like another.
#[derive(Clone, Debug, PartialEq)]
pub struct Neighbour {
    /// The entry.
    pub verb: Verb,
    /// From 0, nothing in common, to 1, the same proportions throughout.
    pub similarity: f64,
}

/// The verbs whose sketches are most like the given one, the closest first.
///
/// Only the cues of aspect count, since any other may name verbs.
pub fn most_similar(
    target: &Sketch,
    others: &[Sketch],
    norms: &Norms,
    limit: usize,
) -> Vec<Neighbour> {
    let frames: foldhash::HashMap<u32, u64> = target.frames.iter().copied().collect();
    let counted: Vec<_> = norms.cues().map(|name| AspectCue::named(name).is_some()).collect();
    let similarity = |other: &Sketch| {
        let shared = other.frames.iter().filter_map(|(frame, n)| Some((*frames.get(frame)?, *n)));
        let by_frames = affinity(shared, target.uses(), other.uses());
        let (ours, theirs) = (|| target.passes(&counted), || other.passes(&counted));
        match ours().sum() {
            // Bare frames, as a `.frames` file has, show no cue.
            0 => by_frames,
            total => by_frames * affinity(ours().zip(theirs()), total, theirs().sum()),
        }
    };
    let others = others.iter().filter(|other| other.verb != target.verb);
    let mut ranked: Vec<_> = others.map(|other| (rounded(similarity(other)), other)).collect();
    ranked.retain(|(similarity, _)| *similarity > 0.0);
    ranked.sort_by(|(a, x), (b, y)| b.total_cmp(a).then_with(|| x.verb.cmp(&y.verb)));
    let neighbour =
        |(similarity, it): (f64, &Sketch)| Neighbour { verb: it.verb.clone(), similarity };
    ranked.into_iter().take(limit).map(neighbour).collect()
}

impl Sketch {
    fn passes(&self, counted: &[bool]) -> impl Iterator<Item = u64> {
        self.tests.iter().zip(counted).filter(|(_, counted)| **counted).map(|(count, _)| *count)
    }

    fn uses(&self) -> u64 {
        self.frames.iter().map(|(_, count)| count).sum()
    }
}

/// The Bhattacharyya coefficient. Its square roots let rare frames count beside `NP V NP`.
fn affinity(shared: impl Iterator<Item = (u64, u64)>, total: u64, other_total: u64) -> f64 {
    let sum: f64 = shared.map(|(a, b)| (a as f64 * b as f64).sqrt()).sum();
    sum / (total as f64 * other_total as f64).sqrt().max(1.0)
}
