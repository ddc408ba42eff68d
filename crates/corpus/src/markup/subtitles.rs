//! SubRip and WebVTT. A sentence may run on from one cue to the next.

use super::mask::{BREAK, Mask, Masked};
use crate::chunks::lines;
use crate::places::within;

/// Whether a line gives the times of a cue.
pub(crate) fn is_timing(line: &str) -> bool {
    let is_time = |time: &str| {
        time.contains(':') && time.bytes().all(|it| it.is_ascii_digit() || b":.,".contains(&it))
    };
    line.split_once("-->").is_some_and(|(start, _)| is_time(start.trim()))
}

pub(crate) fn mask(source: &str) -> Masked<'_> {
    // Automatic captions time each word, and show every line again as it scrolls up.
    let scrolls = source.contains("><c>");
    let (mut mask, mut kept, mut in_cue) = (Mask::new(source), 0, false);
    let mut last = String::new();
    let mut lines = lines(source).map(|(_, line)| line).peekable();
    while let Some(line) = lines.next() {
        let is_number =
            line.trim().parse::<u64>().is_ok() && lines.peek().is_some_and(|it| is_timing(it));
        in_cue = is_timing(line) || in_cue && !line.is_empty();
        if !in_cue || is_number || is_timing(line) {
            continue;
        }
        let pieces = pieces(line);
        let shown: String = pieces.iter().filter(|it| !is_code(it)).copied().collect();
        let speech = speech(&shown);
        if speech.is_empty() && shown.trim().is_empty() || scrolls && shown.trim() == last.trim() {
            continue;
        }
        let with = match speech.starts_with(char::is_uppercase) {
            _ if speech.len() < shown.trim_start().len() || line.starts_with("<v") => BREAK,
            true => "\n",
            false => " ",
        };
        mask.cover(kept..within(source, line).start, with);
        let mut label = shown.len() - speech.len();
        for piece in pieces {
            let bytes = within(source, piece);
            if is_code(piece) {
                mask.cover(bytes, "");
                continue;
            }
            let labelled = label.min(piece.len());
            mask.omit(bytes.start..bytes.start + labelled, "");
            label -= labelled;
        }
        (kept, last) = (within(source, line).end, shown.clone());
    }
    mask.cover(kept..source.len(), "");
    mask.finish()
}

/// A line's codes, such as `<i>`, `{\an8}`, `[door slams]` and `♪`, and the text between them.
fn pieces(line: &str) -> Vec<&str> {
    let (mut pieces, mut rest) = (Vec::new(), line);
    while !rest.is_empty() {
        let mut starts = rest.match_indices(['<', '{', '[', '(', '♪']).map(|(at, _)| at);
        let length = code(rest).or_else(|| starts.find(|&at| code(&rest[at..]).is_some()));
        let (piece, after) = rest.split_at(length.unwrap_or(rest.len()));
        pieces.push(piece);
        rest = after;
    }
    pieces
}

fn is_code(piece: &str) -> bool {
    code(piece).is_some()
}

/// The length of the code that a text opens with.
fn code(text: &str) -> Option<usize> {
    const LONGEST: usize = 200;
    let text = &text[..text.floor_char_boundary(LONGEST)];
    let closer = match text.chars().next()? {
        '♪' => '♪',
        '<' if !text[1..].starts_with(' ') => '>',
        '{' => '}',
        '[' => ']',
        '(' => ')',
        _ => return None,
    };
    Some(text.find(closer)? + closer.len_utf8())
}

/// A line without the dash or the name in capitals that shows a new speaker.
fn speech(line: &str) -> &str {
    let line =
        line.trim_start().trim_start_matches("&gt;").trim_start_matches(['-', '–', '>', ' ']);
    let is_name = |name: &str| {
        name.starts_with(char::is_uppercase)
            && name.len() <= 24
            && !name.contains(char::is_lowercase)
    };
    line.split_once(": ")
        .filter(|(name, _)| is_name(name))
        .map_or(line, |(_, speech)| speech.trim_start())
}
