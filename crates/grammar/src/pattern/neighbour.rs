//! Tests of the words around a word.

use verbarium_syntax::TokenId;

use super::candidate::Candidate;
use super::test::{Focus, Test};

/// A word that is found from another.
#[derive(Clone, Copy, Debug)]
pub(super) enum Neighbour {
    Child,
    /// A child, under a test that itself goes through children more than once.
    DeepChild,
    Parent,
    Next,
    Previous,
    Modal,
    Particle,
    Governor,
}

impl Neighbour {
    /// The test that this neighbour passes another.
    pub fn test(self, test: Test) -> Test {
        let is_deep = matches!(self, Self::Child) && branchings(&test) > 1;
        Test::Neighbour(if is_deep { Self::DeepChild } else { self }, Box::new(test))
    }

    pub fn passes(self, test: &Test, candidate: &Candidate, id: TokenId) -> bool {
        if let Self::DeepChild = self {
            let passing = passing(test, candidate);
            return self.any(candidate, id, |id| passing[id.index()]);
        }
        self.any(candidate, id, |id| test.passes(candidate, Focus::Word(id)))
    }

    fn any(self, candidate: &Candidate, id: TokenId, passes: impl Fn(TokenId) -> bool) -> bool {
        let Candidate { sentence, clause, .. } = *candidate;
        let neighbour = match self {
            Self::Child | Self::DeepChild => {
                return sentence.ids().any(|it| sentence[it].head == Some(id) && passes(it));
            }
            Self::Parent => sentence[id].head,
            Self::Next => sentence.ids().nth(id.index() + 1),
            Self::Previous => id.0.checked_sub(1).map(TokenId),
            Self::Modal => clause.modal,
            Self::Particle => clause.particle,
            Self::Governor => clause.governor,
        };
        neighbour.is_some_and(passes)
    }
}

/// How deep the tests of children are nested. Word by word, each level multiplies the time.
fn branchings(test: &Test) -> usize {
    match test {
        Test::All(tests) | Test::Any(tests) => tests.iter().map(branchings).max().unwrap_or(0),
        Test::Neighbour(Neighbour::Child | Neighbour::DeepChild, test) => 1 + branchings(test),
        Test::Not(test) | Test::Neighbour(_, test) => branchings(test),
        _ => 0,
    }
}

/// Which words of the sentence pass a test, with each part of it tried once on each word.
fn passing(test: &Test, candidate: &Candidate) -> Vec<bool> {
    let (sentence, ids) = (candidate.sentence, candidate.sentence.ids());
    let combine = |tests: &[Test], start: bool, join: fn(bool, bool) -> bool| {
        tests.iter().fold(vec![start; ids.len()], |all, test| {
            all.into_iter().zip(passing(test, candidate)).map(|(a, b)| join(a, b)).collect()
        })
    };
    match test {
        Test::All(tests) => combine(tests, true, |a, b| a && b),
        Test::Any(tests) => combine(tests, false, |a, b| a || b),
        Test::Not(test) => passing(test, candidate).into_iter().map(|passes| !passes).collect(),
        Test::Neighbour(Neighbour::Child | Neighbour::DeepChild, test) => {
            let mut parents = vec![false; ids.len()];
            let children = ids.zip(passing(test, candidate)).filter(|&(_, passes)| passes);
            children
                .filter_map(|(id, _)| sentence[id].head)
                .for_each(|id| parents[id.index()] = true);
            parents
        }
        Test::Neighbour(which, test) => {
            let passing = passing(test, candidate);
            ids.map(|id| which.any(candidate, id, |id| passing[id.index()])).collect()
        }
        _ => ids.map(|id| test.passes(candidate, Focus::Word(id))).collect(),
    }
}
