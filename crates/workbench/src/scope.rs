//! What every job that reads a lexicon is told: the lexicon, its groups, and how to judge verbs.

use std::path::{Path, PathBuf};

use verbarium_corpus::Filter;
use verbarium_evidence::Verb;
use verbarium_learner::{Judge, Norms, Policy};
use verbarium_lexicon::{Group, Lexicon, Selection};

use crate::text::printable;
use crate::{Notice, Result, Watcher};

/// An error lists this many of a field's values.
const VALUES_LISTED: usize = 20;

/// A lexicon, the groups to read from it, and how to judge its verbs.
#[derive(Clone, Debug, Default)]
pub struct Request {
    /// The lexicon's file.
    pub lexicon: PathBuf,
    /// The conditions that a group must meet.
    pub filters: Vec<Filter>,
    /// How counts become verdicts.
    pub policy: Policy,
}

/// An open lexicon, and the groups that were picked.
pub(crate) struct Scope {
    pub lexicon: Lexicon,
    pub selection: Selection,
    pub policy: Policy,
}

/// The groups that were asked for are not in the lexicon.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "each message says what its variant and fields mean")]
pub enum Error {
    #[error(
        "{filter} takes only part of the bin {bin}; the bins are {bins}. Choose a range that holds whole bins, or learn with narrower ones"
    )]
    SplitBin { filter: String, bin: String, bins: String },
    #[error("no group in {} has {field}={value}; the values are {values}", path.display())]
    UnknownValue { path: PathBuf, field: String, value: String, values: String },
    #[error("no group in {} meets every condition", .0.display())]
    NoGroup(PathBuf),
    #[error("{:?} is in {}, but not in the groups that were picked", verb.to_string(), path.display())]
    VerbElsewhere { verb: Verb, path: PathBuf },
}

impl Request {
    pub(crate) fn open(&self, watcher: &mut dyn Watcher) -> Result<Scope> {
        let lexicon = open(&self.lexicon, watcher)?;
        Ok(Scope { selection: select(&lexicon, &self.filters)?, lexicon, policy: self.policy })
    }
}

impl Scope {
    /// The means to judge a verb against all those in the selection.
    pub fn judge(&self) -> Result<Judge> {
        Ok(judge(&self.lexicon, &self.selection, self.policy)?)
    }
}

/// The means to judge a verb against all the verbs of a selection.
pub(crate) fn judge(
    lexicon: &Lexicon,
    selection: &Selection,
    policy: Policy,
) -> Result<Judge, verbarium_lexicon::Error> {
    let (all, provenance) = (lexicon.background(selection)?, lexicon.provenance());
    let norms = Norms::of_sums(provenance.cue_names(), all.by_frame, all.by_cues);
    Ok(Judge::new(policy, provenance.error_rates.iter().copied().collect(), norms))
}

/// Opens a lexicon, with a notice if some of its corpus could not be read.
pub(crate) fn open(path: &Path, watcher: &mut dyn Watcher) -> Result<Lexicon> {
    let lexicon = Lexicon::open(path)?;
    if let Some(first) = lexicon.omissions().problems.first() {
        watcher.notice(Notice::IncompleteLexicon { path: path.to_owned(), first: first.clone() });
    }
    Ok(lexicon)
}

/// The groups that pass every filter. It is an error if none does, or if a filter cuts a bin.
pub(crate) fn select(lexicon: &Lexicon, filters: &[Filter]) -> Result<Selection> {
    let (mut places, path) = (Vec::new(), lexicon.path().to_owned());
    for filter in filters {
        let place = lexicon.field(filter.field())?;
        let values = || lexicon.groups().iter().map(|group| value(group, place));
        let held = || list_values(lexicon, filter.field());
        if let Some(bin) = values().find(|bin| filter.splits(bin)) {
            let (filter, bin) = (filter.to_string(), bin.to_owned());
            return Err(Error::SplitBin { filter, bin, bins: held()? }.into());
        }
        // It is most likely misspelt, and would leave the wrong groups in or out unnoticed.
        if let Some(value) = filter.unmatched(values()) {
            let (field, value) = (filter.field().to_owned(), value.to_owned());
            return Err(Error::UnknownValue { path, field, value, values: held()? }.into());
        }
        places.push(place);
    }
    let selection = lexicon.select(|group| {
        filters.iter().zip(&places).all(|(filter, &place)| filter.accepts(value(group, place)))
    });
    if selection.is_empty() && !filters.is_empty() {
        return Err(Error::NoGroup(path).into());
    }
    Ok(selection)
}

fn value(group: &Group, place: usize) -> &str {
    group.values[place].as_deref().unwrap_or_default()
}

fn list_values(lexicon: &Lexicon, field: &str) -> Result<String> {
    let pieces = lexicon.split(&lexicon.everything(), &[field])?;
    let values =
        pieces.iter().map(|(values, _)| values[0].as_deref().map_or("unknown".into(), printable));
    let mut listed: Vec<_> = values.take(VALUES_LISTED).collect();
    if pieces.len() > VALUES_LISTED {
        listed.push(format!("and {} more", pieces.len() - VALUES_LISTED).into());
    }
    Ok(listed.join(", "))
}
