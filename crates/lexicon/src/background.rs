//! The counts of all verbs together: what one verb is compared with.

use std::hash::Hash;

use compact_str::CompactString;
use foldhash::HashMap;
use rusqlite::Connection;
use verbarium_evidence::{Band, Counted, ExpressionKey, Lists, VerbRows, summed};
use verbarium_syntax::{CueSet, Frame, Observation, Voice};

use crate::format_1;
use crate::keys::{Bounds, CuesKey, FrameKey, Key, NO_NOUN, WordKey};
use crate::packed::Packed;
use crate::plain::missing;
use crate::{Error, Lexicon, Problem, Selection};

/// The packed columns of `packed_background`.
const COLUMNS: [&str; 4] = ["by_frame", "by_tests", "fillers", "expressions"];
const BY_FRAME: usize = 0;
pub(crate) const BY_CUES: usize = 1;
pub(crate) const FILLERS: usize = 2;
const EXPRESSIONS: usize = 3;

/// The clauses of all the verbs in some groups. Their joint counts would be too slow to read, so
/// they are counted once by frame and once by cues.
#[derive(Clone, Debug, PartialEq)]
pub struct Background<'a> {
    /// The clauses with each frame, observation and band.
    pub by_frame: Vec<(&'a Frame, Observation, Band, u64)>,
    /// The clauses with each set of cues and voice.
    pub by_cues: Vec<(CueSet, Voice, u64)>,
}

/// How often each word fills any slot of any verb.
#[derive(Clone, Debug, Default)]
pub struct FillerTotals(HashMap<CompactString, u64>);

impl FillerTotals {
    /// The count of one lemma.
    pub fn get(&self, lemma: &str) -> u64 {
        self.0.get(lemma).copied().unwrap_or(0)
    }
}

/// How often each noun and preposition follows any verb.
#[derive(Clone, Debug, Default)]
pub struct ExpressionTotals {
    /// Each noun's uses as an object, with each kind of determiner.
    pub nouns: HashMap<CompactString, [u64; NO_NOUN]>,
    /// Each preposition's uses with no object.
    pub prepositions: HashMap<CompactString, u64>,
}

impl Lexicon {
    /// What all the verbs of a selection do.
    ///
    /// # Errors
    ///
    /// If the file is damaged.
    pub fn background(&self, selection: &Selection) -> Result<Background<'_>, Error> {
        let Lists { frames, observations, cue_sets, .. } = &self.catalogue.lists;
        let by_frame = self.pooled(selection, BY_FRAME, |old, cell| old.by_frame(cell))?;
        let by_frame = summed(by_frame).into_iter().map(|((frame, seen, band), count)| {
            (&frames[frame as usize], observations[seen as usize], band, count)
        });
        let by_cues = self.pooled(selection, BY_CUES, |old, cell| old.by_cues(cell))?;
        let by_cues = (summed(by_cues).into_iter())
            .map(|((voice, cues), count)| (cue_sets[cues as usize], voice, count));
        Ok(Background { by_frame: by_frame.collect(), by_cues: by_cues.collect() })
    }

    /// How often each word fills any slot of any verb in a selection.
    ///
    /// # Errors
    ///
    /// If the file is damaged.
    pub fn filler_totals(&self, selection: &Selection) -> Result<FillerTotals, Error> {
        let words = self.reading(|| self.words())?;
        let mut counts = vec![0; words.len()];
        let rows = self.pooled::<WordKey>(selection, FILLERS, |old, cell| old.by_word(cell))?;
        rows.for_each(|((_, word), count)| counts[word as usize] += count);
        Ok(FillerTotals(spelt(words, counts)))
    }

    /// How often each noun and preposition follows any verb in a selection.
    ///
    /// # Errors
    ///
    /// If the file is damaged.
    pub fn expression_totals(&self, selection: &Selection) -> Result<ExpressionTotals, Error> {
        if self.format == 1 {
            return Ok(ExpressionTotals::default());
        }
        let words = self.reading(|| self.words())?;
        let (mut nouns, mut prepositions) = (vec![[0; NO_NOUN]; words.len()], vec![0; words.len()]);
        for ((branch, word), count) in
            self.pooled::<WordKey>(selection, EXPRESSIONS, |_, _| Ok(Vec::new()))?
        {
            *match branch as usize {
                NO_NOUN => &mut prepositions[word as usize],
                determiner => &mut nouns[word as usize][determiner],
            } += count;
        }
        Ok(ExpressionTotals {
            nouns: spelt(words, nouns),
            prepositions: spelt(words, prepositions),
        })
    }

    /// The counts in one column of each of a selection's groups.
    fn pooled<K: Key>(
        &self,
        selection: &Selection,
        column: usize,
        of_format_1: impl Fn(&format_1::Reader, &Packed) -> Result<Vec<Counted<K>>, Problem>,
    ) -> Result<impl Iterator<Item = (K, u64)>, Error> {
        self.reading(|| {
            let (old, mut rows) = (self.format_1()?, Vec::new());
            for &group in selection.groups() {
                let cell = cell(&self.connection, group, column)?;
                rows.extend(match &old {
                    Some(old) => of_format_1(old, &cell)?,
                    None => cell.unpack_tree(&self.bounds)?,
                });
            }
            Ok(rows.into_iter().map(|row| (row.key, row.count)))
        })
    }
}

/// The counts that are not zero, each under the word whose id is its place.
fn spelt<T: Default + PartialEq>(
    words: &[CompactString],
    counts: Vec<T>,
) -> HashMap<CompactString, T> {
    let is_some = |count: &T| *count != T::default();
    let mut spelt = HashMap::default();
    spelt.reserve(counts.iter().filter(|count| is_some(count)).count());
    let counted = words.iter().zip(counts).filter(|(_, count)| is_some(count));
    spelt.extend(counted.map(|(word, count)| (word.clone(), count)));
    spelt
}

pub(crate) fn cell(db: &Connection, group: u32, column: usize) -> Result<Packed, Problem> {
    let sql = format!("SELECT checksums, {} FROM packed_background WHERE id = ?", COLUMNS[column]);
    let mut statement = db.prepare_cached(&sql)?;
    let mut rows = statement.query([group])?;
    let row = rows.next()?.ok_or_else(|| missing("packed_background"))?;
    Packed::read(row, 1, &row.get::<_, Vec<u8>>(0)?, column)
}

/// Gathers the background while a lexicon is written.
#[derive(Default)]
pub(crate) struct Pools {
    by_frame: Pool<FrameKey>,
    by_cues: Pool<CuesKey>,
    fillers: Pool<WordKey>,
    expressions: Pool<WordKey>,
}

type Pool<K> = HashMap<(u32, K), u64>;

impl Pools {
    pub fn add(&mut self, record: &VerbRows, lists: &Lists, words: &[CompactString]) {
        for &Counted { group, key, count } in &record.usages {
            let (frame, traits) = (lists.shapes[key.shape as usize].frame, key.traits);
            *self.by_frame.entry((group, (frame, key.observation, traits.band))).or_default() +=
                count;
            *self.by_cues.entry((group, (traits.voice, traits.cues))).or_default() += count;
        }
        for row in &record.fillers {
            *self.fillers.entry((row.group, (0, row.key.word))).or_default() += row.count;
        }
        for row in &record.expressions {
            let ExpressionKey { noun, preposition, determiner } = row.key;
            let has_noun = !words[noun as usize].is_empty();
            let key =
                if has_noun { (determiner as u32, noun) } else { (NO_NOUN as u32, preposition) };
            *self.expressions.entry((row.group, key)).or_default() += row.count;
        }
    }

    /// The cells of each group, in order.
    pub fn pack(self, bounds: &Bounds) -> impl Iterator<Item = [Packed; COLUMNS.len()]> {
        let ((a, b, d), c) = rayon::join(
            || {
                let (by_frame, by_cues) =
                    (cells(self.by_frame, bounds), cells(self.by_cues, bounds));
                (by_frame, by_cues, cells(self.expressions, bounds))
            },
            || cells(self.fillers, bounds),
        );
        a.into_iter().zip(b).zip(c).zip(d).map(|(((a, b), c), d)| [a, b, c, d])
    }
}

fn cells<K: Key + Ord + Hash>(pool: Pool<K>, bounds: &Bounds) -> Vec<Packed> {
    let rows = pool.into_iter().map(|((group, key), count)| Counted { group, key, count });
    let mut rows: Vec<_> = rows.collect();
    rows.sort_unstable();
    let start = |group| rows.partition_point(|row| row.group < group);
    let groups = 0..bounds.groups as u32;
    groups.map(|group| Packed::tree(&rows[start(group)..start(group + 1)], bounds)).collect()
}
