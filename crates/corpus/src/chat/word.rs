//! One word of a transcript, without the marks of how it was said.

use verbarium_syntax::TagSet;

use crate::transcript::is_english;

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

/// What a token of a speaker's line turns out to be.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Spoken {
    /// A word or a fixed phrase, and the tags that it may have.
    Words(TagSet),
    /// Speech that could not be made out or was not transcribed.
    Unintelligible,
    /// A filler, a fragment, an event or a word that was not said.
    Noise,
    /// A pause or a sign of intonation, which a following code looks past.
    Mark,
}

/// Reads a token, and adds its ordinary spelling to the buffer if it has one.
pub(super) fn read(token: &str, spellings: &mut String) -> Spoken {
    let token = token.trim_start_matches(|it: char| {
        !it.is_ascii() && !is_spelling(it) && it != '↫' && !is_overlap(it)
    });
    let opening = token.trim_start_matches(is_overlap);
    let is_omitted = opening.strip_prefix('0').is_some_and(|it| !it.starts_with(char::is_numeric));
    if opening.starts_with('&') || is_omitted {
        return Spoken::Noise;
    }
    let is_time = |it: char| it.is_ascii_digit() || matches!(it, '.' | ':' | '(' | ')' | '_');
    if token.contains(['(', '_']) && token.chars().all(is_time) {
        return Spoken::Mark;
    }
    let (written, marker) = token.split_once('@').unwrap_or((token, ""));
    let written = written.split_once('$').filter(|it| !it.0.is_empty()).map_or(written, |it| it.0);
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
        ("s", language) if is_english(language) => TagSet::ANY,
        ("s" | "o" | "b" | "si" | "wp" | "l" | "ls" | "k" | "q" | "i", _) => TagSet::NOT_VERB,
        _ => TagSet::ANY,
    })
}

fn spell(written: &str, spellings: &mut String) {
    let is_name = written.starts_with(char::is_uppercase) && !written.starts_with("I_");
    let (mut in_stutter, mut previous) = (false, ' ');
    for letter in written.chars() {
        match letter {
            '↫' => in_stutter = !in_stutter,
            _ if in_stutter => {}
            // Overlaps may be numbered.
            '0'..='9' if is_overlap(previous) => {}
            '_' if !is_name => spellings.push(' '),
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
