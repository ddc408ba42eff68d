//! Words, as far as a reader needs to know them.

/// The words of a text: its strings between white space, unless they are ASCII punctuation alone.
pub fn count_words(text: &str) -> u64 {
    let (mut words, mut in_word) = (0, false);
    for byte in text.bytes() {
        let is_letter = byte.is_ascii_alphanumeric() | !byte.is_ascii();
        words += u64::from(is_letter & !in_word);
        in_word = (in_word | is_letter) & (byte > b' ');
    }
    words
}

/// The name of an element or attribute that a text opens with.
pub(crate) fn name_at(text: &str) -> &str {
    let is_name = |it: char| it.is_ascii_alphanumeric() || matches!(it, ':' | '-' | '_');
    text.split(|it| !is_name(it)).next().unwrap_or_default()
}

/// Whether a word is one of some that have spaces between them.
pub(crate) fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').any(|it| it == word)
}
