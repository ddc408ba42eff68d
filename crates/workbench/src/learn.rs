//! From a corpus to a lexicon.

mod held;
mod summary;

use std::path::{Path, PathBuf};

use verbarium_corpus::Grouping;
use verbarium_evidence::{Evidence, Provenance, Settings};
use verbarium_lexicon::{Destination, Existing, Lexicon};
use verbarium_pipeline::Account;

pub(crate) use self::held::Held;
use self::held::{Namesakes, Originals};
pub use self::summary::{Line, Summary};
use crate::input::{Input, Reader, follower};
use crate::output::{Kind, Output};
use crate::threads::on_pool;
use crate::{Result, Watcher, account};

/// The field that holds the age, unless the user says otherwise.
pub const AGE_FIELD: &str = "age";

/// What to learn from, and where to keep it. An extended lexicon remembers its own grouping, age
/// field, kept fields and tests, whether it counts copulas, and whether it has examples.
#[derive(Default)]
pub struct Request {
    /// The corpus.
    pub input: Input,
    /// The lexicon.
    pub output: Output,
    /// Whether to extend the lexicon, skipping the text that it already holds.
    pub add: bool,
    /// The fields by which evidence is kept apart.
    pub by: Vec<Grouping>,
    /// The field that holds the age in months, if not [`AGE_FIELD`].
    pub age_field: Option<String>,
    /// The fields of each document's metadata to store, besides those that it is grouped by.
    pub keep: Vec<String>,
    /// Whether to quote no sentence.
    pub no_examples: bool,
    /// Whether this is one part of a corpus, so that it is no error if nothing in it passes the
    /// filters or has a value for a grouping.
    pub is_part: bool,
}

/// No lexicon was written.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "each message says what its variant and fields mean")]
pub enum Error {
    #[error("the grouping names {0} twice")]
    FieldTwice(String),
    #[error("there was no text to learn from, so {} was not written", .0.display())]
    NoText(PathBuf),
    #[error("no document has a field {0:?} to keep")]
    NothingToKeep(String),
    #[error("the parts of {} took their ages from different fields", .0.display())]
    UnknownAgeField(PathBuf),
    #[error("{} already holds some of these documents, but only as far as they passed {filters}, so the rest of them cannot be added", path.display())]
    HeldInPart { path: PathBuf, filters: String },
    #[error("{}: cannot be joined: {documents} of its documents would be counted twice (the first is {first:?})", path.display())]
    Overlap { path: PathBuf, documents: u64, first: String },
    #[error("{}: {name:?} was counted before in another version, so much of it would be counted twice", path.display())]
    Edited { path: PathBuf, name: String },
}

/// Writes a lexicon, and gives the account of what was read.
///
/// # Errors
///
/// If the lexicon may not or cannot be written, or there is no text. Any old one is then unchanged.
pub fn run(request: Request, watcher: &mut dyn Watcher) -> Result<Account> {
    let Request { input, output, add, by, age_field, keep, no_examples, is_part } = request;
    for (at, grouping) in by.iter().enumerate() {
        if by[..at].iter().any(|it| it.field() == grouping.field()) {
            return Err(Error::FieldTwice(grouping.field().to_owned()).into());
        }
    }
    let output = Output { force: output.force || add, ..output };
    let destination = claim(&output, input.files(), add)?;
    let path = output.path;
    on_pool(input.threads, || {
        let old = add.then(|| Lexicon::open(&path)).transpose()?;
        let earlier = old.as_ref().map(Lexicon::provenance);
        let Reader { mut pipeline, mut corpus } = input.open(groupings(by, earlier, &path)?)?;
        let mut settings = Settings::default();
        if let Some(earlier) = earlier {
            (pipeline, settings) = (pipeline.following(earlier), earlier.settings.clone());
        }
        settings.age_field = age_field.or(settings.age_field);
        settings.kept_fields.extend(keep.iter().cloned());
        settings.examples &= !no_examples;
        let evidence =
            Evidence::new(Provenance { settings, ..pipeline.provenance(corpus.options()) });

        let (mut originals, mut other_filters) = (Originals::default(), None);
        if let Some(old) = old {
            old.add_to(&evidence)?;
            let mut filters: Vec<_> =
                corpus.options().filters.iter().map(ToString::to_string).collect();
            filters.sort();
            other_filters = old.omissions().filters.iter().find(|it| **it != filters).cloned();
            originals = Originals::skip(&old, &mut corpus)?;
        }
        if evidence.provenance().settings.age_field.is_none() {
            return Err(Error::UnknownAgeField(path).into());
        }
        let corpus = if is_part { corpus.as_part() } else { corpus };
        let mut unseen = if is_part { Vec::new() } else { keep };
        let mut namesakes = Namesakes::default();
        let follow = follower(&corpus, watcher);
        let account = pipeline.learn(corpus, &evidence, follow, |document| {
            unseen.retain(|field| !has_field(&document.metadata, field));
            namesakes.add(document, &originals);
        })?;

        if account.documents == 0 && account.duplicates == 0 && !is_part {
            account::tell(&account, watcher);
            return Err(Error::NoText(path).into());
        }
        if let Some(field) = unseen.pop().filter(|_| account.documents > 0) {
            return Err(Error::NothingToKeep(field).into());
        }
        // A document that was held only in part has been skipped whole.
        if let Some(filters) = other_filters.filter(|_| account.duplicates > 0) {
            return Err(Error::HeldInPart { path, filters: filters.join(" and ") }.into());
        }
        namesakes.check(&path)?;
        destination.write(evidence)?;
        Ok(account)
    })
}

/// The sole right to write a lexicon, which is none of these inputs. One that is extended keeps
/// what its user has added to it.
pub(crate) fn claim<'a>(
    output: &Output,
    inputs: impl IntoIterator<Item = &'a PathBuf>,
    is_extended: bool,
) -> Result<Destination> {
    output.check(Kind::Lexicon, inputs)?;
    let existing = match (output.force, is_extended) {
        (false, _) => Existing::Refuse,
        (true, false) => Existing::Replace,
        (true, true) => Existing::Extend,
    };
    Ok(Destination::claim(&output.path, existing)?)
}

/// The groupings that were asked for, or else those of the lexicon that is being extended.
fn groupings(
    by: Vec<Grouping>,
    earlier: Option<&Provenance>,
    path: &Path,
) -> Result<Vec<Grouping>> {
    let Some(earlier) = earlier.filter(|_| by.is_empty()) else { return Ok(by) };
    let stored = earlier.grouping.iter().map(|it| it.parse());
    stored.collect::<Result<_, _>>().map_err(crate::Error::in_file(path))
}

fn has_field(metadata: &str, field: &str) -> bool {
    serde_json::from_str::<serde_json::Value>(metadata).is_ok_and(|it| it.get(field).is_some())
}
