//! `variants`, on plain text.

use serde_json::{Value, json};

use super::{Desk, assert_has};

fn rows(options: &str, sentences: &[&str]) -> Vec<Value> {
    let desk = Desk::with(&[("text.txt", &sentences.join("\n\n"))]);
    desk.rows(&format!("variants text.txt --alternation {options}"))
}

/// Each sentence has one token, which is of this variant or is left out for this reason.
#[track_caller]
fn check(alternation: &str, cases: &[(&str, &str)]) {
    let sentences: Vec<_> = cases.iter().map(|case| case.0).collect();
    let all =
        [rows(alternation, &sentences), rows(&format!("{alternation} --left-out"), &sentences)];
    let outcome = |sentence: &str| {
        let row = all.iter().flatten().find(|row| row["sentence"] == sentence);
        row.map_or("nothing", |row| row.get("reason").unwrap_or(&row["variant"]).as_str().unwrap())
    };
    assert_eq!(Vec::from_iter(sentences.iter().map(|&it| (it, outcome(it)))), cases);
}

#[test]
fn a_participant_is_measured_alike_in_both_variants() {
    let found =
        rows("dative", &["She gave the old man a pear.", "She gave a pear to the old man."]);
    for (row, variant) in found.iter().zip(["double-object", "to-dative"]) {
        let expected = json!({
            "entry": "give", "variant": variant,
            "recipient_text": "the old man", "recipient_words": 3, "recipient_pronoun": false,
            "recipient_definite": true, "recipient_class": "animate", "recipient_head": "man",
            "theme_text": "a pear", "theme_words": 2, "theme_definite": false,
        });
        assert_has(row, expected);
    }
    assert_eq!((found.len(), &found[0]["start"]), (2, &json!(4)));
}

#[test]
fn datives() {
    check(
        "dative",
        &[
            ("She sent him a letter.", "double-object"),
            ("They offered the job to my sister.", "to-dative"),
            ("She raised the price to ten dollars.", "no-recipient"),
            ("He drove the truck to the station.", "no-recipient"),
            ("The boy was given a medal.", "passive"),
            ("This is the book that she gave him.", "extraction"),
        ],
    );
}

#[test]
fn particles() {
    check(
        "particle",
        &[
            ("She picked the book up.", "split"),
            ("She picked up the book.", "joined"),
            ("She picked it up.", "pronoun"),
            ("The book was picked up.", "passive"),
            ("What did she pick up?", "extraction"),
        ],
    );
}

#[test]
fn complementisers() {
    check(
        "that",
        &[
            ("She thinks that the road is closed.", "that"),
            ("She thinks he left early.", "zero"),
            ("The road is closed, she said.", "parenthetical"),
            ("She said, \"The road is closed.\"", "parenthetical"),
            ("What do you think she bought?", "extraction"),
        ],
    );
    let expected = json!({ "subject_text": "She", "subject_pronoun": true, "embedded_subject_text": "the old road" });
    assert_has(&rows("that", &["She knew the old road was closed."])[0], expected);
}

#[test]
fn passives() {
    check(
        "passive",
        &[
            ("The dog chased the cat.", "active"),
            ("The cat was chased by the dog.", "passive"),
            ("The cat was chased.", "unspoken"),
            ("Open the door.", "unspoken"),
            ("She has a cat.", "verb"),
            ("The firm paid 500 dollars.", "no-patient"),
            ("He hurt himself.", "reflexive"),
            ("She shook her head.", "reflexive"),
            ("She opened the door and smiled.", "shared-subject"),
        ],
    );
    let expected = json!({ "agent_text": "the dog", "agent_words": 2, "patient_text": "A cat" });
    assert_has(&rows("passive", &["A cat was chased by the dog."])[0], expected);
}

#[test]
fn a_common_verb_that_has_one_variant_is_left_out_unless_it_is_listed() {
    let mut sentences = vec!["She handed the key to him."; 20];
    sentences.push("He lent her a pen.");
    assert_eq!(rows("dative", &sentences).len(), 1);
    assert_has(&rows("dative --left-out", &sentences)[19], json!({ "reason": "verb" }));
    assert_eq!(rows("dative --verbs hand", &sentences).len(), 20);
    assert_eq!(rows("dative --verbs hand,lend --sample 5", &sentences).len(), 5);
}

#[test]
fn a_thing_is_a_recipient_in_both_variants_or_in_neither() {
    let both = ["They gave the plan their support.", "They gave their support to the plan."];
    assert_eq!([&both[..1], &both[1..], &both].map(|it| rows("dative", it).len()), [0, 0, 2]);
}

#[test]
fn two_patterns_make_an_alternation() {
    let own = "for:+V+gift=NP+goal=PP(for)+~+V+goal=NP+gift=NP";
    let found = rows(own, &["She bought a hat for the boy.", "She bought the boy a hat."]);
    assert_has(&found[0], json!({ "variant": "for", "goal_text": "the boy", "gift_words": 2 }));
    assert_has(&found[1], json!({ "variant": "V goal=NP gift=NP", "goal_text": "the boy" }));
}

#[test]
fn the_account_counts_each_variant_and_reason() {
    let desk = Desk::new();
    let account = desk.run("variants verbs.conllu --alternation passive").stderr;
    assert!(account.contains(" active and 0 passive"), "{account}");
    assert!(account.contains("Left out 6 (unspoken)"), "{account}");
    for (alternation, message) in [
        ("middle", "dative, particle, that, passive"),
        ("V+a=NP+~+V+b=PP", "only one pattern names \"a\""),
        ("V+NP+~+V+NP", "the two variants are the same"),
    ] {
        let error = desk.usage_error(&format!("variants verbs.conllu --alternation {alternation}"));
        assert!(error.contains(message), "{error}");
    }
}
