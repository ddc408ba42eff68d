//! A clause while the rules are at work on it.

use verbarium_syntax::TokenId;

use crate::chunk::{Chunk, ChunkKind};
use crate::rule::Rule;

/// The chunks of one verb, and what the rules have made of them so far. It is a reused buffer.
#[derive(Clone, Debug, Default)]
pub(crate) struct Draft {
    pub verb: TokenId,
    pub chunks: Vec<Chunk>,
    pub rules: Vec<Rule>,
    /// The probability that the grammar's own guesses are right.
    pub confidence: f32,
    pub incomplete: bool,
    pub cut_off: bool,
}

/// How far a rule that has to guess is trusted. The value scales the clause's confidence.
#[derive(Clone, Copy)]
pub(crate) enum Doubt {
    /// Still evidence, but never in the highest band.
    Slight,
    /// No evidence at all.
    Grave,
}

impl Draft {
    pub fn start(&mut self, verb: TokenId) {
        self.chunks.clear();
        self.rules.clear();
        (self.verb, self.confidence, self.incomplete, self.cut_off) = (verb, 1.0, false, false);
    }

    pub fn apply(&mut self, rule: Rule) {
        self.rules.push(rule);
    }

    pub fn guess(&mut self, rule: Rule, doubt: Doubt) {
        self.apply(rule);
        self.confidence *= match doubt {
            Doubt::Slight => 0.85,
            Doubt::Grave => 0.45,
        };
    }

    /// Notes that the verb may have a complement that was not found.
    pub fn leave_open(&mut self, rule: Rule) {
        self.apply(rule);
        self.incomplete = true;
    }

    /// Adds an implicit chunk at the place of its antecedent.
    pub fn supply(&mut self, chunk: Chunk) {
        let place = self.chunks.iter().position(|other| !other.implicit && other.head > chunk.head);
        self.chunks.insert(place.unwrap_or(self.chunks.len()), chunk);
    }

    pub fn count(&self, kind: ChunkKind) -> usize {
        self.chunks.iter().filter(|chunk| chunk.kind == kind).count()
    }

    pub fn any(&self, test: impl Fn(ChunkKind) -> bool) -> bool {
        self.chunks.iter().any(|chunk| test(chunk.kind))
    }
}
