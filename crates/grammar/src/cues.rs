//! Cues, the named patterns that the manual calls tests: Brent's two, the further indicators of
//! aspect, and a user's own.

mod file;
mod sieve;

use thiserror::Error;
use verbarium_syntax::{Clause, CueSet, Sentence};

use crate::{Candidate, Pattern, WordLists};
use file::Definition;
use sieve::Sieve;

/// The cues of one run, each a pattern with a name.
///
/// ```
/// use verbarium_grammar::{Grammar, Cues, parse_tree};
///
/// let mut cues = Cues::builtin();
/// cues.extend_from("again: V[+adverb[word(again)]]  # Ann tried again.")?;
///
/// let sentence = parse_tree("Try=try/VB/root again/RB/advmod>1")?;
/// let mut clauses = Vec::new();
/// Grammar::default().clauses(&sentence, &mut clauses);
/// let passed: Vec<_> = cues.names_of(cues.run(&sentence, &clauses[0])).collect();
/// assert_eq!(passed, ["imperative", "again"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Cues {
    cues: Vec<Cue>,
    lists: WordLists,
    sieve: Sieve,
}

/// A pattern with a name.
#[derive(Clone, Debug)]
pub struct Cue {
    /// The name that records and lexicons know it by.
    pub name: String,
    /// The clauses that pass it.
    pub pattern: Pattern,
    /// The pattern on one line, with its word lists spelled out. Two runs agree if these do.
    pub definition: String,
    /// Its comment, by custom a sentence that passes it.
    pub example: String,
}

/// A fault in a file of cues.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("line {line}: {message}")]
pub struct CuesError {
    /// The line on which the faulty definition starts, from one.
    pub line: usize,
    /// What is wrong, and how to mend it.
    pub message: String,
}

impl Cues {
    /// Brent's cues and the further indicators of aspect.
    pub fn builtin() -> Self {
        let mut cues =
            Self { cues: Vec::new(), lists: WordLists::default(), sieve: Sieve::default() };
        cues.extend_from(include_str!("cues/builtin.tests"))
            .expect("the built-in tests are well formed");
        cues
    }

    /// Adds the cues of a file, which may use the word lists of the earlier ones.
    ///
    /// # Errors
    ///
    /// If a definition is malformed or its name is taken, if there is no cue, or if there would be
    /// more than [`CueSet::CAPACITY`]. No cue is then added.
    pub fn extend_from(&mut self, text: &str) -> Result<(), CuesError> {
        let mut extended = self.clone();
        for definition in file::definitions(text)? {
            let line = definition.line;
            extended.define(definition).map_err(|message| CuesError { line, message })?;
        }
        if extended.cues.len() == self.cues.len() {
            return Err(CuesError {
                line: 1,
                message: format!("there is no test; {}", file::HINT),
            });
        }
        *self = Self { sieve: Sieve::new(&extended.cues), ..extended };
        Ok(())
    }

    /// The cues, in the order of their places in a [`CueSet`].
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &Cue> {
        self.cues.iter()
    }

    /// The names of the cues, in the same order.
    pub fn names(&self) -> impl ExactSizeIterator<Item = &str> {
        self.iter().map(|cue| cue.name.as_str())
    }

    /// The names of the cues in a set.
    pub fn names_of(&self, passed: CueSet) -> impl Iterator<Item = &str> {
        passed.iter().filter_map(|cue| Some(self.cues.get(cue)?.name.as_str()))
    }

    /// The words of a list, such as `rate`, or none if there is no such list.
    pub fn words(&self, list: &str) -> &[String] {
        self.lists.get(list).unwrap_or_default()
    }

    /// Whether any cue asks for a clause's aspect or telicity.
    pub fn ask_for_aspect(&self) -> bool {
        self.iter().any(|cue| cue.pattern.asks_for_aspect())
    }

    /// The cues that a clause passes.
    pub fn run(&self, sentence: &Sentence, clause: &Clause) -> CueSet {
        let candidate = Candidate::new(sentence, clause);
        let (mut passed, open) = self.sieve.sift(&candidate);
        let accepted = open.iter().filter(|&cue| self.cues[cue].pattern.accepts(&candidate));
        accepted.for_each(|cue| passed.insert(cue));
        passed
    }

    fn define(&mut self, definition: Definition) -> Result<(), String> {
        let Definition { name, body, example, .. } = definition;
        if let Some(list) = name.strip_prefix('@') {
            if self.lists.get(list).is_some() {
                return Err(format!("there is a list named `{name}` already; choose another name"));
            }
            self.lists.define(list, body.split([' ', ',', '|']).filter(|word| !word.is_empty()));
            return Ok(());
        }
        if self.names().any(|taken| taken == name) {
            return Err(format!("there is a test named `{name}` already; choose another name"));
        }
        if self.cues.len() == CueSet::CAPACITY {
            let most = CueSet::CAPACITY;
            return Err(format!("a run takes at most {most} tests, the built-in ones included"));
        }
        let pattern = Pattern::parse_with(&body, &self.lists)
            .map_err(|error| format!("in the pattern of `{name}`, {error}"))?;
        self.cues.push(Cue { name, definition: pattern.to_string(), pattern, example });
        Ok(())
    }
}
