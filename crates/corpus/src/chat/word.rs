//! One word of a transcript, without the marks of how it was said.

use verbarium_syntax::TagSet;

use super::transcript::is_english;
use crate::words::is_among;

/// Spellings that only transcripts use. The tagger knows *gonna*, *wanna* and *gotta* from text.
const RESPELLINGS: [(&str, &str); 10] = [
    ("hafta", "have to"),
    ("hasta", "has to"),
    ("hadta", "had to"),
    ("needta", "need to"),
    ("oughta", "ought to"),
    ("sposta", "supposed to"),
    ("supposta", "supposed to"),
    ("useta", "used to"),
    ("usta", "used to"),
    ("lemme", "let me"),
];

/// The words and classes, other than verbs, that transcribers mark as left out.
const SMALL_WORDS: &str = "a an the my your his her our their this that some i you he she it we they \
    me him us them there what who where how why to of in on at for with from and but if because not \
    am is are was were be been do does did don doesn didn can will won would could should shall \
    may might must let art aux cop conj det inf mod n neg obj part poss prep pro subj wh adv adj";

/// What a token of a speaker's line turns out to be.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Spoken {
    /// A word or a fixed phrase, and the tags that it may have.
    Words(TagSet),
    /// Speech that could not be made out, was not transcribed or is to be left out.
    Unintelligible,
    /// A filler, a fragment or an event.
    Noise,
    /// A word that was not said.
    Omitted { is_verb: bool },
    /// A pause or a sign of intonation, which a following code looks past.
    Mark,
}

/// Reads a token, and adds its ordinary spelling to the buffer if it has one.
pub(super) fn read(token: &str, spellings: &mut String) -> Spoken {
    let token = token.trim_start_matches(|it: char| {
        !it.is_ascii() && !is_spelling(it) && it != '↫' && !is_overlap(it)
    });
    let opening = token.trim_start_matches(is_overlap);
    if opening.starts_with('&') {
        return Spoken::Noise;
    } else if let Some(word) =
        opening.strip_prefix('0').filter(|it| !it.starts_with(char::is_numeric))
    {
        let word = word.trim_start_matches('*');
        let is_small = is_among(word.split(['\'', ':']).next().unwrap_or(word), SMALL_WORDS);
        return Spoken::Omitted { is_verb: word.starts_with(char::is_lowercase) && !is_small };
    }
    let is_time = |it: char| it.is_ascii_digit() || matches!(it, '.' | ':' | '(' | ')' | '_');
    if token.contains(['(', '_']) && token.chars().all(is_time) {
        return Spoken::Mark;
    }
    let (written, marker) = token.split_once('@').unwrap_or((token, ""));
    let class =
        token.split_once('$').filter(|it| !it.0.is_empty() && it.1.starts_with(char::is_lowercase));
    let written = class.map_or(written, |(word, _)| &written[..word.len().min(written.len())]);
    let start = spellings.len();
    spell(written, spellings);
    let spelled = &spellings[start..];
    if !spelled.contains(|it: char| it.is_alphanumeric()) {
        return Spoken::Mark;
    }
    if ["xxx", "yyy", "www", "xx", "yy"].contains(&spelled) {
        return Spoken::Unintelligible;
    }
    if let Some((_, full)) =
        RESPELLINGS.iter().find(|(short, _)| short.eq_ignore_ascii_case(spelled))
    {
        spellings.replace_range(start.., full);
    }
    let marker =
        marker.split('$').next().unwrap_or_default().trim_end_matches(|it: char| !it.is_ascii());
    Spoken::Words(match marker.split_once(':').unwrap_or((marker, "")) {
        ("fp", _) => return Spoken::Noise,
        ("x", _) => return Spoken::Unintelligible,
        ("s", language) if is_english(language) => TagSet::ANY,
        ("s" | "o" | "b" | "si" | "wp" | "l" | "ls" | "k" | "q" | "i", _) => TagSet::NOT_VERB,
        // A dollar sign gives the part of speech, as the `%mor` line would name it.
        _ => match class.and_then(|(_, class)| class.split([':', '@']).next()) {
            Some("v" | "verb") => TagSet::VERB,
            None | Some("part" | "aux" | "cop" | "mod") => TagSet::ANY,
            Some(_) => TagSet::NOT_VERB,
        },
    })
}

fn spell(written: &str, spellings: &mut String) {
    let (mut in_stutter, mut previous) = (false, ' ');
    for letter in written.chars() {
        match letter {
            '↫' => in_stutter = !in_stutter,
            _ if in_stutter => {}
            // Overlaps may be numbered.
            '0'..='9' if is_overlap(previous) => {}
            '.' | ',' | ':' if previous.is_ascii_digit() => spellings.push(letter),
            _ if is_spelling(letter) => spellings.push(letter),
            _ => {}
        }
        previous = letter;
    }
}

fn is_spelling(letter: char) -> bool {
    match letter {
        '\''
        | '’'
        | '-'
        | '_'
        | '&'
        | '$'
        | '%'
        | '/'
        | '"'
        | '“'
        | '”'
        | '\u{300}'..='\u{36f}' => true,
        // Stress, aspiration, laughter and yawning are written with what Unicode calls letters.
        '\u{2b0}'..='\u{2ff}' | 'Ἡ' | 'Ϋ' => false,
        _ => letter.is_alphanumeric(),
    }
}

fn is_overlap(letter: char) -> bool {
    matches!(letter, '⌈' | '⌉' | '⌊' | '⌋')
}
