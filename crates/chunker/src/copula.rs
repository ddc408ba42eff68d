//! Copular clauses. A tree hangs them on the predicate, and here *be* becomes their verb.

use verbarium_syntax::{Category, Relation, Tag, TokenId, is_place_adverb};

use crate::chunk::{Chunk, ChunkKind};
use crate::draft::Draft;
use crate::list::{dependent, is_passive_be};
use crate::tree::Tree;
use crate::{complement, oblique, rule};

impl Tree<'_> {
    /// Whether a token is a *be* that heads a clause, though the tree calls it no lexical verb.
    pub fn is_copula(self, id: TokenId) -> bool {
        let token = &self[id];
        match (token.relation, token.head) {
            (Relation::Cop, Some(head)) => !self.is_verb(id) && !is_passive_be(self, head),
            (Relation::Aux | Relation::AuxPass | Relation::Fixed, _) => false,
            // The tag of "it rained, wasn't it?" repeats an auxiliary.
            (Relation::Parataxis | Relation::Discourse, _) if self.subtree(id).first == id => false,
            _ => {
                token.category == Category::Aux
                    && self.lemma(id) == "be"
                    && self.has(id, &[Relation::Nsubj, Relation::Expl, Relation::Csubj])
            }
        }
    }

    /// Whether a child of a copula's predicate is part of that phrase, and not of the clause.
    pub(crate) fn is_in_predicate(self, child: TokenId, copula: TokenId) -> bool {
        use Relation::*;
        let Some(head) = self[child].head else { return false };
        if is_outer(self, head, copula) {
            return child > copula && !matches!(self[child].relation, NsubjOuter | Parataxis);
        }
        match self[child].relation {
            Nsubj | NsubjPass | NsubjOuter | Csubj | Expl | Aux | AuxPass | Cop | Mark | Cc
            | Advcl | AdvclRelcl | Parataxis | Discourse | Vocative | Reparandum => false,
            Conj => !self.is_verb(child) && !self.has(child, &[Cop]),
            // "Is very tired", but "is often tired now".
            Advmod => {
                let modifies = self[head].category == Category::Adj || self[head].tag == Tag::Rb;
                let degree = modifies && is_degree(self.word(child));
                degree && child.0.abs_diff(head.0) <= 2
            }
            // "Is afraid of dogs", but "is a doctor in York".
            Obl | OblUnmarked => {
                let adjoins = self.before(self.subtree(child).first) == Some(head);
                self[head].category == Category::Adj && adjoins
            }
            _ => true,
        }
    }
}

/// Lists the chunks of a clause whose verb is the copula of the draft's head.
pub(crate) fn list(tree: Tree, draft: &mut Draft) {
    let (copula, head) = (draft.verb, draft.head);
    // In "the trouble is that it is small", what precedes the first copula is that one's.
    let earlier = tree.having(head, &[Relation::Cop]).take_while(|&id| id < copula).last();
    let own = |&id: &TokenId| Some(id) > earlier && !tree.is_in_predicate(id, copula);
    for child in tree.children(head).filter(own) {
        draft.chunks.extend(match tree[child].relation {
            Relation::Cop | Relation::Advcl => None,
            Relation::NsubjOuter => Some(Chunk::new(ChunkKind::Subject, child, tree[child].tag)),
            _ => dependent(tree, copula, child),
        });
    }
    for chunk in
        [Chunk::new(ChunkKind::Verb, copula, tree[copula].tag), predicate(tree, copula, head)]
    {
        let place = draft.chunks.partition_point(|other| other.head < chunk.head);
        draft.chunks.insert(place, chunk);
    }
    draft.apply(rule::COPULA);
}

fn predicate(tree: Tree, copula: TokenId, head: TokenId) -> Chunk {
    let chunk = |kind| Chunk { wh: tree.is_wh(head), ..Chunk::new(kind, head, tree[head].tag) };
    if is_outer(tree, head, copula) {
        return complement::of_copula(tree, copula, head);
    }
    match oblique::preposition(tree, head) {
        Some(marker) => Chunk { marker: Some(marker), ..chunk(ChunkKind::Oblique) },
        None if is_place_adverb(tree.word(head)) => chunk(ChunkKind::Adverb),
        None => chunk(ChunkKind::Predicative),
    }
}

/// Whether a copula's predicate is a whole clause: *the plan **is** to leave*.
fn is_outer(tree: Tree, head: TokenId, copula: TokenId) -> bool {
    tree.is_verb(head) || tree.having(head, &[Relation::Cop]).any(|inner| inner > copula)
}

#[rustfmt::skip]
fn is_degree(word: &str) -> bool {
    let of_the_clause = matches!(
        word,
        "not" | "n't" | "nt" | "never" | "always" | "often" | "usually" | "sometimes" | "still"
            | "also" | "now" | "then" | "already" | "probably" | "actually" | "again" | "here"
            | "there" | "why" | "when" | "where" | "anyway" | "though"
    );
    !of_the_clause
}
