//! Expressions, in `export` and `show`.

use serde_json::json;

use super::{BARE, Desk, OBJECT, assert_has, document};

const AFTER: &str = "Ann/PROPN/NNP/2/nsubj V/VERB/VBD/0/root after/ADP/IN/4/case N/NOUN/NN/2/obl";
const UP_WITH: &str = "Ann/PROPN/NNP/2/nsubj V/VERB/VBD/0/root up/ADP/RP/2/compound:prt \
                       with/ADP/IN/5/case N/NOUN/NN/2/obl";
const OF: &str = "Ann/PROPN/NNP/2/nsubj V/VERB/VBD/0/root N/NOUN/NN/2/obj \
                  of/ADP/IN/5/case him/PRON/PRP/3/nmod";
const THE: &str = "Ann/PROPN/NNP/2/nsubj V/VERB/VBD/0/root the/DET/DT/4/det N/NOUN/NN/2/obj";

fn desk() -> Desk {
    let (desk, sentences) = (
        Desk::new(),
        [
            (8, AFTER, "look", "baby"),
            (6, UP_WITH, "put", "noise"),
            (12, OBJECT, "take", "place"),
            (9, OF, "take", "care"),
            (2, OBJECT, "take", "care"),
            // Attracted as strongly, and free in its form.
            (6, OBJECT, "take", "bread"),
            (6, THE, "take", "bread"),
            (2, OBJECT, "take", "tea"),
            (200, BARE, "sleep", ""),
        ],
    );
    desk.learn("idioms", &document("talk", "talk", &sentences));
    desk
}

#[test]
fn export_lists_what_is_attracted_and_fixed() {
    let rows = desk().rows("export idioms.db --table expressions");
    let names: Vec<_> = rows.iter().map(|row| row["expression"].as_str().unwrap()).collect();
    assert_eq!(names, ["take place", "take care of", "look after", "put up with"]);
    // `chi2_contingency([[12, 25], [0, 214]], correction=False, lambda_="log-likelihood")`
    let place = json!({ "kind": "fixed", "count": 12, "share": 12.0 / 37.0, "log_likelihood": 49.763_663, "example": "Ann take place" });
    assert_has(&rows[0], place);
    assert_has(&rows[1], json!({ "count": 9, "example": "Ann take care of him" }));
    assert_has(&rows[3], json!({ "entry": "put up", "kind": "prepositional", "count": 6 }));
}

#[test]
fn the_preposition_is_the_first_in_the_text() {
    let (desk, on_for) = (
        Desk::new(),
        "Ann/PROPN/NNP/2/nsubj V/VERB/VBD/0/root on/ADP/IN/4/case \
        him/PRON/PRP/2/obl for/ADP/IN/6/case N/NOUN/NN/2/obl",
    );
    desk.learn("help", &document("talk", "talk", &[(3, on_for, "depend", "help")]));
    assert!(desk.output("show help.db depend on").starts_with("depend on  3 uses"));
}

#[test]
fn show_opens_an_expression_and_lists_a_verbs_own() {
    let desk = desk();
    for (typed, start) in [
        ("look after", "look after  8 uses"),
        ("To+Put+up+with", "put up with  6 uses"),
        ("take care", "take care  11 uses"),
        ("put up", "put up"),
    ] {
        let page = desk.output(&format!("show idioms.db {typed}"));
        assert!(page.starts_with(start), "{page}");
    }
    insta::assert_snapshot!(desk.output("show idioms.db take care of"));
    assert!(desk.output("show idioms.db take tea").contains("does not list it"));
    assert!(desk.output("show idioms.db take").contains("take care of"));
    assert!(desk.error("show idioms.db look under").contains("look"));
}
