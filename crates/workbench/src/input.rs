//! What every job that reads a corpus is told: what to read, and how to analyse it.

use std::fs;
use std::io::Read;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use verbarium_corpus::{Corpus, Encoding, Filter, Format, Grouping, Options, SideTable};
use verbarium_grammar::Cues;
use verbarium_pipeline::{Account, Analysis, Pipeline};
use verbarium_tagger::{InstructionSet, Model};

use crate::{Error, Notice, Progress, Result, Watcher};

/// More threads than any machine can use, and fewer than would exhaust one.
pub const MOST_THREADS: usize = 1024;

/// What to read, and how.
pub struct Input {
    /// The text.
    pub source: Source,
    /// The format of every file, whatever its name.
    pub format: Option<Format>,
    /// The encoding of files that have no byte-order mark; see [`encoding`].
    pub encoding: &'static Encoding,
    /// The field or column that holds a record's text.
    pub text_field: String,
    /// A CSV or TSV table of more metadata, with a row for each file or document id.
    pub metadata: Option<PathBuf>,
    /// The conditions that a passage must meet.
    pub filters: Vec<Filter>,
    /// Whether text that another file has counts again.
    pub keep_repeats: bool,
    /// How many threads to use, if not one for each core.
    pub threads: Option<NonZeroUsize>,
    /// How to analyse the text.
    pub analyser: Analyser,
}

/// Where text comes from.
pub enum Source {
    /// Files, folders or archives; `-` is standard input.
    Paths(Vec<PathBuf>),
    /// One file that is read as it comes.
    Stream {
        /// Its name, which gives its format.
        name: String,
        /// Its content.
        reader: Box<dyn Read + Send>,
    },
}

/// How to analyse text.
#[derive(Clone, Debug, Default)]
pub struct Analyser {
    /// A model to use in place of the built-in one.
    pub model: Option<PathBuf>,
    /// Files of named patterns to count beside the built-in cues.
    pub tests: Vec<PathBuf>,
    /// Whether copular clauses, as in *Ann is tired*, count as clauses of their own.
    pub copula: bool,
}

/// A corpus, and the pipeline that is ready to read it.
pub(crate) struct Reader {
    pub pipeline: Pipeline,
    pub corpus: Corpus,
}

impl Default for Input {
    fn default() -> Self {
        let Options { format, encoding, text_field, filters, keep_repeats, .. } =
            Options::default();
        let (metadata, threads, analyser) = Default::default();
        let source = Source::Paths(Vec::new());
        Self {
            source,
            format,
            encoding,
            text_field,
            metadata,
            filters,
            keep_repeats,
            threads,
            analyser,
        }
    }
}

impl Input {
    /// Lists the inputs and loads the model. Each [`Analysis`] will have these fields' values.
    pub(crate) fn open(self, groupings: Vec<Grouping>) -> Result<Reader> {
        let Self { format, encoding, text_field, filters, keep_repeats, .. } = self;
        let side_table = self.metadata.map(|path| SideTable::open(&path, encoding));
        let side_table = side_table.transpose()?.map(Arc::new);
        let options =
            Options { format, encoding, text_field, side_table, filters, groupings, keep_repeats };
        let corpus = match self.source {
            Source::Paths(paths) => Corpus::open(paths, options)?,
            Source::Stream { name, reader } => Corpus::from_reader(&name, reader, options),
        };
        let mut pipeline = self.analyser.pipeline()?;
        if let Some(threads) = self.threads {
            pipeline = pipeline.threads(threads);
        }
        Ok(Reader { pipeline, corpus })
    }

    /// Every file that it names.
    pub(crate) fn files(&self) -> impl Iterator<Item = &PathBuf> {
        let paths = if let Source::Paths(paths) = &self.source { &paths[..] } else { &[] };
        paths.iter().chain(&self.metadata).chain(&self.analyser.model).chain(&self.analyser.tests)
    }
}

impl Analyser {
    /// Loads the model and the tests.
    pub(crate) fn pipeline(&self) -> Result<Pipeline> {
        InstructionSet::cap()?;
        // A client that runs many short jobs would otherwise spend most of its time here.
        static BUILT_IN: LazyLock<Pipeline> = LazyLock::new(Pipeline::default);
        if self.model.is_none() && self.tests.is_empty() {
            return Ok(BUILT_IN.clone().copula(self.copula));
        }
        let model = match &self.model {
            None => Model::embedded(),
            Some(path) => {
                let bytes = fs::read(path).map_err(Error::in_file(path))?;
                Model::from_bytes(bytes).map_err(Error::in_file(path))?
            }
        };
        let mut cues = Cues::builtin();
        for path in &self.tests {
            cues.extend_from(&read_text(path)?).map_err(Error::in_file(path))?;
        }
        Ok(Pipeline::new(model, cues).copula(self.copula))
    }
}

impl Reader {
    /// Runs [`Pipeline::map`] under a watcher's eye.
    pub fn map<T: Default + Send>(
        self,
        watcher: &mut dyn Watcher,
        visit: impl Fn(&Analysis, &mut T) + Sync,
        mut emit: impl FnMut(T) -> Result<()>,
    ) -> Result<Account> {
        let mut follow = follower(&self.corpus, watcher);
        self.pipeline.map(self.corpus, visit, |output, account| {
            follow(account)?;
            emit(output)
        })
    }
}

/// Takes the account so far, and tells a watcher what is new in it.
pub(crate) fn follower<'a>(
    corpus: &Corpus,
    watcher: &'a mut dyn Watcher,
) -> impl FnMut(&Account) -> Result<()> + use<'a> {
    let (total, mut told) = (corpus.size(), 0);
    move |account| {
        for problem in &account.problems.first[told..] {
            watcher.notice(Notice::Unreadable(problem.to_string()));
            told += 1;
        }
        let Account { position: done, words, verbs, .. } = *account;
        watcher.reach(Progress { done, total, words, verbs })
    }
}

/// A small file of the user's, in UTF-8 unless a byte-order mark says otherwise.
pub(crate) fn read_text(path: &Path) -> Result<String> {
    let bytes = fs::read(path).map_err(Error::in_file(path))?;
    let (text, _, is_malformed) = Options::default().encoding.decode(&bytes);
    if is_malformed || text.contains('\0') {
        let cause = "this is not UTF-8 text; save it as plain text in UTF-8".into();
        return Err(Error::File { path: path.to_owned(), cause });
    }
    Ok(text.into_owned())
}

/// The encoding that a label names.
///
/// # Errors
///
/// Some labels to try, if it names none.
pub fn encoding(label: &str) -> Result<&'static Encoding, &'static str> {
    // Python and R spell some labels with other punctuation than the web does.
    let spellings = [label.to_owned(), label.replace('_', "-"), label.replace(['_', '-'], "")];
    let known = spellings.iter().find_map(|it| Encoding::for_label_no_replacement(it.as_bytes()));
    known.ok_or("try utf-8, windows-1252, latin1, macintosh, utf-16le or another web encoding")
}
