//! The paper's figures and traces, from observations that have their roles.

use verbarium_learner::structure::CLASSES;
use verbarium_syntax::Feature;

use crate::{column, rows, stdout, trace, verbarium};

#[test]
fn the_three_traces() {
    for (name, classes) in [
        ("break-6-7", "DIE MELT"),
        ("break-8-10", "DEVOUR PIERCE MELT"),
        ("load-11-14", "PUT HUG POKE SPRAY"),
    ] {
        let args = ["trace", &format!("fixtures/traces/{name}.frames")];
        assert_eq!(column(&rows(&mut verbarium(&args)), "class"), classes);
        insta::assert_snapshot!(name, stdout(&mut verbarium(&args)));
    }
}

#[test]
fn each_fixture_ends_in_its_row_of_figure_1() {
    let mut inexact = Vec::new();
    for class in CLASSES.iter() {
        let fixture = format!("fixtures/figure-1/{}.frames", class.name().to_lowercase());
        let last = rows(&mut verbarium(&["trace", &fixture])).pop().unwrap();
        assert_eq!(last["class"], class.name());
        if !last["differs"].is_null() {
            assert_eq!(last["differs"], "INST AS SUBJ - (row: 0)");
            inexact.push(class.name());
        }
    }
    assert_eq!(inexact, ["SPRAY", "PRESENT", "POKE", "PUT", "FILL", "PUSH"]);
}

#[test]
fn the_traces_of_figure_1() {
    insta::assert_snapshot!(stdout(&mut verbarium(&["trace", "fixtures/figure-1"])));
}

#[test]
fn a_lexicon_agrees_with_the_trace_and_shows_its_evidence() {
    let folder = tempfile::tempdir().unwrap();
    let lexicon = folder.path().join("verbs.db");
    let lexicon = lexicon.to_str().unwrap();
    verbarium(&["learn", "fixtures/figure-1", "-o", lexicon]).assert().success();

    for policy in ["strict", "statistical"] {
        let [mut traced, mut stored] = [
            &["trace", "fixtures/figure-1", "--summary"][..],
            &["export", lexicon, "--table", "verbs"],
        ]
        .map(|args| rows(verbarium(args).args(["--policy", policy])));
        assert_eq!(stored.len(), 21);
        traced.sort_by_key(|row| row["lemma"].to_string());
        stored.sort_by_key(|row| row["lemma"].to_string());
        // A trace names a row from little evidence, where a lexicon waits until the verb fits it.
        let class = (policy == "strict").then_some("class");
        for name in Feature::ALL.map(<&str>::from).into_iter().chain(["tac_markers"]).chain(class) {
            assert_eq!(column(&traced, name), column(&stored, name), "{name}, {policy}");
        }
    }

    let section = |verb, policy| {
        let page = stdout(&mut verbarium(&["show", lexicon, verb, "--policy", policy]));
        page.split("\n\n")
            .find(|section| section.starts_with("Arguments"))
            .unwrap()
            .trim_end()
            .to_owned()
    };
    let sections =
        [section("fill", "strict"), section("swim", "strict"), section("die", "statistical")];
    insta::assert_snapshot!(sections.join("\n\n"));
}

#[test]
fn figure_2_in_each_format() {
    insta::assert_snapshot!(stdout(&mut verbarium(&["hierarchy"])));
    let dot = stdout(&mut verbarium(&["hierarchy", "--format", "dot"]));
    assert!(dot.contains(r#""- - + -" -> "0 0 + 0" [label="OBJ, AGT, TAO"];"#), "{dot}");
    for scope in [&[][..], &["--all"]] {
        let svg = stdout(verbarium(&["hierarchy", "--format", "svg"]).args(scope));
        let ids = CLASSES.iter().map(|class| format!("id=\"class-{}\"", class.name()));
        assert!(ids.into_iter().all(|id| svg.matches(&id).count() == 1));
        assert!(!svg.contains("NaN"));
    }
}

#[test]
fn the_default_policy_finds_every_class_in_enough_clean_observations() {
    for class in CLASSES.iter() {
        let name = class.name().to_lowercase();
        let fixture =
            format!("{}/../../fixtures/figure-1/{name}.frames", env!("CARGO_MANIFEST_DIR"));
        let input = std::fs::read_to_string(fixture).unwrap().repeat(20);
        let end = rows(&mut trace("frames", &input, &["--summary", "--policy", "statistical"]));
        assert_eq!(column(&end, "class"), class.name());
    }
}
