//! A parser labels each word alone, so the labels of one clause may not fit together.
//!
//! A treebank's links are sure, so most of these rules leave them alone.

use verbarium_syntax::{Category, Function, Relation, Tag, TokenId};

use crate::chunk::{Chunk, ChunkKind};
use crate::draft::{Doubt, Draft};
use crate::rule;
use crate::tree::{REACH, Tree};

/// The confidence from which a link is taken at its word.
pub(crate) const SURE: f32 = 0.95;

/// Makes the draft's chunks fit together.
pub(crate) fn mend(tree: Tree, draft: &mut Draft) {
    let (mut subjects, mut objects, mut is_sure) = (0, 0, true);
    for chunk in &draft.chunks {
        subjects += usize::from(chunk.kind == ChunkKind::Subject);
        objects += usize::from(chunk.kind == ChunkKind::Object);
        is_sure &= !chunk.kind.is_complement() | (sureness(tree, chunk) >= SURE);
    }
    // Most clauses have nothing to mend.
    if is_sure && subjects <= 1 && objects <= 1 {
        return;
    }
    // More dependents than this are no clause that comparing them in pairs could mend.
    while draft.chunks.len() <= 4 * REACH
        && let Some(loser) = weaker_rival(tree, draft)
    {
        draft.chunks.remove(loser);
        draft.guess(rule::RIVALS, Doubt::Slight);
    }
    let unlikely = |chunk: &Chunk| is_clausal(chunk) && sureness(tree, chunk) < 0.5;
    if draft.chunks.iter().any(unlikely) {
        draft.chunks.retain(|chunk| !unlikely(chunk));
        draft.incomplete = true;
        draft.guess(rule::UNLIKELY_COMPLEMENT, Doubt::Slight);
    }
    if draft.count(ChunkKind::Object) > 1 && draft.count(ChunkKind::IndirectObject) == 0 {
        // A fronted object is the direct one: "What did you give him?"
        let follows = |chunk: &&mut Chunk| chunk.kind == ChunkKind::Object && !chunk.wh;
        if let Some(first) = draft.chunks.iter_mut().find(follows) {
            (first.kind, first.function) =
                (ChunkKind::IndirectObject, Some(Function::IndirectObject));
        }
        draft.apply(rule::TWO_OBJECTS);
    }
}

/// The place of the less sure of two chunks that cannot both be right.
fn weaker_rival(tree: Tree, draft: &Draft) -> Option<usize> {
    let chunks = || draft.chunks.iter().enumerate().filter(|(_, chunk)| chunk.kind.is_argument());
    chunks().find_map(|(place, earlier)| {
        chunks().skip_while(|&(other, _)| other <= place).find_map(|(other, later)| {
            let (first, second) = (sureness(tree, earlier), sureness(tree, later));
            let subjects = (earlier.kind, later.kind) == (ChunkKind::Subject, ChunkKind::Subject);
            let clash =
                subjects || (first.min(second) < SURE && are_rivals(tree, draft, earlier, later));
            clash.then_some(if first <= second { place } else { other })
        })
    })
}

fn are_rivals(tree: Tree, draft: &Draft, earlier: &Chunk, later: &Chunk) -> bool {
    let (Some(head), verb) = (earlier.head, draft.head) else { return false };
    let is_ccomp =
        |chunk: &Chunk| chunk.head.is_some_and(|id| tree[id].relation == Relation::Ccomp);
    match (earlier.kind, later.kind) {
        // In "baked Ben a pie" and "told him it was late" it is only the label that is wrong.
        (ChunkKind::Object, _) if may_receive(tree, verb, head) => false,
        // "What did you bake Ben?"
        (ChunkKind::Object, ChunkKind::Object)
            if earlier.wh && later.head.is_some_and(|id| may_receive(tree, verb, id)) =>
        {
            false
        }
        // "Made it clear that we left": the clause is what the "it" stands for.
        (ChunkKind::Object | ChunkKind::Predicative, _)
            if is_clausal(later) && draft.rules.contains(&rule::EXPLETIVE_OBJECT) =>
        {
            false
        }
        (ChunkKind::Object, ChunkKind::Object)
        | (ChunkKind::IndirectObject, ChunkKind::IndirectObject) => true,
        (ChunkKind::Object, _) => is_ccomp(later) && later.head > Some(verb),
        (_, ChunkKind::Object) => is_ccomp(earlier) && head > verb,
        _ => head > verb && is_clausal(earlier) && is_clausal(later),
    }
}

/// Whether a word is a name or a personal pronoun straight after the verb.
fn may_receive(tree: Tree, verb: TokenId, word: TokenId) -> bool {
    tree.before(word) == Some(verb)
        && (tree[word].category == Category::Propn
            || (tree[word].tag == Tag::Prp && tree.word(word) != "it"))
}

fn is_clausal(chunk: &Chunk) -> bool {
    chunk.kind.is_complement()
        && !matches!(chunk.kind, ChunkKind::Object | ChunkKind::IndirectObject)
}

fn sureness(tree: Tree, chunk: &Chunk) -> f32 {
    chunk.head.map_or(1.0, |id| tree[id].link_confidence)
}
