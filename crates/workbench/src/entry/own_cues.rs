//! The cues that a user added when the lexicon was learned.

use verbarium_grammar::Cues;
use verbarium_learner::Norms;

/// Each one's place among the lexicon's cues, and its name.
pub fn own_cues(norms: &Norms) -> Vec<(usize, String)> {
    let builtin = Cues::builtin();
    let own = norms.cues().enumerate().filter(|(_, name)| !builtin.names().any(|it| it == *name));
    own.map(|(place, name)| (place, name.to_owned())).collect()
}
