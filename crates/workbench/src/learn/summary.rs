//! A lexicon at a glance.

use std::cmp::Reverse;
use std::path::Path;

use verbarium_evidence::{CUT_OFF, MODIFIERS};
use verbarium_learner::{Judge, Policy, Verdicts};
use verbarium_lexicon::{Entry, Lexicon, Parts, Totals};

use crate::Result;
use crate::table::{Columns, Row, Sink, Table, named};
use crate::threads::on_pool;

/// How many of a verb's frames fit on its line.
const FRAMES_SHOWN: usize = 3;

/// How much a lexicon holds, and its commonest verbs.
pub struct Summary {
    /// Its documents, words and uses.
    pub totals: Totals,
    /// The verbs that have a use.
    pub verbs: u64,
    /// Its groups, if it keeps any apart.
    pub groups: Option<u64>,
    /// Whether some of its corpus could not be read.
    pub is_incomplete: bool,
    /// The verbs that are no uses, by the reason.
    pub uncounted: Vec<(&'static str, u64)>,
    /// Whether it quotes sentences of its corpus as examples.
    pub quotes: bool,
    /// The commonest verbs, in order.
    pub commonest: Vec<Entry>,
    judge: Judge,
}

struct Line<'a> {
    entry: &'a Entry,
    verdicts: Verdicts,
}

impl Summary {
    /// Sums up a lexicon and its `top` commonest verbs.
    ///
    /// # Errors
    ///
    /// If the lexicon cannot be read.
    pub fn of(path: &Path, top: usize) -> Result<Self> {
        on_pool(None, || {
            let lexicon = Lexicon::open(path)?;
            let everything = lexicon.everything().by_core_frames();
            let mut verbs = lexicon.verbs()?;
            verbs.retain(|&(_, uses)| uses > 0);
            verbs.sort_by_key(|&(_, uses)| Reverse(uses));
            let top: Vec<_> = verbs.iter().take(top).map(|(verb, _)| verb.clone()).collect();
            let mut commonest = lexicon.entries_of(Some(&top), &everything, Parts::COUNTS)?;
            commonest.sort_by_key(|entry| Reverse(entry.uses()));
            let is_grouped = !lexicon.provenance().grouping.is_empty();
            let left_out = |reason| Some((reason, *lexicon.omissions().left_out.get(reason)?));
            Ok(Self {
                totals: lexicon.totals(&everything)?,
                verbs: verbs.len() as u64,
                groups: is_grouped.then_some(lexicon.groups().len() as u64),
                is_incomplete: lexicon.omissions().is_incomplete(),
                uncounted: [CUT_OFF, MODIFIERS].into_iter().filter_map(left_out).collect(),
                quotes: lexicon.provenance().settings.examples,
                commonest,
                judge: crate::scope::judge(&lexicon, &everything, Policy::default())?,
            })
        })
    }

    /// Writes a line for each of the commonest verbs, for reading.
    ///
    /// # Errors
    ///
    /// If the sink fails.
    pub fn write(&self, sink: &mut dyn Sink) -> Result<()> {
        let lines = self
            .commonest
            .iter()
            .map(|entry| Line { entry, verdicts: self.judge.verdicts(&entry.counts) });
        Ok(Table::of::<Line>(sink.format()).write(sink, lines)?)
    }
}

impl Row for Line<'_> {
    fn declare(c: &mut Columns<Self>) {
        c.add("verb", "", |it| it.entry.verb().to_string());
        c.add("uses", "", |it| it.entry.uses());
        c.add("family", "", |it| Some(it.verdicts.given_family()?.name));
        c.add("aspect", "", |it| it.verdicts.aspect.vendler_class.map(named));
        c.add("commonest frames", "", |Self { entry, .. }| {
            let frames = entry.used_frames().iter().take(FRAMES_SHOWN);
            let share = |count| 100.0 * count as f64 / entry.uses() as f64;
            let frames = frames.map(|it| format!("{} {:.0}%", it.frame, share(it.count)));
            frames.collect::<Vec<_>>().join(", ")
        });
    }
}
