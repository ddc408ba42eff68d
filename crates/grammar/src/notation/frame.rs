//! Frames as they are written: `NP V NP PP(with)`.

use nom::Parser;
use nom::bytes::complete::take_while1;
use nom::character::complete::{char, space0, space1};
use nom::combinator::{map_opt, opt, verify};
use nom::multi::many_m_n;
use nom::sequence::delimited;
use verbarium_syntax::{Frame, Phrase, Slot};

use super::error::{NotationError, Read, expect, name, refuse, unexpected, whole};

pub(crate) const PHRASES: &str = "a slot (NP, PP, S, INF, ING, ADJ, ADV, EXT or QUOTE)";

/// Reads a frame as [`Frame`] prints it.
///
/// ```
/// let frame = verbarium_grammar::parse_frame("NP V NP PP(with)")?;
/// assert_eq!((frame.objects(), frame.to_string().as_str()), (1, "NP V NP PP(with)"));
/// # Ok::<(), verbarium_grammar::NotationError>(())
/// ```
///
/// # Errors
///
/// If the text is no frame, or has more than [`Frame::MAX_SLOTS`] slots.
pub fn parse_frame(text: &str) -> Result<Frame, NotationError> {
    let complements = |input| complements(input, slot);
    let (_, subject, _, _, complements) =
        whole(text, PHRASES, (space0, slot, space0, verb, complements))?;
    Ok(Frame {
        slots: [subject].into_iter().chain(complements.into_iter().map(|(_, slot)| slot)).collect(),
    })
}

/// What follows the verb, each with the space before it.
pub(super) fn complements<'a, T>(
    input: &'a str,
    item: fn(&'a str) -> Read<'a, T>,
) -> Read<'a, Vec<(&'a str, T)>> {
    let (rest, items) = many_m_n(0, Frame::MAX_SLOTS - 1, (space1, item)).parse_complete(input)?;
    match item(rest.trim_start()) {
        Ok(_) if items.len() == Frame::MAX_SLOTS - 1 => refuse(
            rest.trim_start(),
            format!("a frame may have at most {} slots", Frame::MAX_SLOTS),
        ),
        _ => Ok((rest, items)),
    }
}

pub(super) fn verb(input: &str) -> Read<'_, &str> {
    expect("`V` after the subject", verify(name, |name: &str| name == "V"))(input)
}

pub(crate) fn phrase(input: &str) -> Read<'_, Phrase> {
    map_opt(name, |name| name.parse().ok()).parse_complete(input)
}

pub(super) fn slot(input: &str) -> Read<'_, Slot> {
    let (rest, (phrase, marker)) = (phrase, opt(bracketed_word)).parse_complete(input)?;
    if phrase == Phrase::Pp && marker.is_none() {
        return unexpected(rest, "a preposition in brackets, as in `PP(with)`");
    }
    Ok((rest, Slot { phrase, marker: marker.map(|marker| marker.to_ascii_lowercase().into()) }))
}

/// `(with)`, `(out of)`.
pub(super) fn bracketed_word(input: &str) -> Read<'_, &str> {
    let word = expect("a word", verify(take_while1(Slot::is_marker_letter), Slot::is_marker));
    delimited(char('('), word, expect("`)`", char(')'))).parse_complete(input)
}
