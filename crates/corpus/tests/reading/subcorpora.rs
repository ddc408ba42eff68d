//! Filters, groupings and side tables.

use std::sync::Arc;

use insta::assert_snapshot;
use verbarium_corpus::{Corpus, Filter, Grouping, Omission, Options, SideTable};

use crate::files::folder;
use crate::{Outcome, read_with};

const RECORDS: &str = r#"{"text": "a", "role": "Mother", "age": 24, "codes": ["imit", "x"]}
{"text": "b", "role": "Father", "Age": "35,5", "codes": []}
{"text": "c", "role": "Child, older", "age": "3;0"}
{"text": "d", "role": null, "age": "1,200"}"#;

pub fn options(filters: &[&str], groupings: &[&str]) -> Options {
    let filters = filters.iter().map(|it| it.parse().unwrap()).collect();
    let groupings = groupings.iter().map(|it| it.parse().unwrap()).collect();
    Options { filters, groupings, ..Options::default() }
}

fn verdict(filters: &[&str], groupings: &[&str]) -> String {
    let checked = read_with("a.jsonl", RECORDS, options(filters, groupings)).survey.check();
    checked.map_or_else(|mismatch| format!("error: {mismatch}"), |warnings| warnings.join("\n"))
}

#[test]
fn filters_pick_passages() {
    for (filters, expected) in [
        (&["role=mother"][..], "a"),
        (&["role=Mother, Father"], "ab"),
        (&["role=Child, older"], "c"),
        (&["role!=Mother"], "bcd"),
        (&["role="], "d"),
        (&["age=24..36"], "ab"),
        (&["age=24..=36"], "abc"),
        (&["age=..30,36.."], "ac"),
        (&["age=24.0"], "a"),
        (&["codes=IMIT"], "a"),
        (&["codes!=imit"], "bcd"),
        (&["document=a.jsonl:2"], "b"),
        (&["age=30..", "role!=Father"], "c"),
    ] {
        let reading = read_with("a.jsonl", RECORDS, options(filters, &[]));
        assert_eq!(reading.texts().concat(), expected, "{filters:?}");
        assert_eq!(reading.omitted, vec![(Omission::Filtered, 1); 4 - expected.len()]);
    }
}

#[test]
fn groupings_name_groups() {
    for (groupings, expected) in [
        (
            &["role", "file"][..],
            ["Mother/a.jsonl", "Father/a.jsonl", "Child, older/a.jsonl", "/a.jsonl"],
        ),
        (&["age:6"], ["24..30", "30..36", "36..42", ""]),
        (&["age:0.1"], ["24..24.1", "35.5..35.6", "36..36.1", ""]),
        (&["age:30/36"], ["..30", "30..36", "36..", ""]),
    ] {
        let reading = read_with("a.jsonl", RECORDS, options(&[], groupings));
        assert_eq!(reading.passages.iter().map(|it| &it.group).collect::<Vec<_>>(), expected);
    }
}

#[test]
fn what_matches_nothing_is_explained() {
    let verdicts = [
        verdict(&["speaker=MOT"], &[]),
        verdict(&["role=Mum"], &[]),
        verdict(&["role=Mother", "role=Father"], &[]),
        verdict(&[], &["year"]),
        verdict(&[], &["role:6"]),
        verdict(&["role!=Mum"], &[]),
        verdict(&["age=24..36"], &[]),
    ];
    assert_snapshot!(verdicts.join("\n"), @r#"
    error: the input has no field "speaker"; its fields are "Age", "age", "codes", "document", "file", "role"
    error: the filter role=Mum matches nothing; the values of that field are "Child, older", "Father", "Mother"
    error: nothing passes every filter at once; to allow either of two values, write FIELD=A,B
    error: the input has no field "year"; its fields are "Age", "age", "codes", "document", "file", "role"
    error: the field "role" never holds a number; its values are "Child, older", "Father", "Mother"
    role is never "Mum"; its values are "Child, older", "Father", "Mother"
    these values of age are no numbers, so count as unknown: "1,200"
    "#);
    assert_eq!(verdict(&["role=Mother"], &["age:6"]), "");
}

#[test]
fn malformed_filters_and_groupings_are_refused() {
    for filter in ["role", "=x", "age>=3", "age==3", "age=36..24"] {
        assert!(filter.parse::<Filter>().is_err(), "{filter}");
    }
    for grouping in ["", "age:", "age:0", "age:-6", "age:24/18"] {
        assert!(grouping.parse::<Grouping>().is_err(), "{grouping}");
    }
}

#[test]
fn a_side_table_describes_files() {
    let table = "year;File\n1901;a\n1902;sub\\b.txt\n1903;./c.cha\n";
    let files = [
        ("meta.csv", table),
        ("a.txt", "a"),
        ("sub/b.txt", "b"),
        ("c.cha", "*CHI:\tc"),
        ("d.txt", "d"),
    ];
    let folder = folder(&files);
    let mut options = options(&[], &["year"]);
    let table = SideTable::open(&folder.path().join("meta.csv"), options.encoding).unwrap();
    options.side_table = Some(Arc::new(table));
    let reading = Outcome::of(Corpus::open([folder.path()], options).unwrap());
    let years: Vec<_> =
        reading.passages.iter().map(|it| format!("{}{}", it.text, it.group)).collect();
    assert_eq!(years, ["a1901", "c1903", "d", "b1902"]);
    assert!(
        matches!(&reading.notices[..], [it] if it.starts_with("Unlisted") && it.contains("d.txt"))
    );
}

#[test]
fn a_side_table_may_not_contradict_itself() {
    let folder = folder(&[("meta.csv", "file,year\na,1901\na,1902\n")]);
    let problem = SideTable::open(&folder.path().join("meta.csv"), Options::default().encoding);
    assert!(
        problem
            .unwrap_err()
            .to_string()
            .ends_with("meta.csv:3: two rows are named \"a\"; rename or remove one")
    );
}

#[test]
fn spacing_and_missing_values_make_no_groups_of_their_own() {
    let rows = "text,kind\na,hard news\nb,hard\u{a0}news\u{a0}\nc,NA\nd,\nNA,x\n";
    let reading = read_with("a.csv", rows, options(&[], &["kind"]));
    let groups: Vec<_> = reading.passages.iter().map(|it| it.group.as_str()).collect();
    assert_eq!(groups, ["hard news", "hard news", "", ""]);
    for (filter, texts) in [("kind=Hard\u{a0}News", "ab"), ("kind=", "cd"), ("kind=NA", "cd")] {
        assert_eq!(read_with("a.csv", rows, options(&[filter], &[])).texts().concat(), texts);
    }
}

#[test]
fn a_mistyped_field_is_found_by_looking_ahead() {
    let check =
        |field| Corpus::from_bytes("a.jsonl", RECORDS, options(&[], &[field])).check_fields();
    assert!(check("rol").unwrap_err().to_string().starts_with("the input has no field \"rol\""));
    assert!(check("codes").is_ok());
}

#[test]
fn a_part_of_a_corpus_may_lack_a_field() {
    let part = Corpus::from_bytes("a.jsonl", RECORDS, options(&[], &["year"])).as_part();
    assert!(part.check_fields().is_ok());
    assert!(Outcome::of(part).survey.check().unwrap()[0].contains("no field \"year\""));
}
