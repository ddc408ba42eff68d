//! One verb's trace as a path through the hierarchy.

use verbarium_learner::structure::{Hierarchy, VerbClass};

use super::{Error, Step, Trace, Use, place};
use crate::Result;
use crate::hierarchy::svg::{self, Path, Stop};

/// The bytes of a sentence that fit in a caption.
const CAPTION: usize = 90;

impl Trace {
    /// The path of its one verb through the hierarchy, as an SVG diagram.
    ///
    /// # Errors
    ///
    /// If it does not have exactly one learner.
    pub fn draw(&self) -> Result<String> {
        let mut learners = self.uses.by_learner();
        learners.sort_by_key(|heard| std::cmp::Reverse(heard.len()));
        let heard = match learners.as_slice() {
            [heard] => heard,
            [] => return Err(Error::NothingToDraw.into()),
            several => {
                let commonest = several.iter().take(8).map(|heard| heard[0].heading()).collect();
                return Err(Error::SeveralToDraw { count: several.len(), commonest }.into());
            }
        };
        let stops: Vec<_> =
            self.replay().steps(heard.iter().copied()).filter(Step::moves).map(stop).collect();
        let hierarchy = Hierarchy::including(stops.iter().filter_map(|stop| stop.primary));
        Ok(svg::draw(&hierarchy, Some(&Path { verb: &heard[0].heading(), stops })))
    }
}

fn stop(step: Step) -> Stop {
    let class = VerbClass::of(&step.after);
    let own = Some(step.after.primary()).filter(|primary| primary.is_known());
    let Use { sentence, span, .. } = step.heard;
    let sentence = match step.heard.comment() {
        Some(comment) => excerpt(comment, 0),
        None => excerpt(sentence, span.start as usize),
    };
    Stop {
        primary: own.or(class.map(|class| class.vector.primary())),
        class,
        caption: format!("{}, at use {}: {sentence}", place(&step.after), step.number),
    }
}

/// As much of a sentence as fits in a caption, with the verb near its start.
fn excerpt(sentence: &str, verb: usize) -> String {
    let start = if sentence.len() <= CAPTION { 0 } else { verb.saturating_sub(CAPTION / 3) };
    let [start, end] = [start, start + CAPTION].map(|at| sentence.floor_char_boundary(at));
    let ellipsis = |is_cut: bool| if is_cut { "…" } else { "" };
    [ellipsis(start > 0), &sentence[start..end], ellipsis(end < sentence.len())].concat()
}
