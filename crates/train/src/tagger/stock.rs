//! All the trees that there are to learn from, and the words that rewrites borrow from them.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use verbarium_syntax::{Category, Relation, Tag};
use verbarium_tagger::training::{Dictionary, Entry, Inflection, lemma};

use super::tree::{Node, Tree};
use super::treebank::{Treebank, folded};

/// How many trees are looked through for words of each kind.
const SURVEYED: usize = 400_000;
/// How many trees are tried before a search is given up.
const TRIES: usize = 600;

pub struct Stock<'a> {
    pub dictionary: Dictionary<'a>,
    gold: &'a [Treebank],
    silver: &'a [Treebank],
    gold_share: f32,
    /// The common nouns that take *who*.
    pub people: BTreeSet<String>,
    /// The verbs that take two objects, for each tag.
    pub givers: BTreeMap<Tag, Vec<String>>,
    /// The transitive verbs that are nouns too.
    pub noun_like_verbs: Vec<String>,
}

impl<'a> Stock<'a> {
    pub fn new(
        gold: &'a [Treebank],
        silver: &'a [Treebank],
        gold_share: f32,
        dictionary: Dictionary<'a>,
    ) -> Self {
        let mut stock = Self {
            dictionary,
            gold,
            silver,
            gold_share: if silver.is_empty() { 1.0 } else { gold_share },
            people: BTreeSet::new(),
            givers: BTreeMap::new(),
            noun_like_verbs: Vec::new(),
        };
        stock.survey();
        stock
    }

    /// A random tree, as its treebank and its place there, and whether it is gold.
    pub fn draw(&self, rng: &mut Rng) -> (&'a Treebank, usize, bool) {
        let is_gold = rng.f32() < self.gold_share;
        let treebanks = if is_gold { self.gold } else { self.silver };
        let (treebank, first) = weighted(treebanks, Treebank::trees, rng);
        (treebank, first, is_gold)
    }

    /// What `make` gives for the first random tree that suits it. Each begins with a small letter,
    /// so that its words may go anywhere.
    pub fn find<T>(
        &self,
        rng: &mut Rng,
        mut make: impl FnMut(Tree<'a>, &mut Rng) -> Option<T>,
    ) -> Option<T> {
        (0..TRIES).find_map(|_| {
            let (treebank, place, _) = self.draw(rng);
            let (mut tree, _) = treebank.trees_from(place).next()?;
            let first = tree.iter_mut().find(|node| node.category != Category::Punct)?;
            if first.category != Category::Propn && first.form != "I" {
                first.form = first.form.to_lowercase().into();
            }
            make(tree, rng)
        })
    }

    pub fn lemma(&self, node: &Node) -> String {
        let mut found = folded(&node.form);
        if let Some(inflection) = Inflection::of(node.category, node.tag) {
            lemma(self.dictionary, &found.clone(), inflection, &mut found);
        }
        found
    }

    fn survey(&mut self) {
        let treebanks = || self.gold.iter().chain(self.silver);
        let share = SURVEYED as f32 / treebanks().map(Treebank::trees).sum::<usize>() as f32;
        let trees = treebanks()
            .flat_map(|it| it.trees_from(0).take((it.trees() as f32 * share) as usize + 1));
        let (mut people, mut givers, mut noun_like) =
            (BTreeMap::<_, i32>::new(), BTreeMap::<_, i32>::new(), BTreeMap::<_, i32>::new());
        for (tree, _) in trees {
            for node in tree.iter() {
                let head = &tree[node.head];
                let is_plain = || head.form.bytes().all(|byte| byte.is_ascii_lowercase());
                match node.relation {
                    Relation::Iobj
                        if is_plain() && tree.dependent(node.head, &[Relation::Obj]).is_some() =>
                    {
                        *givers.entry((head.tag, head.form.to_string())).or_default() += 1;
                    }
                    Relation::Obj if is_plain() && head.category == Category::Verb => {
                        *noun_like.entry(self.lemma(head)).or_default() += 1;
                    }
                    Relation::Nsubj if head.relation == Relation::AclRelcl => {
                        let noun = &tree[head.head];
                        let sign = i32::from(node.is("who")) - i32::from(node.is("which"));
                        if noun.category == Category::Noun {
                            *people.entry(noun.form.to_string()).or_default() += sign;
                        }
                    }
                    _ => {}
                }
            }
        }
        // One use may be the parser's mistake.
        self.people = people.into_iter().filter(|it| it.1 >= 2).map(|it| it.0).collect();
        for ((tag, verb), uses) in givers.into_iter().filter(|it| it.1 >= 3) {
            let copies = uses.ilog2() as usize;
            self.givers.entry(tag).or_default().extend(std::iter::repeat_n(verb, copies));
        }
        let lists = |word: &str, part| self.dictionary.lists(word, part);
        noun_like.retain(|it, uses| *uses >= 2 && lists(it, Entry::NOUN) && lists(it, Entry::VERB));
        self.noun_like_verbs = noun_like.into_keys().collect();
    }
}

/// An item drawn by its weight, and a number below that weight.
pub fn weighted<'a, T>(
    items: &'a [T],
    weight: impl Fn(&T) -> usize,
    rng: &mut Rng,
) -> (&'a T, usize) {
    let mut ticket = rng.usize(..items.iter().map(&weight).sum::<usize>());
    let drawn =
        items.iter().find(|it| ticket.checked_sub(weight(it)).map(|left| ticket = left).is_none());
    (drawn.expect("the ticket is below the sum"), ticket)
}
