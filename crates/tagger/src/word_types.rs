//! Work that is done once for each distinct word: folding, features, embedding and lemma.
//!
//! The network pushes these tables out of the processor's cache. So the words of some passages are
//! looked up in rounds, each of which sends for all that the next will read.

use std::hash::BuildHasher;
use std::hint::select_unpredictable;
use std::ops::Range;

use hashbrown::{DefaultHashBuilder, HashTable};
use prefetch_index::prefetch_index;
use verbarium_syntax::{Span, fold, short_key};

use crate::features::WordFeatures;
use crate::lemma::{Inflection, lemma};
use crate::model::Tables;
use crate::scheme::WIDTH;
use crate::text::Piece;

/// The words that a tagger has met lately.
#[derive(Default)]
pub struct WordTypes {
    ids: HashTable<u32>,
    hasher: DefaultHashBuilder,
    types: Vec<WordType>,
    spellings: String,
    /// The key of each piece that is being looked up, and its hash.
    keys: Vec<(u128, u64)>,
    /// The rows of the last words that were added, until they are summed.
    unsummed: Vec<[u32; 8]>,
    word: String,
    scratch: String,
    capacity: usize,
}

/// A word's place in [`WordTypes`], until the next [`WordTypes::find`].
#[derive(Clone, Copy)]
pub struct TypeId {
    index: u32,
    /// Its rank in the model's vocabulary.
    pub rank: u16,
}

#[repr(C, align(64))]
struct WordType {
    embedding: [i16; WIDTH],
    /// Its [`short_key`]. A long word has zero, and is never found again.
    key: u128,
    rank: u16,
    word: Span,
    /// The inflection that was last asked for, and the lemma for it.
    inflection: Option<Inflection>,
    lemma: Span,
}

impl WordTypes {
    /// About 17 MB when full.
    pub const CAPACITY: usize = 1 << 16;

    pub fn new(capacity: usize) -> Self {
        Self { capacity, ..Self::default() }
    }

    /// Replaces `found` with the word of each piece. Results never depend on what is remembered.
    #[inline(always)]
    pub fn find(&mut self, model: &Tables, text: &str, pieces: &[Piece], found: &mut Vec<TypeId>) {
        if self.types.len() + pieces.len() > self.capacity
            || self.spellings.len() > 64 * self.capacity
        {
            self.ids.clear();
            self.types.clear();
            self.spellings.clear();
        }
        self.keys.clear();
        self.keys.extend(pieces.iter().map(|piece| {
            let key = short_key(text, piece.span.range()).unwrap_or(0);
            (key, self.hasher.hash_one(key))
        }));
        for (piece, &(_, hash)) in pieces.iter().zip(&self.keys) {
            // The first word whose hash is alike is nearly always the one.
            match self.ids.find(hash, |_| true) {
                Some(&index) => self.prefetch(index),
                None => {
                    model.dictionary().prefetch(fold(&text[piece.span.range()], &mut self.word))
                }
            }
        }
        found.clear();
        found.extend(pieces.iter().enumerate().map(|(at, piece)| {
            let (key, hash) = self.keys[at];
            let known = self.ids.find(hash, |&it| self.types[it as usize].key == key).copied();
            let index = known.unwrap_or_else(|| self.add(model, &text[piece.span.range()], key));
            let WordType { rank, word, .. } = self.types[index as usize];
            prefetch_index(self.spellings.as_bytes(), word.start as usize);
            TypeId { index, rank }
        }));
    }

    /// Sums the embeddings of the words that were new, whose rows have had time to arrive.
    #[inline(always)]
    pub fn embed(&mut self, model: &Tables) {
        let first = self.types.len() - self.unsummed.len();
        for (word, rows) in self.types[first..].iter_mut().zip(self.unsummed.drain(..)) {
            for row in rows {
                model.add_row(row, &mut word.embedding);
            }
        }
    }

    #[inline(always)]
    pub fn embedding(&self, id: TypeId) -> &[i16; WIDTH] {
        &self.types[id.index as usize].embedding
    }

    /// A text, and the bytes of it that are the folded word and its lemma.
    #[inline(always)]
    pub fn spell(
        &mut self,
        model: &Tables,
        id: TypeId,
        inflection: Option<Inflection>,
    ) -> (&str, Range<usize>, Range<usize>) {
        let entry = &mut self.types[id.index as usize];
        let is_known = inflection.is_none() | (inflection == entry.inflection);
        if !is_known && let Some(wanted) = inflection {
            let word = &self.spellings[entry.word.range()];
            lemma(model.dictionary(), word, wanted, &mut self.scratch);
            (entry.inflection, entry.lemma) =
                (inflection, append(&mut self.spellings, &self.scratch));
        }
        let lemma = select_unpredictable(inflection.is_none(), entry.word, entry.lemma);
        (&self.spellings, entry.word.range(), lemma.range())
    }

    #[inline(always)]
    fn prefetch(&self, index: u32) {
        let embedding = &self.types[index as usize].embedding;
        for line in 0..size_of::<WordType>() / 64 {
            prefetch_index(embedding, line * 32);
        }
    }

    #[inline(never)]
    fn add(&mut self, model: &Tables, form: &str, key: u128) -> u32 {
        let Self { ids, hasher, types, .. } = self;
        let word = fold(form, &mut self.word);
        // A word that was broken across lines has the shape of the whole word.
        let whole = form.split(['\u{ad}', '\r', '\n']).next().unwrap_or(form);
        let whole = if whole.len() < form.len() { whole.trim_end_matches('-') } else { form };
        let features = WordFeatures::new(model.dictionary(), whole, word, &mut self.scratch);
        features.rows().into_iter().for_each(|row| model.prefetch_row(row));
        self.unsummed.push(features.rows());
        let (index, word) = (types.len() as u32, append(&mut self.spellings, word));
        // A text that has come this far may well fill the table, and moving it is slow.
        if types.len() == 1024 {
            types.reserve(self.capacity.saturating_sub(types.len()));
        }
        let (embedding, rank) = ([0; WIDTH], features.rank);
        types.push(WordType { embedding, key, rank, word, inflection: None, lemma: word });
        if key != 0 {
            ids.insert_unique(hasher.hash_one(key), index, |&it| {
                hasher.hash_one(types[it as usize].key)
            });
        }
        index
    }
}

fn append(spellings: &mut String, spelling: &str) -> Span {
    spellings.push_str(spelling);
    Span::from(spellings.len() - spelling.len()..spellings.len())
}
