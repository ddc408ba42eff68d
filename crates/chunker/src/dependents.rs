//! From chunks to the dependents that a clause reports.

use verbarium_syntax::{Clause, Dependent, Function, ParticlePlace, Relation, TokenId};

use crate::chunk::{Chunk, ChunkKind};
use crate::draft::Draft;
use crate::tree::Tree;
use crate::{oblique, rule};

impl Draft {
    /// Gives the clause its dependents, its particle, its governor and its doubts.
    pub fn report(&mut self, tree: Tree, clause: &mut Clause) {
        let Self { verb, head, .. } = *self;
        for chunk in &mut self.chunks {
            let Some(function) = chunk.function else {
                if chunk.kind == ChunkKind::Particle {
                    clause.particle = clause.particle.or(chunk.head);
                }
                continue;
            };
            // An implicit dependent is as sure as the link that makes the grammar look for it.
            let link = chunk.head.filter(|&id| !chunk.implicit && id != head).unwrap_or(verb);
            chunk.dependent = clause.dependents.len() as u16;
            clause.dependents.push(Dependent {
                function,
                head: chunk.head,
                marker: chunk.marker.map(|marker| oblique::spell(tree, marker)),
                extent: chunk.head.map(|head| tree.extent(head, verb)),
                implicit: chunk.implicit,
                confidence: tree[link].link_confidence,
                ..Dependent::default()
            });
        }
        if let Some(particle) = clause.particle {
            let between = |id| verb < id && id < particle;
            let split = tree.having(head, &[Relation::Obj, Relation::Iobj]).any(between);
            clause.particle_place =
                Some(if split { ParticlePlace::Split } else { ParticlePlace::Joined });
            self.apply(rule::PARTICLE);
        }
        if self.any(|kind| kind == ChunkKind::Adjunct) {
            self.apply(rule::ADJUNCT);
        }
        clause.governor = governor(tree, head);
        (clause.incomplete, clause.cut_off) = (self.incomplete, self.cut_off);
        // The tagger weighs the frames of lexical verbs only.
        let token = &tree[verb];
        let sureness =
            if tree.is_verb(verb) { token.frame_confidence } else { token.link_confidence };
        clause.confidence = sureness * self.confidence;
    }

    /// Makes a measure that the verb does not select an object again, if that is what the tree
    /// called it and the verb has no other: *holds 5 percent*.
    pub fn restore_object(&mut self, tree: Tree, clause: &mut Clause) {
        let was_object = |chunk: &Chunk| {
            chunk.kind == ChunkKind::Measure
                && !clause.dependents[usize::from(chunk.dependent)].argument
                && chunk.head.is_some_and(|id| tree.sentence()[id].relation == Relation::Obj)
        };
        let place = self.chunks.iter().position(was_object);
        let Some(place) = place.filter(|_| clause.frame.objects() == 0) else { return };
        let chunk = &mut self.chunks[place];
        (chunk.kind, chunk.function) = (ChunkKind::Object, Some(Function::Object));
        let dependent = &mut clause.dependents[usize::from(chunk.dependent)];
        (dependent.function, dependent.argument) = (Function::Object, true);
        self.rules.retain(|&applied| applied != rule::MEASURE_OBJECT);
    }
}

fn governor(tree: Tree, verb: TokenId) -> Option<TokenId> {
    // Both infinitives of "forced him to stop and wait" are complements.
    let first = tree.first_conjunct(verb).filter(|_| !tree.leading_tag(verb).is_finite());
    let complement = first.unwrap_or(verb);
    let selected = matches!(tree[complement].relation, Relation::Xcomp | Relation::Ccomp);
    tree[complement].head.filter(|&head| selected && tree.is_verb(head))
}
