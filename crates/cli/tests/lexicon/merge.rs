use std::fs;

use crate::Desk;

/// The corpus in two files, each with its lexicon.
fn parts() -> Desk {
    let desk = Desk::new();
    let corpus = String::from_utf8(desk.bytes("talk.conllu")).unwrap();
    let (first, second) = corpus.split_at(corpus.rfind("# newdoc").unwrap());
    for (name, text) in [("first", first), ("second", second)] {
        fs::write(desk.path(&format!("{name}.conllu")), text).unwrap();
        desk.output(&format!("learn {name}.conllu --by role -o {name}.db"));
    }
    desk
}

#[test]
fn merging_and_adding_give_the_file_that_one_pass_does() {
    let desk = parts();
    desk.output("learn first.conllu second.conllu --by role -o whole.db");
    desk.output("merge second.db first.db -o merged.db");
    assert!(desk.bytes("merged.db") == desk.bytes("whole.db"));
    desk.output("learn first.conllu second.conllu -o second.db --add");
    assert!(desk.bytes("second.db") == desk.bytes("whole.db"));
}

#[test]
fn lexicons_that_do_not_go_together_are_refused() {
    let desk = parts();
    fs::write(desk.path("extra.tests"), "negated-verb: V[negated]\n").unwrap();
    desk.output("learn second.conllu -o pooled.db");
    desk.output("learn second.conllu --by role --tests extra.tests -o tested.db");
    let lines = [
        "merge first.db second.db first.db -o new.db",
        "merge first.db pooled.db -o new.db",
        "merge first.db tested.db -o new.db",
        "merge first.db second.conllu -o new.db",
        "merge first.db second.db -o pooled.db",
    ];
    insta::assert_snapshot!(lines.map(|line| format!("$ {line}\n{}", desk.error(line))).concat());
    assert!(!desk.path("new.db").exists());
}
