//! `learn --add` and `merge`: no text counts twice, and nothing is forgotten.

use std::fs;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use verbarium_lexicon::Lexicon;

use super::{contents, documents, holds, uses};
use crate::{Desk, document, talk, tree};

/// So many sentences, each with one use of *walk* and a number of its own.
fn story(numbers: std::ops::Range<u32>, separator: &str) -> String {
    numbers.map(|it| format!("Ann walked to house {it} on the long street.{separator}")).collect()
}

#[test]
fn adding_skips_what_is_held_and_keeps_the_grouping() {
    let revised = document("c", "# role = Child\n", &["Ben walked cats"]);
    let desk = Desk::with(&[("a.conllu", &talk()), ("b.conllu", &revised)]);
    desk.output("learn a.conllu -o a.db --by role");
    let outcome = desk.run("learn a.conllu b.conllu -o a.db --add");
    assert!(outcome.stderr.contains("Skipped 2 documents"), "{}", outcome.stderr);
    assert_eq!(uses(&desk, "walk", " --where role=Child"), 3);
    assert_eq!(desk.run("learn b.conllu -o a.db --add --by file").status, 1);
}

#[test]
fn adding_refuses_the_rest_of_a_document_that_was_filtered() {
    let turns = ["Mother", "Child"].map(|role| format!("# role = {role}\n{}", tree("Ann walked")));
    let desk = Desk::with(&[("a.conllu", &turns.concat())]);
    desk.output("learn a.conllu -o a.db --where role=Mother");
    desk.output("learn a.conllu -o a.db --add --where role=Mother");
    for options in [" --where role=Child", ""] {
        let outcome = desk.run(&format!("learn a.conllu -o a.db --add{options}"));
        assert_eq!(outcome.status, 1);
        assert!(outcome.stderr.contains("passed role=Mother"), "{}", outcome.stderr);
    }
    assert_eq!(uses(&desk, "walk", ""), 1);
}

#[test]
fn a_copy_is_skipped_by_adding_and_refused_by_merging_under_any_name() {
    let (text, rows) = (story(0..3, " "), format!("text\n{}", story(10..16, "\n")));
    let desk = Desk::with(&[("a.txt", &text), ("a.csv", &rows)]);
    fs::create_dir(desk.path("elsewhere")).unwrap();
    let inserted = rows.replacen("\n", &format!("\n{}", story(20..21, "\n")), 1);
    for (name, copy, new) in [
        ("elsewhere/b.txt", text.clone(), 0),
        ("c.txt", format!("{text}\n"), 0),
        ("elsewhere/b.csv", rows.clone(), 0),
        ("c.csv", inserted, 1),
        ("d.csv", rows.clone() + &story(30..32, "\n"), 2),
    ] {
        fs::write(desk.path(name), copy).unwrap();
        desk.output("learn a.txt a.csv -o a.db --force");
        desk.output(&format!("learn {name} -o copy.db --force"));
        for order in ["a.db copy.db", "copy.db a.db"] {
            let refusal = desk.run(&format!("merge {order} -o merged.db")).stderr;
            assert!(
                refusal.contains("counted twice") && refusal.contains("--add"),
                "{name}: {refusal}"
            );
        }
        let profile = desk.run(&format!("profile {name} --reference a.db"));
        assert!(profile.stderr.contains("learned from some of these texts"), "{name}");
        desk.output(&format!("learn {name} -o a.db --add"));
        assert_eq!(uses(&desk, "walk", ""), 9 + new, "{name}");
    }
}

#[test]
fn short_utterances_that_were_really_said_again_all_count() {
    let talk = |id, own| format!("id,text\n{id},{own}\n{id},I walked.\n{id},I walked.\n");
    let (first, second) =
        (talk("x", "We saw the little pigs."), talk("y", "She found a big red shoe."));
    let desk = Desk::with(&[("a.csv", &first), ("b.csv", &second)]);
    desk.output("learn a.csv -o a.db");
    desk.output("learn b.csv -o b.db");
    assert!(!desk.run("profile b.csv --reference a.db").stderr.contains("learned from"));
    desk.output("merge a.db b.db -o merged.db");
    desk.output("learn b.csv -o a.db --add");
    assert_eq!(uses(&desk, "walk", ""), 4);
    assert_eq!(contents(&desk, "a.db"), contents(&desk, "merged.db"));
}

#[test]
fn an_edited_file_is_refused_and_another_text_of_its_name_is_not() {
    let desk = Desk::with(&[("a.txt", &story(0..20, " "))]);
    desk.output("learn a.txt -o a.db");
    fs::write(desk.path("a.txt"), story(0..21, " ")).unwrap();
    desk.output("learn a.txt -o edited.db");
    for line in ["learn a.txt -o a.db --add", "merge a.db edited.db -o merged.db"] {
        let outcome = desk.run(line);
        assert!(outcome.status == 1 && outcome.stderr.contains("in another version"), "{line}");
    }
    fs::write(desk.path("a.txt"), story(50..60, " ")).unwrap();
    desk.output("learn a.txt -o a.db --add");
    assert_eq!(uses(&desk, "walk", ""), 30);
}

#[test]
fn adding_remembers_how_the_lexicon_was_learned() {
    let record = |text, months| {
        format!(
            r#"{{"text": "{text}", "age": 3, "months": {months}, "child": "Pip", "role": "Child"}}"#
        )
    };
    let desk = Desk::with(&[
        ("a.jsonl", &record("Ann walked the dog.", 30)),
        ("b.jsonl", &record("Ben walked home and was tired.", 28)),
        ("own.tests", "@pets: dog cat\nwith-pet: V NP[lemma(@pets)]\n"),
    ]);
    let options =
        "--by role --age-field months --keep child --no-examples --copula --tests own.tests";
    desk.output(&format!("learn a.jsonl -o a.db {options}"));
    desk.output("learn b.jsonl -o a.db --add");
    desk.output(&format!("learn a.jsonl b.jsonl -o whole.db {options}"));
    assert!(desk.bytes("a.db") == desk.bytes("whole.db"));
    assert_eq!(desk.rows("export a.db --table verbs --verbs walk")[0]["first_age"], 28.0);
    assert!(!holds(&desk, "walked home"));
    assert!(documents(&Lexicon::open(desk.path("a.db")).unwrap())[1].metadata.contains("Pip"));
}

#[test]
fn adding_to_parts_with_different_age_fields_asks_which_to_use() {
    let [a, b, c] = ["Ann", "Ben", "Cal"].map(|name| tree(&format!("{name} walked")));
    let desk = Desk::with(&[("a.conllu", &a), ("b.conllu", &b), ("c.conllu", &c)]);
    desk.output("learn a.conllu -o a.db");
    desk.output("learn b.conllu -o b.db --age-field months");
    desk.output("merge a.db b.db -o a.db --force");
    assert!(desk.run("learn c.conllu -o a.db --add").stderr.contains("--age-field"));
    desk.output("learn c.conllu -o a.db --add --age-field months");
    assert_eq!(uses(&desk, "walk", ""), 3);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 12,
        rng_seed: RngSeed::Fixed(1990),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// So few ids and sentences make duplicates and namesakes common.
    #[test]
    fn adding_in_parts_gives_what_one_pass_does(
        parts in vec(vec((select(&["a", "b"][..]), vec(select(&["Ann walked", "Ben lifted logs"][..]), 1..3)), 1..4), 2..4),
    ) {
        let desk = Desk::with(&[]);
        for (number, part) in parts.iter().enumerate() {
            let documents = part.iter().map(|(id, sentences)| document(id, &format!("# side = {id}\n"), sentences));
            fs::write(desk.path(&format!("{number}.conllu")), documents.collect::<String>()).unwrap();
            desk.output(&format!("learn {number}.conllu --by side -o parts.db{}", if number > 0 { " --add" } else { "" }));
        }
        desk.output("learn . --by side -o whole.db");
        prop_assert_eq!(contents(&desk, "parts.db"), contents(&desk, "whole.db"));
    }
}
