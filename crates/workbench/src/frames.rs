//! Each occurrence of a verb with its frame, or those that a search finds.

mod record;
pub(crate) mod sample;

use verbarium_corpus::Grouping;
use verbarium_evidence::{GroupValues, Verb};
use verbarium_grammar::Pattern;
use verbarium_pipeline::{Account, Analysis};
use verbarium_syntax::{Clause, Sentence};

pub use self::record::Record;
use self::sample::{Lottery, Sample};
use crate::input::{Input, Reader};
use crate::table::{Batch, Format, Sink, Table};
use crate::{Error, Result, Watcher, verb_list};

/// Which occurrences to find.
#[derive(Default)]
pub struct Request {
    /// The corpus.
    pub input: Input,
    /// Only these verbs, if there are any. *give* finds *give up* too.
    pub verbs: Vec<Verb>,
    /// Only the clauses that match this.
    pub pattern: Option<Pattern>,
    /// Only this many, drawn at random and given in the order of the corpus.
    pub sample: Option<usize>,
    /// Which sample to draw.
    pub seed: u64,
    /// Fields of the metadata that get columns of their own, in every format but JSON Lines.
    pub fields: Vec<Grouping>,
}

/// A request that is ready to run.
pub struct Search {
    reader: Reader,
    query: Query,
    sample: Option<(usize, Lottery)>,
    fields: Vec<String>,
}

/// What a search came to.
pub struct Found {
    /// The occurrences that it matched, before any sample was drawn.
    pub matches: u64,
    /// What was read.
    pub account: Account,
}

struct Query {
    verbs: Vec<Verb>,
    pattern: Option<Pattern>,
}

impl Search {
    /// Checks a request, and lists its inputs.
    ///
    /// # Errors
    ///
    /// If a verb is blank, or an input is missing.
    pub fn open(request: Request) -> Result<Self> {
        let Request { input, verbs, pattern, sample, seed, fields } = request;
        if verbs.iter().any(|verb| verb.lemma.is_empty()) {
            return Err(Error::NoVerbs);
        }
        Ok(Self {
            query: Query { verbs, pattern },
            sample: sample.map(|size| (size, Lottery::new(seed))),
            fields: fields.iter().map(|it| it.field().to_owned()).collect(),
            reader: input.open(fields)?,
        })
    }

    /// Writes a [`Record`] for each occurrence.
    ///
    /// # Errors
    ///
    /// If a filter finds nothing, the sink fails or the watcher stops it.
    pub fn write(self, sink: &mut dyn Sink, watcher: &mut dyn Watcher) -> Result<Found> {
        let fields = if sink.format() == Format::Jsonl { &[][..] } else { &self.fields };
        let table = Table::of::<Record>(sink.format()).with_metadata(fields);
        let add = |analysis: &Analysis, clause: &Clause, batch: &mut Batch| {
            table.push(batch, &group_of(analysis), &Record::new(analysis, clause));
        };
        let mut rows = table.start(sink)?;
        let found = self.map(watcher, add, |batch| Ok(rows.take(batch)?))?;
        rows.finish()?;
        Ok(found)
    }

    /// For a view of one's own: `add` puts an occurrence in a batch, on any thread, and `emit` gets
    /// the batches in the order of the corpus.
    ///
    /// # Errors
    ///
    /// If a filter finds nothing, `emit` fails or the watcher stops it.
    pub fn map<T: Default + Send>(
        self,
        watcher: &mut dyn Watcher,
        add: impl Fn(&Analysis, &Clause, &mut T) + Sync,
        mut emit: impl FnMut(T) -> Result<()>,
    ) -> Result<Found> {
        let Self { reader, query, sample, .. } = self;
        let visit = |analysis: &Analysis, (count, batch, drawn): &mut (u64, T, Vec<_>)| {
            for clause in analysis.clauses.iter().filter(|it| query.accepts(analysis.sentence, it))
            {
                *count += 1;
                let Some((_, lottery)) = &sample else {
                    add(analysis, clause, batch);
                    continue;
                };
                if let Some(ticket) = lottery.ticket(analysis, clause) {
                    let mut alone = T::default();
                    add(analysis, clause, &mut alone);
                    drawn.push((ticket, alone));
                }
            }
        };
        let mut winners = sample.as_ref().map(|(size, lottery)| Sample::new(*size, lottery));
        let mut matches = 0;
        let account = reader.map(watcher, visit, |(count, batch, drawn)| {
            matches += count;
            let Some(winners) = &mut winners else { return emit(batch) };
            drawn.into_iter().for_each(|(ticket, row)| winners.offer(ticket, row));
            Ok(())
        })?;
        winners.into_iter().flat_map(Sample::into_rows).try_for_each(emit)?;
        Ok(Found { matches, account })
    }
}

impl Query {
    fn accepts(&self, sentence: &Sentence, clause: &Clause) -> bool {
        (self.verbs.is_empty() || verb_list::finds(&self.verbs, &Verb::of(sentence, clause)))
            && self.pattern.as_ref().is_none_or(|pattern| pattern.matches(sentence, clause))
    }
}

/// A sentence's value for each grouping, as a table takes them.
pub(crate) fn group_of(analysis: &Analysis) -> GroupValues {
    analysis.group.iter().map(|value| (!value.is_empty()).then(|| value.clone())).collect()
}
