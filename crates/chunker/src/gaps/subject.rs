//! Understood subjects: control, raising, coordination and relatives.

use verbarium_syntax::{Category, Mood, Relation, Tag, TokenId, antecedent};

use super::extraction;
use crate::chunk::{Chunk, ChunkKind};
use crate::draft::Draft;
use crate::oblique::prepositional_clause;
use crate::rule::{self, Rule};
use crate::tree::{REACH, SUBJECTS, Tree};

/// Gives a subject to a verb that has none of its own.
pub(super) fn supply(tree: Tree, draft: &mut Draft, mood: Mood) {
    let (source, rule) = match mood {
        Mood::Imperative | Mood::Uninflected => (Source::Nowhere, rule::UNSPOKEN_SUBJECT),
        _ => source(tree, draft.head),
    };
    let head = resolve(tree, source, REACH);
    let (kind, rule) = match head.map(|head| tree[head].relation) {
        Some(Relation::Expl) if rule == rule::ADJUNCT_CONTROL => (None, rule::UNSPOKEN_SUBJECT),
        Some(Relation::Expl) => (Some(ChunkKind::Expletive), rule::RAISING),
        _ => (Some(ChunkKind::Subject), rule),
    };
    draft.supply(Chunk::understood(kind.unwrap_or(ChunkKind::Subject), kind.and(head)));
    draft.apply(rule);
}

/// The subject of a predicate, whether spoken or understood.
pub(crate) fn of(tree: Tree, predicate: TokenId) -> Option<TokenId> {
    resolve(tree, Source::SubjectOf(predicate), REACH)
}

/// Where an understood subject is to be found.
#[derive(Clone, Copy)]
enum Source {
    Word(TokenId),
    SubjectOf(TokenId),
    Nowhere,
}

fn resolve(tree: Tree, from: Source, reach: usize) -> Option<TokenId> {
    let word = match from {
        Source::Word(word) => word,
        Source::SubjectOf(predicate) if reach > 0 => {
            let nominal = tree.child(predicate, &[Relation::Nsubj, Relation::NsubjPass]);
            let own = nominal.or_else(|| tree.child(predicate, SUBJECTS));
            own.or_else(|| resolve(tree, source(tree, predicate).0, reach - 1))?
        }
        _ => return None,
    };
    Some(antecedent(tree.sentence(), word).unwrap_or(word))
}

fn source(tree: Tree, id: TokenId) -> (Source, Rule) {
    let unspoken = (Source::Nowhere, rule::UNSPOKEN_SUBJECT);
    let Some(head) = tree[id].head else { return unspoken };
    let tag = tree.leading_tag(id);
    match tree[id].relation {
        Relation::Conj => (Source::SubjectOf(head), rule::SHARED_SUBJECT),
        _ if extraction::is_tough(tree, id) => unspoken,
        Relation::Xcomp => {
            let object =
                tree.child(head, &[Relation::Iobj]).or_else(|| tree.child(head, &[Relation::Obj]));
            match object {
                Some(object) => (Source::Word(object), rule::OBJECT_CONTROL),
                None => (Source::SubjectOf(head), rule::SUBJECT_CONTROL),
            }
        }
        Relation::Advcl if let Some(object) = prepositional_controller(tree, head, id) => {
            (Source::Word(object), rule::OBJECT_CONTROL)
        }
        Relation::Advcl if !tag.is_finite() => (Source::SubjectOf(head), rule::ADJUNCT_CONTROL),
        Relation::AclRelcl if tree.to(id).is_none() => (Source::Word(head), rule::SUBJECT_GAP),
        // "The man I think left".
        Relation::Ccomp if tag.is_finite() && tree[head].relation == Relation::AclRelcl => {
            (tree[head].head.map_or(Source::Nowhere, Source::Word), rule::SUBJECT_GAP)
        }
        // Not "a way of cooking" or "a book to read", but "work to be done".
        Relation::Acl if !tree.has(id, &[Relation::Mark]) || is_passive_infinitive(tree, id) => {
            (Source::Word(head), rule::REDUCED_RELATIVE)
        }
        Relation::Amod if tree[head].category != Category::Verb => {
            (Source::Word(head), rule::REDUCED_RELATIVE)
        }
        _ => unspoken,
    }
}

/// The object in *kept us from leaving* and *thanked her for coming*.
fn prepositional_controller(tree: Tree, verb: TokenId, clause: TokenId) -> Option<TokenId> {
    let marker = prepositional_clause(tree, verb, clause)?.marker?;
    let controls = matches!(tree.word(marker), "from" | "into" | "of" | "for");
    tree.child(verb, &[Relation::Obj]).filter(|_| controls)
}

fn is_passive_infinitive(tree: Tree, id: TokenId) -> bool {
    tree[id].tag == Tag::Vbn && tree.has(id, &[Relation::AuxPass]) && tree.to(id).is_some()
}
