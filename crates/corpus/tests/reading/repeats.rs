//! Text that comes twice counts once, and what was said twice counts twice.

use std::fs;
use std::ops::{ControlFlow, Range};

use verbarium_corpus::{Corpus, Event, Fingerprint, Options};

use crate::files::{folder, gzip};
use crate::subcorpora::options;
use crate::{Outcome, read};

const STORY: &str =
    "The ferry left at noon.\nWe waved until it had rounded the point, and then walked home.";

fn texts(files: &[(&str, &str)]) -> Vec<String> {
    let reading = Outcome::of(Corpus::open([folder(files).path()], Options::default()).unwrap());
    reading.passages.into_iter().map(|passage| passage.text).collect()
}

fn fingerprints(name: &str, text: &str) -> Vec<Fingerprint> {
    let mut documents = Vec::new();
    Corpus::from_bytes(name, text, Options::default()).read(|event| {
        if let Event::Segment(segment) = event {
            documents.push(segment.document);
        }
        ControlFlow::Continue(())
    });
    documents.dedup_by_key(|document| document.number);
    documents.iter().map(|document| document.fingerprint().unwrap()).collect()
}

/// What is new in a file when an earlier run has counted another.
fn added((old_name, old): (&str, &str), name: &str, text: &str) -> Vec<String> {
    let mut corpus = Corpus::from_bytes(name, text, Options::default());
    fingerprints(old_name, old).into_iter().for_each(|print| corpus.skip(old_name, print));
    Outcome::of(corpus).passages.into_iter().map(|passage| passage.text).collect()
}

fn rows(numbers: Range<usize>) -> String {
    numbers.map(|number| format!("yes\nwe saw {number} cows\n")).collect()
}

#[test]
fn a_copy_counts_once_whatever_its_name_and_spacing() {
    let respaced = STORY.replace('\n', "\r\n ") + "\n";
    assert_eq!(texts(&[("a.txt", STORY), ("b/copy.txt", &respaced)]), [STORY]);
}

#[test]
fn a_tiny_file_is_a_copy_only_of_itself() {
    assert_eq!(texts(&[("ann/say.txt", "I want it."), ("ben/say.txt", "I want it.")]).len(), 2);
    let folder = folder(&[("a.txt", "I want it.")]);
    fs::write(folder.path().join("a.txt.gz"), gzip("I want it.\n")).unwrap();
    #[cfg(unix)]
    std::os::unix::fs::symlink("a.txt", folder.path().join("link.txt")).unwrap();
    let inputs = [folder.path(), &folder.path().join("a.txt")];
    assert_eq!(Outcome::of(Corpus::open(inputs, Options::default()).unwrap()).passages.len(), 1);
    assert_eq!(added(("texts/a.txt", "I want it."), "a.txt", "I want it.\n"), [""; 0]);
}

#[test]
fn the_rows_of_one_file_all_count() {
    let table = format!("id,text\n{}", format!("talk,\"{STORY}\"\ntalk,more\n").repeat(3));
    assert_eq!(read("a.csv", table).passages.len(), 6);
}

#[test]
fn short_utterances_count_in_each_file() {
    let first = "text\nyes\nwhere did the ball go\nno\nmore juice\nit rolled under the stairs\n";
    let second =
        "text\nyes\nwhere did the ball go\nthe puppy must have taken it outside\nmore juice\n";
    assert_eq!(texts(&[("ann/talk.csv", first), ("ben/talk.csv", second)]).len(), 9);
}

#[test]
fn only_the_new_rows_of_a_table_are_added() {
    for length in [2, 9, 2000] {
        let old = format!("text\n{}", rows(0..length));
        let lines: Vec<_> = old.lines().collect();
        for at in [1, 2, 3, length + 1, lines.len() - 1, lines.len()] {
            for new in ["it rained", "yes"] {
                let table = [&lines[..at], &[new], &lines[at..]].concat().join("\n");
                let added = added(("a.csv", &old), "a.csv", &table);
                assert_eq!(added, [new], "row {at} of {length}");
            }
        }
    }
    let (old, new) = (format!("text\n{}", rows(0..700)), format!("text\n{}", rows(0..1500)));
    assert_eq!(added(("a.csv", &old), "longer.csv", &new).len(), 1600);
}

#[test]
fn a_copy_that_is_filtered_out_keeps_no_other_out() {
    let table = |keep| format!("keep,text\n{keep},\"{STORY}\"\n");
    let folder = folder(&[("a.csv", &table("no")), ("b.csv", &table("yes"))]);
    let corpus = Corpus::open([folder.path()], options(&["keep=yes"], &[])).unwrap();
    assert_eq!(Outcome::of(corpus).texts(), [STORY]);
}

#[test]
fn a_huge_document_is_known_by_all_its_text() {
    let text = "Ann sang.\n\n".repeat(900_000);
    assert!(added(("a.txt", &text), "b.txt", &format!("\n{text}")).is_empty());
    let longer = text.clone() + "Ben ran.";
    assert!(added(("a.txt", &text), "a.txt", &longer).concat() == longer);
}

#[test]
fn a_filter_does_not_hide_a_copy() {
    let rows =
        (0..300).map(|number| format!("MOT,shall we count them again\nCHI,it is {number}\n"));
    let table = format!("who,text\n{}", rows.collect::<String>());
    let folder = folder(&[("a.csv", &table), ("b.csv", &table)]);
    let corpus = Corpus::open([folder.path()], options(&["who=CHI"], &[])).unwrap();
    assert_eq!(Outcome::of(corpus).passages.len(), 300);
}

#[test]
fn a_story_that_several_people_read_out_can_be_kept() {
    let files = [("ann.txt", STORY), ("ben.txt", STORY)];
    let options = Options { keep_repeats: true, ..Options::default() };
    let kept = Outcome::of(Corpus::open([folder(&files).path()], options).unwrap());
    assert_eq!((texts(&files).len(), kept.passages.len()), (1, 2));
}
