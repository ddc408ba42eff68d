//! Sets a passage out as users' text is really written: wrapped, titled, or with no capitals.

use fastrand::Rng;
use verbarium_syntax::Category;
use verbarium_tagger::training::Gap;

use super::stock::weighted;
use super::tree::{Node, Tree};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layout {
    AsItIs,
    /// Hard-wrapped at a fixed width.
    Wrapped,
    /// A sentence to a line, with no full stop.
    Lines,
    /// Under a title that has a line to itself.
    Titled,
    /// A transcript with no capitals or punctuation.
    Bare,
    /// The same, with an utterance to a line.
    BareLines,
    LowerCase,
    Capitals,
    /// With a space before every token.
    Tokenised,
    /// The same, with its tags supplied.
    Tagged,
}

const SHARES: [(Layout, usize); 10] = [
    (Layout::AsItIs, 150),
    (Layout::Wrapped, 16),
    (Layout::Lines, 4),
    (Layout::Titled, 5),
    (Layout::Bare, 5),
    (Layout::BareLines, 2),
    (Layout::LowerCase, 5),
    (Layout::Capitals, 3),
    (Layout::Tokenised, 7),
    (Layout::Tagged, 4),
];

impl Layout {
    pub fn draw(rng: &mut Rng) -> Self {
        weighted(&SHARES, |share| share.1, rng).0.0
    }

    /// A title is the first of the trees.
    pub fn apply(self, trees: &mut [Tree], rng: &mut Rng) {
        let (line_length, parts_clitics) = (rng.usize(6..16), rng.f32() < 0.6);
        for (index, tree) in trees.iter_mut().enumerate() {
            let is_title = self == Self::Titled && index == 0;
            let is_mark = |at: usize| tree[at].category == Category::Punct;
            if matches!(self, Self::Bare | Self::BareLines) {
                *tree = tree.without(is_mark);
            } else if self == Self::Lines || is_title {
                *tree = tree.without(|at| is_mark(at) && at + 1 == tree.len());
            }
            if is_title {
                make_title(tree, rng);
                continue;
            }
            let own_line =
                matches!(self, Self::Lines | Self::BareLines) || self == Self::Titled && index == 1;
            if own_line || self != Self::Bare && rng.f32() < 0.15 {
                tree[0].gap = Gap::Line;
            }
            let wraps = self == Self::Wrapped || self == Self::Titled && line_length > 12;
            for (at, node) in tree.iter_mut().enumerate() {
                match self {
                    Self::Bare | Self::BareLines | Self::LowerCase => lower(node),
                    Self::Capitals => upper(node),
                    Self::Tokenised | Self::Tagged
                        if parts_clitics || node.category == Category::Punct =>
                    {
                        node.gap = node.gap.max(Gap::Space);
                    }
                    // A passage's first line is never short.
                    _ if wraps && node.gap == Gap::Space && (index > 0 || at >= line_length) => {
                        node.gap =
                            if rng.usize(..line_length) == 0 { Gap::Line } else { Gap::Space };
                    }
                    _ => {}
                }
            }
        }
    }
}

fn make_title(tree: &mut Tree, rng: &mut Rng) {
    let case = rng.usize(..5);
    for (at, node) in tree.iter_mut().enumerate() {
        match case {
            0 => upper(node),
            _ if at == 0 || case == 1 || case < 4 && node.is_content_word() => node.capitalise(),
            _ => {}
        }
    }
}

fn lower(node: &mut Node) {
    node.form = node.form.to_lowercase().into();
}

fn upper(node: &mut Node) {
    node.form = node.form.to_uppercase().into();
}
