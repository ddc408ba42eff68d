//! `verbarium frames`.

use std::io::Read;
use std::process::Stdio;

use insta::assert_snapshot;
use serde_json::json;

use crate::{Desk, document, long_treebank, talk};

#[test]
fn a_record_has_its_place_its_metadata_and_its_dependents() {
    let records = Desk::with(&[("a.conllu", &talk())]).rows("frames a.conllu");
    let record = &records[1];
    assert_eq!(records.len(), 4);
    let fields =
        ["document", "start", "verb", "lemma", "particle", "frame", "metadata", "sentence"];
    assert_eq!(
        json!(fields.map(|field| &record[field])),
        json!(["m", 25, "walked", "walk", null, "NP V", {"role": "Mother", "age": "25"}, "Ann walked"])
    );
    let subject = &record["dependents"][0];
    assert_eq!(
        json!([subject["function"], subject["head"], subject["start"]]),
        json!(["subject", "Ann", 21])
    );
}

#[test]
fn a_search_is_a_concordance() {
    let desk = Desk::with(&[("a.conllu", &talk())]);
    let search = |options| {
        let outcome = desk.run(&format!("frames a.conllu --format table {options}"));
        format!("{options}\n{}{}", outcome.stdout, outcome.stderr)
    };
    let searches =
        ["--verb Walk --where role=child --fields age", "--match V+NP+NP", "--verb walked"];
    assert_snapshot!(searches.map(search).concat(), @r#"
    --verb Walk --where role=child --fields age
                                Ben walked dogs                                     NP V NP                 31  c @4
                                Ben walked                                          NP V                    31  c @20
    Found 2 occurrences.
    Read 1 document: 5 words, 2 verbs.
    Left out 6 words that the filters turned away.
    --match V+NP+NP
                                Ann [handed] [Ben] [pears]                          NP V NP NP              m @4
    Found 1 occurrence.
    Read 2 documents: 11 words, 4 verbs.
    --verb walked
    Found nothing. --verb takes dictionary forms: break, not broke.
    Read 2 documents: 11 words, 4 verbs.
    "#);
}

#[test]
fn delimited_rows_have_one_header_and_inert_cells() {
    let desk =
        Desk::with(&[("a.conllu", &document("=1+1", "# note = @x\n", &["Ann handed Ben pears"]))]);
    for (format, delimiter) in [("csv", b','), ("tsv", b'\t')] {
        let output = desk.output(&format!("frames a.conllu --fields note --format {format}"));
        let mut reader =
            csv::ReaderBuilder::new().delimiter(delimiter).from_reader(output.as_bytes());
        let rows: Vec<std::collections::HashMap<String, String>> =
            reader.deserialize().map(Result::unwrap).collect();
        let cells = ["document", "frame", "subject", "indirect_object", "object", "note"]
            .map(|name| &rows[0][name]);
        assert_eq!(
            (rows.len(), cells.map(String::as_str)),
            (1, ["'=1+1", "NP V NP NP", "Ann", "Ben", "pears", "'@x"])
        );
    }
}

#[test]
fn control_characters_do_not_reach_the_terminal() {
    let text = document("\x1b[2J", "", &["Ann walked \x1b[31m\x07"]) + "\x1b[1m\n";
    let outcome = Desk::with(&[("a.conllu", &text)]).run("frames a.conllu --format table");
    assert!(outcome.stdout.contains("walked") && outcome.stderr.contains("a.conllu:6"));
    assert!(!(outcome.stdout + &outcome.stderr).contains(['\x1b', '\x07']));
}

#[test]
fn rows_are_the_same_for_any_number_of_threads() {
    let desk = Desk::with(&[("a.conllu", &long_treebank())]);
    for (options, lines) in [("jsonl", 12_000), ("csv", 12_001), ("table --sample 40", 40)] {
        let run = |threads| {
            desk.output(&format!("frames a.conllu --threads {threads} --format {options}"))
        };
        let alone = run(1);
        assert_eq!(alone.lines().count(), lines);
        assert!(alone == run(3), "{options}");
    }
}

#[test]
fn a_sample_depends_on_its_seed_and_keeps_the_order_of_the_corpus() {
    let desk = Desk::with(&[("a.conllu", &long_treebank())]);
    let draw =
        |options| desk.rows(&format!("frames a.conllu --verb lift --where side=a {options}"));
    let (small, large) = (draw("--sample 5 --seed 1"), draw("--sample 200 --seed 1"));
    assert_ne!(small, draw("--sample 5 --seed 2"));
    assert!(small.iter().all(|row| large.contains(row)));
    let starts: Vec<_> = large.iter().map(|row| row["start"].as_u64().unwrap()).collect();
    let in_first_half = starts.iter().filter(|&&start| start < starts[199] / 2).count();
    assert!(starts.is_sorted() && (75..125).contains(&in_first_half));
}

#[test]
fn observations_are_read_and_a_bad_line_is_named() {
    let lines = "# A comment.\nmelt: NP.agent V NP.theme\nmelt: NP V XP\n";
    let outcome = Desk::with(&[]).pipe(lines, "frames - --input-format frames --format jsonl");
    assert_eq!((outcome.status, outcome.stdout.lines().count()), (3, 1));
    assert!(outcome.stderr.starts_with("error: standard input:3: column "), "{}", outcome.stderr);
}

#[test]
fn a_closed_pipe_is_no_failure() {
    let desk = Desk::with(&[("a.conllu", &long_treebank())]);
    let mut command = desk.command("frames a.conllu");
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 1000]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn a_cap_on_the_instruction_set_changes_no_record_and_must_name_a_set() {
    let desk = Desk::with(&[("a.txt", "Ann was quickly loading the cart with hay.")]);
    let line = "frames a.txt --format jsonl";
    let capped = |set| desk.command(line).env("VERBARIUM_SIMD", set).output().unwrap();
    for set in ["avx512", "avxvnni", "avx2", "sse", "neon", "scalar"] {
        assert_eq!(capped(set).stdout, desk.output(line).as_bytes());
    }
    let refused = capped("mmx");
    assert!(!refused.status.success() && refused.stdout.is_empty());
    assert!(String::from_utf8(refused.stderr).unwrap().contains("VERBARIUM_SIMD is \"mmx\""));
}
