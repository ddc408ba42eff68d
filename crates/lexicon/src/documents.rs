//! The tables of documents, which are streamed since there may be tens of millions.

use std::collections::BTreeMap;

use compact_str::CompactString;
use rusqlite::types::Value;
use rusqlite::{Connection, Row};
use verbarium_evidence::{Document, Size};

use crate::plain::{Table, TableWriter, missing, read_table};
use crate::values::{
    bits, hex_value, hexadecimal, id, integer_value, optional, size, size_values, text_value,
};
use crate::{Error, Lexicon, Problem, Selection};

/// Writes documents, each of which comes with the name of its file.
pub(crate) fn write(
    db: &Connection,
    all: impl Iterator<Item = (CompactString, Document)>,
) -> rusqlite::Result<()> {
    let [mut files, mut documents, mut sizes] =
        ["document_files", "documents", "document_sizes"].map(|table| TableWriter::new(db, table));
    let mut last_file = None;
    for (file, document) in all {
        if last_file.as_ref() != Some(&file) {
            files.push_numbered([text_value(&file)])?;
            last_file = Some(file);
        }
        for (group, size) in document.sizes {
            let place = [integer_value(documents.rows as u64), group.into()];
            sizes.push(place.into_iter().chain(size_values(size)))?;
        }
        documents.push_numbered([
            Value::Text(document.name),
            hex_value(document.hash),
            Some(document.metadata).filter(|metadata| !metadata.is_empty()).into(),
            integer_value(files.rows as u64 - 1),
            integer_value(document.link),
            document.length.into(),
            document.wording.map_or(Value::Null, integer_value),
        ])?;
    }
    [files, documents, sizes].into_iter().try_for_each(TableWriter::finish)
}

impl Lexicon {
    /// Hands over each document with the name of its file, in the order of their ids.
    ///
    /// Format 1 did not record files, and took a document's hash over its name too. Two of its
    /// documents with one hash are therefore the same, and each is given the greatest length.
    ///
    /// # Errors
    ///
    /// If the file is damaged.
    pub fn each_document(&self, mut each: impl FnMut(&str, Document)) -> Result<(), Error> {
        let db = &self.connection;
        self.reading(|| {
            let files: Vec<String> = match self.format {
                1 => vec![String::new()],
                _ => read_table(db, "document_files", |row| Ok(row.get(1)?))?,
            };
            let read = |row: &Row| {
                let (name, hash) = (row.get(1)?, hexadecimal(row, 2)?);
                let metadata = row.get::<_, Option<String>>(3)?.unwrap_or_default();
                let (file, link, length, wording) = match self.format {
                    1 => (0, hash, u32::MAX, None),
                    _ => (
                        id(row, 4, files.len())?,
                        bits(row, 5)?,
                        row.get(6)?,
                        optional(row, 7, bits)?,
                    ),
                };
                Ok((
                    file,
                    Document { name, hash, link, length, wording, metadata, sizes: Vec::new() },
                ))
            };
            let (mut documents, mut sizes) =
                (Table::open(db, "documents")?, Table::open(db, "document_sizes")?);
            let (mut documents, mut sizes) = (documents.rows()?, sizes.rows()?);
            let (mut number, mut next_size) = (0, sizes.next(|row| self.size_row(row))?);
            while let Some((file, mut document)) = documents.next(read)? {
                while let Some((_, group, size)) = next_size.filter(|it| it.0 == number) {
                    document.sizes.push((group, size));
                    next_size = sizes.next(|row| self.size_row(row))?;
                }
                each(&files[file as usize], document);
                number += 1;
            }
            let is_whole = number as usize == self.bounds.documents && next_size.is_none();
            is_whole.then_some(()).ok_or_else(|| missing("documents"))
        })
    }

    /// The name of each document, at its id.
    ///
    /// # Errors
    ///
    /// If the file is damaged.
    pub fn document_names(&self) -> Result<Vec<CompactString>, Error> {
        let mut names = Vec::new();
        self.each_document(|_, document| names.push(document.name.into()))?;
        Ok(names)
    }

    /// For each of some selections that share no group, how much of it each document holds, by the
    /// document's id.
    ///
    /// # Errors
    ///
    /// If the file is damaged.
    pub fn document_sizes(
        &self,
        selections: &[Selection],
    ) -> Result<Vec<BTreeMap<u32, Size>>, Error> {
        let places = self.places(selections);
        let mut sizes = vec![BTreeMap::<u32, Size>::new(); selections.len()];
        self.each_size(|document, group, size| {
            if let Some(place) = places[group as usize] {
                *sizes[place].entry(document).or_default() += size;
            }
        })?;
        Ok(sizes)
    }

    /// Hands over how much of each document fell in each group, in that order.
    pub(crate) fn each_size(&self, mut each: impl FnMut(u32, u32, Size)) -> Result<(), Error> {
        self.reading(|| {
            read_table(&self.connection, "document_sizes", |row| {
                self.size_row(row).map(|(document, group, size)| each(document, group, size))
            })
        })
    }

    fn size_row(&self, row: &Row) -> Result<(u32, u32, Size), Problem> {
        Ok((id(row, 0, self.bounds.documents)?, id(row, 1, self.bounds.groups)?, size(row, 2)?))
    }
}
