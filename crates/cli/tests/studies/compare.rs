//! `compare`. The statistics are SciPy's for the same counts.

use serde_json::{Value, json};

use super::{DOUBLE, Desk, OBJECT, TO, assert_has, fiction, news};

const GENRES: &str = "compare verbs.db --groups genre=fiction genre=news";

fn row<'a>(rows: &'a [Value], field: &str, value: &str) -> &'a Value {
    rows.iter().find(|row| row[field] == value).unwrap()
}

#[test]
fn frames_come_in_order_of_effect() {
    let rows = Desk::new().rows(&format!("{GENRES} find"));
    let expected = json!({
        "frame": "NP V S(that)", "count_a": 1, "total_a": 23, "count_b": 17, "total_b": 27,
        "log_likelihood": 21.520_718, "log_ratio": -3.856_137, "log_ratio_high": -1.746_628, "effect": -1.392_543,
        "documents_a": 1, "dispersion_a": 10.0 / 23.0, "dispersion_b": null,
        "example_b": "Ann find that mail was late", "example_document_b": "paper",
    });
    assert_has(&rows[0], expected);
    assert_has(
        &rows[2],
        json!({ "frame": "NP V S", "count_b": 0, "total_b": 27, "example_b": null }),
    );
}

#[test]
fn a_difference_counts_only_if_documents_agree_on_it() {
    // Both sides have the same totals each time. Gives the first row, and the warnings.
    let compared = |clauses_in_a: [usize; 6]| {
        let text = |genre, (place, clauses): (usize, usize)| {
            let noun = format!("{genre}{place}");
            let uses =
                [(clauses, super::THAT, "find", &*noun), (40 - clauses, OBJECT, "find", &noun)];
            super::document(&noun, genre, &uses)
        };
        let fiction = clauses_in_a.into_iter().enumerate().map(|it| text("fiction", it));
        let news = [3, 5, 4, 2, 6, 4].into_iter().enumerate().map(|it| text("news", it));
        let desk = Desk::with(&[]);
        desk.learn("verbs", &fiction.chain(news).collect::<String>());
        assert!(desk.run(GENRES).stderr.is_empty());
        row(&desk.rows(GENRES), "frame", "NP V S(that)").clone()
    };
    let (steady, bursty) = (compared([12, 13, 11, 12, 14, 10]), compared([34, 2, 1, 33, 0, 2]));
    assert_eq!(steady["log_likelihood"], bursty["log_likelihood"]);
    assert!(steady["p"].as_f64() < Some(0.001) && bursty["p"].as_f64() > Some(0.05));
    assert_has(&steady, json!({ "design_effect": 1, "few_documents": false }));
    assert_has(&bursty, json!({ "effect": 0 }));
}

#[test]
fn too_few_documents_draw_a_warning() {
    let desk = Desk::new();
    let warnings = desk.run(GENRES).stderr;
    assert!(warnings.contains("\"genre=news\" has too few documents"), "{warnings}");
    assert_has(&desk.rows(GENRES)[0], json!({ "few_documents": true, "design_effect": null }));
}

#[test]
fn frames_are_core_frames_unless_full_ones_are_asked_for() {
    let desk = Desk::new();
    let in_place = "Ann/PROPN/NNP/2/nsubj V/VERB/VBD/0/root N/NOUN/NN/2/obj \
                    in/ADP/IN/5/case Paris/PROPN/NNP/2/obl";
    let uses = [(3, in_place, "eat", "lunch"), (2, OBJECT, "buy", "lunch")];
    desk.learn("meals", &super::document("meals", "talk", &uses));
    assert_eq!(desk.rows("compare meals.db eat buy").len(), 1);
    assert_eq!(desk.rows("compare meals.db eat buy --full-frames").len(), 2);
}

#[test]
fn two_lexicons_compare_as_two_groups_do() {
    let desk = Desk::new();
    desk.learn("fiction", &fiction());
    desk.learn("news", &news());
    for table in ["frames", "fillers", "verbs", "verb-frames"] {
        let groups = desk.rows(&format!("{GENRES} --table {table}"));
        assert_eq!(groups, desk.rows(&format!("compare fiction.db news.db --table {table}")));
        assert!(groups.len() > 3);
    }
    let rows = desk.rows("compare fiction.db news.db think");
    assert_has(&rows[0], json!({ "total_a": 0, "count_b": 9, "log_ratio": null, "p": null }));
}

#[test]
fn a_filler_is_a_share_of_its_slot_in_its_frame() {
    let rows = Desk::new().rows(&format!("{GENRES} find --table fillers"));
    let key = json!({ "frame": "NP V NP", "slot": "object", "count_a": 12, "total_a": 20, "total_b": 10,
                      "log_dice_a": 13.584_963, "log_dice_b": null });
    assert_has(row(&rows, "filler", "key"), key);
    assert_has(
        row(&rows, "filler", "way"),
        json!({ "log_dice_a": 13.192_645, "log_dice_b": 13.584_963 }),
    );
}

#[test]
fn by_repeats_the_comparison_within_each_group() {
    let rows = Desk::new().rows("compare verbs.db find think --by genre --limit 1 --rank count");
    assert_eq!(rows.len(), 2);
    assert_has(
        &rows[0],
        json!({ "genre": "fiction", "frame": "NP V NP", "total_a": 23, "total_b": 0 }),
    );
    assert_has(
        &rows[1],
        json!({ "genre": "news", "frame": "NP V S(that)", "count_a": 17, "count_b": 3 }),
    );
}

#[test]
fn a_childs_first_ages_stand_beside_the_caregivers_shares() {
    let desk = Desk::new();
    let visit = |age: u32, role: &str, sentences| {
        super::document(&format!("{role}-{age}"), "talk", sentences).replacen(
            '\n',
            &format!("\n# meta::role = {role}\n# meta::age = {age}\n"),
            1,
        )
    };
    let talk = visit(20, "child", &[(1, super::BARE, "eat", "")])
        + &visit(26, "child", &[(3, OBJECT, "eat", "pear")])
        + &visit(20, "mother", &[(5, OBJECT, "eat", "pear")]);
    std::fs::write(desk.path("talk.conllu"), talk).unwrap();
    desk.output("learn talk.conllu --by role -o talk.db");
    let rows = desk.rows("compare talk.db --groups role=child role!=child --table verb-frames");
    let expected = json!({ "lemma": "eat", "share_a": 0.75, "share_b": 1, "first_age_a": 26, "first_age_b": 20 });
    assert_has(row(&rows, "frame", "NP V NP"), expected);
}

#[test]
fn the_view_for_people_has_frames_examples_and_fillers() {
    insta::assert_snapshot!(Desk::new().output(&format!("{GENRES} find --format table")));
}

#[test]
fn an_alternation_is_tested_against_the_threshold() {
    let desk = Desk::new();
    let dative =
        "compare verbs.db --verbs give,send,lend,donate,sleep --error-rate 0.01 --alternation";
    let rows = desk.rows(&format!("{dative} dative"));
    let verdict = json!({ "verbs": 4, "attested": 2, "exceptions": 2, "threshold": 2.885_390,
                          "expected_attested": 3.295_177, "productive": true });
    assert_has(&rows[0], verdict);
    assert_has(
        &rows[0],
        json!({ "plain": 10, "marked": 20, "expected": 90.0 / 19.0, "status": "attested" }),
    );
    assert_has(&rows[2], json!({ "p_unattested": 25.0 / 48.0, "status": "unattested" }));
    assert_has(&rows[3], json!({ "expected": 276.0 / 37.0, "status": "unattested" }));
    assert_has(&rows[4], json!({ "p_unattested": null, "status": "unseen" }));
    assert_eq!(rows, desk.rows(&format!("{dative} NP+V+NP+PP(to)+~+NP+V+NP+NP")));

    let stricter = desk.rows(&format!("{} dative", dative.replace("0.01", "0.3")));
    assert_has(
        &stricter[1],
        json!({ "marked": 3, "needed": 5, "exceptions": 4, "productive": false }),
    );
    insta::assert_snapshot!(desk.output(&format!("{dative} dative --format table")));
}

/// The rows for some verbs of a lexicon that has these sentences and [`fiction`].
fn alternation(options: &str, sentences: &[super::Sentences]) -> Vec<Value> {
    let desk = Desk::with(&[]);
    desk.learn("verbs", &(fiction() + &super::document("more", "fiction", sentences)));
    desk.rows(&format!("compare verbs.db --alternation {options}"))
}

#[test]
fn one_stray_use_does_not_attest_a_common_verb() {
    let said = [(60, OBJECT, "say", "word"), (40, TO, "say", "word"), (1, DOUBLE, "say", "word")];
    let line = "NP+V+NP+PP(to)+~+NP+V+NP+NP --verbs say,give";
    let expected = json!({ "uses": 101, "marked": 1, "needed": 4, "status": "avoided" });
    assert_has(&alternation(line, &said)[0], expected);
    assert_has(
        &alternation(&format!("{line} --error-rate 0"), &said)[0],
        json!({ "status": "attested" }),
    );
}

#[test]
fn a_verb_that_seldom_takes_the_marked_variant_does_not_avoid_it() {
    let sold = |times| {
        [(800, OBJECT, "sell", "car"), (200, TO, "sell", "car"), (times, DOUBLE, "sell", "car")]
    };
    let status = |times| alternation("dative --verbs sell,give", &sold(times))[0]["status"].clone();
    assert_eq!([status(7), status(4)], ["attested", "unattested"]);
}

#[test]
fn intransitives_are_no_productive_causative() {
    let alone = "N/NOUN/NN/2/nsubj V/VERB/VBD/0/root";
    let uses = ["arrive", "come", "vanish"]
        .map(|verb| [(50, alone, verb, "letter"), (1, OBJECT, verb, "way")]);
    let rows = alternation("causative --verbs arrive,come,vanish", uses.as_flattened());
    assert_has(
        &rows[0],
        json!({ "marked": 50, "status": "marked-only", "attested": 0, "productive": false }),
    );
}

#[test]
fn sides_that_cannot_be_compared_are_refused() {
    let desk = Desk::new();
    for (line, message) in [
        ("compare verbs.db", "the two sides are the same"),
        ("compare verbs.db ./verbs.db find", "the two sides are the same"),
        ("compare verbs.db --groups genre=news genre=news,fiction", "share some text"),
        ("compare verbs.db --groups genre=news genre=verse", "fiction, news"),
        ("compare verbs.db fidn think", "find"),
        ("compare verbs.db find out think", "quote a particle verb"),
        ("compare verbs.db find think --table verbs", "name no verb"),
        ("compare verbs.db find think --rank log-dice", "--table fillers"),
    ] {
        let error = desk.error(line);
        assert!(error.contains(message), "{line}: {error}");
    }
    let error = desk.usage_error("compare verbs.db --verbs give --alternation middle");
    assert!(error.contains("object-drop"), "{error}");
}
