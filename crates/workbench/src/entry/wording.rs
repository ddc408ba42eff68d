//! A verb's verdicts in plain words, for every view of an entry.

use std::collections::BTreeMap;

use verbarium_evidence::{Band, VerbCounts};
use verbarium_learner::Verdicts;
use verbarium_learner::alternation::Variant;
use verbarium_learner::aspect::{
    AspectCue, CueFinding, LexicalAspect, Sense, StateLevel, VendlerClass,
};
use verbarium_learner::family::{Candidate, Family, Sign};
use verbarium_learner::profile::core_frame;
use verbarium_learner::structure::{Finding, Structure, Value};
use verbarium_syntax::{Feature, Observation};

use crate::text::{counted, thousands, whole_percent};

/// A forbidden feature that this share of clauses seem to have is called rare, and no more.
const RARE_SHARE: f64 = 0.001;
/// A cue points somewhere if it moves the log-odds this far.
const LEAST_WEIGHT: f64 = 0.1;
/// The locomotion from which a verb is said to be one of moving.
const LEAST_LOCOMOTION: f64 = 0.5;

/// The family and how sure it is, or why there is none.
pub fn family_line(family: Option<&Family>) -> String {
    let Some(family) = family else { return "None: there are too few uses to tell.".to_owned() };
    let [best, next] = [family.best, family.runner_up]
        .map(|Candidate { name, confidence }| format!("{name} ({})", chance(confidence)));
    match family.given() {
        Some(_) => format!("{best}; the runner-up is {next}."),
        None => format!("None is likely enough. The nearest are {best} and {next}."),
    }
}

/// The uses that point to a family, if it is given.
pub fn sign_lines(family: Option<&Family>) -> impl Iterator<Item = String> {
    let signs = family.filter(|it| it.given().is_some()).into_iter().flat_map(|it| &it.signs);
    signs.map(|sign| match sign {
        Sign::Habit(habit, count) => format!("{habit} ({})", counted(*count, "time")),
        Sign::Nouns(position, nouns) => format!("{position}: {}", nouns.join(", ")),
    })
}

/// A probability, which is never quite none or all.
pub fn chance(probability: f64) -> String {
    match probability {
        ..0.01 => "under 1%".to_owned(),
        _ => whole_percent(probability.min(0.99)),
    }
}

/// What the verb requires, allows and forbids, and then its row of Figure 1 or why it has none.
pub fn structure_lines(Verdicts { structure, aspect, .. }: &Verdicts) -> Vec<String> {
    let is_rare =
        |it: &Finding| it.yes > 1 && it.yes as f64 >= RARE_SHARE * (it.yes + it.no) as f64;
    let sentence = |opening: &str, last: &str, holds: &dyn Fn(&Finding) -> bool| {
        let mut items = Vec::from_iter(
            structure
                .findings
                .iter()
                .filter(|it| holds(it))
                .filter_map(|it| in_words(structure, it)),
        );
        let end = items.pop()?;
        let list =
            if items.is_empty() { end } else { format!("{} {last} {end}", items.join(", ")) };
        Some(format!("{opening} {list}."))
    };
    let sentences = [
        sentence("Requires", "and", &|it| it.value == Value::Obligatory),
        sentence("Allows", "and", &|it| it.value == Value::Optional),
        sentence("Seldom has", "or", &|it| it.value == Value::Forbidden && is_rare(it)),
        sentence("Forbids", "and", &|it| it.value == Value::Forbidden && !is_rare(it)),
    ];
    let mut lines: Vec<_> = sentences.into_iter().flatten().collect();
    lines.push(match structure.class {
        Some(class) => {
            format!("These features fit the row {} of the paper's Figure 1.", class.title())
        }
        None if lines.is_empty() => {
            "There are too few clauses to tell; the strict policy believes each one.".to_owned()
        }
        None if aspect.vendler_class == Some(VendlerClass::State) => {
            "It has no class in the paper's Figure 1, since it is a state.".to_owned()
        }
        None if structure.is_complex => {
            "It has no class in the paper's Figure 1, since it often takes clauses or predicatives."
                .to_owned()
        }
        None => "These features fit no row of the paper's Figure 1.".to_owned(),
    });
    lines
}

/// A feature as an item of a list, unless it only says how another is expressed and is absent.
fn in_words(structure: &Structure, finding: &Finding) -> Option<String> {
    match finding.feature {
        Feature::Tao | Feature::Tac | Feature::InstAsSubj if !finding.value.is_allowed() => None,
        Feature::InstAsSubj => Some("an instrument or cause as subject".to_owned()),
        // Its instruments are nearly all subjects, which has its own item.
        Feature::Inst
            if finding.value.is_allowed()
                && finding.yes
                    <= structure.findings[Feature::InstAsSubj as usize].yes
                        + finding.tolerated_yes =>
        {
            None
        }
        Feature::Tac => Some(format!(
            "the theme {}",
            Vec::from_iter(structure.vector.markers().map(marked)).join(" or ")
        )),
        feature => Some(feature.meaning().to_owned()),
    }
}

fn marked(marker: &str) -> String {
    match marker {
        Observation::NULL_MARKER => "as second object".to_owned(),
        _ => format!("after \"{marker}\""),
    }
}

/// Why a feature's counts give its value, where they do not speak for themselves.
pub fn feature_note(
    counts: &VerbCounts,
    structure: &Structure,
    finding: &Finding,
) -> Option<String> {
    let Finding { feature, value, yes, no, tolerated_yes, tolerated_no, .. } = *finding;
    if let Some(cause) = finding.follows_from {
        return Some(format!("follows from {}", cause.label()));
    }
    let elsewhere = finding.elsewhere.filter(|&share| share > 0.0);
    Some(match (value, elsewhere) {
        (Value::Unknown, _) if yes + no == 0 => "no clause could show it".to_owned(),
        (Value::Unknown, _) => "too few clauses to tell".to_owned(),
        (Value::Forbidden, _) if yes == 0 => return None,
        (Value::Obligatory, _) if no == 0 => return None,
        (Value::Forbidden | Value::Optional, Some(share)) => {
            format!("other verbs have one in {}", whole_percent(share))
        }
        (Value::Forbidden, _) if yes > tolerated_yes => "no one preposition is common".to_owned(),
        (Value::Forbidden, _) => format!("up to {} may be misparses", thousands(tolerated_yes)),
        (Value::Obligatory, _) if feature == Feature::Agt => {
            format!("misparses and stand-ins explain {}", thousands(tolerated_no))
        }
        (Value::Obligatory, _) => format!("misparses may hide {}", thousands(tolerated_no)),
        (Value::Optional, _) if feature == Feature::Tac => {
            let (marker, count) = structure.markers.first()?;
            format!("{} {}", thousands(*count), marked(marker))
        }
        (Value::Optional, _) => {
            let (is_rarer, mut frames) = (yes <= no, BTreeMap::<_, u64>::new());
            for usage in counts.usages.iter().filter(|usage| usage.band != Band::Doubtful) {
                let core = core_frame(usage);
                if usage.observation.with_complements(core).get(feature) == Some(is_rarer) {
                    *frames.entry(core).or_default() += usage.count;
                }
            }
            let (frame, _) = frames.into_iter().rev().max_by_key(|&(_, count)| count)?;
            format!("{} mostly in {frame}", if is_rarer { "present" } else { "absent" })
        }
    })
}

/// Vendler's class with what it means, the two shares, and the answer to Brent's question.
pub fn aspect_lines(aspect: &LexicalAspect) -> Vec<String> {
    let meaning = match (aspect.vendler_class, aspect.state_level) {
        (None, _) => "the cues are too few or too mixed",
        (_, Some(StateLevel::Stage)) => "it holds somewhere for a while",
        (Some(VendlerClass::State), _) => "it holds without change",
        (Some(VendlerClass::Activity), _) => "it goes on with no built-in end",
        (Some(VendlerClass::Accomplishment), _) => "it goes on until its end is reached",
        (Some(VendlerClass::Achievement), _) => "it reaches its end at once",
    };
    let brents = AspectCue::BRENTS.map(|cue| aspect.cues[cue as usize]);
    let (count, expected) =
        (brents[0].count + brents[1].count, brents[0].expected + brents[1].expected);
    let cues = match count {
        0 => "no progressive or rate adverb".to_owned(),
        1 => "1 progressive or rate adverb".to_owned(),
        _ => format!("{} progressives and rate adverbs", thousands(count)),
    };
    let reason = match aspect.non_stative_sense {
        Sense::Yes => cues,
        Sense::No => format!("{cues}, where an average verb would have {}", expectation(expected)),
        Sense::Unknown if count > 0 => format!("{cues}, which may be stray"),
        Sense::Unknown => format!("{cues}, which alone does not make it a state"),
    };
    let LexicalAspect { stativity, telicity, locomotion, .. } = aspect;
    vec![
        format!("{}: {meaning}.", aspect.kind().as_deref().unwrap_or("No class")),
        format!("Stativity {stativity:.2}, telicity {telicity:.2}, locomotion {locomotion:.2}."),
        format!("Non-stative sense: {} ({reason}).", aspect.non_stative_sense),
    ]
}

/// Every cue that bears on a verb's aspect, the weightiest first, with what it points to. Brent's
/// two come whatever they say, as do those by which Webster and Marcus tell *look* from *see*.
pub fn telling_cues(aspect: &LexicalAspect) -> Vec<(&CueFinding, String)> {
    use AspectCue::{ClausalComplement, Direction, Imperative, Place, Progressive, RateAdverb};

    let is_state = aspect.vendler_class == Some(VendlerClass::State);
    let telicity = |it: &CueFinding| if is_state { 0.0 } else { it.telicity };
    let lean = |weight: f64, high, low| {
        (weight.abs() >= LEAST_WEIGHT).then_some(if weight > 0.0 { high } else { low })
    };
    let mut cues = Vec::from_iter(aspect.cues.iter().filter_map(|it| {
        let leanings = [
            lean(it.stativity, "a state", "an event"),
            lean(telicity(it), "an end", "no end"),
            (it.cue == Direction && aspect.locomotion >= LEAST_LOCOMOTION).then_some("locomotion"),
            (it.cue == Place && aspect.state_level == Some(StateLevel::Stage))
                .then_some("a passing state"),
        ];
        let leanings = Vec::from_iter(leanings.into_iter().flatten()).join(", and ");
        let cause =
            if it.count as f64 >= it.expected { "so many point" } else { "their lack points" };
        match leanings.is_empty() {
            false => Some((it, format!("{cause} to {leanings}"))),
            true => matches!(it.cue, Progressive | RateAdverb | Imperative | ClausalComplement)
                .then(|| (it, String::new())),
        }
    }));
    let weight = |it: &CueFinding| it.stativity.abs().max(telicity(it).abs());
    cues.sort_by(|(a, _), (b, _)| weight(b).total_cmp(&weight(a)));
    cues
}

/// An expected count, with a decimal if it is small.
pub fn expectation(expected: f64) -> String {
    if expected < 10.0 { format!("{expected:.1}") } else { thousands(expected.round() as u64) }
}

/// A variant's frame, with the condition that makes its count less than the frame's.
pub fn variant_name(variant: Variant) -> String {
    let condition = match variant {
        Variant::Transitive | Variant::ToDative => "",
        Variant::Inchoative => ", inanimate subject",
        Variant::Unspecified | Variant::At => ", animate subject",
        Variant::DoubleObject => ", animate first object",
        Variant::ThemeObject | Variant::LocationObject => ", physical object",
    };
    format!("{}{condition}", variant.notation())
}
