//! The frame: a clause's arguments, put in active order and named by their shape.

use compact_str::CompactString;
use nom::Parser;
use nom::branch::alt;
use nom::combinator::{opt, success, verify};
use smallvec::SmallVec;
use verbarium_syntax::{Clause, Frame, Function, Phrase, Slot, Tag, Voice};

use crate::chunk::ChunkKind::{
    Agent, ClausalSubject, Expletive, Gerund, IndirectObject, Infinitive, Object, Oblique,
    Predicative, PrepositionalClause, Quotation, Stranded, Subject,
};
use crate::chunk::{Chunk, ChunkKind, Chunks, Parsed, first, run};
use crate::draft::Draft;
use crate::notation::is_marker;
use crate::rule::Rule;

/// More prepositional phrases than this say nothing about the verb, and stay out of the frame.
const MOST_OBLIQUES: usize = 4;

/// The arguments whose places depend on the voice.
#[derive(Clone, Copy, Default)]
struct Core<'a> {
    subject: Option<&'a Chunk>,
    objects: [Option<&'a Chunk>; 2],
    /// A clause in the subject's stead, which is a complement in active order.
    extraposed: Option<&'a Chunk>,
    /// A passive's subject, where it is the noun phrase of a stranded preposition.
    prepositional: Option<&'a Chunk>,
    rule: Option<Rule>,
}

/// The arguments that keep their places.
#[derive(Clone, Copy)]
struct Rest<'a> {
    predicative: Option<&'a Chunk>,
    obliques: Chunks<'a>,
    clauses: Chunks<'a>,
}

fn objects(input: Chunks<'_>) -> Parsed<'_, [Option<&Chunk>; 2]> {
    (opt(first(IndirectObject)), opt(first(Object))).map(<[_; 2]>::from).parse_complete(input)
}

fn active(input: Chunks) -> Parsed<Core> {
    let core = |subject, extraposed, rule| Core {
        subject: Some(subject),
        extraposed,
        rule,
        ..Core::default()
    };
    let subject = alt((
        (first(Expletive), first(Subject))
            .map(|(_, subject)| core(subject, None, Some(Rule::Existential))),
        (first(Expletive), first(ClausalSubject))
            .map(|(it, clause)| core(it, Some(clause), Some(Rule::Extraposition))),
        first(Expletive).map(|it| core(it, None, Some(Rule::Expletive))),
        first(Subject).map(|subject| core(subject, None, None)),
        first(ClausalSubject).map(|clause| core(clause, None, Some(Rule::ClausalSubject))),
    ));
    (subject, run(ChunkKind::is_subject), objects)
        .map(|(core, _, objects)| Core { objects, ..core })
        .parse_complete(input)
}

fn passive(input: Chunks) -> Parsed<Core> {
    let subjects = (opt(first(Expletive)), opt(first(Subject)), opt(first(ClausalSubject)));
    let (input, ((_, promoted, extraposed), subject, kept)) =
        (subjects, opt(first(Agent)), objects).parse_complete(input)?;
    let core = |objects, rule| Core { subject, objects, extraposed, prepositional: None, rule };
    let stranding = nom::combinator::peek((run(|kind| kind == Predicative), first(Stranded)));
    let keeps = |wanted: usize| verify(success(()), move |_| kept[wanted].is_some());
    alt((
        verify(success(core(kept, Some(Rule::ImpersonalPassive))), |_| promoted.is_none()),
        stranding.map(|_| Core {
            prepositional: promoted,
            ..core(kept, Some(Rule::PrepositionalPassive))
        }),
        keeps(1).map(|()| core([promoted, kept[1]], Some(Rule::RetainedObject))),
        keeps(0).map(|()| core([kept[0], promoted], Some(Rule::RetainedObject))),
        success(core([None, promoted], subject.map(|_| Rule::ByPhrase))),
    ))
    .parse_complete(input)
}

fn rest(input: Chunks) -> Parsed<Rest> {
    let obliques = run(|kind| matches!(kind, Stranded | Oblique));
    (opt(first(Predicative)), obliques, run(|_| true))
        .map(|(predicative, obliques, clauses)| Rest { predicative, obliques, clauses })
        .parse_complete(input)
}

/// Builds the frame of a clause whose dependents are listed, and gives each argument its slot.
pub(crate) fn read(draft: &mut Draft, clause: &mut Clause, select: impl FnOnce(&mut Clause)) {
    let mut arguments: SmallVec<[Chunk; 6]> = SmallVec::new();
    for chunk in draft.chunks.iter().filter(|chunk| chunk.kind.is_argument()) {
        let kind =
            if chunk.kind == Agent && clause.voice == Voice::Active { Oblique } else { chunk.kind };
        arguments.push(Chunk { kind, ..*chunk });
    }
    arguments.sort_by_key(|chunk| chunk.kind);
    let core = if clause.voice == Voice::Passive { passive } else { active };
    // Every clause has been given a subject by now, and every other part is optional.
    let Ok((_, (core, rest))) = (core, rest).parse_complete(&arguments[..]) else { return };
    draft.rules.extend(core.rule);

    match core.subject {
        Some(subject) => fill(clause, subject, phrase(subject), None),
        None => clause.frame.slots.push(Slot { phrase: Phrase::Np, marker: None }),
    }
    for object in core.objects.into_iter().flatten() {
        fill(clause, object, Phrase::Np, None);
    }
    if let Some(predicative) = rest.predicative {
        fill(clause, predicative, Phrase::Adj, None);
    }
    fill_obliques(clause, rest.obliques, core.prepositional);
    // A verb has one clausal complement, and the tree's own kinds outrank a prepositional clause.
    let own = rest.clauses.iter().find(|chunk| chunk.kind != PrepositionalClause);
    let clausal = own.or(core.extraposed).or(rest.clauses.first());
    if let Some(chunk) = clausal {
        let marker = complementiser(chunk, marker(clause, chunk));
        fill(clause, chunk, phrase(chunk), marker);
    }

    select(clause);
    add_selected(clause);

    let rule = shape(&clause.frame);
    clause.rule = rule.name();
    draft.apply(rule);
}

/// Finds a slot for each argument that has none. Two of one kind share theirs.
fn add_selected(clause: &mut Clause) {
    let rank = |slot: &Slot| match slot.phrase {
        Phrase::Np => (0, None),
        Phrase::Ext => (1, None),
        Phrase::Adj => (2, None),
        Phrase::Adv => (3, None),
        Phrase::Pp => (4, slot.marker.clone()),
        _ => (5, None),
    };
    for index in 0..clause.dependents.len() {
        let dependent = &clause.dependents[index];
        if !dependent.argument || dependent.slot.is_some() {
            continue;
        }
        let marker = dependent.marker.clone();
        let phrase = match (dependent.function, &marker) {
            (Function::Measure, _) => Phrase::Ext,
            (_, None) => Phrase::Adv,
            (Function::PrepositionalClause, _) => Phrase::Ing,
            _ => Phrase::Pp,
        };
        let slot = Slot { phrase, marker };
        let slots = &mut clause.frame.slots;
        if dependent.head.is_none()
            || slots.len() >= 8
            || !slot.marker.as_deref().is_none_or(is_marker)
        {
            clause.dependents[index].argument = false;
            continue;
        }
        let place = slots.iter().position(|other| *other == slot).unwrap_or_else(|| {
            let place = 1 + slots[1..].iter().take_while(|it| rank(it) <= rank(&slot)).count();
            slots.insert(place, slot);
            let filled = clause.dependents.iter_mut().filter_map(|it| it.slot.as_mut());
            filled.filter(|slot| usize::from(**slot) >= place).for_each(|slot| *slot += 1);
            place
        });
        let place = Some(place as u8);
        let ousted = clause.dependents.iter_mut().filter(|it| it.slot == place && !it.argument);
        ousted.for_each(|adjunct| adjunct.slot = None);
        clause.dependents[index].slot = place;
    }
}

/// Prepositional phrases come in alphabetical order, so that their order in the text makes no new
/// frame, and a verb does not select one preposition twice.
fn fill_obliques(clause: &mut Clause, obliques: Chunks, promoted: Option<&Chunk>) {
    let mut marked: SmallVec<[(CompactString, &Chunk); MOST_OBLIQUES]> = SmallVec::new();
    for (place, chunk) in obliques.iter().enumerate().take(MOST_OBLIQUES) {
        let Some(marker) = marker(clause, chunk).filter(|marker| is_marker(marker)) else {
            continue;
        };
        if marked.iter().all(|(other, _)| *other != marker) {
            marked.push((marker, promoted.filter(|_| place == 0).unwrap_or(chunk)));
        }
    }
    marked.sort_by(|a, b| a.0.cmp(&b.0));
    for (marker, chunk) in marked {
        fill(clause, chunk, Phrase::Pp, Some(marker));
    }
}

fn fill(clause: &mut Clause, chunk: &Chunk, phrase: Phrase, marker: Option<CompactString>) {
    let dependent = &mut clause.dependents[usize::from(chunk.dependent)];
    (dependent.slot, dependent.argument) = (Some(clause.frame.slots.len() as u8), true);
    clause.frame.slots.push(Slot { phrase, marker });
}

fn marker(clause: &Clause, chunk: &Chunk) -> Option<CompactString> {
    clause.dependents[usize::from(chunk.dependent)].marker.clone()
}

fn phrase(chunk: &Chunk) -> Phrase {
    match (chunk.kind, chunk.tag) {
        (Infinitive, _) | (ClausalSubject, Tag::Vb) => Phrase::Inf,
        (Gerund, _) | (ClausalSubject | PrepositionalClause, Tag::Vbg) => Phrase::Ing,
        (ChunkKind::Clause | ClausalSubject, _) => Phrase::S,
        (PrepositionalClause, _) => Phrase::Pp,
        (Quotation, _) => Phrase::Quote,
        _ => Phrase::Np,
    }
}

/// The marker that a clausal slot shows.
fn complementiser(chunk: &Chunk, marker: Option<CompactString>) -> Option<CompactString> {
    let subordinates = |marker: &CompactString| {
        matches!(marker.as_str(), "that" | "if" | "whether" | "like" | "as if" | "as though")
    };
    match (chunk.kind, phrase(chunk)) {
        (PrepositionalClause, _) => marker,
        (_, Phrase::S | Phrase::Inf) => {
            marker.filter(subordinates).or_else(|| chunk.wh.then(|| "wh".into()))
        }
        _ => None,
    }
}

/// The rule that names a frame, by its objects and its last complement.
pub(crate) fn shape(frame: &Frame) -> Rule {
    let last = frame.complements().last();
    match (frame.objects(), last.map(|slot| (slot.phrase, slot.marker.is_some()))) {
        (_, None) => Rule::Intransitive,
        (2.., _) => Rule::Ditransitive,
        (_, Some((Phrase::Np, _))) => Rule::Transitive,
        (_, Some((Phrase::Quote, _))) => Rule::Quotation,
        (_, Some((Phrase::Ing, true))) => Rule::PrepositionalGerund,
        (0, Some((Phrase::Pp | Phrase::Adv | Phrase::Ext, _))) => Rule::Prepositional,
        (_, Some((Phrase::Pp | Phrase::Adv | Phrase::Ext, _))) => Rule::ObjectPrepositional,
        (0, Some((Phrase::Adj, _))) => Rule::Predicative,
        (_, Some((Phrase::Adj, _))) => Rule::ObjectPredicative,
        (0, Some((Phrase::S, _))) => Rule::FiniteClause,
        (_, Some((Phrase::S, _))) => Rule::ObjectClause,
        (0, Some((Phrase::Inf, _))) => Rule::Infinitive,
        (_, Some((Phrase::Inf, _))) => Rule::ObjectInfinitive,
        (0, Some((Phrase::Ing, _))) => Rule::Gerund,
        (_, Some((Phrase::Ing, _))) => Rule::ObjectGerund,
    }
}
