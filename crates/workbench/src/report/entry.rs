//! One verb's entry, in the form that the page's scripts read.

use foldhash::HashMap;
use serde_json::{Value, json};
use verbarium_learner::Judge;
use verbarium_learner::alternation::Alternation;
use verbarium_learner::similarity::Neighbourhood;
use verbarium_lexicon::{Entry, Example, FillerTotals, FrameCounts};

use super::discretion::{Discretion, LEAST_USES_IN_A_SLOT, without_folders};
use super::overview::Row;
use super::{Groups, interval, verdicts};
use crate::Result;
use crate::entry::{
    Collocate, LEAST_USES_OF_A_NEIGHBOUR, behaviour, expectation, neighbourhood, own_cues, sketch,
};
use crate::expression::{Finder, Found};
use crate::scope::Scope;
use crate::statistics::Estimate;
use crate::text::printable;

/// So many of a verb's frames come with fillers and examples.
const FRAMES: usize = 16;
/// A slot's list has so many words that came more than once, or else is made up to the second figure.
const FILLERS: [usize; 2] = [12, 5];
const NEIGHBOURS: usize = 10;

/// What each verb is judged against.
pub struct Describer<'a> {
    judge: Judge,
    own_cues: Vec<(usize, String)>,
    filler_totals: FillerTotals,
    finder: Finder,
    neighbourhood: Neighbourhood,
    groups: Option<&'a Groups>,
    is_discreet: bool,
}

impl<'a> Describer<'a> {
    pub fn new(scope: &Scope, groups: Option<&'a Groups>, is_discreet: bool) -> Result<Self> {
        let Scope { lexicon, selection, .. } = scope;
        let (judge, by_core) = (scope.judge()?, selection.clone().by_core_frames());
        Ok(Self {
            own_cues: own_cues(&judge.norms),
            neighbourhood: neighbourhood(lexicon, &lexicon.verbs()?, &by_core, &judge.norms)?,
            judge,
            filler_totals: lexicon.filler_totals(selection)?,
            finder: Finder::read(lexicon, selection)?,
            groups,
            is_discreet,
        })
    }

    /// The verb's row in the list, and the rest of its entry as JSON.
    pub fn describe(&self, mut entry: Entry) -> (Row, String) {
        let mut verdicts = self.judge.verdicts(&entry.counts);
        if let Some(discretion) = self.discretion() {
            discretion.censor(&mut entry, &mut verdicts);
        }
        let (entry, family) = (&entry, verdicts.given_family());
        let (frames, expressions) = (entry.used_frames(), self.finder.of(entry));
        let alternations = Alternation::ALL.iter().map(|&it| verdicts.alternations[it].probability);
        let row = Row {
            name: entry.verb().to_string(),
            forms: entry.forms.to_vec(),
            uses: entry.uses(),
            documents: entry.document_count(),
            family: family.map(|it| it.name),
            confidence: family.map(|it| it.confidence),
            aspect: verdicts.aspect.kind(),
            class: verdicts.structure.class.map(|class| class.name()),
            primary: verdicts.structure.vector.primary(),
            stativity: verdicts.aspect.stativity,
            telicity: verdicts.aspect.telicity,
            alternations: alternations.collect(),
            frames: frames.iter().map(|it| (it.frame.to_string(), it.count)).collect(),
            expressions: expressions.iter().map(|it| (it.name.clone(), it.count)).collect(),
        };

        let estimates = Estimate::of_frames(entry);
        let frames = frames.iter().enumerate();
        let frames = frames.map(|(place, it)| self.frame(entry, it, &estimates, place < FRAMES));
        let expression = |it: &Found| json!([<&str>::from(it.kind), it.example.map(quotation)]);
        let own_cue = |(cue, name): &(usize, String)| {
            let expected = expectation(self.judge.norms.rate(*cue) * verdicts.aspect.uses as f64);
            let example = entry.examples_of_cue(*cue).next().map(quotation);
            json!([name, entry.cues[*cue], expected, example])
        };
        let details = json!({
            "doubtful": entry.doubtful(),
            "countsDoubtful": entry.clauses() == entry.uses(),
            "firstAge": entry.first_age().map(|age| format!("{age:.1}")),
            "family": verdicts::family(&verdicts),
            "frames": Value::from_iter(frames),
            "expressions": Value::from_iter(expressions.iter().map(expression)),
            "alternations": verdicts::alternations(entry, &verdicts, self.discretion()),
            "aspect": verdicts::aspect(entry, &verdicts, &self.judge),
            "ownCues": Value::from_iter(self.own_cues.iter().map(own_cue)),
            "arguments": verdicts::arguments(entry, &verdicts),
            "similar": self.similar(entry),
            "groups": self.groups.and_then(|groups| groups.describe_verb(entry)),
        });
        (row, details.to_string())
    }

    fn discretion(&self) -> Option<Discretion<'_>> {
        self.is_discreet.then_some(Discretion(&self.filler_totals))
    }

    /// Its interval, documents, passives and uses in doubt; then its slots and examples.
    fn frame(
        &self,
        entry: &Entry,
        frame: &FrameCounts,
        estimates: &HashMap<u32, Estimate>,
        is_detailed: bool,
    ) -> Value {
        // One example, and another for each tenfold of uses.
        let wanted = if is_detailed { 1 + frame.count.ilog10().min(3) as usize } else { 0 };
        let examples = entry.varied_examples(frame).into_iter().take(wanted).map(quotation);
        // The example of a frame that came once already shows its fillers.
        let slots = if is_detailed && frame.count > 1 { self.slots(entry, frame) } else { vec![] };
        let FrameCounts { passive, doubtful, documents, .. } = frame;
        let interval = interval(estimates[&frame.id]);
        json!([interval, **documents, passive, doubtful, slots, Value::from_iter(examples)])
    }

    fn slots(&self, entry: &Entry, frame: &FrameCounts) -> Vec<Value> {
        let is_allowed = |word: &&Collocate| match (self.discretion(), word.noun_class) {
            (None, _) => true,
            (Some(_), _) if word.count < LEAST_USES_IN_A_SLOT => false,
            (Some(discretion), Some(_)) => discretion.allows_noun(word.lemma),
            (Some(discretion), None) => discretion.allows(word.lemma),
        };
        let slots = sketch(entry, &frame.frame, &self.filler_totals);
        let slots = slots.iter().filter_map(|slot| {
            let words = slot.repeated_first().filter(is_allowed).enumerate();
            let words =
                words.take_while(|(place, it)| *place < FILLERS[usize::from(it.count == 1)]);
            let words = Vec::from_iter(words.map(|(_, it)| json!([printable(it.lemma), it.count])));
            (!words.is_empty()).then(|| json!([slot.name(), words]))
        });
        slots.collect()
    }

    /// Only a verb that is common enough to be compared with is compared.
    fn similar(&self, entry: &Entry) -> Value {
        let neighbours = (entry.uses() >= LEAST_USES_OF_A_NEIGHBOUR)
            .then(|| self.neighbourhood.nearest(behaviour(entry), NEIGHBOURS));
        neighbours.iter().flatten().map(|it| json!([it.verb.to_string(), it.similarity])).collect()
    }
}

/// The text before the verb, the verb, the text after it, its document and its place there.
pub fn quotation(Example { text, verb, document, start, .. }: &Example) -> Value {
    let [before, verb, after, document] =
        [&text[..verb.start], &text[verb.clone()], &text[verb.end..], without_folders(document)]
            .map(printable);
    json!([before, verb, after, document, start])
}
