//! What is handed over for each sentence of a corpus.

use std::borrow::Cow;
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
pub(crate) struct Setting<'a> {
    pub source: Cow<'a, Arc<Document>>,
    pub metadata: Cow<'a, Metadata>,
    pub group: Cow<'a, [CompactString]>,
    pub places: Cow<'a, Places>,
    pub scheme: Option<Scheme>,
    pub incomplete: bool,
    pub telegraphic: bool,
}

impl Setting<'_> {
    /// A copy that outlasts the parser's buffers.
    pub fn into_owned(self) -> Setting<'static> {
        Setting {
            source: Cow::Owned(self.source.into_owned()),
            metadata: Cow::Owned(self.metadata.into_owned()),
            group: Cow::Owned(self.group.into_owned()),
            places: Cow::Owned(self.places.into_owned()),
            scheme: self.scheme,
            incomplete: self.incomplete,
            telegraphic: self.telegraphic,
        }
    }

    /// The analysis of one of the passage's sentences.
    pub fn around<'a>(
        &'a self,
        sentence: &'a Sentence,
        clauses: &'a [Clause],
        cues: &'a Cues,
    ) -> Analysis<'a> {
        let Self { source, metadata, group, places, scheme, .. } = self;
        Analysis {
            document: source.id.as_str(),
            metadata: Fields { document: source, own: metadata },
            sentence,
            clauses,
            words: count_words(sentence.text()),
            group,
            source,
            scheme: *scheme,
            cues,
            places,
        }
    }
}
