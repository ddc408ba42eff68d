//! Where a written word splits into the words of a treebank: *do n't*, *gon na*, *should a*.

use std::ops::Range;
use std::sync::LazyLock;

use hashbrown::HashMap;
use verbarium_syntax::short_key;

use super::word::{char_at, is_word_character};
use crate::dictionary::Dictionary;
use crate::lemma::{Inflection, listed_lemma};

const APOSTROPHES: [char; 4] = ['\'', '’', '`', '´'];

/// The length of a word up to its first clitic: `do` of *don't*. `before` is the text before it.
pub(super) fn before_clitic(before: &str, word: &str, dictionary: Option<Dictionary>) -> usize {
    let clitic = word.match_indices(APOSTROPHES).find_map(|(at, mark)| {
        let ending = word[at + mark.len()..].split(|c: char| !c.is_alphabetic()).next()?;
        if ending.eq_ignore_ascii_case("t") && word[..at].ends_with(['n', 'N']) {
            (at > 1).then(|| at - 1)
        } else if ending == "d" && dictionary.is_some_and(|it| is_past(before, &word[..at], it)) {
            None
        } else {
            (at > 0 && is_clitic(ending)).then_some(at)
        }
    });
    clitic.unwrap_or(word.len())
}

/// Whether *'d* after this stem is an older spelling of *-ed*, as in *lov'd*, and no auxiliary.
fn is_past(before: &str, stem: &str, dictionary: Dictionary) -> bool {
    let is_subject = || {
        let previous = before.trim_end().rsplit(|c: char| !c.is_alphabetic()).next();
        let determiners = ["the", "a", "my", "your", "his", "her", "our", "their"];
        determiners.iter().any(|word| previous.is_some_and(|it| it.eq_ignore_ascii_case(word)))
    };
    (stem.len() > 2 || stem == "us")
        && stem.starts_with(char::is_lowercase)
        && !matches!(stem, "she" | "you" | "who" | "one" | "people")
        && listed_lemma(dictionary, &format!("{stem}ed"), Inflection::Past, &mut String::new())
        && !is_subject()
}

/// The length of a clitic that stands apart from its host: `Ann 's`, `I ' m`, `'tis`.
pub(super) fn detached_clitic(text: &str, start: usize) -> Option<usize> {
    let after = &text[start + char_at(text, start)?.len_utf8()..];
    let rest = after.strip_prefix(' ').unwrap_or(after);
    let letters = rest.char_indices().take(7).take_while(|(_, c)| c.is_alphabetic());
    let word = &rest[..letters.last().map(|(at, c)| at + c.len_utf8())?];
    let is_spaced = rest.len() < after.len();
    let length = if ["tis", "twas", "twere", "twill", "twould"]
        .iter()
        .any(|fused| fused.eq_ignore_ascii_case(word))
    {
        (!is_spaced).then_some(1)?
    } else {
        // After a space it may as well be an initial or a letter that is quoted.
        let stands_alone = !rest[word.len()..].starts_with(['\'', '’', '-'])
            && (!is_spaced || word.starts_with(char::is_lowercase));
        (is_clitic(word) && stands_alone).then_some(word.len())?
    };
    Some(text.len() - rest.len() + length - start)
}

fn is_clitic(ending: &str) -> bool {
    ["s", "m", "d", "ll", "re", "ve", "em"].iter().any(|c| c.eq_ignore_ascii_case(ending))
}

/// How much of what follows a word such as *didn* is the rest of its *n't*: ` t`, `' t` or ` ' t`.
pub(super) fn rest_of_negation(after: &str) -> Option<usize> {
    let rest = after.strip_prefix(' ').unwrap_or(after);
    let rest = rest.strip_prefix(APOSTROPHES).map_or(rest, |it| it.strip_prefix(' ').unwrap_or(it));
    let rest = rest.strip_prefix(['t', 'T'])?;
    let continues = rest.starts_with(|c| is_word_character(c) || matches!(c, '-' | '\'' | '’'));
    (!continues).then(|| after.len() - rest.len())
}

/// The auxiliaries that *n't* follows.
const HOSTS: &str = "do does did is are was were ai has have had ca could wo would sha should must \
                     might need ought";

/// Speech that is spelled as one word, and contractions that are typed with no apostrophe, by the
/// length of what follows their first part.
const FUSED: [(usize, &str); 4] = [
    (
        1,
        "thats whats theres heres wheres whos hes shes youd theyd coulda woulda shoulda musta \
         mighta nta im",
    ),
    (
        2,
        "gonna wanna gotta hafta hasta hadta needta useta sposta oughta tryna outta lemme gimme \
         youre theyre youll theyll itll ive weve youve theyve couldve wouldve shouldve mustve \
         mightve didja didya nno",
    ),
    (3, "cannot dunno couldnta wouldnta shouldnta betcha getcha ntcha"),
    (5, "dontcha"),
];

/// How a word of plain letters comes apart.
#[derive(Clone, Copy)]
pub(super) enum Split {
    /// So many letters at its end are no part of its first word: *gon na*, *do nt*.
    Ending(usize),
    /// Its last letter may begin an *n't*: *didn t*.
    Negation,
}

/// The plain words that come apart, by their keys in lower case.
pub(super) struct Splits(HashMap<u128, Split>);

impl Splits {
    pub fn english() -> &'static Self {
        static SPLITS: LazyLock<Splits> = LazyLock::new(|| {
            // Most words are not here, and a sparse table says so soonest.
            let mut splits = HashMap::with_capacity(1024);
            let mut add =
                |word: &str, split| splits.extend(key(word, 0..word.len()).zip(Some(split)));
            for host in HOSTS.split(' ') {
                add(&format!("{host}n"), Split::Negation);
                add(&format!("{host}nt"), Split::Ending(2));
            }
            for (ending, words) in FUSED {
                words.split(' ').for_each(|word| add(word, Split::Ending(ending)));
            }
            Splits(splits)
        });
        &SPLITS
    }

    /// How the plain word at some bytes of a text comes apart, if it does.
    #[inline(always)]
    pub fn of(&self, text: &str, word: Range<usize>) -> Option<Split> {
        self.0.get(&key(text, word.clone())?).copied().filter(|_| &text[word] != "IM")
    }
}

/// A key that is blind to the case of letters.
#[inline(always)]
fn key(text: &str, word: Range<usize>) -> Option<u128> {
    short_key(text, word).map(|key| key | (u128::MAX / 255 * 0x20))
}
