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
use verbarium_syntax::{Clause, Function, NounClass, Role, Sentence, is_place_adverb};

pub use crate::argument::{Outcome, PhraseChoice, is_measured_object, is_open, may_be_outcome};
pub use crate::aspect::AspectChoice;
pub use crate::noun::{Entry, Kind, Senses};
use crate::role::RoleChoices;
pub use crate::role::{ROLES, RoleChoice, Roles};
use crate::scene::Participant;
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
    /// Whether clauses get their aspect and telicity. Nothing else changes if they do not.
    pub gives_aspect: bool,
}

impl Default for Semantics {
    // Inlined, it would put a copy of the tables in each crate that calls it.
    #[inline(never)]
    fn default() -> Self {
        Self {
            nouns: Table::new(include_bytes!("../data/nouns.bin")),
            arguments: Table::new(include_bytes!("../data/arguments.bin")),
            roles: Table::new(include_bytes!("../data/roles.bin")),
            aspect: Table::new(include_bytes!("../data/aspect.bin")),
            gives_aspect: true,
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
        let mut open =
            (0..).zip(&clause.dependents).filter(|it| is_open(sentence, clause.verb, it.1));
        let Some(first) = open.next() else { return };
        let mut scene = Scene::new(self.nouns, sentence, clause);
        let mut choices = SmallVec::<[_; 4]>::new();
        for (index, _) in [first].into_iter().chain(open) {
            let choice = scene.phrase_choice(index);
            self.arguments.prefetch(&choice.features);
            choices.push((index, choice));
        }
        // The wait for those weights is long enough to send for the ones that roles will need.
        scene.prepare_cast(self.roles, &mut RoleChoices::new());
        drop(scene);
        for (index, choice) in &choices {
            clause.dependents[*index].argument = choice.is_argument(self.arguments);
        }
    }

    /// Fills in the noun classes, roles, aspect, telicity and construction of a sentence's clauses.
    pub fn interpret(&self, sentence: &Sentence, clauses: &mut [Clause]) {
        clauses.chunks_mut(8).for_each(|some| self.interpret_together(sentence, some));
    }

    /// Each clause sends for its weights before any is cast, so that they all wait at once.
    fn interpret_together(&self, sentence: &Sentence, clauses: &mut [Clause]) {
        let [earlier @ .., clause] = clauses else { return };
        let (mut scene, mut choices) =
            (Scene::new(self.nouns, sentence, clause), RoleChoices::new());
        scene.prepare_cast(self.roles, &mut choices);
        self.interpret_together(sentence, earlier);
        scene.cast(self.roles, &choices);
        let aspect = self.gives_aspect.then(|| scene.aspect(self.aspect));
        let construction = scene.construction(self);
        for Participant { dependent, noun, role, .. } in &scene.into_participants() {
            let dependent = &mut clause.dependents[*dependent];
            (dependent.noun_class, dependent.role) = (Some(noun.class()), *role);
        }
        for adverb in clause.dependents.iter_mut().filter(|it| it.function == Function::Adverb) {
            if adverb.head.is_some_and(|head| is_place_adverb(sentence.word(head))) {
                (adverb.noun_class, adverb.role) = (Some(NounClass::Place), Some(Role::Location));
            }
        }
        (clause.aspect, clause.telicity) = aspect.unwrap_or_default();
        clause.construction = construction;
    }
}
