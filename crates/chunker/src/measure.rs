//! Phrases that have the form of a measure. Whether the verb takes one is the caller's to say.

use verbarium_syntax::{Category, Relation, Tag, TokenId};

use crate::tree::{REACH, Tree};

/// Whether an object may say how far something goes, and name nothing: *fell 5 percent*.
pub(crate) fn is_measure(tree: Tree, verb: TokenId, object: TokenId) -> bool {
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
        "foot" => !personal && !tree.has(object, &[Relation::Amod]),
        unit if is_distance(unit) => true,
        "percent" | "pct" | "%" => !personal,
        "cent" if per => !personal,
        // "She scored two points", "he holds two degrees".
        "degree" | "point" if !personal && !tree.has(object, &[Relation::Amod]) => true,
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

/// The word that counts a unit: ***five** miles*, *$**5***, ***a** mile*.
pub(crate) fn numeral(tree: Tree, unit: TokenId) -> Option<TokenId> {
    let is_one = |id| matches!(tree.word(id), "a" | "an") && is_length(tree.lemma(unit));
    if !tree.has(unit, &[Relation::Nummod, Relation::Det]) {
        return None;
    }
    let is_unit = matches!(tree[unit].category, Category::Noun | Category::Sym)
        && !tree.has(unit, &[Relation::NmodPoss])
        && !tree.having(unit, &[Relation::Det]).any(|id| tree.word(id) == "the");
    tree.children(unit)
        .take(REACH)
        .find(|&id| is_unit && (tree[id].relation == Relation::Nummod || is_one(id)))
}

/// Whether a unit is one of length. Nearly any verb may take such a measure.
pub fn is_distance(unit: &str) -> bool {
    is_length(unit) || matches!(unit, "meter" | "yard" | "foot")
}

/// Whether a noun can only be a unit of length.
#[rustfmt::skip]
fn is_length(lemma: &str) -> bool {
    matches!(
        lemma,
        "mile" | "kilometre" | "kilometer" | "km" | "metre" | "centimetre" | "centimeter" | "cm"
            | "inch"
    )
}
