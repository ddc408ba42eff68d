//! Rewrites of whole clauses.

use fastrand::Rng;
use verbarium_syntax::Relation::*;
use verbarium_syntax::{Category, Tag};
use verbarium_tagger::training::Gap;

use super::{Stock, Tree, any_word, one_of};

/// One clause without most of its modifiers: *The tide lifted the boat off the sand.*
///
/// Linguists' examples and experimental stimuli are like this, and real text seldom is.
pub fn plain<'a>(tree: &Tree<'a>, rng: &mut Rng) -> Option<Tree<'a>> {
    let verb = any_word(tree, rng, |at| can_stand_alone(tree, at))?;
    let mut kept = vec![false; tree.len()];
    kept[verb] = true;
    for at in tree.dependents(verb) {
        kept[at] = match tree[at].relation {
            Nsubj | NsubjPass | Aux | AuxPass | Obj | Iobj | CompoundPrt => true,
            Obl | OblAgent | OblUnmarked => at > verb && rng.f32() < 0.75,
            Advmod if tree[at].category == Category::Part || at == verb + 1 => true,
            Advmod => at + 1 >= verb && rng.bool(),
            _ => false,
        };
    }
    let keeps_modifiers = rng.f32() < 0.3;
    // Twice, to reach a possessor's own determiner and ending.
    for _ in 0..2 {
        for (at, node) in tree.iter().enumerate() {
            let is_needed = matches!(node.relation, Det | Case | NmodPoss | Nummod | Fixed)
                || (keeps_modifiers || tree[node.head].relation == OblUnmarked)
                    && matches!(node.relation, Amod | Compound | Flat);
            kept[at] |= kept[node.head] && node.head != verb && is_needed;
        }
    }
    Some(with_stop(tree.select(tree.places().filter(|&at| kept[at])), "."))
}

/// Whether a word is the verb of a statement that has no clause for a complement.
fn can_stand_alone(tree: &Tree, verb: usize) -> bool {
    let is_whole = || {
        let subject = tree.dependent(verb, &[Nsubj, NsubjPass]).filter(|&at| at < verb)?;
        let first = tree.dependent(verb, &[Aux, AuxPass]).unwrap_or(verb);
        let is_fronted = |at: usize| at < subject && matches!(tree[at].relation, Obj | Obl);
        let asks = matches!(tree[subject].tag, Tag::Wp | Tag::Wdt);
        Some(
            subject < first
                && tree[first].tag.is_finite()
                && !asks
                && !tree.dependents(verb).any(is_fronted),
        )
    };
    tree[verb].category == Category::Verb
        && matches!(tree[verb].relation, Root | Advcl | Conj | Ccomp)
        && is_whole() == Some(true)
        && tree.dependent(verb, &[Ccomp, Xcomp, Expl, Parataxis]).is_none()
}

pub fn with_stop<'a>(mut tree: Tree<'a>, stop: &'a str) -> Tree<'a> {
    tree.append(Tree::word(stop, Category::Punct, Tag::Stop), Punct);
    tree
}

/// A verb with what follows it in its own clause, if that is short and has no punctuation.
pub fn verb_phrase<'a>(tree: &Tree<'a>, verb: usize, rng: &mut Rng) -> Option<Tree<'a>> {
    let phrase = tree.phrase(verb, |at| match tree[at].relation {
        Obj | Iobj | CompoundPrt | Xcomp | Ccomp => at > verb,
        Obl | OblAgent | OblUnmarked | Advmod | Advcl => at > verb && rng.f32() < 0.8,
        _ => false,
    });
    is_short(&phrase, 2..=11).then_some(phrase)
}

pub fn is_short(phrase: &Tree, lengths: std::ops::RangeInclusive<usize>) -> bool {
    lengths.contains(&phrase.len()) && phrase.iter().all(|node| node.category != Category::Punct)
}

/// *Took back the book* for *took the book back*, and the reverse.
pub fn other_particle_order<'a>(tree: Tree<'a>, _: &Stock, rng: &mut Rng) -> Option<Tree<'a>> {
    let particle = any_word(&tree, rng, |at| {
        tree[at].relation == CompoundPrt || tree[at].relation == Advmod && tree[at].is("back away")
    })?;
    let verb = tree[particle].head;
    let object = tree.dependent(verb, &[Obj]).filter(|&at| tree[at].tag != Tag::Prp)?;
    let span = tree.span(object).filter(|span| span.len() <= 7)?;
    let mut order: Vec<usize> = tree.places().collect();
    if (particle, span.start) == (verb + 1, verb + 2) {
        order[particle..span.end].rotate_left(1);
    } else if (span.start, particle) == (verb + 1, span.end) {
        order[span.start..=particle].rotate_right(1);
    } else {
        return None;
    }
    Some(tree.select(order))
}

/// *The tide, she noted, had turned* and *The tide had turned, she noted.*
pub fn parenthetical<'a>(tree: Tree<'a>, stock: &Stock<'a>, rng: &mut Rng) -> Option<Tree<'a>> {
    let subject = tree.span(tree.dependent(tree.root(), &[Nsubj, NsubjPass])?)?;
    let is_statement =
        subject.start == 0 && tree.get(subject.end)?.gap != Gap::None && tree.last()?.form == ".";
    let mut tree = is_statement.then(|| tree.without(|at| at + 1 == tree.len()))?;
    let mut aside = stock.find(rng, |donor, rng| {
        let verb = any_word(&donor, rng, |at| {
            matches!(donor[at].tag, Tag::Vbd | Tag::Vbz)
                && donor[at].category == Category::Verb
                && !donor[at].is("said says")
                && donor.dependent(at, &[Ccomp]).is_some()
                && donor.dependent(at, &[Obj, Xcomp, Expl, CompoundPrt]).is_none()
        })?;
        let aside = donor.phrase(verb, |at| matches!(donor[at].relation, Nsubj | Iobj));
        let speaks = aside[0].relation != Root && !aside[0].is("it this that which who");
        (speaks && is_short(&aside, 2..=4)).then_some(aside)
    })?;
    let comma = || Tree::word(",", Category::Punct, Tag::Comma);
    if rng.bool() {
        aside.prepend(comma(), Punct);
        aside.append(comma(), Punct);
        tree.attach(subject.end, aside, tree.root(), Parataxis);
        Some(with_stop(tree, "."))
    } else {
        tree.append(comma(), Punct);
        aside.prepend(tree, Ccomp);
        Some(with_stop(aside, "."))
    }
}

/// An order, often with a verb that is a noun too and without articles: *Dust tin with flour.*
pub fn imperative<'a>(tree: Tree<'a>, stock: &Stock<'a>, rng: &mut Rng) -> Option<Tree<'a>> {
    let verb = any_word(&tree, rng, |at| {
        (tree[at].category, tree[at].tag) == (Category::Verb, Tag::Vb)
            && !tree[at].is("have be")
            && tree
                .dependent(at, &[Obj])
                .is_some_and(|object| object > at && tree[object].is_noun())
    })?;
    let mut order = verb_phrase(&tree, verb, rng)?;
    let stop = one_of(". . . !", rng);
    if rng.f32() < 0.12 {
        let subject = one_of("you you somebody someone everybody anybody nobody", rng);
        let tag = if subject == "you" { Tag::Prp } else { Tag::Nn };
        order.prepend(Tree::word(subject, Category::Pron, tag), Nsubj);
        if subject == "you" || subject == "anybody" {
            order.prepend(Tree::word("n't", Category::Part, Tag::Rb), Advmod);
            order.prepend(Tree::word("do", Category::Aux, Tag::Vb), Aux);
            order[1].gap = Gap::None;
        }
        return Some(with_stop(order, stop));
    }
    if order.dependent(0, &[Iobj, Xcomp, Ccomp]).is_none() && rng.f32() < 0.6 {
        order[0].form = rng.choice(&stock.noun_like_verbs)?.clone().into();
    }
    // With no article and nothing after its object, it would as likely be a compound noun.
    if order.dependents(0).count() > 1 && rng.f32() < 0.7 {
        order = order.without(|at| order[at].is("the a an your"));
    }
    Some(with_stop(order, stop))
}
