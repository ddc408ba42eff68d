//! One verb's evidence and verdicts, in the form that the page's script reads.

use serde_json::{Value, json};
use verbarium_learner::alternation::Alternation;
use verbarium_learner::aspect::{CueFinding, LexicalAspect};
use verbarium_learner::similarity::{Sketch, most_similar};
use verbarium_learner::{Judge, Verdicts};
use verbarium_lexicon::{Entry, Example, FillerTotals, FrameCounts};

use super::overview::Row;
use super::{Groups, rounded};
use crate::Result;
use crate::entry::{
    Bias, Illustration, Passives, aspect_lines, behaviours, example_of_cue, feature_note, sketch,
    structure_lines,
};
use crate::scope::Scope;
use crate::statistics::wilson;
use crate::text::printable;

const FRAMES: usize = 20;
const FILLERS: usize = 8;
const INDICATORS: usize = 4;
const NEIGHBOURS: usize = 10;
/// A frame with fewer uses gets one example, and a commoner one two.
const USES_FOR_TWO_EXAMPLES: u64 = 10;

/// What each verb is judged against.
pub struct Describer<'a> {
    judge: Judge,
    filler_totals: FillerTotals,
    behaviours: Vec<Sketch>,
    groups: Option<&'a Groups>,
}

impl<'a> Describer<'a> {
    pub fn new(scope: &Scope, groups: Option<&'a Groups>) -> Result<Self> {
        let Scope { lexicon, selection, .. } = scope;
        Ok(Self {
            judge: scope.judge()?,
            filler_totals: lexicon.filler_totals(selection)?,
            behaviours: behaviours(lexicon, selection)?,
            groups,
        })
    }

    /// The verb's row in the list, and the rest of its entry.
    pub fn describe(&self, entry: &Entry) -> (Row, Value) {
        let counts = &entry.counts;
        let verdicts = self.judge.verdicts(counts);
        let Verdicts { structure, aspect, alternations, .. } = &verdicts;
        let bias = Bias::of([entry], Passives::Transitive);
        let row = Row {
            name: entry.verb().to_string(),
            forms: entry.forms.iter().map(|(form, _)| form.to_string()).collect(),
            uses: entry.uses(),
            documents: entry.document_count(),
            class: structure.class.map(|class| class.name()),
            primary: structure.vector.primary(),
            subsystem: None,
            transitivity: rounded(bias.transitive().value().unwrap_or(0.0)),
            entropy: rounded(bias.frame_entropy.unwrap_or(0.0)),
            stativity: aspect.stativity,
            telicity: aspect.telicity,
            alternations: Alternation::ALL
                .iter()
                .map(|&it| alternations[it].probability.unwrap_or(0.0))
                .collect(),
        };

        let frames = entry.used_frames();
        let (frames, unlisted) = frames.split_at(frames.len().min(FRAMES));
        let features = (structure.findings.iter())
            .map(|it| json!([it.value, it.yes, it.no, feature_note(counts, structure, it)]));
        let details = json!({
            "doubtful": entry.doubtful(),
            "frames": Value::from_iter(frames.iter().map(|frame| self.frame(entry, frame))),
            "unlisted": [unlisted.len(), unlisted.iter().map(|frame| frame.count).sum::<u64>()],
            "features": Value::from_iter(features),
            "class": structure_lines(&verdicts),
            "kind": aspect.kind(),
            "sense": aspect_lines(aspect).pop(),
            "stativity": self.indicators(entry, aspect, |evidence| evidence.stativity),
            "telicity": self.indicators(entry, aspect, |evidence| evidence.telicity),
            "alternations": Value::from_iter(Alternation::ALL.iter().map(|&it| variants(entry, it, &verdicts))),
            "similar": self.similar(entry),
            "groups": self.groups.and_then(|groups| groups.describe_verb(entry.verb())),
        });
        (row, details)
    }

    fn frame(&self, entry: &Entry, row: &FrameCounts) -> Value {
        // The one example of a frame that came once already shows its fillers.
        let is_shown = |_: &_| row.count > 1 || entry.examples.is_empty();
        let slots = sketch(entry, &row.frame, &self.filler_totals)
            .into_iter()
            .filter(is_shown)
            .map(|slot| {
                let words = slot.repeated_first().take(FILLERS);
                let words = words.map(|word| {
                    json!([word.lemma, word.count, (word.log_dice * 10.0).round() / 10.0])
                });
                json!([slot.name(), Value::from_iter(words)])
            });
        let wanted = if row.count < USES_FOR_TWO_EXAMPLES { 1 } else { 2 };
        let examples = entry.varied_examples(row).into_iter().take(wanted).map(quotation);
        let interval = wilson(row.count, entry.uses());
        json!({
            "frame": row.frame.to_string(),
            "count": row.count,
            "passive": row.passive,
            "documents": *row.documents,
            "interval": [rounded(interval.low), rounded(interval.high)],
            "slots": Value::from_iter(slots),
            "examples": Value::from_iter(examples),
        })
    }

    /// The constructions that weigh most in one verdict.
    fn indicators(
        &self,
        entry: &Entry,
        aspect: &LexicalAspect,
        weight: fn(&CueFinding) -> f64,
    ) -> Value {
        let mut evidence: Vec<_> =
            aspect.cues.iter().filter(|it| weight(it).abs() >= 0.1).collect();
        evidence.sort_by(|left, right| weight(right).abs().total_cmp(&weight(left).abs()));
        Value::from_iter(evidence.into_iter().take(INDICATORS).map(|evidence| {
            let example = example_of_cue(entry, evidence.cue, &self.judge.norms);
            let expected = (evidence.expected * 10.0).round() / 10.0;
            json!([
                evidence.cue,
                evidence.count,
                expected,
                weight(evidence) > 0.0,
                example.map(quotation)
            ])
        }))
    }

    /// Only a verb that is common enough to be compared with is compared.
    fn similar(&self, entry: &Entry) -> Vec<String> {
        let own = self.behaviours.iter().find(|behaviour| behaviour.verb == *entry.verb());
        let background = &self.judge.norms;
        let neighbours = own.map(|own| most_similar(own, &self.behaviours, background, NEIGHBOURS));
        neighbours.into_iter().flatten().map(|neighbour| neighbour.verb.to_string()).collect()
    }
}

fn variants(entry: &Entry, alternation: Alternation, verdicts: &Verdicts) -> Value {
    let examples = Illustration::of(entry, verdicts, alternation).examples;
    let clauses = verdicts.alternations[alternation].clauses;
    Value::from_iter(
        [0, 1].map(|side| json!([clauses[side], examples.map(|it| quotation(it[side]))])),
    )
}

/// The text before the verb, the verb, the text after it, and where it is from.
fn quotation(Example { text, verb, document, start, .. }: &Example) -> Value {
    let place = format!("{document} @{start}");
    json!([&text[..verb.start], &text[verb.clone()], &text[verb.end..], &place].map(printable))
}
