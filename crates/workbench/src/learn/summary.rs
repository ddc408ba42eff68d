//! A lexicon at a glance.

use std::cmp::Reverse;
use std::num::NonZeroUsize;
use std::path::Path;

use verbarium_evidence::{CUT_OFF, MODIFIERS, Verb};
use verbarium_learner::aspect::VendlerClass;
use verbarium_learner::{Judge, Policy};
use verbarium_lexicon::{Entry, Lexicon, Parts, Totals};

use crate::Result;
use crate::table::{Columns, Row, Sink, Table, named};
use crate::text::whole_percent;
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
    pub commonest: Vec<Line>,
}

/// One verb at a glance.
pub struct Line {
    /// The verb.
    pub verb: Verb,
    uses: u64,
    family: Option<&'static str>,
    aspect: Option<VendlerClass>,
    frames: String,
}

impl Summary {
    /// Sums up a lexicon and its `top` commonest verbs, on so many threads or else on all cores.
    ///
    /// # Errors
    ///
    /// If the lexicon cannot be read.
    pub fn of(path: &Path, top: usize, threads: Option<NonZeroUsize>) -> Result<Self> {
        on_pool(threads, || {
            let lexicon = Lexicon::open(path)?;
            let everything = lexicon.everything().by_core_frames();
            let mut verbs = lexicon.verbs()?;
            verbs.retain(|&(_, uses)| uses > 0);
            verbs.sort_by_key(|&(_, uses)| Reverse(uses));
            let top: Vec<_> = verbs.iter().take(top).map(|(verb, _)| verb.clone()).collect();
            let judge = crate::scope::judge(&lexicon, &everything, Policy::default())?;
            let line =
                |_: &Verb, mut found: Vec<(usize, Entry)>| Some(Line::of(found.pop()?.1, &judge));
            let (mut commonest, all) = (Vec::new(), std::slice::from_ref(&everything));
            lexicon.visit(Some(&top), all, Parts::COUNTS, line, |line| {
                commonest.extend(line);
                Result::<_>::Ok(())
            })?;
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
            })
        })
    }

    /// Writes a line for each of the commonest verbs, for reading.
    ///
    /// # Errors
    ///
    /// If the sink fails.
    pub fn write(&self, sink: &mut dyn Sink) -> Result<()> {
        Ok(Table::of::<&Line>(sink.format()).write(sink, &self.commonest)?)
    }
}

impl Line {
    fn of(entry: Entry, judge: &Judge) -> Self {
        let (uses, frames) = (entry.uses(), entry.used_frames().iter().take(FRAMES_SHOWN));
        let frames = frames
            .map(|it| format!("{} {}", it.frame, whole_percent(it.count as f64 / uses as f64)));
        Self {
            uses,
            family: judge.given_family(&entry.counts).map(|family| family.name),
            aspect: judge.aspect(&entry.counts).vendler_class,
            frames: Vec::from_iter(frames).join(", "),
            verb: entry.verb,
        }
    }
}

impl Row for &Line {
    fn declare(c: &mut Columns<Self>) {
        c.add("verb", "", |it| it.verb.to_string());
        c.add("uses", "", |it| it.uses);
        c.add("family", "", |it| it.family);
        c.add("aspect", "", |it| it.aspect.map(named));
        c.add("commonest frames", "", |it| &it.frames);
    }
}
