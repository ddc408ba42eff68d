//! What the frame files suggest of a verb with a preposition or a measure: *with* is likelier to mark an argument
//! of a verb that has a role for an instrument. Training learns how far to trust each hint and adds
//! that to the pair's own weight, so hints cost nothing afterwards.

use foldhash::{HashMap, HashSet};
use verbarium_grammar::{Grammar, parse_tree};
use verbarium_semantics::{Key, PhraseChoice, Scene, Table};
use verbarium_syntax::{Dependent, Function};

use super::linear::Row;
use super::propbank::Senses;

/// Ranks a pair that no example showed high enough for a full table to keep it.
const UNSEEN_STAKE: f32 = 30.0;

#[derive(Default)]
pub struct Hints {
    by_pair: HashMap<Key, Vec<Key>>,
    pub keys: HashSet<Key>,
}

impl Hints {
    /// The hints of every verb with a measured object, since text shows few that refuse one.
    pub fn of_measures(senses: &Senses, nouns: Table<2>) -> Self {
        let tree = "It/PRP/nsubj>2 gorped/VBD/root 5/CD/nummod>4 percent/NN/obj>2";
        let mut sentence = parse_tree(tree).expect("the tree is well formed");
        let (mut hints, mut clauses) = (Self::default(), Vec::new());
        Grammar::default().clauses(&sentence, &mut clauses);
        let clause = &clauses[0];
        for verb in senses.verbs() {
            sentence.set_lemma(clause.verb, verb);
            let choice = Scene::new(nouns, &sentence, clause).phrase_choice(1);
            hints.of(&choice, &clause.dependents[1], || senses.further_roles(verb));
        }
        hints
    }

    /// The hints of a phrase, given the further roles of its verb.
    pub fn of<'a>(
        &mut self,
        choice: &PhraseChoice,
        dependent: &Dependent,
        roles: impl Fn() -> Vec<&'a str>,
    ) -> &[Key] {
        if dependent.function == Function::Adverb {
            return &[];
        }
        let marker = dependent.marker.as_deref().unwrap_or(dependent.function.into());
        self.by_pair.entry(choice.pair()).or_insert_with(|| {
            let hints = Vec::from_iter(roles().iter().map(|it| Key::of(it).and(Key::of(marker))));
            self.keys.extend(&hints);
            hints
        })
    }

    /// Moves the hints' weights into the rows of their pairs.
    pub fn fold(&self, rows: Vec<Row<2>>) -> Vec<Row<2>> {
        let mut rows: HashMap<_, _> = rows.into_iter().map(|row| (row.key, row)).collect();
        let learned: HashMap<_, _> = rows.extract_if(|key, _| self.keys.contains(key)).collect();
        for (&key, hints) in &self.by_pair {
            let row =
                rows.entry(key).or_insert(Row { key, weights: [0.0; 2], stake: UNSEEN_STAKE });
            for hint in hints.iter().filter_map(|hint| learned.get(hint)) {
                row.weights = [0, 1].map(|answer| row.weights[answer] + hint.weights[answer]);
            }
        }
        rows.into_values().collect()
    }
}
