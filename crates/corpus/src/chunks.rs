//! Decoded text in pieces of bounded size, cut where its format allows.

use std::io::{self, Read};

use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::DecodeReaderBytesBuilder;
use memchr::{memchr, memchr_iter, memchr2, memmem};

use crate::problem::Halt;
use crate::{Fault, limits};

/// A few milliseconds of work: small enough to share out evenly, large enough to be worth sending.
pub(crate) const WINDOW: usize = 32 << 10;

/// Decoded text and its place.
#[derive(Debug, Default)]
pub(crate) struct Chunk {
    pub text: String,
    /// Characters of the document's text that come before it.
    pub offset: usize,
    /// The line of the file on which it starts.
    pub line: u64,
    /// Words that have been masked, and are yet to be reported as left out.
    pub omitted: u64,
}

/// Reads a stream in chunks. Where they fall depends on the text alone, not on how it arrives.
pub(crate) struct Chunks<'a> {
    stream: &'a mut dyn Read,
    /// The encoding that it was decoded from, unless it is known to be text.
    encoding: Option<&'static Encoding>,
    pending: Vec<u8>,
    offset: usize,
    line: u64,
}

impl<'a> Chunks<'a> {
    pub fn new(stream: &'a mut dyn Read, encoding: Option<&'static Encoding>) -> Self {
        Self { stream, encoding, pending: Vec::new(), offset: 0, line: 1 }
    }

    /// The text up to the place that `cut` finds in a window on it. If it finds none, the window
    /// is widened up to the limit on a `unit`.
    pub fn next(
        &mut self,
        unit: &'static str,
        cut: impl Fn(&str) -> Option<usize>,
    ) -> Result<Option<Chunk>, Halt> {
        let mut window = WINDOW;
        loop {
            let wanted = window.saturating_sub(self.pending.len());
            self.pending.reserve(wanted);
            let ended = self.stream.take(wanted as u64).read_to_end(&mut self.pending)? < wanted;
            let bytes =
                if ended { &self.pending } else { whole_characters(&self.pending[..window]) };
            let text =
                check(bytes, self.encoding).map_err(|(line, fault)| fault.at(self.line + line))?;
            let end = if ended { Some(text.len()) } else { cut(text) };
            if let Some(text) = end.and_then(|end| text.get(..end)).filter(|it| !it.is_empty()) {
                let chunk = Chunk {
                    text: text.to_owned(),
                    offset: self.offset,
                    line: self.line,
                    omitted: 0,
                };
                self.offset += text.chars().count();
                self.line += line_breaks(text.as_bytes());
                self.pending.drain(..chunk.text.len());
                return Ok(Some(chunk));
            }
            if ended {
                return Ok(None);
            }
            if window >= limits::SENTENCE_BYTES {
                return Err(Fault::TooLong { what: unit, limit: window }.at(self.line));
            }
            window *= 2;
        }
    }
}

/// Text in UTF-8, unless the bytes are not what the encoding says: see [`check`].
pub(crate) fn decode(bytes: impl Read, encoding: &'static Encoding) -> impl Read {
    DecodeReaderBytesBuilder::new()
        .encoding(Some(encoding).filter(|&encoding| encoding != UTF_8))
        .bom_override(true)
        .utf8_passthru(encoding == UTF_8)
        .strip_bom(true)
        .build(bytes)
}

pub(crate) fn beginning(stream: &mut dyn Read, length: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(length as usize);
    stream.take(length).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The decoder's output as text, or the line, from zero, at which it shows that the encoding is
/// wrong. UTF-8 passes through the decoder unchecked, other encodings give U+FFFD for what they
/// lack, and NUL is valid in all of them but stands in no text file.
pub(crate) fn check<'a>(
    bytes: &'a [u8],
    encoding: Option<&'static Encoding>,
) -> Result<&'a str, (u64, Fault)> {
    let replaced =
        |encoding| (encoding != UTF_8).then(|| memmem::find(bytes, "\u{fffd}".as_bytes()))?;
    let stray = encoding.and_then(|encoding| memchr(0, bytes).or_else(|| replaced(encoding)));
    let good = match (str::from_utf8(bytes), stray) {
        (Ok(text), None) => return Ok(text),
        (Ok(_), Some(stray)) => &bytes[..stray],
        (Err(error), _) => &bytes[..error.valid_up_to()],
    };
    let before = String::from_utf8_lossy(&good[good.len().saturating_sub(20)..]);
    let after = before.rsplit(['\n', '\r', '\u{fffd}']).next().unwrap_or_default().to_owned();
    let encoding = encoding.unwrap_or(UTF_8).name();
    let is_nul = bytes[good.len()] == 0;
    let fault = if is_nul { Fault::Nul { after } } else { Fault::Undecodable { encoding, after } };
    Err((line_breaks(good), fault))
}

/// Each line and the byte at which it starts. Lines end in LF, CRLF or, from old Macs, CR.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let mut next = 0;
    std::iter::from_fn(move || {
        let (start, rest) = (next, text.as_bytes().get(next..).filter(|rest| !rest.is_empty())?);
        let length = memchr2(b'\n', b'\r', rest).unwrap_or(rest.len());
        next += length + if rest[length..].starts_with(b"\r\n") { 2 } else { 1 };
        Some((start, &text[start..start + length]))
    })
}

/// The start of the last line but the first that passes a test. The text may stop in mid-line.
pub(crate) fn last_line(text: &str, test: impl Fn(&str) -> bool) -> Option<usize> {
    let starts = memchr::memrchr2_iter(b'\n', b'\r', text.as_bytes()).map(|end| end + 1);
    let mut starts = starts.filter(|&start| start < text.len());
    starts.find(|&start| !text.as_bytes()[start - 1..].starts_with(b"\r\n") && test(&text[start..]))
}

/// Whether the first line of a text is blank, and ends within it.
pub(crate) fn opens_blank(text: &str) -> bool {
    text.trim_start_matches([' ', '\t']).starts_with(['\n', '\r'])
}

pub(crate) fn line_breaks(bytes: &[u8]) -> u64 {
    let alone = |&at: &usize| bytes.get(at + 1) != Some(&b'\n');
    (memchr_iter(b'\n', bytes).count() + memchr_iter(b'\r', bytes).filter(alone).count()) as u64
}

/// Leaves off the last character, which the window may have cut in two.
fn whole_characters(bytes: &[u8]) -> &[u8] {
    let mut last = (0..bytes.len()).rev().take(4);
    &bytes[..last.find(|&at| bytes[at] & 0xc0 != 0x80).unwrap_or(bytes.len())]
}
