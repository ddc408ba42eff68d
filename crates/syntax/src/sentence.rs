//! A sentence as tokens with tags and a dependency tree, whether from the tagger or a treebank.

use std::ops::{Index, IndexMut, Range};

use crate::spelling::{copy_onto, fold_onto};
use crate::{Category, Relation, Tag, TagSet};

/// An analysed sentence. It is a buffer: [`Sentence::reset`] keeps its memory for the next one.
///
/// Every head is a token of the sentence, and following heads always ends at a root.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sentence {
    text: String,
    /// Whether its characters are not simply its bytes.
    is_wide: bool,
    /// The folded forms and lemmas, end to end.
    spellings: String,
    tokens: Vec<Token>,
    /// Characters from the start of the document's text to the start of the sentence.
    pub offset: usize,
    /// Cut off or partly unintelligible, so that it shows nothing about what a verb lacks.
    pub incomplete: bool,
    /// Said by a child young enough to leave out subjects and inflections.
    pub telegraphic: bool,
}

impl Sentence {
    /// Starts a sentence that has this text and no tokens yet.
    pub fn reset(&mut self, text: &str, offset: usize) {
        text.clone_into(&mut self.text);
        self.is_wide = !text.is_ascii();
        self.spellings.clear();
        self.tokens.clear();
        self.offset = offset;
        (self.incomplete, self.telegraphic) = (false, false);
    }

    /// Adds the next token, with its folded form and its lemma, both in lower case.
    pub fn push(&mut self, token: Token, word: &str, lemma: &str) -> TokenId {
        let (word, lemma) = (self.spell(word), self.spell(lemma));
        self.tokens.push(Token { word, lemma, ..token });
        TokenId(self.tokens.len() as u16 - 1)
    }

    /// The same, and quicker, where they are some bytes of a text.
    #[inline(always)]
    pub fn push_from(&mut self, token: Token, text: &str, word: Range<usize>, lemma: Range<usize>) {
        self.push_with(token, [word, lemma], |spellings, bytes| copy_onto(spellings, text, bytes));
    }

    /// The same, where they are as they were written.
    #[inline(always)]
    pub fn push_written(
        &mut self,
        token: Token,
        text: &str,
        form: Range<usize>,
        lemma: Range<usize>,
    ) {
        self.push_with(token, [form, lemma], |spellings, bytes| fold_onto(spellings, text, bytes));
    }

    /// Replaces a token's lemma.
    pub fn set_lemma(&mut self, id: TokenId, lemma: &str) {
        self[id].lemma = self.spell(lemma);
    }

    /// The sentence as it was written.
    #[inline]
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The tokens, in order.
    #[inline]
    pub fn tokens(&self) -> &[Token] {
        &self.tokens
    }

    /// The ids of the tokens, in order.
    #[inline]
    pub fn ids(&self) -> impl DoubleEndedIterator<Item = TokenId> + ExactSizeIterator + use<> {
        (0..self.tokens.len() as u16).map(TokenId)
    }

    /// A token as it was written.
    #[inline]
    pub fn form(&self, id: TokenId) -> &str {
        &self.text[self[id].span.range()]
    }

    /// A token in lower case, with straight quotation marks and no soft or line-end hyphen.
    #[inline]
    pub fn word(&self, id: TokenId) -> &str {
        &self.spellings[self[id].word.range()]
    }

    /// A token's dictionary form, in lower case.
    #[inline]
    pub fn lemma(&self, id: TokenId) -> &str {
        &self.spellings[self[id].lemma.range()]
    }

    /// Characters from the start of the document's text to a token.
    #[inline]
    pub fn start(&self, id: TokenId) -> usize {
        self.character(self[id].span.start as usize)
    }

    /// Characters from the start of the document's text to just past a token.
    #[inline]
    pub fn end(&self, id: TokenId) -> usize {
        self.character(self[id].span.end as usize)
    }

    #[inline]
    fn character(&self, byte: usize) -> usize {
        self.offset + if self.is_wide { self.text[..byte].chars().count() } else { byte }
    }

    #[inline(always)]
    fn push_with(
        &mut self,
        token: Token,
        [word, lemma]: [Range<usize>; 2],
        spell: impl Fn(&mut String, Range<usize>),
    ) {
        let start = self.spellings.len();
        spell(&mut self.spellings, word);
        let middle = self.spellings.len();
        spell(&mut self.spellings, lemma);
        let (word, lemma) = ((start..middle).into(), (middle..self.spellings.len()).into());
        self.tokens.push(Token { word, lemma, ..token });
    }

    fn spell(&mut self, spelling: &str) -> Span {
        let start = self.spellings.len();
        self.spellings.push_str(spelling);
        Span::from(start..self.spellings.len())
    }
}

impl Index<TokenId> for Sentence {
    type Output = Token;

    #[inline]
    fn index(&self, id: TokenId) -> &Token {
        &self.tokens[id.index()]
    }
}

impl IndexMut<TokenId> for Sentence {
    #[inline]
    fn index_mut(&mut self, id: TokenId) -> &mut Token {
        &mut self.tokens[id.index()]
    }
}

/// A word or a punctuation mark, and its place in the tree.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Token {
    /// Where it stands in the sentence's text.
    pub span: Span,
    /// Its universal part of speech.
    pub category: Category,
    /// Its Penn Treebank tag.
    pub tag: Tag,
    /// The token that it depends on; a root has none.
    pub head: Option<TokenId>,
    /// What it is to its head.
    pub relation: Relation,
    /// The probability that its head and relation are right.
    pub link_confidence: f32,
    /// For a lexical verb, the probability that its voice, particle and complements are all right.
    pub frame_confidence: f32,
    word: Span,
    lemma: Span,
}

impl Token {
    /// A token that has no head yet and is in no doubt.
    #[inline]
    pub fn new(span: Span, category: Category, tag: Tag) -> Self {
        Self {
            span,
            category,
            tag,
            head: None,
            relation: Relation::Root,
            link_confidence: 1.0,
            frame_confidence: 1.0,
            word: Span::default(),
            lemma: Span::default(),
        }
    }

    /// The same token, attached to a head.
    #[inline]
    pub fn linked(self, head: Option<TokenId>, relation: Relation) -> Self {
        Self { head, relation, ..self }
    }
}

/// A token's position in its sentence, from zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct TokenId(pub u16);

impl TokenId {
    /// The position, for indexing.
    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// A range of bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Span {
    /// The first byte.
    pub start: u32,
    /// The byte after the last.
    pub end: u32,
}

impl Span {
    /// The range, for slicing.
    #[inline]
    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

impl From<Range<usize>> for Span {
    #[inline]
    fn from(range: Range<usize>) -> Self {
        Self { start: range.start as u32, end: range.end as u32 }
    }
}

/// What a corpus says of one word before it is analysed: its tag, or that it is no verb.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TagHint {
    /// The byte at which the word starts.
    pub start: u32,
    /// The tags that it may have.
    pub tags: TagSet,
}
