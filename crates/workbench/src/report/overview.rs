//! What the page reads as it opens: a row for each verb, and the terms that the rows use.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use compact_str::CompactString;
use foldhash::HashMap;
use serde::Serialize;
use serde_json::{Map, Value, json};
use verbarium_evidence::Verb;
use verbarium_grammar::Cues;
use verbarium_learner::alternation::Alternation;
use verbarium_learner::aspect::AspectCue;
use verbarium_learner::structure::{CLASSES, Hierarchy, Primary};
use verbarium_lexicon::{Entry, Parts, Totals};
use verbarium_syntax::{Feature, Frame};

use super::Groups;
use crate::Result;
use crate::entry::{Bias, Passives, TERMS, phrase_meaning, variant_name};
use crate::scope::Scope;

const LEAST_SHARE_OF_VERBS: f64 = 0.01;

/// What the lists, the map and the hierarchy need of one verb.
#[derive(Serialize)]
pub struct Row {
    pub name: String,
    pub forms: Vec<(CompactString, u64)>,
    pub uses: u64,
    pub documents: u64,
    /// Its family and the confidence in that, if it is given one.
    pub family: Option<&'static str>,
    pub confidence: Option<f64>,
    pub aspect: Option<String>,
    pub class: Option<&'static str>,
    #[serde(skip)]
    pub primary: Primary,
    pub stativity: f64,
    pub telicity: f64,
    pub alternations: Vec<Option<f64>>,
    /// Its core frames and expressions, with their uses.
    pub frames: Vec<(String, u64)>,
    pub expressions: Vec<(String, u64)>,
}

/// The figures of a verb that come from its full frames, as they do in the table of biases.
pub struct Outline {
    pub verb: Verb,
    uses: u64,
    transitivity: Option<f64>,
    entropy: Option<f64>,
}

impl Outline {
    /// Those of the verbs that have enough uses, commonest first.
    pub fn of_all(Scope { lexicon, selection, .. }: &Scope, least: u64) -> Result<Vec<Self>> {
        let outline = |verb: &Verb, found: Vec<(usize, Entry)>| {
            let bias = Bias::of(found.iter().map(|(_, entry)| entry), Passives::Transitive);
            let rounded = |value: f64| (value * 1e4).round() / 1e4;
            Self {
                verb: verb.clone(),
                uses: bias.uses,
                transitivity: bias.transitive().value().map(rounded),
                entropy: bias.frame_entropy.map(rounded),
            }
        };
        let (mut outlines, selections) = (Vec::new(), std::slice::from_ref(selection));
        lexicon.visit(None, selections, Parts::DOCUMENTS, outline, |outline| {
            outlines.extend(Some(outline).filter(|it| it.uses >= least.max(1)));
            Result::<_>::Ok(())
        })?;
        outlines.sort_by_key(|it| Reverse(it.uses));
        Ok(outlines)
    }
}

/// The paper's hierarchy, with the other subsystems that hold a fair number of the verbs. With
/// every stray one, the diagram would be too wide to read.
pub fn hierarchy(rows: &[Row]) -> Hierarchy {
    let known = Vec::from_iter(rows.iter().map(|row| row.primary).filter(|it| it.is_known()));
    let mut verbs = HashMap::<_, usize>::default();
    known.iter().for_each(|&primary| *verbs.entry(primary).or_default() += 1);
    let is_common = |it: &Primary| verbs[it] as f64 >= LEAST_SHARE_OF_VERBS * known.len() as f64;
    Hierarchy::including(known.iter().copied().filter(is_common))
}

/// There is an outline for each row.
pub fn describe(
    rows: Vec<Row>,
    outlines: Vec<Outline>,
    totals: Totals,
    frames: &[Frame],
    hierarchy: &Hierarchy,
    groups: Option<&Groups>,
) -> Value {
    let verbs = rows.into_iter().zip(outlines).map(|(row, outline)| {
        let mut verb = json!(row);
        verb["subsystem"] = json!(hierarchy.position(row.primary));
        verb["transitivity"] = json!(outline.transitivity);
        verb["entropy"] = json!(outline.entropy);
        verb
    });
    let subsystems = hierarchy.subsystems.iter().enumerate().map(|(place, subsystem)| {
        let steps = || hierarchy.steps.iter();
        json!({
            "primary": subsystem.primary.to_string(),
            "depth": subsystem.primary.depth(),
            "classes": Value::from_iter(subsystem.classes.iter().map(|class| class.name())),
            "above": Value::from_iter(steps().filter(|step| step.1 == place).map(|step| step.0)),
            "below": Value::from_iter(steps().filter(|step| step.0 == place).map(|step| step.1)),
        })
    });
    let classes = (CLASSES.iter())
        .map(|class| json!({ "name": class.name(), "title": class.title(), "gloss": class.gloss }));
    let alternations = Alternation::ALL
        .iter()
        .map(|it| json!({ "name": it, "variants": it.variants().map(variant_name) }));
    let phrases = BTreeSet::from_iter(frames.iter().flat_map(|it| &it.slots).map(|it| it.phrase));
    let phrases = phrases.into_iter().map(|it| (it.to_string(), json!(phrase_meaning(it))));
    json!({
        "words": totals.words,
        "documents": totals.documents,
        "terms": Map::from_iter(TERMS.map(|(term, meaning)| (term.to_owned(), json!(meaning)))),
        "phrases": Map::from_iter(phrases),
        "features": Feature::EXTENDED.map(|feature| [feature.label(), feature.meaning()]),
        "cues": cues(),
        "alternations": Value::from_iter(alternations),
        "classes": Value::from_iter(classes),
        "subsystems": Value::from_iter(subsystems),
        "groups": groups.map(Groups::describe),
        "verbs": Value::from_iter(verbs),
    })
}

/// Each cue of aspect, with a sentence that has it.
fn cues() -> Value {
    let builtin = Cues::builtin();
    Value::from_iter(AspectCue::ALL.iter().map(|cue| {
        let name = cue.to_string();
        // The passive is a voice, and has no pattern among the cues.
        let pattern = builtin.iter().find(|it| it.name == name);
        json!([name, pattern.map_or("The car was fixed.", |it| &it.example)])
    }))
}
