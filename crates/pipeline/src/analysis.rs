//! What is handed over for each sentence of a corpus.

use std::ops::Range;
use std::sync::Arc;

use verbarium_corpus::{CompactString, Document, Fields, Metadata, Places, Scheme, count_words};
use verbarium_grammar::Cues;
use verbarium_syntax::{Clause, Extent, Sentence, TokenId};

/// One sentence of a corpus, and all that was found in it.
pub struct Analysis<'a> {
    /// The id of its document.
    pub document: &'a str,
    /// Its document, and all the metadata that applies to it.
    pub metadata: Fields<'a>,
    /// Its tokens and tree.
    pub sentence: &'a Sentence,
    /// A clause for each lexical verb, in the order of the text.
    pub clauses: &'a [Clause],
    /// The number of its words.
    pub words: u64,
    /// Its value for each of the corpus's groupings; an unknown one is empty.
    pub group: &'a [CompactString],
    pub(crate) source: &'a Arc<Document>,
    pub(crate) scheme: Option<Scheme>,
    cues: &'a Cues,
    places: &'a Places,
}

impl<'a> Analysis<'a> {
    /// Characters from the start of the document's text to a token. Unlike [`Sentence::start`], it
    /// allows for the markup, codes and tags that were taken out.
    pub fn start(&self, token: TokenId) -> usize {
        self.places.start(self.sentence.start(token))
    }

    /// Characters from the start of the document's text to just past a token.
    pub fn end(&self, token: TokenId) -> usize {
        self.places.end(self.sentence.end(token))
    }

    /// The characters of a phrase, counted as [`Analysis::start`] counts them.
    pub fn span(&self, extent: Extent) -> Range<usize> {
        self.start(extent.first)..self.end(extent.last)
    }

    /// The names of the cues that one of its clauses has.
    pub fn cues(&self, clause: &Clause) -> impl Iterator<Item = &'a str> + use<'a> {
        self.cues.names_of(clause.cues)
    }
}

/// All that a corpus says of a passage, apart from its words.
#[derive(Clone, Copy)]
pub(crate) struct Setting<'a> {
    pub source: &'a Arc<Document>,
    pub scheme: Option<Scheme>,
    pub metadata: &'a Metadata,
    pub group: &'a [CompactString],
    pub places: &'a Places,
}

/// A copy of a [`Setting`], which outlasts the parser's buffers.
pub(crate) struct KeptSetting(Arc<Document>, Option<Scheme>, Metadata, Vec<CompactString>, Places);

impl<'a> Setting<'a> {
    pub fn keep(self) -> KeptSetting {
        let Self { source, scheme, metadata, group, places } = self;
        KeptSetting(source.clone(), scheme, metadata.clone(), group.to_vec(), places.clone())
    }

    pub fn around(
        self,
        sentence: &'a Sentence,
        clauses: &'a [Clause],
        cues: &'a Cues,
    ) -> Analysis<'a> {
        let Self { source, scheme, metadata, group, places } = self;
        Analysis {
            document: source.id.as_str(),
            metadata: Fields { document: source, own: metadata },
            sentence,
            clauses,
            words: count_words(sentence.text()),
            group,
            source,
            scheme,
            cues,
            places,
        }
    }
}

impl KeptSetting {
    pub fn get(&self) -> Setting<'_> {
        let Self(source, scheme, metadata, group, places) = self;
        Setting { source, scheme: *scheme, metadata, group, places }
    }
}
