//! Where a written word ends.

use verbarium_syntax::{fold, opening_within};

use crate::dictionary::{Dictionary, Entry};
use crate::features::inflections;

/// Prefixes that keep their hyphen.
const PREFIXES: &[&str] = &[
    "anti", "bi", "co", "counter", "de", "dis", "e", "ex", "inter", "intra", "macro", "micro",
    "mid", "mis", "multi", "neo", "non", "out", "over", "post", "pre", "pro", "pseudo", "re",
    "semi", "sub", "trans", "tri", "ultra", "un", "under",
];

/// What follows a full stop inside the name of a site or a file.
const NAME_ENDINGS: &[&str] = &[
    "com", "org", "net", "edu", "gov", "co.", "ac.", "csv", "doc", "docx", "exe", "gif", "htm",
    "html", "jpeg", "jpg", "pdf", "png", "ppt", "pptx", "rtf", "txt", "xls", "xlsx", "zip",
];

/// Longer words, such as addresses, are cut here, so that no token costs much to look up.
const LONGEST_WORD: usize = 512;

#[inline]
pub(super) fn char_at(text: &str, position: usize) -> Option<char> {
    match *text.as_bytes().get(position)? {
        byte @ ..0x80 => Some(char::from(byte)),
        _ => text[position..].chars().next(),
    }
}

#[inline]
pub(super) fn is_word_character(character: char) -> bool {
    character.is_alphanumeric() && !is_footnote_mark(character)
        || matches!(character, '\u{300}'..='\u{36f}')
}

#[inline]
pub(super) fn is_footnote_mark(character: char) -> bool {
    matches!(character, '¹' | '²' | '³' | '⁰' | '⁴'..='⁹' | '⁻' | '⁽' | '⁾' | '†' | '‡')
}

/// Whether a character is a pictograph, or one of the marks that join and colour them.
#[inline]
pub(crate) fn is_emoji(character: char) -> bool {
    matches!(
        character,
        '\u{2300}'..='\u{23ff}'
            | '\u{2600}'..='\u{27bf}'
            | '\u{2b00}'..='\u{2bff}'
            | '\u{1f000}'..='\u{1faff}'
            | '\u{e0020}'..='\u{e007f}'
            | '\u{200d}'
            | '\u{20e3}'
            | '\u{fe0e}'..='\u{fe0f}'
    )
}

/// Where the letters and digits of ASCII that start here end.
#[inline(always)]
pub(super) fn plain_end(text: &str, start: usize) -> usize {
    let rest = &text.as_bytes()[start..];
    let plain = opening_within(rest, [b'0'..=b'9', b'A'..=b'Z', b'a'..=b'z']);
    let more = rest[plain..].iter().take(LONGEST_WORD - plain);
    start + plain + more.take_while(|byte| byte.is_ascii_alphanumeric()).count()
}

/// The end of the word that starts here and is plain up to `end`, with its clitics.
#[inline]
pub(super) fn end(text: &str, start: usize, mut end: usize) -> usize {
    loop {
        match char_at(text, end) {
            None | Some(' ') => return end,
            Some(_) if end - start >= LONGEST_WORD => return end,
            Some(next) if is_word_character(next) => end += next.len_utf8(),
            Some(mark) => match joint(&text[start..end], mark, &text[end + mark.len_utf8()..]) {
                Some(more) => end += mark.len_utf8() + more,
                None => return end + usize::from(mark == '.' && is_abbreviation(text, start, end)),
            },
        }
        end = plain_end(text, end).min(end.max(start + LONGEST_WORD));
    }
}

/// Whether a mark joins what stands on both sides of it, and how many more bytes go with it.
fn joint(before: &str, mark: char, after: &str) -> Option<usize> {
    let (last, next) = (before.chars().next_back()?, after.chars().next()?);
    if matches!(mark, '-' | '\u{2010}' | '\u{ad}') && matches!(next, '\r' | '\n') {
        let line = after.strip_prefix("\r\n").unwrap_or(&after[1..]);
        let resumed = line.trim_start_matches([' ', '\t']);
        let wraps = last.is_alphabetic() && resumed.starts_with(char::is_lowercase);
        return wraps.then_some(after.len() - resumed.len());
    }
    if mark == ':' && after.starts_with("//") || mark == '.' && before == "www" {
        let address = after.bytes().take(LONGEST_WORD).take_while(u8::is_ascii_graphic).count();
        let punctuation = |c: char| c.is_ascii_punctuation() && c != '/';
        return Some(after[..address].trim_end_matches(punctuation).len());
    }
    let digits = last.is_ascii_digit() && next.is_ascii_digit();
    let joins = match mark {
        _ if !is_word_character(next) => false,
        '\'' | '’' | '`' | '´' | '@' | '\u{ad}' | '\u{200c}' | '\u{200d}' => true,
        '_' => !ends_phrase(after),
        ',' | ':' | '/' => digits,
        '&' => last.is_uppercase() && next.is_uppercase(),
        '-' | '\u{2010}' | '\u{2011}' => digits || is_prefix(before),
        '.' => {
            let lone_letter = !after[next.len_utf8()..].starts_with(char::is_alphabetic);
            digits
                || before.contains('@')
                || lone_letter && before.rsplit('.').next()?.len() <= 2 && next.is_alphabetic()
                || NAME_ENDINGS.iter().any(|name| {
                    after.strip_prefix(name).is_some_and(|rest| {
                        name.ends_with('.') || !rest.starts_with(char::is_alphabetic)
                    })
                })
        }
        _ => false,
    };
    joins.then_some(0)
}

/// Whether words that underscores join end as the phrases of transcripts do: *have_to*, *come_on*.
/// Names and compounds, such as *hide_and_seek*, stay whole.
fn ends_phrase(words: &str) -> bool {
    let joined = words.bytes().take(32).take_while(|&b| b.is_ascii_alphanumeric() || b == b'_');
    let last = words[..joined.count()].rsplit('_').next().unwrap_or_default();
    ["to", "of", "you", "it", "at", "in", "on", "up", "out", "off", "down"]
        .iter()
        .any(|word| word.eq_ignore_ascii_case(last))
}

/// Whether the full stop after a word belongs to it.
fn is_abbreviation(text: &str, start: usize, end: usize) -> bool {
    let (word, after) = (&text[start..end], &text[end + 1..]);
    match word.as_bytes() {
        _ if after.starts_with('.') => false,
        [b'I'] => false,
        [b'A'..=b'Z' | b'v' | b'p'] | [.., b'.', b'a'..=b'z' | b'A'..=b'Z'] => true,
        b"No" | b"no" | b"Art" | b"Fig" | b"fig" | b"Sec" | b"Mar" => {
            after.trim_start_matches(' ').starts_with(|c: char| c.is_ascii_digit())
        }
        _ => is_listed_abbreviation(word),
    }
}

#[rustfmt::skip]
fn is_listed_abbreviation(word: &str) -> bool {
    matches!(
        word,
        "Mr" | "Mrs" | "Ms" | "Dr" | "Prof" | "Rev" | "Hon" | "St" | "Mt" | "Jr" | "Sr" | "MR"
        | "MRS" | "DR" | "mr" | "mrs" | "dr" | "Messrs" | "Gen" | "Gov" | "Sen" | "Rep" | "Col"
        | "Lt" | "Sgt" | "Capt" | "Maj" | "Inc" | "Corp" | "Co" | "Ltd" | "Bros" | "Dept"
        | "Ave" | "Blvd" | "Rd" | "Jan" | "Feb" | "Apr" | "Aug" | "Sep" | "Sept" | "Oct" | "Nov"
        | "Dec" | "Calif" | "Fla" | "Vol" | "vol" | "pp" | "etc" | "vs" | "cf" | "viz" | "al"
        | "approx" | "esp" | "incl" | "ft" | "lb" | "oz"
    )
}

/// The length of the first half of a word such as *half-/opened*, whose hyphen at the end of a line
/// is its own: both halves are words, and together they are none.
pub(super) fn wrapped_compound(word: &str, dictionary: Dictionary) -> Option<usize> {
    let (first, second) = word.split_once(['\r', '\n'])?;
    let first = first.strip_suffix('-').filter(|first| !is_prefix(first))?;
    let (mut folded, mut scratch) = (String::new(), String::new());
    let mut look_up = |form| {
        let word = fold(form, &mut folded);
        let Entry { rank, parts } = dictionary.entry(word);
        (rank, parts | inflections(dictionary, word, &mut scratch))
    };
    (look_up(first).1 != 0 && look_up(second).1 != 0 && look_up(word) == (0, 0))
        .then_some(first.len())
}

pub(crate) fn is_prefix(word: &str) -> bool {
    PREFIXES.iter().any(|prefix| prefix.eq_ignore_ascii_case(word))
}
