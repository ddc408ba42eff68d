//! `verbarium parse`, read back.

use assert_cmd::Command;
use serde_json::Value;

const SAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../fixtures/sample");

const CHAT: &str = "@UTF8\n@Begin\n@Languages:\teng\n@Participants:\tCHI Target_Child, MOT Mother\n\
    @ID:\teng|pip|CHI|2;01.00||||Target_Child|||\n@ID:\teng|pip|MOT|||||Mother|||\n\
    *CHI:\twant &-um <the the> [/] the cup .\n*MOT:\tshall I put +...\n@End\n";

fn run(arguments: &[&str], input: &str) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_verbarium"));
    let output = command.args(arguments).write_stdin(input).assert().success();
    String::from_utf8(output.get_output().stdout.clone()).unwrap()
}

/// The records, but for the two things that CoNLL-U cannot keep: the types of metadata, and how
/// many spaces stood between two words.
fn records(source: &[&str], input: &str) -> Vec<Value> {
    fn loosen(value: &mut Value) {
        match value {
            Value::String(text) => *text = text.split_whitespace().collect::<Vec<_>>().join(" "),
            Value::Array(items) => items.iter_mut().for_each(loosen),
            Value::Object(fields) => fields.values_mut().for_each(loosen),
            _ => {}
        }
    }
    let record = |line| {
        let mut record: Value = serde_json::from_str(line).unwrap();
        let metadata = record["metadata"].as_object_mut().unwrap();
        metadata.retain(|name, value| name != "sent_id" && !value.is_null());
        metadata
            .values_mut()
            .filter(|it| !it.is_string())
            .for_each(|it| *it = it.to_string().into());
        loosen(&mut record);
        record
    };
    run(&[&["frames", "--format=jsonl"], source].concat(), input).lines().map(record).collect()
}

fn check(source: &[&str], input: &str) {
    let trees = run(&[&["parse"], source].concat(), input);
    let (first, again) = (records(source, input), records(&["-", "--input-format=conllu"], &trees));
    assert!(!first.is_empty() && first.len() == again.len());
    first.iter().zip(&again).for_each(|(first, again)| assert_eq!(first, again));
}

#[test]
fn trees_read_back_to_the_same_frames() {
    check(&[SAMPLE], "");
    check(&["-", "--input-format=chat"], CHAT);
    let text =
        r#"{"id": "a b", "year": 1901, "note": "x\ny", "text": "Zoë  won't <b>go</b>\nhome."}"#;
    check(&["-", "--input-format=jsonl"], text);
}

#[test]
fn the_frame_notation_is_refused() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_verbarium"));
    let parse = command.args(["parse", "-", "--input-format=frames"]).write_stdin("melt: NP V");
    parse.assert().failure().stdout("");
}

#[test]
fn a_long_document_has_one_heading() {
    let text: String = (0..9000).map(|number| format!("Ann found {number} pears.\n\n")).collect();
    assert_eq!(run(&["parse", "-"], &text).matches("# newdoc").count(), 1);
}
