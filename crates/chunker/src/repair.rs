//! A parser labels each word alone, so the labels of one clause may not fit together.
//!
//! A treebank's links are sure, so most of these rules leave them alone.

use verbarium_syntax::{Category, Function, Relation, Tag, TokenId};

use crate::chunk::{Chunk, ChunkKind};
use crate::draft::{Doubt, Draft};
use crate::rule;
use crate::tree::{REACH, SUBJECTS, Tree};

/// The confidence from which a link is taken at its word.
pub(crate) const SURE: f32 = 0.95;

/// Makes the draft's chunks fit together.
pub(crate) fn mend(tree: Tree, draft: &mut Draft) {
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
    mend_clitic(tree, draft);
    mend_voice(tree, draft);
}

/// The place of the less sure of two chunks that cannot both be right.
fn weaker_rival(tree: Tree, draft: &Draft) -> Option<usize> {
    let chunks = || draft.chunks.iter().enumerate().filter(|(_, chunk)| chunk.kind.is_argument());
    chunks().find_map(|(place, earlier)| {
        chunks().skip_while(|&(other, _)| other <= place).find_map(|(other, later)| {
            let (first, second) = (sureness(tree, earlier), sureness(tree, later));
            let subjects = (earlier.kind, later.kind) == (ChunkKind::Subject, ChunkKind::Subject);
            let clash = subjects
                || (first.min(second) < SURE && are_rivals(tree, draft.head, earlier, later));
            clash.then_some(if first <= second { place } else { other })
        })
    })
}

fn are_rivals(tree: Tree, verb: TokenId, earlier: &Chunk, later: &Chunk) -> bool {
    let Some(head) = earlier.head else { return false };
    let is_ccomp =
        |chunk: &Chunk| chunk.head.is_some_and(|id| tree[id].relation == Relation::Ccomp);
    match (earlier.kind, later.kind) {
        // In "baked Ben a pie" and "told him it was late" it is only the label that is wrong.
        (ChunkKind::Object, _) if may_receive(tree, verb, head) => false,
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

/// *'s* is a possessive, *is* or *has*, and parsers often guess wrong.
fn mend_clitic(tree: Tree, draft: &mut Draft) {
    let verb = draft.head;
    let in_doubt = |id: TokenId| tree.word(id) == "'s" && tree[id].link_confidence < 1.0;
    let has_object =
        draft.chunks.iter().any(|chunk| chunk.kind == ChunkKind::Object && chunk.head > Some(verb));
    let passive = |chunk: &Chunk| {
        chunk.kind == ChunkKind::PassiveAuxiliary && chunk.head.is_some_and(in_doubt)
    };
    if let Some(clitic) = draft
        .chunks
        .iter()
        .position(passive)
        .filter(|_| has_object && !tree.has(verb, &[Relation::OblAgent]))
    {
        draft.chunks[clitic].kind = ChunkKind::CliticS;
        return draft.guess(rule::CLITIC_HAS, Doubt::Slight);
    }
    let bare = (tree[verb].tag, tree[verb].relation) == (Tag::Vbg, Relation::Root)
        && !draft.any(ChunkKind::is_auxiliary);
    let clitic = tree.before(verb).filter(|&id| bare && in_doubt(id));
    if let Some((clitic, noun)) = clitic.and_then(|clitic| Some((clitic, tree.before(clitic)?))) {
        let place =
            draft.chunks.iter().position(|chunk| chunk.kind == ChunkKind::Verb).unwrap_or(0);
        draft.chunks.insert(place, Chunk::new(ChunkKind::CliticS, clitic, Tag::Vbz));
        if !draft.any(ChunkKind::is_subject) {
            draft.chunks.insert(place, Chunk::new(ChunkKind::Subject, noun, tree[noun].tag));
        }
        draft.guess(rule::CLITIC_IS, Doubt::Slight);
    }
}

fn mend_voice(tree: Tree, draft: &mut Draft) {
    let (verb, token) = (draft.head, tree[draft.head]);
    let last = draft.chunks.iter().rposition(|chunk| chunk.kind.is_auxiliary());
    if let Some(be) = last.map(|place| &mut draft.chunks[place]) {
        let signs = token.tag == Tag::Vbn
            && tree.has(verb, &[Relation::NsubjPass, Relation::OblAgent])
            && !tree.has(verb, &[Relation::Obj]);
        if signs && matches!(be.kind, ChunkKind::Be | ChunkKind::CliticS) {
            be.kind = ChunkKind::PassiveAuxiliary;
            draft.guess(rule::UNLABELLED_PASSIVE, Doubt::Slight);
        }
        return;
    }
    // Most verbs spell the past tense and the participle alike, so their place is the better guide.
    let after_past =
        || token.head.is_some_and(|head| tree.is_verb(head) && tree[head].tag == Tag::Vbd);
    // Only a headline leaves out *be*, and it leaves out its articles too.
    let is_prose = || {
        let subject = tree.child(verb, SUBJECTS).filter(|&id| tree[id].link_confidence < 1.0);
        let article = subject.and_then(|subject| tree.child(subject, &[Relation::Det]));
        article.is_some_and(|id| tree.word(id) == "the") && tree.word(verb).ends_with(['d', 't'])
    };
    let form = match (token.tag, token.relation) {
        (Tag::Vbn, Relation::Root) if is_prose() => Tag::Vbd,
        (Tag::Vbd, Relation::Acl) => Tag::Vbn,
        (Tag::Vbn, Relation::Conj) if after_past() => Tag::Vbd,
        _ => return,
    };
    let is_main = token.relation == Relation::Root;
    if (is_main || !tree.has(verb, SUBJECTS)) && !tree.has(verb, &[Relation::OblAgent]) {
        draft
            .chunks
            .iter_mut()
            .filter(|chunk| chunk.kind == ChunkKind::Verb)
            .for_each(|chunk| chunk.tag = form);
        draft.guess(if is_main { rule::MAIN_PAST } else { rule::PAST_FORM }, Doubt::Slight);
    }
}
