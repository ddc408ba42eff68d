//! Draws passages to learn from, and turns them into the network's input.

use std::ops::Range;

use fastrand::Rng;
use verbarium_tagger::training::{Gap, LONGEST_PASSAGE, WordFeatures, gap_row, pair_row, tag_row};

use super::disguise::Disguises;
use super::layout::Layout;
use super::rewrite;
use super::stock::Stock;
use super::tree::Tree;
use super::treebank::Label;
use super::vocabulary::Vocabulary;

/// The tokens in a batch. Batches that are nearly equal keep threads from waiting for each other.
const TOKENS: Range<usize> = 985..1025;
/// The share of word pairs that are withheld. With all of them, sentences are learned by heart.
const HIDDEN_PAIRS: f32 = 0.4;

/// Passages, end to end.
#[derive(Default)]
pub struct Batch {
    pub labels: Vec<Label>,
    /// Each row of the embedding table that a token uses, and that token.
    pub rows: Vec<(u32, u32)>,
    pub passages: Vec<Range<usize>>,
    pub sentences: Vec<Range<usize>>,
    /// The seed from which values are dropped out, if any are.
    pub dropout: Option<u64>,
}

impl Batch {
    /// Adds a passage. `tells` says of each token whether its pair of words is given, and its tag.
    pub fn push(
        &mut self,
        passage: &[Tree],
        pairs: &[u32],
        mut features: impl FnMut(&Tree, usize) -> WordFeatures,
        mut tells: impl FnMut() -> [bool; 2],
    ) {
        let (start, mut previous) = (self.labels.len(), 0);
        for tree in passage {
            self.sentences.push(self.labels.len()..self.labels.len() + tree.len());
            for (at, node) in tree.iter().enumerate() {
                let (token, features) = (self.labels.len(), features(tree, at));
                let gap = gap_row(if token == start { Gap::Paragraph } else { node.gap });
                let pair = pair_row(pairs, previous, features.rank);
                let [tells_pair, tells_tag] = tells();
                let told = [pair.filter(|_| tells_pair), tells_tag.then(|| tag_row(node.tag))];
                let rows =
                    features.rows().into_iter().chain([gap]).chain(told.into_iter().flatten());
                self.rows.extend(rows.map(|row| (row, token as u32)));
                self.labels.push(node.label());
                previous = features.rank;
            }
        }
        self.passages.push(start..self.labels.len());
    }
}

pub struct Sampler<'a> {
    stock: &'a Stock<'a>,
    vocabulary: &'a Vocabulary,
    disguises: Disguises<'a>,
}

struct Passage<'a> {
    trees: Vec<Tree<'a>>,
    layout: Layout,
    /// The name of the rewrite that made it.
    rewrite: Option<&'static str>,
}

impl<'a> Sampler<'a> {
    pub fn new(stock: &'a Stock<'a>, vocabulary: &'a Vocabulary) -> Self {
        Self { stock, vocabulary, disguises: Disguises::new(vocabulary) }
    }

    /// Refills the batch. The same seed gives the same batch.
    pub fn fill(&self, batch: &mut Batch, seed: u64) {
        let rng = &mut scattered(seed);
        batch.labels.clear();
        batch.rows.clear();
        batch.passages.clear();
        batch.sentences.clear();
        batch.dropout = Some(rng.u64(..));
        // The bound on passages ends the search in data that has only long ones.
        for _ in 0..TOKENS.start {
            let Passage { trees, layout, .. } = self.passage(rng);
            let length = batch.labels.len() + trees.iter().map(|tree| tree.len()).sum::<usize>();
            if length < TOKENS.end {
                let mut other = rng.fork();
                batch.push(
                    &trees,
                    &self.vocabulary.pairs,
                    |tree, at| self.disguises.features(tree, at, rng),
                    || [other.f32() > HIDDEN_PAIRS, layout == Layout::Tagged && other.f32() > 0.05],
                );
            }
            if TOKENS.contains(&length) {
                break;
            }
        }
    }

    /// A passage with its rewrite and layout, and then each word with its tag, relation and head.
    pub fn show(&self, seed: u64) -> String {
        let Passage { trees, layout, rewrite } = self.passage(&mut scattered(seed));
        let text: Vec<String> = trees.iter().map(Tree::text).collect();
        let words = trees.iter().flat_map(|tree| {
            tree.iter()
                .map(|it| format!("{}/{}/{}/{}", it.form, it.tag, it.relation, tree[it.head].form))
        });
        let (rewrite, words) = (rewrite.unwrap_or("none"), words.collect::<Vec<_>>().join(" "));
        format!("{rewrite}\t{layout:?}\t{}\t{words}", text.join(" "))
    }

    fn passage(&self, rng: &mut Rng) -> Passage<'a> {
        let layout = Layout::draw(rng);
        let (mut trees, rewrite) = match rewrite::draw(self.stock, rng) {
            Some((name, tree)) => (vec![tree], Some(name)),
            None => (self.running_text(layout, rng), None),
        };
        if layout == Layout::Titled {
            let title = self.stock.find(rng, |tree, _| (tree.len() <= 10).then_some(tree));
            trees.splice(..0, title);
        }
        layout.apply(&mut trees, rng);
        Passage { trees, layout, rewrite }
    }

    fn running_text(&self, layout: Layout, rng: &mut Rng) -> Vec<Tree<'a>> {
        let (treebank, first, is_gold) = self.stock.draw(rng);
        let (mut trees, mut length) = (Vec::new(), 0);
        for (mut tree, opens_paragraph) in treebank.trees_from(first) {
            // Silver paragraphs are passages, whose inner boundaries are the ones that no rule can find.
            let joins = match layout {
                Layout::Lines | Layout::Bare | Layout::BareLines => 0.7,
                _ if opens_paragraph => 0.03,
                _ if is_gold => 0.3,
                _ => 0.7,
            };
            // Gold trees are drawn many times over, so they have most need of variety.
            for share in if is_gold { [0.6, 0.3] } else { [0.25, 0.0] } {
                if rng.f32() < share {
                    tree = rewrite::graft(&tree, treebank, rng).unwrap_or(tree);
                }
            }
            length += tree.len();
            if !trees.is_empty() && (rng.f32() >= joins || length > LONGEST_PASSAGE) {
                break;
            }
            rewrite::contract(&mut tree, 0.03, rng);
            trees.push(tree);
        }
        trees
    }
}

/// A generator whose numbers are unlike those of the neighbouring seeds.
fn scattered(seed: u64) -> Rng {
    Rng::with_seed(seed.wrapping_mul(0x9e37_79b9_7f4a_7c15))
}
