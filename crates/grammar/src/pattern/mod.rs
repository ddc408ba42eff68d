//! Patterns over clauses: the frame notation with wildcards, alternatives and tests.

mod ambiguity;
mod candidate;
mod captures;
mod clues;
mod lists;
mod neighbour;
mod parse;
mod slots;
mod test;
mod words;

use std::fmt;
use std::str::FromStr;

use verbarium_syntax::{Clause, Sentence, TokenId};

pub use candidate::Candidate;
pub use captures::Captures;
pub(crate) use clues::{Clues, Places};
pub use words::WordLists;
pub(crate) use words::{WORD_HASHES, word_hash};

use crate::notation::NotationError;
use crate::notation::error::whole;
use neighbour::Neighbour;
use slots::{Matched, Step};
use test::{Focus, Test};

/// A description of clauses, such as `NP V NP[inanimate] NP` or `V[passive +adverb[word(*ly)]]`.
///
/// It prints as it was written, with its word lists spelled out.
///
/// ```
/// use verbarium_grammar::{Grammar, Pattern, parse_tree};
///
/// let sentence = parse_tree("Ann/NNP/nsubj>2 sat=sit/VBD/root on/IN/case>4 it/PRP/obl>2")?;
/// let mut clauses = Vec::new();
/// Grammar::default().clauses(&sentence, &mut clauses);
///
/// assert!(Pattern::parse("NP V[past] NP? PP(on|in)")?.matches(&sentence, &clauses[0]));
/// assert!(!Pattern::parse("V[passive]")?.matches(&sentence, &clauses[0]));
/// # Ok::<(), verbarium_grammar::NotationError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Pattern {
    text: String,
    names: Vec<String>,
    /// Every trait that it tests.
    asked: u64,
    alternatives: Vec<Alternative>,
}

/// One of the patterns that `|` joins.
#[derive(Clone, Debug)]
struct Alternative {
    /// The traits that a clause must have, and those that it must lack.
    traits: (u64, u64),
    /// What is asked of the verb beyond those traits.
    test: Test,
    /// What is asked of the frame. A lone `V` asks nothing.
    steps: Vec<Step>,
    /// Whether that is asked of the core frame.
    core: bool,
}

impl Pattern {
    /// The deepest that brackets may be nested.
    pub const MAX_DEPTH: usize = 16;
    /// The most characters that a pattern may have, its word lists aside.
    pub const MAX_LENGTH: usize = 20_000;

    /// Reads a pattern.
    ///
    /// # Errors
    ///
    /// If it is malformed, or past one of the limits.
    pub fn parse(text: &str) -> Result<Self, NotationError> {
        Self::parse_with(text, &WordLists::default())
    }

    /// Reads a pattern that may use word lists.
    ///
    /// # Errors
    ///
    /// As for [`Pattern::parse`], or if it uses a list that is not defined.
    pub fn parse_with(text: &str, lists: &WordLists) -> Result<Self, NotationError> {
        if let Some((excess, _)) = text.char_indices().nth(Self::MAX_LENGTH) {
            let message = format!("a pattern may have at most {} characters", Self::MAX_LENGTH);
            return Err(NotationError::at(text, &text[excess..], message));
        }
        let (names, asked) = Default::default();
        let context = parse::Context { lists, names: &names, asked: &asked, depth: 0 };
        let alternatives = whole(text, parse::MORE, |input| context.alternatives(input))?;
        Ok(Self {
            text: spell_out(text, lists),
            names: names.take(),
            asked: asked.get(),
            alternatives,
        })
    }

    /// Whether one of the sentence's clauses fits the pattern.
    pub fn matches(&self, sentence: &Sentence, clause: &Clause) -> bool {
        self.accepts(&Candidate::new(sentence, clause))
    }

    /// The same, for a clause that is tried against many patterns.
    #[inline]
    pub fn accepts(&self, candidate: &Candidate) -> bool {
        self.alternatives.iter().any(|alternative| alternative.run(candidate).is_some())
    }

    /// The traits that every clause that fits has, and those that it lacks.
    pub(crate) fn traits(&self) -> (u64, u64) {
        self.alternatives
            .iter()
            .fold((!0, !0), |all, it| (all.0 & it.traits.0, all.1 & it.traits.1))
    }

    /// Whether it asks for nothing but [`Pattern::traits`].
    pub(crate) fn is_settled_by_traits(&self) -> bool {
        matches!(&self.alternatives[..], [only] if only.test.is_trivial() && only.steps.is_empty())
    }

    /// Words of which every clause that fits has one around its verb, if there are such.
    pub(crate) fn clues(&self) -> Option<Clues<'_>> {
        Clues::either(self.alternatives.iter().map(|it| Clues::of(&it.test)))
    }

    pub(crate) fn asks_for_aspect(&self) -> bool {
        self.asked & candidate::ASPECT_TRAITS != 0
    }

    /// The names that it gives to slots and dependents, in the order of their first use.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// If the clause fits, the dependents that the pattern's names match.
    ///
    /// ```
    /// use verbarium_grammar::{Grammar, Pattern, parse_tree};
    ///
    /// let sentence = parse_tree("Lend/VB/root me/PRP/iobj>1 a/DT/det>4 pen/NN/obj>1")?;
    /// let mut clauses = Vec::new();
    /// Grammar::default().clauses(&sentence, &mut clauses);
    ///
    /// let pattern = Pattern::parse("V recipient=NP theme=NP | V theme=NP recipient=PP(to)")?;
    /// let theme = pattern.captures(&sentence, &clauses[0]).and_then(|found| found.get("theme"));
    /// assert_eq!(theme.and_then(|it| it.extent).map(|it| it.text(&sentence)), Some("a pen"));
    /// # Ok::<(), verbarium_grammar::NotationError>(())
    /// ```
    pub fn captures<'a>(
        &'a self,
        sentence: &'a Sentence,
        clause: &'a Clause,
    ) -> Option<Captures<'a>> {
        self.search(&Candidate::new(sentence, clause), |_| {})
    }

    /// If the clause fits, the words that make it fit, in order: the verb, its particle, and the
    /// heads of the slots and dependents that the pattern asks for.
    pub fn find(&self, sentence: &Sentence, clause: &Clause) -> Option<Vec<TokenId>> {
        let mut words: Vec<_> = [clause.verb].into_iter().chain(clause.particle).collect();
        let captures = self.search(&Candidate::new(sentence, clause), |word| words.push(word))?;
        words.extend(captures.found.iter().filter_map(|(_, dependent)| dependent.head));
        words.sort_unstable();
        words.dedup();
        Some(words)
    }

    /// The dependents that the first alternative to fit asks for. `helper` gets a modal or a
    /// governor that it asks for.
    fn search<'a>(
        &'a self,
        candidate: &Candidate<'a>,
        mut helper: impl FnMut(TokenId),
    ) -> Option<Captures<'a>> {
        let clause = candidate.clause;
        let (test, matched) =
            self.alternatives.iter().find_map(|it| Some((&it.test, it.run(candidate)?)))?;
        let mut found = Vec::new();
        for (place, slot) in matched.into_iter().filter(|(_, slot)| slot.asks()) {
            let fillers = clause.dependents.iter().filter(|it| it.slot == Some(place));
            found.extend(fillers.map(|it| (slot.name, it)));
        }
        test.witnesses(candidate, &mut |test| match test {
            Test::Has(function, test, name) => {
                found.extend(test.dependents(candidate, *function).map(|it| (*name, it)));
            }
            Test::Neighbour(Neighbour::Modal, _) => clause.modal.into_iter().for_each(&mut helper),
            Test::Neighbour(Neighbour::Governor, _) => {
                clause.governor.into_iter().for_each(&mut helper)
            }
            _ => {}
        });
        Some(Captures { names: &self.names, found })
    }
}

impl Alternative {
    #[inline]
    fn run(&self, candidate: &Candidate) -> Option<Matched<'_>> {
        let fits = candidate.fits(self.traits)
            && (self.test.is_trivial() || self.test.passes(candidate, Focus::Clause));
        match fits {
            true if self.steps.is_empty() => Some(Matched::new()),
            true => slots::run(&self.steps, self.core, candidate),
            false => None,
        }
    }
}

impl FromStr for Pattern {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        Self::parse(text)
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

fn spell_out(text: &str, lists: &WordLists) -> String {
    let spell = |piece: &str| {
        let (entry, end) = piece.split_at(piece.trim_end_matches(['(', '|', ')']).len());
        let list = entry.trim().strip_prefix('@').and_then(|name| lists.get(name));
        list.map_or(piece.into(), |list| list.join("|") + end)
    };
    text.split_inclusive(['(', '|', ')']).map(spell).collect()
}
