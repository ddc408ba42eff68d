//! Rewrites that leave words out, as small children and tables do.

use fastrand::Rng;
use verbarium_syntax::Relation::*;
use verbarium_syntax::{Category, Tag};
use verbarium_tagger::training::Entry;

use super::clause::{is_short, with_stop};
use super::{Stock, Tree, any_word, one_of};

const FAMILIAR: &str = "Mommy Mummy Mama Daddy Papa Grandma Nana baby doggy doggie kitty teddy dolly bunny man boy girl";

/// A clause with no function words and a bare verb: *Baby drop cup.*
pub fn telegraphic<'a>(tree: Tree<'a>, stock: &Stock<'a>, rng: &mut Rng) -> Option<Tree<'a>> {
    let mut tree = bare_clause(tree, rng)?;
    let verb = tree.root();
    if tree[verb].tag != Tag::Vbg && rng.f32() < 0.85 {
        tree[verb].form = stock.lemma(&tree[verb]).into();
        tree[verb].tag = Tag::Vbp;
    } else if tree[verb].tag != Tag::Vbg && !tree[verb].tag.is_finite() {
        return None;
    }
    Some(tree)
}

/// The same without its verb, which the tagger must not find among the nouns: *Daddy hat.*
pub fn verbless<'a>(tree: Tree<'a>, _: &Stock, rng: &mut Rng) -> Option<Tree<'a>> {
    let mut tree = bare_clause(tree, rng)?;
    let verb = tree.root();
    let object = tree.dependent(verb, &[Obj]).filter(|&at| tree[at].category == Category::Noun)?;
    let subject = tree.dependent(verb, &[Nsubj])?;
    if rng.f32() < 0.4 && tree[subject].is_noun() {
        tree[subject].form = one_of("I you me he she we", rng).into();
        (tree[subject].category, tree[subject].tag) = (Category::Pron, Tag::Prp);
    }
    for at in tree.dependents(verb).collect::<Vec<_>>() {
        tree[at].head = object;
    }
    (tree[verb].head, tree[object].relation) = (object, Root);
    Some(tree.without(|at| at == verb || matches!(tree[at].relation, CompoundPrt | Iobj)))
}

/// A short active clause without articles or auxiliaries, whose subject a child might name.
fn bare_clause<'a>(tree: Tree<'a>, rng: &mut Rng) -> Option<Tree<'a>> {
    let mut tree = tree.without(|at| {
        matches!(tree[at].relation, Det | Aux | OblUnmarked)
            || matches!(tree[at].tag, Tag::Pos | Tag::PrpPossessive)
            || tree[at].category == Category::Part
    });
    let subject = tree.dependent(tree.root(), &[Nsubj])?;
    let is_simple = tree.len() <= 6 && tree.iter().all(|node| node.form.len() <= 8);
    let is_animate = tree[subject].is("I you he she we they");
    (is_simple && is_animate && !tree[tree.root()].is("is was are were")).then_some(())?;
    if rng.f32() < 0.85 {
        let name = one_of(FAMILIAR, rng);
        let is_name = name.starts_with(char::is_uppercase);
        let (category, tag) =
            if is_name { (Category::Propn, Tag::Nnp) } else { (Category::Noun, Tag::Nn) };
        tree = tree.replace(subject, Tree::word(name, category, tag))?;
    }
    Some(tree)
}

/// A noun phrase alone, as a heading or an answer is: *Water damage in the hall.*
pub fn noun_phrase<'a>(tree: Tree<'a>, stock: &Stock, rng: &mut Rng) -> Option<Tree<'a>> {
    let mut phrase = bare_noun_phrase(&tree, rng).filter(|phrase| phrase.len() > 1)?;
    // Those are worth most whose first word could be giving an order.
    (stock.dictionary.lists(&phrase[0].form, Entry::VERB) || rng.f32() < 0.3).then_some(())?;
    if rng.f32() < 0.7 {
        phrase = with_stop(phrase, ".");
    }
    Some(phrase)
}

fn bare_noun_phrase<'a>(tree: &Tree<'a>, rng: &mut Rng) -> Option<Tree<'a>> {
    let noun = any_word(tree, rng, |at| {
        tree[at].category == Category::Noun && tree[at].relation != Compound
    })?;
    let phrase = tree.phrase(noun, |at| matches!(tree[at].relation, Amod | Compound | Nmod | Conj));
    let has_verb = phrase.iter().any(|node| node.tag.is_verb());
    (is_short(&phrase, 1..=7) && !has_verb).then_some(phrase)
}

/// A label and its figures, much abbreviated: *Avg rainfl 12 in vs nine in*.
pub fn table_row<'a>(tree: Tree<'a>, stock: &Stock<'a>, rng: &mut Rng) -> Option<Tree<'a>> {
    let mut row = bare_noun_phrase(&tree, rng).filter(|phrase| phrase.len() <= 3)?;
    for column in 0..rng.usize(1..=3) {
        let mut figure = stock.find(rng, |donor, rng| {
            let number = any_word(&donor, rng, |at| {
                donor[at].relation == Nummod && donor[at].head == at + 1
            })?;
            Some(donor.select(number..number + rng.usize(1..=2)))
        })?;
        let is_compared = column > 0 && rng.bool();
        if is_compared {
            figure
                .prepend(Tree::word(one_of("vs vs. v against", rng), Category::Adp, Tag::In), Case);
        }
        row.append(figure, if is_compared { Nmod } else { Dep });
    }
    for node in row.iter_mut().filter(|node| node.is_content_word() && node.form.is_ascii()) {
        let letters = node.form.char_indices();
        node.form = match rng.usize(..3) {
            0 => letters.take(rng.usize(3..=4)).map(|it| it.1).collect(),
            1 => letters
                .filter(|&(at, it)| at == 0 || !"aeiou".contains(it))
                .map(|it| it.1)
                .collect(),
            _ => continue,
        };
    }
    Some(row)
}
