//! `explain` and `evaluate`.

mod support;

use support::Desk;

/// The second sentence has a wrong tree, which no sound model would agree with.
const TREEBANK: &str = "\
1,She,she,PRON,PRP,_,2,nsubj,_,_
2,opened,open,VERB,VBD,_,0,root,_,_
3,the,the,DET,DT,_,4,det,_,_
4,door,door,NOUN,NN,_,2,obj,_,SpaceAfter=No
5,.,.,PUNCT,.,_,2,punct,_,_

# newpar
1,He,he,PRON,PRP,_,2,nsubj,_,_
2,ate,eat,VERB,VBD,_,0,root,_,_
3,the,the,DET,DT,_,4,det,_,_
4,cake,cake,NOUN,NN,_,2,vocative,_,SpaceAfter=No
5,.,.,PUNCT,.,_,2,punct,_,_
";

fn explain(sentence: &str) -> String {
    Desk::with(&[]).output(&format!("explain {sentence}"))
}

fn evaluate(options: &str) -> String {
    let desk = Desk::with(&[]);
    let outcome = desk.pipe(&TREEBANK.replace(',', "\t"), &format!("evaluate -{options}"));
    assert_eq!(outcome.status, 0, "{}", outcome.stderr);
    outcome.stdout
}

#[test]
fn explain_lays_out_each_verb() {
    let page = explain("She was slowly opening the door.");
    // These vary with the models.
    let stable =
        page.lines().filter(|line| !line.starts_with("  aspect") && !line.starts_with("  cues"));
    let lines: Vec<_> = stable.map(|line| line.split("  confidence").next().unwrap()).collect();
    insta::assert_snapshot!(lines.join("\n"));
}

#[test]
fn explain_names_the_cues() {
    assert!(explain("Open the door.").contains("  cues         imperative"));
}

#[test]
fn explain_says_why_there_is_nothing_to_show() {
    assert!(explain("It is red.").contains("No lexical verb"));
    assert!(Desk::with(&[]).error("explain +").contains("the sentence is empty"));
}

#[test]
fn explain_passes_on_no_control_characters() {
    let page = explain("She opened the \u{1b}]0;door\u{7}\u{9b}.");
    assert!(!page.contains(|letter: char| letter.is_control() && letter != '\n'), "{page:?}");
}

#[test]
fn evaluate_reports_scores_and_errors() {
    let report = evaluate("");
    let lines: Vec<_> = report.lines().filter(|line| !line.starts_with("  frame, ")).collect();
    insta::assert_snapshot!(lines.join("\n"));
}

#[test]
fn evaluate_writes_rows() {
    assert!(evaluate(" --format tsv").contains("\tframe\t2\t2\t1\t0.5\t0.5\t0.5\n"));
    let errors = evaluate(" --errors");
    assert_eq!(errors.lines().count(), 2);
    assert!(errors.contains("\tfalse-object\tvocative → obj\tate\t"), "{errors}");
}

#[test]
fn evaluate_refuses_plain_text() {
    let complaint = Desk::with(&[]).pipe("She opened the door.\n", "evaluate -").stderr;
    assert!(complaint.contains("is no CoNLL-U row"), "{complaint}");
}
