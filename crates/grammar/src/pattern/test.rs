//! The tests in a pattern's square brackets, and what it takes to pass them.

use std::ops::RangeInclusive;

use verbarium_syntax::{
    Construction, Dependent, Function, NounClass, Relation, Role, Tag, TokenId, VerbForm,
};

use super::ambiguity::is_ambiguous;
use super::candidate::{Candidate, function_bit};
use super::neighbour::Neighbour;
use super::words::Words;

#[derive(Clone, Debug)]
pub(super) enum Test {
    All(Vec<Test>),
    Any(Vec<Test>),
    Not(Box<Test>),
    // Of any word.
    Lemma(Words),
    Word(Words),
    Tag(Vec<Tag>),
    Relation(Vec<Relation>),
    Confidence(f32),
    Neighbour(Neighbour, Box<Test>),
    // Of a clause.
    Trait(u64),
    Form(Vec<VerbForm>),
    Construction(Vec<Construction>),
    /// A dependent, and the place of its name among the pattern's.
    Has(Function, Box<Test>, Option<u8>),
    // Of a dependent.
    Class(Vec<NounClass>),
    Role(Vec<Role>),
    Function(Function),
    Marker(Words),
    Length(RangeInclusive<usize>),
    Argument,
    Pronoun,
    Definite,
    Implicit,
    Before,
    After,
    Ambiguous,
}

/// What a test is asked about.
#[derive(Clone, Copy)]
pub(super) enum Focus<'a> {
    Clause,
    Dependent(&'a Dependent),
    Word(TokenId),
}

impl Test {
    /// The test that everything passes.
    pub const ALWAYS: Self = Self::All(Vec::new());

    pub fn passes(&self, candidate: &Candidate, focus: Focus) -> bool {
        let Candidate { sentence, clause, traits } = *candidate;
        let word = || match focus {
            Focus::Clause => Some(clause.verb),
            Focus::Dependent(dependent) => dependent.referent(sentence),
            Focus::Word(id) => Some(id),
        };
        let spoken = |dependent: &Dependent| dependent.head.filter(|_| !dependent.implicit);
        match (self, focus) {
            (Self::All(tests), _) => tests.iter().all(|test| test.passes(candidate, focus)),
            (Self::Any(tests), _) => tests.iter().any(|test| test.passes(candidate, focus)),
            (Self::Not(test), _) => !test.passes(candidate, focus),
            (Self::Lemma(words), _) => word().is_some_and(|id| words.contains(sentence.lemma(id))),
            (Self::Word(words), _) => word().is_some_and(|id| words.contains(sentence.word(id))),
            (Self::Tag(tags), _) => word().is_some_and(|id| tags.contains(&sentence[id].tag)),
            (Self::Relation(set), _) => {
                word().is_some_and(|id| set.contains(&sentence[id].relation))
            }
            (Self::Confidence(least), Focus::Clause) => clause.confidence >= *least,
            (Self::Confidence(least), Focus::Dependent(it)) => it.confidence >= *least,
            (Self::Confidence(least), Focus::Word(id)) => sentence[id].link_confidence >= *least,
            (Self::Neighbour(which, test), _) => {
                word().is_some_and(|id| which.passes(test, candidate, id))
            }
            (Self::Trait(bit), _) => traits & bit != 0,
            (Self::Form(set), _) => set.contains(&clause.form),
            (Self::Construction(set), _) => clause.construction.is_some_and(|it| set.contains(&it)),
            (Self::Has(function, test, _), _) => {
                test.dependents(candidate, *function).next().is_some()
            }
            (Self::Class(set), Focus::Dependent(it)) => {
                it.noun_class.is_some_and(|class| set.contains(&class))
            }
            (Self::Role(set), Focus::Dependent(it)) => {
                it.role.is_some_and(|role| set.contains(&role))
            }
            (Self::Function(function), Focus::Dependent(it)) => it.function == *function,
            (Self::Marker(words), Focus::Dependent(it)) => {
                words.contains_marker(it.marker.as_deref())
            }
            (Self::Length(range), Focus::Dependent(it)) => {
                it.extent.is_some() && range.contains(&it.words(sentence))
            }
            (Self::Argument, Focus::Dependent(it)) => it.argument,
            (Self::Pronoun, Focus::Dependent(it)) => it.is_pronoun(sentence),
            (Self::Definite, Focus::Dependent(it)) => it.is_definite(sentence),
            (Self::Implicit, Focus::Dependent(it)) => it.implicit,
            (Self::Before, Focus::Dependent(it)) => it.head.is_some_and(|id| id < clause.verb),
            (Self::After, Focus::Dependent(it)) => it.head.is_some_and(|id| id > clause.verb),
            (Self::Ambiguous, Focus::Dependent(it)) => {
                spoken(it).is_some_and(|id| is_ambiguous(sentence, clause.verb, id))
            }
            (_, Focus::Clause | Focus::Word(_)) => false,
        }
    }

    /// The dependents that have this function and pass the test.
    pub fn dependents<'a>(
        &self,
        candidate: &Candidate<'a>,
        function: Function,
    ) -> impl Iterator<Item = &'a Dependent> {
        let passes = move |it: &&Dependent| {
            it.function == function && self.passes(candidate, Focus::Dependent(it))
        };
        candidate.clause.dependents.iter().filter(passes)
    }

    /// Visits the parts of a test of the verb by which a clause passes it.
    pub fn witnesses(&self, candidate: &Candidate, each: &mut impl FnMut(&Self)) {
        match self {
            Self::All(tests) | Self::Any(tests) => {
                let passed = tests.iter().filter(|test| test.passes(candidate, Focus::Clause));
                passed.for_each(|test| test.witnesses(candidate, each));
            }
            _ => each(self),
        }
    }

    /// The traits that every clause that passes must have, and those that it must lack.
    pub fn traits(&self) -> (u64, u64) {
        match self {
            Self::All(tests) => {
                tests.iter().map(Self::traits).fold((0, 0), |a, b| (a.0 | b.0, a.1 | b.1))
            }
            Self::Any(tests) => {
                tests.iter().map(Self::traits).fold((!0, !0), |a, b| (a.0 & b.0, a.1 & b.1))
            }
            Self::Trait(bit) => (*bit, 0),
            Self::Has(function, ..) => (function_bit(*function), 0),
            Self::Not(test) => match **test {
                Self::Trait(bit) => (0, bit),
                Self::Has(function, ref test, _) if test.is_trivial() => {
                    (0, function_bit(function))
                }
                _ => (0, 0),
            },
            _ => (0, 0),
        }
    }

    /// The test without the parts that [`Test::traits`] decides in full.
    pub fn beyond_traits(self) -> Self {
        match self {
            Self::All(tests) => Self::all(tests.into_iter().map(Self::beyond_traits)),
            Self::Trait(_) => Self::ALWAYS,
            Self::Not(_) if self.traits() != (0, 0) => Self::ALWAYS,
            test => test,
        }
    }

    /// All of these tests, with no needless layer around them.
    pub fn all(tests: impl IntoIterator<Item = Self>) -> Self {
        let tests: Vec<_> = tests.into_iter().filter(|test| !test.is_trivial()).collect();
        <[Self; 1]>::try_from(tests).map_or_else(Self::All, |[test]| test)
    }

    /// Any of these tests, likewise.
    pub fn any(tests: Vec<Self>) -> Self {
        <[Self; 1]>::try_from(tests).map_or_else(Self::Any, |[test]| test)
    }

    #[inline]
    pub fn is_trivial(&self) -> bool {
        matches!(self, Self::All(tests) if tests.is_empty())
    }
}
