//! The rules in their order: chunks, repairs, auxiliaries, mood, gaps, frame.

use verbarium_syntax::{Category, Clause, Dependent, ParticlePlace, Relation, Sentence, TokenId};

use crate::chunk::{Chunk, ChunkKind};
use crate::draft::Draft;
use crate::rule::Rule;
use crate::tree::{Node, Tree};
use crate::{arguments, auxiliaries, chunker, gaps, mood, oblique, repair};

/// Reads clauses off dependency trees. It holds only buffers, so keep one for each thread.
#[derive(Clone, Debug, Default)]
pub struct Grammar {
    nodes: Vec<Node>,
    draft: Draft,
}

/// A clause, and how the grammar came by it.
#[derive(Clone, Debug, PartialEq)]
pub struct Derivation {
    /// The clause.
    pub clause: Clause,
    /// Its chunks, implicit ones among them.
    pub chunks: Vec<Chunk>,
    /// The rules that applied, in order.
    pub rules: Vec<Rule>,
}

impl Grammar {
    /// Replaces `clauses` with a clause for each lexical verb of the sentence, in order.
    ///
    /// Syntax alone cannot tell an argument from an adjunct, so every slot of a frame counts as an
    /// argument. [`Grammar::clauses_with`] leaves that choice to the caller.
    pub fn clauses(&mut self, sentence: &Sentence, clauses: &mut Vec<Clause>) {
        self.clauses_with(sentence, clauses, |_| {});
    }

    /// The same, but `select` sets `argument` for the [selectable](Dependent::is_selectable)
    /// dependents of each clause. It sees the clause as [`Grammar::clauses`] would give it, and the
    /// grammar then finds a slot for each argument.
    pub fn clauses_with(
        &mut self,
        sentence: &Sentence,
        clauses: &mut Vec<Clause>,
        select: impl FnMut(&mut Clause),
    ) {
        clauses.clear();
        self.read(sentence, select, |clause, _| clauses.push(clause));
    }

    /// The same clauses as [`Grammar::clauses`] gives, each with its chunks and rules.
    pub fn derivations(&mut self, sentence: &Sentence) -> Vec<Derivation> {
        self.derivations_with(sentence, |_| {})
    }

    /// The same clauses as [`Grammar::clauses_with`] gives, each with its chunks and rules.
    pub fn derivations_with(
        &mut self,
        sentence: &Sentence,
        select: impl FnMut(&mut Clause),
    ) -> Vec<Derivation> {
        let mut derivations = Vec::new();
        self.read(sentence, select, |clause, Draft { chunks, rules, .. }| {
            derivations.push(Derivation { clause, chunks: chunks.clone(), rules: rules.clone() });
        });
        derivations
    }

    fn read(
        &mut self,
        sentence: &Sentence,
        mut select: impl FnMut(&mut Clause),
        mut each: impl FnMut(Clause, &Draft),
    ) {
        let mut verbs =
            sentence.ids().filter(|&id| sentence[id].category == Category::Verb).peekable();
        if verbs.peek().is_none() {
            return;
        }
        let tree = Tree::new(sentence, &mut self.nodes);
        for verb in verbs {
            each(clause(tree, verb, &mut self.draft, &mut select), &self.draft);
        }
    }
}

fn clause(
    tree: Tree,
    verb: TokenId,
    draft: &mut Draft,
    select: impl FnOnce(&mut Clause),
) -> Clause {
    let mut clause = Clause { verb, governor: governor(tree, verb), ..Clause::default() };
    draft.start(verb);
    chunker::chunk(tree, draft);
    repair::mend(tree, draft);
    auxiliaries::read(tree, draft, &mut clause);
    clause.mood = mood::read(tree, draft);
    gaps::fill(tree, draft, &clause);
    list_dependents(tree, draft, &mut clause);
    (clause.incomplete, clause.cut_off) = (draft.incomplete, draft.cut_off);
    clause.confidence = tree[verb].frame_confidence * draft.confidence;
    arguments::read(draft, &mut clause, select);
    clause
}

fn governor(tree: Tree, verb: TokenId) -> Option<TokenId> {
    // Both infinitives of "forced him to stop and wait" are complements.
    let shares = tree[verb].relation == Relation::Conj && !tree[verb].tag.is_finite();
    let complement = tree[verb].head.filter(|_| shares).unwrap_or(verb);
    let selected = matches!(tree[complement].relation, Relation::Xcomp | Relation::Ccomp);
    tree[complement].head.filter(|&head| selected && tree.is_verb(head))
}

fn list_dependents(tree: Tree, draft: &mut Draft, clause: &mut Clause) {
    for chunk in &mut draft.chunks {
        let Some(function) = chunk.function else {
            if chunk.kind == ChunkKind::Particle {
                clause.particle = clause.particle.or(chunk.head);
            }
            continue;
        };
        // An implicit dependent is as sure as the link that makes the grammar look for it.
        let link = chunk.head.filter(|_| !chunk.implicit).unwrap_or(draft.verb);
        chunk.dependent = clause.dependents.len() as u16;
        clause.dependents.push(Dependent {
            function,
            head: chunk.head,
            marker: chunk.marker.map(|marker| oblique::spell(tree, marker)),
            extent: chunk.head.map(|head| tree.extent(head, draft.verb)),
            implicit: chunk.implicit,
            confidence: tree[link].link_confidence,
            ..Dependent::default()
        });
    }
    if let Some(particle) = clause.particle {
        let between = |id| draft.verb < id && id < particle;
        let split = tree.having(draft.verb, &[Relation::Obj, Relation::Iobj]).any(between);
        clause.particle_place =
            Some(if split { ParticlePlace::Split } else { ParticlePlace::Joined });
        draft.apply(Rule::Particle);
    }
    if draft.any(|kind| kind == ChunkKind::Adjunct) {
        draft.apply(Rule::Adjunct);
    }
}
