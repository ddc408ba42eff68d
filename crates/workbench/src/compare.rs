//! Two verbs, groups or lexicons side by side.

mod comparison;
mod rows;
mod sample;
mod sides;

use std::path::PathBuf;

use verbarium_corpus::Filter;
use verbarium_evidence::GroupValues;

pub use self::comparison::{Difference, Rank};
pub(crate) use self::rows::DifferenceRow;
pub use self::sample::{Figures, Item, Level, Sample};
use self::sides::Sides;
use crate::statistics::ENOUGH_DOCUMENTS;
use crate::table::Sink;
use crate::threads::on_pool;
use crate::{Notice, Result, Watcher};

/// What to compare. Side A takes the first lexicon, group and verb, and side B the last.
#[derive(Clone, Debug, Default)]
pub struct Request {
    /// A lexicon.
    pub lexicon: PathBuf,
    /// A second one.
    pub other: Option<PathBuf>,
    /// Two verbs to compare, or one to keep to, in any form that the corpus has.
    pub verbs: Vec<String>,
    /// Two sets of groups.
    pub groups: Option<[Filter; 2]>,
    /// The conditions that both sides must meet.
    pub filters: Vec<Filter>,
    /// The fields within each of whose values the sides are compared again.
    pub by: Vec<String>,
    /// What is counted. With none, all that suits the sides is, frames first.
    pub level: Option<Level>,
    /// Whether frames keep their adjuncts. Otherwise they are core frames.
    pub full_frames: bool,
    /// What comes first.
    pub rank: Rank,
    /// The least count of an item on the two sides together.
    pub min_count: u64,
    /// The most rows for each stratum.
    pub limit: Option<usize>,
}

/// Both sides, read and ready to compare.
pub struct Study {
    /// What a reader would call each side.
    pub names: [String; 2],
    /// The levels at which they can be compared.
    pub levels: Vec<Level>,
    /// The strata in which either side has a use.
    pub strata: Vec<Stratum>,
}

/// The two sides within one value of each field.
pub struct Stratum {
    /// Those values.
    pub values: GroupValues,
    /// Side A and side B.
    pub samples: [Sample; 2],
}

/// The sides cannot be compared as asked.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "each message says what its variant and fields mean")]
pub enum Error {
    #[error("two verbs at most can be compared")]
    TooManyVerbs,
    #[error("the two sides are the same")]
    SameSides,
    #[error(
        "{0} and {1} share some text, which would be counted on both sides; choose groups that do not overlap, as in role=Mother role!=Mother"
    )]
    Overlap(String, String),
    #[error("that table sets all the verbs against each other")]
    LevelNeedsAllVerbs,
    #[error("only fillers have a logDice")]
    RankNeedsFillers,
}

/// Why a comparison's tests say less than they seem to.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[expect(missing_docs, reason = "each message says what its variant and fields mean")]
pub enum Caution {
    #[error(
        "{0:?} has too few documents to tell how much documents differ, so a difference may hold only for these texts"
    )]
    FewDocuments(String),
    #[error(
        "a lexicon does not keep fillers by document, so one text's subject can pass for a difference between fillers"
    )]
    FillersUnclustered,
}

/// Reads both sides.
///
/// # Errors
///
/// If a lexicon cannot be read or lacks what is named, or the request makes no comparison.
pub fn study(request: &Request, watcher: &mut dyn Watcher) -> Result<Study> {
    let has_verbs = !request.verbs.is_empty();
    let levels = match request.level {
        Some(Level::Verbs | Level::VerbFrames) if has_verbs => Err(Error::LevelNeedsAllVerbs)?,
        Some(level) => vec![level],
        None if has_verbs => vec![Level::Frames, Level::Fillers],
        None => vec![Level::Frames, Level::Verbs, Level::VerbFrames],
    };
    if request.rank == Rank::LogDice && levels != [Level::Fillers] {
        return Err(Error::RankNeedsFillers.into());
    }
    on_pool(None, || {
        let sides = Sides::new(request, watcher)?;
        let strata = sides.read(&request.by, &levels, watcher)?;
        let study = Study { names: sides.names(), levels, strata };
        study.cautions().into_iter().for_each(|it| watcher.notice(Notice::Compare(it)));
        Ok(study)
    })
}

/// Writes a row for each item at the request's level, or else for each frame.
///
/// # Errors
///
/// As for [`study`], or if the sink fails.
pub fn run(request: &Request, sink: &mut dyn Sink, watcher: &mut dyn Watcher) -> Result<()> {
    let level = request.level.unwrap_or(Level::Frames);
    let study = study(&Request { level: Some(level), ..request.clone() }, watcher)?;
    let table = DifferenceRow::table(sink.format(), level).grouped(&request.by);
    on_pool(None, || {
        let mut rows = table.start(sink)?;
        for (done, stratum) in study.strata.iter().enumerate() {
            watcher.step(done, study.strata.len())?;
            let mut differences = stratum.compare(level, request);
            differences.truncate(request.limit.unwrap_or(usize::MAX));
            rows.extend(&stratum.values, &differences, DifferenceRow::new)?;
        }
        Ok(rows.finish()?)
    })
}

impl Study {
    fn cautions(&self) -> Vec<Caution> {
        let has_few = |side: &usize| {
            let mut samples = self.strata.iter().map(|stratum| &stratum.samples[*side]);
            samples.any(|sample| (1..ENOUGH_DOCUMENTS).contains(&sample.documents()))
        };
        let few =
            (0..2).filter(has_few).map(|side| Caution::FewDocuments(self.names[side].clone()));
        let has_fillers = self.levels.contains(&Level::Fillers);
        few.chain(has_fillers.then_some(Caution::FillersUnclustered)).collect()
    }
}

impl Stratum {
    /// What either side has at one of the study's levels, in rank order. The work is shared among
    /// the threads of the caller's rayon pool.
    pub fn compare(&self, level: Level, request: &Request) -> Vec<Difference<'_>> {
        comparison::differences(&self.samples, level, request.rank, request.min_count)
    }
}
