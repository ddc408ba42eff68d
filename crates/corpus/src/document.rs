//! A document, and the fields that apply to a passage of it.

use std::borrow::Cow;
use std::sync::{Arc, OnceLock};

use compact_str::CompactString;
use serde::{Serialize, Serializer};
use serde_json::Value;

use crate::{Fingerprint, Metadata, metadata};

/// A record, a transcript, a `newdoc` of a treebank, or else a file.
#[derive(Debug)]
pub struct Document {
    /// Its position in the corpus.
    pub number: u32,
    /// Its own id, or else its place.
    pub id: CompactString,
    /// The file that holds it.
    pub file: Arc<str>,
    /// What is known of all of it.
    pub metadata: Metadata,
    pub(crate) fingerprint: OnceLock<Fingerprint>,
}

impl Document {
    /// What identifies its text. That of a very long document is known only at its end.
    pub fn fingerprint(&self) -> Option<Fingerprint> {
        self.fingerprint.get().copied()
    }
}

/// All that is known of a passage: its own metadata and its document's.
#[derive(Clone, Copy, Debug)]
pub struct Fields<'a> {
    /// The document that the passage is part of.
    pub document: &'a Document,
    /// What the passage has besides.
    pub own: &'a Metadata,
}

impl<'a> Fields<'a> {
    /// The names that every passage answers to, unless its metadata uses them.
    pub(crate) const BUILT_IN: [&'static str; 2] = ["document", "file"];

    pub(crate) fn of(document: &'a Document) -> Self {
        Self { document, own: &metadata::NONE }
    }

    /// The metadata. Where both have a field, the document's wins unless it is null, so that a
    /// side table can correct a transcript.
    pub fn iter(self) -> impl Iterator<Item = (&'a str, &'a Value)> {
        let shared = &self.document.metadata;
        let own = self.own.iter().filter(|(name, _)| shared.get(name).is_none_or(Value::is_null));
        let kept =
            move |(name, value): &(&str, &Value)| !value.is_null() || self.own.get(name).is_none();
        shared.iter().filter(kept).chain(own)
    }

    /// A field's values as text: none if it is unknown, several if it is a list.
    pub fn values(self, name: &str) -> impl Iterator<Item = Cow<'a, str>> + use<'a> {
        let (values, built_in) = match (self.get(name), name) {
            (Some(Value::Array(values)), _) => (values.as_slice(), None),
            (Some(value), _) => (std::slice::from_ref(value), None),
            (None, "document") => (&[][..], Some(self.document.id.as_str())),
            (None, "file") => (&[][..], Some(&*self.document.file)),
            (None, _) => (&[][..], None),
        };
        values.iter().filter_map(metadata::text).chain(built_in.map(Cow::Borrowed))
    }

    /// A field's value, if it is a number or spells one.
    pub fn number(self, name: &str) -> Option<f64> {
        match self.get(name)? {
            Value::String(text) => metadata::number(text),
            value => value.as_f64(),
        }
    }

    pub(crate) fn has(self, name: &str) -> bool {
        self.get(name).is_some() || Self::BUILT_IN.contains(&name)
    }

    /// A field's value as the input has it.
    pub fn get(self, name: &str) -> Option<&'a Value> {
        match self.document.metadata.get(name) {
            None => self.own.get(name),
            Some(Value::Null) => self.own.get(name).or(Some(&Value::Null)),
            shared => shared,
        }
    }
}

impl Serialize for Fields<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter())
    }
}
