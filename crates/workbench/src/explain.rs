//! How each verb of a sentence came by its frame.

use verbarium_grammar::{Cues, Derivation};
use verbarium_syntax::{Clause, Sentence};

use crate::input::Analyser;
use crate::{Error, Result};

/// The analysis of a sentence, or a few.
pub struct Explanation {
    /// Each sentence, with each of its clauses and the chunks and rules that gave it.
    pub sentences: Vec<(Sentence, Vec<(Clause, Derivation)>)>,
    /// The cues whose positions are in each clause's `cues`.
    pub cues: Cues,
}

/// Analyses some text.
///
/// # Errors
///
/// If it is empty, or the model or the tests cannot be read.
pub fn run(text: &str, analyser: &Analyser) -> Result<Explanation> {
    let pipeline = analyser.pipeline()?;
    let (mut analyser, mut found) = (pipeline.analyser(), Vec::new());
    analyser.text(text, |sentence, clauses| found.push((sentence.clone(), clauses.to_vec())));
    if found.is_empty() {
        return Err(Error::NoSentence);
    }
    let sentences = found.into_iter().map(|(sentence, clauses)| {
        let clauses = clauses.into_iter().zip(analyser.derivations(&sentence)).collect();
        (sentence, clauses)
    });
    Ok(Explanation { sentences: sentences.collect(), cues: pipeline.cues().clone() })
}
