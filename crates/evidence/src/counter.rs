//! Compact counting: a log of keys, and numbers for values that recur.

use std::hash::{BuildHasher, Hash};
use std::ops::Index;

use foldhash::fast::RandomState;
use hashbrown::HashTable;

/// Counts small keys. Adding only appends, which spares a cache miss for each key, and the
/// log is summed whenever it fills, so that it stays within half again of the distinct keys.
pub(crate) struct Counter<K> {
    /// A count too large for one entry is spread over several.
    log: Vec<(K, u32)>,
}

impl<K: Copy + Ord> Counter<K> {
    /// A shorter log is not worth summing.
    const SHORT: usize = 256;

    #[inline]
    pub fn add(&mut self, key: K, mut count: u64) {
        while count > 0 {
            if self.log.len() == self.log.capacity() {
                self.make_room();
            }
            let part = u32::try_from(count).unwrap_or(u32::MAX);
            self.log.push((key, part));
            count -= u64::from(part);
        }
    }

    /// The counts in no order. A key may come more than once.
    pub fn into_counts(self) -> impl Iterator<Item = (K, u64)> {
        self.log.into_iter().map(|(key, count)| (key, u64::from(count)))
    }

    #[cold]
    fn make_room(&mut self) {
        if self.log.len() < Self::SHORT {
            return self.log.reserve(1);
        }
        // The stable sort finds the run that is already in order.
        self.log.sort_by_key(|entry| entry.0);
        self.log.dedup_by(|next, kept| {
            let sum = kept.1.checked_add(next.1).filter(|_| next.0 == kept.0);
            sum.map(|sum| kept.1 = sum).is_some()
        });
        self.log.reserve_exact(Self::SHORT.max(self.log.len() / 2));
    }
}

impl<K> Default for Counter<K> {
    fn default() -> Self {
        Self { log: Vec::new() }
    }
}

/// Sorts counts by their keys, and sums those that share one.
pub fn summed<K: Ord>(counts: impl Iterator<Item = (K, u64)>) -> Vec<(K, u64)> {
    let mut counts: Vec<_> = counts.collect();
    counts.sort_unstable_by(|left, right| left.0.cmp(&right.0));
    counts.dedup_by(|next, kept| (next.0 == kept.0).then(|| kept.1 += next.1).is_some());
    counts
}

/// Numbers values in the order in which they are first met.
pub(crate) struct Interner<T> {
    ids: HashTable<u32>,
    values: Vec<T>,
    hasher: RandomState,
}

impl<T: Hash + Eq + Clone> Interner<T> {
    #[inline]
    pub fn id(&mut self, value: &T) -> u32 {
        let Self { ids, values, hasher } = self;
        let hash = |value: &T| hasher.hash_one(value);
        if let Some(&id) = ids.find(hash(value), |&id| values[id as usize] == *value) {
            return id;
        }
        let id = values.len() as u32;
        values.push(value.clone());
        ids.insert_unique(hash(value), id, |&id| hash(&values[id as usize]));
        id
    }

    /// The values, each at its number.
    pub fn into_values(self) -> Vec<T> {
        self.values
    }
}

impl<T> Index<u32> for Interner<T> {
    type Output = T;

    fn index(&self, id: u32) -> &T {
        &self.values[id as usize]
    }
}

impl<T> Default for Interner<T> {
    fn default() -> Self {
        Self { ids: HashTable::new(), values: Vec::new(), hasher: RandomState::default() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_stay_exact_past_32_bits_and_the_log_stays_short() {
        let mut counter = Counter::default();
        for round in 0..30_000 {
            counter.add([round % 3], 1_000_000);
        }
        counter.add([0], 1 << 33);
        assert!(counter.log.capacity() < 1000);
        let each = 10_000_000_000;
        assert_eq!(
            summed(counter.into_counts()),
            [([0], each + (1 << 33)), ([1], each), ([2], each)]
        );
    }
}
