//! One word's columns.

use std::ops::Range;

use verbarium_syntax::{Category, Relation, Span, TokenId};

use super::rows::{Spacing, number};
use crate::Fault;

/// One word's columns. An underscore, which stands for nothing, is empty in all but the form and
/// the features.
#[derive(Clone, Copy, Debug)]
pub struct Word<'a> {
    /// FORM.
    pub form: &'a str,
    /// LEMMA.
    pub lemma: &'a str,
    /// UPOS.
    pub upos: &'a str,
    /// XPOS.
    pub xpos: &'a str,
    /// FEATS.
    pub features: &'a str,
    /// DEPREL.
    pub relation: &'a str,
    /// The white space after it.
    pub after: Spacing,
    /// Its line in the file.
    pub line: u64,
    pub(super) id: &'a str,
    pub(super) head: &'a str,
    pub(super) tail: &'a str,
    pub(super) span: Span,
}

impl<'a> Word<'a> {
    /// HEAD, which counts from one and is zero for a root, if it is a number.
    pub fn head(&self) -> Option<usize> {
        number(self.head)
    }

    /// UPOS, if it is a universal tag.
    pub fn category(&self) -> Option<Category> {
        self.upos.parse().ok()
    }

    /// The head and label of each edge in DEPS, but for those from empty nodes.
    pub fn edges(&self) -> impl Iterator<Item = (usize, &'a str)> + use<'a> {
        let edges = self.tail.split('\t').next().unwrap_or_default().split('|');
        edges.filter_map(|edge| edge.split_once(':').and_then(|it| Some((number(it.0)?, it.1))))
    }

    /// The value of an attribute in MISC.
    pub fn misc(&self, name: &str) -> Option<&'a str> {
        let mut notes = self.tail.split_once('\t')?.1.split('|');
        notes.find_map(|note| note.strip_prefix(name)?.strip_prefix('='))
    }

    /// The characters of the source that MISC says it was.
    pub(super) fn range(&self) -> Option<Range<usize>> {
        let (start, end) = self.misc("TokenRange")?.split_once(':')?;
        let [start, end] = [start, end].map(|it| it.parse::<u32>().ok());
        Some(start? as usize..end? as usize).filter(|range| !range.is_empty())
    }

    pub(super) fn link(&self, words: usize) -> Result<(Option<TokenId>, Relation), Fault> {
        let head = self.head().filter(|&head| head <= words).ok_or_else(|| {
            Fault::syntax(self.head, "is no head; give the number of a word of this sentence, or 0")
        })?;
        let Some(head) = head.checked_sub(1) else { return Ok((None, Relation::Root)) };
        let relation = Relation::from_label(self.relation).ok_or_else(|| {
            let complaint = "is no relation of Universal Dependencies 2; \
                             convert the trees, or blank them to have the words analysed";
            Fault::syntax(self.relation, complaint)
        })?;
        Ok((Some(TokenId(head as u16)), relation))
    }
}
