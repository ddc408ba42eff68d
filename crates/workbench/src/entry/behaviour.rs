//! As much of each verb as it takes to find the verbs that are most like another.

use verbarium_learner::similarity::Sketch;
use verbarium_lexicon::{Entry, Error, Lexicon, Parts, Selection};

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
    let sketch = |_: &_, mut found: Vec<(usize, Entry)>| {
        found.pop().filter(|(_, it)| it.uses() >= LEAST_USES).map(|(_, it)| behaviour(&it))
    };
    let mut sketches = Vec::new();
    lexicon.visit(
        Some(&verbs),
        std::slice::from_ref(selection),
        Parts::CUES,
        sketch,
        |sketch| {
            sketches.extend(sketch);
            Ok::<_, Error>(())
        },
    )?;
    Ok(sketches)
}
