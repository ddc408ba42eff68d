//! Reported speech that the tree does not give to the verb that reports it.

use verbarium_syntax::{Relation, Spatial, Tag, TokenId, is_place_adverb};

use crate::chunk::{Chunk, ChunkKind};
use crate::complement::is_quoted;
use crate::draft::{Doubt, Draft};
use crate::rule;
use crate::tree::{SUBJECTS, Tree};

/// Gives a quotation to a verb that stands in or beside one, and has at most a hearer.
pub(super) fn supply(tree: Tree, draft: &mut Draft) {
    if draft.any(|kind| kind.is_complement() && kind != ChunkKind::IndirectObject) {
        return;
    }
    // "There stood a table", "on it sat a cat": a verb that says where reports nothing.
    let is_place = |chunk: &Chunk| match (chunk.kind, chunk.marker, chunk.head) {
        (ChunkKind::Expletive, ..) => true,
        (ChunkKind::Oblique, Some(marker), _) => {
            Spatial::of(tree.word(marker)) == Some(Spatial::Place)
        }
        (ChunkKind::Adverb, _, Some(head)) => is_place_adverb(tree.word(head)),
        _ => false,
    };
    let (head, rule) = match reported_clause(tree, draft.head) {
        Some(clause) if !draft.chunks.iter().any(is_place) => (Some(clause), rule::PARENTHETICAL),
        _ if adjoins_quotation(tree, draft.head) => (None, rule::ADJOINING_QUOTATION),
        _ => return,
    };
    draft.supply(Chunk::understood(ChunkKind::Quotation, head));
    draft.guess(rule, Doubt::Slight);
}

/// The clause that a parenthetical verb interrupts or follows.
fn reported_clause(tree: Tree, verb: TokenId) -> Option<TokenId> {
    let subject = tree.child(verb, &[Relation::Nsubj])?;
    // "You know" and "I mean" interrupt anything, and report nothing.
    if tree.word(subject) == "you" || tree.word(verb) == "mean" {
        return None;
    }
    let opening = tree.subtree(subject).first.min(verb);
    let is_set_off = tree.before(opening).is_some_and(|id| tree[id].tag == Tag::Comma);
    if let Some(clause) = tree.child(verb, &[Relation::Parataxis]).filter(|&id| id < verb) {
        let is_clause = tree.has(clause, SUBJECTS) && is_set_off;
        return (is_quoted(tree, verb, clause) || is_clause).then_some(clause);
    }
    let host = tree[verb].head.filter(|_| tree[verb].relation == Relation::Parataxis)?;
    let interrupts = tree.subtree(host).first < opening && verb < host;
    // "It rained, we left" is two statements, but "it rained, I think" is one.
    let hedges = is_set_off && tree.word(subject) == "i" && tree[verb].tag == Tag::Vbp;
    let follows = host < verb
        && (subject > verb
            || is_quoted(tree, verb, host)
            || (hedges && tree.subtree(verb).last == verb));
    (interrupts || follows).then_some(host)
}

/// *"Well," said Ann*, *Ann said: "Well."*
fn adjoins_quotation(tree: Tree, verb: TokenId) -> bool {
    let is_pause = |id: TokenId| matches!(tree.word(id), "," | ":");
    let mut after = tree.after(verb);
    let opens = after.next().is_some_and(is_pause)
        && after.next().zip(after.next()).is_some_and(|(mark, word)| {
            tree.is_quotation_mark(mark) && tree[mark].span.end == tree[word].span.start
        });
    let closes = tree.child(verb, &[Relation::Nsubj]).is_some_and(|subject| {
        let mark = tree.before(tree.subtree(subject).first.min(verb));
        let stop = mark.filter(|&id| tree.is_quotation_mark(id)).and_then(|id| tree.before(id));
        stop.is_some_and(|id| {
            matches!(tree.word(id), "," | "?" | "!")
                && Some(tree[id].span.end) == mark.map(|it| tree[it].span.start)
        })
    });
    opens || closes
}
