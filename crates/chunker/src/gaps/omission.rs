//! Complements that are spoken once for two verbs, or that lie outside the verb's own clause.

use verbarium_syntax::{Category, Relation, Tag, TokenId, antecedent};

use super::extraction;
use crate::chunk::{Chunk, ChunkKind};
use crate::draft::{Doubt, Draft};
use crate::list::dependent;
use crate::oblique::spell;
use crate::repair::SURE;
use crate::rule;
use crate::tree::{REACH, SUBJECTS, Tree};

/// Gives a later conjunct the complements that it shares with the first.
pub(super) fn share(tree: Tree, draft: &mut Draft) {
    let verb = draft.head;
    let Some(first) = tree.first_conjunct(verb) else {
        return;
    };
    if !tree.is_verb(first)
        || verb.0.abs_diff(first.0) > 2 * REACH as u16
        || draft.any(ChunkKind::is_complement)
    {
        return;
    }
    // In "wash and dry the cups" the tree gives the object to "wash", across "dry".
    let beyond = tree.children(first).filter(|&child| child > verb).take(REACH);
    let before = draft.chunks.len();
    for chunk in beyond.filter_map(|child| dependent(tree, first, child)) {
        if chunk.kind.is_argument() && !chunk.kind.is_subject() {
            draft.supply(Chunk { implicit: true, ..chunk });
        }
    }
    if draft.chunks.len() > before {
        return draft.apply(rule::SHARED_COMPLEMENT);
    }
    // What is taken out of one conjunct is taken out of both: "the cups that I washed and dried".
    let fronted = tree.child(first, &[Relation::Obj]).filter(|&object| object < first);
    let filler = fronted.map(|object| antecedent(tree.sentence(), object).unwrap_or(object));
    let filler =
        filler.or_else(|| extraction::at(tree, first).filter(|gap| gap.is_object(tree))?.filler);
    let alike = tree[first].tag == tree[verb].tag && !tree.has(verb, &[Relation::AuxPass]);
    if filler.is_some() && alike && !tree.has(verb, SUBJECTS) {
        draft.supply(Chunk::understood(ChunkKind::Object, filler));
        draft.guess(rule::SHARED_GAP, Doubt::Slight);
    }
}

/// Looks for reasons why a verb with no complement may have one all the same.
pub(super) fn note(tree: Tree, draft: &mut Draft) {
    let verb = draft.head;
    if draft.any(|kind| kind.is_complement() || kind == ChunkKind::Measure) {
        return;
    }
    if is_comparative(tree, verb) {
        draft.leave_open(rule::COMPARATIVE);
    } else if extraction::may_have_lost_object(tree, verb)
        && !draft.any(|kind| kind == ChunkKind::Stranded)
    {
        draft.leave_open(rule::POSSIBLE_GAP);
    } else if has_stray_neighbour(tree, verb)
        || trails_off(tree, verb)
        || (is_aside(tree, verb) && !draft.any(|kind| kind == ChunkKind::Oblique))
    {
        draft.leave_open(rule::LOOSE_COMPLEMENT);
    }
}

/// Whether the verb is the last word before a comma, a dash or dots that end the sentence.
fn trails_off(tree: Tree, verb: TokenId) -> bool {
    let trails = |id| matches!(tree.word(id), "," | "-" | "--" | "–" | "—" | "..." | "…");
    let mut rest = tree.after(verb);
    rest.next().is_some_and(trails) && rest.all(|id| tree.is_quotation_mark(id))
}

/// *More than Ann ate*, *as Ben said*.
fn is_comparative(tree: Tree, verb: TokenId) -> bool {
    let governor = tree[verb].head.filter(|_| tree[verb].relation == Relation::Xcomp);
    let compares = |mark| matches!(spell(tree, mark).as_str(), "than" | "as");
    tree.having(governor.unwrap_or(verb), &[Relation::Mark]).any(compares)
}

/// Whether the verb may be reporting a clause that the tree does not give it: *It works, I suppose.*
fn is_aside(tree: Tree, verb: TokenId) -> bool {
    let Some(subject) = tree.child(verb, &[Relation::Nsubj]) else { return false };
    let edge = tree.subtree(verb).first;
    let set_off =
        tree.before(edge).is_some_and(|id| matches!(tree[id].tag, Tag::Comma | Tag::CloseQuote));
    matches!(tree[verb].relation, Relation::Parataxis | Relation::Discourse)
        || (edge == verb && tree[verb].relation == Relation::Root)
        || (set_off
            && edge == tree.subtree(subject).first
            && !tree.is_wh(subject)
            && !matches!(tree[verb].relation, Relation::Root | Relation::Ccomp))
        || tree.child(verb, &[Relation::Parataxis]).is_some_and(|it| it < subject.min(verb))
}

/// Whether what follows the verb may be its complement, though the tree does not say so.
fn has_stray_neighbour(tree: Tree, verb: TokenId) -> bool {
    use Category::{Det, Noun, Pron, Propn};
    let next = tree.after(verb).take(2).find(|&id| tree[id].tag != Tag::Comma);
    let announces = next.is_some_and(|id| tree[id].tag == Tag::OpenQuote || tree.word(id) == ":");
    // A parser has given the noun phrase to another word, or found no name for its link.
    let nominal = tree
        .after(verb)
        .next()
        .filter(|&id| matches!(tree[id].category, Det | Noun | Pron | Propn));
    let phrase = nominal.map(|id| tree[id].head.filter(|_| tree[id].category == Det).unwrap_or(id));
    let unclaimed = phrase.is_some_and(|id| tree[id].link_confidence < SURE)
        && phrase != tree.child(verb, &[Relation::Nsubj]);
    // "Wash and dry the cups", if the tree gives the object to "dry" alone.
    let lends = tree.child(verb, &[Relation::Conj]).is_some_and(|next| {
        next.0.abs_diff(verb.0) == 2
            && tree.has(next, &[Relation::Obj])
            && !tree.has(next, SUBJECTS)
    });
    announces || unclaimed || lends || tree.has(verb, &[Relation::Dep])
}
