//! The tagger's trees: as CoNLL-U that can be read back, or as a row for each word.

mod conllu;

use std::io::Write;

use verbarium_evidence::Verb;
use verbarium_pipeline::{Analysis, Tally};
use verbarium_syntax::{Token, TokenId};

use crate::input::Input;
use crate::table::{Batch, Columns, Json, Row, Sink, Table, named};
use crate::{Result, Watcher};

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
pub fn write_conllu(input: Input, out: &mut dyn Write, watcher: &mut dyn Watcher) -> Result<Tally> {
    let mut document = None;
    let account = input
        .open(Vec::new())?
        .map(watcher, conllu::Stretch::add, |stretch| Ok(stretch.write(out, &mut document)?))?;
    out.flush()?;
    Ok(account)
}

/// Writes a row for each word.
///
/// # Errors
///
/// If an input is missing, a filter finds nothing, or the sink fails.
pub fn write_rows(input: Input, sink: &mut dyn Sink, watcher: &mut dyn Watcher) -> Result<Tally> {
    let (reader, table) = (input.open(Vec::new())?, Table::of::<WordRow>(sink.format()));
    let add = |analysis: &Analysis, batch: &mut Batch| {
        let (sentence_id, metadata) = (&sentence_id(analysis), &Json::of(&analysis.metadata).0);
        for id in analysis.sentence.ids() {
            let token = &analysis.sentence[id];
            table.push(batch, &[], &WordRow { analysis, id, token, sentence_id, metadata });
        }
    };
    let mut rows = table.start(sink)?;
    let account = reader.map(watcher, add, |batch| Ok(rows.take(batch)?))?;
    rows.finish()?;
    Ok(account)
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
            clause.map_or(sentence.lemma(it.id).to_owned(), |it| Verb::of(sentence, it).to_string())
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
            Json(it.metadata.to_owned())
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
