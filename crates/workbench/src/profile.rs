//! Each text's verbs and frames, measured against a reference lexicon.

mod indices;
mod sheet;

use std::sync::atomic::{AtomicBool, Ordering};

use compact_str::CompactString;
use foldhash::HashMap;
use verbarium_corpus::Grouping;
use verbarium_evidence::GroupValues;
use verbarium_pipeline::{Analysis, Tally};

use self::indices::{Reference, Use};
use self::sheet::Sheet;
pub(crate) use self::sheet::{SummaryRow, TextRow};
use crate::frames::group_of;
use crate::input::Input;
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
    /// The lexicon to measure against, learned from other texts.
    pub reference: scope::Request,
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
    group: GroupValues,
    words: u64,
    uses: Vec<Option<Use>>,
}

/// Writes a row for each text, or the summary.
///
/// # Errors
///
/// If the reference cannot be read or is empty, an input is missing, or the sink fails.
pub fn run(request: Request, sink: &mut dyn Sink, watcher: &mut dyn Watcher) -> Result<Tally> {
    let Request { input, reference: scope, by, summary, window } = request;
    let (reference, model, learned) = on_pool(input.threads, || {
        let scope = scope.open(watcher)?;
        let reference = Reference::read(&scope.lexicon, &scope.selection)?;
        Ok((reference, scope.lexicon.provenance().model, fingerprints(&scope)?))
    })?;
    if reference.uses() == 0 {
        return Err(Error::EmptyReference(scope.lexicon));
    }
    let fields: Vec<_> = by.iter().map(|grouping| grouping.field().to_owned()).collect();
    let reader = input.open(by)?;
    if reader.pipeline.provenance(reader.corpus.options()).model != model {
        watcher.notice(Notice::ReferenceOfAnotherModel(scope.lexicon.clone()));
    }

    let table = Sheet::table(sink.format(), summary).grouped(&fields);
    let mut sheet = Sheet::new(sink.format(), table.start(sink)?, summary, window as usize);
    let overlaps = AtomicBool::new(false);
    let visit = |analysis: &Analysis, stretches: &mut Vec<_>| {
        // A very long document has no hash until its end, and goes by its name.
        let hash = analysis.metadata.document.hash();
        let is_held = |held: &Vec<_>| hash.is_none_or(|it| held.contains(&it));
        if learned.get(analysis.document).is_some_and(is_held) {
            overlaps.store(true, Ordering::Relaxed);
        }
        gather(&reference, analysis, stretches);
    };
    let account = reader.map(watcher, visit, |stretches| {
        Ok(stretches.into_iter().try_for_each(|stretch| sheet.add(stretch))?)
    })?;
    sheet.finish()?;
    if overlaps.into_inner() {
        watcher.notice(Notice::ReferenceOverlaps(scope.lexicon));
    }
    Ok(account)
}

/// The hashes of the selected documents, by name.
fn fingerprints(Scope { lexicon, selection, .. }: &Scope) -> Result<HashMap<String, Vec<u64>>> {
    let selected = lexicon.document_sizes(selection)?;
    let mut hashes = HashMap::<_, Vec<_>>::default();
    for (id, document) in (0..).zip(lexicon.documents()?) {
        if selected.contains_key(&id) {
            hashes.entry(document.name).or_default().push(document.hash);
        }
    }
    Ok(hashes)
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
            group,
            words: analysis.words,
            uses: uses.collect(),
        }),
    }
}
