//! One scheme for every tree.
//!
//! Treebanks link some constructions now one way and now another, and parsers learn both. These
//! rules choose, so that one construction has one reading.

use verbarium_syntax::{Category, Relation, Spatial, Tag, Token, TokenId};

use crate::gaps::has_object_gap;
use crate::oblique::{is_length, is_time, numeral};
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
                    let word = leading_particle(tree, child).unwrap_or(child);
                    if is_particle(tree, verb, word) {
                        link(word, CompoundPrt, rule::PARTICLE_ADVERB);
                    }
                    if is_particle_word(tree.word(child)) {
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
    let is_motion = matches!(tree.word(go), "go" | "come");
    let Some(next) = tree
        .after(go)
        .next()
        .filter(|next| is_motion && is_base(next) && tree.word(*next) != tree.word(go))
    else {
        return;
    };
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

/// Whether an adverb is the particle of a verb that has an object, and so could precede that.
fn is_particle(tree: Tree, verb: TokenId, word: TokenId) -> bool {
    use Relation::*;
    if !is_particle_word(tree.word(word)) || tree.has(verb, &[CompoundPrt]) {
        return false;
    }
    let object = tree.child(verb, &[Obj]).filter(|&object| !is_measure(tree, verb, object));
    // In the way construction the adverb is a path: there is no "found back his way".
    if object.is_some_and(|object| tree.word(object) == "way" && tree.has(object, &[NmodPoss])) {
        return false;
    }
    let spoken = object.filter(|&object| object > verb);
    // Only a word such as the *right* of "put it right back" may come between.
    let start = tree.subtree(word).first;
    let is_plain = start == word || matches!(tree.word(start), "right" | "straight" | "all");
    let end = spoken.filter(|&object| object < word).map_or(verb, |id| tree.subtree(id).last);
    if !is_plain || tree.before(start) != Some(end) || tree.has(word, &[Case, Fixed, Conj]) {
        return false;
    }
    match tree[word].relation {
        // A preposition is stranded only if its noun phrase could be elsewhere.
        Obl => {
            let is_main = matches!(tree[verb].relation, Root | Conj | Parataxis);
            let fronted = tree.children(verb).any(|id| id < verb && tree.is_wh(id));
            spoken.is_some() && is_main && !fronted && !tree.has(verb, &[AuxPass])
        }
        // In "we ate lunch together" it is said of the subject.
        _ if tree.word(word) == "together" && end != verb => !has_plural_subject(tree, verb),
        _ => {
            let is_participle = tree[verb].tag == Tag::Vbn && !tree.has(verb, &[Aux, Nsubj]);
            object.is_some()
                || is_participle
                || tree.has(verb, &[AuxPass])
                || has_object_gap(tree, verb)
        }
    }
}

/// The *back* of *put it back on the shelf*, where the tree gives it to *shelf*.
fn leading_particle(tree: Tree, oblique: TokenId) -> Option<TokenId> {
    let first = tree.children(oblique).next().filter(|_| tree.has(oblique, &[Relation::Case]))?;
    (tree[first].relation == Relation::Advmod && matches!(tree.word(first), "back" | "away"))
        .then_some(first)
}

#[rustfmt::skip]
fn is_particle_word(word: &str) -> bool {
    matches!(
        word,
        "up" | "down" | "in" | "out" | "on" | "off" | "back" | "away" | "over" | "around" | "round"
            | "along" | "about" | "across" | "through" | "apart" | "aside" | "forward" | "together"
    )
}

fn is_spatial(tree: Tree, phrase: TokenId) -> bool {
    tree.child(phrase, &[Relation::Case]).is_some_and(|case| Spatial::of(tree.word(case)).is_some())
}

fn has_plural_subject(tree: Tree, verb: TokenId) -> bool {
    crate::gaps::subject_of(tree, verb).is_some_and(|id| {
        matches!(tree[id].tag, Tag::Nns | Tag::Nnps)
            || matches!(tree.word(id), "we" | "they" | "us" | "them" | "'s")
            || tree.has(id, &[Relation::Conj])
    })
}

/// Whether an object says how far something goes, and names nothing: *fell 5 percent*.
fn is_measure(tree: Tree, verb: TokenId, object: TokenId) -> bool {
    use Relation::{Case, Iobj, Nmod, Nsubj, Obl};
    if object < verb || numeral(tree, object).is_none() || tree.lemma(verb) == "have" {
        return false;
    }
    let marked = |phrase, word| tree.having(phrase, &[Case]).any(|id| tree.word(id) == word);
    let is_person =
        |id: TokenId| tree[id].tag == Tag::Prp && !matches!(tree.word(id), "it" | "they");
    // "Owns 5 percent of the firm", "paid him 5 percent".
    let is_share = tree.having(object, &[Nmod]).any(|whole| marked(whole, "of"));
    let receives = |id| is_person(id) || tree[id].category == Category::Propn;
    if is_share || tree.child(verb, &[Iobj]).is_some_and(receives) {
        return false;
    }
    let personal = tree.child(verb, &[Nsubj]).is_some_and(is_person);
    let per = tree.before(object).is_some_and(|id| tree.word(id) == "per");
    match tree.lemma(object) {
        unit if is_length(unit) => true,
        "meter" | "yard" => true,
        "percent" | "pct" | "%" => !personal,
        "cent" if per => !personal,
        // "She scored two points", "he holds two degrees".
        "degree" | "foot" | "point" if !personal && !tree.has(object, &[Relation::Amod]) => true,
        // "Rose 50 cents to 12 dollars".
        _ => tree.having(verb, &[Obl]).any(|level| {
            let alike = is_amount(tree, object) && is_amount(tree, level);
            level > object && marked(level, "to") && alike && !personal
        }),
    }
}

fn is_amount(tree: Tree, id: TokenId) -> bool {
    matches!(tree[id].category, Category::Num | Category::Sym)
        || matches!(
            tree.lemma(id),
            "cent" | "dollar" | "penny" | "pence" | "pound" | "euro" | "yen"
        )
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
