//! Where every reader sends its documents: they are numbered, fingerprinted, and held back until
//! it is known that they are sound and new.

use std::cell::Cell;
use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::sync::{Arc, OnceLock};

use compact_str::{CompactString, format_compact};

use crate::chunks::Chunk;
use crate::problem::Halt;
use crate::repeats::Fingerprinter;
use crate::segment::Kind;
use crate::{
    Document, Event, Fault, Fields, Filter, Fingerprint, Known, Metadata, Options, Problem,
};
use crate::{Segment, limits};

/// How many documents are held back to judge them beside their neighbours.
const NEIGHBOURS: usize = 512;

pub(crate) struct Outlet<'a> {
    pub options: &'a Options,
    pub cut: fn(&str) -> Option<usize>,
    /// The bytes of input that have been taken.
    pub position: &'a Cell<u64>,
    /// Whether another file may follow, for whose sake this one's documents must be remembered.
    pub remembers: bool,
    each: &'a mut dyn FnMut(Event) -> ControlFlow<()>,
    known: Known,
    documents: u32,
    file: File,
}

/// The file that is being read.
#[derive(Default)]
struct File {
    name: Arc<str>,
    /// Its path as it was given, by which a side table may know it.
    path: String,
    /// Its path without links.
    real_path: String,
    fingerprinter: Fingerprinter,
    open: Option<Open>,
    /// The documents that have ended and are yet to be judged, and their bytes.
    waiting: VecDeque<Open>,
    waiting_bytes: usize,
    /// The fingerprints of those, after some of the documents before them.
    neighbours: Vec<Fingerprint>,
    /// Those to remember, in parts that can be let go one by one.
    counted: Vec<Vec<Fingerprint>>,
}

/// A document that has not been passed on in full.
struct Open {
    document: Arc<Document>,
    held: Vec<Segment>,
    bytes: usize,
    /// Whether its sentences or utterances have metadata of their own.
    varies: bool,
    unlisted: bool,
    state: State,
}

#[derive(PartialEq)]
enum State {
    Held,
    /// Too long to hold, and known to be new.
    Flowing,
    /// Too long to hold, and only its end will show whether it is new.
    Dropped,
}

impl<'a> Outlet<'a> {
    pub fn new(
        options: &'a Options,
        cut: fn(&str) -> Option<usize>,
        known: Known,
        position: &'a Cell<u64>,
        each: &'a mut dyn FnMut(Event) -> ControlFlow<()>,
    ) -> Self {
        let file = File::default();
        Self { options, cut, position, remembers: true, each, known, documents: 0, file }
    }

    fn is_all_new(&self) -> bool {
        self.options.keep_repeats || self.known.is_empty()
    }

    pub fn file_name(&self) -> &str {
        &self.file.name
    }

    /// Reads a member of the archive that is being read.
    pub fn member(
        &mut self,
        member: &str,
        read: impl FnOnce(&mut Self) -> Result<(), Halt>,
    ) -> Result<(), Halt> {
        let File { name, path, real_path, .. } = &self.file;
        let names = [&**name, path, real_path].map(|archive| format!("{archive}/{member}"));
        self.remembers = true;
        self.file(names, read)
    }

    /// Reads one file, and reports the fault that ends it, if any.
    pub fn file(
        &mut self,
        [name, path, real_path]: [String; 3],
        read: impl FnOnce(&mut Self) -> Result<(), Halt>,
    ) -> Result<(), Halt> {
        let file = File { name: name.as_str().into(), path, real_path, ..File::default() };
        let (outer, before) = (std::mem::replace(&mut self.file, file), self.documents);
        let failure = match read(self) {
            Ok(()) => None,
            Err(Halt::Stopped) => return Err(Halt::Stopped),
            Err(Halt::Failed { line, fault }) => Some((line, fault)),
        };
        if self.file.open.as_ref().is_some_and(|open| open.state == State::Flowing) {
            self.end()?;
        }
        self.judge(self.file.waiting.len())?;
        let File { real_path, counted, open, .. } = std::mem::replace(&mut self.file, outer);
        counted.into_iter().flatten().for_each(|print| self.known.insert(&real_path, print));
        let Some((line, fault)) = failure else { return Ok(()) };
        let partway = self.documents.wrapping_sub(before) > u32::from(open.is_some());
        let fault = if partway { Fault::Partway(Box::new(fault)) } else { fault };
        self.send(Event::Problem(Problem { file: name, line, fault }))
    }

    /// Reports a fault that the reader can go on from.
    pub fn report(&mut self, line: u64, fault: Fault) -> Result<(), Halt> {
        let file = self.file.name.to_string();
        self.send(Event::Problem(Problem { file, line: Some(line), fault }))
    }

    pub fn send(&mut self, event: Event) -> Result<(), Halt> {
        if (self.each)(event).is_break() { Err(Halt::Stopped) } else { Ok(()) }
    }

    /// Starts a document with this id, or else that of its file.
    pub fn begin(&mut self, id: Option<&str>, mut metadata: Metadata) {
        let File { name, path, open, .. } = &mut self.file;
        let id = CompactString::from(id.unwrap_or(name));
        let table = self.options.side_table.as_ref();
        let unlisted = table.is_some_and(|table| !table.describe(&id, path, &mut metadata));
        let (number, file, fingerprint) = (self.documents, name.clone(), OnceLock::new());
        let document = Arc::new(Document { number, id, file, metadata, fingerprint });
        self.documents = self.documents.wrapping_add(1);
        let (held, bytes, varies) = Default::default();
        *open = Some(Open { document, held, bytes, varies, unlisted, state: State::Held });
    }

    /// Starts a document that has no id, and is not the only one in its file.
    pub fn begin_at(&mut self, line: u64, metadata: Metadata) {
        self.begin(Some(&format_compact!("{}:{line}", self.file.name)), metadata);
    }

    pub fn push(&mut self, chunk: Chunk, kind: Kind) -> Result<(), Halt> {
        self.file.fingerprinter.add(&chunk.text);
        self.hold(chunk, kind)
    }

    /// Adds a chunk whose fingerprint is that of these words.
    pub fn push_words(&mut self, chunk: Chunk, kind: Kind, words: &str) -> Result<(), Halt> {
        self.file.fingerprinter.add(words);
        self.hold(chunk, kind)
    }

    pub fn end(&mut self) -> Result<(), Halt> {
        let Some(open) = self.file.open.take() else { return Ok(()) };
        let print = *open.document.fingerprint.get_or_init(|| self.file.fingerprinter.finish());
        if open.bytes == 0 {
            return self.send(Event::Empty);
        }
        // A copy that the filters turn away must not keep out a copy that they would let in.
        let fields = Fields::of(&open.document);
        let may_pass = |filter: &Filter| {
            filter.passes(fields) || open.varies && fields.values(filter.field()).next().is_none()
        };
        let counts = self.options.filters.iter().all(may_pass);
        if counts && self.remembers && !self.options.keep_repeats {
            match self.file.counted.last_mut().filter(|part| part.len() < 1 << 12) {
                Some(part) => part.push(print),
                None => self.file.counted.push(vec![print]),
            }
        }
        if !counts || self.is_all_new() {
            return self.settle(open, false);
        }
        self.file.waiting_bytes += open.weight();
        self.file.waiting.push_back(open);
        self.file.neighbours.push(print);
        while self.file.waiting.len() >= NEIGHBOURS
            || self.file.waiting_bytes > limits::WHOLE_DOCUMENT_BYTES
        {
            self.judge(self.file.waiting.len().div_ceil(2))?;
        }
        Ok(())
    }

    fn hold(&mut self, chunk: Chunk, kind: Kind) -> Result<(), Halt> {
        let is_all_new = self.is_all_new();
        let Some(open) = &mut self.file.open else { return Ok(()) };
        open.bytes += chunk.text.len();
        open.varies = kind.varies();
        if open.state == State::Held && open.bytes > limits::WHOLE_DOCUMENT_BYTES {
            let may_be_known = |opening| self.known.has(opening);
            if is_all_new || self.file.fingerprinter.opening.is_some_and(|it| !may_be_known(it)) {
                open.state = State::Flowing;
            } else if open.bytes > limits::COMPARED_BYTES {
                open.state = State::Dropped;
            }
        }
        let (document, position) = (open.document.clone(), self.position.get());
        open.held.push(Segment { document, position, is_whole: false, chunk, kind });
        match open.state {
            State::Held => {}
            State::Dropped => open.held.clear(),
            State::Flowing => {
                let held = std::mem::take(&mut open.held);
                self.judge(self.file.waiting.len())?;
                held.into_iter().try_for_each(|segment| self.send(Event::Segment(segment)))?;
            }
        }
        Ok(())
    }

    /// Passes on or skips so many of the documents that wait.
    fn judge(&mut self, count: usize) -> Result<(), Halt> {
        let File { real_path, neighbours, waiting, .. } = &mut self.file;
        let repeats = self.known.repeats(real_path, neighbours);
        let first = neighbours.len() - waiting.len();
        neighbours.drain(..(first + count).saturating_sub(NEIGHBOURS / 2));
        for &is_repeat in &repeats[first..first + count] {
            let Some(open) = self.file.waiting.pop_front() else { break };
            self.file.waiting_bytes -= open.weight();
            self.settle(open, is_repeat)?;
        }
        Ok(())
    }

    fn settle(&mut self, open: Open, is_repeat: bool) -> Result<(), Halt> {
        let Open { document, mut held, unlisted, state, .. } = open;
        if is_repeat && state != State::Flowing {
            return self.send(Event::Duplicate);
        }
        if state == State::Dropped {
            return self.report(1, Fault::LongRevision);
        }
        if unlisted {
            self.send(Event::Unlisted(document.id.to_string()))?;
        }
        if let [only] = held.as_mut_slice() {
            only.is_whole = true;
        }
        held.into_iter().try_for_each(|segment| self.send(Event::Segment(segment)))
    }
}

impl Open {
    /// Roughly the bytes that it takes while it waits.
    fn weight(&self) -> usize {
        self.bytes + self.document.metadata.size()
    }
}
