//! Threads that last as long as one job, since a library has no claim on the process's global pool.

use std::io;
use std::num::NonZeroUsize;

use crate::Result;

/// Does a job on a pool of its own, which has a thread for each core unless told otherwise.
pub(crate) fn on_pool<T: Send>(
    threads: Option<NonZeroUsize>,
    job: impl FnOnce() -> Result<T> + Send,
) -> Result<T> {
    let builder = rayon::ThreadPoolBuilder::new().num_threads(threads.map_or(0, usize::from));
    builder.build().map_err(io::Error::other)?.install(job)
}
