//! Shares a corpus out among threads, and puts their results back in order.
//!
//! One thread reads and cuts, which is little work. It queues each batch for the workers and, at
//! the same time, queues the place where that batch's result will arrive for the caller's thread.
//! That second queue is short, which bounds memory when the caller is slow.

use std::ops::ControlFlow;
use std::thread;

use crossbeam_channel::{Receiver, Sender, bounded, unbounded};
use verbarium_corpus::{Corpus, Event, Item, Mismatch, Parser, Survey};

use crate::{Account, Analyser, Analysis, Pipeline};

/// Some milliseconds of work: enough to hide the hand-over, and little enough to share out evenly.
const WORDS_IN_A_BATCH: usize = 5000;

/// How far reading may run ahead of the oldest unfinished batch.
const BATCHES_FOR_EACH_THREAD: usize = 8;

/// Adds what it wants of a sentence to its batch's output. Each thread makes its own.
pub(crate) type Visitor<'a, T> = Box<dyn FnMut(&Analysis, &mut T) + 'a>;
type Visit<'a, T> = &'a (dyn Fn() -> Visitor<'a, T> + Sync);
type Outcome<T> = (T, Account);

pub(crate) fn run<T: Default + Send, E: From<Mismatch>>(
    pipeline: &Pipeline,
    corpus: Corpus,
    visit: Visit<T>,
    mut emit: impl FnMut(T, &Account) -> Result<(), E>,
) -> Result<Account, E> {
    corpus.check_fields()?;
    let corpus = corpus.cut_by(verbarium_tagger::cut);
    let (mut total, mut failure) = (Account::default(), None);
    let collect = |(output, account): Outcome<T>| {
        total.extend(account);
        failure = emit(output, &total).err();
        if failure.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    let survey = match pipeline.threads.get() {
        1 => in_turn(pipeline, corpus, visit, collect),
        _ => in_parallel(pipeline, corpus, visit, collect),
    };
    failure.map_or(Ok(()), Err)?;
    total.judge_files(true);
    total.warnings = survey.check()?;
    Ok(total)
}

fn in_turn<T: Default>(
    pipeline: &Pipeline,
    corpus: Corpus,
    visit: Visit<T>,
    mut collect: impl FnMut(Outcome<T>) -> ControlFlow<()>,
) -> Survey {
    let (analyser, parser) = (pipeline.analyser(), corpus.parser());
    let mut worker = Worker { analyser, parser, visit: visit() };
    in_batches(corpus, |batch| collect(worker.process(batch)));
    worker.parser.survey().clone()
}

fn in_parallel<T: Default + Send>(
    pipeline: &Pipeline,
    corpus: Corpus,
    visit: Visit<T>,
    collect: impl FnMut(Outcome<T>) -> ControlFlow<()>,
) -> Survey {
    let threads = pipeline.threads.get();
    let parser = corpus.parser();
    let (to_workers, jobs) = unbounded::<(Vec<Event>, Sender<Outcome<T>>)>();
    let (to_caller, results) = bounded::<Receiver<Outcome<T>>>(threads * BATCHES_FOR_EACH_THREAD);
    thread::scope(|scope| {
        let spawn = move |jobs: Receiver<_>, parser| {
            scope.spawn(move || {
                let mut worker = Worker { analyser: pipeline.analyser(), parser, visit: visit() };
                for (batch, result) in jobs {
                    // This fails only when the caller has stopped listening.
                    let _ = Sender::send(&result, worker.process(batch));
                }
                worker.parser
            })
        };
        let mut survey = parser.survey().clone();
        let reader = scope.spawn(move || {
            // Each batch starts one more worker, so that a short text starts few.
            let (mut idle, mut workers) =
                (std::iter::repeat_n((jobs, parser), threads), Vec::new());
            in_batches(corpus, |batch| {
                workers.extend(idle.next().map(|(jobs, parser)| spawn(jobs, parser)));
                let (result, awaited) = bounded(1);
                let sent =
                    to_workers.send((batch, result)).is_ok() && to_caller.send(awaited).is_ok();
                if sent { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            });
            workers
        });
        let _ = results.into_iter().map_while(|awaited| awaited.recv().ok()).try_for_each(collect);
        for worker in reader.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)) {
            let parser = worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
            survey.merge(parser.survey());
        }
        survey
    })
}

fn in_batches(corpus: Corpus, mut each: impl FnMut(Vec<Event>) -> ControlFlow<()>) {
    let (mut batch, mut words) = (Vec::new(), 0);
    corpus.read(|event| {
        words += if let Event::Segment(segment) = &event { segment.weight() } else { 1 };
        batch.push(event);
        if words < WORDS_IN_A_BATCH {
            return ControlFlow::Continue(());
        }
        words = 0;
        each(std::mem::take(&mut batch))
    });
    if !batch.is_empty() {
        let _ = each(batch);
    }
}

struct Worker<'a, 'b, T> {
    parser: Parser,
    analyser: Analyser<'a>,
    visit: Visitor<'b, T>,
}

impl<T: Default> Worker<'_, '_, T> {
    fn process(&mut self, batch: Vec<Event>) -> Outcome<T> {
        let Self { parser, analyser, visit } = self;
        let (mut output, mut account) = (T::default(), Account::default());
        let mut each = |account: &mut Account, analysis: &Analysis| {
            account.count(analysis);
            visit(analysis, &mut output);
        };
        for event in batch {
            match event {
                Event::Empty => account.empty += 1,
                Event::Duplicate => account.duplicates += 1,
                Event::Ignored(file) => account.ignored.push(file),
                Event::Unlisted(id) => account.unlisted.push(id),
                Event::Problem(problem) => account.problems.push(problem),
                Event::Segment(segment) => {
                    account.position = segment.position;
                    parser.parse(&segment, |item| match item {
                        Item::Omitted(why, words) => {
                            *account.omitted.entry(why).or_default() += words
                        }
                        Item::Problem(problem) => account.problems.push(problem),
                        Item::Passage(passage) => {
                            let result = analyser
                                .passage(&segment, passage, &mut |it| each(&mut account, it));
                            result.unwrap_or_else(|problem| account.problems.push(problem));
                        }
                    });
                }
            }
        }
        analyser.catch_up(&mut |it| each(&mut account, it));
        (output, account)
    }
}
