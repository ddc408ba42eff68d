//! From a dependency tree to the chunks of one verb.

use verbarium_syntax::{Category, Relation, Tag, TokenId};

use crate::chunk::{Chunk, ChunkKind};
use crate::draft::Draft;
use crate::rule;
use crate::tree::{REACH, SUBJECTS, Tree};
use crate::{complement, oblique};

const AUXILIARIES: &[Relation] = &[Relation::Aux, Relation::AuxPass];

/// Lists the verb's chunks in the order of the text.
pub(crate) fn list(tree: Tree, draft: &mut Draft) {
    let verb = draft.verb;
    if let Some(lender) = lender(tree, verb) {
        let helpers = tree.having(lender, &[Relation::Mark, Relation::Aux, Relation::AuxPass]);
        let shared = helpers.filter_map(|helper| dependent(tree, lender, helper));
        draft.chunks.extend(shared.map(|chunk| Chunk { implicit: true, ..chunk }));
        if !draft.chunks.is_empty() {
            draft.apply(rule::SHARED_AUXILIARY);
        }
    }
    // In "the plan has been to leave", what precedes the copula is no part of the verb's clause.
    let copula = tree
        .child(verb, &[Relation::Cop])
        .filter(|&copula| copula < verb && !is_passive_be(tree, verb));
    let outer = |id: TokenId| Some(id) < copula && !tree.is_wh(id);
    let own = tree.children(verb).filter(|&child| !outer(child));
    draft.chunks.extend(own.filter_map(|child| dependent(tree, verb, child)));
    if let Some(it) = expletive_object(tree, verb)
        && let Some(chunk) = draft.chunks.iter_mut().find(|chunk| chunk.head == Some(it))
    {
        chunk.kind = ChunkKind::Object;
        draft.apply(rule::EXPLETIVE_OBJECT);
    }
    let place = draft.chunks.partition_point(|chunk| chunk.implicit || chunk.head < Some(verb));
    draft.chunks.insert(place, Chunk::new(ChunkKind::Verb, verb, tree[verb].tag));
}

/// The *it* of *find it odd to wait*, but not that of *is it odd?*
pub(crate) fn expletive_object(tree: Tree, verb: TokenId) -> Option<TokenId> {
    tree.having(verb, &[Relation::Expl])
        .find(|&id| id > verb && tree.word(id) == "it" && tree.lemma(verb) != "be")
}

/// The earlier conjunct whose auxiliaries a verb shares: *was washed and **dried***.
fn lender(tree: Tree, verb: TokenId) -> Option<TokenId> {
    let earlier = |&id: &TokenId| {
        let head = tree.first_conjunct(id).filter(|&head| tree[head].tag == tree[id].tag)?;
        let bare = !tree.has(id, AUXILIARIES) && !tree.has(id, SUBJECTS) && tree.to(id).is_none();
        bare.then_some(head)
    };
    std::iter::successors(earlier(&verb), earlier).take(REACH).last()
}

/// The chunk that a child of the verb heads, if the grammar reads it.
pub(crate) fn dependent(tree: Tree, verb: TokenId, id: TokenId) -> Option<Chunk> {
    let token = &tree[id];
    let kind = match token.relation {
        Relation::Nsubj | Relation::NsubjPass => ChunkKind::Subject,
        Relation::Expl => ChunkKind::Expletive,
        Relation::Obj => ChunkKind::Object,
        Relation::Iobj => ChunkKind::IndirectObject,
        Relation::Aux | Relation::AuxPass => auxiliary(tree, verb, id),
        // "Could of won".
        Relation::Mark | Relation::Case | Relation::Advmod if is_reduced_have(tree, id) => {
            ChunkKind::Have
        }
        Relation::Cop if is_passive_be(tree, verb) => ChunkKind::PassiveAuxiliary,
        Relation::Mark if token.tag == Tag::To => ChunkKind::To,
        Relation::CompoundPrt => ChunkKind::Particle,
        Relation::Advmod if matches!(tree.word(id), "not" | "n't" | "nt") => ChunkKind::Negation,
        Relation::Advmod => ChunkKind::Adverb,
        Relation::Csubj => return Some(complement::clausal(tree, id, ChunkKind::ClausalSubject)),
        Relation::Ccomp | Relation::Xcomp => return Some(complement::chunk(tree, verb, id)),
        Relation::Advcl => return oblique::prepositional_clause(tree, verb, id),
        Relation::Obl | Relation::OblAgent | Relation::OblUnmarked => {
            return Some(oblique::chunk(tree, verb, id));
        }
        Relation::Case if id > verb && token.category == Category::Adp => {
            return Some(oblique::stranded(id));
        }
        _ => return None,
    };
    Some(Chunk { wh: tree.is_wh(id), ..Chunk::new(kind, id, token.tag) })
}

/// Whether a word is the *of* or *a* that spells *have* after a modal.
fn is_reduced_have(tree: Tree, id: TokenId) -> bool {
    tree.earlier(id).take(2).any(|id| tree[id].tag == Tag::Md)
        && matches!(tree.word(id), "of" | "a")
}

/// A parser may take a past participle for a verb and yet its *be* for a copula.
pub(crate) fn is_passive_be(tree: Tree, verb: TokenId) -> bool {
    let helped = || {
        tree.having(verb, &[Relation::Aux, Relation::Cop])
            .last()
            .is_some_and(|last| tree[last].relation == Relation::Aux)
    };
    tree.is_verb(verb)
        && tree[verb].tag == Tag::Vbn
        && !tree.has(verb, &[Relation::NsubjOuter, Relation::AuxPass])
        && !helped()
}

fn auxiliary(tree: Tree, verb: TokenId, id: TokenId) -> ChunkKind {
    if tree[id].relation == Relation::AuxPass && tree[verb].tag != Tag::Vbg {
        return ChunkKind::PassiveAuxiliary;
    }
    match (tree.word(id), tree.lemma(id)) {
        ("'s" | "s" | "ai", _) => ChunkKind::CliticS,
        ("'d" | "d", _) => ChunkKind::CliticD,
        _ if is_reduced_have(tree, id) => ChunkKind::Have,
        _ if tree[id].tag == Tag::Md => ChunkKind::Modal,
        ("am" | "is" | "are" | "was" | "were" | "'m" | "'re", _) | (_, "be") => ChunkKind::Be,
        ("has" | "had" | "'ve", _) | (_, "have") => ChunkKind::Have,
        (_, "get") => ChunkKind::PassiveAuxiliary,
        _ => ChunkKind::Do,
    }
}
