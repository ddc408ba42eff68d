//! One word's columns.

use std::ops::Range;

use foldhash::HashMap;
use memchr::memchr;
use verbarium_syntax::{Category, Relation, Span, Tag, Token, TokenId, short_key};

use super::lines::{DEPREL, DEPS, FEATS, FORM, HEAD, LEMMA, MISC, Row, UPOS, XPOS};
use super::surface::Spacing;
use crate::Fault;

/// One word's columns. An underscore, which stands for nothing, is empty in all but the form.
#[derive(Clone, Copy, Debug)]
pub struct Word<'a> {
    /// The white space after it.
    pub after: Spacing,
    /// Its line in the file.
    pub line: u64,
    pub(super) row: Row<'a>,
    /// Where it stands in its sentence's text.
    pub(super) span: Span,
    pub(super) head: Option<u32>,
    // What its labels stand for, where they are known.
    pub(super) category: Option<Category>,
    pub(super) tag: Option<Tag>,
    pub(super) link: Option<Relation>,
}

/// The labels that have been met, by their [`short_key`]s, which are quicker to look up than to read.
#[derive(Clone, Debug, Default)]
pub(crate) struct Labels {
    tags: HashMap<u128, (Option<Category>, Option<Tag>)>,
    relations: HashMap<u128, Option<Relation>>,
}

impl<'a> Word<'a> {
    #[inline(always)]
    pub(super) fn read(
        row: Row<'a>,
        labels: &mut Labels,
        line: u64,
        span: Span,
        after: Spacing,
    ) -> Self {
        let key = short_key(row.text, row.bytes(UPOS).start..row.bytes(XPOS).end);
        let read = || (row.cell(UPOS).parse().ok(), row.cell(XPOS).parse().ok());
        let (category, tag) = recall(&mut labels.tags, key, read);
        let key = short_key(row.text, row.bytes(DEPREL));
        let link = recall(&mut labels.relations, key, || Relation::from_label(row.cell(DEPREL)));
        Self { after, line, row, span, head: row.number(HEAD), category, tag, link }
    }

    /// FORM.
    pub fn form(&self) -> &'a str {
        self.row.cell(FORM)
    }

    /// LEMMA.
    pub fn lemma(&self) -> &'a str {
        self.row.value(LEMMA)
    }

    /// UPOS.
    pub fn upos(&self) -> &'a str {
        self.row.value(UPOS)
    }

    /// XPOS.
    pub fn xpos(&self) -> &'a str {
        self.row.value(XPOS)
    }

    /// DEPREL.
    pub fn relation(&self) -> &'a str {
        self.row.value(DEPREL)
    }

    /// HEAD, which counts from one and is zero for a root, if it is a number.
    pub fn head(&self) -> Option<usize> {
        self.head.map(|head| head as usize)
    }

    /// UPOS, if it is a universal tag.
    pub fn category(&self) -> Option<Category> {
        self.category
    }

    /// The head and label of each edge in DEPS, but for those from empty nodes.
    pub fn edges(&self) -> impl Iterator<Item = (usize, &'a str)> + use<'a> {
        let edges = notes(self.row.cell(DEPS));
        edges
            .filter_map(|edge| edge.split_once(':').and_then(|it| Some((it.0.parse().ok()?, it.1))))
    }

    /// The value of an attribute in MISC.
    pub fn misc(&self, name: &str) -> Option<&'a str> {
        notes(self.row.cell(MISC)).find_map(|note| note.strip_prefix(name)?.strip_prefix('='))
    }

    /// Whether FEATS has this in it.
    pub(super) fn has(&self, feature: &str) -> bool {
        self.row.cell(FEATS).contains(feature)
    }

    /// Reads what a parser has left in MISC: how sure it was of the token, and whether the sentence
    /// is cut off. Gives the characters of the source that the word was.
    pub(super) fn read_notes(
        &self,
        token: &mut Token,
        is_cut_off: &mut bool,
    ) -> Option<Range<usize>> {
        let confidence =
            |text: &str| text.parse().ok().filter(|it| (0.0..=1.0).contains(it)).unwrap_or(1.0);
        let mut range = None;
        for note in notes(self.row.cell(MISC)) {
            if let Some(value) = note.strip_prefix("TokenRange=") {
                range = Some(value);
            } else if let Some(value) = note.strip_prefix("LinkConfidence=") {
                token.link_confidence = confidence(value);
            } else if let Some(value) = note.strip_prefix("Confidence=") {
                token.frame_confidence = confidence(value);
            }
            *is_cut_off |= note == "CutOff=Yes";
        }
        let (range, colon) = (range?, memchr(b':', range?.as_bytes())?);
        let [start, end] = [&range[..colon], &range[colon + 1..]].map(|it| it.parse::<u32>().ok());
        Some(start? as usize..end? as usize).filter(|range| !range.is_empty())
    }

    #[inline(always)]
    pub(super) fn link(&self, words: usize) -> Result<(Option<TokenId>, Relation), Fault> {
        let head = self.head().filter(|&head| head <= words).ok_or_else(|| {
            let complaint = "is no head; give the number of a word of this sentence, or 0";
            Fault::syntax(self.row.cell(HEAD), complaint)
        })?;
        let Some(head) = head.checked_sub(1) else { return Ok((None, Relation::Root)) };
        let relation = self.link.ok_or_else(|| {
            let complaint = "is no relation of Universal Dependencies 2; \
                             convert the trees, or blank them to have the words analysed";
            Fault::syntax(self.relation(), complaint)
        })?;
        Ok((Some(TokenId(head as u16)), relation))
    }
}

/// The parts of a cell, which has bars between them.
#[inline]
pub(super) fn notes(cell: &str) -> impl Iterator<Item = &str> {
    let ends = memchr::memchr_iter(b'|', cell.as_bytes()).chain([cell.len()]);
    ends.scan(0, |start, end| Some(&cell[std::mem::replace(start, end + 1)..end]))
}

#[inline(always)]
fn recall<T: Copy>(known: &mut HashMap<u128, T>, key: Option<u128>, read: impl Fn() -> T) -> T {
    key.and_then(|key| known.get(&key).copied()).unwrap_or_else(|| learn(known, key, read()))
}

#[cold]
fn learn<T: Copy>(known: &mut HashMap<u128, T>, key: Option<u128>, meaning: T) -> T {
    /// More than any set of labels has.
    const KEPT: usize = 4096;
    known.extend(key.filter(|_| known.len() < KEPT).map(|key| (key, meaning)));
    meaning
}
