//! One sentence put together from words that its file marks up.

use std::ops::Range;

use verbarium_syntax::{TagHint, TagSet};

use crate::Places;

/// The words of one sentence without their markup, and where each stands in its document.
#[derive(Clone, Debug, Default)]
pub struct Utterance {
    text: String,
    hints: Vec<TagHint>,
    places: Places,
    /// The characters that `text` takes up, counted from where it starts in its document.
    characters: Range<usize>,
    /// Whether it was cut off or partly unintelligible.
    pub incomplete: bool,
}

impl Utterance {
    /// The words, written as ordinary text.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// What the corpus says of the words' tags.
    pub fn hints(&self) -> &[TagHint] {
        &self.hints
    }

    /// Characters from the start of the document's text to the first word.
    pub fn offset(&self) -> usize {
        self.characters.start
    }

    pub(crate) fn places(&self) -> &Places {
        &self.places
    }

    pub(crate) fn clear(&mut self) {
        self.text.clear();
        self.hints.clear();
        self.places.clear();
        (self.characters, self.incomplete) = (0..0, false);
    }

    /// Adds a word, and the space before it unless it is `attached`.
    pub(crate) fn push(&mut self, word: &str, attached: bool, place: Range<usize>, tags: TagSet) {
        if self.text.is_empty() {
            self.characters = place.start..place.start;
        } else if !attached {
            self.text.push(' ');
            self.characters.end += 1;
        }
        if tags != TagSet::ANY {
            self.hints.push(TagHint { start: self.text.len() as u32, tags });
        }
        let start = self.characters.end;
        self.characters.end += word.chars().count();
        self.places.push(start..self.characters.end, place);
        self.text.push_str(word);
    }
}

/// Whether ordinary text has no space before this token.
pub(crate) fn leans_left(token: &str) -> bool {
    const CLITICS: [&str; 7] = ["n't", "'s", "'re", "'ve", "'ll", "'d", "'m"];
    matches!(token, "." | "," | "?" | "!" | ";" | ":" | ")" | "]")
        || token.len() <= 3 && CLITICS.iter().any(|clitic| token.eq_ignore_ascii_case(clitic))
}
