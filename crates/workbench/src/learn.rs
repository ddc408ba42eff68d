//! From a corpus to a lexicon.

mod summary;

use std::path::PathBuf;

use verbarium_corpus::Grouping;
use verbarium_evidence::Evidence;
use verbarium_lexicon::{Destination, Existing, Lexicon};
use verbarium_pipeline::{Tally, other_filters};

pub use self::summary::Summary;
use crate::input::{Input, Reader, follower};
use crate::output::{Kind, Output};
use crate::threads::on_pool;
use crate::{Result, Watcher, account};

/// The field that holds the age, unless the user says otherwise.
pub const AGE_FIELD: &str = "age";

/// What to learn from, and where to keep it.
pub struct Request {
    /// The corpus.
    pub input: Input,
    /// The lexicon.
    pub output: Output,
    /// Whether to extend the lexicon, skipping each document that it already holds.
    pub add: bool,
    /// The fields by which evidence is kept apart. An extended lexicon keeps its own by default.
    pub by: Vec<Grouping>,
    /// The field that holds the age in months.
    pub age_field: String,
}

/// No lexicon was written.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "each message says what its variant and fields mean")]
pub enum Error {
    #[error("the grouping names {0} twice")]
    FieldTwice(String),
    #[error("there was no text to learn from, so {} was not written", .0.display())]
    NoText(PathBuf),
    #[error("{} already holds some of these documents, but only as far as they passed {filters}, so the rest of them cannot be added", path.display())]
    HeldInPart { path: PathBuf, filters: String },
}

/// Writes a lexicon, and gives the account of what was read.
///
/// # Errors
///
/// If the lexicon may not or cannot be written, or there is no text. Any old one is then unchanged.
pub fn run(request: Request, watcher: &mut dyn Watcher) -> Result<Tally> {
    let Request { input, output, add, by, age_field } = request;
    for (at, grouping) in by.iter().enumerate() {
        if by[..at].iter().any(|it| it.field() == grouping.field()) {
            return Err(Error::FieldTwice(grouping.field().to_owned()).into());
        }
    }
    let output = Output { force: output.force || add, ..output };
    let destination = claim(&output, input.files())?;
    let path = output.path;
    on_pool(input.threads, || {
        let old = add.then(|| Lexicon::open(&path)).transpose()?;
        let by = match &old {
            Some(old) if by.is_empty() => {
                let stored = old.provenance().grouping.iter().map(|it| it.parse());
                stored.collect::<Result<_, _>>().map_err(crate::Error::in_file(&path))?
            }
            _ => by,
        };
        let Reader { pipeline, mut corpus } = input.open(by)?;
        let evidence = Evidence::new(pipeline.provenance(corpus.options()));
        let mut earlier_filters = None;
        if let Some(old) = old {
            earlier_filters = other_filters(old.tally(), corpus.options()).map(str::to_owned);
            old.add_to(&evidence)?;
            let held = old.documents()?;
            corpus = corpus.without_duplicates(held.iter().map(|it| (&*it.name, it.hash)));
        }

        let follow = follower(&corpus, watcher);
        let account = pipeline.learn_until(corpus, &evidence, &age_field, follow)?;
        if account.documents == 0 && account.duplicates == 0 {
            account::tell(&account, watcher);
            return Err(Error::NoText(path).into());
        }
        if let Some(filters) = earlier_filters.filter(|_| account.duplicates > 0) {
            return Err(Error::HeldInPart { path, filters }.into());
        }
        destination.write(evidence)?;
        Ok(account)
    })
}

/// The sole right to write a lexicon, which is none of these inputs.
pub(crate) fn claim<'a>(
    output: &Output,
    inputs: impl IntoIterator<Item = &'a PathBuf>,
) -> Result<Destination> {
    output.check(Kind::Lexicon, inputs)?;
    let existing = if output.force { Existing::Replace } else { Existing::Refuse };
    Ok(Destination::claim(&output.path, existing)?)
}
