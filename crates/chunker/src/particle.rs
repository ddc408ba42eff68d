//! Particles against adverbs, which treebanks tell apart in no one way.

use verbarium_syntax::{Relation, Tag, TokenId};

use crate::gaps::{has_object_gap, subject_of};
use crate::measure::is_measure;
use crate::rule::{self, Rule};
use crate::tree::Tree;

/// Whether a word can be a particle.
#[rustfmt::skip]
pub(crate) fn is_word(word: &str) -> bool {
    matches!(
        word,
        "up" | "down" | "in" | "out" | "on" | "off" | "back" | "away" | "over" | "around" | "round"
            | "along" | "about" | "across" | "through" | "apart" | "aside" | "forward" | "together"
    )
}

/// The *back* of *put it back on the shelf*, where the tree gives it to *shelf*.
pub(crate) fn leading(tree: Tree, oblique: TokenId) -> Option<TokenId> {
    let first = tree.children(oblique).next().filter(|_| tree.has(oblique, &[Relation::Case]))?;
    (tree[first].relation == Relation::Advmod && matches!(tree.word(first), "back" | "away"))
        .then_some(first)
}

/// What a word after a verb is to it, and by which rule, unless the tree is left to say.
pub(crate) fn reading(tree: Tree, verb: TokenId, word: TokenId) -> Option<(Relation, Rule)> {
    use Relation::*;
    let is_second = tree.child(verb, &[CompoundPrt]).is_some_and(|first| first != word);
    if !is_word(tree.word(word)) || is_second {
        return None;
    }
    let object = tree.child(verb, &[Obj]).filter(|&object| !is_measure(tree, verb, object));
    if object.is_some_and(|object| is_way(tree, object) && object < word) {
        return Some((Advmod, rule::WAY)).filter(|_| tree[word].relation == CompoundPrt);
    }
    let spoken = object.filter(|&object| object > verb);
    // Only a word such as the *right* of "put it right back" may come between.
    let start = tree.subtree(word).first;
    let is_plain = start == word || matches!(tree.word(start), "right" | "straight" | "all");
    let end = spoken.filter(|&object| object < word).map_or(verb, |id| tree.subtree(id).last);
    if !is_plain || tree.before(start) != Some(end) || tree.has(word, &[Case, Fixed, Conj]) {
        return None;
    }
    let particle = Some((CompoundPrt, rule::PARTICLE_ADVERB));
    match tree.word(word) {
        // A preposition is stranded only if its noun phrase could be elsewhere.
        _ if tree[word].relation == Obl => {
            let is_main = matches!(tree[verb].relation, Root | Conj | Parataxis);
            let fronted = tree.children(verb).any(|id| id < verb && tree.is_wh(id));
            particle
                .filter(|_| spoken.is_some() && is_main && !fronted && !tree.has(verb, &[AuxPass]))
        }
        // In "we ate lunch together" it is said of the subject.
        "together" if end != verb => particle.filter(|_| !has_plural_subject(tree, verb)),
        _ if object.is_some() || has_hidden_object(tree, verb) => particle,
        "up" | "down" | "out" | "off" | "on" | "over" => Some((CompoundPrt, rule::LONE_PARTICLE)),
        "back" | "away" | "forward" => Some((Advmod, rule::DIRECTION)),
        _ => None,
    }
}

/// Whether an object is that of the way construction: *elbowed **her way** out*.
fn is_way(tree: Tree, object: TokenId) -> bool {
    tree.has(object, &[Relation::NmodPoss]) && tree.word(object) == "way"
}

/// Whether the verb is passive, or its object is a gap.
fn has_hidden_object(tree: Tree, verb: TokenId) -> bool {
    use Relation::{Aux, AuxPass, Nsubj};
    let is_participle = tree[verb].tag == Tag::Vbn && !tree.has(verb, &[Aux, Nsubj]);
    is_participle || tree.has(verb, &[AuxPass]) || has_object_gap(tree, verb)
}

fn has_plural_subject(tree: Tree, verb: TokenId) -> bool {
    subject_of(tree, verb).is_some_and(|id| {
        matches!(tree[id].tag, Tag::Nns | Tag::Nnps)
            || matches!(tree.word(id), "we" | "they" | "us" | "them" | "'s")
            || tree.has(id, &[Relation::Conj])
    })
}
