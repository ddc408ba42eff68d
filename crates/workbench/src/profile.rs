//! Each text's verbs, frames and constructions, measured against a reference lexicon.

mod indices;
mod sheet;

use std::sync::Arc;

use compact_str::CompactString;
use verbarium_corpus::{Fingerprint, Grouping};
use verbarium_evidence::{GroupValues, Provenance};
use verbarium_pipeline::{Account, Analysis};

use self::indices::{Reference, Use};
use self::sheet::Sheet;
pub(crate) use self::sheet::{SummaryRow, TextRow};
use crate::frames::group_of;
use crate::input::Input;
use crate::learn::Held;
use crate::scope::Scope;
use crate::table::Sink;
use crate::threads::on_pool;
use crate::{Error, Notice, Result, Watcher, scope};

/// The run of clauses over which diversity is measured, unless the user says otherwise.
pub const WINDOW: u32 = 20;

/// What to measure.
pub struct Request {
    /// The texts.
    pub input: Input,
    /// The lexicon to measure against, learned from other texts. Without one, a text has only its
    /// own shares and diversities.
    pub reference: Option<scope::Request>,
    /// Whether frames keep their adjuncts. Otherwise they are core frames.
    pub full_frames: bool,
    /// Fields of the metadata that get columns, and that split a text where they change.
    pub by: Vec<Grouping>,
    /// Whether to give each measure's mean and deviation in each group, in place of the texts.
    pub summary: bool,
    /// The run of clauses over which diversity is measured.
    pub window: u32,
}

/// Some sentences in a row from one document and group.
struct Stretch {
    document: (u32, CompactString),
    file: Arc<str>,
    /// A very long document has none until its end.
    fingerprint: Option<Fingerprint>,
    group: GroupValues,
    words: u64,
    uses: Vec<Use>,
}

/// Writes a row for each text, or the summary.
///
/// # Errors
///
/// If the reference cannot be read or is empty, an input is missing, or the sink fails.
pub fn run(request: Request, sink: &mut dyn Sink, watcher: &mut dyn Watcher) -> Result<Account> {
    let Request { mut input, reference: scope, full_frames, by, summary, window } = request;
    input.analyser.copula = true;
    let (threads, mut held) = (input.threads, Held::default());
    let fields: Vec<_> = by.iter().map(|grouping| grouping.field().to_owned()).collect();
    let reader = input.open(by)?;
    let ours = reader.pipeline.provenance(reader.corpus.options());
    let read = |request: &scope::Request| {
        let Scope { lexicon, selection, .. } = request.open(watcher)?;
        let reference = Reference::read(&lexicon, &selection, full_frames)?;
        if reference.uses() == 0 {
            return Err(Error::EmptyReference(request.lexicon.clone()));
        }
        held.add(&lexicon, &selection)?;
        let theirs = lexicon.provenance();
        if !(Provenance { copula: theirs.copula, ..ours }).analyses_like(theirs) {
            watcher.notice(Notice::ReferenceOfAnotherModel(request.lexicon.clone()));
        }
        if !theirs.copula {
            watcher.notice(Notice::ReferenceWithoutCopulas(request.lexicon.clone()));
        }
        Ok(reference)
    };
    let reference = on_pool(threads, || scope.as_ref().map(read).transpose())?;
    let reference = reference.unwrap_or_else(|| Reference::empty(full_frames));

    let table = Sheet::table(sink.format(), summary).grouped(&fields);
    let mut sheet = Sheet::new(sink.format(), table.start(sink)?, summary, window as usize);
    let mut texts = Texts::default();
    let visit =
        |analysis: &Analysis, stretches: &mut Vec<_>| gather(&reference, analysis, stretches);
    let account = reader.map(watcher, visit, |stretches| {
        stretches.iter().for_each(|stretch| texts.add(stretch, &held));
        Ok(stretches.into_iter().try_for_each(|stretch| sheet.add(stretch))?)
    })?;
    sheet.finish()?;
    if let Some(scope) = scope.filter(|_| texts.overlap || held.has_any(&texts.file, &texts.prints))
    {
        watcher.notice(Notice::ReferenceOverlaps(scope.lexicon));
    }
    Ok(account)
}

/// Finds out, a file at a time, whether the reference was learned from any of the texts.
#[derive(Default)]
struct Texts {
    overlap: bool,
    file: Arc<str>,
    prints: Vec<Fingerprint>,
    document: Option<u32>,
}

impl Texts {
    fn add(&mut self, stretch: &Stretch, held: &Held) {
        let (number, name) = &stretch.document;
        if self.overlap || self.document.replace(*number) == Some(*number) {
            return;
        }
        if self.file != stretch.file {
            self.overlap = held.has_any(&self.file, &self.prints);
            (self.file, self.prints) = (stretch.file.clone(), Vec::new());
        }
        match stretch.fingerprint {
            Some(print) => self.prints.push(print),
            None => self.overlap |= held.originals.has_name(name),
        }
    }
}

fn gather(reference: &Reference, analysis: &Analysis, stretches: &mut Vec<Stretch>) {
    let (number, group) = (analysis.metadata.document.number, group_of(analysis));
    let uses = reference.look_up(analysis.sentence, analysis.clauses);
    match stretches.last_mut() {
        Some(last) if last.document.0 == number && last.group == group => {
            last.words += analysis.words;
            last.uses.extend(uses);
        }
        _ => stretches.push(Stretch {
            document: (number, analysis.document.into()),
            file: analysis.metadata.document.file.clone(),
            fingerprint: analysis.metadata.document.fingerprint(),
            group,
            words: analysis.words,
            uses: uses.collect(),
        }),
    }
}
