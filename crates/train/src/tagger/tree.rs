//! A parsed sentence that can be cut, reordered and added to.

use std::borrow::Cow;
use std::ops::{Deref, DerefMut, Range};

use verbarium_syntax::{Category, Relation, Sentence, Tag, TokenId, fold};
use verbarium_tagger::training::{CLASSES, Dictionary, Gap, WordFeatures};

use super::treebank::Label;

#[derive(Clone)]
pub struct Tree<'a>(pub Vec<Node<'a>>);

#[derive(Clone)]
pub struct Node<'a> {
    pub form: Cow<'a, str>,
    pub category: Category,
    pub tag: Tag,
    /// A root is its own head.
    pub head: usize,
    pub relation: Relation,
    pub gap: Gap,
}

impl<'a> Tree<'a> {
    /// A phrase of one word.
    pub fn word(form: impl Into<Cow<'a, str>>, category: Category, tag: Tag) -> Self {
        let gap = if matches!(tag, Tag::Stop | Tag::Comma) { Gap::None } else { Gap::Space };
        Self(vec![Node {
            form: form.into(),
            category,
            tag,
            head: 0,
            relation: Relation::Root,
            gap,
        }])
    }

    /// Whether it has one root, to which every word leads.
    pub fn is_whole(&self) -> bool {
        let is_root = |at: usize| self[at].head == at;
        self.places().filter(|&at| is_root(at)).count() == 1
            && self.places().all(|at| self.above(at).take(self.len() + 1).count() <= self.len())
    }

    pub fn places(&self) -> Range<usize> {
        0..self.len()
    }

    pub fn root(&self) -> usize {
        self.above(0).last().unwrap_or(0)
    }

    pub fn dependents(&self, head: usize) -> impl Iterator<Item = usize> {
        self.places().filter(move |&at| self[at].head == head && at != head)
    }

    /// The first dependent that has one of these relations.
    pub fn dependent(&self, head: usize, relations: &[Relation]) -> Option<usize> {
        self.dependents(head).find(|&at| relations.contains(&self[at].relation))
    }

    /// A word, its head, and so on up to the root.
    pub fn above(&self, word: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(word), |&at| Some(self[at].head).filter(|&head| head != at))
    }

    /// Where a word's phrase stands, unless other words break it up.
    pub fn span(&self, head: usize) -> Option<Range<usize>> {
        let mut words = self.places().filter(|&at| self.above(at).any(|above| above == head));
        let first = words.next()?;
        words.try_fold(first..first + 1, |span, at| (at == span.end).then_some(first..at + 1))
    }

    /// A word with the whole phrases of those of its dependents that are wanted.
    pub fn phrase(&self, head: usize, mut is_wanted: impl FnMut(usize) -> bool) -> Self {
        let wanted: Vec<usize> = self.dependents(head).filter(|&at| is_wanted(at)).collect();
        let belongs = |&at: &usize| at == head || self.above(at).any(|it| wanted.contains(&it));
        self.select(self.places().filter(belongs))
    }

    /// These words, in this order. One whose head is left out hangs from the next above it.
    pub fn select(&self, order: impl IntoIterator<Item = usize>) -> Self {
        let order: Vec<usize> = order.into_iter().collect();
        let mut moved = vec![None; self.len()];
        order.iter().enumerate().for_each(|(place, &at)| moved[at] = Some(place));
        let node = |(place, &at): (usize, &usize)| {
            let mut node = self[at].clone();
            let head = self.above(at).skip(1).find_map(|above| moved[above]);
            (node.head, node.relation) =
                head.map_or((place, Relation::Root), |it| (it, node.relation));
            let has_new_neighbour = place.checked_sub(1).map(|it| order[it]) != at.checked_sub(1);
            if has_new_neighbour && !matches!(node.tag, Tag::Stop | Tag::Comma) {
                node.gap = node.gap.max(Gap::Space);
            }
            node
        };
        Self(order.iter().enumerate().map(node).collect())
    }

    /// Leaves out the words that are unwanted, but never the root.
    pub fn without(&self, mut is_unwanted: impl FnMut(usize) -> bool) -> Self {
        self.select(self.places().filter(|&at| self[at].head == at || !is_unwanted(at)))
    }

    /// Puts a phrase before the word at `place`, to depend on the word that is now at `head`.
    pub fn attach(&mut self, place: usize, mut phrase: Self, head: usize, relation: Relation) {
        let (root, length) = (phrase.root(), phrase.len());
        let moved = |at: usize| if at < place { at } else { at + length };
        self.iter_mut().for_each(|node| node.head = moved(node.head));
        phrase.iter_mut().for_each(|node| node.head += place);
        (phrase[root].head, phrase[root].relation) = (moved(head), relation);
        if place == 0 {
            self[0].gap = Gap::Space;
        }
        self.0.splice(place..place, phrase.0);
    }

    /// Puts a phrase at the end, to depend on the root.
    pub fn append(&mut self, phrase: Self, relation: Relation) {
        self.attach(self.len(), phrase, self.root(), relation);
    }

    /// Puts a phrase at the start, to depend on the root.
    pub fn prepend(&mut self, phrase: Self, relation: Relation) {
        self.attach(0, phrase, self.root(), relation);
    }

    /// Puts a phrase in the place of a dependent's own.
    pub fn replace(mut self, old: usize, phrase: Self) -> Option<Self> {
        let span = self.span(old).filter(|_| self[old].head != old)?;
        self.attach(span.end, phrase, self[old].head, self[old].relation);
        Some(self.without(|at| span.contains(&at)))
    }

    pub fn text(&self) -> String {
        let space = |gap| match gap {
            Gap::None => "",
            _ => " ",
        };
        let text: String = self.iter().flat_map(|node| [space(node.gap), &node.form]).collect();
        text.trim_start().to_owned()
    }
}

impl Node<'_> {
    /// Whether it is one of these words, which have spaces between them.
    pub fn is(&self, words: &str) -> bool {
        words.split(' ').any(|word| word.eq_ignore_ascii_case(&self.form))
    }

    pub fn is_noun(&self) -> bool {
        matches!(self.category, Category::Noun | Category::Propn)
    }

    pub fn is_content_word(&self) -> bool {
        self.is_noun() || matches!(self.category, Category::Verb | Category::Adj)
    }

    pub fn capitalise(&mut self) {
        let (first, rest) = self.form.split_at(self.form.ceil_char_boundary(1));
        self.form = (first.to_uppercase() + rest).into();
    }

    pub fn features(&self, dictionary: Dictionary) -> WordFeatures {
        let (mut folded, mut scratch) = (String::new(), String::new());
        WordFeatures::new(dictionary, &self.form, fold(&self.form, &mut folded), &mut scratch)
    }

    pub fn label(&self) -> Label {
        let class = CLASSES.iter().position(|&class| class == (self.category, self.tag));
        let class = class.or_else(|| CLASSES.iter().position(|class| class.1 == self.tag));
        let class = class.expect("every tag has a class") as u8;
        Label { head: self.head as u16, class, relation: self.relation }
    }
}

impl From<&Sentence> for Tree<'static> {
    fn from(sentence: &Sentence) -> Self {
        let node = |id: TokenId| {
            let token = sentence[id];
            let touches = id.0 > 0 && sentence[TokenId(id.0 - 1)].span.end == token.span.start;
            Node {
                form: sentence.form(id).to_owned().into(),
                category: token.category,
                tag: token.tag,
                head: token.head.unwrap_or(id).index(),
                relation: token.relation,
                gap: if touches { Gap::None } else { Gap::Space },
            }
        };
        Self(sentence.ids().map(node).collect())
    }
}

impl<'a> Deref for Tree<'a> {
    type Target = Vec<Node<'a>>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl DerefMut for Tree<'_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0
    }
}
