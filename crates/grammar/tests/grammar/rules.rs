//! Each rule's example, and the constructions where rules meet.

use verbarium_grammar::{Grammar, Reading, Rule, Stage, parse_tree};
use verbarium_syntax::{Clause, Function, TokenId, is_place_adverb};

use crate::analyse;

/// Checks the reading of the last verb.
#[track_caller]
fn check(tree: &str, expected: &str) {
    let (sentence, clauses) = analyse(tree);
    assert_eq!(
        Reading::new(&sentence, clauses.last().unwrap()).to_string(),
        expected,
        "{}",
        sentence.text()
    );
}

#[test]
fn each_rule_reads_its_example() {
    let mut wrong = Vec::new();
    for rule in Grammar::rules() {
        let mut sentence = parse_tree(rule.example()).unwrap();
        sentence.telegraphic = rule.summary().contains("young child");
        let select = |clause: &mut Clause| {
            for dependent in clause.dependents.iter_mut().filter(|_| rule.stage() == Stage::Frames)
            {
                dependent.argument |=
                    dependent.head.is_some_and(|id| is_place_adverb(sentence.word(id)));
            }
        };
        let derivations = Grammar::default().copula(true).derivations_with(&sentence, select);
        let applied = derivations.iter().find(|derivation| derivation.rules.contains(&rule));
        let reading = applied.map(|applied| Reading::new(&sentence, &applied.clause).to_string());
        if reading.as_deref() != Some(rule.reading()) {
            wrong.push(format!("{rule}: expected {:?}, found {reading:?}", rule.reading()));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn clitics_are_read_by_the_form_after_them() {
    check(
        "It/PRP/nsubj:pass>3 's/VBZ/aux:pass>3 oiled=oil/VBN/root",
        "oil(_, It): NP V NP, present, passive",
    );
    check(
        "He/PRP/nsubj>3 's/VBZ/aux>3 oiling=oil/VBG/root it/PRP/obj>3",
        "oil(He, it): NP V NP, present, progressive",
    );
    check(
        "What/WP/obj>4 's/VBZ/aux>4 he/PRP/nsubj>4 want/VB/root",
        "want(he, What): NP V NP, present, question",
    );
    check(
        "We/PRP/nsubj>3 'd/MD/aux>3 oiled=oil/VBN/root it/PRP/obj>3",
        "oil(We, it): NP V NP, past, perfect",
    );
    check("We/PRP/nsubj>3 'd/VBD/aux>3 oil/VB/root it/PRP/obj>3", "oil(We, it): NP V NP, modal");
    check(
        "We/PRP/nsubj>4 'd/MD/aux>4 have/VB/aux>4 left=leave/VBN/root",
        "leave(We): NP V, modal, perfect",
    );
}

#[test]
fn a_past_tense_tag_after_have_is_still_a_perfect() {
    check("We/PRP/nsubj>3 have/VBP/aux>3 walked=walk/VBD/root", "walk(We): NP V, present, perfect");
}

#[test]
fn the_copula_and_its_auxiliaries_make_no_progressive() {
    check(
        "Fun/NN/nsubj:outer>4 has=have/VBZ/aux>4 been=be/VBN/cop>4 sailing=sail/VBG/root",
        "sail(_): NP V, participle",
    );
}

#[test]
fn a_conjunct_with_its_own_subject_or_form_shares_no_auxiliary() {
    check(
        "Ann/NNP/nsubj:pass>3 was=be/VBD/aux:pass>3 hurt/VBN/root and/CC/cc>5 cried=cry/VBD/conj>3",
        "cry([Ann]): NP V, past",
    );
    check(
        "Ann/NNP/nsubj:pass>3 was=be/VBD/aux:pass>3 caught=catch/VBN/root and/CC/cc>5 fined=fine/VBN/conj>3",
        "fine(_, [Ann]): NP V NP, past, passive",
    );
}

#[test]
fn moods_are_told_apart() {
    check(
        "Do/VBP/aux>3 n't=not/RB/advmod>3 shout/VB/root",
        "shout(_): NP V, present, negated, imperative",
    );
    check("Want/VB/root tea/NN/obj>1 ?/./punct>1", "want(_, tea): NP V NP, question");
    check(
        "Sit/VB/root ,/,/punct>3 will/MD/parataxis>1 you/PRP/nsubj>3 ?/./punct>1",
        "sit(_): NP V, imperative",
    );
    check("Nor/CC/cc>4 did=do/VBD/aux>4 Ann/NNP/nsubj>4 stay/VB/root", "stay(Ann): NP V, past");
    check(
        "Had=have/VBD/aux>3 I/PRP/nsubj>3 known=know/VBN/advcl>4 fine/JJ/root",
        "know(I): NP V, past, perfect",
    );
    check("Let/VB/root him/PRP/obj>1 go/VB/xcomp>1", "go([him]): NP V, infinitive");
}

#[test]
fn a_subject_makes_an_imperative_only_where_no_statement_or_question_could_stand() {
    let dont = "Do/VBP/aux>4 n't=not/RB/advmod>4 you/PRP/nsubj>4 shout/VB/root";
    check(&format!("{dont} !/./punct>4"), "shout(you): NP V, present, negated, imperative");
    check(&format!("{dont} ?/./punct>4"), "shout(you): NP V, present, negated, question");
    check("Nobody/NN/nsubj>2 moves=move/VBZ/root !/./punct>2", "move(Nobody): NP V, present");
}

#[test]
fn a_modal_may_have_of_for_have() {
    check(
        "We/PRP/nsubj>4 could/MD/aux>4 of/IN/mark>4 won=win/VBN/root",
        "win(We): NP V, modal, perfect",
    );
}

#[test]
fn a_clause_before_its_verb_is_a_quotation_unless_it_is_only_fronted() {
    check(
        "It/PRP/nsubj>2 fits/VBZ/ccomp>4 Ann/NNP/nsubj>4 says=say/VBZ/root",
        "say(Ann, fits): NP V QUOTE, present",
    );
    check(
        "Why/WRB/advmod>3 it/PRP/nsubj>3 fits/VBZ/ccomp>5 Ann/NNP/nsubj>5 knows=know/VBZ/root",
        "know(Ann, fits): NP V S(wh), present",
    );
}

#[test]
fn an_understood_subject_is_followed_through_a_chain() {
    check(
        "Ann/NNP/nsubj>2 kept=keep/VBD/root us/PRP/obj>2 from/IN/mark>5 going=go/VBG/advcl>2",
        "go([us]): NP V, participle",
    );
    check(
        "Ask/VB/root men=man/NNS/obj>1 who/WP/nsubj>4 want/VBP/acl:relcl>2 to/TO/mark>6 try/VB/xcomp>4 to/TO/mark>8 help/VB/xcomp>6",
        "help([men]): NP V, infinitive",
    );
    check(
        "Ann/NNP/nsubj>2 hopes=hope/VBZ/root to/TO/mark>5 be/VB/aux:pass>5 chosen=choose/VBN/xcomp>2",
        "choose(_, [Ann]): NP V NP, passive, infinitive",
    );
}

#[test]
fn a_gap_is_filled_once_and_only_where_there_is_room() {
    check(
        "pens=pen/NNS/root that/WDT/obj>4 I/PRP/nsubj>4 lost=lose/VBD/acl:relcl>1",
        "lose(I, that): NP V NP, past",
    );
    check(
        "pens=pen/NNS/root I/PRP/nsubj>3 gave=give/VBD/acl:relcl>1 him/PRP/iobj>3",
        "give(I, him, [pens]): NP V NP NP, past",
    );
    check(
        "pens=pen/NNS/root I/PRP/nsubj:pass>4 was=be/VBD/aux:pass>4 given=give/VBN/acl:relcl>1",
        "give(_, I, [pens]): NP V NP NP, past, passive",
    );
    check("way/NN/root she/PRP/nsubj>3 sings=sing/VBZ/acl:relcl>1", "sing(she): NP V, present");
    check(
        "It/PRP/expl>3 is=be/VBZ/cop>3 easy/JJ/root to/TO/mark>5 win/VB/csubj>3",
        "win(_): NP V, infinitive",
    );
    check(
        "Ann/NNP/nsubj>3 is=be/VBZ/cop>3 eager/JJ/root to/TO/mark>5 please/VB/xcomp>3",
        "please([Ann]): NP V, infinitive",
    );
    check(
        "York/NNP/nsubj>3 is=be/VBZ/cop>3 worth/JJ/root seeing=see/VBG/xcomp>3",
        "see(_, [York]): NP V NP, participle",
    );
}

#[test]
fn a_fronted_oblique_is_an_argument_only_if_it_was_moved() {
    check(
        "In/IN/case>2 York/NNP/obl>4 Ann/NNP/nsubj>4 sang=sing/VBD/root",
        "sing(Ann): NP V, past",
    );
    check(
        "Who/WP/obl>4 did=do/VBD/aux>4 Ann/NNP/nsubj>4 sing/VB/root to/IN/case>1",
        "sing(Ann, to Who): NP V PP(to), past, question",
    );
    check(
        "On/IN/case>2 it/PRP/obl>3 sat=sit/VBD/root Ann/NNP/nsubj>3",
        "sit(Ann, on it): NP V PP(on), past",
    );
}

#[test]
fn a_by_phrase_is_the_subject_only_if_it_refers() {
    check(
        "It/PRP/nsubj:pass>3 was=be/VBD/aux:pass>3 sewn=sew/VBN/root by/IN/case>5 hand/NN/obl>3",
        "sew(_, It, by hand): NP V NP PP(by), past, passive",
    );
    check(
        "It/PRP/nsubj:pass>3 was=be/VBD/aux:pass>3 sewn=sew/VBN/root by/IN/case>5 Ann/NNP/obl>3",
        "sew(Ann, It): NP V NP, past, passive",
    );
    check(
        "We/PRP/nsubj>3 have/VBP/aux>3 stood=stand/VBN/root by/IN/case>5 Ann/NNP/obl>3",
        "stand(We, by Ann): NP V PP(by), present, perfect",
    );
}

#[test]
fn a_complement_with_no_verb_keeps_its_slot() {
    check("I/PRP/nsubj>2 want/VBP/root to/TO/xcomp>2", "want(I, to): NP V INF, present");
    check("I/PRP/nsubj>2 know/VBP/root why/WRB/ccomp>2", "know(I, why): NP V S(wh), present");
}

#[test]
fn an_infinitive_with_for_has_one_slot_whatever_its_link() {
    for link in ["advcl", "ccomp", "xcomp"] {
        let tree =
            format!("Pray/VB/root for/IN/mark>5 it/PRP/nsubj>5 to/TO/mark>5 end/VB/{link}>1");
        assert_eq!(analyse(&tree).1[0].frame.to_string(), "NP V INF(for)", "{link}");
    }
}

#[test]
fn a_wh_phrase_marks_only_the_complement_that_it_opens() {
    let frame = |tree| {
        let mut clauses = Vec::new();
        Grammar::default().clauses(&parse_tree(tree).unwrap(), &mut clauses);
        clauses[0].frame.to_string()
    };
    assert_eq!(
        frame("I/PRP/nsubj>2 know/VBP/root what/WP/obj>5 to/TO/mark>5 eat/VB/xcomp>2"),
        "NP V INF(wh)"
    );
    assert_eq!(
        frame(
            "What/WP/obj>6 do/VBP/aux>4 you/PRP/nsubj>4 want/VB/root to/TO/mark>6 eat/VB/xcomp>4"
        ),
        "NP V INF"
    );
    assert_eq!(
        frame("Who/WP/nsubj>5 do/VBP/aux>4 you/PRP/nsubj>4 think/VB/root left/VBD/ccomp>4"),
        "NP V S"
    );
}

#[test]
fn only_links_in_doubt_give_way_to_rivals() {
    check("Ann/NNP/nsubj>3 she/PRP/nsubj>3 left=leave/VBD/root", "leave(she): NP V, past");
    check(
        "Tell/VB/root him/PRP/obj>1~0.7 we/PRP/nsubj>4 can/MD/ccomp>1~0.6",
        "tell(_, him, can): NP V NP S, imperative",
    );
    check(
        "Say/VB/root that/DT/obj>1~0.6 we/PRP/nsubj>4 can/MD/ccomp>1~0.7",
        "say(_, can): NP V S, imperative",
    );
    check(
        "Feed/VB/root cats=cat/NNS/obj>1 fish/NN/obj>1",
        "feed(_, cats, fish): NP V NP NP, imperative",
    );
    check(
        "What/WP/obj>4~0.8 did=do/VBD/aux>4 Ann/NNP/nsubj>4 knit/VB/root Ben/NNP/obj>4~0.7",
        "knit(Ann, Ben, What): NP V NP NP, past, question",
    );
    check(
        "Make/VB/root it/PRP/expl>1 plain/JJ/xcomp>1 we/PRP/nsubj>5 can/MD/ccomp>1~0.7",
        "make(_, it, plain, can): NP V NP ADJ S, imperative",
    );
}

#[test]
fn a_bare_verb_is_incomplete_beside_a_phrase_with_no_sure_place() {
    check(
        "It/PRP/nsubj>2 gave=give/VBD/root way/NN/obl:unmarked>2~0.5",
        "give(It): NP V, past, incomplete",
    );
    check(
        "coat/NN/root he/PRP/nsubj>3 left=leave/VBD/acl>1~0.6",
        "leave(he): NP V, past, incomplete",
    );
    check("It/PRP/nsubj>2 rang=ring/VBD/root today/NN/obl:unmarked>2", "ring(It): NP V, past");
    check(
        "change/NN/root which/WDT/det>3~0.6 time/NN/nsubj>4 brings=bring/VBZ/acl:relcl>1",
        "bring(time): NP V, present, incomplete",
    );
    check(
        "change/NN/root which/WDT/nsubj>3~0.6 lasts=last/VBZ/acl:relcl>1",
        "last(which): NP V, present",
    );
}

#[test]
fn a_copula_before_a_participle_is_a_passive_auxiliary() {
    check(
        "It/PRP/nsubj>3 is=be/VBZ/cop>3 made=make/VBN/root",
        "make(_, It): NP V NP, present, passive",
    );
}

#[test]
fn a_relative_pronoun_refers_to_its_noun() {
    let (sentence, clauses) =
        analyse("pens=pen/NNS/root that/WDT/obj>4 I/PRP/nsubj>4 lost=lose/VBD/acl:relcl>1");
    let object = &clauses[0].dependents[0];
    assert_eq!((object.function, object.implicit), (Function::Object, false));
    assert_eq!(object.referent(&sentence), Some(TokenId(0)));
}

#[test]
fn a_cut_off_sentence_leaves_every_clause_incomplete() {
    let (mut sentence, mut clauses) = analyse("Ann/NNP/nsubj>2 put/VBD/root it/PRP/obj>2");
    assert!(!clauses[0].incomplete);
    sentence.incomplete = true;
    Grammar::default().clauses(&sentence, &mut clauses);
    assert!(clauses[0].incomplete && clauses[0].cut_off);
}

#[test]
fn a_guess_lowers_the_confidence_that_the_tagger_gave() {
    let confidence = |name, verb| {
        let rule: Rule = Grammar::rules().into_iter().find(|rule| rule.name() == name).unwrap();
        let (mut sentence, mut clauses) = (parse_tree(rule.example()).unwrap(), Vec::new());
        sentence[TokenId(verb)].frame_confidence = 0.9;
        Grammar::default().clauses(&sentence, &mut clauses);
        clauses[0].confidence
    };
    assert_eq!(confidence("transitive", 1), 0.9);
    assert!((0.5..0.9).contains(&confidence("parenthetical", 3)));
    assert!(confidence("lone-participle", 1) < 0.5);
}
