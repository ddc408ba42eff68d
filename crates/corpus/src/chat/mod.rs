//! CHAT, the transcript format of CHILDES and the rest of TalkBank.
//!
//! A file is one document, and its text is the file as it stands. Only the headers and the
//! speakers' own lines are read: no `%mor` line is needed.

mod speech;
mod transcript;
mod word;

use std::io::Read;
use std::ops::Range;

use serde_json::Value;

use self::speech::Speech;
pub(crate) use self::transcript::Transcript;
use crate::chunks::{Chunk, Chunks, last_line, lines};
use crate::outlet::Outlet;
use crate::passage::Gate;
use crate::places::Characters;
use crate::problem::Halt;
use crate::segment::Kind;
use crate::{Content, Fault, Metadata, Omission, Utterance};

const NO_CHAT_LINE: &str = "is no line of CHAT, which starts with @, *CODE: or %, \
                            or with a tab if it continues the line above";

/// Cuts a transcript between utterances, and gives each segment the headers that came before it.
pub(crate) fn read(text: &mut dyn Read, outlet: &mut Outlet) -> Result<(), Halt> {
    let mut chunks = Chunks::new(text, Some(outlet.options.encoding));
    let mut transcript = Transcript::default();
    outlet.begin(None, Metadata::default());
    let cut = |text: &str| last_line(text, |line| line.starts_with('*'));
    while let Some(chunk) = chunks.next("utterance", cut)? {
        let kind = Kind::Chat(Box::new(transcript.clone()));
        let mut last_utterance = "";
        for (index, Entry { text, byte, line }) in entries(&chunk).enumerate() {
            match text.as_bytes()[0] {
                b'@' => transcript.read_header(text, &chunk.text[byte..]),
                b'*' => last_utterance = text,
                _ if index == 0 && chunk.offset == 0 => {
                    return Err(Fault::syntax(text, NO_CHAT_LINE).at(line));
                }
                _ => {}
            }
        }
        last_utterance.clone_into(&mut transcript.last_utterance);
        outlet.push(chunk, kind)?;
    }
    outlet.end()
}

pub(crate) fn parse(
    chunk: &Chunk,
    transcript: &Transcript,
    utterance: &mut Utterance,
    gate: &mut Gate,
) {
    let mut transcript = transcript.clone();
    let mut characters = Characters::new(&chunk.text, chunk.offset);
    let mut speakers: Vec<(&str, Metadata)> = Vec::new();
    let earlier = std::mem::take(&mut transcript.last_utterance);
    let (mut speech, mut previous) = (Speech::default(), Speech::default());
    let (mut previous_code, body) = speaker_line(&earlier).unwrap_or_default();
    previous.read(body);
    for Entry { text, byte, line } in entries(chunk) {
        if text.starts_with('@') {
            transcript.read_header(text, &chunk.text[byte..]);
            speakers.clear();
            continue;
        }
        let Some((code, body)) = speaker_line(text) else {
            if !text.starts_with('%') {
                gate.report(line, Fault::syntax(text, NO_CHAT_LINE));
            }
            continue;
        };
        speech.read(body);
        if speech.is_english.unwrap_or(!transcript.is_foreign) {
            let known = speakers.iter().position(|(known, _)| *known == code);
            let at = known.unwrap_or_else(|| {
                speakers.push((code, transcript.describe(code, gate.file())));
                speakers.len() - 1
            });
            let metadata = &mut speakers[at].1;
            metadata.set("line", line);
            metadata.set("postcodes", Value::from(speech.postcodes.as_slice()));
            metadata.set("repetition", repetition(&speech, &previous, code == previous_code));
            gate.omit(Omission::Retraced, speech.retraced);
            let start = byte + text.len() - body.len();
            let place =
                |bytes: &Range<usize>| characters.of(start + bytes.start..start + bytes.end);
            speech.sentences(utterance, place, |it| gate.offer(metadata, Content::Utterance(it)));
        } else {
            gate.omit(Omission::Foreign, speech.words().count() as u64);
        }
        std::mem::swap(&mut speech, &mut previous);
        previous_code = code;
    }
}

/// Whether the transcriber marked an utterance as a repetition, or it says all or some of the
/// words of the one before it, in order, and no others.
fn repetition(speech: &Speech, previous: &Speech, same_speaker: bool) -> &'static str {
    let marked =
        |names: &[&str]| speech.postcodes.iter().any(|code| names.contains(&code.as_str()));
    let mut model = previous.words();
    if marked(&["imit", "imi", "i"]) {
        "imitation"
    } else if marked(&["sr", "rep"]) {
        "self"
    } else if !speech.words().all(|word| model.any(|said| said.eq_ignore_ascii_case(word))) {
        "none"
    } else if same_speaker {
        "self"
    } else {
        "imitation"
    }
}

/// The speaker's code and what was said.
fn speaker_line(text: &str) -> Option<(&str, &str)> {
    let (code, body) = text.strip_prefix('*')?.split_once(':')?;
    Some((code.trim(), body)).filter(|(code, _)| !code.contains(char::is_whitespace))
}

/// A line with those that continue it. It is never empty.
struct Entry<'a> {
    text: &'a str,
    byte: usize,
    line: u64,
}

fn entries(chunk: &Chunk) -> impl Iterator<Item = Entry<'_>> {
    let mut lines = lines(&chunk.text).zip(chunk.line..).peekable();
    let continues =
        |line: &str| line.starts_with(['\t', ' ']) && speaker_line(line.trim_start()).is_none();
    std::iter::from_fn(move || {
        loop {
            let ((start, first), line) = lines.next()?;
            let mut end = start + first.len();
            while let Some(((start, more), _)) =
                lines.next_if(|((_, it), _)| it.is_empty() || continues(it))
            {
                end = start + more.len();
            }
            // Files that were joined keep their byte-order marks.
            let text = chunk.text[start..end].trim_start_matches('\u{feff}').trim_start();
            if !text.is_empty() {
                return Some(Entry { text: text.trim_end(), byte: end - text.len(), line });
            }
        }
    })
}
