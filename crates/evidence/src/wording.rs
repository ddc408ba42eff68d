//! Recognising a document that has been edited since it was counted.

use xxhash_rust::xxh3::xxh3_64;

/// Picks four of a text's sentences by their hashes (MinHash). Two texts pick the same sentence
/// about as often as a sentence of either is in both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wording([u64; 4]);

impl Wording {
    /// A shorter sentence recurs by chance, and is picked only for lack of others.
    const DISTINCTIVE_BYTES: usize = 30;

    /// Adds a sentence.
    #[inline]
    pub fn add(&mut self, sentence: &str) {
        let hash = xxh3_64(sentence.as_bytes());
        let penalty = u64::from(sentence.len() < Self::DISTINCTIVE_BYTES) << 63;
        self.join(Self([0, 16, 32, 48].map(|turn| hash.rotate_left(turn) >> 1 | penalty)));
    }

    /// Adds the sentences of more text.
    #[inline]
    pub fn join(&mut self, other: Self) {
        self.0 = std::array::from_fn(|pick| self.0[pick].min(other.0[pick]));
    }

    /// Sixteen bits of each pick, if there is any text.
    pub fn sketch(self) -> Option<u64> {
        let sketch = self.0.iter().fold(0, |sketch, pick| sketch << 16 | pick & 0xffff);
        (self != Self::default()).then_some(sketch)
    }

    /// Whether the texts with these sketches are likely to share many of their sentences.
    pub fn resembles(sketch: u64, other: u64) -> bool {
        [0, 16, 32, 48].into_iter().any(|shift| ((sketch ^ other) >> shift) as u16 == 0)
    }
}

impl Default for Wording {
    fn default() -> Self {
        Self([u64::MAX; 4])
    }
}
