//! Matching, highlighting and errors. The examples of the manual are run by the pipeline's tests.

use verbarium_grammar::{Pattern, WordLists};

use crate::analyse;

const LOADED: &str = "Ann/NNP/nsubj>3 quickly/RB/advmod>3 loaded=load/VBD/root it/PRP/obj>3 \
                      with/IN/case>6 hay/NN/obl>3";

/// Whether each verb of the tree fits the pattern.
fn fits(pattern: &str, tree: &str) -> Vec<bool> {
    let (pattern, (sentence, clauses)) = (Pattern::parse(pattern).unwrap(), analyse(tree));
    clauses.iter().map(|clause| pattern.matches(&sentence, clause)).collect()
}

#[test]
fn a_match_reports_the_words_that_were_asked_for() {
    let (sentence, clauses) = analyse(LOADED);
    let words = |pattern| {
        let found = Pattern::parse(pattern).unwrap().find(&sentence, &clauses[0])?;
        Some(found.into_iter().map(|id| sentence.form(id)).collect::<Vec<_>>().join(" "))
    };
    assert_eq!(words("V").as_deref(), Some("loaded"));
    assert_eq!(words("NP V NP PP").as_deref(), Some("Ann loaded it hay"));
    assert_eq!(words("V[+adverb !+clause] ... PP(with)").as_deref(), Some("quickly loaded hay"));
    assert_eq!(words("NP V NP"), None);
}

#[test]
fn a_name_captures_its_slot_or_dependent() {
    let (sentence, clauses) = analyse(LOADED);
    let captured = |pattern| {
        let pattern = Pattern::parse(pattern).unwrap();
        let captures = pattern.captures(&sentence, &clauses[0]).unwrap();
        let texts = captures.iter().map(|(name, it)| (name, it.extent.unwrap().text(&sentence)));
        texts.map(|(name, text)| format!("{name}: {text}")).collect::<Vec<_>>().join(", ")
    };
    assert_eq!(
        captured("who=NP V[how=+adverb] ... stuff=PP"),
        "who: Ann, stuff: with hay, how: quickly"
    );
    assert_eq!(
        captured("V first=NP second=NP | V second=NP first=(PP(to)|PP(with))"),
        "second: it, first: with hay"
    );
    assert_eq!(captured("V rest=_* last=PP clause=S?"), "rest: it, last: with hay");
}

#[test]
fn the_core_frame_skips_adjuncts() {
    let (sentence, mut clauses) = analyse(LOADED);
    let fits = |pattern, clause: &_| Pattern::parse(pattern).unwrap().matches(&sentence, clause);
    assert!(fits("core V NP PP[argument]", &clauses[0]) && !fits("core V NP", &clauses[0]));
    clauses[0].dependents[3].argument = false;
    assert!(fits("core V NP", &clauses[0]) && fits("V NP PP[!argument]", &clauses[0]));
}

/// Word by word, this would try each of 60 children on each of 60 children, seven times over.
#[test]
fn tests_of_children_can_be_nested_to_the_limit() {
    let tree = format!("Go/VB/root{} home/RB/advmod>1", " far/RB/advmod>1".repeat(59));
    let nested =
        |word| format!("V[{}child[word({word})]{}]", "child[parent[".repeat(7), "]]".repeat(7));
    assert_eq!(fits(&nested("away"), &tree), [false]);
    assert_eq!(fits(&nested("home"), &tree), [true]);
    assert_eq!(
        fits(
            "V[child[!child[word(*)] parent[child[next[word(home)] parent[child[word(far)]]]]]]",
            &tree
        ),
        [true]
    );
}

#[test]
fn an_adverb_that_two_verbs_could_claim_is_ambiguous() {
    let robot = |head| {
        format!(
            "Jon/NNP/nsubj>2 fixed=fix/VBD/root robots=robot/NNS/obj>2 that/WDT/nsubj>5 \
             spoke=speak/VBD/acl:relcl>3 slowly/RB/advmod>{head}"
        )
    };
    assert_eq!(fits("V[+adverb[ambiguous]]", &robot(2)), [true, false]);
    assert_eq!(fits("V[+adverb[ambiguous]]", &robot(5)), [false, true]);
    let tire =
        "Those/DT/nsubj>5 who/WP/nsubj>3 run/VBP/acl:relcl>1 quickly/RB/advmod>5 tire/VBP/root";
    assert_eq!(fits("V[+adverb[ambiguous]]", tire), [false, true]);
    assert_eq!(fits("V[+adverb[!ambiguous]]", LOADED), [true]);
}

#[test]
fn word_lists_are_matched_and_spelled_out() {
    let mut lists = WordLists::default();
    lists.define("rate", ["slowly", "quick*"]);
    let pattern = Pattern::parse_with("V[+adverb[word(@rate|fast)]]", &lists).unwrap();
    let (sentence, clauses) = analyse(LOADED);
    assert!(pattern.matches(&sentence, &clauses[0]));
    assert_eq!(pattern.to_string(), "V[+adverb[word(slowly|quick*|fast)]]");
    let error = Pattern::parse_with("V[word(@rat)]", &lists).unwrap_err();
    assert_eq!(error.message, "expected a word list, one of rate, found `rat`");
}

#[test]
fn nesting_and_length_are_limited() {
    let nested = |depth| format!("V {}_{}", "(".repeat(depth), ")*".repeat(depth));
    assert_eq!(fits(&nested(Pattern::MAX_DEPTH), LOADED), [true]);
    let error = Pattern::parse(&nested(Pattern::MAX_DEPTH + 1)).unwrap_err();
    assert_eq!(
        (error.column, error.message.as_str()),
        (19, "brackets may be nested at most 16 deep")
    );
    let error = Pattern::parse(&format!("V{}", " _?".repeat(Pattern::MAX_LENGTH))).unwrap_err();
    assert_eq!(error.column, Pattern::MAX_LENGTH + 1);
}

#[test]
fn errors_say_what_could_stand_there() {
    let patterns = [
        "",
        "NP NP",
        "V theme=",
        "V NP[length(4-2)]",
        "NP V NP[inanimat] NP",
        "V[animate]",
        "V[passive",
        "V[]",
        "NP V (NP | S",
        "V[+adverbs]",
        "V NP[+adverb]",
        "V[lemma=give]",
        "V[lemma(give, send)]",
        "V[lemma(give send)]",
        "V[confidence(90)]",
        "NP.agnet V",
        "NP give NP",
        "NP V NP |",
    ];
    let errors = patterns.map(|pattern| Pattern::parse(pattern).unwrap_err().to_string());
    insta::assert_snapshot!(errors.join("\n"));
}
