//! Brent's cases through the tagger, and verdicts from parsed text through the real binary.

mod support;

use std::collections::BTreeMap;
use std::fmt::Write;

use serde_json::{Map, Value};
use support::Desk;
use verbarium_grammar::{Cues, parse_tree};
use verbarium_pipeline::Pipeline;
use verbarium_syntax::Feature;

/// Each verb of a text with a test that it passes, as `lemma:test`.
fn cues(text: &str) -> Vec<String> {
    let (pipeline, mut found) = (Pipeline::default(), Vec::new());
    pipeline.analyser().text(text, |sentence, clauses| {
        for clause in clauses {
            let names = pipeline.cues().names_of(clause.cues);
            found.extend(names.map(|name| format!("{}:{name}", sentence.lemma(clause.verb))));
        }
    });
    found
}

#[test]
fn the_papers_cases_are_read_as_the_paper_reads_them() {
    let mut wrong = Vec::new();
    for (text, expected) in [
        ("Jon is fixing his car.", "fix:progressive"),
        ("Jon is knowing calculus.", "know:progressive"),
        ("Jon fixes his car quickly.", "fix:rate-adverb"),
        ("Jon knows calculus quickly.", "know:rate-adverb"),
        ("Jon fixed the robot quickly.", "fix:rate-adverb"),
        ("Jon knew his hostess rapidly lost interest in such things.", "lose:rate-adverb"),
        ("Jon fixed the robot that had spoken slowly.", ""),
        ("Jon believed the robot that had spoken slowly.", ""),
        ("What that means in this case is going back to the war years.", ""),
        ("The power of those countries will rise slowly compared with that of Europe.", ""),
        ("Jon is going to fix his car.", ""),
        ("Jon keeps fixing his car.", ""),
        ("The book is interesting.", ""),
    ] {
        let mut found = cues(text);
        found.retain(|cue| cue.ends_with(":progressive") || cue.ends_with(":rate-adverb"));
        wrong.extend((found.join(" ") != expected).then_some((text, found)));
    }
    assert_eq!(wrong, []);
    let found = cues("The task was solely to see how speedily it could be met.");
    assert!(!found.contains(&"see:rate-adverb".to_owned()));
}

#[test]
fn each_built_in_test_is_passed_by_its_example() {
    let tests = Cues::builtin();
    let fails = |test: &&verbarium_grammar::Cue| {
        !cues(&test.example).iter().any(|cue| cue.split_once(':').unwrap().1 == test.name)
    };
    let failed: Vec<_> = tests.iter().filter(fails).map(|test| &test.name).collect();
    assert!(failed.is_empty(), "{failed:?}");
}

/// Trees in which `%` stands for the stem of the verb, each with its verb and its number of uses.
const CORPUS: &[(&str, usize, &str)] = &[
    ("look", 12, "%/VB/root at/IN/case>3 me/PRP/obl>1"),
    ("look", 15, "She/PRP/nsubj>3 is=be/VBZ/aux>3 %ing=%/VBG/root at/IN/case>5 Ben/NNP/obl>3"),
    ("look", 10, "She/PRP/nsubj>2 %ed=%/VBD/root at/IN/case>4 Ben/NNP/obl>2 again/RB/advmod>2"),
    ("see", 50, "I/PRP/nsubj>2 %/VBP/root that/IN/mark>5 it/PRP/nsubj>5 is=be/VBZ/ccomp>2"),
    ("see", 40, "I/PRP/nsubj>2 %/VBP/root birds=bird/NNS/obj>2"),
    ("know", 30, "I/PRP/nsubj>2 %/VBP/root that/IN/mark>5 it/PRP/nsubj>5 is=be/VBZ/ccomp>2"),
    ("open", 20, "She/PRP/nsubj>2 %ed=%/VBD/root doors=door/NNS/obj>2"),
    ("open", 15, "Doors=door/NNS/nsubj>2 %ed=%/VBD/root slowly/RB/advmod>2"),
    ("hand", 10, "She/PRP/nsubj>2 %ed=%/VBD/root him=he/PRP/iobj>2 cups=cup/NNS/obj>2"),
    ("hand", 10, "She/PRP/nsubj>2 %ed=%/VBD/root cups=cup/NNS/obj>2 to/IN/case>5 him=he/PRP/obl>2"),
    ("go", 20, "I/PRP/nsubj>3 am=be/VBP/aux>3 %ing=%/VBG/root to/TO/mark>5 be/VB/xcomp>3"),
    ("go", 15, "I/PRP/nsubj>3 am=be/VBP/aux>3 %ing=%/VBG/root into/IN/case>5 towns=town/NNS/obl>3"),
    ("stroll", 30, "She/PRP/nsubj>2 %ed=%/VBD/root along/IN/case>4 roads=road/NNS/obl>2"),
    ("stroll", 30, "He/PRP/nsubj>2 %ed=%/VBD/root into/IN/case>4 rooms=room/NNS/obl>2"),
    ("stroll", 20, "They/PRP/nsubj>2 %ed=%/VBD/root home/RB/advmod>2"),
    ("die", 20, "He/PRP/nsubj>2 %ed=%/VBD/root there/RB/advmod>2"),
    ("change", 4, "She/PRP/nsubj>2 %ed=%/VBD/root %ing=%/VBG/obj>2"),
    ("change", 4, "Changes=change/NNS/nsubj>2 %ed=%/VBD/root"),
    ("force", 5, "I/PRP/nsubj>2 %ed=%/VBD/root him=he/PRP/obj>2 to/TO/mark>5 be/VB/xcomp>2"),
];

/// A desk with `verbs.db`, learned from the trees under these names for their verbs.
fn learned(rename: fn(&str) -> String) -> Desk {
    let mut rows = String::new();
    for (verb, uses, tree) in CORPUS {
        let sentence = parse_tree(&tree.replace('%', &rename(verb))).unwrap();
        let mut block = String::new();
        for id in sentence.ids() {
            let (token, form, lemma) = (sentence[id], sentence.form(id), sentence.lemma(id));
            let head = token.head.map_or(0, |head| head.0 + 1);
            let (number, category, tag, relation) =
                (id.0 + 1, token.category, token.tag, token.relation);
            writeln!(
                block,
                "{number}\t{form}\t{lemma}\t{category}\t{tag}\t_\t{head}\t{relation}\t_\t_"
            )
            .unwrap();
        }
        rows += &(block + "\n").repeat(*uses);
    }
    let desk =
        Desk::with(&[("trees.conllu", &rows), ("my.tests", "again: V[+adverb[word(again)]]")]);
    desk.output("learn trees.conllu --tests my.tests -o verbs.db");
    desk
}

/// The columns of the `verbs` table that may depend on a verb's name, through its roles and its
/// arguments, besides the name itself.
fn may_know_the_word(column: &str) -> bool {
    matches!(column, "lemma" | "entry" | "class" | "tac_markers")
        || column.parse::<Feature>().is_ok()
}

/// Every other column of each verb's row, by the verb's name.
fn verdicts(desk: &Desk) -> BTreeMap<String, Value> {
    let rows = desk.rows("export verbs.db --table verbs");
    let rows = rows.iter().map(|row| row.as_object().unwrap().clone());
    let verdicts = |row: Map<String, Value>| {
        let lemma = row["lemma"].as_str().unwrap().to_owned();
        (lemma, row.into_iter().filter(|(column, _)| !may_know_the_word(column)).collect())
    };
    rows.map(verdicts).collect()
}

#[test]
fn renaming_the_verbs_of_a_parsed_corpus_changes_no_family_aspect_or_alternation() {
    let invented = |verb: &str| format!("{}zorp", verb.chars().rev().collect::<String>());
    let (before, after) = (verdicts(&learned(str::to_owned)), verdicts(&learned(invented)));
    for (verb, ..) in CORPUS {
        assert_eq!(before[*verb], after[&invented(verb)], "{verb}");
    }
    for (verb, strength) in
        [("see", "stativity"), ("open", "causative"), ("hand", "dative"), ("go", "locomotion")]
    {
        assert!(after[&invented(verb)][strength].as_f64().unwrap() > 0.5, "{verb}");
    }
    assert_eq!(after[&invented("stroll")]["family"], "motion");
}

#[test]
fn show_gives_the_evidence_for_each_verdict_and_a_users_own_tests() {
    let desk = learned(str::to_owned);
    for verb in ["look", "see", "open"] {
        let entry = desk.output(&format!("show verbs.db {verb}"));
        insta::assert_snapshot!(
            verb,
            entry[entry.find("Aspect").unwrap()..entry.find("\nTerms").unwrap()]
        );
    }
}

#[test]
fn a_supplied_tag_decides_whether_there_is_a_cue() {
    let has_cue = |tag: &str| {
        let line = format!("The/DT people/NNS are/VBP moving/{tag} ./.");
        let rows = Desk::with(&[("line.pos", &line)]).rows("frames line.pos");
        rows.iter().any(|row| row["cues"][0] == "progressive")
    };
    assert_eq!([has_cue("VBG"), has_cue("JJ")], [true, false]);
}
