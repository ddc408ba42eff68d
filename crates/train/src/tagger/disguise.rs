//! Now and then hides a word or swaps it for an invented one, so that context alone must do.

use fastrand::Rng;
use verbarium_syntax::{Category, Tag};
use verbarium_tagger::training::{Gap, WordFeatures};

use super::tree::Tree;
use super::vocabulary::Vocabulary;

/// Verbs whose grammar no new verb shares.
const GRAMMATICAL: &str = "be is are was were been 's have has had do does did let";
/// A word with this many uses is hidden half the time.
const RARE: f32 = 6.0;

pub struct Disguises<'a> {
    vocabulary: &'a Vocabulary,
    /// Invented words, and then abbreviations, each with no ending, *-s*, *-ed* and *-ing*.
    invented: [Vec<[WordFeatures; 4]>; 2],
}

impl<'a> Disguises<'a> {
    pub fn new(vocabulary: &'a Vocabulary) -> Self {
        let features = |form: String| {
            WordFeatures::new(vocabulary.words.dictionary(), &form, &form, &mut String::new())
        };
        let mut rng = Rng::with_seed(0);
        let invented = |vowels| {
            let words = std::iter::repeat_with(|| invent(vowels, &mut rng).map(features));
            words.filter(|forms| forms.iter().all(|form| form.rank == 0)).take(10_000).collect()
        };
        Self { vocabulary, invented: ["a a e e i i o o u u ee oo ai ou", ""].map(invented) }
    }

    /// The features of a word of a tree, or of what stands in for it.
    pub fn features(&self, tree: &Tree, at: usize, rng: &mut Rng) -> WordFeatures {
        let node = &tree[at];
        let mut features = node.features(self.vocabulary.words.dictionary());
        let uses = self.vocabulary.uses[usize::from(features.rank)] as f32;
        if rng.f32() < invented_share(tree, at) {
            let ending = match node.tag {
                Tag::Vbz | Tag::Nns | Tag::Nnps => 1,
                Tag::Vbd | Tag::Vbn => 2,
                Tag::Vbg => 3,
                _ => 0,
            };
            let abbreviated = node.category != Category::Verb && rng.f32() < 0.3;
            let invented = &self.invented[usize::from(abbreviated)];
            let shape = features.shape;
            features = invented[rng.usize(..invented.len())][ending];
            features.shape = shape;
        } else if node.is_content_word() && rng.f32() < 0.01 + RARE / (RARE + uses) {
            features.rank = 0;
            features.readings *= u8::from(rng.f32() > 0.15);
        }
        features
    }
}

fn invented_share(tree: &Tree, at: usize) -> f32 {
    let follows_number = at > 0 && tree[at - 1].category == Category::Num;
    let is_fused =
        || tree.get(at + 1).is_some_and(|next| next.gap == Gap::None && next.tag == Tag::To);
    match tree[at].category {
        Category::Verb if tree[at].is(GRAMMATICAL) || is_fused() => 0.0,
        Category::Verb => 0.15,
        // Units and currencies are often abbreviations that no word list has.
        Category::Noun | Category::Num if follows_number => 0.1,
        Category::Noun | Category::Propn | Category::Adj => 0.02,
        _ => 0.0,
    }
}

/// A stem made with these vowels, and its regular inflections.
fn invent(vowels: &str, rng: &mut Rng) -> [String; 4] {
    const ONSETS: &str = "b bl br ch cl cr d dr f fl fr g gl gr h j k l m n p pl pr r s sh sk sl sn sp st str t th tr v w y z";
    const CODAS: &str =
        "b ck d ff ft g l lb lk lp lt m mp n nd nk nt p rb rd rk rm rn rp sh sk sp st t v x z";
    let mut stem = String::new();
    for _ in 0..1 + rng.usize(..4) / 3 {
        for choices in [ONSETS, vowels, CODAS] {
            stem.extend(choices.split(' ').nth(rng.usize(..choices.split(' ').count())));
        }
    }
    let silent_e = if rng.usize(..5) == 0 { "e" } else { "" };
    [silent_e, &format!("{silent_e}s"), "ed", "ing"].map(|ending| stem.clone() + ending)
}
