//! The tables of plain evidence: fillers, examples, tests, documents and groups.

use verbarium_evidence::{Size, Verb};
use verbarium_lexicon::{Example, Lexicon, Parts};

use super::Plan;
use crate::Result;
use crate::entry::{Collocate, SlotFillers, sketch};
use crate::table::{Columns, Row, Table, named};

const FRAME: &str = "The [frame](patterns.md)";

pub struct FillerRow<'a> {
    verb: &'a Verb,
    frame: &'a str,
    slot: &'a SlotFillers<'a>,
    slot_name: &'a str,
    word: &'a Collocate<'a>,
}

impl Row for FillerRow<'_> {
    fn declare(c: &mut Columns<Self>) {
        c.verb(|it| Some(it.verb));
        c.add("frame", FRAME, |it| it.frame);
        c.add("slot", "The slot's place in it; the subject is 0", |it| u64::from(it.slot.slot));
        c.add("slot_name", "`subject`, `object`, `PP(with)` and so on", |it| it.slot_name);
        c.add("filler", "The dictionary form of the word in that slot", |it| it.word.lemma);
        c.add("noun_class", "Its commonest class there", |it| it.word.noun_class.map(named));
        c.add("count", "The uses in which it fills the slot", |it| it.word.count);
        c.add("share", "Its share of the slot", |it| it.word.count as f64 / it.slot.count as f64);
        c.add("log_dice", "How typical it is of the slot, up to 14", |it| it.word.log_dice);
    }
}

pub fn write_fillers(plan: Plan) -> Result<()> {
    let (totals, request) = (plan.for_pieces(Lexicon::filler_totals)?, plan.request);
    plan.write::<FillerRow>(Parts::FILLERS, |piece, entry, out| {
        for counts in &entry.frames {
            let (verb, frame) = (entry.verb(), &counts.frame.to_string());
            for slot in &sketch(entry, &counts.frame, &totals[piece]) {
                let slot_name = &slot.name();
                for word in slot.words.iter().filter(|word| request.keeps(word.count)) {
                    out.push(&FillerRow { verb, frame, slot, slot_name, word });
                }
            }
        }
    })
}

pub struct ExampleRow<'a> {
    verb: &'a Verb,
    example: &'a Example,
    /// The names of the lexicon's tests.
    tests: &'a [String],
}

impl Row for ExampleRow<'_> {
    fn declare(c: &mut Columns<Self>) {
        c.verb(|it| Some(it.verb));
        c.add("frame", FRAME, |it| it.example.frame.to_string());
        c.add("voice", "`active` or `passive`", |it| named(it.example.voice));
        c.add("band", "How sure the frame is: `doubtful`, `likely`, `sure` or `given`", |it| {
            named(it.example.band)
        });
        c.add("tests", "The tests that it passes, with spaces between", |it| {
            let passed: Vec<_> = it.example.cues.iter().map(|test| &*it.tests[test]).collect();
            (!passed.is_empty()).then(|| passed.join(" "))
        });
        c.add("document", "The id of its document", |it| &*it.example.document);
        c.add("start", "The verb's place in the document", |it| it.example.start);
        c.add("left", "The text before the verb", |it| {
            it.example.text[..it.example.verb.start].trim()
        });
        c.add("verb", "The verb as written", |it| &it.example.text[it.example.verb.clone()]);
        c.add("right", "The text after it", |it| it.example.text[it.example.verb.end..].trim());
        c.add("sentence", "The three together", |it| &it.example.text);
    }
}

pub fn write_examples(plan: Plan) -> Result<()> {
    let tests = &Vec::from_iter(plan.scope.lexicon.provenance().cue_names().map(String::from));
    let request = plan.request;
    plan.write::<ExampleRow>(Parts::EXAMPLES, |_, entry, out| {
        let mut by_frame = foldhash::HashMap::<_, Vec<_>>::default();
        entry.examples.iter().for_each(|it| by_frame.entry(&it.frame).or_default().push(it));
        for frame in entry.frames.iter().filter(|frame| request.keeps(frame.count)) {
            for example in by_frame.get(&frame.frame).into_iter().flatten() {
                out.push(&ExampleRow { verb: entry.verb(), example, tests });
            }
        }
    })
}

pub struct TestRow<'a> {
    verb: &'a Verb,
    name: &'a str,
    count: u64,
    clauses: u64,
    corpus_share: f64,
}

impl Row for TestRow<'_> {
    fn declare(c: &mut Columns<Self>) {
        c.verb(|it| Some(it.verb));
        c.add("test", "The test's name", |it| it.name);
        c.add("count", "The verb's clauses that pass it", |it| it.count);
        c.add("clauses", "All the verb's clauses", |it| it.clauses);
        c.add("share", "The one over the other", |it| it.count as f64 / it.clauses as f64);
        c.add("corpus_share", "The same for all verbs together", |it| it.corpus_share);
    }
}

pub fn write_tests(plan: Plan) -> Result<()> {
    let (judges, request) = (plan.judges()?, plan.request);
    plan.write::<TestRow>(Parts::CUES, |piece, entry, out| {
        let (corpus, clauses) = (&judges[piece].norms, entry.clauses());
        for (test, (name, &count)) in corpus.cues().zip(&entry.cues).enumerate() {
            if request.keeps_if_listed(count) {
                let corpus_share = corpus.rate(test);
                out.push(&TestRow { verb: entry.verb(), name, count, clauses, corpus_share });
            }
        }
    })
}

pub struct DocumentRow<'a> {
    verb: &'a Verb,
    frame: &'a str,
    document: &'a str,
    count: u64,
    words: Option<u64>,
}

impl Row for DocumentRow<'_> {
    fn declare(c: &mut Columns<Self>) {
        c.verb(|it| Some(it.verb));
        c.add("frame", FRAME, |it| it.frame);
        c.add("document", "The document's id", |it| it.document);
        c.add("count", "The verb's uses in that frame and document", |it| it.count);
        c.add("words", "The document's words", |it| it.words);
    }
}

pub fn write_documents(plan: Plan) -> Result<()> {
    let (lexicon, request) = (&plan.scope.lexicon, plan.request);
    let (documents, sizes) = (lexicon.document_names()?, lexicon.document_sizes(&plan.pieces)?);
    let frames: Vec<_> = lexicon.frames().iter().map(ToString::to_string).collect();
    plan.write::<DocumentRow>(Parts::DOCUMENTS, |piece, entry, out| {
        for row in entry.documents.iter().filter(|row| request.keeps(row.count)) {
            out.push(&DocumentRow {
                verb: entry.verb(),
                frame: &frames[row.frame as usize],
                document: &documents[row.document as usize],
                count: row.count,
                words: sizes[piece].get(&row.document).map(|size| size.words),
            });
        }
    })
}

pub struct GroupRow {
    documents: usize,
    size: Size,
}

impl Row for GroupRow {
    fn declare(c: &mut Columns<Self>) {
        c.add("documents", "The documents that have text in the group", |it| it.documents);
        c.add("words", "Its words", |it| it.size.words);
        c.add("uses", "Its uses of verbs", |it| it.size.uses);
        c.add("doubtful", "Its clauses whose frame is in doubt", |it| it.size.doubtful);
    }
}

/// Unless fields are named, every group has a row.
pub fn write_groups(Plan { request, scope, sink, .. }: Plan) -> Result<()> {
    let (lexicon, mut fields) = (&scope.lexicon, request.by.clone());
    if fields.is_empty() {
        fields.extend(lexicon.provenance().fields().map(str::to_owned));
    }
    let (values, pieces): (Vec<_>, Vec<_>) =
        lexicon.split(&scope.selection, &fields)?.into_iter().unzip();
    let table = Table::of::<GroupRow>(sink.format()).grouped(&fields).choose(&request.columns)?;
    let mut rows = table.start(sink)?;
    for (piece, sizes) in lexicon.document_sizes(&pieces)?.iter().enumerate() {
        let row = GroupRow { documents: sizes.len(), size: lexicon.size(&pieces[piece]) };
        rows.push(&values[piece], &row)?;
    }
    Ok(rows.finish()?)
}
