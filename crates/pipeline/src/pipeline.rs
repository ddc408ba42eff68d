//! What every thread shares, and the ways to run it.

use std::num::NonZeroUsize;

use verbarium_corpus::{Corpus, Mismatch};
use verbarium_grammar::Cues;
use verbarium_semantics::Semantics;
use verbarium_tagger::Model;

use crate::{Account, Analyser, Analysis, driver};

/// A model, a list of cues and a number of threads. The default has the embedded model and the
/// built-in cues, and uses every core.
#[derive(Clone)]
pub struct Pipeline {
    pub(crate) model: Model,
    pub(crate) semantics: Semantics,
    pub(crate) cues: Cues,
    pub(crate) copula: bool,
    pub(crate) threads: NonZeroUsize,
}

impl Default for Pipeline {
    fn default() -> Self {
        Self::new(Model::embedded(), Cues::builtin())
    }
}

impl Pipeline {
    /// A pipeline that uses every core.
    pub fn new(model: Model, cues: Cues) -> Self {
        let threads = std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
        Self { model, semantics: Semantics::default(), cues, copula: false, threads }
    }

    /// Sets whether copular clauses (*Ann is tired*) get records of their own.
    #[must_use]
    pub fn copula(self, copula: bool) -> Self {
        Self { copula, ..self }
    }

    /// Sets how many threads analyse text. With one, everything runs on the caller's.
    #[must_use]
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        Self { threads, ..self }
    }

    /// The cues whose positions are in each clause's `cues`.
    pub fn cues(&self) -> &Cues {
        &self.cues
    }

    /// An analyser for one thread. Keep it for the next text: it owns the buffers.
    pub fn analyser(&self) -> Analyser<'_> {
        Analyser::new(self)
    }

    /// Analyses a corpus in batches.
    ///
    /// `visit` runs on any thread, and adds what it wants of each sentence to its batch's output.
    /// `emit` runs on this thread, and gets the outputs in the order of the corpus, each with the
    /// account so far. The batches are the same for any number of threads.
    ///
    /// ```
    /// use verbarium_corpus::{Corpus, Mismatch, Options};
    /// use verbarium_pipeline::Pipeline;
    ///
    /// let corpus = Corpus::from_bytes("seen.frames", "give: NP V NP NP", Options::default());
    /// let mut frames = Vec::new();
    /// Pipeline::default().map(
    ///     corpus,
    ///     |analysis, batch: &mut Vec<_>| batch.extend(analysis.clauses.iter().map(|it| it.frame.clone())),
    ///     |batch, _| Ok::<_, Mismatch>(frames.extend(batch)),
    /// )?;
    /// assert_eq!(frames[0].to_string(), "NP V NP NP");
    /// # Ok::<(), Mismatch>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The first error of `emit`, which stops the run, or a filter or grouping that found nothing.
    /// Input that cannot be read is no error: the account lists it.
    pub fn map<T: Default + Send, E: From<Mismatch>>(
        &self,
        corpus: Corpus,
        visit: impl Fn(&Analysis, &mut T) + Sync,
        emit: impl FnMut(T, &Account) -> Result<(), E>,
    ) -> Result<Account, E> {
        driver::run(self, corpus, &|| Box::new(&visit), emit)
    }
}
