use verbarium_syntax::{Category, Relation, Sentence, TokenId};
use verbarium_tagger::{Model, Tagger};

/// A verb as `kinds.txt` writes it.
fn reading(sentence: &Sentence, verb: TokenId) -> String {
    let dependents = sentence.tokens().iter().filter(|token| token.head == Some(verb));
    let marks: String = dependents
        .map(|token| match token.relation {
            Relation::Nsubj | Relation::NsubjPass => " S",
            Relation::Iobj => " I",
            Relation::Obj => " O",
            Relation::Xcomp | Relation::Ccomp => " P",
            _ => "",
        })
        .collect();
    // Treebanks call a lone object indirect if the verb could take another.
    let marks = if marks.contains('O') { marks } else { marks.replace('I', "O") };
    sentence.lemma(verb).to_owned() + &marks
}

#[test]
fn the_score_and_the_misses_of_each_kind() {
    let (mut tagger, mut report) = (Tagger::new(&Model::embedded()), String::new());
    for kind in include_str!("kinds.txt").split("\n\n").skip(1) {
        let (name, cases) = kind.split_once('\n').unwrap();
        let mut misses = Vec::new();
        for (text, wanted) in cases.lines().map(|line| line.split_once(" | ").unwrap()) {
            let mut found = Vec::new();
            tagger.analyse(text, 0, |sentence| {
                let verbs = sentence.ids().filter(|&id| sentence[id].category == Category::Verb);
                found.extend(verbs.map(|verb| reading(sentence, verb)));
            });
            if !(found.iter().any(|verb| verb == wanted) || wanted == "-" && found.is_empty()) {
                misses.push(format!("  {text} {found:?}\n"));
            }
        }
        let total = cases.lines().count();
        report += &format!("{name} {} of {total}\n{}", total - misses.len(), misses.concat());
    }
    insta::assert_snapshot!(report);
}
