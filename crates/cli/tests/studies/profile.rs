//! `profile`. The associations are NLTK's for the same counts.

use serde_json::json;

use super::{BARE, Desk, NO_THAT, OBJECT, assert_has, document};

const PROFILE: &str = "profile essays.conllu --reference verbs.db --window 3";

fn desk() -> Desk {
    let desk = Desk::new();
    let first = [
        (2, OBJECT, "find", "key"),
        (1, NO_THAT, "think", "tea"),
        (1, OBJECT, "sleep", "baby"),
        (1, BARE, "blick", ""),
    ];
    let essays = document("first", "low", &first)
        + &document("second", "low", &[(1, BARE, "sleep", "")])
        + &document("third", "high", &[(1, "Yes/INTJ/UH/0/root", "", "")]);
    std::fs::write(desk.path("essays.conllu"), essays).unwrap();
    desk
}

#[test]
fn each_text_gets_a_row() {
    let rows = desk().rows(PROFILE);
    let first = json!({
        "document": "first", "words": 16, "clauses": 6,
        "direct_object": 0.5, "bare_clause": 1.0 / 6.0, "predicative": 1.0 / 6.0,
        "frame_diversity": 11.0 / 12.0, "verb_frame_diversity": 11.0 / 12.0,
        "mi": 1.707_680, "t_score": 2.820_475, "delta_p_verb_cue": 0.557_856, "delta_p_frame_cue": 0.670_789,
        "unattested": 0.4, "unattested_verbs": 0.2,
    });
    assert_has(&rows[0], first);
    assert_has(&rows[1], json!({ "clauses": 1, "frame_diversity": null, "delta_p_verb_cue": 1 }));
    assert_has(
        &rows[2],
        json!({ "document": "third", "clauses": 0, "mi": null, "unattested": null }),
    );
}

#[test]
fn the_reference_can_be_a_group() {
    let rows = desk().rows(&format!("{PROFILE} --reference-where genre=news"));
    assert_has(&rows[1], json!({ "unattested": 1, "unattested_verbs": 1, "mi": null }));
}

#[test]
fn a_summary_passes_over_texts_that_lack_a_measure() {
    let rows = desk().rows(&format!("{PROFILE} --by genre --summary"));
    let row = |measure: &str, genre: &str| {
        rows.iter().find(|row| row["measure"] == measure && row["genre"] == genre).unwrap()
    };
    assert_has(row("clauses", "low"), json!({ "texts": 2, "mean": 3.5, "sd": 12.5_f64.sqrt() }));
    assert_has(
        row("frame_diversity", "low"),
        json!({ "texts": 1, "mean": 11.0 / 12.0, "sd": null }),
    );
    assert_has(row("mi", "high"), json!({ "texts": 0, "mean": null }));
}

#[test]
fn a_long_text_is_one_row_on_any_number_of_threads() {
    let desk = desk();
    let long = document("long", "low", &[(9000, OBJECT, "find", "key"), (3000, BARE, "sleep", "")]);
    std::fs::write(desk.path("essays.conllu"), long).unwrap();
    let rows = desk.rows(&format!("{PROFILE} --threads 3"));
    assert_eq!(rows, desk.rows(&format!("{PROFILE} --threads 1")));
    assert_eq!(rows.len(), 1);
    assert_has(&rows[0], json!({ "clauses": 12_000, "direct_object": 0.75 }));
}

#[test]
fn a_reference_that_holds_the_texts_draws_a_warning() {
    let desk = desk();
    let warns = |line: &str| desk.run(line).stderr.contains("learned from");
    assert!(warns("profile verbs.conllu --reference verbs.db"));
    assert!(!warns(
        "profile verbs.conllu --where genre=news --reference verbs.db --reference-where genre=fiction"
    ));
    assert!(!warns(PROFILE));
}

#[test]
fn copular_clauses_count_and_are_measured_only_against_a_reference_that_has_them() {
    let desk = desk();
    let tired = "Ann/PROPN/NNP/3/nsubj be/AUX/VBD/3/cop tired/ADJ/JJ/0/root";
    let text = document("moods", "low", &[(4, tired, "", ""), (1, OBJECT, "find", "key")]);
    std::fs::write(desk.path("moods.conllu"), text).unwrap();
    let own = json!({
        "clauses": 5, "direct_object": 0.2, "predicative": 0.8, "construction_attributive": 0.8,
        "construction_transitive": 0.2, "construction_diversity": 0.4, "unattested": null,
    });
    assert_has(&desk.rows("profile moods.conllu --window 5")[0], own);
    let against = |name: &str| desk.rows(&format!("profile moods.conllu --reference {name}.db"));
    assert_has(&against("verbs")[0], json!({ "clauses": 5, "unattested": 0 }));

    let reference = [(2, tired, "", ""), (3, OBJECT, "find", "way"), (3, OBJECT, "break", "jug")];
    std::fs::write(desk.path("other.conllu"), document("other", "low", &reference)).unwrap();
    desk.output("learn other.conllu --copula -o other.db");
    let mi = (4.0 * 4_f64.log2() + (8.0_f64 / 6.0).log2()) / 5.0;
    assert_has(
        &against("other")[0],
        json!({ "construction_mi": mi, "construction_unattested": 0 }),
    );
}
