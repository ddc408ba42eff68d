//! `verbarium learn`.

mod adding;

use std::fs;

use insta::assert_snapshot;
use verbarium_evidence::Document;
use verbarium_lexicon::{Lexicon, Parts};

use crate::{Desk, long_treebank, talk, tree};

/// All that a lexicon holds, as text.
fn contents(desk: &Desk, name: &str) -> String {
    let lexicon = Lexicon::open(desk.path(name)).unwrap();
    let groups = lexicon.groups().iter().map(|group| {
        let selection = lexicon.select(|it| it.values == group.values);
        format!("{group:?} {:?}\n", lexicon.entries(&selection, Parts::ALL).unwrap())
    });
    format!("{:?}\n{:?}\n{}", documents(&lexicon), lexicon.omissions(), groups.collect::<String>())
}

fn documents(lexicon: &Lexicon) -> Vec<Document> {
    let mut documents = Vec::new();
    lexicon.each_document(|_, document| documents.push(document)).unwrap();
    documents
}

/// Whether some text is anywhere in `a.db`.
fn holds(desk: &Desk, text: &str) -> bool {
    desk.bytes("a.db").windows(text.len()).any(|bytes| bytes == text.as_bytes())
}

fn uses(desk: &Desk, verb: &str, options: &str) -> u64 {
    let rows = desk.rows(&format!("export a.db --table verbs{options}"));
    rows.iter().find(|row| row["lemma"] == verb).map_or(0, |row| row["count"].as_u64().unwrap())
}

#[test]
fn a_run_ends_with_an_account_and_a_summary() {
    let outcome = Desk::with(&[("a.conllu", &talk()), ("a.mp3", "")]).run("learn . -o a.db");
    assert_snapshot!(outcome.stderr + &outcome.stdout, @r#"
    Read 2 documents: 11 words, 4 verbs.
    Skipped 1 file not named like corpus files: a.mp3.

    verb  uses  family  aspect  commonest frames
    walk     3                  NP V 67%, NP V NP 33%
    hand     1                  NP V NP NP 100%

    a.db holds 4 uses of 2 verbs, from 11 words.
    It quotes sentences of the text as examples; --no-examples keeps none.
    Next: verbarium show a.db walk
    "#);
}

#[test]
fn only_a_lexicon_is_replaced_and_only_by_force() {
    let (talk, table) = (talk(), "id,genre\na,talk\n");
    let desk = Desk::with(&[("a.conllu", &talk), ("b.conllu", &talk), ("meta.csv", table)]);
    desk.output("learn a.conllu -o a.db");
    for line in [
        "a.conllu -o a.db",
        "a.db -o a.db --force",
        ". -o a.conllu --force",
        "b.conllu -o a.conllu --force",
        "b.conllu -o a.conllu --add",
        "a.conllu --metadata meta.csv -o meta.csv --force",
    ] {
        let outcome = desk.run(&format!("learn {line}"));
        assert!(outcome.status == 1 && !outcome.stderr.contains("Read "), "{line}");
    }
    let kept = ["a.conllu", "meta.csv"].map(|name| fs::read_to_string(desk.path(name)).unwrap());
    assert_eq!(kept, [&talk, table]);
    desk.output("learn a.conllu -o a.db --force");
    assert_eq!(uses(&desk, "walk", ""), 3);
}

#[test]
fn a_run_that_learns_nothing_leaves_the_old_lexicon() {
    let desk = Desk::with(&[("a.conllu", &talk()), ("empty.txt", "")]);
    desk.output("learn a.conllu -o a.db");
    let before = desk.bytes("a.db");
    let lines = ["empty.txt", "missing.txt", "a.conllu --where role=Father", "a.conllu --by year"];
    let outcomes = lines.map(|line| desk.run(&format!("learn -o a.db --force {line}")));
    assert!(outcomes.iter().all(|outcome| outcome.status == 1));
    assert_eq!(desk.bytes("a.db"), before);
    assert_snapshot!(outcomes.map(|outcome| outcome.stderr).concat(), @r#"
    Read 0 documents: 0 words, 0 verbs.
    Skipped 1 document with no text.
    error: there was no text to learn from, so a.db was not written
    error: missing.txt: no such file or folder; check the path, or use `-` for standard input
    error: the filter role=Father matches nothing; the values of that field are "Child", "Mother"
    error: the input has no field "year"; its fields are "age", "document", "file", "role"
    "#);
}

#[test]
fn bad_input_is_named_and_recorded_while_the_rest_is_learned() {
    let desk = Desk::with(&[("a.conllu", &talk()), ("b.zip", "<html>")]);
    let outcome = desk.run("learn b.zip a.conllu -o a.db");
    assert_eq!((outcome.status, uses(&desk, "walk", "")), (3, 3));
    assert_snapshot!(outcome.stderr, @r#"
    error: b.zip: is no zip archive, despite its name; download it again, or rename it
    Read 2 documents: 11 words, 4 verbs.
    Incomplete: 1 of the files or records could not be read (named above).
    "#);
    let lexicon = Lexicon::open(desk.path("a.db")).unwrap();
    assert!(lexicon.omissions().problems.first().unwrap().starts_with("b.zip: "));
}

#[test]
fn groups_can_be_picked_or_pooled_later() {
    let desk = Desk::with(&[("a.conllu", &talk())]);
    desk.output("learn a.conllu -o a.db --by role,age:6");
    let selections = ["", " --where role=Mother", " --where age=30..36"];
    assert_eq!(selections.map(|it| uses(&desk, "walk", it)), [3, 1, 2]);
    assert_eq!(desk.rows("export a.db --table verbs --where role=Child")[0]["first_age"], 31.0);
}

#[test]
fn a_file_is_one_document_however_it_is_named() {
    let desk = Desk::with(&[("a.conllu", &tree("Ann walked"))]);
    desk.output("learn . a.conllu ./a.conllu -o a.db");
    assert_eq!(uses(&desk, "walk", ""), 1);
}

#[test]
fn only_the_metadata_that_is_grouped_by_or_asked_for_is_stored() {
    let record =
        r#"{"text": "Ann walked.", "email": "a@example.org", "year": 1901, "genre": "talk"}"#;
    let desk = Desk::with(&[("a.jsonl", record)]);
    let stored = |options| {
        desk.output(&format!("learn a.jsonl -o a.db --force{options}"));
        assert!(!holds(&desk, "example.org"));
        documents(&Lexicon::open(desk.path("a.db")).unwrap()).remove(0).metadata
    };
    assert_eq!(stored(""), "");
    assert_eq!(stored(" --by genre --keep year"), r#"{"genre":"talk","year":1901}"#);
    assert!(desk.run("learn a.jsonl -o b.db --keep yaer").stderr.contains(r#"field "yaer""#));
}

#[test]
fn no_absolute_path_is_stored() {
    let rows = "text\nAnn walked home.\n";
    let desk = Desk::with(&[("a.conllu", &talk()), ("b.zip", "<html>"), ("c.csv", rows)]);
    #[cfg(unix)]
    std::os::unix::fs::symlink(desk.path("gone.txt"), desk.path("d.txt")).unwrap();
    let folder = desk.0.path();
    assert_eq!(desk.run(&format!("learn {} --by file -o a.db", folder.display())).status, 3);
    assert!(holds(&desk, "b.zip") && holds(&desk, "c.csv"));
    let parent = folder.parent().unwrap().display();
    assert!(!holds(&desk, &format!("{parent}{}", std::path::MAIN_SEPARATOR)));
}

#[test]
fn a_lexicon_says_that_it_quotes_its_text_and_need_not() {
    let desk = Desk::with(&[("a.conllu", &talk())]);
    for (options, quotes) in [("", true), (" --no-examples", false)] {
        let summary = desk.output(&format!("learn a.conllu -o a.db --force{options}"));
        assert_eq!([summary.contains("quotes"), holds(&desk, "Ben walked dogs")], [quotes; 2]);
        assert!(desk.output("show a.db walk").contains("NP V NP"));
    }
}

#[test]
fn a_part_may_have_nothing_that_passes_and_no_value_to_group_by() {
    let rows = |rows: &[&str]| rows.iter().map(|it| format!("{{{it}}}\n")).collect::<String>();
    let desk = Desk::with(&[
        ("a.jsonl", &rows(&[r#""text": "Ann walked.", "year": 1, "genre": "talk""#])),
        ("b.jsonl", &rows(&[r#""text": "Ben walked home.", "year": 1"#])),
        ("c.jsonl", &rows(&[r#""text": "Cal walked away.", "year": 2"#])),
    ]);
    for name in ["a", "b", "c"] {
        desk.output(&format!(
            "learn {name}.jsonl --by genre --where year=1 --part -o part-{name}.db"
        ));
    }
    desk.output("merge part-a.db part-b.db part-c.db -o a.db");
    desk.output("learn a.jsonl b.jsonl c.jsonl --by genre --where year=1 -o whole.db");
    assert_eq!(contents(&desk, "a.db"), contents(&desk, "whole.db"));
    assert_eq!(uses(&desk, "walk", ""), 2);
}

#[test]
fn a_side_table_supplies_groups() {
    let [a, b, c] = ["Ann", "Ben", "Cal"].map(|name| tree(&format!("{name} walked")));
    let table = "file,year\na,1901\nb,1999\n";
    let desk =
        Desk::with(&[("a.conllu", &a), ("b.conllu", &b), ("c.conllu", &c), ("years.csv", table)]);
    let outcome = desk.run("learn . --metadata years.csv --by year:50 -o a.db");
    assert!(outcome.stderr.contains("no row for 1 document: c.conllu"), "{}", outcome.stderr);
    assert_eq!(uses(&desk, "walk", " --where year=1950..2000"), 1);
}

#[test]
fn a_test_of_ones_own_is_counted() {
    let desk = Desk::with(&[
        ("a.conllu", &talk()),
        ("own.tests", "two-objects: V NP NP\n"),
        ("bad.tests", "x: V["),
    ]);
    desk.output("learn a.conllu -o a.db --tests own.tests");
    let lexicon = Lexicon::open(desk.path("a.db")).unwrap();
    let hand = lexicon.entry(&lexicon.resolve("hand").unwrap(), &lexicon.everything()).unwrap();
    assert_eq!(
        (lexicon.provenance().cue_names().last(), hand.cues.last()),
        (Some("two-objects"), Some(&1))
    );
    assert!(
        desk.run("learn a.conllu -o b.db --tests bad.tests")
            .stderr
            .starts_with("error: bad.tests: line 1")
    );
    assert!(
        desk.run("learn a.conllu -o b.db --model own.tests")
            .stderr
            .starts_with("error: own.tests: ")
    );
}

#[test]
fn the_lexicon_is_the_same_for_any_number_of_threads() {
    let desk = Desk::with(&[("a.conllu", &long_treebank())]);
    let tallies = [1, 3]
        .map(|n| desk.run(&format!("learn a.conllu --by side -o {n}.db --threads {n}")).stderr);
    assert_eq!(tallies, ["Read 301 documents: 36,000 words, 12,000 verbs.\n"; 2]);
    assert!(contents(&desk, "1.db") == contents(&desk, "3.db"));
}
