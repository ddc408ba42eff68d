//! The tables that hold the learner's verdicts: `verbs` and `frames`.

use foldhash::HashMap;
use verbarium_learner::Verdicts;
use verbarium_learner::alternation::Alternation;
use verbarium_learner::aspect::LexicalAspect;
use verbarium_learner::structure::Arguments;
use verbarium_lexicon::{Entry, FrameCounts, Parts};
use verbarium_syntax::{Feature, Frame, Phrase};

use super::Plan;
use crate::Result;
use crate::hierarchy::declare_features;
use crate::statistics::Estimate;
use crate::table::{Columns, Row, named};

const FIRST_AGE: &str = "The earliest age of a use, in months";

pub struct VerbRow<'a> {
    entry: &'a Entry,
    /// The words in the piece.
    words: u64,
    verdicts: Verdicts,
}

impl VerbRow<'_> {
    /// With no evidence, a strength is only the learner's starting point.
    fn aspect(&self) -> Option<&LexicalAspect> {
        (self.entry.uses() > 0).then_some(&self.verdicts.aspect)
    }
}

impl Row for VerbRow<'_> {
    fn declare(c: &mut Columns<Self>) {
        c.verb(|it| Some(it.entry.verb()));
        c.add("count", "Its uses", |it| it.entry.uses());
        c.add("per_million", "Its uses in a million words", |it| {
            it.entry.uses() as f64 * 1e6 / it.words as f64
        });
        c.add("documents", "The documents that have a use", |it| it.entry.document_count());
        c.add("doubtful", "Its clauses whose frame is in doubt", |it| it.entry.doubtful());
        c.add("first_age", FIRST_AGE, |it| it.entry.first_age());
        c.add("class", "The row of [Figure 1](hierarchy.md) that it fits, if any", |it| {
            Some(it.verdicts.structure.class?.name())
        });
        c.part(|it| &it.verdicts.structure.vector);
        c.add("non_stative_sense", "Whether Brent's cues find a sense that is no state", |it| {
            named(it.verdicts.aspect.non_stative_sense)
        });
        declare_aspect(c, Self::aspect);
        c.add("state_level", "`individual` for a lasting state, `stage` for a passing one", |it| {
            it.aspect()?.state_level.map(named)
        });
        for &alternation in Alternation::ALL {
            c.add(
                named(alternation).replace('-', "_"),
                format_args!("The chance that it allows the {alternation} alternation"),
                |it| it.verdicts.alternations[alternation].probability,
            );
        }
        c.add("locomotion", "From 0 to 1, how much it takes a direction and no object", |it| {
            Some(it.aspect()?.locomotion)
        });
        c.add("family", "Its [family](../methods/families.md), if that is likely enough", |it| {
            Some(it.verdicts.given_family()?.name)
        });
        c.add("family_confidence", "The chance that the family is right", |it| {
            Some(it.verdicts.given_family()?.confidence)
        });
        c.add("family_runner_up", "The next likeliest family", |it| {
            it.verdicts.given_family().and(Some(it.verdicts.family.as_ref()?.runner_up.name))
        });
        declare_features(c, &Feature::COMPLEMENTS, |it| &it.verdicts.structure.vector);
    }
}

pub fn write_verbs(plan: Plan) -> Result<()> {
    let (judges, request) = (plan.judges()?, plan.request);
    let sizes = plan.for_pieces(|lexicon, piece| Ok(lexicon.size(piece)))?;
    plan.write::<VerbRow>(Parts::COUNTS | Parts::DOCUMENTS, |piece, entry, out| {
        if request.keeps_if_listed(entry.uses()) {
            let verdicts = judges[piece].verdicts(&entry.counts);
            out.push(&VerbRow { entry, words: sizes[piece].words, verdicts });
        }
    })
}

pub struct FrameRow<'a> {
    entry: &'a Entry,
    counts: &'a FrameCounts,
    share: Estimate,
    arguments: &'a Arguments,
    core: &'a Frame,
    core_count: u64,
    aspect: Option<&'a LexicalAspect>,
}

impl Row for FrameRow<'_> {
    fn declare(c: &mut Columns<Self>) {
        c.verb(|it| Some(it.entry.verb()));
        c.add("frame", "The [frame](patterns.md)", |it| it.counts.frame.to_string());
        c.add("count", "The verb's uses in it", |it| it.counts.count);
        Estimate::declare(c, "share", "Their share of the verb's uses", |it| it.share);
        c.add("passive", "Those of them that are passive", |it| it.counts.passive);
        c.add("documents", "The documents that have one", |it| *it.counts.documents);
        c.add("doubtful", "Those whose frame is in doubt", |it| it.counts.doubtful);
        c.add("first_age", FIRST_AGE, |it| it.counts.first_age);
        c.add("verb_count", "The verb's uses in any frame", |it| it.share.share.total);
        c.add("verb_first_age", "The earliest age of any of those", |it| it.entry.first_age());
        c.add("attachment", "For each `PP`: `argument` if the verb has it far more often than other verbs do, else `adjunct` or `unknown`", |it| {
            let phrases = it.counts.frame.complements().iter().filter(|it| it.phrase == Phrase::Pp);
            let markers = phrases.filter_map(|slot| slot.marker.as_deref());
            let all: Vec<_> =
                markers.map(|marker| named(it.arguments.attachment(marker))).collect();
            (!all.is_empty()).then(|| all.join(" "))
        });
        c.add(
            "core_frame",
            "The frame without its adjuncts; the commonest, if its uses differ",
            |it| it.core.to_string(),
        );
        c.add("core_count", "The verb's uses that have that core frame", |it| it.core_count);
        declare_aspect(c, |it| it.aspect);
    }
}

pub fn write_frames(plan: Plan) -> Result<()> {
    let frames = plan.scope.lexicon.frames().to_vec();
    let (judges, request) = (plan.judges()?, plan.request);
    plan.write::<FrameRow>(Parts::USAGES | Parts::DOCUMENTS, |piece, entry, out| {
        let (judge, shares) = (&judges[piece], Estimate::of_frames(entry));
        let arguments = &judge.arguments(&entry.counts);
        let aspects = judge.aspect_by(&entry.counts, |usage| &usage.frame);
        let (cores, core_counts) = cores(entry, &frames, arguments);
        for (counts, core) in entry.frames.iter().zip(&cores) {
            if request.keeps(counts.count) {
                let (share, core_count) = (shares[&counts.id], core_counts[core]);
                let aspect = aspects.get(&counts.frame);
                out.push(&FrameRow { entry, counts, share, arguments, core, core_count, aspect });
            }
        }
    })
}

/// The commonest core frame of each of an entry's frames, and the uses of each core frame. A
/// lexicon of format 1 does not know them, so its adjuncts are told by their frequency.
fn cores(
    entry: &Entry,
    frames: &[Frame],
    arguments: &Arguments,
) -> (Vec<Frame>, HashMap<Frame, u64>) {
    let (mut commonest, mut totals) = (HashMap::default(), HashMap::<_, u64>::default());
    for pair in &entry.cores {
        commonest.entry(pair.frame).or_insert(pair.core);
        *totals.entry(frames[pair.core as usize].clone()).or_default() += pair.count;
    }
    let cores = entry.frames.iter().map(|it| match commonest.get(&it.id) {
        Some(&core) => frames[core as usize].clone(),
        None => {
            let core = arguments.core_frame(&it.frame);
            *totals.entry(core.clone()).or_default() += it.count;
            core
        }
    });
    (cores.collect(), totals)
}

fn declare_aspect<'r, R>(c: &mut Columns<'r, R>, get: impl Fn(&'r R) -> Option<&'r LexicalAspect>) {
    c.add("stativity", "The likely share of its uses that are states", |it| {
        Some(get(it)?.stativity)
    });
    c.add("telicity", "The likely share that are events with a built-in end", |it| {
        Some(get(it)?.telicity)
    });
    c.add(
        "vendler_class",
        "`state`, `activity`, `accomplishment` or `achievement`, if sure",
        |it| get(it)?.vendler_class.map(named),
    );
}
