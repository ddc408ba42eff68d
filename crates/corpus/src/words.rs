//! Words, as far as a reader needs to know them.

/// The words of a text: its strings between white space, unless they are ASCII punctuation alone.
pub fn count_words(text: &str) -> u64 {
    // Eight bytes at a time, as the digits of a sum in which each string is a run of the highest
    // digit. Adding one at each letter carries out of a run exactly if it has any.
    const ONES: u64 = u64::MAX / 255;
    let (mut words, mut carry) = (0, false);
    let mut add = |block: [u8; 8]| {
        let block = u64::from_le_bytes(block);
        let (wide, low) = (block >> 7 & ONES, block & (ONES * 0x7f));
        let from = |bytes: u64, least: u8| (bytes + ONES * u64::from(0x80 - least)) >> 7 & ONES;
        let between = |bytes, first, last: u8| from(bytes, first) & !from(bytes, last + 1);
        let letters = wide | between(low, b'0', b'9') | between(low | (ONES * 0x20), b'a', b'z');
        let strings = (wide | from(low, b'!')) * 0xff;
        let sum;
        (sum, carry) = strings.carrying_add(letters, carry);
        words += (sum & !strings).wrapping_mul(ONES) >> 56;
    };
    let (blocks, rest) = text.as_bytes().as_chunks();
    blocks.iter().for_each(|&block| add(block));
    add(std::array::from_fn(|at| *rest.get(at).unwrap_or(&b' ')));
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
