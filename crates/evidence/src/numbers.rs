//! The numbers that stand for words, frames and all else that recurs, given as each is first met.

use std::hash::{BuildHasher, Hash};
use std::ops::{Index, Range};

use compact_str::CompactString;
use foldhash::HashMap;
use foldhash::fast::RandomState;
use hashbrown::HashTable;
use strum::VariantArray;
use verbarium_syntax::{Clause, Construction, CueSet, Frame, Observation, Phrase, Slot, short_key};
use xxhash_rust::xxh3::xxh3_128;

use crate::{Level, Shape, Traits};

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
    /// The [codes](write_shape) that have been met, and the shape of each.
    shape_codes: Words,
    coded_shapes: Vec<NumberedShape>,
}

/// A shape's number, and what choosing examples needs to know of it.
#[derive(Clone, Copy, Default)]
pub(crate) struct NumberedShape {
    pub number: u32,
    pub core: u32,
    pub has_adjuncts: bool,
}

impl Numbers {
    /// The shape of a frame whose adjuncts are in these slots, if that is known.
    pub fn shape(
        &mut self,
        whole: &Frame,
        adjuncts: Option<u32>,
        construction: Option<Construction>,
    ) -> NumberedShape {
        let frame = self.frames.id(whole);
        let core = adjuncts.map(|adjuncts| self.frames.id(&whole.without(adjuncts)));
        let shape = Shape { frame, core, adjuncts: adjuncts.unwrap_or(0), construction };
        let (number, core) = (self.shapes.id(&shape), shape.frame_at(Level::Core));
        NumberedShape { number, core, has_adjuncts: shape.adjuncts != 0 }
    }

    /// The shape whose code is at some bytes of a text.
    #[inline]
    pub fn coded_shape(&mut self, codes: &str, bytes: Range<usize>) -> NumberedShape {
        let id = self.shape_codes.id_at(codes, bytes.clone()) as usize;
        if id == self.coded_shapes.len() {
            let (frame, adjuncts, construction) = read_shape(&codes[bytes]);
            let shape = self.shape(&frame, Some(adjuncts), construction);
            self.coded_shapes.push(shape);
        }
        self.coded_shapes[id]
    }
}

// What a slot's character says beside its phrase.
const IS_ADJUNCT: u8 = 16;
const HAS_MARKER: u8 = 32;

/// Writes a clause's shape as a code, which is far quicker to copy and look up than a frame is: a
/// character for the construction, and one for each slot, followed by any marker and a NUL.
#[inline]
pub(crate) fn write_shape(clause: &Clause, code: &mut String) {
    let mut push = |byte: u8, marker: Option<&str>| {
        code.push(char::from(byte & 0x7f));
        marker.into_iter().for_each(|marker| code.extend([marker, "\0"]));
    };
    push(clause.construction.map_or(0, |it| it as u8 + 1), None);
    let adjuncts = clause.adjunct_slots();
    for (at, Slot { phrase, marker }) in clause.frame.slots.iter().enumerate() {
        let flags =
            (adjuncts >> at & 1) as u8 * IS_ADJUNCT + u8::from(marker.is_some()) * HAS_MARKER;
        push(*phrase as u8 + flags, marker.as_deref());
    }
}

#[cold]
fn read_shape(code: &str) -> (Frame, u32, Option<Construction>) {
    let construction =
        code.as_bytes()[0].checked_sub(1).map(|it| Construction::VARIANTS[it as usize]);
    let (mut frame, mut adjuncts, mut rest) = (Frame::default(), 0, &code[1..]);
    while let Some(byte) = rest.bytes().next() {
        let (marker, after) = rest[1..].split_once('\0').filter(|_| byte & HAS_MARKER != 0).unzip();
        adjuncts |= u32::from(byte & IS_ADJUNCT != 0) << frame.slots.len();
        let phrase = Phrase::VARIANTS[usize::from(byte % IS_ADJUNCT)];
        frame.slots.push(Slot { phrase, marker: marker.map(Into::into) });
        rest = after.unwrap_or(&rest[1..]);
    }
    (frame, adjuncts, construction)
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
    #[inline(always)]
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
        let Self { ids, values, hasher } = self;
        let hash = hasher.hash_one(value);
        if let Some(&id) = ids.find(hash, |&id| values[id as usize] == *value) {
            return id;
        }
        let id = values.len() as u32;
        values.push(value.clone());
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
