//! Fits the tagger's confidences to how often it is right on trees that it never learned from.

use anyhow::Result;
use verbarium_syntax::{Category, Sentence, Tag, TokenId};
use verbarium_tagger::training::{Calibration, frame_bit};
use verbarium_tagger::{Model, Tagger};

use super::loss::frame_of;
use super::tree::{Node, Tree};
use super::treebank::Label;

/// The network's probability for an answer, and whether the answer was right.
type Outcome = (f32, bool);

/// The calibrations of links and of frames, for a model that has none yet.
pub fn fit(model: Vec<u8>, held_out: &[Tree]) -> Result<[Calibration; 2]> {
    let mut tagger = Tagger::new(&Model::from_bytes(model)?);
    let (mut links, mut frames) = (Vec::new(), Vec::new());
    for tree in held_out {
        tagger.analyse_utterance(&tree.text(), 0, &[], |sentence| {
            if sentence.ids().map(|id| sentence.form(id)).eq(tree.iter().map(|node| &*node.form)) {
                let labels: Vec<Label> = tree.iter().map(Node::label).collect();
                compare(sentence, &labels, &mut links, &mut frames);
            }
        });
    }
    let right = |outcomes: &[Outcome]| {
        100.0 * outcomes.iter().filter(|outcome| outcome.1).count() as f32 / outcomes.len() as f32
    };
    eprintln!(
        "held out: {:.2}% of {} links and {:.2}% of {} frames are right",
        right(&links),
        links.len(),
        right(&frames),
        frames.len()
    );
    Ok([isotonic(&links), isotonic(&frames)])
}

fn compare(
    sentence: &Sentence,
    words: &[Label],
    links: &mut Vec<Outcome>,
    frames: &mut Vec<Outcome>,
) {
    for (id, word) in sentence.ids().zip(words) {
        let token = &sentence[id];
        if word.category() != Category::Punct {
            let right =
                token.head.unwrap_or(id) == TokenId(word.head) && token.relation == word.relation;
            links.push((token.link_confidence, right));
        }
        if token.category == Category::Verb {
            let dependents = sentence.tokens().iter().filter(|other| other.head == Some(id));
            let frame = dependents.fold(0, |frame, other| frame | frame_bit(other.relation));
            let same_form = word.category() == Category::Verb
                && (word.tag() == Tag::Vbn) == (token.tag == Tag::Vbn);
            frames
                .push((token.frame_confidence, same_form && frame == frame_of(words, id.index())));
        }
    }
}

/// The share of right answers near each knot, pooled with its neighbours until it never rises with doubt.
fn isotonic(outcomes: &[Outcome]) -> Calibration {
    // Two imagined answers at each knot keep a knot with little data near its own probability.
    let mut totals = Calibration::default().0.map(|probability| (2.0 * probability, 2.0));
    for &(probability, right) in outcomes {
        let position = Calibration::position(probability);
        for (knot, (rights, answers)) in totals.iter_mut().enumerate() {
            let nearness = (1.0 - (position - knot as f32).abs()).max(0.0);
            (*rights, *answers) = (*rights + nearness * f32::from(right), *answers + nearness);
        }
    }
    let share = |from: usize, to: usize| {
        let pooled =
            totals[from..=to].iter().fold((0.0, 0.0), |sum, knot| (sum.0 + knot.0, sum.1 + knot.1));
        pooled.0 / pooled.1
    };
    let best_after =
        |from, knot| (knot..Calibration::KNOTS).map(|to| share(from, to)).fold(0.0, f32::max);
    Calibration(std::array::from_fn(|knot| {
        (0..=knot).map(|from| best_after(from, knot)).fold(1.0, f32::min)
    }))
}
