//! A job on a thread of its own. Each call waits only briefly, and without the GIL.

use std::io::{self, Cursor, Read};
use std::ops::ControlFlow;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crossbeam_channel::{Receiver, RecvTimeoutError, SendTimeoutError, Sender, bounded};
use pyo3::exceptions::{PyRuntimeError, PyValueError};
use pyo3::prelude::*;
use verbarium_workbench::table::arrow::Collector;
use verbarium_workbench::{Notice, Progress, Watcher};

use super::rows::Rows;
use crate::failure::{self, Failure};
use crate::jobs::{self, Out};
use crate::options::Options;

/// The longest that Python goes without hearing Ctrl-C.
const PATIENCE: Duration = Duration::from_millis(50);

/// How many chunks of text may wait to be read.
const CHUNKS: usize = 4;

type Outcome = Result<(Rows, Vec<u8>), Failure>;

#[pyclass(frozen, module = "verbarium._native")]
pub struct Job {
    chunks: Sender<Vec<u8>>,
    outcome: Receiver<Outcome>,
    state: State,
}

/// What the job's threads and Python's share.
#[derive(Clone, Default)]
struct State(Arc<Mutex<Shared>>);

#[derive(Default)]
struct Shared {
    is_cancelled: bool,
    progress: Progress,
    notices: Vec<Notice>,
}

/// The text that Python feeds. An empty chunk ends it.
struct Feed {
    chunks: Receiver<Vec<u8>>,
    chunk: Option<Cursor<Vec<u8>>>,
    state: State,
}

#[pymethods]
impl Job {
    /// With `text`, which is its whole source and short, the job is done at once on this thread.
    #[new]
    fn new(py: Python<'_>, name: &str, options: &str, text: Option<&[u8]>) -> PyResult<Self> {
        let values =
            serde_json::from_str(options).map_err(|it| PyValueError::new_err(it.to_string()))?;
        let ((chunks, unread), (done, outcome), state) =
            (bounded(CHUNKS), bounded(1), State::default());
        let source: Box<dyn Read + Send> = match text {
            Some(text) => Box::new(Cursor::new(text.to_vec())),
            None => Box::new(Feed {
                chunks: unread,
                chunk: Some(Cursor::default()),
                state: state.clone(),
            }),
        };
        let work = jobs::prepare(name, Options::new(values, source));
        let (work, mut watcher) = (work.map_err(|failure| exception(py, failure))?, state.clone());
        let run = move || {
            let (mut sink, mut text) = (Collector::default(), Vec::new());
            let worked = work(&mut Out { sink: &mut sink, text: &mut text, watcher: &mut watcher });
            // This fails only when Python has stopped waiting.
            let _ = done.send(worked.map(|()| (Rows::from(sink), text)));
        };
        match text {
            Some(_) => py.detach(run),
            None => drop(std::thread::Builder::new().spawn(run)?),
        }
        Ok(Self { chunks, outcome, state })
    }

    fn feed(&self, py: Python<'_>, chunk: &[u8]) -> Option<bool> {
        match py.detach(|| self.chunks.send_timeout(chunk.to_vec(), PATIENCE)) {
            Ok(()) => Some(true),
            Err(SendTimeoutError::Timeout(_)) => None,
            Err(SendTimeoutError::Disconnected(_)) => Some(false),
        }
    }

    fn wait(&self, py: Python<'_>) -> PyResult<Option<(Rows, String)>> {
        match py.detach(|| self.outcome.recv_timeout(PATIENCE)) {
            Ok(Ok((rows, text))) => Ok(Some((rows, String::from_utf8(text)?))),
            Ok(Err(failure)) => Err(exception(py, failure)),
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => Err(PyRuntimeError::new_err("the job panicked")),
        }
    }

    /// Waits for the job to let go of its files, unless it is stuck on a pipe.
    fn cancel(&self, py: Python<'_>) {
        self.state.lock().is_cancelled = true;
        let _ = py.detach(|| self.outcome.recv_timeout(Duration::from_secs(5)));
    }

    fn progress(&self) -> (u64, Option<u64>, u64) {
        let Progress { done, total, words, .. } = self.state.lock().progress;
        (done, total, words)
    }

    fn notices(&self) -> Vec<(Option<&'static str>, String)> {
        self.state.lock().notices.iter().map(failure::notice).collect()
    }
}

fn exception(py: Python<'_>, Failure { class, message }: Failure) -> PyErr {
    let module = if class == "TypeError" { "builtins" } else { "verbarium.errors" };
    let made = py.import(module).and_then(|module| module.getattr(class)?.call1((message,)));
    made.map_or_else(|error| error, PyErr::from_value)
}

impl State {
    fn lock(&self) -> MutexGuard<'_, Shared> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Watcher for State {
    fn notice(&mut self, notice: Notice) {
        let mut shared = self.lock();
        // To stop a source is no fault of the source.
        if !shared.is_cancelled {
            shared.notices.push(notice);
        }
    }

    fn progress(&mut self, progress: Progress) -> ControlFlow<()> {
        let mut shared = self.lock();
        shared.progress = progress;
        if shared.is_cancelled { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

impl Read for Feed {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while let Some(chunk) = &mut self.chunk {
            if chunk.position() < chunk.get_ref().len() as u64 {
                return chunk.read(buffer);
            }
            match self.chunks.recv_timeout(PATIENCE) {
                Ok(next) => self.chunk = (!next.is_empty()).then(|| Cursor::new(next)),
                Err(RecvTimeoutError::Timeout) if !self.state.lock().is_cancelled => {}
                // Text that was cut short must never pass for the whole of it.
                Err(_) => {
                    self.state.lock().is_cancelled = true;
                    return Err(io::Error::other("the source was cut short"));
                }
            }
        }
        Ok(0)
    }
}
