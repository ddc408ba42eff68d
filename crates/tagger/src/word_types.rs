//! Work that is done once for each distinct word: folding, features, embedding and lemma.

use std::hint::black_box;

use hashbrown::HashMap;
use verbarium_syntax::{Span, fold, short_key};

use crate::features::WordFeatures;
use crate::lemma::{Inflection, lemma};
use crate::model::Tables;
use crate::scheme::WIDTH;

/// The words that a tagger has met lately.
pub struct WordTypes {
    ids: HashMap<u128, TypeId>,
    types: Vec<WordType>,
    embeddings: Vec<Embedding>,
    spellings: String,
    word: String,
    scratch: String,
    capacity: usize,
}

/// A word's place in [`WordTypes`], until the next [`WordTypes::make_room`].
#[derive(Clone, Copy)]
pub struct TypeId {
    index: u32,
    /// Its rank in the model's vocabulary, kept here to save a cache miss.
    pub rank: u16,
}

struct WordType {
    word: Span,
    /// The lemma for the inflection that was last asked for.
    lemma: Option<(Inflection, Span)>,
}

#[repr(align(64))]
struct Embedding([i16; WIDTH]);

impl WordTypes {
    /// About 17 MB when full.
    pub const CAPACITY: usize = 1 << 16;

    pub fn new(capacity: usize) -> Self {
        Self {
            ids: HashMap::new(),
            types: Vec::new(),
            embeddings: Vec::new(),
            spellings: String::new(),
            word: String::new(),
            scratch: String::new(),
            capacity,
        }
    }

    /// Forgets every word if there are too many. Results never depend on what is remembered.
    pub fn make_room(&mut self) {
        if self.types.len() > self.capacity || self.spellings.len() > 64 * self.capacity {
            self.ids.clear();
            self.types.clear();
            self.embeddings.clear();
            self.spellings.clear();
        }
    }

    /// Finds or adds the word that stands at `span`.
    #[inline(always)]
    pub fn id(&mut self, model: &Tables, text: &str, span: Span) -> TypeId {
        let key = short_key(text, span.range());
        match key.and_then(|key| self.ids.get(&key)) {
            Some(&id) => id,
            None => self.add(model, &text[span.range()], key),
        }
    }

    #[inline(always)]
    pub fn embedding(&self, id: TypeId) -> &[i16; WIDTH] {
        &self.embeddings[id.index as usize].0
    }

    /// Reads a little of each word's entries, so that their cache misses overlap.
    #[inline(always)]
    pub fn fetch(&self, words: &[TypeId]) {
        for &word in words {
            let embedding = self.embedding(word);
            black_box(embedding[0] ^ embedding[WIDTH / 2] ^ embedding[WIDTH - 1]);
            let spelling = self.types[word.index as usize].word.start as usize;
            black_box(self.spellings.as_bytes().get(spelling).copied());
        }
    }

    /// The folded word and its lemma.
    #[inline(always)]
    pub fn spell(
        &mut self,
        model: &Tables,
        id: TypeId,
        inflection: Option<Inflection>,
    ) -> (&str, &str) {
        let entry = &mut self.types[id.index as usize];
        let span = match (inflection, entry.lemma) {
            (None, _) => entry.word,
            (Some(wanted), Some((known, span))) if wanted == known => span,
            (Some(wanted), _) => {
                lemma(
                    model.dictionary(),
                    &self.spellings[entry.word.range()],
                    wanted,
                    &mut self.scratch,
                );
                entry.lemma.insert((wanted, append(&mut self.spellings, &self.scratch))).1
            }
        };
        (&self.spellings[entry.word.range()], &self.spellings[span.range()])
    }

    #[inline(never)]
    fn add(&mut self, model: &Tables, form: &str, key: Option<u128>) -> TypeId {
        let word = fold(form, &mut self.word);
        // A word that was broken across lines has the shape of the whole word.
        let whole = form.split(['\u{ad}', '\r', '\n']).next().unwrap_or(form);
        let whole = if whole.len() < form.len() { whole.trim_end_matches('-') } else { form };
        let features = WordFeatures::new(model.dictionary(), whole, word, &mut self.scratch);
        model.fetch_rows(features.rows());
        let mut embedding = [0; WIDTH];
        features.rows().into_iter().for_each(|row| model.add_row(row, &mut embedding));
        let id = TypeId { index: self.types.len() as u32, rank: features.rank };
        let word = append(&mut self.spellings, word);
        self.types.push(WordType { word, lemma: None });
        self.embeddings.push(Embedding(embedding));
        self.ids.extend(key.map(|key| (key, id)));
        id
    }
}

fn append(spellings: &mut String, spelling: &str) -> Span {
    spellings.push_str(spelling);
    Span::from(spellings.len() - spelling.len()..spellings.len())
}
