//! A clause while the rules are at work on it.

use verbarium_syntax::{Clause, Relation, TokenId};

use crate::chunk::{Chunk, ChunkKind};
use crate::rule::Rule;
use crate::tree::Tree;
use crate::{copula, gaps, list, repair};

/// The chunks of one verb, and what the rules have made of them so far. It is a reused buffer.
///
/// Call [`Draft::list`], then [`Draft::fill_gaps`] when the voice and mood are known, and then
/// [`Draft::report`].
#[derive(Clone, Debug, Default)]
pub struct Draft {
    /// The verb.
    pub verb: TokenId,
    /// The word that the tree hangs the clause on: the verb, or a copula's predicate.
    pub head: TokenId,
    /// The chunks, in the order of the text.
    pub chunks: Vec<Chunk>,
    /// The rules that have applied, in order.
    pub rules: Vec<Rule>,
    /// Whether the verb may have a complement that was not found.
    pub incomplete: bool,
    pub(crate) cut_off: bool,
    /// The probability that the rules' own guesses are right.
    pub(crate) confidence: f32,
}

/// How far a rule that has to guess is trusted. The value scales the clause's confidence.
#[derive(Clone, Copy, Debug)]
pub enum Doubt {
    /// Still evidence, but never in the highest band.
    Slight,
    /// No evidence at all.
    Grave,
}

impl Draft {
    /// Starts afresh with the chunks that the tree gives a verb or a copula.
    pub fn list(&mut self, tree: Tree, verb: TokenId) {
        self.chunks.clear();
        self.rules.clear();
        self.rules.extend(tree.relabelled(verb));
        let is_copula = tree[verb].relation == Relation::Cop && !tree.is_verb(verb);
        (self.verb, self.head) = (verb, tree[verb].head.filter(|_| is_copula).unwrap_or(verb));
        (self.confidence, self.incomplete, self.cut_off) = (1.0, false, false);
        if self.head == verb {
            list::list(tree, self);
            repair::mend(tree, self);
        } else {
            copula::list(tree, self);
        }
    }

    /// Supplies what the verb is understood to have, and notes where more may be missing.
    pub fn fill_gaps(&mut self, tree: Tree, clause: &Clause) {
        gaps::fill(tree, self, clause);
    }

    /// Notes that a rule applies.
    pub fn apply(&mut self, rule: Rule) {
        self.rules.push(rule);
    }

    /// Notes that a rule applies, and may be wrong.
    pub fn guess(&mut self, rule: Rule, doubt: Doubt) {
        self.apply(rule);
        self.confidence *= match doubt {
            Doubt::Slight => 0.85,
            Doubt::Grave => 0.45,
        };
    }

    /// Notes that the verb may have a complement that was not found.
    pub(crate) fn leave_open(&mut self, rule: Rule) {
        self.apply(rule);
        self.incomplete = true;
    }

    /// Adds an implicit chunk at the place of its antecedent.
    pub(crate) fn supply(&mut self, chunk: Chunk) {
        let place = self.chunks.iter().position(|other| !other.implicit && other.head > chunk.head);
        self.chunks.insert(place.unwrap_or(self.chunks.len()), chunk);
    }

    pub(crate) fn count(&self, kind: ChunkKind) -> usize {
        self.chunks.iter().filter(|chunk| chunk.kind == kind).count()
    }

    pub(crate) fn any(&self, test: impl Fn(ChunkKind) -> bool) -> bool {
        self.chunks.iter().any(|chunk| test(chunk.kind))
    }
}
