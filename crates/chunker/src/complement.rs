//! Clauses and predicatives that are a verb's complements, and reported speech among them.

use verbarium_syntax::{Relation, Tag, TokenId};

use crate::chunk::{Chunk, ChunkKind};
use crate::tree::{REACH, Tree};

/// A complement is named by its form, since schemes and parsers differ over `ccomp` and `xcomp`.
pub(crate) fn chunk(tree: Tree, verb: TokenId, id: TokenId) -> Chunk {
    let tag = tree.leading_tag(id);
    let has_subject = tree.has(id, &[Relation::Nsubj, Relation::NsubjPass, Relation::Expl]);
    let is_ccomp = tree[id].relation == Relation::Ccomp;
    let form = match tag {
        _ if tree.to(id).is_some() => ChunkKind::Infinitive,
        _ if tag.is_finite() || has_subject => ChunkKind::Clause,
        Tag::Vb if is_ccomp => ChunkKind::Clause,
        Tag::Vb => ChunkKind::Infinitive,
        Tag::Vbg => ChunkKind::Gerund,
        _ => ChunkKind::Predicative,
    };
    let kind = match form {
        // "Ann wants to", "Ann knows why", "Ann said no": the rest of the clause is unspoken.
        ChunkKind::Predicative if tag == Tag::To => ChunkKind::Infinitive,
        ChunkKind::Predicative if is_ccomp && tree.is_wh(id) => ChunkKind::Clause,
        ChunkKind::Predicative if is_ccomp && tag == Tag::Uh => ChunkKind::Quotation,
        _ if is_ccomp && (is_quoted(tree, verb, id) || is_reported(tree, verb, id)) => {
            ChunkKind::Quotation
        }
        ChunkKind::Clause if tag == Tag::Vb && !has_subject => ChunkKind::Quotation,
        ChunkKind::Clause if tag == Tag::Vbg => ChunkKind::Gerund,
        _ => form,
    };
    // In "What do you want to eat?" the *wh*-phrase has left the complement, which is no question.
    let wh = opening_wh(tree, id).is_some_and(|wh| wh > verb || id < verb)
        || tree.having(id, &[Relation::Mark]).any(|mark| tree.word(mark) == "whether");
    Chunk { function: form.function(), wh, ..clausal(tree, id, kind) }
}

/// The clause after a copula: *the plan is **to leave***.
pub(crate) fn of_copula(tree: Tree, copula: TokenId, id: TokenId) -> Chunk {
    let after = |relations| tree.having(id, relations).find(|&child| child > copula);
    let helper = after(&[Relation::Aux, Relation::AuxPass, Relation::Cop]);
    let (tag, marker) = (tree[helper.unwrap_or(id)].tag, after(&[Relation::Mark]));
    let kind = match tag {
        Tag::Vb if after(&[Relation::Nsubj]).is_none() => ChunkKind::Infinitive,
        Tag::Vbg => ChunkKind::Gerund,
        _ => ChunkKind::Clause,
    };
    Chunk { marker, ..Chunk::new(kind, id, tag) }
}

/// Whether a clause stands before or around the verb that reports it, as in *it will rise, he
/// added*, and is not merely fronted, as in *why it rose I cannot say*.
fn is_reported(tree: Tree, verb: TokenId, clause: TokenId) -> bool {
    let Some(subject) = tree.child(verb, &[Relation::Nsubj]) else { return false };
    let opening = tree.subtree(subject).first.min(verb);
    let is_set_off = tree.before(opening).is_some_and(|id| tree[id].relation == Relation::Punct);
    if clause > verb {
        return is_set_off
            && tree.subtree(clause).first < opening
            && !tree.is_wh(tree.subtree(clause).first);
    }
    let is_marked = tree.has(clause, &[Relation::Mark]);
    !is_marked && (is_set_off || opening_wh(tree, clause).is_none())
}

pub(crate) fn clausal(tree: Tree, id: TokenId, kind: ChunkKind) -> Chunk {
    // "Would like for Ann to come".
    let first = tree.child(id, &[Relation::Mark]);
    let marker = first.filter(|&mark| tree.word(mark) == "for").or_else(|| tree.to(id)).or(first);
    Chunk {
        marker,
        wh: opening_wh(tree, id).is_some(),
        ..Chunk::new(kind, id, tree.leading_tag(id))
    }
}

/// The *wh*-phrase that a clause opens with, which may belong to a complement of its verb.
pub(crate) fn opening_wh(tree: Tree, clause: TokenId) -> Option<TokenId> {
    complement_chain(tree, clause).find_map(|id| {
        let first = tree.children(id).find(|&child| tree[child].relation != Relation::Cc);
        let fronted = |&first: &TokenId| first < clause && tree.is_wh(first);
        (id <= clause && tree.is_wh(id)).then_some(id).or(first.filter(fronted))
    })
}

/// A clause, its clausal complement, the complement of that, and so on.
pub(crate) fn complement_chain(tree: Tree, clause: TokenId) -> impl Iterator<Item = TokenId> {
    let inner = move |&id: &TokenId| tree.child(id, &[Relation::Xcomp, Relation::Ccomp]);
    std::iter::successors(Some(clause), inner).take(REACH)
}

/// Whether punctuation sets a clause off as the words that were spoken.
pub(crate) fn is_quoted(tree: Tree, verb: TokenId, clause: TokenId) -> bool {
    let marks_between = |from, to| {
        let between = tree.after(from).take_while(|&id| id < to).take(32 * REACH);
        between.filter(|&id| tree.is_quotation_mark(id)).count()
    };
    if clause < verb {
        return marks_between(clause, verb) % 2 == 1;
    }
    let edge = tree.subtree(clause).first;
    let opener = tree.before(edge);
    edge > verb
        && opener.is_some_and(|id| tree.is_quotation_mark(id) || tree.word(id) == ":")
        && marks_between(edge, clause) % 2 == 0
}
