//! As much of each verb as it takes to find the verbs that are most like another.

use verbarium_evidence::Verb;
use verbarium_learner::Norms;
use verbarium_learner::similarity::{Behaviour, Neighbourhood};
use verbarium_lexicon::{Entry, Error, Lexicon, Outline, Selection};

/// A verb with fewer uses is too little known to be called like another.
pub const LEAST_USES_OF_A_NEIGHBOUR: u64 = 20;

/// A verb's counts in frames and cues.
pub fn behaviour(entry: &Entry) -> Behaviour {
    let frames = entry.used_frames().iter().map(|frame| (frame.id, frame.count)).collect();
    Behaviour { verb: entry.verb.clone(), frames, cues: entry.cues.to_vec() }
}

/// Those of a lexicon's [verbs](Lexicon::verbs) that are common enough in a selection to be compared.
pub fn neighbourhood(
    lexicon: &Lexicon,
    verbs: &[(Verb, u64)],
    selection: &Selection,
    norms: &Norms,
) -> Result<Neighbourhood, Error> {
    let verbs = verbs.iter().filter(|&&(_, uses)| uses >= LEAST_USES_OF_A_NEIGHBOUR);
    let verbs: Vec<_> = verbs.map(|(verb, _)| verb.clone()).collect();
    let mut outlines = lexicon.outlines(Some(&verbs), selection)?;
    outlines.retain(|outline| outline.uses() >= LEAST_USES_OF_A_NEIGHBOUR);
    let behaviour = |Outline { verb, frames, cues }| Behaviour { verb, frames, cues };
    Ok(Neighbourhood::new(outlines.into_iter().map(behaviour), norms))
}
