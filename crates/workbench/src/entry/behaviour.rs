//! As much of each verb as it takes to find the verbs that are most like another.

use verbarium_learner::similarity::Sketch;
use verbarium_lexicon::{Entry, Error, Lexicon, Outline, Selection};

/// A verb with fewer uses is too little known to be called like another.
const LEAST_USES: u64 = 20;

/// A verb's counts in frames and tests.
pub fn behaviour(entry: &Entry) -> Sketch {
    let frames = entry.used_frames().iter().map(|frame| (frame.id, frame.count)).collect();
    Sketch { verb: entry.verb().clone(), frames, tests: entry.cues.to_vec() }
}

/// The behaviour of each verb that is common enough in a selection to be compared.
///
/// # Errors
///
/// If the file is damaged.
pub fn behaviours(lexicon: &Lexicon, selection: &Selection) -> Result<Vec<Sketch>, Error> {
    let verbs = lexicon.verbs()?.into_iter().filter(|&(_, uses)| uses >= LEAST_USES);
    let verbs: Vec<_> = verbs.map(|(verb, _)| verb).collect();
    let mut outlines = lexicon.outlines(Some(&verbs), selection)?;
    outlines.retain(|outline| outline.uses() >= LEAST_USES);
    let sketch = |Outline { verb, frames, cues }| Sketch { verb, frames, tests: cues };
    Ok(outlines.into_iter().map(sketch).collect())
}
