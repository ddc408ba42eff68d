//! Active order: which chunks are the subject and the objects, whatever the voice.

use nom::Parser;
use nom::branch::alt;
use nom::combinator::{opt, peek, success, verify};
use verbarium_chunker::Chunk;
use verbarium_chunker::ChunkKind::{
    self, Agent, ClausalSubject, Expletive, IndirectObject, Object, Stranded, Subject,
};
use verbarium_chunker::rule::Rule;

use crate::rules;
use crate::terminal::{Chunks, Parsed, first, run};

/// The arguments whose places depend on the voice.
#[derive(Clone, Copy, Default)]
pub(crate) struct Core<'a> {
    pub subject: Option<&'a Chunk>,
    pub objects: [Option<&'a Chunk>; 2],
    /// A clause in the subject's stead, which is a complement in active order.
    pub extraposed: Option<&'a Chunk>,
    /// A passive's subject, where it is the noun phrase of a stranded preposition.
    pub prepositional: Option<&'a Chunk>,
    pub rule: Option<Rule>,
}

fn objects(input: Chunks<'_>) -> Parsed<'_, [Option<&Chunk>; 2]> {
    (opt(first(IndirectObject)), opt(first(Object))).map(<[_; 2]>::from).parse_complete(input)
}

/// The subject and objects of an active clause.
pub(crate) fn active(input: Chunks) -> Parsed<Core> {
    let core = |subject, extraposed, rule| Core {
        subject: Some(subject),
        extraposed,
        rule,
        ..Core::default()
    };
    let subject = alt((
        (first(Expletive), first(Subject))
            .map(|(_, subject)| core(subject, None, Some(rules::EXISTENTIAL))),
        // A tree may call the *it* a subject.
        (alt((first(Expletive), first(Subject))), first(ClausalSubject))
            .map(|(it, clause)| core(it, Some(clause), Some(rules::EXTRAPOSITION))),
        first(Expletive).map(|it| core(it, None, Some(rules::EXPLETIVE))),
        first(Subject).map(|subject| core(subject, None, None)),
        first(ClausalSubject).map(|clause| core(clause, None, Some(rules::CLAUSAL_SUBJECT))),
    ));
    (subject, run(ChunkKind::is_subject), objects)
        .map(|(core, _, objects)| Core { objects, ..core })
        .parse_complete(input)
}

/// Those of a passive, as they would be in the active.
pub(crate) fn passive(input: Chunks) -> Parsed<Core> {
    let subjects = (opt(first(Expletive)), opt(first(Subject)), opt(first(ClausalSubject)));
    let (input, ((_, promoted, extraposed), subject, kept)) =
        (subjects, opt(first(Agent)), objects).parse_complete(input)?;
    let core = |objects, rule| Core { subject, objects, extraposed, prepositional: None, rule };
    let stranding = peek((run(|kind| kind < Stranded), first(Stranded)));
    let keeps = |wanted: usize| verify(success(()), move |_| kept[wanted].is_some());
    alt((
        verify(success(core(kept, Some(rules::IMPERSONAL_PASSIVE))), |_| promoted.is_none()),
        stranding.map(|_| Core {
            prepositional: promoted,
            ..core(kept, Some(rules::PREPOSITIONAL_PASSIVE))
        }),
        keeps(1).map(|()| core([promoted, kept[1]], Some(rules::RETAINED_OBJECT))),
        keeps(0).map(|()| core([kept[0], promoted], Some(rules::RETAINED_OBJECT))),
        success(core([None, promoted], subject.map(|_| rules::BY_PHRASE))),
    ))
    .parse_complete(input)
}
