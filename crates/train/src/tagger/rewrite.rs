//! Rewrites of a parsed sentence that keep its tree right, for kinds of text that corpora lack.

mod clause;
mod phrase;
mod spelling;
mod terse;

use fastrand::Rng;
pub use phrase::graft;
pub use spelling::contract;

use super::stock::{Stock, weighted};
use super::tree::Tree;

/// Gives the rewritten tree, or none if the tree does not suit it.
type Rewriter = for<'a> fn(Tree<'a>, &Stock<'a>, &mut Rng) -> Option<Tree<'a>>;

struct Rewrite {
    name: &'static str,
    rewriter: Rewriter,
    /// How many passages in a thousand it makes.
    share: usize,
    /// The share of those that are first cut down to one plain clause.
    plain: f32,
}

const fn rewrite(name: &'static str, rewriter: Rewriter, share: usize, plain: f32) -> Rewrite {
    Rewrite { name, rewriter, share, plain }
}

const REWRITES: [Rewrite; 21] = [
    rewrite("plain clause", spelling::contracted, 60, 1.0),
    rewrite("heavy recipient", phrase::heavy_recipient, 16, 0.75),
    rewrite("heavy phrase", phrase::heavy_phrase, 16, 0.8),
    rewrite("dative alternation", phrase::other_dative, 6, 0.6),
    rewrite("predicative noun", phrase::predicative_noun, 5, 0.0),
    rewrite("particle order", clause::other_particle_order, 8, 0.5),
    rewrite("parenthetical", clause::parenthetical, 6, 0.6),
    rewrite("imperative", clause::imperative, 12, 0.0),
    rewrite("telegraphic", terse::telegraphic, 12, 1.0),
    rewrite("verbless", terse::verbless, 8, 1.0),
    rewrite("noun phrase", terse::noun_phrase, 18, 0.0),
    rewrite("table row", terse::table_row, 4, 0.0),
    rewrite("hyphenated verb", spelling::hyphenated_verb, 5, 0.6),
    rewrite("homograph", spelling::homograph, 2, 0.9),
    rewrite("child's past", spelling::childs_past, 2, 0.9),
    rewrite("older forms", spelling::older_forms, 5, 0.6),
    rewrite("loose apostrophes", spelling::loose_apostrophes, 5, 0.3),
    rewrite("reduced have", spelling::reduced_have, 2, 0.5),
    rewrite("reduced did", spelling::reduced_did, 1, 0.0),
    rewrite("emoji", spelling::emoji, 4, 0.6),
    rewrite("hashtag", spelling::hashtag, 4, 0.7),
];

/// For about a fifth of the draws, a rewritten sentence and the name of its rewrite.
pub fn draw<'a>(stock: &Stock<'a>, rng: &mut Rng) -> Option<(&'static str, Tree<'a>)> {
    if rng.usize(..1000) >= REWRITES.iter().map(|rewrite| rewrite.share).sum() {
        return None;
    }
    let (rewrite, _) = weighted(&REWRITES, |rewrite| rewrite.share, rng);
    let is_plain = rng.f32() < rewrite.plain;
    let mut tree = stock.find(rng, |tree, rng| {
        let tree = if is_plain { clause::plain(&tree, rng)? } else { tree };
        (tree.len() <= 30).then(|| (rewrite.rewriter)(tree, stock, rng))?
    })?;
    if rng.f32() < 0.85 {
        tree[0].capitalise();
    }
    Some((rewrite.name, tree))
}

/// A random one of the words that pass a test.
fn any_word(tree: &Tree, rng: &mut Rng, mut suits: impl FnMut(usize) -> bool) -> Option<usize> {
    rng.choice(tree.places().filter(|&at| suits(at)).collect::<Vec<_>>())
}

/// A random one of some words that have spaces between them.
fn one_of(words: &'static str, rng: &mut Rng) -> &'static str {
    words.split(' ').nth(rng.usize(..words.split(' ').count())).unwrap_or(words)
}

#[cfg(test)]
mod tests;
