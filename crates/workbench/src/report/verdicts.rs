//! A verb's verdicts and their evidence, in the words that every view of an entry shares.

use serde_json::{Value, json};
use verbarium_learner::alternation::Alternation;
use verbarium_learner::aspect::CueFinding;
use verbarium_learner::profile::core_frame;
use verbarium_learner::{Judge, Verdicts};
use verbarium_lexicon::Entry;

use super::discretion::Discretion;
use super::entry::quotation;
use crate::entry::{
    Illustration, aspect_lines, chance, example_of_cue, expectation, family_line, feature_note,
    sign_line, structure_lines, telling_cues,
};

/// A frame with fewer uses is given no aspect of its own.
const LEAST_USES_OF_A_FRAME: u64 = 10;

/// The verdict, and then the signs of a family that is given.
pub fn family(verdicts: &Verdicts) -> Vec<String> {
    let family = verdicts.family.as_ref();
    let signs = family.filter(|it| it.given().is_some()).into_iter().flat_map(|it| &it.signs);
    std::iter::once(family_line(family)).chain(signs.map(sign_line)).collect()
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
    let by_frame = judge.aspect_by(&entry.counts, core_frame);
    let frames = entry.used_frames().iter().enumerate().filter_map(|(place, frame)| {
        let own = by_frame.get(&frame.frame).filter(|it| it.uses >= LEAST_USES_OF_A_FRAME)?;
        Some(json!([place, own.stativity, own.telicity, own.kind()]))
    });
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
