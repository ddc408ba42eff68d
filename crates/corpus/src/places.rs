//! The way back from the words that are analysed to the user's own text.

use std::ops::Range;

/// Where the characters of a passage stand in its document, if markup has been taken out of it.
///
/// Both sides count characters. Those of the passage count on from its offset, as a
/// [`Sentence`](verbarium_syntax::Sentence)'s do.
#[derive(Clone, Debug, Default)]
pub struct Places {
    pieces: Vec<Piece>,
    /// The characters that border on missing text, in order.
    gaps: Vec<usize>,
}

#[derive(Clone, Debug)]
struct Piece {
    passage: Range<usize>,
    document: Range<usize>,
}

impl Places {
    /// The places of a passage that is just as its document has it.
    pub(crate) const SAME: &'static Self = &Self { pieces: Vec::new(), gaps: Vec::new() };

    /// Where the word that starts at this character starts in the document.
    pub fn start(&self, character: usize) -> usize {
        self.piece(character).map_or(character, |Piece { passage, document }| {
            document.start + (character - passage.start).min(document.len().saturating_sub(1))
        })
    }

    /// Where the word that ends before this character ends in the document.
    pub fn end(&self, character: usize) -> usize {
        match self.piece(character.saturating_sub(1)) {
            None => character,
            Some(Piece { passage, document }) if character >= passage.end => document.end,
            Some(Piece { passage, document }) => {
                document.end.min(document.start + character - passage.start)
            }
        }
    }

    /// Whether text is missing in or beside a sentence, which starts at this character.
    pub fn has_gap(&self, start: usize, sentence: &str) -> bool {
        let next = self.gaps.get(self.gaps.partition_point(|&gap| gap < start));
        next.is_some_and(|gap| gap - start < sentence.chars().count())
    }

    pub(crate) fn clear(&mut self) {
        self.pieces.clear();
        self.gaps.clear();
    }

    pub(crate) fn push(&mut self, passage: Range<usize>, document: Range<usize>) {
        self.pieces.push(Piece { passage, document });
    }

    pub(crate) fn push_gap(&mut self, character: usize) {
        self.gaps.push(character);
    }

    fn piece(&self, character: usize) -> Option<&Piece> {
        self.pieces[..self.pieces.partition_point(|it| it.passage.start <= character)].last()
    }
}

/// Turns bytes of a text into characters of its document, cheaply if they come in order.
pub(crate) struct Characters<'a> {
    text: &'a str,
    byte: usize,
    character: usize,
    is_ascii: bool,
}

impl<'a> Characters<'a> {
    pub fn new(text: &'a str, offset: usize) -> Self {
        Self { text, byte: 0, character: offset, is_ascii: text.is_ascii() }
    }

    pub fn at(&mut self, byte: usize) -> usize {
        let between = &self.text[byte.min(self.byte)..byte.max(self.byte)];
        let distance = if self.is_ascii { between.len() } else { between.chars().count() };
        self.character =
            if byte < self.byte { self.character - distance } else { self.character + distance };
        self.byte = byte;
        self.character
    }

    pub fn of(&mut self, bytes: Range<usize>) -> Range<usize> {
        self.at(bytes.start)..self.at(bytes.end)
    }
}

/// The bytes that a slice of a text takes up in it.
pub(crate) fn within(text: &str, slice: &str) -> Range<usize> {
    let start = slice.as_ptr().addr() - text.as_ptr().addr();
    start..start + slice.len()
}
