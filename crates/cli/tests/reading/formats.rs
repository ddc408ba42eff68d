//! Files as corpora have them, from the file to the row and the account of the run.

use std::fs;

use crate::Desk;

#[test]
fn places_point_into_the_page() {
    let page = "<html><p>Zo&euml; <i>opened</i> the <b>caf&eacute;</b>.[1]</p>";
    let rows = Desk::with(&[("a.html", page)]).rows("frames a.html");
    let at = |place: &serde_json::Value| place.as_u64().unwrap() as usize;
    let span = &rows[0]["dependents"][1]["span"];
    assert!(page[at(&rows[0]["start"])..].starts_with("opened</i>"));
    assert_eq!(&page[at(&span[0])..at(&span[1])], "the <b>caf&eacute;");
    assert_eq!(rows[0]["sentence"], "Zoë opened the café.");
}

#[test]
fn only_the_sentences_beside_a_gap_are_incomplete() {
    let text =
        "@@7 The hens slept . Then we fetched @ @ @ @ @ @ @ @ @ @ they shouted . The dog barked .";
    let rows = Desk::with(&[("a.txt", text)]).rows("frames a.txt");
    let incomplete: Vec<_> = rows.iter().map(|row| &row["incomplete"]).collect();
    assert_eq!(incomplete, [false, true, true, false]);
}

#[test]
fn a_run_says_what_it_made_of_its_files() {
    let desk = Desk::with(&[
        ("a.txt", "We_PPIS2 fed_VVD hens_NN2 ._."),
        ("b.txt", &"12 7 1990 44.5\n".repeat(20)),
        ("c.txt", &"We fed the hens. ".repeat(20)),
    ]);
    fs::write(desk.path("d.txt"), b"Zo\xeb sang.").unwrap();
    let outcome = desk.run("frames . --format jsonl");
    assert_eq!(outcome.status, 3);
    insta::assert_snapshot!(outcome.stderr, @r#"
    error: d.txt:1: the bytes after "Zo" are not UTF-8 text; save this file as UTF-8, or read it apart from files in other encodings and name its own, such as windows-1252
    Read 3 documents: 163 words, 21 verbs.
    For 3 annotated words, used the words and their CLAWS 7 tags.
    warning: the text of 1 file does not look like English sentences, having few verbs or many in doubt: b.txt
    note: the encoding can be named, and then holds for every file; use --encoding only in a run whose files all have that encoding
    Incomplete: 1 of the files or records could not be read (named above).
    "#);
}

#[test]
fn a_mistyped_field_fails_before_any_row() {
    let desk = Desk::with(&[("a.csv", "text,genre\nWe fed the hens.,tale")]);
    let outcome = desk.run("frames a.csv --where gnere!=x --format csv");
    assert_eq!(outcome.status, 1);
    assert!(!outcome.stdout.contains("hens") && outcome.stderr.contains("no field \"gnere\""));
}
