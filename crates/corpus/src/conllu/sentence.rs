//! From the rows of one sentence to its tokens and tree.

use std::ops::Range;

use verbarium_syntax::{Sentence, Tag, Token};

use super::lines::{FORM, ID, Id, LEMMA, Row};
use super::surface::Surface;
use super::word::{Labels, Word};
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
    /// Less than that.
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
    /// Where the words of a tree stood in the text that was parsed, if they say so.
    pub places: Places,
    words: Vec<Word<'a>>,
    text: String,
    surface: Surface,
    /// The last token of the text, and how much of it its words have yet to spell.
    token: Range<usize>,
    unspelled: usize,
    error: Option<SentenceError>,
    has_rows: bool,
    /// An ancestor of each word by its number, with zero for the root and above.
    ancestors: Vec<u16>,
}

impl<'a> Block<'a> {
    pub fn new(scheme: Scheme) -> Self {
        Self { scheme, ..Self::default() }
    }

    pub fn is_empty(&self) -> bool {
        !self.has_rows
    }

    #[inline(always)]
    pub fn add(&mut self, row: Row<'a>, line: u64, labels: &mut Labels) {
        self.has_rows = true;
        let id = row.id();
        if let Some(token) = self.surface.write(&row, id, &mut self.text) {
            (self.unspelled, self.token) = (token.start, token);
        }
        let complaint = match id {
            Some(Id::Fused(_) | Id::Empty) => return,
            Some(Id::Word(id)) if id as usize == self.words.len() + 1 => {
                if id as usize <= limits::SENTENCE_TOKENS {
                    let (span, after) = (self.spell(&row).into(), self.surface.after(id));
                    return self.words.push(Word::read(row, labels, line, span, after));
                }
                "words are more than a sentence may have; split it"
            }
            _ => {
                "is not the next word's number; \
                 words count from 1, and a blank line ends each sentence"
            }
        };
        self.fail(line, Fault::syntax(row.cell(ID), complaint));
    }

    /// Adds a line that lacks some columns.
    pub fn add_broken(&mut self, text: &str, line: u64) {
        self.has_rows = true;
        let complaint = "is no CoNLL-U row, which has ten columns with tabs between them";
        self.fail(line, Fault::syntax(text, complaint));
    }

    pub fn fail(&mut self, line: u64, fault: Fault) {
        self.error.get_or_insert(SentenceError { line, fault });
    }

    /// Makes ready for the next sentence, and gives the room that this one takes in its document.
    pub fn finish(&mut self) -> usize {
        let room = self.surface.finish(&self.text);
        self.words.clear();
        self.text.clear();
        self.places.clear();
        (self.token, self.unspelled, self.has_rows) = (0..0, 0, false);
        room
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
        let untagged = |word: &Word| word.upos().is_empty() && word.xpos().is_empty();
        if !matches!(self.scheme.trees, Some(Trees::Universal | Trees::UniversalOne))
            || self.words.iter().all(|word| word.relation().is_empty())
            || self.words.iter().all(untagged)
        {
            return Ok(Annotation::Words);
        }
        sentence.reset(&self.text, offset);
        if !matches!(self.scheme.tags, Some(Tagset::Penn | Tagset::Universal)) {
            self.words.iter_mut().for_each(|word| word.tag = None);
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
            let (form, lemma) = (word.row.bytes(FORM), word.row.value_bytes(LEMMA));
            sentence.push_written(token.linked(head, relation), word.row.text, form, lemma);
        }
        self.check_tree()?;
        if any_unsure {
            tags::infer(&self.words, sentence);
        }
        if self.scheme.has_ranges {
            self.read_notes(sentence);
        }
        Ok(Annotation::Tree)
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

    /// The part of the last token that is the next word. The words of a fused token need not spell
    /// it: some parsers make "will not" of "won't".
    #[inline(always)]
    fn spell(&mut self, row: &Row) -> Range<usize> {
        let (start, end) = (self.unspelled, self.unspelled + row.bytes(FORM).len());
        let is_form = |part: &str| part.eq_ignore_ascii_case(row.cell(FORM));
        if self.token == (start..end) || self.text.get(start..end).is_some_and(is_form) {
            self.unspelled = end;
            return start..end;
        }
        if start < self.token.end { start..self.token.end } else { self.token.clone() }
    }

    fn read_notes(&mut self, sentence: &mut Sentence) {
        let mut characters = Characters::new(&self.text, sentence.offset);
        let (mut shift, mut is_cut_off) = (None, false);
        for (id, word) in sentence.ids().zip(&self.words) {
            let range = word.read_notes(&mut sentence[id], &mut is_cut_off);
            let own = characters.of(word.span.range());
            // The words of a fused token have no range, and follow on from the word before.
            let moved = |shift| own.start.wrapping_add(shift)..own.end.wrapping_add(shift);
            let Some(place) = range.or(shift.map(moved)) else { continue };
            shift = Some(place.end.wrapping_sub(own.end));
            self.places.push(own, place);
        }
        sentence.incomplete = is_cut_off;
    }

    /// Each round doubles the distance to every word's ancestor, so only a loop keeps one from the root.
    fn check_tree(&mut self) -> Result<(), SentenceError> {
        let Self { ancestors, words, .. } = self;
        ancestors.clear();
        ancestors.push(0);
        ancestors.extend(words.iter().map(|word| word.head.unwrap_or(0) as u16));
        for _ in 0..=words.len().max(1).ilog2() {
            (1..ancestors.len())
                .for_each(|at| ancestors[at] = ancestors[usize::from(ancestors[at])]);
        }
        let Some(&looped) = ancestors.iter().find(|&&it| it > 0) else { return Ok(()) };
        let word = &words[usize::from(looped) - 1];
        let fault = Fault::syntax(word.form(), "depends on itself; the heads must make a tree");
        Err(SentenceError { line: word.line, fault })
    }
}
