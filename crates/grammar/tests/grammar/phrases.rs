//! Whole phrases, the choice of arguments, and copular clauses.

use verbarium_grammar::{Grammar, parse_tree};
use verbarium_syntax::{Clause, ParticlePlace, Sentence};

use crate::analyse;

/// A clause's frame, and the text of each dependent that the sentence names.
fn describe(sentence: &Sentence, clause: &Clause) -> String {
    let texts = clause.dependents.iter().filter_map(|it| Some(it.extent?.text(sentence)));
    format!("{}: {}", clause.frame, texts.collect::<Vec<_>>().join(" | "))
}

#[track_caller]
fn check(tree: &str, expected: &[&str]) {
    let (sentence, mut clauses) = (parse_tree(tree).unwrap(), Vec::new());
    Grammar::default().copula(true).clauses(&sentence, &mut clauses);
    assert_eq!(Vec::from_iter(clauses.iter().map(|it| describe(&sentence, it))), expected);
}

#[test]
fn an_antecedent_stops_short_of_its_relative_clause() {
    check(
        "Eat/VB/root the/DT/det>4 ripe/JJ/amod>4 pear/NN/obj>1 I/PRP/nsubj>6 \
         picked=pick/VBD/acl:relcl>4 ././punct>4",
        &["NP V NP: the ripe pear I picked", "NP V NP: the ripe pear | I"],
    );
}

#[test]
fn a_quoted_phrase_has_its_quotation_marks() {
    check(
        "Shout/VB/root “/``/punct>3 fire/NN/obj>1 ”/''/punct>3 ././punct>1",
        &["NP V NP: “fire”"],
    );
}

#[test]
fn a_phrase_keeps_a_quotation_mark_whose_partner_it_holds() {
    check(
        "Say/VB/root the/DT/det>3 word/NN/obj>1 “/``/punct>5 pear/NN/appos>3 ”/''/punct>5",
        &["NP V NP: the word “pear”"],
    );
}

#[test]
fn a_particle_has_one_entry_in_either_order_and_is_no_part_of_a_phrase() {
    let place = |tree| {
        let (sentence, clauses) = analyse(tree);
        let particle = clauses[0].particle.map(|id| sentence.word(id));
        assert_eq!(particle, clauses[0].particle_place.and(Some("back")));
        clauses[0].particle_place
    };
    assert_eq!(place("Take/VB/root back/RB/advmod>1 tea/NN/obj>1"), Some(ParticlePlace::Joined));
    assert_eq!(place("Take/VB/root tea/NN/obj>1 back/RB/advmod>1"), Some(ParticlePlace::Split));
    assert_eq!(place("Come/VB/root back/RB/advmod>1"), None);
    assert_eq!(place("Come/VB/root back/RP/compound:prt>1"), None);
    assert_eq!(place("Take/VB/root tea/NN/obj>1 far/RB/advmod>4 back/RB/advmod>1"), None);
    assert_eq!(place("Find/VB/root your/PRP$/nmod:poss>3 way/NN/obj>1 back/RB/advmod>1"), None);
    check(
        "Put/VB/root it/PRP/obj>1 back/RB/advmod>5 on/IN/case>5 top/NN/obl>1",
        &["NP V NP PP(on): it | on top"],
    );
}

#[test]
fn a_share_or_a_score_is_an_object_and_no_measure() {
    check(
        "Firms/NNS/nsubj>2 own/VBP/root 5/CD/nummod>4 percent/NN/obj>2 of/IN/case>6 it/PRP/nmod>4",
        &["NP V NP: Firms | 5 percent of it"],
    );
    check(
        "We/PRP/nsubj>2 won/VBD/root 5/CD/nummod>4 points=point/NNS/obj>2",
        &["NP V NP: We | 5 points"],
    );
    check(
        "It/PRP/nsubj>2 fell/VBD/root 5/CD/nummod>4 points=point/NNS/obj>2",
        &["NP V EXT: It | 5 points"],
    );
}

#[test]
fn a_measure_that_is_not_selected_is_an_object_again() {
    let frame = |rest: &str| {
        let tree = format!("It/PRP/nsubj>2 gorps/VBZ/root 5/CD/nummod>4 percent/NN/{rest}");
        let mut clauses = Vec::new();
        Grammar::default().clauses_with(&parse_tree(&tree).unwrap(), &mut clauses, |clause| {
            clause.dependents.iter_mut().for_each(|it| it.argument &= !it.is_selectable());
        });
        clauses[0].core_frame().to_string()
    };
    assert_eq!(["obj>2", "obl:unmarked>2"].map(frame), ["NP V NP", "NP V"]);
}

#[test]
fn every_chosen_argument_gets_a_slot_and_only_arguments_are_core() {
    let sentence = parse_tree(
        "To/IN/case>2 Ben/NNP/obl>4 Ann/NNP/nsubj>4 spoke/VBD/root well/RB/advmod>4 \
         in/IN/case>7 York/NNP/obl>4",
    )
    .unwrap();
    let mut clauses = Vec::new();
    Grammar::default().clauses_with(&sentence, &mut clauses, |clause| {
        assert_eq!(clause.frame.to_string(), "NP V PP(in)");
        clause
            .dependents
            .iter_mut()
            .filter(|it| it.is_selectable())
            .for_each(|it| it.argument ^= true);
    });
    assert_eq!(clauses[0].frame.to_string(), "NP V ADV PP(in) PP(to)");
    assert_eq!(clauses[0].core_frame().to_string(), "NP V ADV PP(to)");
}

#[test]
fn a_copula_takes_its_predicate_as_its_complement() {
    check(
        "Ann/NNP/nsubj>5 is=be/VBZ/cop>5 often/RB/advmod>5 very/RB/advmod>5 fond/JJ/root \
         of/IN/case>7 tea/NN/obl>5",
        &["NP V ADJ: Ann | often | very fond of tea"],
    );
    check(
        "Is=be/VBZ/cop>4 it/PRP/nsubj>4 in/IN/case>4 York/NNP/root",
        &["NP V PP(in): it | in York"],
    );
    check(
        "Trouble/NN/nsubj:outer>6 is=be/VBZ/cop>6 that/IN/mark>6 it/PRP/nsubj>6 is=be/VBZ/cop>6 \
         small/JJ/root",
        &["NP V S(that): Trouble | that it is small", "NP V ADJ: it | small"],
    );
    check(
        "Ann/NNP/nsubj>2 hopes/VBZ/root to/TO/mark>5 be/VB/cop>5 here/RB/xcomp>2",
        &["NP V INF: Ann | to be here", "NP V ADV: Ann | here"],
    );
}
