//! The tables that hold the learner's verdicts: `verbs` and `frames`.

use foldhash::HashMap;
use verbarium_learner::alternation::{Alternation, Alternations};
use verbarium_learner::aspect::LexicalAspect;
use verbarium_learner::structure::{Arguments, Vector};
use verbarium_lexicon::{Entry, FrameCounts, Parts};
use verbarium_syntax::{Frame, Phrase};

use super::Plan;
use crate::Result;
use crate::statistics::Share;
use crate::table::{Columns, Row, named};

const FIRST_AGE: &str = "The earliest age of a use, in months";

pub struct VerbRow<'a> {
    entry: &'a Entry,
    /// The words in the piece.
    words: u64,
    vector: Vector,
    aspect: LexicalAspect,
    alternations: Alternations,
}

impl VerbRow<'_> {
    /// With no evidence, a strength is only the learner's starting point.
    fn if_used(&self) -> Option<&Self> {
        (self.entry.uses() > 0).then_some(self)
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
        c.part(|it| &it.vector);
        c.add("non_stative_sense", "Whether Brent's tests find a sense that is no state", |it| {
            named(it.aspect.non_stative_sense)
        });
        declare_aspect(c, |it| Some(&it.if_used()?.aspect));
        c.add("state_level", "For a state, whether it is lasting or passing", |it| {
            it.if_used()?.aspect.state_level.map(named)
        });
        for &alternation in Alternation::ALL {
            c.add(
                named(alternation).replace('-', "_"),
                format_args!("The strength of the {alternation} alternation, from 0 to 1"),
                |it| Some(it.if_used()?.alternations.strength(alternation)),
            );
        }
        c.add("locomotion", "How likely it is to name a way of moving", |it| {
            Some(it.if_used()?.aspect.locomotion)
        });
    }
}

pub fn write_verbs(plan: Plan) -> Result<()> {
    let (judges, request) = (plan.judges()?, plan.request);
    let sizes = plan.for_pieces(|lexicon, piece| Ok(lexicon.size(piece)))?;
    plan.write::<VerbRow>(Parts::COUNTS | Parts::DOCUMENTS, |piece, entry, out| {
        let (judges, counts) = (&judges[piece], &entry.counts);
        if request.keeps_if_listed(entry.uses()) {
            out.push(&VerbRow {
                entry,
                words: sizes[piece].words,
                vector: judges.judge().structure(counts).vector,
                aspect: LexicalAspect::of(counts, &judges.aspect, judges.policy),
                alternations: Alternations::of(counts),
            });
        }
    })
}

pub struct FrameRow<'a> {
    entry: &'a Entry,
    counts: &'a FrameCounts,
    share: Share,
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
        Share::declare(c, "share", "Their share of the verb's uses", |it| it.share);
        c.add("passive", "Those of them that are passive", |it| it.counts.passive);
        c.add("documents", "The documents that have one", |it| *it.counts.documents);
        c.add("doubtful", "Clauses that may have this frame", |it| it.counts.doubtful);
        c.add("first_age", FIRST_AGE, |it| it.counts.first_age);
        c.add("verb_count", "The verb's uses in any frame", |it| it.share.total);
        c.add("verb_first_age", "The earliest age of any of those", |it| it.entry.first_age());
        c.add("attachment", "`argument`, `adjunct` or `unknown` for each `PP`, in order", |it| {
            let phrases = it.counts.frame.complements().iter().filter(|it| it.phrase == Phrase::Pp);
            let markers = phrases.filter_map(|slot| slot.marker.as_deref());
            let all: Vec<_> =
                markers.map(|marker| named(it.arguments.attachment(marker))).collect();
            (!all.is_empty()).then(|| all.join(" "))
        });
        c.add("core_frame", "The frame without its adjuncts", |it| it.core.to_string());
        c.add("core_count", "The verb's uses that have that core frame", |it| it.core_count);
        declare_aspect(c, |it| it.aspect);
    }
}

pub fn write_frames(plan: Plan) -> Result<()> {
    let (judges, request) = (plan.judges()?, plan.request);
    plan.write::<FrameRow>(Parts::COUNTS | Parts::DOCUMENTS, |piece, entry, out| {
        let (judges, total) = (&judges[piece], entry.uses());
        let arguments = &judges.judge().arguments(&entry.counts);
        let aspects = LexicalAspect::by_frame(&entry.counts, &judges.aspect, judges.policy);
        let aspects: HashMap<_, _> = aspects.into_iter().collect();
        let cores: Vec<_> = entry.frames.iter().map(|it| arguments.core_frame(&it.frame)).collect();
        let mut core_counts = HashMap::<_, u64>::default();
        for (counts, core) in entry.frames.iter().zip(&cores) {
            *core_counts.entry(core).or_default() += counts.count;
        }
        for (counts, core) in entry.frames.iter().zip(&cores) {
            if request.keeps(counts.count) {
                let (share, core_count) = (Share { count: counts.count, total }, core_counts[core]);
                let aspect = aspects.get(&counts.frame);
                out.push(&FrameRow { entry, counts, share, arguments, core, core_count, aspect });
            }
        }
    })
}

fn declare_aspect<'r, R>(c: &mut Columns<'r, R>, get: impl Fn(&'r R) -> Option<&'r LexicalAspect>) {
    c.add("stativity", "How likely it is to name a state", |it| Some(get(it)?.stativity));
    c.add("telicity", "How likely its event is to have an end", |it| Some(get(it)?.telicity));
    c.add(
        "vendler_class",
        "`state`, `activity`, `accomplishment` or `achievement`, if sure",
        |it| get(it)?.vendler_class.map(named),
    );
}
