//! Arguments, noun classes, thematic roles, aspect and constructions for English clauses.
//!
//! Webster and Marcus's learner is handed the roles by the scene that a child sees.
//! [`Semantics`] stands in for that scene. [`Semantics::select`] tells arguments from adjuncts.
//! [`Semantics::interpret`] then gives each noun phrase a class and a role, and the clause an
//! aspect, a telicity and a construction. The other items are for training.
//!
//! ```
//! use verbarium_grammar::{Grammar, parse_tree};
//! use verbarium_semantics::Semantics;
//! use verbarium_syntax::{NounClass, Role};
//!
//! let sentence = parse_tree("Hammers=hammer/NNS/nsubj>2 break/VBP/root glass/NN/obj>2")?;
//! let (semantics, mut clauses) = (Semantics::default(), Vec::new());
//! Grammar::default().clauses_with(&sentence, &mut clauses, |it| semantics.select(&sentence, it));
//! semantics.interpret(&sentence, &mut clauses);
//!
//! let [hammers, glass] = &clauses[0].dependents[..] else { panic!() };
//! assert_eq!(hammers.noun_class, Some(NounClass::Instrument));
//! assert_eq!((hammers.role, glass.role), (Some(Role::Instrument), Some(Role::Theme)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod argument;
mod aspect;
mod construction;
mod marker;
mod noun;
mod role;
mod scene;
mod table;

use smallvec::SmallVec;
use verbarium_syntax::{
    Aspect, Clause, Function, NounClass, Role, Sentence, Telicity, is_place_adverb,
};

pub use crate::argument::{Outcome, PhraseChoice, is_open, may_be_outcome};
pub use crate::aspect::AspectChoice;
pub use crate::noun::{Entry, Kind, Senses};
pub use crate::role::{ROLES, RoleChoice, Roles};
pub use crate::scene::Scene;
pub use crate::table::{Key, Table, TableBuilder};

/// The noun table and the models. The default is embedded, and costs nothing to make or copy.
#[derive(Clone, Copy, Debug)]
pub struct Semantics {
    /// The [`Senses`] of nouns and names.
    pub nouns: Table<2>,
    /// The weights of a [`PhraseChoice`].
    pub arguments: Table<3>,
    /// The weights of a [`RoleChoice`].
    pub roles: Table<6>,
    /// The weights of an [`AspectChoice`].
    pub aspect: Table<3>,
}

impl Default for Semantics {
    fn default() -> Self {
        /// Starts the buckets at a cache line.
        #[repr(C, align(64))]
        struct Aligned<Bytes: ?Sized>(Bytes);

        static NOUNS: &Aligned<[u8]> = &Aligned(*include_bytes!("../data/nouns.bin"));
        static ARGUMENTS: &Aligned<[u8]> = &Aligned(*include_bytes!("../data/arguments.bin"));
        static ROLES: &Aligned<[u8]> = &Aligned(*include_bytes!("../data/roles.bin"));
        static ASPECT: &Aligned<[u8]> = &Aligned(*include_bytes!("../data/aspect.bin"));
        Self {
            nouns: Table::new(&NOUNS.0),
            arguments: Table::new(&ARGUMENTS.0),
            roles: Table::new(&ROLES.0),
            aspect: Table::new(&ASPECT.0),
        }
    }
}

impl Semantics {
    /// Decides which of a clause's selectable dependents are arguments. The grammar calls it before
    /// it settles the frame. A copula selects its predicate and nothing else, so that needs no model.
    pub fn select(&self, sentence: &Sentence, clause: &mut Clause) {
        if clause.copular {
            return;
        }
        let mut scene = None;
        let verdicts = clause.dependents.iter().enumerate().map(|(index, dependent)| {
            if !is_open(sentence, clause.verb, dependent) {
                return dependent.argument;
            }
            let scene = scene.get_or_insert_with(|| Scene::new(self.nouns, sentence, clause));
            scene.phrase_choice(index).is_argument(self.arguments)
        });
        let verdicts: SmallVec<[bool; 16]> = verdicts.collect();
        drop(scene);
        for (dependent, argument) in clause.dependents.iter_mut().zip(verdicts) {
            dependent.argument = argument;
        }
    }

    /// Fills in the noun classes, roles, aspect, telicity and construction of a sentence's clauses.
    pub fn interpret(&self, sentence: &Sentence, clauses: &mut [Clause]) {
        for clause in clauses {
            let scene = Scene::new(self.nouns, sentence, clause);
            let (aspect, outcome, roles) = if clause.copular {
                let aspect = if clause.progressive { Aspect::Dynamic } else { Aspect::Stative };
                ((aspect, Telicity::Atelic), None, scene.copular_roles())
            } else {
                let aspect = scene.aspect_choice().decide(self.aspect);
                (aspect, scene.outcome(self.arguments), scene.roles(self.roles))
            };
            let readings = scene.participants.iter().zip(roles);
            let readings = readings.map(|(it, role)| (it.dependent, it.noun.class(), role));
            let readings: SmallVec<[_; 6]> = readings.collect();
            drop(scene);

            (clause.aspect, clause.telicity) = aspect;
            for (index, class, role) in readings {
                let dependent = &mut clause.dependents[index];
                (dependent.noun_class, dependent.role) = (Some(class), role);
            }
            for adverb in clause.dependents.iter_mut().filter(|it| it.function == Function::Adverb)
            {
                if adverb.head.is_some_and(|head| is_place_adverb(sentence.word(head))) {
                    adverb.noun_class = Some(NounClass::Place);
                    adverb.role = Some(Role::Location);
                }
            }
            clause.construction = construction::of(sentence, clause, outcome);
        }
    }
}
