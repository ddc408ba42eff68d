//! The numbers that stand for words, frames and all else that recurs, given as each is first met.

use std::hash::{BuildHasher, Hash};
use std::ops::{Index, Range};

use compact_str::CompactString;
use foldhash::HashMap;
use foldhash::fast::RandomState;
use hashbrown::HashTable;
use verbarium_syntax::{Construction, CueSet, Frame, Observation, Slot, short_key};
use xxhash_rust::xxh3::xxh3_128;

use crate::{Shape, Traits};

/// The values that a run has met.
#[derive(Default)]
pub(crate) struct Numbers {
    pub words: Words,
    /// A lemma and a particle, which may be the empty word.
    pub verbs: Interner<[u32; 2]>,
    pub frames: Interner<Frame>,
    pub shapes: Interner<Shape>,
    pub observations: Interner<Observation>,
    pub cue_sets: Interner<CueSet>,
    /// An observation with some traits.
    pub manners: Interner<(u32, Traits)>,
    known_shapes: HashMap<ShapeKey, (u32, Shape)>,
}

/// A frame with its adjuncts and construction, which settle its shape.
type ShapeKey = (u32, Option<u32>, Option<Construction>);

impl Numbers {
    /// The number and the shape of a frame whose adjuncts are in these slots, if that is known.
    #[inline]
    pub fn shape(
        &mut self,
        slots: &[Slot],
        adjuncts: Option<u32>,
        construction: Option<Construction>,
    ) -> (u32, Shape) {
        let frames = &mut self.frames;
        let frame = frames.id_by(slots, |it| &it.slots[..], || Frame { slots: slots.into() });
        *self.known_shapes.entry((frame, adjuncts, construction)).or_insert_with(|| {
            let core = adjuncts.map(|adjuncts| frames.id(&frames[frame].without(adjuncts)));
            let shape = Shape { frame, core, adjuncts: adjuncts.unwrap_or(0), construction };
            (self.shapes.id(&shape), shape)
        })
    }
}

/// Lemmas, forms, particles and prepositions.
#[derive(Default)]
pub(crate) struct Words {
    /// By a word's [`short_key`], or else its hash, so that finding it touches no other memory.
    ids: HashMap<[u64; 2], u32>,
    pub spellings: Vec<CompactString>,
}

impl Words {
    /// The number of a word.
    pub fn id(&mut self, word: &str) -> u32 {
        self.id_at(word, 0..word.len())
    }

    /// The number of the word at some bytes of a text.
    #[inline]
    pub fn id_at(&mut self, text: &str, bytes: Range<usize>) -> u32 {
        let key = short_key(text, bytes.clone());
        let key = key.unwrap_or_else(|| xxh3_128(text[bytes.clone()].as_bytes()) | 1 << 127);
        let key = [key as u64, (key >> 64) as u64];
        self.ids.get(&key).copied().unwrap_or_else(|| self.insert(key, &text[bytes]))
    }

    #[cold]
    fn insert(&mut self, key: [u64; 2], word: &str) -> u32 {
        self.spellings.push(word.into());
        *self.ids.entry(key).or_insert(self.spellings.len() as u32 - 1)
    }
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
        self.id_by(value, |it| it, || value.clone())
    }

    /// The number of the value that has a key, which is made only if it is new. The key must hash
    /// as the value does.
    #[inline]
    fn id_by<K: Hash + Eq + ?Sized>(
        &mut self,
        key: &K,
        key_of: impl Fn(&T) -> &K,
        make: impl FnOnce() -> T,
    ) -> u32 {
        let Self { ids, values, hasher } = self;
        let hash = hasher.hash_one(key);
        if let Some(&id) = ids.find(hash, |&id| key_of(&values[id as usize]) == key) {
            return id;
        }
        let id = values.len() as u32;
        values.push(make());
        ids.insert_unique(hash, id, |&id| hasher.hash_one(&values[id as usize]));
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
