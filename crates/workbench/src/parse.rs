//! The tagger's trees: as CoNLL-U that can be read back, or as a row for each word.

mod conllu;

use std::borrow::Cow;
use std::io::Write;
use std::sync::Arc;

use verbarium_evidence::{Band, Verb};
use verbarium_pipeline::{Account, Analysis};
use verbarium_syntax::{Token, TokenId};

use crate::input::{Input, Reader};
use crate::table::{Batch, Columns, Json, Row, Sink, Table, named};
use crate::{Error, Result, Watcher};

pub(crate) struct WordRow<'a> {
    analysis: &'a Analysis<'a>,
    id: TokenId,
    token: &'a Token,
    sentence_id: &'a str,
    metadata: &'a str,
}

/// Writes CoNLL-U, with each document's id and metadata and each word's place in it.
///
/// # Errors
///
/// If an input is missing, a filter finds nothing, or the stream fails.
pub fn write_conllu(
    input: Input,
    out: &mut dyn Write,
    watcher: &mut dyn Watcher,
) -> Result<Account> {
    let mut document = None;
    let account = map_trees(input.open(Vec::new())?, watcher, conllu::Stretch::add, |stretch| {
        Ok(stretch.write(out, &mut document)?)
    })?;
    out.flush()?;
    Ok(account)
}

/// Writes a row for each word.
///
/// # Errors
///
/// If an input is missing, a filter finds nothing, or the sink fails.
pub fn write_rows(input: Input, sink: &mut dyn Sink, watcher: &mut dyn Watcher) -> Result<Account> {
    let (reader, table) = (input.open(Vec::new())?, Table::of::<WordRow>(sink.format()));
    let add = |analysis: &Analysis, batch: &mut Batch| {
        let (sentence_id, metadata) = (&sentence_id(analysis), &*Json::of(&analysis.metadata).0);
        for id in analysis.sentence.ids() {
            let token = &analysis.sentence[id];
            table.push(batch, &[], &WordRow { analysis, id, token, sentence_id, metadata });
        }
    };
    let mut rows = table.start(sink)?;
    let account = map_trees(reader, watcher, add, |batch| Ok(rows.take(batch)?))?;
    rows.finish()?;
    Ok(account)
}

/// Refuses the frame notation, whose lines have clauses and no trees.
fn map_trees<T: Default + Send>(
    reader: Reader,
    watcher: &mut dyn Watcher,
    add: impl Fn(&Analysis, &mut T) + Sync,
    mut emit: impl FnMut(T) -> Result<()>,
) -> Result<Account> {
    let visit = |analysis: &Analysis, (batch, notation): &mut (T, Option<Arc<str>>)| {
        if analysis.clauses.iter().any(|clause| Band::of_clause(clause) == Band::Given) {
            *notation = Some(analysis.metadata.document.file.clone());
        }
        add(analysis, batch);
    };
    reader.map(watcher, visit, |(batch, notation)| match notation {
        None => emit(batch),
        Some(file) => {
            Err(Error::File { path: (*file).into(), cause: "frames have no trees to write".into() })
        }
    })
}

impl Row for WordRow<'_> {
    fn declare(c: &mut Columns<Self>) {
        c.add("document", "The id of its document", |it| it.analysis.document);
        c.add("sent_id", "That of its sentence", |it| it.sentence_id);
        c.add("id", "Its number in the sentence, from 1", |it| it.id.index() + 1);
        c.add("form", "The word as written", |it| it.analysis.sentence.form(it.id));
        c.add("lemma", "Its dictionary form, in lower case", |it| {
            it.analysis.sentence.lemma(it.id)
        });
        c.add("entry", "The same with any particle, as in a record", |it| {
            let Analysis { sentence, clauses, .. } = it.analysis;
            let clause = clauses.iter().find(|clause| clause.verb == it.id);
            let entry = |clause| Cow::Owned(Verb::of(sentence, clause).to_string());
            clause.map_or(sentence.lemma(it.id).into(), entry)
        });
        c.add("upos", "Its universal [part of speech](tags.md)", |it| named(it.token.category));
        c.add("xpos", "Its Penn Treebank tag", |it| named(it.token.tag));
        c.add("head", "The word that it depends on, or 0", |it| head(it.token));
        c.add("deprel", "What it is to that word", |it| named(it.token.relation));
        c.add("confidence", "The probability that those two are right", |it| {
            it.token.link_confidence
        });
        c.add("start", "Its place in the document", |it| it.analysis.start(it.id));
        c.add("end", "The place just past it", |it| it.analysis.end(it.id));
        c.add("metadata", "The record's other fields, or the speaker's", |it| {
            Json(it.metadata.into())
        });
    }
}

/// The document and the place where the sentence starts, with no space in them.
fn sentence_id(analysis: &Analysis) -> String {
    let start = analysis.sentence.ids().next().map_or(0, |first| analysis.start(first));
    format!("{}@{start}", analysis.document.replace(char::is_whitespace, "_"))
}

fn head(token: &Token) -> usize {
    token.head.map_or(0, |head| head.index() + 1)
}
