//! Several lexicons joined into the one that a single pass over all their text would give.

use std::path::PathBuf;

use verbarium_evidence::Evidence;
use verbarium_lexicon::{Lexicon, Totals};

use crate::output::Output;
use crate::threads::on_pool;
use crate::{Result, Watcher, learn, scope};

/// What to join.
#[derive(Clone, Debug, Default)]
pub struct Request {
    /// Lexicons that were made alike, and share no document.
    pub lexicons: Vec<PathBuf>,
    /// The lexicon to write.
    pub output: Output,
}

/// Writes the joined lexicon, and gives its size.
///
/// # Errors
///
/// If there are no lexicons, they do not go together, or the new one may not or cannot be written.
pub fn run(request: &Request, watcher: &mut dyn Watcher) -> Result<Totals> {
    let Request { lexicons, output } = request;
    let first = lexicons.first().ok_or_else(|| learn::Error::NoText(output.path.clone()))?;
    let destination = learn::claim(output, lexicons)?;
    on_pool(None, || {
        let evidence = Evidence::new(Lexicon::open(first)?.provenance().clone());
        for (done, path) in lexicons.iter().enumerate() {
            scope::open(path, watcher)?.add_to(&evidence)?;
            watcher.step(done + 1, lexicons.len())?;
        }
        destination.write(evidence)?;
        let merged = Lexicon::open(&output.path)?;
        Ok(merged.totals(&merged.everything())?)
    })
}
