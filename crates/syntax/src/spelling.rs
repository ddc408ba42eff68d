//! One spelling for the many ways of typing a word.

use std::ops::Range;

/// A token as [`Sentence::word`](crate::Sentence::word) has it: in lower case, with plain quotation
/// marks and dashes, and with no soft or line-end hyphen. Most are so already, and leave `buffer` alone.
#[inline]
pub fn fold<'a>(form: &'a str, buffer: &'a mut String) -> &'a str {
    match form {
        _ if form.bytes().all(|byte| byte.is_ascii_lowercase()) => form,
        "``" | "''" | "&quot;" => "\"",
        _ => respell(form, buffer),
    }
}

/// Up to fifteen bytes of a text as a number that no others have, which is far quicker to hash and
/// compare than they are. The bytes after them are read and ignored, so that nothing turns on the length.
#[inline]
pub fn short_key(text: &str, bytes: Range<usize>) -> Option<u128> {
    let (rest, length) = (&text.as_bytes()[bytes.start..], bytes.end - bytes.start);
    let block = rest.first_chunk().copied();
    let block = block.unwrap_or_else(|| std::array::from_fn(|at| *rest.get(at).unwrap_or(&0)));
    let end = (length < 16).then(|| 1 << (8 * length))?;
    Some(u128::from_le_bytes(block) & (end - 1) | end)
}

fn respell<'a>(form: &str, folded: &'a mut String) -> &'a str {
    folded.clear();
    for character in form.chars() {
        match character {
            '\r' | '\n' => folded.truncate(folded.trim_end_matches('-').len()),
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
    folded
}
