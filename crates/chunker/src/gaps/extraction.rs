//! Complements taken out of a clause with no word left to mark them: relatives and tough-movement.
//!
//! A relative or question word needs no rule, since the tree attaches it to its own verb.

use verbarium_syntax::{Category, Relation, Tag, TokenId};

use super::subject;
use crate::chunk::{Chunk, ChunkKind};
use crate::complement::{complement_chain, opening_wh};
use crate::draft::{Doubt, Draft};
use crate::oblique::is_time;
use crate::repair::SURE;
use crate::rule::{self, Rule};
use crate::tree::{REACH, SUBJECTS, Tree};

/// A clause that lacks a noun phrase somewhere, and the word that stands for it.
pub(super) struct Gap {
    /// The verb at the top of the clause.
    host: TokenId,
    pub filler: Option<TokenId>,
    rule: Rule,
    /// Whether the filler can only be an argument. In *the day I left* it need not be.
    sure: bool,
}

/// Supplies the object, or the noun phrase of a stranded preposition, if the gap is this verb's.
pub(super) fn supply(tree: Tree, draft: &mut Draft) {
    let Some(gap) = at(tree, draft.head) else { return };
    if let Some(stranded) = draft.chunks.iter_mut().rfind(|chunk| chunk.kind == ChunkKind::Stranded)
    {
        (stranded.kind, stranded.head) = (ChunkKind::Oblique, gap.filler);
        draft.apply(rule::STRANDED_PREPOSITION);
    } else if !gap.sure {
        draft.leave_open(rule::POSSIBLE_GAP);
    } else {
        draft.supply(Chunk::understood(ChunkKind::Object, gap.filler));
        if draft.any(|kind| kind.is_complement() && kind != ChunkKind::Object) {
            draft.guess(gap.rule, Doubt::Slight);
        } else {
            draft.apply(gap.rule);
        }
    }
}

/// The gap that falls to this verb, from its own clause or from one that it is a complement of.
pub(super) fn at(tree: Tree, verb: TokenId) -> Option<Gap> {
    let outer = |&id: &TokenId| {
        tree[id].head.filter(|_| matches!(tree[id].relation, Relation::Xcomp | Relation::Ccomp))
    };
    let gap =
        std::iter::successors(Some(verb), outer).take(REACH).find_map(|id| opened_by(tree, id))?;
    (site(tree, gap.host) == Some(verb)).then_some(gap)
}

/// Whether a verb's object is a gap.
pub(crate) fn has_object_gap(tree: Tree, verb: TokenId) -> bool {
    at(tree, verb).is_some_and(|gap| gap.is_object(tree))
}

/// Whether a parser has found no place, or only a doubtful one, for a relative or question word
/// that stands before the verb: *the change which time brings*.
pub(super) fn may_have_lost_object(tree: Tree, verb: TokenId) -> bool {
    let earlier = tree.earlier(verb).take(2 * REACH);
    let mut clause = earlier.take_while(|&id| !matches!(tree[id].tag, Tag::Stop | Tag::Wrb));
    clause.find(|&id| matches!(tree[id].tag, Tag::Wdt | Tag::Wp)).is_some_and(|word| {
        let token = &tree[word];
        let subject = token.relation == Relation::Nsubj
            && token.head.is_some_and(|head| tree.having(head, SUBJECTS).count() == 1);
        token.link_confidence < SURE && !subject && !tree.has(word, &[Relation::Case])
    })
}

fn opened_by(tree: Tree, host: TokenId) -> Option<Gap> {
    let head = tree[host].head?;
    let gap = |filler, rule, sure| Some(Gap { host, filler, rule, sure });
    let infinitive = || tree.to(host).is_some() && !tree.has(host, &[Relation::AuxPass]);
    match tree[host].relation {
        Relation::AclRelcl | Relation::Acl if has_relative_word(tree, host) => None,
        Relation::AclRelcl | Relation::Acl if infinitive() => {
            // Not "the wish to leave" or "the first to arrive".
            gap(Some(head), rule::INFINITIVAL_RELATIVE, is_light_noun(tree.lemma(head)))
        }
        // Parsers confuse "the fact he left" with "the coat he left".
        Relation::Acl if tree.has(host, SUBJECTS) && tree[host].link_confidence < SURE => {
            gap(Some(head), rule::OBJECT_GAP, false)
        }
        Relation::AclRelcl if tree.has(host, SUBJECTS) => match tree.lemma(head) {
            "way" | "reason" | "where" | "when" | "how" | "why"
                if stranded(tree, host).is_none() =>
            {
                None
            }
            lemma => {
                let setting =
                    matches!(lemma, "place" | "last" | "everywhere" | "anywhere" | "somewhere");
                gap(Some(head), rule::OBJECT_GAP, !setting && !is_time(tree, head))
            }
        },
        Relation::Xcomp | Relation::Ccomp | Relation::Advcl
            if tree[head].category == Category::Adj && (infinitive() || is_tough(tree, host)) =>
        {
            let filler =
                subject::of(tree, head).filter(|&id| tree[id].relation != Relation::Expl)?;
            // "Too heavy to lift" has a gap and "too tired to walk" has none. The same doubt attends
            // "good to go" and "it is hard to say".
            let degree = |id| matches!(tree.word(id), "too" | "enough");
            let open = is_tough(tree, host) || tree.having(head, &[Relation::Advmod]).any(degree);
            let sure =
                is_tough(tree, host) && tree.word(filler) != "it" && tree.lemma(head) != "good";
            gap(Some(filler), rule::TOUGH_MOVEMENT, sure).filter(|_| open)
        }
        _ => None,
    }
}

/// Whether the clause is the complement of *easy to read*, *worth reading* and their like.
pub(super) fn is_tough(tree: Tree, id: TokenId) -> bool {
    let tough = |id: TokenId| tree[id].category == Category::Adj && is_tough_word(tree.lemma(id));
    let worth = |head| tree[id].tag == Tag::Vbg && tree.word(head) == "worth";
    tree[id].head.is_some_and(|head| (tough(head) && tree.to(id).is_some()) || worth(head))
}

#[rustfmt::skip]
fn is_tough_word(adjective: &str) -> bool {
    matches!(
        adjective,
        "easy" | "simple" | "hard" | "tough" | "difficult" | "impossible" | "tricky" | "awkward"
            | "fun" | "nice" | "good" | "great" | "pleasant" | "interesting" | "safe" | "dangerous"
            | "cheap" | "expensive" | "costly" | "convenient" | "painful"
    )
}

/// Whether a noun says so little that an infinitive after it must be about it.
#[rustfmt::skip]
fn is_light_noun(lemma: &str) -> bool {
    matches!(
        lemma,
        "something" | "anything" | "nothing" | "everything" | "thing" | "stuff" | "what" | "lot"
            | "plenty" | "much" | "more" | "little"
    )
}

fn has_relative_word(tree: Tree, host: TokenId) -> bool {
    let that =
        |id: TokenId| id < host && tree.word(id) == "that" && tree[id].relation != Relation::Mark;
    opening_wh(tree, host).is_some()
        || complement_chain(tree, host).any(|id| tree.children(id).next().is_some_and(that))
}

/// The verb that lacks the noun phrase: the innermost one with room for it.
fn site(tree: Tree, host: TokenId) -> Option<TokenId> {
    let mut site = None;
    for id in complement_chain(tree, host) {
        let finite = tree[id].relation == Relation::Ccomp && tree.leading_tag(id).is_finite();
        if stranded(tree, id).is_some() {
            return Some(id);
        } else if tree[id].category == Category::Aux
            || (finite && (!tree.has(id, SUBJECTS) || !tree.is_verb(id)))
        {
            // "What it used to be", "the man I think left", "what I think it is".
            return None;
        }
        let has_clause = tree.has(id, &[Relation::Xcomp, Relation::Ccomp]);
        let full = tree.has(id, &[Relation::Obj, Relation::Ccomp])
            || (has_clause && tree.has(id, &[Relation::Iobj]));
        // "The book I wanted read": a participle has lost its object already.
        let participle = id != host && tree.leading_tag(id) == Tag::Vbn;
        if tree.is_verb(id) && !full && !participle {
            site = Some(id);
        }
    }
    site
}

fn stranded(tree: Tree, verb: TokenId) -> Option<TokenId> {
    let alone = |&id: &TokenId| {
        id > verb && tree[id].category == Category::Adp && !tree.has(id, &[Relation::Case])
    };
    tree.having(verb, &[Relation::Obl, Relation::Case]).find(alone)
}

impl Gap {
    /// Whether the gap is an object's.
    pub fn is_object(&self, tree: Tree) -> bool {
        self.sure && stranded(tree, self.host).is_none()
    }
}
