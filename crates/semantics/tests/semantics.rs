//! Noun classes, roles and aspect on hand-built trees, so that the tagger plays no part.

use verbarium_grammar::{Grammar, parse_tree};
use verbarium_semantics::Semantics;
use verbarium_syntax::{Aspect, Clause, Dependent, Sentence, Telicity};

/// The tree's last clause, interpreted.
fn interpret(tree: &str) -> (Sentence, Clause) {
    let sentence = parse_tree(tree).unwrap();
    let (semantics, mut clauses) = (Semantics::default(), Vec::new());
    let mut grammar = Grammar::default().copula(true);
    grammar.clauses_with(&sentence, &mut clauses, |clause| semantics.select(&sentence, clause));
    semantics.interpret(&sentence, &mut clauses);
    (sentence, clauses.pop().unwrap())
}

fn listed(tree: &str, name: fn(&Dependent) -> Option<&'static str>) -> String {
    let names: Vec<_> =
        interpret(tree).1.dependents.iter().map(|it| name(it).unwrap_or("-")).collect();
    names.join(" ")
}

fn roles(tree: &str) -> String {
    listed(tree, |dependent| dependent.role.map(Into::into))
}

fn classes(tree: &str) -> String {
    listed(tree, |dependent| dependent.noun_class.map(Into::into))
}

/// *Ann VERB the OBJECT PREPOSITION DETERMINER NOUN*; the determiner may be empty.
fn with_oblique(verb: &str, object: &str, [preposition, determiner, noun]: [&str; 3]) -> String {
    let start = format!("Ann/NNP/nsubj>2 {verb}/VBD/root the/DT/det>4 {object}/NN/obj>2");
    match determiner {
        "" => format!("{start} {preposition}/IN/case>6 {noun}/obl>2"),
        _ => format!("{start} {preposition}/IN/case>7 {determiner}/DT/det>7 {noun}/obl>2"),
    }
}

fn class_of_object(noun: &str) -> String {
    let classes = classes(&format!("I/PRP/nsubj>2 saw=see/VBD/root the/DT/det>4 {noun}/NN/obj>2"));
    classes.strip_prefix("animate ").unwrap().to_owned()
}

#[test]
fn everyday_nouns_have_their_everyday_class() {
    let lists = [
        ("animate", "girl plumber otter crowd committee"),
        ("instrument", "knife hammer key trowel rifle"),
        ("place", "station garden kitchen wall table"),
        ("container", "box truck jar glass canoe"),
        ("substance", "hay paint gravel milk"),
        ("thing", "window apple tree shoe"),
        ("time", "week evening century"),
        ("abstract", "idea honesty price"),
    ];
    for (class, nouns) in lists {
        for noun in nouns.split(' ') {
            assert_eq!(class_of_object(noun), class, "{noun}");
        }
    }
}

#[test]
fn an_unlisted_noun_is_classed_by_its_last_part_or_its_ending() {
    let guesses = ["gorp-knife", "blickwagon", "gorpologist", "gorpiness", "wug", "żółć"];
    let expected = ["instrument", "container", "animate", "abstract", "unknown", "unknown"];
    assert_eq!(guesses.map(class_of_object), expected);
}

#[test]
fn a_name_is_a_person_unless_it_is_a_known_place_or_stands_as_one() {
    let class =
        |preposition, name| classes(&with_oblique("gorped", "idea", [preposition, "", name]));
    assert_eq!(class("to", "Bill/NNP"), "animate abstract animate");
    assert_eq!(class("to", "Lisbon/NNP"), "animate abstract place");
    assert_eq!(class("in", "Zarnak/NNP"), "animate abstract place");
    assert_eq!(class("on", "Tuesday/NNP"), "animate abstract time");
    assert_eq!(classes("Peru/NNP/nsubj>2 agreed=agree/VBD/root"), "animate");
}

#[test]
fn a_relative_pronoun_and_a_quantity_take_the_class_of_what_they_stand_for() {
    let relative = "the/DT/det>2 knife/NN/root that/WDT/nsubj>4 slipped=slip/VBD/acl:relcl>2";
    assert_eq!(classes(relative), "instrument");
    let quantity = "a/DT/det>2 lot/NN/nsubj>5 of/IN/case>4 goats=goat/NNS/nmod>2 left/VBD/root";
    assert_eq!(classes(quantity), "animate");
}

#[test]
fn noun_classes_do_not_depend_on_the_verb() {
    for verb in ["filled=fill", "told=tell", "had=have", "gorped=gorp"] {
        let tree = with_oblique(verb, "school", ["with", "", "glass/NN"]);
        assert_eq!(classes(&tree), "animate animate substance", "{verb}");
    }
}

#[test]
fn the_frames_of_the_paper_get_its_roles_with_any_verb() {
    for verb in ["broke=break", "gorped=gorp"] {
        let clause = |subject| format!("the/DT/det>2 {subject}/NN/nsubj>3 {verb}/VBD/root");
        let object = "the/DT/det>5 window/NN/obj>3";
        assert_eq!(roles(&clause("window")), "theme");
        assert_eq!(roles(&format!("{} {object}", clause("boy"))), "agent theme");
        assert_eq!(roles(&format!("{} {object}", clause("hammer"))), "instrument theme");
    }
    for verb in ["loaded=load", "gorped=gorp"] {
        let onto = with_oblique(verb, "hay", ["onto", "the", "truck/NN"]);
        assert_eq!(roles(&onto), "agent theme location");
        let with = with_oblique(verb, "truck", ["with", "", "hay/NN"]);
        assert_eq!(roles(&with), "agent location theme");
        let alone = format!("Ann/NNP/nsubj>2 {verb}/VBD/root the/DT/det>4 hay/NN/obj>2");
        assert_eq!(roles(&alone), "agent theme");
    }
}

#[test]
fn the_noun_decides_what_a_preposition_marks() {
    let role = |oblique| roles(&with_oblique("gorped=gorp", "rope", oblique));
    assert_eq!(role(["with", "a", "knife/NN"]), "agent theme instrument");
    assert_eq!(role(["with", "a", "friend/NN"]), "agent theme -");
    assert_eq!(role(["to", "the", "girl/NN"]), "agent theme dative");
    assert_eq!(role(["to", "the", "station/NN"]), "agent theme location");
    assert_eq!(role(["in", "the", "evening/NN"]), "agent theme -");
}

#[test]
fn what_moves_itself_is_an_agent_and_what_dies_is_a_theme() {
    let role = |verb| roles(&format!("the/DT/det>2 duck/NN/nsubj>3 {verb}/VBD/root"));
    assert_eq!(["swam=swim", "flew=fly", "died=die"].map(role), ["agent", "agent", "theme"]);
}

#[test]
fn one_who_knows_loves_or_has_is_an_experiencer() {
    for verb in ["know", "love", "have"] {
        let tree = format!("Ann/NNP/nsubj>2 {verb}/VBD/root a/DT/det>4 dog/NN/obj>2");
        assert_eq!(roles(&tree), "experiencer theme", "{verb}");
    }
}

#[test]
fn a_passive_has_the_roles_of_its_active() {
    let passive =
        |rest| format!("Ann/NNP/nsubj:pass>3 was=be/VBD/aux:pass>3 gorped/VBN/root {rest}");
    assert_eq!(roles(&passive("by/IN/case>5 Ben/NNP/obl:agent>3")), "theme agent");
    assert_eq!(
        roles(&passive("by/IN/case>6 a/DT/det>6 bullet/NN/obl:agent>3")),
        "theme instrument"
    );
    assert_eq!(roles(&passive("a/DT/det>5 pear/NN/obj>3")), "dative theme");
}

#[test]
fn implicit_dependents_get_roles_too() {
    let gap = "the/DT/det>2 vase/NN/root Ann/NNP/nsubj>4 broke=break/VBD/acl:relcl>2";
    let (_, clause) = interpret(gap);
    let implicit = clause.dependents.iter().find(|dependent| dependent.implicit).unwrap();
    assert_eq!(implicit.role, Some(verbarium_syntax::Role::Theme));
    let control = "ice/NN/nsubj>2 began=begin/VBD/root to/TO/mark>4 melt/VB/xcomp>2";
    assert_eq!(roles(control), "theme");
}

#[test]
fn a_place_adverb_is_a_location_and_another_adverb_has_no_role() {
    let tree = "I/PRP/nsubj>2 put/VBD/root it/PRP/obj>2 there/RB/advmod>2 gently/RB/advmod>2";
    assert_eq!(roles(tree), "agent theme location -");
}

#[test]
fn aspect_follows_the_verb_and_its_context() {
    let aspect = |tree: &str| {
        let (_, clause) = interpret(&format!("Ann/NNP/nsubj>2 {tree}"));
        (clause.aspect, clause.telicity)
    };
    let (state, activity) =
        ((Aspect::Stative, Telicity::Atelic), (Aspect::Dynamic, Telicity::Atelic));
    assert_eq!(aspect("knows=know/VBZ/root Ben/NNP/obj>2"), state);
    assert_eq!(aspect("swam=swim/VBD/root for/IN/case>4 hours=hour/NNS/obl>2"), activity);
    let arrival = aspect("swam=swim/VBD/root to/IN/case>5 the/DT/det>5 island/NN/obl>2");
    assert_eq!(arrival, (Aspect::Dynamic, Telicity::Telic));
}
