//! The cues that a clause passes.

/// A set of cues, each known by its position in the list of cues that the run uses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct CueSet(pub u64);

impl CueSet {
    /// The most cues that one run can use.
    pub const CAPACITY: usize = 63;

    /// Adds a cue.
    pub fn insert(&mut self, cue: usize) {
        self.0 |= 1 << cue;
    }

    /// Whether the cue is in the set.
    pub fn contains(self, cue: usize) -> bool {
        self.0 >> cue & 1 == 1
    }

    /// The cues in the set, in order.
    pub fn iter(self) -> impl Iterator<Item = usize> {
        let rest = |bits: &u64| Some(bits & bits.wrapping_sub(1));
        std::iter::successors(Some(self.0), rest)
            .take_while(|&bits| bits != 0)
            .map(|bits| bits.trailing_zeros() as usize)
    }
}
