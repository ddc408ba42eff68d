//! Noun classes, thematic roles and aspect in context for English clauses.
//!
//! Webster and Marcus's learner is handed the roles by the scene that a child sees.
//! [`Semantics::interpret`] stands in for that scene. It gives each noun phrase of a clause a class
//! and a role, and the clause an aspect and a telicity. The other types are for training.
//!
//! ```
//! use verbarium_grammar::{Grammar, parse_tree};
//! use verbarium_semantics::Semantics;
//! use verbarium_syntax::{NounClass, Role};
//!
//! let sentence = parse_tree("Hammers=hammer/NNS/nsubj>2 break/VBP/root glass/NN/obj>2")?;
//! let mut clauses = Vec::new();
//! Grammar::default().clauses(&sentence, &mut clauses);
//! Semantics::default().interpret(&sentence, &mut clauses);
//!
//! let [hammers, glass] = &clauses[0].dependents[..] else { panic!() };
//! assert_eq!(hammers.noun_class, Some(NounClass::Instrument));
//! assert_eq!((hammers.role, glass.role), (Some(Role::Instrument), Some(Role::Theme)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod aspect;
mod attachment;
mod marker;
mod noun;
mod role;
mod scene;
mod table;

use smallvec::SmallVec;
use verbarium_syntax::{Clause, Function, NounClass, Role, Sentence};

pub use crate::aspect::AspectChoice;
pub use crate::noun::{Entry, Kind, Senses};
pub use crate::role::{ROLES, RoleChoice, Roles};
pub use crate::scene::Scene;
pub use crate::table::{Key, Table, TableBuilder};

/// The noun table and the two models. The default is embedded, and costs nothing to make or copy.
#[derive(Clone, Copy, Debug)]
pub struct Semantics {
    /// The [`Senses`] of nouns and names.
    pub nouns: Table<2>,
    /// Weights for each of the [`ROLES`].
    pub roles: Table<6>,
    /// Weights for a state and for an event with no end.
    pub aspect: Table<2>,
}

impl Default for Semantics {
    fn default() -> Self {
        /// Keeps each bucket within one cache line.
        #[repr(C, align(64))]
        struct Aligned<Bytes: ?Sized>(Bytes);

        static NOUNS: &Aligned<[u8]> = &Aligned(*include_bytes!("../data/nouns.bin"));
        static ROLES: &Aligned<[u8]> = &Aligned(*include_bytes!("../data/roles.bin"));
        static ASPECT: &Aligned<[u8]> = &Aligned(*include_bytes!("../data/aspect.bin"));
        Self {
            nouns: Table::new(&NOUNS.0),
            roles: Table::new(&ROLES.0),
            aspect: Table::new(&ASPECT.0),
        }
    }
}

impl Semantics {
    /// Decides which of a clause's selectable dependents are arguments. The grammar calls it before
    /// it settles the frame. It adds the adverbs of place that follow the verb.
    pub fn select(&self, sentence: &Sentence, clause: &mut Clause) {
        let verb = clause.verb;
        for dependent in clause.dependents.iter_mut().filter(|it| it.function == Function::Adverb) {
            let is_place = |head| head > verb && noun::is_place_adverb(sentence.word(head));
            dependent.argument = dependent.head.is_some_and(is_place);
        }
    }

    /// Fills in the noun classes, roles, aspect and telicity of a sentence's clauses.
    pub fn interpret(&self, sentence: &Sentence, clauses: &mut [Clause]) {
        for clause in clauses {
            let scene = Scene::new(self.nouns, sentence, clause);
            let aspect = scene.aspect_choice().decide(self.aspect);
            let roles = scene.role_choices().map(|choice| choice.decide(self.roles));
            let readings: SmallVec<[_; 6]> = (scene.participants.iter().zip(roles))
                .map(|(participant, role)| (participant.dependent, participant.noun.class(), role))
                .collect();
            drop(scene);

            (clause.aspect, clause.telicity) = aspect;
            for (index, class, role) in readings {
                let dependent = &mut clause.dependents[index];
                (dependent.noun_class, dependent.role) = (Some(class), role);
            }
            for adverb in clause.dependents.iter_mut().filter(|it| it.function == Function::Adverb)
            {
                if adverb.head.is_some_and(|head| noun::is_place_adverb(sentence.word(head))) {
                    adverb.noun_class = Some(NounClass::Place);
                    adverb.role = Some(Role::Location);
                }
            }
        }
    }
}
