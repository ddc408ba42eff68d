//! Words that a clause must have around its verb if it is to fit a pattern.

use verbarium_syntax::Relation;

use super::candidate::{Candidate, function_bit};
use super::neighbour::Neighbour;
use super::test::Test;
use super::words::first_word;

/// Words of which a clause must have one, and where.
#[derive(Default)]
pub(crate) struct Clues<'a> {
    pub words: Vec<&'a str>,
    pub places: Places,
}

/// Where a clue may stand.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Places {
    /// As the head or marker of a dependent with one of these functions.
    functions: u64,
    /// As a child of the verb with one of these relations.
    relations: u64,
}

impl<'a> Clues<'a> {
    /// The clues of a test of the verb, if it needs any.
    pub(super) fn of(test: &'a Test) -> Option<Self> {
        let at = |test, functions, relations| {
            Some(Self { words: words(test)?, places: Places { functions, relations } })
        };
        match test {
            Test::All(tests) => tests.iter().find_map(Self::of),
            Test::Any(tests) => Self::either(tests.iter().map(Self::of)),
            Test::Has(function, test, _) => at(test, function_bit(*function), 0),
            Test::Neighbour(Neighbour::Child, test) => at(test, 0, relations(test)),
            _ => None,
        }
    }

    /// The clues of alternatives, if each needs some.
    pub(super) fn either(mut each: impl Iterator<Item = Option<Self>>) -> Option<Self> {
        each.try_fold(Self::default(), |mut all, clues| {
            let Self { words, places } = clues?;
            all.words.extend(words);
            all.places.add(places);
            Some(all)
        })
    }
}

impl Places {
    pub fn add(&mut self, other: Self) {
        self.functions |= other.functions;
        self.relations |= other.relations;
    }

    /// Visits a clause's words that stand in these places.
    #[inline]
    pub fn visit(self, candidate: &Candidate, mut visit: impl FnMut(&str)) {
        let Candidate { sentence, clause, .. } = *candidate;
        for dependent in &clause.dependents {
            if self.functions & function_bit(dependent.function) != 0 {
                dependent.referent(sentence).into_iter().for_each(|id| visit(sentence.word(id)));
                dependent.marker.iter().for_each(|marker| visit(first_word(marker)));
            }
        }
        for (id, token) in sentence.ids().zip(sentence.tokens()) {
            if self.relations & relation_bit(token.relation) != 0 && token.head == Some(clause.verb)
            {
                visit(sentence.word(id));
            }
        }
    }
}

/// Words of which a dependent or a child that passes a test has one as its head or marker.
fn words(test: &Test) -> Option<Vec<&str>> {
    match test {
        // A head is more telling than the marker before it.
        Test::All(tests) => tests.iter().rev().find_map(words),
        Test::Any(tests) => Some(tests.iter().map(words).collect::<Option<Vec<_>>>()?.concat()),
        Test::Word(words) => Some(words.listed()?.collect()),
        Test::Marker(words) => Some(words.listed()?.map(first_word).collect()),
        _ => None,
    }
}

/// The relations that a word which passes a test can have.
fn relations(test: &Test) -> u64 {
    match test {
        Test::All(tests) => tests.iter().fold(!0, |all, test| all & relations(test)),
        Test::Relation(set) => set.iter().fold(0, |all, &relation| all | relation_bit(relation)),
        _ => !0,
    }
}

#[inline]
fn relation_bit(relation: Relation) -> u64 {
    1 << relation as u8
}
