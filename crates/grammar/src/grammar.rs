//! The rules in their order: chunks, auxiliaries, mood, gaps, frame.

use verbarium_chunker::rule::Rule;
use verbarium_chunker::{Chunk, Chunker, Draft};
use verbarium_syntax::{Category, Clause, Relation, Sentence};

use crate::{arguments, auxiliaries, mood, rules};

/// Reads clauses off dependency trees. It holds buffers, so keep one for each thread.
#[derive(Clone, Debug, Default)]
pub struct Grammar {
    chunker: Chunker,
    draft: Draft,
    copula: bool,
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
    /// Sets whether a copula gets a clause, as a lexical verb does. It changes no other clause.
    #[must_use]
    pub fn copula(self, copula: bool) -> Self {
        Self { copula, ..self }
    }

    /// Every rule of the chunker and the grammar, stage by stage.
    pub fn rules() -> Vec<Rule> {
        let mut all = [verbarium_chunker::rule::ALL, rules::ALL].concat();
        all.sort_by_key(|rule| rule.stage());
        all
    }

    /// Replaces `clauses` with a clause for each lexical verb of the sentence, in order.
    ///
    /// Syntax alone cannot tell an argument from an adjunct, so every slot of a frame counts as an
    /// argument. [`Grammar::clauses_with`] leaves that choice to the caller.
    pub fn clauses(&mut self, sentence: &Sentence, clauses: &mut Vec<Clause>) {
        self.clauses_with(sentence, clauses, |_| {});
    }

    /// The same, but `select` sets `argument` for the [selectable](verbarium_syntax::Dependent::is_selectable)
    /// dependents of each clause. It sees the clause as [`Grammar::clauses`] would give it, and the
    /// grammar then finds a slot for each argument.
    pub fn clauses_with(
        &mut self,
        sentence: &Sentence,
        clauses: &mut Vec<Clause>,
        select: impl FnMut(&mut Clause),
    ) {
        self.read(sentence, clauses, select, |_, _| {});
    }

    /// The same clauses as [`Grammar::clauses_with`] gives, each with its chunks and rules.
    pub fn derivations_with(
        &mut self,
        sentence: &Sentence,
        select: impl FnMut(&mut Clause),
    ) -> Vec<Derivation> {
        let mut derivations = Vec::new();
        self.read(sentence, &mut Vec::new(), select, |clause, draft| {
            let (clause, Draft { chunks, rules, .. }) = (clause.clone(), draft.clone());
            derivations.push(Derivation { clause, chunks, rules });
        });
        derivations
    }

    fn read(
        &mut self,
        sentence: &Sentence,
        clauses: &mut Vec<Clause>,
        mut select: impl FnMut(&mut Clause),
        mut each: impl FnMut(&Clause, &Draft),
    ) {
        clauses.clear();
        let may_head = |id| {
            let token = &sentence[id];
            token.category == Category::Verb
                || self.copula
                    && (token.category == Category::Aux || token.relation == Relation::Cop)
        };
        if !sentence.ids().any(may_head) {
            return;
        }
        let tree = self.chunker.tree(sentence);
        for verb in tree.ids().filter(|&id| tree.is_verb(id) || (self.copula && tree.is_copula(id)))
        {
            let (draft, place) = (&mut self.draft, clauses.len());
            let copular = !tree.is_verb(verb) || tree.lemma(verb) == "be";
            clauses.push(Clause { verb, copular, ..Clause::default() });
            let clause = &mut clauses[place];
            draft.list(tree, verb);
            auxiliaries::read(tree, draft, clause);
            clause.mood = mood::read(tree, draft);
            draft.fill_gaps(tree, clause);
            draft.report(tree, clause);
            arguments::read(tree, draft, clause, &mut select);
            each(clause, draft);
        }
    }
}
