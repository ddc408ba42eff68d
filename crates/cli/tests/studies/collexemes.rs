//! `collexemes`. The statistics are SciPy's for the same counts.

use serde_json::json;

use super::{Desk, assert_has};

const DOUBLE: &str = "collexemes verbs.conllu --match V+NP+NP";

#[test]
fn a_verb_is_set_against_all_uses_of_verbs() {
    let rows = Desk::new().rows(DOUBLE);
    let give = json!({
        "entry": "give", "observed": 20, "frequency": 30, "matches": 23, "cases": 129,
        "expected": 5.348_837,
        "log_likelihood": 55.871_725,
        "strength": 12.545_308,
        "log_odds": 4.158_883,
        "delta_p_word_cue": 0.636_364,
        "delta_p_pattern_cue": 0.775_226, "documents": 1, "dispersion": 70.0 / 129.0,
        "example": "Ann give him pear", "example_document": "novel",
    });
    assert_has(&rows[0], give);
    assert_eq!(rows.len(), 2);
}

#[test]
fn verbs_that_a_pattern_lacks_come_last_if_they_are_asked_for() {
    let rows = Desk::new().rows(&format!("{DOUBLE} --min-count 0"));
    let find = json!({ "entry": "find", "observed": 0, "expected": 8.914_729,
        "log_likelihood": 25.649_141,
        "strength": -5.232_420,
        "log_odds": -3.737_880,
        "p": 0.000_006, "dispersion": null });
    assert_has(rows.last().unwrap(), find);
}

#[test]
fn two_patterns_are_set_against_each_other() {
    let rows = Desk::new().rows(&format!("{DOUBLE} --match V+NP+PP(to) --limit 2"));
    assert_has(
        &rows[0],
        json!({ "entry": "give", "observed": 20, "observed_rival": 10, "cases": 49 }),
    );
    let donate = json!({ "entry": "donate", "observed_rival": 12, "expected": 5.632_653,
        "log_likelihood": 18.663_049,
        "strength": -3.923_252,
        "log_odds": -3.701_728,
        "p": 0.000_119, "example_document": "paper" });
    assert_has(&rows[1], donate);
}

#[test]
fn the_word_of_a_slot_is_set_against_all_words() {
    let desk = Desk::new();
    let line = "collexemes verbs.conllu --match V[lemma(find)+active]+thing=NP --slot thing";
    let expected = json!({ "word": "way", "category": "NOUN", "observed": 14, "frequency": 14, "matches": 28, "cases": 539 });
    assert_has(&desk.rows(line)[0], expected);
    assert!(desk.error(&format!("{DOUBLE} --slot thing")).contains("no slot named \"thing\""));
}

#[test]
fn a_clause_that_fits_both_patterns_counts_for_neither() {
    let desk = Desk::new();
    let line = format!("{DOUBLE} --match V[lemma(give)]");
    assert_has(&desk.rows(&line)[0], json!({ "entry": "send", "matches": 3, "cases": 13 }));
    assert!(desk.run(&line).stderr.contains("20 clauses"));
}
