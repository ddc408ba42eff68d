//! Vendler's classes, from a verb's stativity, its telicity and its progressives.

use serde::Serialize;
use strum::{Display, IntoStaticStr, VariantArray};

use super::{AspectCue, CueCounts, LexicalAspect, Sense};

/// Vendler's four kinds of situation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, IntoStaticStr, Serialize, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum VendlerClass {
    /// Holds without change: *know*.
    State,
    /// Goes on with no built-in end: *walk*.
    Activity,
    /// Goes on until its end is reached: *build*.
    Accomplishment,
    /// Reaches its end at once: *find*.
    Achievement,
}

/// The two kinds of state (Dowty 1979).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, IntoStaticStr, Serialize)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum StateLevel {
    /// Holds somewhere for a while, and so takes the progressive: *sit*, *lie*.
    Stage,
    /// Holds of its subject wherever that is: *know*, *resemble*.
    Individual,
}

/// A verb seen less often than this gets no class.
const LEAST_USES: u64 = 20;
/// The stativity from which a verb is a state, and that up to which it is an event.
pub(super) const CLEAR_STATE: f64 = 0.5;
const CLEAR_EVENT: f64 = 0.45;
/// The telic share of its events from which a verb has a built-in end, and that below which it has
/// none.
const CLEAR_END: f64 = 0.8;
const NO_END: f64 = 0.6;
/// Common passives show an end where the telic share is at least this.
const POSSIBLE_END: f64 = 0.45;
/// A cue is common in a verb that has this many times the average verb's.
const COMMON: f64 = 1.5;
/// The share of its uses from which a verb usually names a place or a path, or has an object.
const USUAL: f64 = 0.25;

/// A verb's class and, if it is a state, its level. `telic` is the share of its events that are.
pub(super) fn classify(
    aspect: &LexicalAspect,
    verb: &CueCounts,
    telic: f64,
) -> Option<(VendlerClass, Option<StateLevel>)> {
    let times_average = |cues: &[AspectCue]| {
        let findings = cues.iter().map(|&cue| &aspect.cues[cue as usize]);
        let count = findings.clone().map(|it| it.count).sum::<u64>() as f64;
        (count + 1.0) / (findings.map(|it| it.expected).sum::<f64>() + 1.0)
    };
    let is_usual = |clauses| verb.share(clauses) >= USUAL;
    // Only what takes time can be in progress or have a rate.
    let progressives = times_average(&AspectCue::BRENTS);
    let lasts = progressives >= 1.0 && aspect.non_stative_sense == Sense::Yes;
    let (placed, directed) = (verb.count(AspectCue::Place), verb.count(AspectCue::Direction));

    let leaves_result = telic >= POSSIBLE_END && times_average(&[AspectCue::Passive]) >= COMMON;

    let class = if verb.uses < LEAST_USES {
        None
    } else if lasts && telic < POSSIBLE_END && is_usual(placed) && placed > 3 * directed {
        return Some((VendlerClass::State, Some(StateLevel::Stage)));
    } else if aspect.stativity >= CLEAR_STATE {
        let level = (progressives < 1.0 / COMMON).then_some(StateLevel::Individual);
        return Some((VendlerClass::State, level));
    } else if aspect.stativity > CLEAR_EVENT {
        None
    } else if !lasts {
        (progressives < 1.0 && telic >= CLEAR_END).then_some(VendlerClass::Achievement)
    } else if progressives >= COMMON && is_usual(verb.with_path) {
        // In *pushed it into the shed* the end comes from the phrase, and not from the verb.
        Some(VendlerClass::Activity)
    } else if telic >= CLEAR_END || leaves_result {
        // An accomplishment uses up or brings about its object.
        is_usual(verb.transitive).then_some(VendlerClass::Accomplishment)
    } else {
        (telic < NO_END).then_some(VendlerClass::Activity)
    };
    class.map(|class| (class, None))
}
