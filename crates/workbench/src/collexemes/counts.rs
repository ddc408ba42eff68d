//! Counting words inside and outside the patterns.
//!
//! The *cases* are what a word's matches are set against: every use of a verb, every word of the
//! corpus if a slot is counted, and only the matches if there are two patterns.

use std::cmp::Reverse;

use compact_str::CompactString;
use foldhash::HashMap;
use verbarium_evidence::{Verb, is_use};
use verbarium_grammar::{Candidate, Pattern};
use verbarium_pipeline::Analysis;
use verbarium_syntax::{Category, Clause, Sentence, TokenId};

use super::CollexemeRow;
use crate::statistics::{Chances, Contingency};

/// An example is best at about so many bytes.
const EXAMPLE_LENGTH: usize = 80;

pub struct Query {
    pub pattern: Pattern,
    pub rival: Option<Pattern>,
    pub slot: Option<String>,
}

/// What is counted.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Word {
    Verb(Verb),
    /// A lemma and the name of its part of speech.
    Filler(CompactString, &'static str),
}

/// A match, in its sentence.
#[derive(Clone)]
pub struct Example {
    pub sentence: String,
    pub document: CompactString,
    pub start: usize,
    /// Higher is better.
    rank: (bool, Reverse<usize>),
}

/// What some sentences hold.
#[derive(Default)]
pub struct Findings {
    frequencies: HashMap<Word, u64>,
    /// The cases in each document, in order.
    sizes: Vec<(u32, u64)>,
    hits: HashMap<Word, [Hits; 2]>,
    in_both: u64,
}

/// One word's matches of one pattern.
#[derive(Default)]
struct Hits {
    /// How many each document has, in order.
    documents: Vec<(u32, u64)>,
    example: Option<Example>,
}

/// What the whole corpus holds.
#[derive(Default)]
pub struct Counts {
    all: Findings,
    /// The matches of each pattern.
    pub matches: [u64; 2],
    /// The clauses that were left out for matching both.
    pub in_both: u64,
}

impl Query {
    pub fn gather(&self, analysis: &Analysis, findings: &mut Findings) {
        let (sentence, document) = (analysis.sentence, analysis.metadata.document.number);
        let uses = || analysis.clauses.iter().filter(|clause| is_use(clause));
        let mut seen = Vec::new();
        for clause in uses() {
            let candidate = Candidate::new(sentence, clause);
            let rival = self.rival.as_ref().filter(|it| it.accepts(&candidate));
            let (side, pattern) = match (self.pattern.accepts(&candidate), rival) {
                (true, None) => (0, &self.pattern),
                (false, Some(rival)) => (1, rival),
                (fits, _) => {
                    findings.in_both += u64::from(fits);
                    continue;
                }
            };
            let mut hit = |word: Word| {
                if self.rival.is_some() {
                    findings.add_case(document, word.clone());
                }
                findings.hits.entry(word).or_default()[side].add(document, analysis, clause);
            };
            let Some(slot) = &self.slot else {
                hit(Word::Verb(Verb::of(sentence, clause)));
                continue;
            };
            let captures = pattern.captures(sentence, clause);
            let fillers = captures.iter().flat_map(|it| it.iter()).filter(|(name, _)| name == slot);
            for id in fillers.filter_map(|(_, dependent)| dependent.referent(sentence)) {
                // A word that two verbs share is still one word of the corpus.
                if let Some(word) = filler(sentence, id).filter(|_| !seen.contains(&id)) {
                    seen.push(id);
                    hit(word);
                }
            }
        }
        match (&self.rival, &self.slot) {
            (Some(_), _) => {}
            (None, None) => uses()
                .for_each(|it| findings.add_case(document, Word::Verb(Verb::of(sentence, it)))),
            (None, Some(_)) => {
                let words = sentence.ids().filter_map(|id| filler(sentence, id));
                words.for_each(|word| findings.add_case(document, word));
            }
        }
    }
}

fn filler(sentence: &Sentence, id: TokenId) -> Option<Word> {
    let category = Some(sentence[id].category).filter(|&it| it != Category::Punct)?;
    Some(Word::Filler(sentence.lemma(id).into(), category.into()))
}

/// Adds to a list of counts whose documents come in order.
fn count_in(documents: &mut Vec<(u32, u64)>, (document, count): (u32, u64)) {
    match documents.last_mut() {
        Some(last) if last.0 == document => last.1 += count,
        _ => documents.push((document, count)),
    }
}

impl Findings {
    fn add_case(&mut self, document: u32, word: Word) {
        *self.frequencies.entry(word).or_default() += 1;
        count_in(&mut self.sizes, (document, 1));
    }
}

impl Hits {
    fn add(&mut self, document: u32, analysis: &Analysis, clause: &Clause) {
        count_in(&mut self.documents, (document, 1));
        let text = analysis.sentence.text();
        let rank = (clause.confidence >= 0.9, Reverse(text.len().abs_diff(EXAMPLE_LENGTH)));
        if self.is_bettered_by(rank) {
            let (document, start) = (analysis.document.into(), analysis.start(clause.verb));
            self.example = Some(Example { sentence: text.to_owned(), document, start, rank });
        }
    }

    fn is_bettered_by(&self, rank: (bool, Reverse<usize>)) -> bool {
        self.example.as_ref().is_none_or(|example| rank > example.rank)
    }

    fn count(&self) -> u64 {
        self.documents.iter().map(|&(_, count)| count).sum()
    }
}

impl Counts {
    /// Findings must come in the order of the corpus.
    pub fn add(&mut self, Findings { frequencies, sizes, hits, in_both }: Findings) {
        self.in_both += in_both;
        for (word, count) in frequencies {
            *self.all.frequencies.entry(word).or_default() += count;
        }
        sizes.into_iter().for_each(|size| count_in(&mut self.all.sizes, size));
        for (word, sides) in hits {
            let kept = self.all.hits.entry(word).or_default();
            for ((kept, new), matches) in kept.iter_mut().zip(sides).zip(&mut self.matches) {
                *matches += new.count();
                new.documents.into_iter().for_each(|count| count_in(&mut kept.documents, count));
                if new.example.as_ref().is_some_and(|it| kept.is_bettered_by(it.rank)) {
                    kept.example = new.example;
                }
            }
        }
    }

    /// A row for each word with so many matches, from the most attracted to the most repelled.
    pub fn rows(&self, is_distinctive: bool, least: u64) -> Vec<CollexemeRow<'_>> {
        let Findings { frequencies, sizes, hits, .. } = &self.all;
        let (cases, chances) = (frequencies.values().sum(), Chances::new(sizes.iter().copied()));
        let rows = frequencies.iter().filter_map(|(word, &frequency)| {
            let sides = hits.get(word);
            let [first, second] = sides.map_or([0; 2], |it| it.each_ref().map(Hits::count));
            if first + second < least {
                return None;
            }
            let table = Contingency::of_association(first, frequency, self.matches[0], cases);
            let side = usize::from(is_distinctive && table.attraction() < 0.0);
            let hits = sides.map(|sides| &sides[side]);
            let documents = hits.map_or(&[][..], |it| &it.documents);
            Some(CollexemeRow {
                word,
                table,
                ln_p: table.ln_fisher_p(),
                documents: documents.len(),
                dispersion: chances.dispersion(documents.iter().copied()),
                example: hits.and_then(|it| it.example.as_ref()),
            })
        });
        let mut rows: Vec<_> = rows.map(|row| (row.table.attraction(), row)).collect();
        rows.sort_unstable_by(|a, b| b.0.total_cmp(&a.0).then_with(|| a.1.word.cmp(b.1.word)));
        rows.into_iter().map(|(_, row)| row).collect()
    }
}
