//! What every table shares: the verbs and groups that were asked for, and the way to write them.

use std::cmp::Reverse;

use verbarium_evidence::{GroupValues, Verb};
use verbarium_learner::Judge;
use verbarium_lexicon::{Entry, Lexicon, Outline, Parts, Selection};

use super::Request;
use crate::scope::Scope;
use crate::table::{Batch, Format, Row, Sink, Table};
use crate::{Notice, Result, Watcher, verb_list};

/// A request, checked against its lexicon.
pub struct Plan<'a> {
    pub request: &'a Request,
    pub scope: Scope,
    /// The selection, split by the request's fields. Without any it is one piece.
    pub pieces: Vec<Selection>,
    /// The values of those fields in each piece.
    pub values: Vec<GroupValues>,
    pub sink: &'a mut dyn Sink,
    pub watcher: &'a mut dyn Watcher,
}

/// Takes the rows of one verb in one piece.
pub struct Out<'a> {
    table: &'a Table,
    batch: &'a mut Batch,
    group: &'a GroupValues,
}

impl Request {
    /// Whether a row with this count is wanted.
    pub(super) fn keeps(&self, count: u64) -> bool {
        count >= self.min_count.unwrap_or(1)
    }

    /// The same in a table where a listed verb has its rows by default, even if they count nothing.
    pub(super) fn keeps_if_listed(&self, count: u64) -> bool {
        self.keeps(count) || self.verbs.is_some() && self.min_count.is_none()
    }
}

impl<'a> Plan<'a> {
    pub fn new(
        request: &'a Request,
        sink: &'a mut dyn Sink,
        watcher: &'a mut dyn Watcher,
    ) -> Result<Self> {
        let scope = request.scope.open(watcher)?;
        let (values, pieces) =
            scope.lexicon.split(&scope.selection, &request.by)?.into_iter().unzip();
        if let Some(listed) = &request.verbs {
            verb_list::check(listed, &scope, watcher)?;
        }
        Ok(Self { request, scope, pieces, values, sink, watcher })
    }

    /// Something for each piece, in order.
    pub fn for_pieces<T>(
        &self,
        read: impl Fn(&Lexicon, &Selection) -> Result<T, verbarium_lexicon::Error>,
    ) -> Result<Vec<T>> {
        self.pieces.iter().map(|piece| Ok(read(&self.scope.lexicon, piece)?)).collect()
    }

    /// Each piece is judged against itself, so that splitting agrees with filtering.
    pub fn judges(&self) -> Result<Vec<Judge>> {
        self.for_pieces(|lexicon, piece| crate::scope::judge(lexicon, piece, self.scope.policy))
    }

    /// Whether the table is for a screen, and no columns were chosen.
    pub fn is_brief(&self) -> bool {
        self.sink.format() == Format::Aligned && self.request.columns.is_empty()
    }

    /// The columns to write of a kind of row.
    pub fn table<R: Row>(&mut self) -> Result<Table> {
        let Request { table: kind, verbs, by, columns, .. } = self.request;
        let table = Table::of::<R>(self.sink.format()).grouped(by);
        if !self.is_brief() {
            return table.choose(columns);
        }
        let Scope { lexicon, selection, .. } = &self.scope;
        let entries = lexicon.entries_of(verbs.as_deref(), selection, Parts::FRAMES)?;
        let main = kind.main_columns(entries.iter().any(|entry| entry.first_age().is_some()));
        if !main.is_empty() {
            self.watcher.notice(Notice::MainColumns);
        }
        Ok(table.choose(&main)?.brief())
    }

    /// Writes a table of rows like `R`. `rows_of` is called on any thread with the number of a
    /// piece and a verb's entry in it, which is empty for a listed verb that does not occur there.
    pub fn write<R: Row>(
        mut self,
        parts: Parts,
        rows_of: impl Fn(usize, &Entry, &mut Out) + Sync,
    ) -> Result<()> {
        let (table, verbs) = (self.table::<R>()?, self.verbs()?);
        let Self { request, scope, pieces, values, sink, watcher } = self;
        let blank = scope.lexicon.empty_entry(&Verb::default());
        let encode = |verb: &Verb, mut found: Vec<(usize, Entry)>| {
            if request.verbs.is_some() {
                let mut blank = blank.clone();
                (blank.verb, blank.counts.verb) = (verb.clone(), verb.clone());
                let mut present = found.into_iter().peekable();
                let entry = |piece| {
                    present.next_if(|it| it.0 == piece).unwrap_or_else(|| (piece, blank.clone()))
                };
                found = (0..values.len()).map(entry).collect();
            }
            let mut batch = Batch::default();
            for (piece, entry) in &found {
                let mut out = Out { table: &table, batch: &mut batch, group: &values[*piece] };
                rows_of(*piece, entry, &mut out);
            }
            batch
        };
        let (mut rows, mut done) = (table.start(sink)?, 0);
        scope.lexicon.visit(Some(&verbs), &pieces, parts, encode, |batch| {
            rows.take(batch)?;
            done += 1;
            watcher.step(done, verbs.len())
        })?;
        Ok(rows.finish()?)
    }

    /// The listed verbs, or else all those in the selection, commonest first.
    pub fn verbs(&self) -> Result<Vec<Verb>> {
        if let Some(listed) = &self.request.verbs {
            return Ok(listed.clone());
        }
        Ok(self.outlines()?.into_iter().map(|outline| outline.verb).collect())
    }

    /// Those of all the verbs in the selection, commonest first.
    pub fn outlines(&self) -> Result<Vec<Outline>> {
        let mut outlines = self.scope.lexicon.outlines(None, &self.scope.selection)?;
        outlines.sort_by_cached_key(|outline| Reverse(outline.uses()));
        Ok(outlines)
    }
}

impl Out<'_> {
    pub fn push(&mut self, row: &impl Row) {
        self.table.push(self.batch, self.group, row);
    }
}
