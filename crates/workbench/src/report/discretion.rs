//! What a page that may be passed on must not give away.

use verbarium_learner::Verdicts;
use verbarium_learner::family::Sign;
use verbarium_lexicon::{Entry, FillerTotals};
use verbarium_semantics::{Key, Semantics};

/// A word that fills fewer slots in the whole corpus could identify its text.
const LEAST_USES: u64 = 10;
/// The one use of a word with a verb is a piece of one sentence.
pub const LEAST_USES_IN_A_SLOT: u64 = 2;

const PRONOUNS: &str = "i me you he him she her it we us they them this that these those what \
    which who something anything nothing everything someone anyone everyone nobody myself \
    yourself himself herself itself ourselves themselves";

/// Tells the words that a page without examples may show.
#[derive(Clone, Copy)]
pub struct Discretion<'a>(pub &'a FillerTotals);

impl Discretion<'_> {
    /// Whether a word is common in the corpus, and is no number or address.
    pub fn allows(self, word: &str) -> bool {
        self.0.get(word) >= LEAST_USES && word.chars().all(|it| it.is_alphabetic() || it == '-')
    }

    /// The same for a noun, which must be a pronoun or in the dictionary, and so no mere name.
    pub fn allows_noun(self, word: &str) -> bool {
        let noun = verbarium_semantics::Entry { lemma: Key::of(word), proper: false };
        self.allows(word)
            && (noun.senses(Semantics::default().nouns).is_some()
                || PRONOUNS.split(' ').any(|it| it == word))
    }

    /// Drops the examples, and the nouns that expressions and signs of a family would show.
    pub fn censor(self, entry: &mut Entry, verdicts: &mut Verdicts) {
        entry.examples.clear();
        // An expression has its noun as written.
        let is_allowed =
            |noun: &str| self.allows_noun(noun) || self.allows_noun(noun.trim_end_matches('s'));
        entry.expressions.retain(|(it, _)| it.noun.as_deref().is_none_or(is_allowed));
        if let Some(family) = &mut verdicts.family {
            family.signs.retain_mut(|sign| match sign {
                Sign::Habit(..) => true,
                Sign::Nouns(_, nouns) => {
                    nouns.retain(|noun| self.allows_noun(noun));
                    !nouns.is_empty()
                }
            });
        }
    }
}

/// A name without the folders of the machine that it was read on, which format 1 keeps.
pub fn without_folders(name: &str) -> &str {
    let separators = ['/', '\\'];
    let has_drive = name.get(1..3).is_some_and(|it| it == ":\\" || it == ":/");
    match name.starts_with(separators) || has_drive {
        true => name.rsplit(separators).find(|part| !part.is_empty()).unwrap_or(name),
        false => name,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_absolute_path_loses_its_folders() {
        for path in ["/home/ann/a.txt", r"C:\Users\ann\a.txt", r"\\server\ann\a.txt", "d:/a.txt"] {
            assert_eq!(without_folders(path), "a.txt");
        }
        for name in ["news/a.txt", "https://example.org/a", "a:1", ""] {
            assert_eq!(without_folders(name), name);
        }
    }
}
