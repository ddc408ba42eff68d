//! The examples that show a verb's aspect and alternations.

use verbarium_evidence::Band;
use verbarium_learner::alternation::{Alternation, Variant};
use verbarium_learner::aspect::{Background, Indicator};
use verbarium_lexicon::{Entry, Example};
use verbarium_syntax::{NounClass, Voice};

/// Below this strength, a pair of examples is more likely to be two misparses than a pattern.
pub const LEAST_TO_ILLUSTRATE: f64 = 0.1;

/// The best example of an indicator of aspect.
pub fn example_of_indicator<'a>(
    entry: &'a Entry,
    indicator: Indicator,
    background: &Background,
) -> Option<&'a Example> {
    match background.tests().position(|name| Indicator::of_test(name) == Some(indicator)) {
        Some(test) => entry.examples_of_test(test).next(),
        None if indicator == Indicator::Passive => {
            entry.examples.iter().find(|example| example.voice == Voice::Passive)
        }
        None => None,
    }
}

/// An example of each of an alternation's variants, with nouns of like kinds where there is a
/// choice.
pub fn examples_of_alternation(entry: &Entry, alternation: Alternation) -> [Option<&Example>; 2] {
    let [plain, marked] = alternation.variants();
    let is_concrete = |class| !matches!(class, Some(NounClass::Abstract | NounClass::Unknown));
    let marked = plainest(entry, marked, |it| is_concrete(it.subject) && is_concrete(it.object));
    let matches = |it: &Example| match (alternation, marked) {
        (Alternation::Causative, Some(marked)) => it.object == marked.subject,
        _ => it.subject == Some(NounClass::Animate) && is_concrete(it.object),
    };
    [plainest(entry, plain, matches), marked]
}

/// The best example that is active and has no further phrase, or the nearest to that.
fn plainest(
    entry: &Entry,
    variant: Variant,
    preferred: impl Fn(&Example) -> bool,
) -> Option<&Example> {
    let admitted = entry
        .examples
        .iter()
        .filter(|it| it.band != Band::Doubtful && variant.admits(&it.frame, it.subject, it.object));
    admitted.min_by_key(|it| (it.voice, it.band < Band::Sure, it.frame.slots.len(), !preferred(it)))
}
