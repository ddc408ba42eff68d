//! What a corpus yields as it is read.

use std::sync::Arc;

use crate::chat::Transcript;
use crate::chunks::Chunk;
use crate::layout::Layout;
use crate::{Document, Problem, Scheme};

/// One step in reading a corpus.
#[derive(Debug)]
pub enum Event {
    /// The next part of a document.
    Segment(Segment),
    /// A document was skipped because its text has been counted.
    Duplicate,
    /// A file or record has no text.
    Empty,
    /// A file in a folder or archive was skipped because its name gives no format.
    Ignored(String),
    /// The side table has no row for the document with this id.
    Unlisted(String),
    /// A file or record could not be read. Reading goes on with the next.
    Problem(Problem),
}

/// A part of a document that can be parsed without the others.
#[derive(Debug)]
pub struct Segment {
    /// The document that it is part of.
    pub document: Arc<Document>,
    /// How much of [`Corpus::size`](crate::Corpus::size) had been read when it was cut.
    pub position: u64,
    /// Whether it is its document's only segment.
    pub(crate) is_whole: bool,
    pub(crate) chunk: Chunk,
    pub(crate) kind: Kind,
}

impl Segment {
    /// What is made of its annotation, if it has any.
    pub fn scheme(&self) -> Option<Scheme> {
        match self.kind {
            Kind::Annotated(layout) => Some(layout.scheme()),
            Kind::Conllu(scheme) => Some(scheme.as_told()),
            Kind::Text | Kind::Frames | Kind::Chat(_) => None,
        }
    }

    /// Roughly how many words it holds, as a measure of work.
    pub fn weight(&self) -> usize {
        let bytes_to_a_word = match self.kind {
            Kind::Text => 6,
            Kind::Annotated(_) | Kind::Frames => 10,
            Kind::Chat(_) => 20,
            Kind::Conllu(_) => 60,
        };
        // Records may have a few words and much else, which a batch has to hold too.
        let metadata = if self.is_whole { self.document.metadata.size() / 100 } else { 0 };
        1 + self.chunk.text.len() / bytes_to_a_word + metadata
    }
}

/// How to parse a segment.
#[derive(Clone, Debug)]
pub(crate) enum Kind {
    Text,
    Annotated(Layout),
    Frames,
    Conllu(Scheme),
    /// With what the transcript has said before this segment.
    Chat(Box<Transcript>),
}

impl Kind {
    /// Whether its sentences or utterances have metadata of their own.
    pub fn varies(&self) -> bool {
        matches!(self, Self::Chat(_) | Self::Conllu(_))
    }
}
