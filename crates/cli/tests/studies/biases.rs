//! `export --table biases`. Intervals and entropies are SciPy's for the same counts.

use serde_json::json;

use super::{Desk, assert_has};

const BIASES: &str = "export verbs.db --table biases";

#[test]
fn a_verb_gets_shares_intervals_and_labels() {
    let rows = Desk::new().rows(&format!("{BIASES} --verbs find,think,sleep,send"));
    let find = json!({
        "uses": 50, "documents": 3, "bias": "equi", "transitivity": "mid",
        "direct_object": 0.48, "direct_object_low": 0.103_227, "direct_object_high": 0.880_985,
        "that_clause": 0.36, "bare_clause": 0.04, "clause": 0.4, "that_preference": 0.9,
        "that_preference_low": 0.212_555,
        "passive": 0.12, "infinitive": 0, "frame_entropy": 1.158_549, "complement_entropy": 1.591_705,
    });
    assert_has(&rows[0], find);
    assert_has(
        &rows[1],
        json!({ "bias": "clause", "transitivity": "low", "that_preference": 0.25 }),
    );
    assert_has(
        &rows[2],
        json!({ "bias": "intransitive", "intransitive": 1, "that_preference": null }),
    );
    assert_has(&rows[3], json!({ "uses": 6, "direct_object": 1, "bias": null }));
}

#[test]
fn passives_count_as_the_user_chooses() {
    let desk = Desk::new();
    let find = |how| desk.rows(&format!("{BIASES} --verbs find --passives {how}")).remove(0);
    assert_has(
        &find("transitive"),
        json!({ "uses": 50, "direct_object": 0.6, "passive": null, "passives": 6 }),
    );
    assert_has(
        &find("exclude"),
        json!({ "uses": 44, "direct_object": 24.0 / 44.0, "passive": null }),
    );
}

#[test]
fn particle_verbs_can_be_pooled() {
    let desk = Desk::new();
    let pooled = desk.rows(&format!("{BIASES} --verbs find,find+out --particles pooled"));
    assert_has(&pooled[0], json!({ "uses": 54, "documents": 3, "direct_object": 28.0 / 54.0 }));
    assert_has(&pooled[1], json!({ "particle": "out", "uses": 4, "documents": 1 }));
    let all = desk.rows(&format!("{BIASES} --particles pooled"));
    assert_eq!((all.len(), &all[0]), (7, &pooled[0]));
    assert_eq!(desk.rows(BIASES).len(), 8);
}

#[test]
fn a_listed_verb_has_its_row_where_it_never_occurs() {
    let rows = Desk::new().rows(&format!("{BIASES} --verbs think,blick --by genre"));
    assert_has(
        &rows[0],
        json!({ "genre": "fiction", "lemma": "think", "uses": 0, "clause": null }),
    );
    assert_has(&rows[1], json!({ "genre": "news", "lemma": "think", "uses": 14 }));
    assert_has(
        &rows[3],
        json!({ "lemma": "blick", "uses": 0, "bias": null, "frame_entropy": null }),
    );
}

#[test]
fn the_aligned_table_is_brief() {
    let desk = Desk::new();
    let chosen =
        desk.output(&format!("{BIASES} --verbs find --columns clause,bias --format table"));
    assert_eq!(
        chosen,
        "lemma  particle  entry  clause  bias\nfind             find    0.400  equi\n"
    );
    let table = desk.output(&format!("{BIASES} --verbs find,think,blick --format table"));
    insta::assert_snapshot!(table);
}

#[test]
fn each_frame_is_of_one_kind() {
    let kinds = [
        ("NP NP", "direct_object"),
        ("NP ADJ", "direct_object"),
        ("NP ING(from)", "direct_object"),
        ("NP INF", "object_and_clause"),
        ("NP QUOTE", "object_and_clause"),
        ("PP(to) S(that)", "that_clause"),
        ("S(whether)", "wh_clause"),
        ("INF(wh)", "wh_clause"),
        ("PP(for) INF", "infinitive"),
        ("ING", "gerund"),
        ("PP(to) QUOTE", "quotation"),
        ("ADJ PP(to)", "predicative"),
        ("PP(at)", "prepositional"),
        ("ING(on)", "prepositional"),
    ];
    let desk = Desk::new();
    let lines = kinds.iter().zip('a'..).map(|((slots, _), verb)| format!("{verb}: NP V {slots}\n"));
    std::fs::write(desk.path("kinds.frames"), lines.collect::<String>()).unwrap();
    desk.output("learn kinds.frames -o kinds.db");
    let rows = desk.rows("export kinds.db --table biases");
    assert_eq!(rows.len(), kinds.len());
    for (row, (slots, kind)) in rows.iter().zip(kinds) {
        assert_eq!(row[kind], 1.0, "{slots}");
    }
}
