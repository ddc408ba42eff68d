//! How often each cue of aspect was seen, for one verb or for a whole corpus.

use verbarium_evidence::Usage;
use verbarium_syntax::{Phrase, Spatial};

use super::AspectCue;
use crate::Norms;
use crate::norms::prepositions;
use crate::profile::blind_frame;
use crate::strength::share;

/// A verb starts with as many average clauses as it takes to expect this many of the rarer outcome.
const PRIOR: f64 = 2.0;
/// No cue counts for more than this log-odds ratio, so that one idiom cannot decide a verdict.
const GREATEST_CONTRAST: f64 = 2.5;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct CueCounts {
    pub uses: u64,
    /// Clauses that chose between the simple tenses, the perfect and the progressive.
    tensed: u64,
    /// Those of them whose progressive would have been refused, as it looks like *be going to*.
    before_infinitive: u64,
    /// Clauses with *at* and no object, which aim without moving.
    pub aimed: u64,
    /// Clauses with an object.
    pub transitive: u64,
    /// Clauses with a goal, a path or a source.
    pub with_path: u64,
    counts: [u64; AspectCue::ALL.len()],
}

impl CueCounts {
    pub fn of<'a>(usages: impl IntoIterator<Item = &'a Usage>, norms: &Norms) -> Self {
        let mut all = Self::default();
        for Usage { frame, cues, voice, count, .. } in usages {
            let (tensed, progressives) = (all.tensed, all.count(AspectCue::Progressive));
            all.add(norms.aspect_cues(*cues, *voice), *count);
            let frame = &*blind_frame(frame);
            let Some(first) = frame.complements().first() else { continue };
            let is_path = |marker| Spatial::of(marker).is_some_and(|it| it != Spatial::Place);
            all.aimed += count * u64::from(first.marker.as_deref() == Some("at"));
            all.transitive += count * u64::from(frame.objects() > 0);
            all.with_path += count * u64::from(prepositions(frame).any(is_path));
            if first.phrase == Phrase::Inf && all.count(AspectCue::Progressive) == progressives {
                all.before_infinitive += all.tensed - tensed;
            }
        }
        all
    }

    pub fn add(&mut self, cues: impl Iterator<Item = AspectCue>, count: u64) {
        let mut tensed = false;
        for cue in cues {
            self.counts[cue as usize] += count;
            tensed |= cue.is_tense();
        }
        self.uses += count;
        self.tensed += if tensed { count } else { 0 };
    }

    pub fn count(&self, cue: AspectCue) -> u64 {
        self.counts[cue as usize]
    }

    /// How often an average verb of the corpus would show a cue, given as many chances.
    pub fn expected(&self, cue: AspectCue, corpus: &Self) -> f64 {
        corpus.rate(cue) * self.chances(cue) as f64
    }

    /// Sets a verb against its corpus, by a log-odds ratio that is shrunk when the chances are few.
    pub fn contrast(&self, cue: AspectCue, corpus: &Self) -> f64 {
        let (count, rate) = (self.count(cue), corpus.rate(cue));
        let (missed, prior) =
            (self.chances(cue).saturating_sub(count), PRIOR / rate.min(1.0 - rate));
        let odds = (count as f64 + prior * rate) / (missed as f64 + prior * (1.0 - rate));
        (odds * (1.0 - rate) / rate).ln().clamp(-GREATEST_CONTRAST, GREATEST_CONTRAST)
    }

    /// Some clauses as a share of all, pulled towards none when they are few.
    pub fn share(&self, clauses: u64) -> f64 {
        share(clauses as f64, self.uses as f64)
    }

    /// The clauses in which a cue could have been seen.
    fn chances(&self, cue: AspectCue) -> u64 {
        match cue {
            AspectCue::Progressive => self.tensed - self.before_infinitive,
            _ if cue.is_tense() => self.tensed,
            _ => self.uses,
        }
    }

    /// The share of its chances that a cue took, never quite none or all.
    fn rate(&self, cue: AspectCue) -> f64 {
        (self.count(cue) as f64 + 0.5) / (self.chances(cue) as f64 + 1.0)
    }
}
