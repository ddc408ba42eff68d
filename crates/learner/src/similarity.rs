//! Verbs that behave alike: in the same frames and the same constructions, in like proportions.

use verbarium_evidence::Verb;

use crate::Norms;
use crate::aspect::AspectCue;
use crate::strength::rounded;

/// As much of a verb's behaviour as it takes to compare it with every other.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Behaviour {
    /// The entry.
    pub verb: Verb,
    /// Its uses in each frame. A frame is any number that stands for it in every verb.
    pub frames: Vec<(u32, u64)>,
    /// How often it showed each cue, in the order of the cues.
    pub cues: Vec<u64>,
}

/// A verb that behaves like another.
#[derive(Clone, Debug, PartialEq)]
pub struct Neighbour {
    /// The entry.
    pub verb: Verb,
    /// Its uses.
    pub uses: u64,
    /// From 0, nothing in common, to 1, the same proportions throughout.
    pub similarity: f64,
}

/// Some verbs, ready to be compared with any other.
pub struct Neighbourhood {
    points: Vec<Point>,
    /// Only the cues of aspect count, since any other may name verbs.
    counted: Vec<bool>,
}

/// The square roots of a verb's shares. Bhattacharyya's coefficient is the product of two such.
struct Point {
    verb: Verb,
    uses: u64,
    frames: Vec<(u32, f64)>,
    /// None if it shows no cue, as the bare frames of a `.frames` file do not.
    cues: Vec<f64>,
}

impl Neighbourhood {
    /// Takes the verbs, and the norms that name their cues.
    pub fn new(verbs: impl IntoIterator<Item = Behaviour>, norms: &Norms) -> Self {
        let counted: Vec<_> = norms.cues().map(|name| AspectCue::named(name).is_some()).collect();
        Self { points: verbs.into_iter().map(|it| Point::of(it, &counted)).collect(), counted }
    }

    /// The other verbs that are most like this one, the closest first.
    pub fn nearest(&self, verb: Behaviour, limit: usize) -> Vec<Neighbour> {
        let own = Point::of(verb, &self.counted);
        let mut frames = vec![0.0; own.frames.iter().fold(0, |end, it| end.max(it.0 as usize + 1))];
        own.frames.iter().for_each(|&(frame, root)| frames[frame as usize] = root);
        let similarity = |other: &Point| {
            let product = |&(frame, root): &(u32, f64)| Some(frames.get(frame as usize)? * root);
            let by_frames: f64 = other.frames.iter().filter_map(product).sum();
            let by_cues: f64 = own.cues.iter().zip(&other.cues).map(|(a, b)| a * b).sum();
            rounded(if own.cues.is_empty() { by_frames } else { by_frames * by_cues })
        };
        let ranked = self.points.iter().map(|other| (similarity(other), other));
        let mut ranked: Vec<_> = ranked.filter(|it| it.0 > 0.0 && it.1.verb != own.verb).collect();
        let order = |a: &(f64, &Point), b: &(f64, &Point)| {
            b.0.total_cmp(&a.0).then_with(|| a.1.verb.cmp(&b.1.verb))
        };
        if limit < ranked.len() {
            ranked.select_nth_unstable_by(limit, order);
            ranked.truncate(limit);
        }
        ranked.sort_unstable_by(order);
        let neighbour = |(similarity, it): (f64, &Point)| Neighbour {
            verb: it.verb.clone(),
            uses: it.uses,
            similarity,
        };
        ranked.into_iter().map(neighbour).collect()
    }
}

impl Point {
    fn of(Behaviour { verb, frames, cues }: Behaviour, counted: &[bool]) -> Self {
        let root = |count: u64, total: u64| (count as f64 / total as f64).sqrt();
        let cues = cues.iter().zip(counted).filter(|it| *it.1).map(|it| *it.0);
        let (uses, shown) = (frames.iter().map(|it| it.1).sum(), cues.clone().sum());
        Self {
            verb,
            uses,
            frames: frames.into_iter().map(|(frame, count)| (frame, root(count, uses))).collect(),
            cues: cues.filter(|_| shown > 0).map(|count| root(count, shown)).collect(),
        }
    }
}
