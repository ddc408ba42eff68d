//! The examples that show a verb's aspect and alternations.

use verbarium_evidence::Band;
use verbarium_learner::alternation::{Alternation, Variant};
use verbarium_learner::aspect::AspectCue;
use verbarium_learner::{Norms, Verdicts};
use verbarium_lexicon::{Entry, Example};
use verbarium_syntax::{NounClass, Voice};

/// Where an alternation is less likely than this, its two frames are probably two senses.
const LEAST_TO_ILLUSTRATE: f64 = 0.25;
/// From this chance on, a causative's examples need not have the same noun.
const NEARLY_CERTAIN: f64 = 0.9;
const MOST_NOUNS: usize = 6;

/// The best example of a cue of aspect.
pub fn example_of_cue<'a>(entry: &'a Entry, cue: AspectCue, norms: &Norms) -> Option<&'a Example> {
    entry.examples.iter().find(|it| norms.aspect_cues(it.cues, it.voice).any(|shown| shown == cue))
}

/// What a corpus shows of a likely alternation.
#[derive(Clone, Debug, Default)]
pub struct Illustration<'a> {
    /// The nouns that stand in both variants, the commonest first.
    pub nouns: Vec<&'a str>,
    /// A clause of each variant, if there is a fit pair.
    pub examples: Option<[&'a Example; 2]>,
}

impl<'a> Illustration<'a> {
    /// Nothing, if the alternation is unlikely.
    pub fn of(entry: &'a Entry, verdicts: &Verdicts, alternation: Alternation) -> Self {
        let probability = verdicts.alternations[alternation].probability;
        if probability.is_none_or(|it| it < LEAST_TO_ILLUSTRATE) {
            return Self::default();
        }
        let mut nouns = alternation.shared_nouns(&entry.counts);
        nouns.truncate(MOST_NOUNS);
        let [plain, marked] = alternation.variants().map(|variant| clear_examples(entry, variant));
        let pairs =
            marked.iter().flat_map(|&marked| plain.iter().map(move |&plain| [plain, marked]));
        let shares_noun = |pair: &[&Example; 2]| {
            nouns.iter().any(|noun| {
                pair.iter()
                    .all(|it| it.text.to_lowercase().split(' ').any(|word| word.starts_with(noun)))
            })
        };
        let pairs = pairs.filter(|pair @ [plain, marked]| match alternation {
            // *Drew rein* and *the pipe won't draw* are two senses, whatever their frames.
            Alternation::Causative => {
                plain.object == marked.subject
                    && (shares_noun(pair) || probability >= Some(NEARLY_CERTAIN))
            }
            // *Gave vent to it* is an idiom with no other variant.
            Alternation::Dative if plain.object == Some(NounClass::Abstract) => false,
            _ => plain.subject == marked.subject,
        });
        let best = pairs.min_by_key(|pair| {
            let classes = pair.iter().flat_map(|it| [it.subject, it.object]);
            let vague =
                classes.filter(|it| matches!(it, Some(NounClass::Abstract | NounClass::Unknown)));
            (!shares_noun(pair), vague.count())
        });
        Self { nouns, examples: best }
    }
}

/// A variant's active examples that the analyser was sure of, best first.
fn clear_examples(entry: &Entry, variant: Variant) -> Vec<&Example> {
    let is_clear = |it: &&Example| it.band >= Band::Sure && it.voice == Voice::Active;
    entry.examples.iter().filter(is_clear).filter(|it| is_of_variant(it, variant)).collect()
}

pub fn is_of_variant(example: &Example, variant: Variant) -> bool {
    variant.admits(example.core_frame(), example.voice, example.subject, example.object)
}
