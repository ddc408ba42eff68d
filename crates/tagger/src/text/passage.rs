//! Passages: the stretches of text that the network reads at once.
//!
//! Rules end a passage only where a sentence surely ends. Inside one, the network decides.

use std::iter::Peekable;

use super::{Gap, Piece, Scanner};

/// The most tokens that are read at once, and so the longest sentence.
pub const LONGEST_PASSAGE: usize = 256;

/// Why a passage ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PassageEnd {
    /// A sentence, a paragraph or the text ends here.
    Boundary,
    /// It reached [`LONGEST_PASSAGE`], perhaps in the middle of a sentence.
    Full,
}

/// Moves tokens into `passages` until the one that begins at `start` ends. No rule ends an utterance.
pub fn fill_passage(
    text: &str,
    is_utterance: bool,
    pieces: &mut Peekable<impl Iterator<Item = Piece>>,
    passages: &mut Vec<Piece>,
    start: usize,
) -> PassageEnd {
    while let Some(&next) = pieces.peek() {
        let passage = &passages[start..];
        if !is_utterance && !passage.is_empty() && surely_starts_sentence(text, passage, next) {
            break;
        }
        if passage.len() == LONGEST_PASSAGE {
            return PassageEnd::Full;
        }
        passages.extend(pieces.next());
    }
    PassageEnd::Boundary
}

/// The last place near the end of a text where it can be split with no change in its analysis.
pub fn cut(text: &str) -> Option<usize> {
    const SEARCHED: usize = 16 << 10;
    let from = text.floor_char_boundary(text.len().saturating_sub(SEARCHED));
    // The tail starts at a space, and its last token is left out, so that no token is half seen.
    let from = from + text[from..].find(' ').filter(|_| from > 0).unwrap_or(0);
    let tail = &text[from..];
    let pieces: Vec<Piece> = Scanner::new(tail).collect();
    let mut places = (1..pieces.len().saturating_sub(1)).rev();
    let place = places.find(|&at| surely_starts_sentence(tail, &pieces[..at], pieces[at]))?;
    Some(from + pieces[place].span.start as usize)
}

#[inline]
fn surely_starts_sentence(text: &str, before: &[Piece], next: Piece) -> bool {
    let form = |piece: &Piece| &text.as_bytes()[piece.span.range()];
    let plain = |word: &Piece| {
        let word = form(word);
        word.len() > 2 && word.iter().all(u8::is_ascii_lowercase)
    };
    match (next.gap, before) {
        (Gap::Paragraph, _) => true,
        (Gap::None, _) => false,
        _ if !form(&next)[0].is_ascii_uppercase() => false,
        (_, [.., word, stop]) if matches!(form(stop), b"." | b"?" | b"!") => plain(word),
        (_, [.., word, stop, quote]) if form(stop) == b"." && quote.gap == Gap::None => {
            plain(word) && matches!(&text[quote.span.range()], "\"" | "”" | "''" | "’" | "'")
        }
        _ => false,
    }
}
