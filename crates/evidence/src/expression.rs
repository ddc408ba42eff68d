//! The words after a verb that may make a fixed expression with it.

use std::fmt;

use compact_str::CompactString;
use strum::{Display, EnumString, IntoStaticStr, VariantArray};
use verbarium_syntax::{Category, Clause, Function, Phrase, Relation, Sentence, TokenId, Voice};

/// A verb's object noun, its preposition, or both: *take **place***, *put up **with***, *take
/// **care of***. Every such sequence is counted, since only the whole corpus shows which are fixed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Expression {
    /// The head of the object as it was written, in lower case, if that is a common noun.
    pub noun: Option<CompactString>,
    /// What stands before the noun.
    pub determiner: Determiner,
    /// The preposition that follows the noun or, with no object, the verb.
    pub preposition: Option<CompactString>,
}

/// The kind of word that opens a noun phrase.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[derive(Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Determiner {
    /// *take place*, *take good care*
    #[default]
    Bare,
    /// *take a look*
    Indefinite,
    /// *take the place of*
    Definite,
    /// *make one's way*
    Possessive,
    /// *take no notice*, *take two steps*
    Other,
}

/// The determiner, noun and preposition of a clause's expression; a word that it lacks is empty. An
/// object that is no common noun makes none.
#[inline]
pub(crate) fn expression_of<'a>(
    sentence: &'a Sentence,
    clause: &'a Clause,
) -> Option<(Determiner, [&'a str; 2])> {
    let first_preposition = || {
        let mut obliques = clause
            .dependents
            .iter()
            .filter(|it| matches!(it.function, Function::Oblique | Function::PrepositionalClause));
        // The frame's order is alphabetical, and would find *for* in *depend on Ann for help*.
        obliques.find(|it| it.slot > Some(0))?.marker.as_deref()
    };
    // Of two objects it is the second that is fixed: *give Ann a hand*.
    let Some(last) = clause.frame.complements().iter().rposition(|it| it.phrase == Phrase::Np)
    else {
        return Some((Determiner::Bare, ["", first_preposition()?]));
    };
    let object = clause.dependents.iter().find(|it| it.slot == Some(last as u8 + 1))?;
    let noun = object.referent(sentence).filter(|&it| sentence[it].category == Category::Noun)?;
    // A parser may give the *of* of *take care of* to the verb or to the noun.
    let is_in_place = clause.voice == Voice::Active && !object.implicit && noun > clause.verb;
    let preposition =
        if is_in_place { preposition_after(sentence, noun) } else { first_preposition() };
    Some((Determiner::of(sentence, noun), [sentence.word(noun), preposition.unwrap_or("")]))
}

/// As a dictionary would write it after the verb: `a look at`, `one's way`.
impl fmt::Display for Expression {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let noun = self.noun.as_deref();
        let determiner = match self.determiner {
            Determiner::Bare | Determiner::Other => None,
            Determiner::Indefinite if noun.is_some_and(opens_with_vowel) => Some("an"),
            Determiner::Indefinite => Some("a"),
            Determiner::Definite => Some("the"),
            Determiner::Possessive => Some("one's"),
        };
        let words = [determiner, noun, self.preposition.as_deref()].into_iter().flatten();
        f.pad(&words.collect::<Vec<_>>().join(" "))
    }
}

/// Whether a word's first sound is a vowel, as far as its spelling shows.
fn opens_with_vowel(word: &str) -> bool {
    let is_vowel = |letter: &u8| b"aeiou".contains(letter);
    match word.as_bytes() {
        [b'e', b'u' | b'w', ..] | [b'o', b'n', b'e'] | [b'u', b'n', b'i', ..] => false,
        // *A use*, but *an urge* and *an unease*.
        [b'u', second, third, ..] => *second == b'n' || !is_vowel(third),
        [b'h', ..] => ["hour", "hono", "hones", "heir"].iter().any(|it| word.starts_with(it)),
        letters => letters.first().is_some_and(is_vowel),
    }
}

impl Determiner {
    /// A determiner is looked for among so many words before its noun.
    const REACH: u16 = 6;

    fn of(sentence: &Sentence, noun: TokenId) -> Self {
        let before = (noun.0.saturating_sub(Self::REACH)..noun.0).map(TokenId);
        let mut own = before.filter(|&id| sentence[id].head == Some(noun));
        let kind = own.find_map(|id| match (sentence[id].relation, sentence.word(id)) {
            (Relation::Det, "a" | "an") => Some(Self::Indefinite),
            (Relation::Det, "the") => Some(Self::Definite),
            (Relation::NmodPoss, _) => Some(Self::Possessive),
            (Relation::Det | Relation::Nummod, _) => Some(Self::Other),
            _ => None,
        });
        kind.unwrap_or_default()
    }
}

fn preposition_after(sentence: &Sentence, noun: TokenId) -> Option<&str> {
    let next = sentence.tokens().get(noun.index() + 1)?;
    let is_preposition = next.category == Category::Adp && next.relation != Relation::CompoundPrt;
    is_preposition.then(|| sentence.word(TokenId(noun.0 + 1)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_indefinite_article_goes_by_sound() {
        let phrases = "a look, an effort, an understanding, an umbrella, an hour, an honour, \
                       a house, a use, a union, a eulogy, a one, an onion";
        for phrase in phrases.split(", ") {
            let (noun, determiner) = (phrase.split(' ').nth(1), Determiner::Indefinite);
            let expression =
                Expression { noun: noun.map(Into::into), determiner, preposition: None };
            assert_eq!(expression.to_string(), phrase);
        }
    }
}
