//! One speaker's line: its groups and bracketed codes, and the words that are left.

use std::ops::Range;

use verbarium_syntax::{Tag, TagSet};

use super::transcript::is_english;
use super::word::{self, Spoken};
use crate::Utterance;
use crate::utterance::leans_left;

/// Either of these opens and closes the times of a stretch of the recording.
const BULLETS: [char; 2] = ['\u{15}', '•'];

/// What was said on one line. It is a buffer for the next.
#[derive(Default)]
pub(super) struct Speech {
    /// The language that a precode names.
    pub is_english: Option<bool>,
    /// In lower case.
    pub postcodes: Vec<String>,
    /// How many words were taken back or excluded.
    pub retraced: u64,
    spellings: String,
    pieces: Vec<Piece>,
    /// The first piece of each group that is open.
    groups: Vec<usize>,
    /// The first piece of the word or group that a code would apply to.
    scope: usize,
    /// Whether the last word was a verb that the speaker left out.
    lacks_verb: bool,
}

struct Piece {
    kind: Kind,
    spelling: Range<usize>,
    /// Where it stands in the line.
    bytes: Range<usize>,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Word(TagSet),
    Comma,
    Stop,
    /// Something was said, or was about to be, that is not written.
    Gap,
}

impl Speech {
    pub fn read(&mut self, line: &str) {
        (self.is_english, self.retraced, self.scope, self.lacks_verb) = (None, 0, 0, false);
        self.postcodes.clear();
        self.spellings.clear();
        self.pieces.clear();
        self.groups.clear();
        let mut rest = line.trim_start();
        while let Some(first) = rest.chars().next() {
            let (byte, after) = (line.len() - rest.len(), &rest[first.len_utf8()..]);
            rest = match first {
                '<' => {
                    self.groups.push(self.pieces.len());
                    after
                }
                '>' => {
                    self.scope = self.groups.pop().unwrap_or(self.scope).min(self.pieces.len());
                    after
                }
                '[' => {
                    let (code, after) = after.split_once(']').unwrap_or_else(|| {
                        self.push(Kind::Gap, "", byte);
                        ("", "")
                    });
                    self.apply(code.trim(), byte);
                    after
                }
                '(' if after.starts_with('(') => after.split_once("))").unwrap_or_default().1,
                _ if BULLETS.contains(&first) => after.split_once(BULLETS).map_or(after, |it| it.1),
                _ => {
                    // The linker `+<` opens no group.
                    let ends = |it: char| {
                        it.is_whitespace()
                            || matches!(it, '[' | '>')
                            || BULLETS.contains(&it)
                            || it == '<' && first != '+'
                    };
                    let (token, after) = rest.split_at(rest.find(ends).unwrap_or(rest.len()));
                    self.add(token, byte, None);
                    after
                }
            }
            .trim_start();
        }
    }

    /// The words that count. A phrase that is written as one word comes as one.
    pub fn words(&self) -> impl Iterator<Item = &str> {
        let words = self.pieces.iter().filter(|piece| matches!(piece.kind, Kind::Word(_)));
        words.map(|piece| &self.spellings[piece.spelling.clone()])
    }

    /// Hands over each sentence that has words. Adults' conversations may have several on a line.
    pub fn sentences(
        &self,
        utterance: &mut Utterance,
        mut place: impl FnMut(&Range<usize>) -> Range<usize>,
        mut each: impl FnMut(&Utterance),
    ) {
        for pieces in self.pieces.split_inclusive(|piece| piece.kind == Kind::Stop) {
            utterance.clear();
            let mut after_word = false;
            for Piece { kind, spelling, bytes } in pieces {
                let spelling = &self.spellings[spelling.clone()];
                match *kind {
                    Kind::Gap => utterance.incomplete = true,
                    Kind::Word(tags) => {
                        utterance.push(spelling, leans_left(spelling), place(bytes), tags)
                    }
                    // Dropping words can leave a comma with nothing before it.
                    Kind::Comma if !after_word => {}
                    Kind::Stop if utterance.text().is_empty() => {}
                    Kind::Comma | Kind::Stop => {
                        utterance.push(spelling, true, place(bytes), TagSet::ANY)
                    }
                }
                after_word = matches!(kind, Kind::Word(_)) || after_word && *kind == Kind::Gap;
            }
            if !utterance.text().is_empty() {
                each(utterance);
            }
        }
    }

    /// Acts on a code in square brackets. Most are notes, which change nothing.
    fn apply(&mut self, code: &str, byte: usize) {
        let (sign, text) = code.split_at_checked(1).unwrap_or_default();
        match (sign, text) {
            ("/", _) | ("e", "") => {
                let dropped = self.pieces.drain(self.scope..);
                self.retraced +=
                    dropped.filter(|it| matches!(it.kind, Kind::Word(_))).count() as u64;
            }
            (":", words) if !words.starts_with([':', '=']) => {
                let (scope, said) = (self.scope, &self.pieces[self.scope..]);
                let said = said
                    .first()
                    .zip(said.last())
                    .map(|(first, last)| first.bytes.start..last.bytes.end);
                self.pieces.truncate(scope);
                let said = said.unwrap_or(byte..byte + 1);
                words.split_whitespace().for_each(|word| self.add(word, byte, Some(said.clone())));
                self.scope = scope;
            }
            ("-", language) => self.is_english = Some(is_english(language)),
            ("+", name) => self.postcodes.push(name.trim().to_lowercase()),
            _ => {}
        }
    }

    /// Adds a token that starts at this byte, or that stands for what was `said` at other bytes.
    fn add(&mut self, token: &str, byte: usize, said: Option<Range<usize>>) {
        if let Some(sign) = token.strip_prefix('+') {
            return self.add_sign(sign, byte);
        }
        let marks = |it| matches!(it, '.' | '?' | '!' | ',' | ';' | '‡' | '„');
        let bare = token.trim_end_matches(marks);
        // A terminator may touch the last word.
        let bare = bare.trim_end_matches(['/', '"']).strip_suffix('+').unwrap_or(bare);
        let (scope, start) = (self.pieces.len(), self.spellings.len());
        let spoken = word::read(bare, &mut self.spellings);
        match spoken {
            Spoken::Mark | Spoken::Noise => {}
            Spoken::Omitted { is_verb } => self.lacks_verb = is_verb,
            Spoken::Unintelligible => self.push(Kind::Gap, "", byte),
            Spoken::Words(tags) => {
                // What follows a verb that was not said is its object, however like a verb it looks.
                let is_object = std::mem::take(&mut self.lacks_verb) && tags == TagSet::ANY;
                let is_tenseless = |tag: Tag| !tag.is_finite() && tag != Tag::Vb;
                let kind =
                    Kind::Word(if is_object { TagSet::such_that(is_tenseless) } else { tags });
                let bytes = said.clone().unwrap_or(byte..byte + bare.len());
                self.pieces.push(Piece { kind, spelling: start..self.spellings.len(), bytes });
            }
        }
        let byte = said.map_or(byte + bare.len(), |said| said.end);
        if spoken != Spoken::Mark {
            self.scope = scope;
        }
        match token[bare.len()..].chars().next() {
            None => {}
            Some('+') => self.add_sign(&token[bare.len() + 1..], byte),
            Some(_) if token.ends_with('?') => self.push(Kind::Stop, "?", byte),
            Some(_) if token.ends_with('!') => self.push(Kind::Stop, "!", byte),
            Some('.') => self.push(Kind::Stop, ".", byte),
            Some(_) => self.push(Kind::Comma, ",", byte),
        }
    }

    /// Reads a linker or a special terminator, after its plus sign.
    fn add_sign(&mut self, sign: &str, byte: usize) {
        // These break off, take up an earlier utterance, or have their quotation in another.
        if sign.starts_with(['/', ',', '+', '.']) || sign.starts_with('"') && sign.ends_with('.') {
            self.push(Kind::Gap, "", byte);
        }
        if sign.ends_with(['.', '?']) {
            self.push(Kind::Stop, &sign[sign.len() - 1..], byte);
        }
    }

    fn push(&mut self, kind: Kind, spelling: &str, byte: usize) {
        let start = self.spellings.len();
        self.spellings.push_str(spelling);
        self.lacks_verb = false;
        self.pieces.push(Piece { kind, spelling: start..self.spellings.len(), bytes: byte..byte });
    }
}
