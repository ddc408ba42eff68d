//! The inputs of a run, and the order in which they are read.

use std::cell::{Cell, RefCell};
use std::fs::File;
use std::io::{self, Cursor, Read};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use crate::names::{name_of, short_names};
use crate::outlet::Outlet;
use crate::{Event, Fault, Fingerprint, Grouping, Known, Mismatch, Options, Parser, Problem};
use crate::{source, text};

/// Files, folders and streams that are read as one sequence of documents.
///
/// Text that an earlier file holds is skipped, by the rule of [`Known`].
pub struct Corpus {
    /// Each with the name that its documents and problems go by.
    inputs: Vec<(String, Input)>,
    /// What listing the folders turned up.
    notices: Vec<Event>,
    options: Options,
    known: Known,
    cut: fn(&str) -> Option<usize>,
    size: Option<u64>,
    is_part: bool,
}

enum Input {
    File(PathBuf),
    Pipe(RefCell<Box<dyn Read + Send>>),
    Bytes(Vec<u8>),
}

impl Corpus {
    /// Lists files and folders; `-` is standard input. A folder gives its files in order of name.
    /// Files are named from the given input down, never by an absolute path.
    ///
    /// # Errors
    ///
    /// A path that does not exist, or a folder with nothing to read. Any other problem is an
    /// [`Event`] when the corpus is read.
    pub fn open<P: AsRef<Path>>(
        paths: impl IntoIterator<Item = P>,
        options: Options,
    ) -> Result<Self, Problem> {
        let mut corpus = Self::new(options);
        let paths: Vec<P> = paths.into_iter().collect();
        let paths: Vec<&Path> = paths.iter().map(P::as_ref).collect();
        for (&path, name) in paths.iter().zip(short_names(&paths)) {
            let problem = |fault| Problem { file: name_of(path), line: None, fault };
            if path == Path::new("-") {
                corpus.add("-".to_owned(), Input::Pipe(RefCell::new(Box::new(io::stdin()))), None);
                continue;
            }
            match path.metadata() {
                Err(error) if error.kind() == io::ErrorKind::NotFound => Err(Fault::Missing),
                Err(error) => Err(error.into()),
                Ok(found) if found.is_dir() => corpus.add_folder(path, &name),
                Ok(found) => {
                    let size = found.is_file().then_some(found.len());
                    corpus.add(name_of(&name), Input::File(path.into()), size);
                    Ok(())
                }
            }
            .map_err(problem)?;
        }
        Ok(corpus)
    }

    /// A corpus of one file that is already in memory. Its name gives its format.
    pub fn from_bytes(name: &str, bytes: impl Into<Vec<u8>>, options: Options) -> Self {
        let (mut corpus, bytes) = (Self::new(options), bytes.into());
        let size = bytes.len() as u64;
        corpus.add(name.to_owned(), Input::Bytes(bytes), Some(size));
        corpus
    }

    /// A corpus of one stream. Its name gives its format.
    pub fn from_reader(name: &str, stream: Box<dyn Read + Send>, options: Options) -> Self {
        let mut corpus = Self::new(options);
        corpus.add(name.to_owned(), Input::Pipe(RefCell::new(stream)), None);
        corpus
    }

    /// Also skips the text of a document that a file of this name had.
    pub fn skip(&mut self, file: &str, print: Fingerprint) {
        self.known.insert(file, print);
    }

    /// Says that it is only a part of a corpus, so that a filter or grouping that finds nothing
    /// in it gives a warning and no error.
    #[must_use]
    pub fn as_part(self) -> Self {
        Self { is_part: true, ..self }
    }

    /// Cuts running text where this function says that it last can, and not only at paragraphs.
    #[must_use]
    pub fn cut_by(self, cut: fn(&str) -> Option<usize>) -> Self {
        Self { cut, ..self }
    }

    /// How it is read.
    pub fn options(&self) -> &Options {
        &self.options
    }

    /// The files that it will read.
    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.inputs.iter().filter_map(|(_, input)| match input {
            Input::File(path) => Some(path.as_path()),
            Input::Pipe(_) | Input::Bytes(_) => None,
        })
    }

    /// The bytes of input in all, unless some come from a pipe.
    pub fn size(&self) -> Option<u64> {
        self.size
    }

    /// A parser for its segments. Each thread needs its own.
    pub fn parser(&self) -> Parser {
        Parser::new(&self.options, self.is_part)
    }

    /// Looks ahead until it has met every field that the filters and groupings name, which is
    /// far quicker than analysis. A pipe cannot be read twice, and so is not checked.
    ///
    /// # Errors
    ///
    /// A field that nothing has.
    pub fn check_fields(&self) -> Result<(), Mismatch> {
        let Options { filters, groupings, .. } = &self.options;
        let fields =
            filters.iter().map(|it| it.field()).chain(groupings.iter().map(|it| it.field()));
        let groupings: Vec<_> = fields.map(Grouping::by).collect();
        if groupings.is_empty() || self.size.is_none() || self.is_part {
            return Ok(());
        }
        let options = Options { filters: Vec::new(), groupings, ..self.options.clone() };
        let (mut parser, mut is_sound) = (Parser::new(&options, false), true);
        self.read_inputs(Known::default(), &mut |event| {
            match event {
                Event::Segment(segment) => parser.parse(&segment, |_| {}),
                // The run itself names the file that may be where the field is.
                Event::Problem(_) => is_sound = false,
                _ => {}
            }
            let goes_on = is_sound && parser.survey().lacks_a_field();
            if goes_on { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        if is_sound { parser.survey().check_fields() } else { Ok(()) }
    }

    /// Reads every input in order, or until `each` breaks.
    pub fn read(mut self, mut each: impl FnMut(Event) -> ControlFlow<()>) {
        if self.notices.drain(..).try_for_each(&mut each).is_continue() {
            let known = std::mem::take(&mut self.known);
            self.read_inputs(known, &mut each);
        }
    }

    fn read_inputs(&self, known: Known, each: &mut dyn FnMut(Event) -> ControlFlow<()>) {
        let position = Cell::new(0);
        let mut outlet = Outlet::new(&self.options, self.cut, known, &position, each);
        for (at, (name, input)) in self.inputs.iter().enumerate() {
            outlet.remembers = at + 1 < self.inputs.len();
            let mut names = [name, name, name].map(String::clone);
            if let Input::File(path) = input {
                names[1] = name_of(path);
                names[2] = name_of(&path.canonicalize().unwrap_or_else(|_| path.clone()));
            }
            let read = outlet.file(names, |outlet| match input {
                Input::File(path) => {
                    let file = File::open(path)?;
                    match file.metadata()?.is_file() {
                        true => source::read_file(file, outlet),
                        false => source::read_pipe(file, outlet),
                    }
                }
                Input::Pipe(pipe) => source::read_pipe(&mut *pipe.borrow_mut(), outlet),
                Input::Bytes(bytes) => source::read_file(Cursor::new(bytes), outlet),
            });
            if read.is_err() {
                return;
            }
        }
    }

    fn new(options: Options) -> Self {
        let (inputs, notices, known) = Default::default();
        Self {
            inputs,
            notices,
            options,
            known,
            cut: text::last_paragraph,
            size: Some(0),
            is_part: false,
        }
    }

    fn add(&mut self, name: String, input: Input, size: Option<u64>) {
        self.inputs.push((name, input));
        self.size = self.size.zip(size).map(|(total, size)| total + size);
    }

    fn add_folder(&mut self, folder: &Path, name: &Path) -> Result<(), Fault> {
        let before = self.inputs.len();
        let name_of = |path: &Path| name_of(&name.join(path.strip_prefix(folder).unwrap_or(name)));
        // Corpora are often listed in .gitignore, so only hidden files are passed over.
        let mut walk = ignore::WalkBuilder::new(folder);
        walk.standard_filters(false).hidden(true).follow_links(true).sort_by_file_name(Ord::cmp);
        for entry in walk.build() {
            let (found, path) = match entry.and_then(|it| Ok((it.metadata()?, it.into_path()))) {
                Ok(entry) => entry,
                Err(error) => {
                    let (path, fault) = refusal(&error);
                    let file = name_of(path.unwrap_or(folder));
                    self.notices.push(Event::Problem(Problem { file, line: None, fault }));
                    continue;
                }
            };
            let side_table = self.options.side_table.as_ref();
            if !found.is_file() || side_table.is_some_and(|table| table.is_at(&path)) {
                continue;
            }
            let name = name_of(&path);
            if self.options.wants(&name) {
                self.add(name, Input::File(path), Some(found.len()));
            } else {
                self.notices.push(Event::Ignored(name));
            }
        }
        if self.inputs.len() == before { Err(Fault::NoKnownFiles) } else { Ok(()) }
    }
}

/// Where listing a folder failed, and why. The walker's own message would hold the whole path.
fn refusal(error: &ignore::Error) -> (Option<&Path>, Fault) {
    match error {
        ignore::Error::WithDepth { err, .. } => refusal(err),
        ignore::Error::WithPath { path, err } => (Some(path), refusal(err).1),
        ignore::Error::Loop { child, .. } => {
            (Some(child), Fault::Rejected("is a link to a folder that holds it; remove it".into()))
        }
        _ => {
            (None, Fault::Io(error.io_error().map_or(io::ErrorKind::Other, io::Error::kind).into()))
        }
    }
}
