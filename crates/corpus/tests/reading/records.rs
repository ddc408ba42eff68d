//! JSON Lines, CSV and TSV.

use insta::assert_snapshot;
use verbarium_corpus::{Options, limits};

use crate::{read, read_with};

#[test]
fn a_record_is_a_document_with_its_other_fields_as_metadata() {
    let lines = concat!(
        "{\"id\": \"a\", \"text\": \"Ann\\nsang.\", \"year\": 1990, \"tags\": [\"x\"]}\r\n\r\n",
        "{\"text\": \"Ben ran.\", \"id\": 7}\n",
        "\u{feff}{\"text\": \"Cy hid.\"}\n",
        "{\"id\": \"empty\", \"text\": null}",
    );
    assert_eq!(read("a.jsonl", lines).notices, ["Empty"]);
    assert_snapshot!(read("a.jsonl", lines).outline(), @r#"
    a {"year":1990,"tags":["x"]} "Ann\nsang."
    7 {} "Ben ran."
    a.jsonl:4 {} "Cy hid."
    "#);
}

#[test]
fn a_bad_record_is_named_and_the_others_are_read() {
    let lines = [
        &br#"{"text": "Ann sang.""#[..],
        br#"{"body": "Ben ran.", "id": 2}"#,
        br#"{"text": ["Cy", "hid"]}"#,
        b"{\"text\": \"Zo\xeb left.\"}",
        br#"{"text": "a", "text": "b"}"#,
        b"Di fell.",
        br#"{"text": "Ed won."}"#,
    ];
    assert_snapshot!(read("a.jsonl", lines.join(&b'\n')).outline(), @r#"
    a.jsonl:7 {} "Ed won."
    ! a.jsonl:1: EOF while parsing an object at column 20; each line must be one JSON object, such as {"text": "..."} (`jq -c '.[]'` turns an array into that)
    ! a.jsonl:2: no field "text" among "body", "id"; name the one that holds the text
    ! a.jsonl:3: "text" is ["Cy","hid"], not a string; name the field that holds the text
    ! a.jsonl:4: the bytes after "{\"text\": \"Zo" are not UTF-8 text; save this file as UTF-8, or read it apart from files in other encodings and name its own, such as windows-1252
    ! a.jsonl:5: two fields named "text" at column 26; each line must be one JSON object, such as {"text": "..."} (`jq -c '.[]'` turns an array into that)
    ! a.jsonl:6: "Di fell." is no JSON object; each line must be one JSON object, such as {"text": "..."} (`jq -c '.[]'` turns an array into that)
    "#);
}

#[test]
fn indented_json_is_refused_once() {
    assert_snapshot!(read("a.json", "[\n  {\n    \"text\": \"Ann sang.\"\n  }\n]\n").outline(), @r#"! a.json:1: this is JSON spread over many lines; each line must be one JSON object, such as {"text": "..."} (`jq -c '.[]'` turns an array into that)"#);
}

#[test]
fn a_long_record_is_cut_up_like_a_file() {
    let text = "Ann sang.\n\n".repeat(10_000);
    let reading = read("a.jsonl", serde_json::json!({"id": "a", "text": text}).to_string());
    assert!(reading.passages.len() > 2 && reading.texts().concat() == text);
}

#[test]
fn a_record_past_the_limit_is_refused() {
    let mut lines = vec![b'x'; limits::RECORD_BYTES + 1];
    lines.extend(b"\n{\"text\": \"Ann sang.\"}");
    assert_snapshot!(read("a.jsonl", lines).outline(), @r#"
    a.jsonl:2 {} "Ann sang."
    ! a.jsonl:1: this record is longer than 128 MiB; split it, or check its format
    "#);
}

#[test]
fn what_would_swell_in_memory_is_refused() {
    let numbers =
        format!(r#"{{"text": "a", "n": [{}0]}}"#, "0,".repeat(limits::METADATA_BYTES / 2));
    assert!(read("a.jsonl", numbers).problems[0].contains("over 4 MiB beside the text"));
    let commas = "text\n".to_owned() + &",".repeat(limits::RECORD_BYTES / 8);
    assert!(read("a.csv", commas).problems[0].starts_with("a.csv:2: this row is longer"));
}

#[test]
fn half_an_emoji_does_not_lose_a_record() {
    assert_eq!(
        read("a.jsonl", r#"{"text": "Ann\ud83d sang.\ud83d"}"#).texts(),
        ["Ann\u{fffd} sang.\u{fffd}"]
    );
}

#[test]
fn a_table_reads_the_same_however_it_was_saved() {
    let plain = "id,text,age\na,\"Ann sang, \"\"la\"\".\",2\nb,Ben ran.,\n";
    let expected = read("a.csv", plain).outline();
    assert_snapshot!(expected, @r#"
    a {"age":"2"} "Ann sang, \"la\"."
    b {"age":null} "Ben ran."
    "#);
    for saved in [
        &plain.replace('\n', "\r\n"),
        &plain.replace('\n', "\r"),
        "\u{feff}ID, Text ,age,,\na,\"Ann sang, \"\"la\"\".\", 2 ,,\n,,,,\n\nb,Ben ran.",
        "id;text;age\na;\"Ann sang, \"\"la\"\".\";2\nb;Ben ran.;\n",
        "sep=;\nid;text;age\na;\"Ann sang, \"\"la\"\".\";2\nb;Ben ran.;\n",
        "id\ttext\tage\na\tAnn sang, \"la\".\t2\nb\tBen ran.\t\n",
        &format!("Diary study,,\n\n{plain}"),
        "id,text,age\na,\"Ann sang, \"\"la\"\".\",2\nid,text,age\nb,Ben ran.,\n",
    ] {
        assert_eq!(read("a.csv", saved).outline(), expected, "{saved:?}");
    }
}

#[test]
fn a_cell_may_span_lines() {
    assert_snapshot!(read("a.csv", "text,n\r\n\"Ann\r\nsang.\",1\r\n\r\nBen ran.,2\r\n").outline(), @r#"
    a.csv:2 {"n":"1"} "Ann\r\nsang."
    a.csv:5 {"n":"2"} "Ben ran."
    "#);
}

#[test]
fn a_stray_quotation_mark_swallows_no_rows() {
    let rows = "n\ttext\n1\t\"Stop,\" Ann said.\n2\t\"Go on.\n3\tBen ran.\n4\tCy said \"no\".\n5\t\"Wait\n6\tDi hid.\n";
    assert_snapshot!(read("a.tsv", rows).outline(), @r#"
    a.tsv:2 {"n":"1"} "\"Stop,\" Ann said."
    a.tsv:3 {"n":"2"} "\"Go on."
    a.tsv:4 {"n":"3"} "Ben ran."
    a.tsv:5 {"n":"4"} "Cy said \"no\"."
    a.tsv:6 {"n":"5"} "\"Wait"
    a.tsv:7 {"n":"6"} "Di hid."
    "#);
}

#[test]
fn speech_that_spans_rows_does_not_join_them() {
    let reading = read("a.tsv", "n\ttext\n1\t\"Sit down.\n2\tEat up.\"\n3\t\"One\ncell.\"\n");
    assert_eq!(reading.texts(), ["\"Sit down.", "Eat up.\"", "One\ncell."]);
}

#[test]
fn a_bad_row_is_named_and_the_others_are_read() {
    assert_snapshot!(read("a.csv", b"n,text\n1,Ann sang, badly.\n2\n3,Zo\xeb left.\n4,Ben ran.\n").outline(), @r#"
    a.csv:5 {"n":"4"} "Ben ran."
    ! a.csv:2: the header has 2 cells and this row 3; put a cell that holds ',' or a line break between double quotes, and double the quotes inside it
    ! a.csv:3: the header has 2 cells and this row 1; put a cell that holds ',' or a line break between double quotes, and double the quotes inside it
    ! a.csv:4: the bytes after "3,Zo" are not UTF-8 text; save this file as UTF-8, or read it apart from files in other encodings and name its own, such as windows-1252
    "#);
}

#[test]
fn the_text_may_be_in_any_field() {
    let options = || Options { text_field: "body".into(), ..Options::default() };
    assert_eq!(read_with("a.csv", "text,body\nx,Ann sang.", options()).texts(), ["Ann sang."]);
    assert_eq!(read_with("a.jsonl", r#"{"body": "Ann sang."}"#, options()).texts(), ["Ann sang."]);
    assert_snapshot!(read("a.csv", "n;body\n1;Ann sang, well, sadly, once.").outline(), @r#"! a.csv: no field "text" among "n", "body"; name the one that holds the text"#);
    assert_snapshot!(read("a.csv", "text,text\na,b").outline(), @r#"! a.csv:1: two columns are named "text"; rename or remove one"#);
}
