//! Arguments, constructions and telicity on hand-built trees, so that the tagger plays no part.

use verbarium_grammar::{Grammar, parse_tree};
use verbarium_semantics::Semantics;
use verbarium_syntax::{Clause, Telicity};

/// The first clause of a tree.
fn interpret(tree: &str) -> Clause {
    let sentence = parse_tree(tree).unwrap();
    let (semantics, mut clauses) = (Semantics::default(), Vec::new());
    let mut grammar = Grammar::default().copula(true);
    grammar.clauses_with(&sentence, &mut clauses, |clause| semantics.select(&sentence, clause));
    semantics.interpret(&sentence, &mut clauses);
    clauses.swap_remove(0)
}

/// *Ann*, then auxiliaries and a verb, then phrases such as `the cart`, `into the barn` and `home`.
fn clause(chain: &str, phrases: &[&str]) -> Clause {
    let (auxiliaries, verb) = chain.rsplit_once(' ').unwrap_or(("", chain));
    let root = 2 + auxiliaries.split_whitespace().count();
    let mut tokens = vec![format!("Ann/NNP/nsubj>{root}")];
    tokens.extend(auxiliaries.split_whitespace().map(|it| format!("{it}/aux>{root}")));
    tokens.push(format!("{verb}/root"));
    for phrase in phrases {
        let words: Vec<_> = phrase.split(' ').collect();
        let head = tokens.len() + words.len();
        let (last, before) = words.split_last().unwrap();
        let is_determiner = |word: &str| matches!(word, "the" | "a" | "an");
        tokens.extend(before.iter().map(|word| match is_determiner(word) {
            true => format!("{word}/DT/det>{head}"),
            false => format!("{word}/IN/case>{head}"),
        }));
        tokens.push(match before.first() {
            None if last.contains('/') => format!("{last}>{root}"),
            None => format!("{last}/RB/advmod>{root}"),
            Some(first) if is_determiner(first) => format!("{last}/NN/obj>{root}"),
            Some(_) => format!("{last}/NN/obl>{root}"),
        });
    }
    interpret(&tokens.join(" "))
}

fn past(lemma: &str, phrases: &[&str]) -> Clause {
    clause(&format!("{lemma}/VBD"), phrases)
}

#[test]
fn a_verb_selects_some_phrases_and_not_others() {
    let cases: [(&str, &[&str], &str); 11] = [
        ("rely", &["on the nurse"], "NP V PP(on)"),
        ("believe", &["in the plan"], "NP V PP(in)"),
        ("sneeze", &["in the kitchen"], "NP V"),
        ("put", &["the jug", "on the shelf", "in the evening"], "NP V NP PP(on)"),
        ("mend", &["the jug", "in the shed"], "NP V NP"),
        ("run", &["into the barn"], "NP V PP(into)"),
        ("put", &["the jug", "here"], "NP V NP ADV"),
        ("mend", &["the jug", "here"], "NP V NP"),
        ("come", &["home", "quickly"], "NP V ADV"),
        ("behave", &["well"], "NP V ADV"),
        ("sing", &["well"], "NP V"),
    ];
    let found = cases.map(|(verb, phrases, _)| past(verb, phrases).core_frame().to_string());
    assert_eq!(found, cases.map(|case| case.2));
}

#[test]
fn an_invented_verb_selects_its_goal_and_its_load_but_no_time() {
    let frame = |phrases| past("gorp", phrases).core_frame().to_string();
    assert_eq!(frame(&["the hay", "onto the truck", "in the morning"]), "NP V NP PP(onto)");
    assert_eq!(frame(&["the truck", "with hay"]), "NP V NP PP(with)");
    assert_eq!(frame(&["the parcel", "to the girl"]), "NP V NP PP(to)");
    assert_eq!(frame(&["into the barn", "slowly"]), "NP V PP(into)");
}

#[test]
fn an_amount_is_a_measure_or_an_object_by_its_verb() {
    let frame = |verb| {
        let tree = format!("It/PRP/nsubj>2 {verb}/VBD/root 25/CD/nummod>4 percent/NN/obj>2");
        interpret(&tree).core_frame().to_string()
    };
    assert_eq!(["fall", "rise", "shrink"].map(frame), ["NP V EXT"; 3]);
    // A verb that the model does not know keeps the object that the tree gave it.
    assert_eq!(frame("gorp"), "NP V NP");
    assert_eq!(past("drift", &["a mile"]).core_frame().to_string(), "NP V EXT");
    assert_eq!(["hold", "reach", "buy", "have"].map(frame), ["NP V NP"; 4]);
}

#[test]
fn a_stranded_preposition_is_judged_as_if_its_phrase_were_in_place() {
    let frame = |verb, preposition| {
        let tree = format!("Who/WP/obl>3 you/PRP/nsubj>3 {verb}/VBP/root {preposition}/IN/case>1");
        interpret(&tree).core_frame().to_string()
    };
    assert_eq!([frame("look", "at"), frame("sing", "with")], ["NP V PP(at)", "NP V"]);
    let alone = "Someone/NN/root to/TO/mark>3 talk/VB/advcl>1 to/IN/obl>3";
    assert_eq!(interpret(alone).core_frame().to_string(), "NP V PP(to)");
}

#[test]
fn a_bare_noun_phrase_is_an_adverb_only_if_it_names_a_way_a_place_or_a_span() {
    assert_eq!(past("go", &["way/NN/obl:unmarked"]).frame.to_string(), "NP V ADV");
    assert_eq!(past("go", &["herself/PRP/obl:unmarked"]).frame.to_string(), "NP V");
    assert_eq!(past("end", &["December/NNP/obl:unmarked"]).frame.to_string(), "NP V");
}

#[test]
fn leaving_out_aspect_changes_nothing_else() {
    let tree = "It/PRP/nsubj>2 seems=seem/VBZ/root to/TO/mark>4 fit/VB/xcomp>2";
    let (sentence, mut clauses) = (parse_tree(tree).unwrap(), Vec::new());
    Grammar::default().clauses(&sentence, &mut clauses);
    Semantics { gives_aspect: false, ..Semantics::default() }.interpret(&sentence, &mut clauses);
    let whole = interpret(tree);
    assert_ne!(clauses[0].aspect, whole.aspect);
    assert_eq!(
        Clause { aspect: whole.aspect, telicity: whole.telicity, ..clauses.remove(0) },
        whole
    );
}

#[test]
fn each_construction_is_found() {
    let cases: [(&str, &[&str], &str); 14] = [
        ("seem", &["tired/JJ/xcomp"], "attributive"),
        ("laugh", &["in the garden"], "intransitive"),
        ("sit", &["on the bench"], "intransitive"),
        ("run", &["into the barn"], "intransitive-motion"),
        ("gorp", &["into the barn"], "intransitive-motion"),
        ("become", &["rich/JJ/xcomp"], "intransitive-resultative"),
        ("break", &["the jug", "in the kitchen"], "transitive"),
        ("look", &["at the map"], "transitive"),
        ("lend", &["Ben/NNP/iobj", "a pen"], "ditransitive"),
        ("put", &["the jug", "on the shelf"], "caused-motion"),
        ("sneeze", &["the foam", "off the table"], "caused-motion"),
        ("give", &["the pen", "to the girl"], "caused-motion"),
        ("paint", &["the door", "red/JJ/xcomp"], "resultative"),
        ("turn", &["the straw", "into gold"], "resultative"),
    ];
    let name = |clause: Clause| clause.construction.unwrap().to_string();
    let found = cases.map(|(verb, phrases, _)| name(past(verb, phrases)));
    assert_eq!(found, cases.map(|case| case.2));
    assert_eq!(name(interpret("Ann/NNP/nsubj>3 is=be/VBZ/cop>3 tired/JJ/root")), "attributive");
    let modal = "Ann/NNP/nsubj>2 has=have/VBZ/root to/TO/mark>4 go/VB/xcomp>2";
    assert_eq!(interpret(modal).construction, None);
    let passive = "it/PRP/nsubj:pass>3 was=be/VBD/aux:pass>3 broken=break/VBN/root";
    assert_eq!(name(interpret(passive)), "passive");
}

#[test]
fn telicity_is_the_same_in_every_tense_and_aspect() {
    let chains = [
        "V/VBZ",
        "will/MD V/VB",
        "has=have/VBZ V/VBN",
        "had=have/VBD V/VBN",
        "is=be/VBZ V/VBG",
        "was=be/VBD V/VBG",
        "has=have/VBZ been=be/VBN V/VBG",
    ];
    let endings: [&[&str]; 5] =
        [&[], &["the bag"], &["to the shop"], &["the bag", "home"], &["for an hour"]];
    let verbs = "carry run build eat have think stand hold see live push write grow keep gorp";
    for verb in verbs.split(' ') {
        for phrases in endings {
            for chain in chains.map(|chain| chain.replacen("V/", &format!("{verb}/"), 1)) {
                let (inflected, simple) = (clause(&chain, phrases), past(verb, phrases));
                assert_eq!(inflected.telicity, simple.telicity, "{chain} {phrases:?}");
            }
        }
    }
}

#[test]
fn an_object_or_a_goal_gives_an_event_its_end() {
    let pairs: [(&str, &[&str], &[&str]); 6] = [
        ("walk", &["in the park"], &["to the park"]),
        ("swim", &[], &["to the island"]),
        ("push", &["the cart"], &["the cart", "into the barn"]),
        ("carry", &["the bag"], &["the bag", "home"]),
        ("eat", &["apples=apple/NNS/obj"], &["an apple"]),
        ("read", &["for an hour"], &["the letter"]),
    ];
    let found =
        pairs.map(|(verb, open, bounded)| [open, bounded].map(|it| past(verb, it).telicity));
    assert_eq!(found, [[Telicity::Atelic, Telicity::Telic]; 6]);
}
