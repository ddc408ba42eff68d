//! Splits text into tokens in the manner of the English Web Treebank.

use verbarium_syntax::Span;

use super::clitic::{self, Split, Splits};
use super::word::{self, char_at, is_emoji, is_footnote_mark, is_word_character};
use crate::dictionary::Dictionary;

/// A token before it is tagged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    /// Where it stands in the text.
    pub span: Span,
    /// What comes before it.
    pub gap: Gap,
}

/// The white space between two tokens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    /// They touch.
    None,
    /// They are on one line.
    Space,
    /// One line break, which may be a hard wrap or may end a title or an utterance.
    Line,
    /// A blank line.
    Paragraph,
}

/// The tokens of a text, in order.
#[derive(Clone)]
pub struct Scanner<'text> {
    text: &'text str,
    position: usize,
    /// The end of the word being split, while its later parts are still to come.
    word_end: usize,
    /// Whether the rest of that word is one token, whatever it holds.
    rest_is_whole: bool,
    dictionary: Option<Dictionary<'text>>,
    splits: &'static Splits,
}

impl<'text> Scanner<'text> {
    /// Starts at the beginning of the text.
    pub fn new(text: &'text str) -> Self {
        let splits = Splits::english();
        Self { text, position: 0, word_end: 0, rest_is_whole: false, dictionary: None, splits }
    }

    /// Lets the scanner tell a compound that a line end splits at its hyphen from a broken word, and
    /// *lov'd* from *Ann'd*.
    pub fn knowing(self, dictionary: Dictionary<'text>) -> Self {
        Self { dictionary: Some(dictionary), ..self }
    }

    #[inline]
    fn skip_gap(&mut self) -> Gap {
        let bytes = self.text.as_bytes();
        if let Some([b' ', b'a'..=b'z' | b'A'..=b'Z', ..]) = bytes.get(self.position..) {
            self.position += 1;
            return Gap::Space;
        }
        let mut gap = Gap::None;
        while let Some(character) = char_at(self.text, self.position) {
            gap = match character {
                '\r' if bytes.get(self.position + 1) == Some(&b'\n') => gap,
                '\n' | '\r' | '\u{85}' | '\u{2028}' if gap < Gap::Line => Gap::Line,
                '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' | '\u{c}' => Gap::Paragraph,
                '_' if self.is_inside_word() => Gap::Space,
                // Underscores at the edge of a word are plain text's italics.
                '_' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => gap,
                _ if character.is_whitespace() || character.is_control() => gap.max(Gap::Space),
                _ if is_footnote_mark(character) => gap,
                ',' if self.is_between_footnote_marks() => gap,
                _ => break,
            };
            self.position += character.len_utf8();
        }
        gap
    }

    fn is_inside_word(&self) -> bool {
        self.text[..self.position].ends_with(is_word_character)
            && self.text[self.position + 1..].starts_with(is_word_character)
    }

    #[inline]
    fn is_between_footnote_marks(&self) -> bool {
        self.text[self.position + 1..].starts_with(is_footnote_mark)
            && self.text[..self.position].ends_with(is_footnote_mark)
    }
}

impl Iterator for Scanner<'_> {
    type Item = Piece;

    #[inline]
    fn next(&mut self) -> Option<Piece> {
        let is_new = self.position >= self.word_end;
        let gap = if is_new { self.skip_gap() } else { Gap::None };
        let start = self.position;
        let plain_end = word::plain_end(self.text, start);
        if is_new {
            if plain_end == start {
                let first = char_at(self.text, start)?;
                if !is_word_character(first) {
                    self.position = punctuation_end(self.text, start, first);
                    return Some(Piece { span: Span::from(start..self.position), gap });
                }
            }
            self.word_end = word::end(self.text, start, plain_end);
        }
        let word = &self.text[start..self.word_end];
        if std::mem::take(&mut self.rest_is_whole) {
            self.position = self.word_end;
        } else if plain_end >= self.word_end {
            self.position = self.word_end;
            match self.splits.of(self.text, start..self.word_end) {
                Some(Split::Ending(length)) => self.position -= length,
                Some(Split::Negation) => {
                    if let Some(more) = clitic::rest_of_negation(&self.text[self.word_end..]) {
                        self.position -= 1;
                        self.word_end += more;
                        self.rest_is_whole = true;
                    }
                }
                None => {}
            }
        } else if let Some(length) = self.dictionary.and_then(|it| word::wrapped_compound(word, it))
        {
            self.position += length;
            self.word_end = self.position;
        } else {
            self.position += clitic::before_clitic(&self.text[..start], word, self.dictionary);
        }
        Some(Piece { span: Span::from(start..self.position), gap })
    }
}

fn punctuation_end(text: &str, start: usize, first: char) -> usize {
    let rest = &text[start..];
    let run = |belongs: &dyn Fn(char) -> bool| rest.find(|c| !belongs(c)).unwrap_or(rest.len());
    start
        + match first {
            '.' | '?' | '!' => run(&|c| matches!(c, '.' | '?' | '!')),
            '\'' | '’' if let Some(length) = clitic::detached_clitic(text, start) => length,
            '\'' | '`' if rest[1..].starts_with(first) => 2,
            '-' | '—' | '*' | '=' | '~' | '#' | '+' | '<' | '>' => run(&|c| c == first),
            _ if is_emoji(first) => run(&is_emoji),
            _ => first.len_utf8(),
        }
}
