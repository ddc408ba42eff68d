//! From chunks to the dependents that a clause reports.

use verbarium_syntax::{Clause, Dependent, ParticlePlace, Relation, TokenId};

use crate::chunk::ChunkKind;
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
}

fn governor(tree: Tree, verb: TokenId) -> Option<TokenId> {
    // Both infinitives of "forced him to stop and wait" are complements.
    let shares = tree[verb].relation == Relation::Conj && !tree.leading_tag(verb).is_finite();
    let complement = tree[verb].head.filter(|_| shares).unwrap_or(verb);
    let selected = matches!(tree[complement].relation, Relation::Xcomp | Relation::Ccomp);
    tree[complement].head.filter(|&head| selected && tree.is_verb(head))
}
