//! The jobs, as a program that embeds them sees them.

use std::collections::BTreeSet;
use std::ops::ControlFlow;
use std::path::Path;

use serde_json::Value;
use verbarium_workbench::input::{Input, Source};
use verbarium_workbench::output::Output;
use verbarium_workbench::table::{Format, Shape, Sink, Writer};
use verbarium_workbench::{
    Error, Notice, Progress, Result, Watcher, catalogue, export, learn, scope, trace,
};

const TALK: &str = r#"{"months": 30, "text": "Ann broke the cup. The broken cup fell."}
{"months": 20, "text": "It broke. And then Ben broke ..."}"#;

fn input() -> Input {
    let source = Source::Stream { name: "talk.jsonl".into(), reader: Box::new(TALK.as_bytes()) };
    Input { source, ..Input::default() }
}

fn learn(path: &Path, watcher: &mut dyn Watcher) -> Result<()> {
    let (output, age_field) = (Output { path: path.into(), force: false }, Some("months".into()));
    learn::run(learn::Request { input: input(), output, age_field, ..Default::default() }, watcher)
        .map(drop)
}

fn first_row(write: impl FnOnce(&mut dyn Sink) -> Result<()>) -> Value {
    let mut lines = Vec::new();
    write(&mut Writer::new(&mut lines, Format::Jsonl)).unwrap();
    serde_json::Deserializer::from_slice(&lines).into_iter().next().unwrap().unwrap()
}

#[test]
fn a_trace_has_the_uses_and_ages_of_a_lexicon() {
    let folder = tempfile::tempdir().unwrap();
    let lexicon = folder.path().join("talk.db");
    learn(&lexicon, &mut ()).unwrap();
    let scope = scope::Request { lexicon, ..Default::default() };
    let entry = first_row(|sink| {
        export::run(&export::Request { scope, ..Default::default() }, sink, &mut ())
    });
    let request = trace::Request {
        input: input(),
        verbs: Vec::new(),
        policy: Default::default(),
        counterexamples: None,
        window: None,
        productive: None,
        by: None,
        order: Default::default(),
        age_field: "months".into(),
        changes: false,
    };
    let heard = first_row(|sink| trace::run(request, &mut ())?.write_summary(sink, &mut ()));
    assert_eq!([&heard["entry"], &heard["uses"]], [&entry["entry"], &entry["count"]]);
    assert_eq!([&heard["first_age"], &entry["first_age"]], [20.0, 20.0]);
}

#[test]
fn a_job_that_is_stopped_leaves_no_file() {
    struct Impatient;
    impl Watcher for Impatient {
        fn notice(&mut self, _: Notice) {}

        fn progress(&mut self, _: Progress) -> ControlFlow<()> {
            ControlFlow::Break(())
        }
    }
    let folder = tempfile::tempdir().unwrap();
    assert!(matches!(learn(&folder.path().join("talk.db"), &mut Impatient), Err(Error::Cancelled)));
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn each_table_has_distinct_columns_and_an_entry_beside_its_lemma() {
    for table in catalogue::tables() {
        let columns = table.columns.iter().filter(|column| column.shape != Shape::Brief);
        let names: BTreeSet<_> = columns.clone().map(|column| &*column.name).collect();
        assert_eq!(names.len(), columns.count(), "{}", table.name);
        assert_eq!(names.contains("lemma"), names.contains("entry"), "{}", table.name);
    }
}
