//! Where a written word splits into the words of a treebank: *do n't*, *gon na*, *should a*.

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
#[inline]
pub(super) fn spaced_negation(word: &str, after: &str) -> Option<usize> {
    if !word.ends_with(['n', 'N']) {
        return None;
    }
    let rest = after.strip_prefix(' ').unwrap_or(after);
    let rest = rest.strip_prefix(APOSTROPHES).map_or(rest, |it| it.strip_prefix(' ').unwrap_or(it));
    let rest = rest.strip_prefix(['t', 'T'])?;
    let continues = rest.starts_with(|c| is_word_character(c) || matches!(c, '-' | '\'' | '’'));
    let host = &word[..word.len() - 1];
    (!continues && takes_negation(lower_case(host, &mut [0; _])?)).then(|| after.len() - rest.len())
}

/// The length of the first part of speech spelled as one word (*gonna*), or of a contraction typed
/// with no apostrophe.
#[inline]
pub(super) fn fused_form(word: &str) -> Option<usize> {
    // Most words are ruled out by their last letter.
    if !matches!(word.as_bytes().last()? | 0x20, b'a' | b'd' | b'e' | b'l'..=b'o' | b's' | b't') {
        return None;
    }
    let ending = match lower_case(word, &mut [0; _])? {
        [host @ .., b'n', b't'] if takes_negation(host) => 2,
        b"gonna" | b"wanna" | b"gotta" | b"hafta" | b"hasta" | b"hadta" | b"needta" | b"useta"
        | b"sposta" | b"oughta" | b"tryna" | b"outta" | b"lemme" | b"gimme" | b"youre"
        | b"theyre" | b"youll" | b"theyll" | b"itll" | b"ive" | b"weve" | b"youve" | b"theyve"
        | b"couldve" | b"wouldve" | b"shouldve" | b"mustve" | b"mightve" | b"didja" | b"didya"
        | b"nno" => 2,
        b"thats" | b"whats" | b"theres" | b"heres" | b"wheres" | b"whos" | b"hes" | b"shes"
        | b"youd" | b"theyd" | b"coulda" | b"woulda" | b"shoulda" | b"musta" | b"mighta"
        | b"nta" => 1,
        b"im" if word != "IM" => 1,
        b"cannot" | b"dunno" | b"couldnta" | b"wouldnta" | b"shouldnta" | b"betcha" | b"getcha"
        | b"ntcha" => 3,
        b"dontcha" => 5,
        _ => return None,
    };
    Some(word.len() - ending)
}

#[inline]
#[rustfmt::skip]
fn takes_negation(host: &[u8]) -> bool {
    matches!(
        host,
        b"do" | b"does" | b"did" | b"is" | b"are" | b"was" | b"were" | b"ai" | b"has" | b"have"
            | b"had" | b"ca" | b"could" | b"wo" | b"would" | b"sha" | b"should" | b"must"
            | b"might" | b"need" | b"ought"
    )
}

/// A short word of ASCII letters in lower case.
#[inline]
fn lower_case<'a>(word: &str, buffer: &'a mut [u8; 9]) -> Option<&'a [u8]> {
    let lower = buffer.get_mut(..word.len())?;
    lower.iter_mut().zip(word.bytes()).for_each(|(to, from)| *to = from | 0x20);
    Some(lower)
}
