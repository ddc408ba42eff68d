use std::collections::BTreeSet;

use verbarium_syntax::Relation;
use verbarium_tagger::{Model, Tagger};

use super::super::treebank::Treebank;
use super::*;

/// Enough for every rewrite to find a tree that suits it.
const TEXT: &str = "The girl who owns the goat gave him a coin. A girl who sings gave us a song. \
    She gave them the bread. We gave the cake to the girl. He picked up the red bucket. \
    They planted trees. You know the way. She was carrying a basket with two handles. \
    He explained that it was late. I can't paint the fence with a spoon. We will paint the door. \
    It would have sunk. Where did she go? He threw the ball. Farmers plant beans. \
    They called him a fool.";

fn with_stock(check: impl FnOnce(&Stock, &mut dyn FnMut(&str) -> Tree<'static>)) {
    let model = Model::embedded();
    let (mut tagger, mut treebank) = (Tagger::new(&model), Treebank::default());
    tagger.analyse(TEXT, 0, |sentence| treebank.add(&Tree::from(&*sentence), true));
    let gold = [treebank];
    check(&Stock::new(&gold, &[], 1.0, model.dictionary()), &mut |text| {
        let mut tree = None;
        tagger.analyse_utterance(text, 0, &[], |sentence| tree = Some(Tree::from(&*sentence)));
        tree.unwrap()
    });
}

#[test]
fn every_rewrite_gives_whole_trees() {
    with_stock(|stock, _| {
        let (rng, mut made) = (&mut Rng::with_seed(0), BTreeSet::new());
        for (name, tree) in (0..20_000).filter_map(|_| draw(stock, rng)) {
            assert!(tree.is_whole(), "{name}: {}", tree.text());
            assert_eq!(tree[tree.root()].relation, Relation::Root, "{name}: {}", tree.text());
            made.insert(name);
        }
        assert_eq!(made, REWRITES.iter().map(|rewrite| rewrite.name).collect());
    });
}

#[test]
fn words_move_and_change_as_each_rewrite_says() {
    let cases: [(Rewriter, &str, &str); 8] = [
        (clause::other_particle_order, "he put down the cup", "he put the cup down"),
        (clause::other_particle_order, "he put the cup down", "he put down the cup"),
        (phrase::other_dative, "I gave a pear to the girl", "I gave the girl a pear"),
        (phrase::other_dative, "I gave the girl a pear", "I gave a pear to the girl"),
        (terse::telegraphic, "she has dropped the cup", "baby drop cup"),
        (terse::verbless, "she dropped the cup", "baby cup"),
        (spelling::older_forms, "you know that he runs", "thou knowest that he runneth"),
        (spelling::reduced_have, "it must have sunk", "it musta sunk"),
    ];
    with_stock(|stock, parse| {
        for (rewriter, text, wanted) in cases {
            let (tree, rng) = (parse(text), &mut Rng::with_seed(0));
            let mut made = (0..500).filter_map(|_| rewriter(tree.clone(), stock, rng));
            assert!(made.any(|tree| tree.text() == wanted), "{text} never becomes {wanted}");
        }
    });
}

#[test]
fn a_graft_keeps_the_function_and_the_preposition_of_a_phrase() {
    with_stock(|stock, parse| {
        let (tree, rng) = (parse("He ate it with a fork."), &mut Rng::with_seed(0));
        let grafts = (0..100).filter_map(|_| graft(&tree, stock.draw(rng).0, rng));
        let texts: BTreeSet<_> = grafts.filter(Tree::is_whole).map(|tree| tree.text()).collect();
        assert_eq!(Vec::from_iter(texts), ["He ate it with a spoon."]);
    });
}
