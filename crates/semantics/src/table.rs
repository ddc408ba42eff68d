//! Hash tables that are read where they lie, so that an embedded one needs no loading.

use std::hint::select_unpredictable;

use prefetch_index::prefetch_index;
use xxhash_rust::xxh3::xxh3_64;

/// Bytes of the check that opens a row.
const CHECK: usize = 2;
/// Bytes after the last place of a table, so that a whole word can be read from the row after it.
const PADDING: usize = 8;

/// The hash of a word, or of a conjunction of facts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Key(u64);

impl Key {
    /// The key of a word.
    #[inline]
    pub fn of(word: &str) -> Self {
        Self(xxh3_64(word.as_bytes()))
    }

    /// The key of this fact together with another.
    #[inline]
    pub fn and(self, other: impl Into<Key>) -> Self {
        Self((self.0.rotate_left(29) ^ other.into().0).wrapping_mul(0x9e37_79b9_7f4a_7c15))
    }

    /// Joins each key with its place in the list, so that equal facts of two kinds differ.
    #[inline]
    pub(crate) fn number(keys: &mut [Key]) {
        for (key, place) in keys.iter_mut().zip(1_u8..) {
            *key = key.and(place);
        }
    }

    /// Never zero, which marks an empty row. The lowest bits of a product are its worst.
    #[inline]
    fn check(self) -> u16 {
        (self.0 >> 16) as u16 | 1
    }
}

impl From<u8> for Key {
    #[inline]
    fn from(number: u8) -> Self {
        Self(number.into())
    }
}

impl From<bool> for Key {
    #[inline]
    fn from(fact: bool) -> Self {
        Self(fact.into())
    }
}

/// Rows of `N` bytes, six at most, found by [`Key`].
///
/// A key's row is at the place that the key gives, or at the next. Each opens with a check, which
/// keeps a word that training never saw, such as an invented verb, from picking up another's row.
#[derive(Clone, Copy, Debug)]
pub struct Table<const N: usize>(&'static [u8]);

impl<const N: usize> Table<N> {
    const ROW: usize = CHECK + N;

    /// Reads the bytes of a [`TableBuilder`].
    pub const fn new(bytes: &'static [u8]) -> Self {
        assert!(bytes.len() > PADDING, "not a table");
        Self(bytes)
    }

    /// The table as it is stored.
    pub fn bytes(self) -> &'static [u8] {
        self.0
    }

    /// A key's row.
    #[inline]
    pub fn get(self, key: Key) -> Option<[u8; N]> {
        let row = self.row(key);
        (row != 0).then(|| std::array::from_fn(|column| row.to_le_bytes()[CHECK + column]))
    }

    /// Sends for the keys' rows, which are seldom in the processor's cache.
    #[inline]
    pub(crate) fn prefetch(self, keys: &[Key]) {
        keys.iter().for_each(|&key| prefetch_index(self.0, Self::start(self.0, key)));
    }

    /// The sum of the keys' rows, read as signed weights. There must be fewer than 256 keys.
    #[inline]
    pub fn score(self, keys: &[Key]) -> [i16; N] {
        // The columns are summed side by side in 16-bit lanes, each weight raised by 128.
        const LANES: u64 = 0x00ff_00ff_00ff_00ff;
        let mut sums = [0_u64; 2];
        for &key in keys {
            let raised = self.row(key) ^ 0x8080_8080_8080_8080;
            sums[0] += raised & LANES;
            sums[1] += raised >> 8 & LANES;
        }
        let sum = |byte: usize| (sums[byte % 2] >> (byte / 2 * 16)) as i16;
        std::array::from_fn(|column| sum(CHECK + column).wrapping_sub(128 * keys.len() as i16))
    }

    /// A word that starts with a key's check and row, or zero. It takes no branch, so that the
    /// cache misses of many keys overlap.
    #[inline]
    fn row(self, key: Key) -> u64 {
        let bytes = &self.0[Self::start(self.0, key)..][..Self::ROW + PADDING];
        [Self::ROW, 0].into_iter().fold(0, |found, at| {
            let row = u64::from_le_bytes(*bytes[at..].first_chunk().expect("there is padding"));
            select_unpredictable(row as u16 == key.check(), row, found)
        })
    }

    /// The first byte of a key's place.
    #[inline]
    fn start(bytes: &[u8], key: Key) -> usize {
        let places = (bytes.len() - PADDING) / Self::ROW;
        (((key.0 >> 32) * places as u64) >> 32) as usize * Self::ROW
    }
}

/// Fills a [`Table`]. A row whose two places are taken is refused, so add the most useful first.
pub struct TableBuilder<const N: usize>(Vec<u8>);

impl<const N: usize> TableBuilder<N> {
    /// An empty table with this many places, one at least.
    pub fn new(places: usize) -> Self {
        Self(vec![0; places * Table::<N>::ROW + PADDING])
    }

    /// Adds a row, and says whether there was room for it.
    pub fn insert(&mut self, key: Key, row: [u8; N]) -> bool {
        let (start, check) = (Table::<N>::start(&self.0, key), key.check().to_le_bytes());
        let mut places = self.0[start..].chunks_exact_mut(Table::<N>::ROW).take(2);
        match places.find(|place| place.starts_with(&[0; CHECK]) || place.starts_with(&check)) {
            Some(place) if !place.starts_with(&check) => {
                place[..CHECK].copy_from_slice(&check);
                place[CHECK..].copy_from_slice(&row);
                true
            }
            _ => false,
        }
    }

    /// The finished table, which lives as long as the program.
    pub fn finish(self) -> Table<N> {
        Table::new(self.0.leak())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_place_gives_back_two_rows_and_refuses_a_third() {
        let keys = ["a", "b", "c"].map(Key::of);
        let mut builder = TableBuilder::new(1);
        let added = [0, 1, 2].map(|n| builder.insert(keys[n], [n as u8 + 1, -2_i8 as u8]));
        assert_eq!(added, [true, true, false]);

        let table = builder.finish();
        assert_eq!((table.get(keys[1]), table.get(keys[2])), (Some([2, 254]), None));
        assert_eq!(table.score(&keys), [3, -4]);
    }

    #[test]
    fn extreme_weights_stay_in_their_columns() {
        let weights = [-128_i8, 127, 0, -1, 127, -128];
        let mut builder = TableBuilder::new(64);
        assert!(builder.insert(Key::of("a"), weights.map(|weight| weight as u8)));
        let scores = builder.finish().score(&[Key::of("a"); 255]);
        assert_eq!(scores, weights.map(|weight| 255 * i16::from(weight)));
    }
}
