//! How a client follows a job, and stops it.

use std::ops::ControlFlow;

use crate::{Error, Notice, Result};

/// Hears from a job while it runs, perhaps on another thread. `()` ignores everything, and a
/// `Vec<Notice>` keeps the notices.
pub trait Watcher: Send {
    /// Hears of something that the user should know.
    fn notice(&mut self, notice: Notice);

    /// Hears how far the job has come, many times a second. To break ends the job with
    /// [`Error::Cancelled`], and leaves every file as it was.
    fn progress(&mut self, _progress: Progress) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }
}

/// How far a job has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// The work that is done: bytes of a corpus, or entries of a lexicon.
    pub done: u64,
    /// All the work, in the same unit, if that is known.
    pub total: Option<u64>,
    /// The words of text that have been analysed.
    pub words: u64,
    /// The verbs that were found in them.
    pub verbs: u64,
}

impl dyn Watcher + '_ {
    /// Reports progress, and fails if the job is to stop.
    pub(crate) fn reach(&mut self, progress: Progress) -> Result<()> {
        self.progress(progress).continue_value().ok_or(Error::Cancelled)
    }

    /// The same for a job that goes through a list.
    pub(crate) fn step(&mut self, done: usize, total: usize) -> Result<()> {
        self.reach(Progress { done: done as u64, total: Some(total as u64), ..Progress::default() })
    }
}

impl Watcher for () {
    fn notice(&mut self, _: Notice) {}
}

impl Watcher for Vec<Notice> {
    fn notice(&mut self, notice: Notice) {
        self.push(notice);
    }
}
