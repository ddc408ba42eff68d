//! Lexical aspect from the constructions that a verb is used in, after Brent (1990).
//!
//! Everything here is a function of how often a verb shows each cue, set against how often the
//! verbs of its corpus do.

mod counts;
mod cue;
mod sense;
mod vendler;

use std::collections::BTreeMap;

use verbarium_evidence::{Band, Usage, VerbCounts};
use verbarium_syntax::Frame;

use crate::profile::blind_frame;
use crate::strength::{rounded, saturating};
use crate::{Judge, Norms};
pub(crate) use counts::CueCounts;
pub use cue::AspectCue;
pub use sense::Sense;
pub use vendler::{StateLevel, VendlerClass};

/// The share of directions without an object at which `locomotion` is one half.
const DIRECTED_SHARE: f64 = 0.12;

/// What the corpus says of the aspect of a verb, or of a verb in one frame.
#[derive(Clone, Debug, PartialEq)]
pub struct LexicalAspect {
    /// Whether there is a sense that is no state.
    pub non_stative_sense: Sense,
    /// The likely share of its uses that are states.
    pub stativity: f64,
    /// The likely share of its uses that are events with a built-in end.
    pub telicity: f64,
    /// Vendler's class, where the evidence allows.
    pub vendler_class: Option<VendlerClass>,
    /// For a state, whether it is passing or lasting, if that is clear.
    pub state_level: Option<StateLevel>,
    /// From 0 to 1, a verb that takes a direction and no object.
    pub locomotion: f64,
    /// The number of clauses behind the verdict.
    pub uses: u64,
    /// What each cue showed, in the order of [`AspectCue::ALL`].
    pub cues: Vec<CueFinding>,
}

/// What one cue shows of one verb.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CueFinding {
    /// The construction.
    pub cue: AspectCue,
    /// How often the verb was in it.
    pub count: u64,
    /// How often an average verb of the corpus would have been, given as many chances.
    pub expected: f64,
    /// What it adds to the log-odds that a use of the verb is a state.
    pub stativity: f64,
    /// What it adds to the log-odds that a use, if an event, is telic.
    pub telicity: f64,
}

impl LexicalAspect {
    /// The class in a few words, such as `individual-level state`.
    pub fn kind(&self) -> Option<String> {
        let level = self.state_level.map_or(String::new(), |level| format!("{level}-level "));
        self.vendler_class.map(|class| format!("{level}{class}"))
    }

    /// What stativity and telicity rest on: for each cue, the log of a verb's odds of showing it
    /// over those of its corpus.
    pub fn inputs(verb: &VerbCounts, norms: &Norms) -> Vec<f64> {
        contrasts(&CueCounts::of(&verb.usages, norms), norms)
    }
}

impl Judge {
    /// The aspect of a verb in all its uses. A cue has a confidence of its own, so it counts even
    /// where the rest of the frame is in doubt.
    pub fn aspect(&self, verb: &VerbCounts) -> LexicalAspect {
        let frames = self.cues_by(verb, |usage| blind_frame(&usage.frame));
        let is_settled = frames.values().any(Sense::is_settled_by);
        self.weigh_cues(&CueCounts::of(&verb.usages, &self.norms), is_settled)
    }

    /// The aspect of a verb in each of its frames, whole or core as `frame_of` picks.
    pub fn aspect_by<'a>(
        &self,
        verb: &'a VerbCounts,
        frame_of: fn(&Usage) -> &Frame,
    ) -> BTreeMap<&'a Frame, LexicalAspect> {
        let frames = self.cues_by(verb, frame_of).into_iter();
        frames.map(|(frame, counts)| (frame, self.weigh_cues(&counts, false))).collect()
    }

    fn cues_by<'a, Key: Ord>(
        &self,
        verb: &'a VerbCounts,
        frame_of: impl Fn(&'a Usage) -> Key,
    ) -> BTreeMap<Key, CueCounts> {
        let mut frames = BTreeMap::<_, Vec<_>>::new();
        for usage in verb.usages.iter().filter(|usage| usage.band != Band::Doubtful) {
            frames.entry(frame_of(usage)).or_default().push(usage);
        }
        frames.into_iter().map(|(it, usages)| (it, CueCounts::of(usages, &self.norms))).collect()
    }

    fn weigh_cues(&self, verb: &CueCounts, has_non_stative_sense: bool) -> LexicalAspect {
        let (model, corpus, contrasts) =
            (self.model, &self.norms.aspect, contrasts(verb, &self.norms));
        let stativity = model.stativity.probability(&contrasts);
        let telic = model.telicity.probability(&contrasts);
        let finding = |&cue: &AspectCue| CueFinding {
            cue,
            count: verb.count(cue),
            expected: verb.expected(cue, corpus),
            stativity: model.stativity.weights[cue as usize] * contrasts[cue as usize],
            telicity: model.telicity.weights[cue as usize] * contrasts[cue as usize],
        };
        // A look has a direction too, but looks are also cast *at* things.
        let directed = verb.count(AspectCue::Direction).saturating_sub(verb.aimed);
        let mut aspect = LexicalAspect {
            non_stative_sense: match has_non_stative_sense {
                true => Sense::Yes,
                false => Sense::of(verb, corpus, self.policy, stativity),
            },
            stativity: rounded(stativity),
            telicity: rounded((1.0 - stativity) * telic),
            vendler_class: None,
            state_level: None,
            locomotion: rounded(saturating(verb.share(directed), DIRECTED_SHARE)),
            uses: verb.uses,
            cues: AspectCue::ALL.iter().map(finding).collect(),
        };
        if let Some((class, level)) = vendler::classify(&aspect, verb, telic) {
            (aspect.vendler_class, aspect.state_level) = (Some(class), level);
        }
        aspect
    }
}

fn contrasts(verb: &CueCounts, norms: &Norms) -> Vec<f64> {
    AspectCue::ALL.iter().map(|&cue| verb.contrast(cue, &norms.aspect)).collect()
}
