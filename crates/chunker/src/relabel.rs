//! One scheme for every tree.
//!
//! Treebanks link some constructions now one way and now another, and parsers learn both. These
//! rules choose, so that one construction has one reading.

use verbarium_syntax::{Category, Relation, Spatial, Tag, Token, TokenId};

use crate::measure::is_measure;
use crate::oblique::is_time;
use crate::particle;
use crate::rule::{self, Rule};
use crate::tree::{SUBJECTS, Tree};

/// A link to put in place of the tree's own.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Link {
    pub word: TokenId,
    pub head: Option<TokenId>,
    pub relation: Relation,
    /// The verb whose clause it changes, and the rule that says so.
    pub reason: Option<(TokenId, Rule)>,
}

/// Lists the links to change.
pub(crate) fn find(tree: Tree, links: &mut Vec<Link>) {
    use Relation::*;
    for verb in tree.ids().filter(|&id| tree.is_verb(id)) {
        let mut link = |word, relation, rule| {
            links.push(Link { word, head: Some(verb), relation, reason: Some((verb, rule)) });
        };
        for child in tree.children(verb) {
            match tree[child].relation {
                Obj if is_measure(tree, verb, child) => {
                    link(child, OblUnmarked, rule::MEASURE_OBJECT);
                    if let Some(first) = tree.child(verb, &[Iobj]) {
                        link(first, Obj, rule::MEASURE_OBJECT);
                    }
                }
                Obj if is_inverted_subject(tree, verb, child) => {
                    link(child, Nsubj, rule::INVERSION)
                }
                Vocative | Discourse if is_early_subject(tree, verb, child) => {
                    link(child, Nsubj, rule::EARLY_SUBJECT);
                }
                Advmod | CompoundPrt | Obl if child > verb => {
                    let word = particle::leading(tree, child).unwrap_or(child);
                    match particle::reading(tree, verb, word) {
                        Some((relation, rule)) if relation != tree[word].relation => {
                            link(word, relation, rule);
                        }
                        _ => {}
                    }
                    if particle::is_word(tree.word(child)) {
                        let paths = tree.having(child, &[Obl, Nmod]);
                        paths
                            .filter(|&path| path > child && is_spatial(tree, path))
                            .for_each(|path| link(path, Obl, rule::PATH));
                    }
                }
                _ => {}
            }
        }
        serial_verb(tree, verb, links);
    }
}

/// *Go get your coat*: the second verb is the complement of the first.
fn serial_verb(tree: Tree, go: TokenId, links: &mut Vec<Link>) {
    let is_base = |&id: &TokenId| match tree[id].tag {
        Tag::Vb | Tag::Vbp => tree.is_verb(id),
        // The CHILDES treebank tags some as nouns, though no noun has an object.
        Tag::Nn => {
            (tree[id].head, tree[id].relation) == (Some(go), Relation::Compound)
                && tree.has(id, &[Relation::Obj, Relation::Obl])
        }
        _ => false,
    };
    let is_serial = |next: &TokenId| {
        is_base(next) && matches!(tree.word(go), "go" | "come") && tree.word(*next) != tree.word(go)
    };
    let Some(next) = tree.after(go).next().filter(is_serial) else { return };
    if tree[go].head == Some(next) && tree[go].relation != Relation::Reparandum {
        let Link { head, relation, .. } = Link::of(tree, next);
        links.push(Link { word: go, head, relation, reason: None });
        let opening = tree.children(next).filter(|&child| child < go);
        links.extend(opening.map(|child| Link { head: Some(go), ..Link::of(tree, child) }));
    } else if tree[next].head != Some(go) || tree.has(next, SUBJECTS) {
        return;
    }
    let reason = Some((go, rule::SERIAL_VERB));
    links.push(Link { word: next, head: Some(go), relation: Relation::Xcomp, reason });
}

impl Link {
    /// Puts the link in place of a token's own.
    pub fn apply(self, token: &mut Token) {
        if (token.tag, token.relation, self.relation)
            == (Tag::Nn, Relation::Compound, Relation::Xcomp)
        {
            (token.category, token.tag) = (Category::Verb, Tag::Vb);
            token.frame_confidence = token.link_confidence;
        }
        (token.head, token.relation) = (self.head, self.relation);
        // The rule vouches for a link that a parser doubted for want of a convention.
        token.link_confidence = token.link_confidence.max(0.9);
    }

    fn of(tree: Tree, word: TokenId) -> Self {
        Self { word, head: tree[word].head, relation: tree[word].relation, reason: None }
    }
}

fn is_spatial(tree: Tree, phrase: TokenId) -> bool {
    tree.child(phrase, &[Relation::Case]).is_some_and(|case| Spatial::of(tree.word(case)).is_some())
}

/// *On the shelf stands **a clock**.*
fn is_inverted_subject(tree: Tree, verb: TokenId, object: TokenId) -> bool {
    let is_place = |id| id < verb && is_spatial(tree, id) && !is_time(tree, id);
    object > verb
        && tree[verb].relation == Relation::Root
        && tree.leading_tag(verb).is_finite()
        && !tree.has(verb, SUBJECTS)
        && tree.having(verb, &[Relation::Obl]).any(is_place)
}

/// A transcript sets a vocative off, so a young child's *Mommy eat cookie* has a subject.
fn is_early_subject(tree: Tree, verb: TokenId, word: TokenId) -> bool {
    tree.telegraphic
        && tree.before(verb) == Some(word)
        && matches!(tree[word].category, Category::Noun | Category::Propn | Category::Pron)
        && !tree.has(verb, SUBJECTS)
}
