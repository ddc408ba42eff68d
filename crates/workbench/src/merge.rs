//! Several lexicons joined into the one that a single pass over all their text would give.

use std::path::PathBuf;

use verbarium_evidence::Evidence;
use verbarium_lexicon::{Lexicon, Totals};

use crate::learn::Held;
use crate::output::Output;
use crate::threads::on_pool;
use crate::{Result, Watcher, learn, scope};

/// What to join.
#[derive(Clone, Debug, Default)]
pub struct Request {
    /// Lexicons that were made alike, and share no text.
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
    // A part may become the whole, since nothing of it is lost.
    let target = output.path.canonicalize().ok();
    let is_extended =
        target.is_some() && lexicons.iter().any(|it| it.canonicalize().ok() == target);
    let destination = learn::claim(output, [], is_extended)?;
    on_pool(None, || {
        let mut provenance = Lexicon::open(first)?.provenance().clone();
        for path in &lexicons[1..] {
            provenance.settings.join(&Lexicon::open(path)?.provenance().settings);
        }
        let (evidence, mut held) = (Evidence::new(provenance), Held::default());
        for (done, path) in (1..).zip(lexicons) {
            let part = scope::open(path, watcher)?;
            part.add_to(&evidence)?;
            if done > 1 {
                held.check(&part)?;
            }
            if done < lexicons.len() {
                held.add(&part, &part.everything())?;
            }
            watcher.step(done, lexicons.len())?;
        }
        drop(held);
        destination.write(evidence)?;
        let merged = Lexicon::open(&output.path)?;
        Ok(merged.totals(&merged.everything())?)
    })
}
