//! What stands among the words of any text and is none of them: entities, bracketed notes, and
//! the escapes and gaps of well-known corpora.

use std::sync::LazyLock;

use html5gum::{Token, Tokenizer};
use memchr::memmem::Finder;
use memchr::{memchr_iter, memchr3_iter};

use super::mask::{BREAK, GAP, Mask, Masked};

/// Bytes in the longest note that is looked for.
const LONGEST_NOTE: usize = 400;

/// What transcribers and subtitlers say is heard, without the endings of the words.
const SOUNDS: &[&str] = &[
    "applau", "bark", "beep", "boo", "breath", "buzz", "cheer", "chuckl", "clap", "cough", "cri",
    "cry", "exhal", "gasp", "giggl", "groan", "grunt", "inhal", "knock", "laugh", "music", "nod",
    "nois", "paus", "ring", "scoff", "scream", "shout", "sigh", "silenc", "sing", "slam", "sneez",
    "sniff", "sob", "throat", "whisper", "yawn",
];
const ENDINGS: &[&str] = &["", "e", "s", "es", "ing", "se", "ter", "ping", "bing", "ding"];

/// What they write for words that they could not make out.
const LOST: &[&str] =
    &["inaudible", "unintelligible", "indiscernible", "unclear", "crosstalk", "redacted"];

pub(crate) fn mask(source: &str) -> Masked<'_> {
    let (bytes, mut mask) = (source.as_bytes(), Mask::new(source));
    for at in openings(bytes) {
        if at < mask.done() {
            continue;
        }
        let rest = &source[at..];
        let is_first = !source[..at].ends_with(|it: char| !it.is_whitespace() && it > '\u{2}');
        match bytes[at] {
            b'&' => {
                if let Some((length, characters)) = entity(rest) {
                    // Moses parts *don't* before the apostrophe.
                    let is_parted = characters == "'"
                        && source[..at].ends_with("n ")
                        && rest[length..].starts_with("t ");
                    mask.cover(at - usize::from(is_parted)..at, "");
                    mask.respell(at..at + length, &characters);
                }
            }
            b'@' if !is_first => {}
            b'@' => match rest.as_bytes() {
                // WikiText sets the marks within a word apart.
                [_, b'-' | b',' | b'.', b'@', b' ', ..] if source[..at].ends_with(' ') => {
                    mask.cover(at - 1..at + 4, &rest[1..2]);
                }
                // COCA blanks ten words in every two hundred, so what follows is another sentence.
                _ if rest[..rest.floor_char_boundary(9)]
                    .split([' ', '\u{a0}'])
                    .take(3)
                    .eq(["@"; 3]) =>
                {
                    let length = rest.len() - rest.trim_start_matches(['@', ' ', '\u{a0}']).len();
                    mask.cover(at..at + length, &[GAP, BREAK, GAP].concat());
                }
                // It also marks its texts and its speakers.
                [_, b'@', b'0'..=b'9', ..] | [_, b'!', b'A'..=b'Z', ..] => {
                    mask.cover(
                        at..at + rest.find(char::is_whitespace).unwrap_or(rest.len()),
                        BREAK,
                    );
                }
                _ => {}
            },
            b'[' if let Some((text, end)) = link(rest) => {
                mask.cover(at..at + 1, "");
                mask.cover(at + text..at + end, "");
            }
            b'[' | b'(' => {
                if let Some((length, with)) = note(rest) {
                    mask.omit(at..at + length, with);
                }
            }
            // CHILDES, and the tables that are made from it, write these for unintelligible speech.
            _ if is_first
                && !rest[3..]
                    .starts_with(|it: char| it.is_alphanumeric() || "@-_/".contains(it)) =>
            {
                mask.cover(at..at + 3, GAP);
            }
            _ => {}
        }
    }
    mask.finish()
}

/// The places at which something may start, in order. Prose has few, and is searched in bulk.
fn openings(text: &[u8]) -> Vec<usize> {
    static WORDS: LazyLock<[Finder; 2]> = LazyLock::new(|| ["xxx", "yyy"].map(Finder::new));
    let signs = memchr3_iter(b'&', b'@', b'[', text).chain(memchr_iter(b'(', text));
    let mut places: Vec<_> = signs.chain(WORDS.iter().flat_map(|it| it.find_iter(text))).collect();
    places.sort_unstable();
    places
}

/// The length of the character reference that a text opens with, and what it stands for.
pub(crate) fn entity(text: &str) -> Option<(usize, String)> {
    let name = |text: &str| {
        let length =
            text.bytes().take(32).position(|it| !it.is_ascii_alphanumeric() && it != b'#')?;
        (length > 1 && text[length..].starts_with(';')).then_some(length + 1)
    };
    // Text that has passed through two programs is often escaped twice.
    let twice = text.strip_prefix("&amp;").and_then(|rest| Some((5, name(rest)?)));
    let (start, length) = twice.or_else(|| Some((1, name(text.strip_prefix('&')?)?)))?;
    let reference = format!("&{}", &text[start..start + length]);
    let mut tokens = Tokenizer::new(reference.as_str()).flatten();
    let characters = match reference.as_str() {
        // The BNC's own quotation marks.
        "&bquo;" => "“".to_owned(),
        "&equo;" => "”".to_owned(),
        _ => tokens.find_map(|token| match token {
            Token::String(text) => String::from_utf8(text.to_vec()).ok(),
            _ => None,
        })?,
    };
    // The tokeniser leaves what it does not know.
    let is_known = characters.chars().count() <= 2;
    is_known.then(|| (start + length, characters.replace(|it| it < '\t', " ")))
}

/// Where the text ends of the Markdown link that a post opens with, and where the link does.
fn link(text: &str) -> Option<(usize, usize)> {
    let text = &text[..text.floor_char_boundary(LONGEST_NOTE)];
    let close = text[1..].find(['[', ']'])? + 1;
    let address = text[close..].strip_prefix("](").filter(|it| it.starts_with("http"))?;
    Some((close, close + address.find(')')? + "]()".len()))
}

/// The length of the note that a text opens with, and what takes its place. What an editor has
/// added to the sentence, such as `[the minister]` or `[sic]`, is no note.
fn note(text: &str) -> Option<(usize, &'static str)> {
    let is_square = text.starts_with('[');
    let text = &text[1..text.floor_char_boundary(LONGEST_NOTE)];
    let end = text.find(['[', ']', '(', ')'])?;
    text[end..].starts_with(if is_square { ']' } else { ')' }).then_some(())?;
    let inside = text[..end].replace(|it| it <= '\u{2}', "").to_ascii_lowercase();
    let words: Vec<_> =
        inside.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty()).collect();
    let is_sound = |word: &&str| {
        SOUNDS.iter().any(|stem| word.strip_prefix(stem).is_some_and(|it| ENDINGS.contains(&it)))
    };
    let is_mark = |word: &&str| {
        word.len() <= 3 && *word != "000" && word.bytes().all(|it| it.is_ascii_digit())
    };
    let is_note = match words[..] {
        [] => false,
        [first, ..] if LOST.contains(&first) && words[1..].iter().all(is_mark) => {
            return Some((end + 2, GAP));
        }
        // Round brackets belong to the writer, unless they hold nothing but a sound.
        [.., last] if !is_square => {
            let is_event =
                last.ends_with('s') || matches!(last, "applause" | "laughter" | "laughing");
            is_event && words.iter().all(|it| is_sound(it) || *it == "and")
        }
        ["illustration" | "footnote" | "sidenote", ..] | [_, .., "needed"] => true,
        ["edit"] | ["note" | "nb" | "pg" | "page", _] => true,
        ["who" | "when" | "which" | "where" | "why"] | [.., "whom"] => inside.ends_with('?'),
        ["the" | "a" | "an" | "his" | "her" | "their" | "my" | "our" | "to", ..] => false,
        _ => words.iter().all(is_mark) || words.len() <= 4 && words.iter().any(is_sound),
    };
    is_note.then_some((end + 2, ""))
}
