//! Chooses the words and word pairs that get embeddings.

use std::cmp::Reverse;
use std::path::Path;

use anyhow::Result;
use foldhash::{HashMap, HashSet};
use rayon::prelude::*;
use verbarium_tagger::Model;
use verbarium_tagger::training::{PAIR_SLOTS, WordList, pair_key, pair_row, word_row};

use super::lemmas::{self, Irregular};
use super::treebank::{Treebank, folded};

/// As many words as keep the model well under 10 MB.
const MOST_WORDS: usize = 44_000;
/// Rarer words are known by their spelling alone, which also teaches the network to read new ones.
const FEWEST_USES: u32 = 3;
const FEWEST_PAIR_USES: u32 = 30;
/// By Zipf's law, a word that a model knows was met about this often, divided by its rank.
const EARLIER_USES: u32 = 500_000;

pub struct Vocabulary {
    pub words: WordList,
    pub pairs: Vec<u32>,
    /// The uses of the word of each rank.
    pub uses: Vec<u32>,
    /// The embedding rows of the words and pairs that the earlier model did not know.
    pub new_rows: Vec<u32>,
}

/// What the data and the earlier model say of a word.
#[derive(Default)]
struct Candidate {
    uses: u32,
    is_lower_case: bool,
    rank: u16,
}

impl Vocabulary {
    /// What stays of the `earlier` model's vocabulary keeps its rows.
    pub fn new(
        earlier: Option<&Model>,
        gold: &[Treebank],
        silver: &[Treebank],
        wordnet: &Path,
    ) -> Result<Self> {
        let treebanks: Vec<&Treebank> = gold.iter().chain(silver).collect();
        let mut chosen = commonest_words(earlier, &treebanks);
        let kept: HashSet<u16> = chosen.iter().map(|(_, word)| word.rank).collect();
        let free = (1..u16::MAX).filter(|rank| !kept.contains(rank));
        let mut new_rows = Vec::new();
        for ((_, word), rank) in chosen.iter_mut().filter(|(_, word)| word.rank == 0).zip(free) {
            word.rank = rank;
            new_rows.push(word_row(rank));
        }

        let mut entries = lemmas::wordnet_entries(wordnet)?;
        let size = chosen.iter().map(|(_, word)| word.rank).max().unwrap_or(0);
        let mut uses = vec![0; usize::from(size) + 1];
        for (spelling, word) in chosen {
            entries.entry(spelling).or_default().rank = word.rank;
            uses[usize::from(word.rank)] = word.uses;
        }
        let entries: Vec<_> = entries.iter().map(|(word, entry)| (&**word, *entry)).collect();
        let list = |irregular: &Irregular| {
            let irregular =
                irregular.iter().map(|((form, kind), lemma)| (&**form, *kind, &**lemma));
            WordList::new(&entries, &irregular.collect::<Vec<_>>())
        };
        let mut irregular = lemmas::wordnet_irregular(wordnet)?;
        irregular.extend(lemmas::treebank_irregular(gold, list(&irregular).dictionary()));
        irregular.extend(lemmas::our_own());
        let words = list(&irregular);

        let earlier_pairs = earlier.map_or(&[0; PAIR_SLOTS][..], Model::pairs);
        let stays = |key: u32| ranks(key).iter().all(|rank| *rank != 0 && kept.contains(rank));
        let staying: Vec<u32> =
            earlier_pairs.iter().map(|&key| if stays(key) { key } else { 0 }).collect();
        let pairs = commonest_pairs(&treebanks, &words, &staying);
        let new_pairs = pairs.iter().zip(&staying).filter(|(new, old)| new != old);
        new_rows.extend(new_pairs.filter_map(|(&key, _)| {
            let [first, second] = ranks(key);
            pair_row(&pairs, first, second)
        }));
        Ok(Self { words, pairs, uses, new_rows })
    }

    /// The size of the embedding table.
    pub fn rows(&self) -> usize {
        word_row(0) as usize + self.uses.len()
    }
}

/// The words that are most worth a row, best first, with their ranks in the earlier model.
fn commonest_words(earlier: Option<&Model>, treebanks: &[&Treebank]) -> Vec<(String, Candidate)> {
    let mut words = HashMap::<String, Candidate>::default();
    for (form, uses) in treebanks.iter().flat_map(|treebank| &treebank.forms) {
        let word = words.entry(folded(form)).or_default();
        word.uses += uses;
        word.is_lower_case |= form.starts_with(char::is_lowercase);
    }
    if let Some(dictionary) = earlier.map(Model::dictionary) {
        for word in dictionary.vocabulary() {
            words.entry(word.to_owned()).or_default().is_lower_case = true;
        }
        for (spelling, word) in &mut words {
            word.rank = dictionary.entry(spelling).rank;
            word.uses += EARLIER_USES.checked_div(u32::from(word.rank)).unwrap_or(0);
        }
    }
    let mut words: Vec<_> = words.into_iter().filter(|(_, it)| it.uses >= FEWEST_USES).collect();
    // A name or a number is known well enough by its shape, so it needs more uses to get a row.
    let worth = |word: &Candidate| Reverse(word.uses * if word.is_lower_case { 4 } else { 1 });
    words.sort_unstable_by(|a, b| (worth(&a.1), &a.0).cmp(&(worth(&b.1), &b.0)));
    words.truncate(MOST_WORDS);
    words
}

/// For each slot, the commonest of the pairs that hash to it. One that is `staying` has a head start.
fn commonest_pairs(treebanks: &[&Treebank], words: &WordList, staying: &[u32]) -> Vec<u32> {
    let count = |treebank: &&Treebank| {
        let rank = |(form, _): &(String, u32)| words.dictionary().entry(&folded(form)).rank;
        let ranks: Vec<u16> = treebank.forms.iter().map(rank).collect();
        let mut uses = HashMap::<_, u32>::default();
        for pair in treebank.sentences().flat_map(|words| words.windows(2)) {
            if let Some(key) = pair_key(ranks[pair[0].form as usize], ranks[pair[1].form as usize])
            {
                // What stands next to a verb matters most to its frame.
                let by_verb = pair.iter().any(|word| word.label.tag().is_verb());
                *uses.entry(key).or_default() += if by_verb { 3 } else { 1 };
            }
        }
        uses
    };
    let uses = treebanks.par_iter().map(count).reduce(HashMap::default, |mut sum, part| {
        part.into_iter().for_each(|(key, count)| *sum.entry(key).or_default() += count);
        sum
    });
    let mut best: Vec<_> = staying.iter().map(|&key| (FEWEST_PAIR_USES, key)).collect();
    for ((key, slot), count) in uses {
        let worth = if key == staying[slot] { 2 * count + 10 * FEWEST_PAIR_USES } else { count };
        best[slot] = best[slot].max((worth, key));
    }
    best.into_iter().map(|(_, key)| key).collect()
}

fn ranks(pair: u32) -> [u16; 2] {
    [(pair >> 16) as u16, pair as u16]
}
