//! From the rows of one sentence to its tokens and tree.

use std::ops::Range;

use verbarium_syntax::{Sentence, Tag, Token, fold};

use super::rows::{Id, Row, Spacing, Surface};
use super::word::Word;
use super::{dialect, tags};
use crate::places::Characters;
use crate::scheme::Trees;
use crate::tagset::Tagset;
use crate::{Fault, Places, Scheme, Utterance, limits};

/// How much a sentence's rows say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Annotation {
    /// Parts of speech and a tree. The sentence is whole but for lemmas that the file lacks.
    Tree,
    /// Less than that. The sentence has its text and no tokens.
    Words,
}

/// A sentence breaks the rules of CoNLL-U on this line.
pub(super) struct SentenceError {
    pub line: u64,
    pub fault: Fault,
}

/// The rows of the sentence that is being read.
#[derive(Default)]
pub(super) struct Block<'a> {
    scheme: Scheme,
    places: Places,
    words: Vec<Word<'a>>,
    text: String,
    surface: Surface,
    /// The last token of the text, and how much of it its words have yet to spell.
    token: Range<usize>,
    unspelled: usize,
    error: Option<SentenceError>,
    has_rows: bool,
    word: String,
    lemma: String,
    /// For each word, the first word from which following heads led to it.
    visits: Vec<usize>,
}

impl<'a> Block<'a> {
    pub fn new(scheme: Scheme) -> Self {
        Self { scheme, ..Self::default() }
    }

    pub fn is_empty(&self) -> bool {
        !self.has_rows
    }

    pub fn add(&mut self, row: &Row<'a>, line: u64) {
        self.has_rows = true;
        let kind = row.id();
        if let Some(written) = self.surface.measure(row, kind) {
            match written.before {
                Spacing::None => {}
                Spacing::Space => self.text.push(' '),
                Spacing::Line => self.text.push('\n'),
            }
            self.token = self.text.len()..self.text.len() + written.form.len();
            self.unspelled = self.token.start;
            self.text.push_str(written.form);
        }
        if let Err(fault) = self.add_word(row, kind, line) {
            self.fail(line, fault);
        }
    }

    pub fn fail(&mut self, line: u64, fault: Fault) {
        self.error.get_or_insert(SentenceError { line, fault });
    }

    /// Makes ready for the next sentence, and gives the room that this one takes in its document.
    pub fn finish(&mut self) -> usize {
        self.words.clear();
        self.text.clear();
        (self.token, self.unspelled, self.has_rows) = (0..0, 0, false);
        self.surface.finish()
    }

    /// The words, if their rows are sound.
    pub fn checked(&mut self) -> Result<&[Word<'a>], SentenceError> {
        self.error.take().map_or(Ok(&self.words), Err)
    }

    pub fn build(
        &mut self,
        offset: usize,
        sentence: &mut Sentence,
    ) -> Result<Annotation, SentenceError> {
        self.checked()?;
        sentence.reset(&self.text, offset);
        let untagged = |word: &Word| word.upos.is_empty() && word.xpos.is_empty();
        if !matches!(self.scheme.trees, Some(Trees::Universal | Trees::UniversalOne))
            || self.words.iter().all(|word| word.relation.is_empty())
            || self.words.iter().all(untagged)
        {
            return Ok(Annotation::Words);
        }
        if !matches!(self.scheme.tags, Some(Tagset::Penn | Tagset::Universal)) {
            self.words.iter_mut().for_each(|word| word.xpos = "");
        }
        if self.scheme.trees == Some(Trees::UniversalOne) {
            dialect::upgrade(&mut self.words);
        }
        let mut any_unsure = false;
        for word in &self.words {
            let at = |fault| SentenceError { line: word.line, fault };
            let (head, relation) = word.link(self.words.len()).map_err(at)?;
            let (category, tag) = tags::given(word, relation).map_err(at)?;
            any_unsure |= tag.is_none();
            let token = Token::new(word.span, category, tag.unwrap_or(Tag::Sym));
            let (form, lemma) =
                (fold(word.form, &mut self.word), fold(word.lemma, &mut self.lemma));
            sentence.push(token.linked(head, relation), form, lemma);
        }
        self.check_tree(sentence)?;
        if any_unsure {
            tags::infer(&self.words, sentence);
        }
        for (id, word) in sentence.ids().zip(&self.words).take_while(|_| self.scheme.has_ranges) {
            let confidence =
                |name| word.misc(name)?.parse().ok().filter(|it| (0.0..=1.0).contains(it));
            sentence[id].frame_confidence = confidence("Confidence").unwrap_or(1.0);
            sentence[id].link_confidence = confidence("LinkConfidence").unwrap_or(1.0);
            sentence.incomplete |= word.misc("CutOff") == Some("Yes");
        }
        Ok(Annotation::Tree)
    }

    /// Where the words stood in the text that was parsed, if they say so.
    pub fn places(&mut self, offset: usize) -> &Places {
        self.places.clear();
        if self.scheme.has_ranges {
            let mut characters = Characters::new(&self.text, offset);
            let mut shift = None;
            for word in &self.words {
                let own = characters.of(word.span.range());
                // The words of a fused token have no range, and follow on from the word before.
                let moved = |shift| own.start.wrapping_add(shift)..own.end.wrapping_add(shift);
                let Some(place) = word.range().or(shift.map(moved)) else { continue };
                shift = Some(place.end.wrapping_sub(own.end));
                self.places.push(own, place);
            }
        }
        &self.places
    }

    /// The words of a sentence that has no tree, with such tags as it has.
    pub fn words(&self, offset: usize, utterance: &mut Utterance) {
        utterance.clear();
        let (mut end, mut characters) = (0, Characters::new(&self.text, offset));
        for word in &self.words {
            let span = word.span.range();
            if span.start >= end {
                let (form, attached) = (&self.text[span.clone()], span.start == end);
                end = span.end;
                utterance.push(
                    form,
                    attached,
                    characters.of(span),
                    tags::hint(word, self.scheme.tags),
                );
            }
        }
    }

    fn add_word(&mut self, row: &Row<'a>, kind: Option<Id>, line: u64) -> Result<(), Fault> {
        const COLUMNS: &str = "is no CoNLL-U row, which has ten columns with tabs between them";
        if !row.is_whole {
            return Err(Fault::syntax(row.text, COLUMNS));
        }
        let cell = |column| Some(row.cell(column)).filter(|&cell| cell != "_").unwrap_or_default();
        let (id, form, head) = (row.cell(0), row.cell(1), row.cell(6));
        let (lemma, upos, xpos, features, relation) =
            (cell(2), cell(3), cell(4), row.cell(5), cell(7));
        match kind {
            Some(Id::Word(id)) if id == self.words.len() + 1 => {}
            Some(Id::Fused(_) | Id::Empty) => return Ok(()),
            _ => {
                let complaint = "is not the next word's number; \
                                 words count from 1, and a blank line ends each sentence";
                return Err(Fault::syntax(id, complaint));
            }
        }
        if self.words.len() == limits::SENTENCE_TOKENS {
            return Err(Fault::syntax(id, "words are more than a sentence may have; split it"));
        }
        // The words of a fused token need not spell it: some parsers make "will not" of "won't".
        let end = self.unspelled + form.len();
        let span = match self.text.get(self.unspelled..end) {
            Some(part) if self.token.len() == form.len() || part.eq_ignore_ascii_case(form) => {
                std::mem::replace(&mut self.unspelled, end)..end
            }
            _ if self.unspelled < self.token.end => self.unspelled..self.token.end,
            _ => self.token.clone(),
        };
        let (tail, after) = (row.tail(), self.surface.after(self.words.len() + 1));
        let span = span.into();
        let word =
            Word { id, form, lemma, upos, xpos, features, relation, after, line, head, tail, span };
        self.words.push(word);
        Ok(())
    }

    fn check_tree(&mut self, sentence: &Sentence) -> Result<(), SentenceError> {
        self.visits.clear();
        self.visits.resize(self.words.len(), usize::MAX);
        for first in sentence.ids() {
            let mut next = Some(first);
            while let Some(id) = next.filter(|id| self.visits[id.index()] >= first.index()) {
                if std::mem::replace(&mut self.visits[id.index()], first.index()) == first.index() {
                    let word = &self.words[id.index()];
                    let fault =
                        Fault::syntax(word.form, "depends on itself; the heads must make a tree");
                    return Err(SentenceError { line: word.line, fault });
                }
                next = sentence[id].head;
            }
        }
        Ok(())
    }
}
