//! The built-in cues on trees that are written out, and files of a user's own.

use verbarium_grammar::{Cues, Grammar, parse_tree};
use verbarium_syntax::{CueSet, Sentence, TokenId};

/// The verbs that show one of Brent's two cues, as `lemma:cue`.
fn cues_in(sentence: &Sentence) -> String {
    let (cues, mut clauses, mut found) = (Cues::builtin(), Vec::new(), Vec::new());
    Grammar::default().clauses(sentence, &mut clauses);
    for clause in &clauses {
        let passed = cues.names_of(cues.run(sentence, clause));
        let brents = passed.filter(|name| ["progressive", "rate-adverb"].contains(name));
        found.extend(brents.map(|name| format!("{}:{name}", sentence.lemma(clause.verb))));
    }
    found.join(" ")
}

#[track_caller]
fn check(tree: &str, expected: &str) {
    assert_eq!(cues_in(&parse_tree(tree).unwrap()), expected, "{tree}");
}

const FIXING: &str =
    "Jon/NNP/nsubj>3 is=be/VBZ/aux>3 fixing=fix/VBG/root it/PRP/obj>3 quickly/RB/advmod>3";

#[test]
fn a_progressive_and_a_rate_adverb_are_cues() {
    check(FIXING, "fix:progressive fix:rate-adverb");
    check(
        "It/PRP/nsubj:pass>4 was=be/VBD/aux>4 being=be/VBG/aux:pass>4 fixed=fix/VBN/root",
        "fix:progressive",
    );
    check(
        "Jon/NNP/nsubj>3 is=be/VBZ/aux>3 singing=sing/VBG/root and/CC/cc>5 dancing=dance/VBG/conj>3",
        "sing:progressive dance:progressive",
    );
}

#[test]
fn a_link_that_is_in_doubt_gives_no_cue() {
    for (doubted, left) in [(1, "fix:rate-adverb"), (4, "fix:progressive")] {
        let mut sentence = parse_tree(FIXING).unwrap();
        sentence[TokenId(doubted)].link_confidence = 0.55;
        assert_eq!(cues_in(&sentence), left);
    }
}

#[test]
fn an_adverb_after_an_embedded_subject_belongs_to_the_embedded_verb() {
    check(
        "Jon/NNP/nsubj>2 knew=know/VBD/root she/PRP/nsubj>5 rapidly/RB/advmod>5 \
         lost=lose/VBD/ccomp>2 interest/NN/obj>5",
        "lose:rate-adverb",
    );
}

#[test]
fn an_adverb_that_two_verbs_could_claim_goes_to_neither_however_it_was_attached() {
    for head in [2, 7] {
        for verb in ["fixed=fix", "believed=believe"] {
            let tree = format!(
                "Jon/NNP/nsubj>2 {verb}/VBD/root the/DT/det>4 robot/NN/obj>2 that/WDT/nsubj>7 \
                 had=have/VBD/aux>7 spoken=speak/VBN/acl:relcl>4 slowly/RB/advmod>{head}"
            );
            check(&tree, "");
        }
    }
}

#[test]
fn the_papers_two_misplaced_adverbs_give_nothing_even_if_misparsed() {
    check(
        "See=see/VB/root how/WRB/advmod>3 speedily/RB/advmod>1 it/PRP/nsubj>5 ends=end/VBZ/ccomp>1",
        "",
    );
    check(
        "It/PRP/nsubj>2 rose=rise/VBD/root slowly/RB/advmod>4 compared=compare/VBN/advcl>2 \
         with/IN/case>6 Europe/NNP/obl>4",
        "",
    );
}

#[test]
fn a_pseudo_cleft_is_no_progressive_however_it_was_parsed() {
    for relation in ["aux", "cop"] {
        let rest = format!("is=be/VBZ/{relation}>5 going=go/VBG/root back/RB/advmod>5");
        check(&format!("What/WP/nsubj>5 that/DT/nsubj>3 means=mean/VBZ/acl:relcl>1 {rest}"), "");
        check(&format!("What/WP/obj>3 that/DT/nsubj>3 means=mean/VBZ/csubj>5 {rest}"), "");
        let embedded = rest.replace("root", "ccomp>3");
        check(&format!("What/WP/obj>3 that/DT/nsubj>3 means=mean/VBZ/root {embedded}"), "");
        check(&format!("All/DT/nsubj>5 it/PRP/nsubj>3 takes=take/VBZ/acl:relcl>1 {rest}"), "");
        check(&format!("The/DT/det>3 hard/JJ/amod>3 part/NN/nsubj>5 {rest}"), "");
    }
}

#[test]
fn other_ing_forms_are_no_cues() {
    let future = |verb| {
        format!("I/PRP/nsubj>3 am=be/VBP/aux>3 {verb}/VBG/root to/TO/mark>5 sing/VB/xcomp>3")
    };
    check(&future("going=go"), "");
    check(&future("blicking=blick"), "");
    check("I/PRP/nsubj>3 am=be/VBP/aux>3 going=go/VBG/root to/IN/case>5 work/NN/obl>3", "");
    check("Jon/NNP/nsubj>2 keeps=keep/VBZ/root singing=sing/VBG/xcomp>2", "");
    check("It/PRP/nsubj>3 is=be/VBZ/cop>3 interesting=interest/VBG/root", "");
    check("It/PRP/nsubj>4 is=be/VBZ/aux>4 very/RB/advmod>4 moving=move/VBG/root", "");
}

#[test]
fn what_cannot_be_the_future_idiom_is_a_progressive() {
    check(
        "I/PRP/nsubj>3 am=be/VBP/aux>3 going=go/VBG/root to/IN/case>5 Rome/NNP/obl>3",
        "go:progressive",
    );
    check(
        "I/PRP/nsubj>4 have/VBP/aux>4 been=be/VBN/aux>4 trying=try/VBG/root to/TO/mark>6 sing/VB/xcomp>4",
        "try:progressive",
    );
}

#[test]
fn no_built_in_test_names_its_own_verb_or_reads_what_a_model_guessed_from_it() {
    for cue in Cues::builtin().iter() {
        let definition = cue.definition.replace("governor[lemma(", "");
        for word in ["lemma(", "V[word(", "role(", "stative", "dynamic", "telic"] {
            assert!(!definition.contains(word), "{} uses {word}", cue.name);
        }
    }
}

#[test]
fn only_a_cue_that_tests_aspect_asks_for_it() {
    let asks = |pattern| {
        let mut cues = Cues::builtin();
        cues.extend_from(&format!("own: {pattern}")).unwrap();
        cues.ask_for_aspect()
    };
    assert_eq!(["V[stative]", "V[past | !atelic]"].map(asks), [true; 2]);
    assert_eq!(["V[cut-off]", "V[word(telic)]"].map(asks), [false; 2]);
}

#[test]
fn a_file_may_have_lists_comments_long_patterns_and_any_line_ends() {
    let mut cues = Cues::builtin();
    let file = "\u{feff}# Mine\r\n@pace: briskly,\tquickly\r\n\r\n\
                hurried : V[progressive  # Jon is fixing\r\n\t+adverb[word(@pace)]] # it quickly.\r\n\
                slow: V[+adverb[word(@rate) !word(@pace)]]";
    cues.extend_from(file).unwrap();
    let hurried = cues.iter().find(|cue| cue.name == "hurried").unwrap();
    assert_eq!(hurried.definition, "V[progressive +adverb[word(briskly|quickly)]]");
    assert_eq!(hurried.example, "Jon is fixing it quickly.");

    let (sentence, mut clauses) = (parse_tree(FIXING).unwrap(), Vec::new());
    Grammar::default().clauses(&sentence, &mut clauses);
    let passed: Vec<_> = cues.names_of(cues.run(&sentence, &clauses[0])).collect();
    assert_eq!(passed, ["progressive", "rate-adverb", "hurried"]);
}

#[test]
fn a_faulty_file_is_refused_whole_with_its_line_and_a_remedy() {
    let too_many: String = (0..CueSet::CAPACITY).map(|it| format!("t{it}: V\n")).collect();
    let room = CueSet::CAPACITY - Cues::builtin().iter().len();
    for (file, line, message) in [
        ("a: V\nNP V NP", 2, "`NP V NP` does not start with a one-word name; write one as"),
        ("my test: V", 1, "does not start with a one-word name"),
        ("a: V\n\nb:  # later", 3, "nothing follows `b:`"),
        ("a: V\nprogressive: V", 2, "there is a test named `progressive` already"),
        ("@rate: apace\na: V", 1, "there is a list named `@rate` already"),
        ("a: V\nb: V[progresive]", 2, "progresive"),
        ("a: V[word(@nowhere)]", 1, "nowhere"),
        ("# nothing\n@list: a b", 1, "there is no test"),
        (&too_many, room + 1, "at most 63 tests"),
    ] {
        let mut cues = Cues::builtin();
        let error = cues.extend_from(file).unwrap_err();
        assert!(error.line == line && error.message.contains(message), "{file}: {error}");
        assert!(cues.names().eq(Cues::builtin().names()));
    }
}

proptest::proptest! {
    #[test]
    fn no_file_causes_a_panic(file in r"([@a-c]{0,2}:? ?(V|NP|\[|\]|word\(@?a\)|#|é|,|\t| |\r?\n)*){0,4}") {
        let mut cues = Cues::builtin();
        let added = cues.extend_from(&file).is_ok();
        proptest::prop_assert_eq!(added, cues.iter().len() > Cues::builtin().iter().len());
    }
}
