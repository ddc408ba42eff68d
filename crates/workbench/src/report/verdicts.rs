//! A verb's verdicts and their evidence, in the words that every view of an entry shares.

use serde_json::{Value, json};
use verbarium_learner::alternation::Alternation;
use verbarium_learner::aspect::CueFinding;
use verbarium_learner::{Judge, Verdicts};
use verbarium_lexicon::Entry;

use super::discretion::Discretion;
use super::entry::quotation;
use crate::entry::{
    Illustration, aspect_lines, chance, example_of_cue, expectation, family_line, feature_note,
    frame_aspects, sign_lines, structure_lines, telling_cues,
};

/// The verdict, and then the signs of a family that is given.
pub fn family(verdicts: &Verdicts) -> Vec<String> {
    let family = verdicts.family.as_ref();
    std::iter::once(family_line(family)).chain(sign_lines(family)).collect()
}

/// For each alternation: its chance, its variants' clauses, their shared nouns and two examples.
pub fn alternations(entry: &Entry, verdicts: &Verdicts, discretion: Option<Discretion>) -> Value {
    Value::from_iter(Alternation::ALL.iter().map(|&alternation| {
        let Illustration { mut nouns, examples } = Illustration::of(entry, verdicts, alternation);
        nouns.retain(|noun| discretion.is_none_or(|it| it.allows_noun(noun)));
        let found = &verdicts.alternations[alternation];
        let examples = examples.map(|pair| pair.map(quotation));
        json!([found.probability.map(chance), found.clauses, nouns, examples])
    }))
}

/// The verdict, every cue, and the aspect of each common frame.
pub fn aspect(entry: &Entry, Verdicts { aspect, .. }: &Verdicts, judge: &Judge) -> Value {
    let telling = telling_cues(aspect).into_iter().map(|(it, leaning)| {
        // An example of a cue that the verb shuns, or has by chance, would give the wrong idea.
        let is_favoured = it.count as f64 >= it.expected.max(3.0) && !leaning.is_empty();
        let example = example_of_cue(entry, it.cue, &judge.norms).filter(|_| is_favoured);
        json!([it.cue as usize, leaning, example.map(quotation)])
    });
    let counts = |it: &CueFinding| json!([it.count, expectation(it.expected)]);
    let frames = frame_aspects(entry, judge).into_iter();
    let frames = frames.map(|(place, it)| json!([place, it.stativity, it.telicity, it.kind()]));
    json!({
        "lines": aspect_lines(aspect),
        "cues": Value::from_iter(aspect.cues.iter().map(counts)),
        "telling": Value::from_iter(telling),
        "frames": Value::from_iter(frames),
    })
}

/// The verdict, and each feature's value, counts and reason.
pub fn arguments(entry: &Entry, verdicts: &Verdicts) -> Value {
    let structure = &verdicts.structure;
    let features = (structure.findings.iter())
        .map(|it| json!([it.value, it.yes, it.no, feature_note(&entry.counts, structure, it)]));
    json!({ "lines": structure_lines(verdicts), "features": Value::from_iter(features) })
}
