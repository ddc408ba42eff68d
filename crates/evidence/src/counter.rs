//! Compact counting, in a log of numbers.

/// What a [`Counter`] counts.
pub(crate) type Key = [u32; 3];

/// Counts keys. Adding only appends, which spares a cache miss for each key, and the log is summed
/// whenever it fills, so that it stays within half again of the distinct keys.
#[derive(Default)]
pub(crate) struct Counter {
    /// Each entry is a key and then a count, as one number, which sorts fast. A count too large for
    /// one entry is spread over several.
    log: Vec<u128>,
}

impl Counter {
    /// A shorter log is not worth summing.
    const SHORT: usize = 1024;

    #[inline]
    pub fn add(&mut self, key: Key, mut count: u64) {
        while count > 0 {
            if self.log.len() == self.log.capacity() {
                self.make_room();
            }
            let part = u32::try_from(count).unwrap_or(u32::MAX);
            self.log.push(entry(key, part));
            count -= u64::from(part);
        }
    }

    /// The counts in no order. A key may come more than once.
    pub fn counts(&self) -> impl Iterator<Item = (Key, u64)> {
        self.log.iter().map(|&entry| (key(entry), count(entry).into()))
    }

    /// A row for each of the keys that `renumber` gives, in their order.
    pub fn into_rows<Row>(
        mut self,
        renumber: impl Fn(Key) -> Key,
        row: impl Fn(Key, u64) -> Row,
    ) -> Vec<Row> {
        self.log.iter_mut().for_each(|it| *it = entry(renumber(key(*it)), count(*it)));
        self.log.sort_unstable();
        let sum = |run: &[u128]| run.iter().map(|&it| u64::from(count(it))).sum();
        let runs = self.log.chunk_by(|&left, &right| have_one_key(left, right));
        let mut rows = Vec::with_capacity(self.log.len());
        rows.extend(runs.map(|run| row(key(run[0]), sum(run))));
        rows
    }

    #[cold]
    fn make_room(&mut self) {
        if self.log.len() < Self::SHORT {
            return self.log.reserve(1);
        }
        self.sum();
        self.log.reserve_exact(Self::SHORT.max(self.log.len() / 2));
    }

    fn sum(&mut self) {
        // The stable sort finds the run that is already in order.
        self.log.sort();
        self.log.dedup_by(|&mut next, kept| {
            let fits = have_one_key(next, *kept) && count(next) <= u32::MAX - count(*kept);
            *kept += u128::from(if fits { count(next) } else { 0 });
            fits
        });
    }
}

/// Counts keys whose first parts come nearly in order, as documents do. Those that it has left
/// behind are packed, in a quarter of the room.
#[derive(Default)]
pub(crate) struct OrderedCounter {
    recent: Counter,
    /// Sorted entries, each with the rise of its first part in place of that part.
    packed: Vec<Box<[u8]>>,
}

impl OrderedCounter {
    #[inline]
    pub fn add(&mut self, key: Key, count: u64) {
        let log = &self.recent.log;
        if log.len() == log.capacity() && log.len() >= Counter::SHORT {
            self.pack();
        }
        self.recent.add(key, count);
    }

    /// All its counts. A key that came again after it was packed is there more than once.
    pub fn unpacked(mut self) -> Counter {
        for bytes in self.packed {
            let entries: Vec<[u32; 4]> =
                postcard::from_bytes(&bytes).expect("they were packed here");
            let mut first = 0;
            self.recent.log.extend(entries.into_iter().map(|[rise, second, third, count]| {
                first += rise;
                entry([first, second, third], count)
            }));
        }
        self.recent
    }

    #[cold]
    fn pack(&mut self) {
        self.recent.sum();
        let log = &mut self.recent.log;
        let latest = log.last().map_or(0, |&it| key(it)[0]);
        let (behind, mut last) = (log.partition_point(|&it| key(it)[0] < latest), 0);
        if behind < Counter::SHORT / 2 {
            return self.recent.make_room();
        }
        let entries = Vec::from_iter(log.drain(..behind).map(|it| {
            let [first, second, third] = key(it);
            [first - std::mem::replace(&mut last, first), second, third, count(it)]
        }));
        self.packed.push(postcard::to_allocvec(&entries).expect("they are numbers")[..].into());
    }
}

fn entry(key: Key, count: u32) -> u128 {
    key.into_iter().chain([count]).fold(0, |entry, part| entry << 32 | u128::from(part))
}

fn key(entry: u128) -> Key {
    [96, 64, 32].map(|shift| (entry >> shift) as u32)
}

fn count(entry: u128) -> u32 {
    entry as u32
}

fn have_one_key(left: u128, right: u128) -> bool {
    left >> 32 == right >> 32
}

/// Sorts counts by their keys, and sums those that share one.
pub fn summed<K: Ord>(counts: impl Iterator<Item = (K, u64)>) -> Vec<(K, u64)> {
    let mut counts: Vec<_> = counts.collect();
    // Counts mostly come as each group's sorted run, which the stable sort makes use of.
    counts.sort_by(|left, right| left.0.cmp(&right.0));
    counts.dedup_by(|next, kept| (next.0 == kept.0).then(|| kept.1 += next.1).is_some());
    counts
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_stay_exact_past_32_bits_and_the_log_stays_short() {
        let mut counter = Counter::default();
        for round in 0..30_000 {
            counter.add([7, round % 3, 7], 1_000_000);
        }
        counter.add([7, 0, 7], 1 << 33);
        assert!(counter.log.capacity() < 3 * Counter::SHORT);
        let each = 10_000_000_000;
        assert_eq!(
            counter.into_rows(|key| key, |key, count| (key[1], count)),
            [(0, each + (1 << 33)), (1, each), (2, each)]
        );
    }

    #[test]
    fn packing_keeps_every_count_and_leaves_a_long_document_alone() {
        let (mut plain, mut ordered) = (Counter::default(), OrderedCounter::default());
        // Short documents from two threads, one of them behind, and then one long document.
        let short = (0..20_000).map(|at| [at / 3 + at / 500 % 2 * 300, at % 2, 0]);
        for key in short.chain((0..200_000).map(|at| [9_000, at % 3_000, 1])) {
            plain.add(key, 3);
            ordered.add(key, 3);
        }
        assert!((8..30).contains(&ordered.packed.len()), "{} parts", ordered.packed.len());
        let rows = |counter: Counter| counter.into_rows(|key| key, |key, count| (key, count));
        assert_eq!(rows(ordered.unpacked()), rows(plain));
    }
}
