//! Texts that wait to be analysed together.

use std::ops::Range;

use verbarium_syntax::TagHint;

/// Texts for [`Tagger::analyse_all`](crate::Tagger::analyse_all). Each is analysed as it would be
/// alone, but short ones much faster, since they share each fetch of the network's weights.
#[derive(Debug, Default)]
pub struct Queue {
    /// The texts, end to end.
    pub(crate) text: String,
    pub(crate) hints: Vec<TagHint>,
    pub(crate) parts: Vec<Part>,
}

/// One of several texts that lie end to end.
#[derive(Debug)]
pub(crate) struct Part {
    pub bytes: Range<usize>,
    /// The characters that come before it in its document.
    pub offset: usize,
    /// Whether it is known to be one sentence.
    pub is_utterance: bool,
}

impl Queue {
    /// Adds running text, as [`Tagger::analyse`](crate::Tagger::analyse) takes it.
    pub fn push(&mut self, text: &str, offset: usize) {
        self.push_part(text, offset, false);
    }

    /// Adds one sentence, as [`Tagger::analyse_utterance`](crate::Tagger::analyse_utterance) takes it.
    pub fn push_utterance(&mut self, text: &str, offset: usize, hints: &[TagHint]) {
        let origin = self.text.len() as u32;
        self.hints.extend(hints.iter().map(|&it| TagHint { start: origin + it.start, ..it }));
        self.push_part(text, offset, true);
    }

    /// Whether it holds so much that more would be analysed no faster.
    pub fn is_full(&self) -> bool {
        self.text.len() >= 2048
    }

    pub(crate) fn clear(&mut self) {
        self.text.clear();
        self.hints.clear();
        self.parts.clear();
    }

    fn push_part(&mut self, text: &str, offset: usize, is_utterance: bool) {
        let start = self.text.len();
        self.text.push_str(text);
        self.parts.push(Part { bytes: start..self.text.len(), offset, is_utterance });
    }
}
