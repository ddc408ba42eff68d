//! From a clause's chunks to its frame, and each argument's slot in that.

use compact_str::CompactString;
use smallvec::SmallVec;
use verbarium_chunker::ChunkKind::{
    self, Adjunct, Adverb, Agent, ClausalSubject, Duration, Gerund, Infinitive, Measure, Object,
    Oblique, Predicative, PrepositionalClause, Quotation, Stranded,
};
use verbarium_chunker::rule::Rule;
use verbarium_chunker::{Chunk, Draft, Tree, is_distance};
use verbarium_syntax::{
    Clause, Dependent, Frame, Function, Phrase, Relation, Slot, Tag, TokenId, Voice,
};

use crate::frame::frame;
use crate::order::{active, passive};
use crate::rules;

/// More adjuncts than this say nothing about the verb, and stay out of the frame.
const MOST_OBLIQUES: usize = 4;

type Row = SmallVec<[Chunk; 6]>;

/// Builds the frame of a clause whose dependents are listed. `select` sees the frame that form
/// alone gives, and if it chooses other arguments the frame is built again.
pub(crate) fn read(
    tree: Tree,
    draft: &mut Draft,
    clause: &mut Clause,
    select: impl FnOnce(&mut Clause),
) {
    let head = draft.head;
    // A copula's predicate is an argument, and so is a distance or what the tree calls a particle.
    let is_bound = |it: &Dependent| {
        it.head.filter(|_| !it.implicit).is_some_and(|id| match it.function {
            Function::Measure => is_distance(tree.lemma(id)),
            _ => id == head || tree.sentence()[id].relation == Relation::CompoundPrt,
        })
    };
    for chunk in draft.chunks.iter().filter(|chunk| chunk.function.is_some()) {
        let dependent = &mut clause.dependents[usize::from(chunk.dependent)];
        dependent.argument = chunk.kind == Measure || is_bound(dependent);
    }
    let mut rules = place(draft, clause);
    clause.dependents.iter_mut().for_each(|it| it.argument = it.slot.is_some());

    select(clause);
    clause.dependents.iter_mut().for_each(|it| it.argument |= is_bound(it));
    let is_misplaced = |it: &Dependent| match it.slot {
        Some(_) => !it.argument && it.function == Function::Measure,
        None => it.argument,
    };
    if clause.dependents.iter().any(is_misplaced) {
        draft.restore_object(tree, clause);
        rules = place(draft, clause);
        clause.dependents.iter_mut().for_each(|it| it.argument &= it.slot.is_some());
    }
    draft.rules.extend(rules.0.into_iter().chain([rules.1]));
    clause.rule = rules.1.name();
}

/// Fills the frame, and gives the rules of its order and of its complements.
fn place(draft: &Draft, clause: &mut Clause) -> (Option<Rule>, Rule) {
    clause.frame.slots.clear();
    clause.dependents.iter_mut().for_each(|dependent| dependent.slot = None);
    let mut row = Row::new();
    draft.chunks.iter().filter_map(|chunk| admitted(clause, chunk)).for_each(|it| row.push(it));
    row.sort_by_key(|chunk| chunk.kind);
    let order = if clause.voice == Voice::Passive { passive } else { active };
    // Every clause has been given a subject by now, and every other part is optional.
    let (rest, core) = order(&row).unwrap_or_default();

    match core.subject {
        Some(subject) => fill(clause, subject, Slot { phrase: phrase(subject), marker: None }),
        None => clause.frame.slots.push(Slot { phrase: Phrase::Np, marker: None }),
    }
    let mut complements = Row::new();
    for &object in core.objects.into_iter().flatten() {
        complements.push(Chunk { kind: Object, ..object });
    }
    add_others(clause, rest, core.extraposed, &mut complements);
    let (unread, rule) = frame(&complements).unwrap_or((&[], rules::INTRANSITIVE));
    let mut promoted = core.prepositional;
    for chunk in &complements[..complements.len() - unread.len()] {
        let marker = marker(clause, chunk);
        // Before a clause, these are complementisers.
        let compares = chunk.kind == PrepositionalClause
            && chunk.tag.is_finite()
            && matches!(marker.as_deref(), Some("like" | "as if" | "as though"));
        let slot = Slot { phrase: if compares { Phrase::S } else { phrase(chunk) }, marker };
        let is_stranded = chunk.kind == Oblique && chunk.head.is_none();
        fill(clause, promoted.take_if(|_| is_stranded).unwrap_or(chunk), slot);
    }
    (core.rule, rule)
}

/// A chunk as the frame takes it, if it does.
fn admitted(clause: &Clause, chunk: &Chunk) -> Option<Chunk> {
    chunk.function?;
    let dependent = dependent(clause, chunk);
    let kind = match chunk.kind {
        Agent if clause.voice == Voice::Active => Oblique,
        Measure | Adverb | Adjunct | Duration if !dependent.argument => return None,
        Adjunct if dependent.marker.is_some() => Oblique,
        Adjunct => Adverb,
        Duration => Measure,
        kind => kind,
    };
    let is_marked = matches!(kind, Stranded | Oblique | PrepositionalClause);
    (!is_marked || dependent.marker.as_deref().is_some_and(Slot::is_marker))
        .then_some(Chunk { kind, ..*chunk })
}

/// Adds the complements other than objects. Prepositional phrases come in alphabetical order, so that
/// their order in the text makes no new frame.
fn add_others(clause: &Clause, chunks: &[Chunk], extraposed: Option<&Chunk>, row: &mut Row) {
    let is_selected = |chunk: &Chunk| dependent(clause, chunk).argument;
    let clausal = |chunk: &Chunk| match phrase(chunk) {
        Phrase::Inf => Chunk { kind: Infinitive, ..*chunk },
        Phrase::Ing => Chunk { kind: Gerund, ..*chunk },
        _ => Chunk { kind: ChunkKind::Clause, ..*chunk },
    };
    let has_clause = extraposed.is_some() || chunks.iter().any(|it| it.kind >= Infinitive);
    let mut obliques = 0;
    for chunk in chunks {
        let is_another = row.last().is_some_and(|last| last.kind == chunk.kind);
        obliques += usize::from(matches!(chunk.kind, Stranded | Oblique));
        match chunk.kind {
            Predicative if is_another => {}
            Stranded | Oblique if obliques > MOST_OBLIQUES && !is_selected(chunk) => {}
            Stranded => row.push(Chunk { kind: Oblique, ..*chunk }),
            PrepositionalClause if (has_clause || is_another) && !is_selected(chunk) => {}
            _ => row.push(*chunk),
        }
    }
    extraposed.into_iter().for_each(|chunk| row.push(clausal(chunk)));
    if obliques > 1 {
        let start = row.partition_point(|chunk| chunk.kind < Oblique);
        let end = row.partition_point(|chunk| chunk.kind <= Oblique);
        row[start..end].sort_by_key(|it| (&dependent(clause, it).marker, !is_selected(it)));
    }
}

/// Gives a chunk the next slot. A verb does not take one kind of phrase twice, so a second
/// argument shares the slot of the first, and a second adjunct has none.
fn fill(clause: &mut Clause, chunk: &Chunk, slot: Slot) {
    let (slots, dependent) =
        (&mut clause.frame.slots, &mut clause.dependents[usize::from(chunk.dependent)]);
    let repeats = matches!(slot.phrase, Phrase::Pp | Phrase::Adv | Phrase::Ext)
        && slots.last() == Some(&slot);
    if !repeats && slots.len() < Frame::MAX_SLOTS {
        slots.push(slot);
    } else if !repeats || !dependent.argument {
        return;
    }
    dependent.slot = Some(slots.len() as u8 - 1);
}

fn dependent<'a>(clause: &'a Clause, chunk: &Chunk) -> &'a Dependent {
    &clause.dependents[usize::from(chunk.dependent)]
}

fn phrase(chunk: &Chunk) -> Phrase {
    match (chunk.kind, chunk.tag) {
        (Infinitive, _) | (ClausalSubject, Tag::Vb) | (PrepositionalClause, Tag::To) => Phrase::Inf,
        (Gerund, _) | (ClausalSubject | PrepositionalClause, Tag::Vbg) => Phrase::Ing,
        (ChunkKind::Clause | ClausalSubject, _) => Phrase::S,
        (Oblique | PrepositionalClause, _) => Phrase::Pp,
        (Measure, _) => Phrase::Ext,
        (Predicative, _) => Phrase::Adj,
        (Adverb, _) => Phrase::Adv,
        (Quotation, _) => Phrase::Quote,
        _ => Phrase::Np,
    }
}

/// The marker that a complement's slot shows.
fn marker(clause: &Clause, chunk: &Chunk) -> Option<CompactString> {
    let marker = dependent(clause, chunk).marker.as_ref();
    let subordinates = |marker: &&CompactString| {
        matches!(marker.as_str(), "that" | "if" | "whether" | "like" | "as if" | "as though")
            || (chunk.kind == Infinitive && *marker == "for")
    };
    match chunk.kind {
        Oblique | PrepositionalClause => marker.cloned(),
        Infinitive | ChunkKind::Clause => {
            marker.filter(subordinates).cloned().or_else(|| chunk.wh.then(|| "wh".into()))
        }
        _ => None,
    }
}

/// The production that reads a frame which was written out, with no sentence.
pub(crate) fn production(written: &Frame) -> Rule {
    let chunk = |slot: &Slot| {
        let kind = match slot.phrase {
            Phrase::Np => Object,
            Phrase::Pp => Oblique,
            Phrase::S => ChunkKind::Clause,
            Phrase::Inf => Infinitive,
            Phrase::Ing if slot.marker.is_some() => PrepositionalClause,
            Phrase::Ing => Gerund,
            Phrase::Adj => Predicative,
            Phrase::Quote => Quotation,
            Phrase::Adv => Adverb,
            Phrase::Ext => Measure,
        };
        Chunk::new(kind, TokenId(0), Tag::Sym)
    };
    let mut row: Row = written.complements().iter().map(chunk).collect();
    row.sort_by_key(|chunk| chunk.kind);
    frame(&row).map_or(rules::INTRANSITIVE, |(_, rule)| rule)
}
