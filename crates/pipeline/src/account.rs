//! What a run read, and what it left out.

use std::collections::BTreeMap;
use std::sync::Arc;

use verbarium_corpus::{Omission, Problem, Scheme};
use verbarium_evidence::Band;
use verbarium_syntax::Mood;

use crate::Analysis;

/// The account of a run.
#[derive(Debug, Default)]
pub struct Account {
    /// Documents of which something was analysed.
    pub documents: u64,
    /// Sentences analysed.
    pub sentences: u64,
    /// Words analysed.
    pub words: u64,
    /// Lexical verbs found.
    pub verbs: u64,
    /// Those of the verbs that the learner leaves out, being unsure of their frames.
    pub doubtful: u64,
    /// Those that it leaves out because they head no clause: *a broken cup*.
    pub modifiers: u64,
    /// Words that were left out on purpose.
    pub omitted: BTreeMap<Omission, u64>,
    /// Words that came with annotation, by what was made of it.
    pub schemes: BTreeMap<Scheme, u64>,
    /// Files with hardly a verb, or with most of their verbs in doubt.
    pub unlike_english: Listed<String>,
    /// Documents that were skipped because they were known.
    pub duplicates: u64,
    /// Files and records that have no text.
    pub empty: u64,
    /// Files in folders and archives whose names give no format.
    pub ignored: Listed<String>,
    /// Documents that have no row in the side table.
    pub unlisted: Listed<String>,
    /// Files and records that could not be read.
    pub problems: Listed<Problem>,
    /// The parts of filters and groupings that found nothing.
    pub warnings: Vec<String>,
    /// How much of the corpus's size has been analysed.
    pub position: u64,
    /// The numbers of the first and last documents counted, which other batches may share.
    span: Option<(u32, u32)>,
    /// The files that are yet to be judged, in order. The last may go on in the next batch.
    files: Vec<(Arc<str>, Verbs)>,
}

/// What shows whether a file is English sentences.
#[derive(Clone, Copy, Debug, Default)]
struct Verbs {
    words: u64,
    found: u64,
    doubtful: u64,
}

impl Verbs {
    /// English has a verb in every eight words or so, and even in talk few are in doubt.
    fn are_unlike_english(self) -> bool {
        let Self { words, found, doubtful } = self;
        let are_few = (found - doubtful) * 50 < words;
        words >= 25 && (are_few || doubtful * 2 > found || doubtful * 3 > found && doubtful >= 20)
    }
}

/// A count of things, and the first hundred of them.
#[derive(Debug)]
pub struct Listed<T> {
    /// How many there were.
    pub count: u64,
    /// The first, in the order of the corpus.
    pub first: Vec<T>,
}

impl Account {
    /// Whether all the input could be read.
    pub fn is_complete(&self) -> bool {
        self.problems.count == 0
    }

    pub(crate) fn count(&mut self, analysis: &Analysis) {
        let document = analysis.metadata.document;
        if self.span.is_none_or(|(_, last)| last != document.number) {
            self.documents += 1;
            self.span = Some((self.span.map_or(document.number, |it| it.0), document.number));
        }
        self.sentences += 1;
        self.words += analysis.words;
        self.verbs += analysis.clauses.len() as u64;
        if let Some(scheme) = analysis.scheme {
            *self.schemes.entry(scheme).or_default() += analysis.words;
        }
        let doubtful = self.doubtful;
        for clause in analysis.clauses {
            if clause.mood == Mood::Modifier {
                self.modifiers += 1;
            } else if Band::of_clause(clause) == Band::Doubtful {
                self.doubtful += 1;
            }
        }
        let (words, found) = (analysis.words, analysis.clauses.len() as u64);
        self.add_verbs(&document.file, Verbs { words, found, doubtful: self.doubtful - doubtful });
    }

    /// Judges the files that have ended, and the last one too if the run has.
    pub(crate) fn judge_files(&mut self, has_ended: bool) {
        for (file, verbs) in
            self.files.drain(..self.files.len().saturating_sub(usize::from(!has_ended)))
        {
            if verbs.are_unlike_english() {
                self.unlike_english.push(file.to_string());
            }
        }
    }

    fn add_verbs(&mut self, file: &Arc<str>, more: Verbs) {
        match self.files.last_mut().filter(|(last, _)| Arc::ptr_eq(last, file)) {
            None => self.files.push((file.clone(), more)),
            Some((_, verbs)) => {
                verbs.words += more.words;
                verbs.found += more.found;
                verbs.doubtful += more.doubtful;
            }
        }
    }

    /// Adds the account of the next batch.
    pub(crate) fn extend(&mut self, next: Self) {
        let shared = self.span.zip(next.span).is_some_and(|((_, last), (first, _))| last == first);
        self.span = next.span.or(self.span);
        self.documents += next.documents - u64::from(shared);
        self.sentences += next.sentences;
        self.words += next.words;
        self.verbs += next.verbs;
        self.doubtful += next.doubtful;
        self.modifiers += next.modifiers;
        next.omitted
            .into_iter()
            .for_each(|(why, words)| *self.omitted.entry(why).or_default() += words);
        for (scheme, words) in next.schemes {
            *self.schemes.entry(scheme).or_default() += words;
        }
        next.files.iter().for_each(|(file, verbs)| self.add_verbs(file, *verbs));
        self.judge_files(false);
        self.duplicates += next.duplicates;
        self.empty += next.empty;
        self.ignored.extend(next.ignored);
        self.unlisted.extend(next.unlisted);
        self.problems.extend(next.problems);
        self.position = self.position.max(next.position);
    }
}

impl<T> Listed<T> {
    const KEPT: usize = 100;

    pub(crate) fn push(&mut self, item: T) {
        self.extend(Self { count: 1, first: vec![item] });
    }

    fn extend(&mut self, next: Self) {
        self.count += next.count;
        self.first.extend(next.first.into_iter().take(Self::KEPT - self.first.len()));
    }
}

impl<T> Default for Listed<T> {
    fn default() -> Self {
        Self { count: 0, first: Vec::new() }
    }
}
