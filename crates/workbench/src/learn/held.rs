//! The text that a lexicon has counted, by which it is known again under any name.

use std::path::Path;

use foldhash::HashMap;
use verbarium_corpus::{Corpus, Fingerprint, Known};
use verbarium_evidence::{Document, Wording};
use verbarium_lexicon::{Lexicon, Selection};

use super::Error;
use crate::Result;

/// The documents of some lexicons.
#[derive(Default)]
pub(crate) struct Held {
    known: Known,
    pub originals: Originals,
}

/// What files and long documents said when they were counted, by their names.
#[derive(Default)]
pub(crate) struct Originals(HashMap<String, Vec<u64>>);

/// How some new documents compare with the counted ones that have the same names.
#[derive(Default)]
pub(crate) struct Namesakes {
    all: u64,
    resembling: u64,
    first_resembling: Option<String>,
}

impl Held {
    /// Adds the documents that have some text in a selection.
    pub fn add(&mut self, lexicon: &Lexicon, selection: &Selection) -> Result<()> {
        Ok(lexicon.each_document(|file, document| {
            if document.sizes.iter().any(|&(group, _)| selection.contains(group)) {
                self.known.insert(file, fingerprint(&document));
                self.originals.add(document);
            }
        })?)
    }

    /// Whether any of a file's documents, which come in order, has been counted.
    pub fn has_any(&self, file: &str, prints: &[Fingerprint]) -> bool {
        self.known.repeats(file, prints).contains(&true)
    }

    /// Checks that another lexicon has none of this text.
    pub fn check(&self, lexicon: &Lexicon) -> Result<()> {
        let (mut files, mut namesakes) = (Vec::<(String, Vec<_>)>::new(), Namesakes::default());
        lexicon.each_document(|file, document| {
            match files.last_mut().filter(|(last, _)| last == file) {
                Some((_, prints)) => prints.push(fingerprint(&document)),
                None => files.push((file.to_owned(), vec![fingerprint(&document)])),
            }
            namesakes.add(&document, &self.originals);
        })?;
        let repeats = files.iter().flat_map(|(file, prints)| self.known.repeats(file, prints));
        let mut repeats = repeats.enumerate().filter(|&(_, is_repeat)| is_repeat);
        let path = lexicon.path().to_owned();
        if let Some((first, _)) = repeats.next() {
            let (documents, first) =
                (1 + repeats.count() as u64, lexicon.document_names()?[first].to_string());
            return Err(Error::Overlap { path, documents, first }.into());
        }
        namesakes.check(&path)
    }
}

impl Originals {
    /// Makes a corpus skip all that a lexicon holds, and gives what shows an edited document.
    pub fn skip(lexicon: &Lexicon, corpus: &mut Corpus) -> Result<Self> {
        let mut originals = Self::default();
        lexicon.each_document(|file, document| {
            corpus.skip(file, fingerprint(&document));
            originals.add(document);
        })?;
        Ok(originals)
    }

    /// Whether a file or a long document had this name.
    pub fn has_name(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }

    fn add(&mut self, document: Document) {
        if let Some(wording) = document.wording {
            self.0.entry(document.name).or_default().push(wording);
        }
    }
}

impl Namesakes {
    /// Compares a new document, unless its name is new too.
    pub fn add(&mut self, document: &Document, originals: &Originals) {
        let (Some(new), Some(old)) = (document.wording, originals.0.get(&document.name)) else {
            return;
        };
        self.all += 1;
        if old.iter().any(|&old| Wording::resembles(old, new)) {
            self.resembling += 1;
            self.first_resembling.get_or_insert_with(|| document.name.clone());
        }
    }

    /// Checks that they are other texts, and not edited ones. Where two corpora number their
    /// documents alike, a few namesakes share a stock sentence by chance.
    pub fn check(self, lexicon: &Path) -> Result<()> {
        match self.first_resembling.filter(|_| self.resembling * 2 >= self.all) {
            Some(name) => Err(Error::Edited { path: lexicon.to_owned(), name }.into()),
            None => Ok(()),
        }
    }
}

fn fingerprint(document: &Document) -> Fingerprint {
    Fingerprint { text: document.hash, link: document.link, size: document.length }
}
