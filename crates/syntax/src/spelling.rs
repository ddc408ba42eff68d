//! One spelling for the many ways of typing a word.

use std::ops::{Range, RangeInclusive};

/// A token as [`Sentence::word`](crate::Sentence::word) has it: in lower case, with plain quotation
/// marks and dashes, and with no soft or line-end hyphen. Most are so already, and leave `buffer` alone.
#[inline]
pub fn fold<'a>(form: &'a str, buffer: &'a mut String) -> &'a str {
    if form.bytes().all(|byte| byte.is_ascii_lowercase()) {
        return form;
    }
    buffer.clear();
    respell(form, buffer);
    buffer
}

/// Adds some bytes of a text to another. It copies a block of fixed length and takes back what is
/// too much, which for a word is much quicker than to copy just that.
#[inline(always)]
pub fn copy_onto(copy: &mut String, text: &str, bytes: Range<usize>) {
    let end = copy.len() + bytes.len();
    match text.get(bytes.start..bytes.start + 16).filter(|_| bytes.len() <= 16) {
        Some(block) => copy.push_str(block),
        None => copy.push_str(&text[bytes]),
    }
    copy.truncate(end);
}

/// The same, but it adds the word as [`fold`] spells it.
#[inline(always)]
pub(crate) fn fold_onto(folded: &mut String, text: &str, bytes: Range<usize>) {
    let (start, length) = (folded.len(), bytes.end - bytes.start);
    match text.get(bytes.start..bytes.start + 16) {
        Some(block) if plain_bytes(block) >= length => {
            folded.push_str(block);
            folded[start..start + 16].make_ascii_lowercase();
            folded.truncate(start + length);
        }
        _ => respell(&text[bytes], folded),
    }
}

/// How many bytes a block opens with that need no change but of case: those of ASCII from `(` on,
/// but for the backquote.
#[inline(always)]
fn plain_bytes(block: &str) -> usize {
    opening_within(block.as_bytes(), [b'('..=b'_', b'a'..=0x7f])
}

/// How many of the first sixteen bytes, in a row, are in these ranges of ASCII; none if there are
/// fewer. It looks at all at once, since the end of a loop over them would be mispredicted.
#[inline(always)]
pub fn opening_within<const N: usize>(bytes: &[u8], ranges: [RangeInclusive<u8>; N]) -> usize {
    const ONES: u128 = u128::MAX / 255;
    let Some(&block) = bytes.first_chunk() else { return 0 };
    let bytes = u128::from_le_bytes(block);
    // The sum sets the high bit of each byte that reaches the value.
    let from = |least: u8| bytes.wrapping_add(ONES * u128::from(0x80 - least));
    let within = ranges.iter().fold(0, |any, it| any | from(*it.start()) & !from(it.end() + 1));
    ((bytes | !within) & (ONES * 0x80)).trailing_zeros() as usize / 8
}

/// Up to fifteen bytes of a text as a number that no others have, which is far quicker to hash and
/// compare than they are. The bytes after them are read and ignored, so that nothing turns on the length.
#[inline(always)]
pub fn short_key(text: &str, bytes: Range<usize>) -> Option<u128> {
    let (rest, length) = (&text.as_bytes()[bytes.start..], bytes.end - bytes.start);
    let block = rest.first_chunk().copied().unwrap_or_else(|| padded(rest));
    let end = (length < 16).then(|| 1 << (8 * length))?;
    Some(u128::from_le_bytes(block) & (end - 1) | end)
}

#[cold]
fn padded(bytes: &[u8]) -> [u8; 16] {
    std::array::from_fn(|at| *bytes.get(at).unwrap_or(&0))
}

fn respell(form: &str, folded: &mut String) {
    if matches!(form, "``" | "''" | "&quot;") {
        return folded.push('"');
    }
    let start = folded.len();
    for character in form.chars() {
        match character {
            '\r' | '\n' => folded.truncate(start + folded[start..].trim_end_matches('-').len()),
            // The spaces of a wrapped line, and of a clitic that is typed *n ' t* or *n t*.
            ' ' | '\t' if form.contains(['\r', '\n', '\'', '’']) || form.len() == 3 => {}
            '\u{ad}' | '\u{200c}' | '\u{200d}' => {}
            '‘' | '’' | '`' | '´' => folded.push('\''),
            '“' | '”' | '„' | '«' | '»' => folded.push('"'),
            '\u{2010}' | '\u{2011}' => folded.push('-'),
            '—' | '―' => folded.push_str("--"),
            '…' => folded.push_str("..."),
            'ﬀ' => folded.push_str("ff"),
            'ﬁ' => folded.push_str("fi"),
            'ﬂ' => folded.push_str("fl"),
            'ﬃ' => folded.push_str("ffi"),
            'ﬄ' => folded.push_str("ffl"),
            _ if character.is_ascii() => folded.push(character.to_ascii_lowercase()),
            _ => folded.extend(character.to_lowercase()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_is_folded_alike_wherever_it_stands() {
        let letters = (' '..='~').chain(['É', '’', '\u{ad}', '\n']);
        let words = letters
            .flat_map(|it| [0, 1, 14, 15, 16].map(|at| format!("{}{it}{it}", "A".repeat(at))));
        for word in words.chain(["", "&quot;", "n ' t", "RE-\nUSE"].map(String::from)) {
            for after in ["", "\tsome more columns follow", "ééééééééé"] {
                let mut folded = "so-".to_owned();
                fold_onto(&mut folded, &format!("1\t{word}{after}"), 2..2 + word.len());
                assert_eq!(folded, format!("so-{}", fold(&word, &mut String::new())));
            }
        }
    }

    #[test]
    fn a_key_depends_on_its_own_bytes_alone() {
        let text = "on\0 and on and on and on";
        assert_eq!(short_key(text, 0..2), short_key(text, text.len() - 2..text.len()));
        assert_ne!(short_key(text, 0..2), short_key(text, 0..3));
        assert_eq!([15, 16].map(|end| short_key(text, 0..end).is_some()), [true, false]);
    }
}
