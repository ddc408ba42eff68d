//! A sentence's tree, indexed so that it can be walked downwards.

use std::ops::{Deref, Index};

use verbarium_syntax::{Category, Extent, Relation, Sentence, Tag, Token, TokenId};

/// How many links a rule follows. It keeps the time linear, and real text seldom needs half.
pub(crate) const REACH: usize = 8;

/// The relations that fill a clause's subject position.
pub(crate) const SUBJECTS: &[Relation] =
    &[Relation::Nsubj, Relation::NsubjPass, Relation::Expl, Relation::Csubj];

/// What the index holds for one token.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Node {
    first_child: Option<TokenId>,
    next_sibling: Option<TokenId>,
    /// A bit for each relation that a child bears.
    relations: u64,
    wh: bool,
    /// The first and last words under it.
    first: Option<TokenId>,
    last: Option<TokenId>,
}

/// A sentence with its index.
#[derive(Clone, Copy)]
pub(crate) struct Tree<'a> {
    sentence: &'a Sentence,
    nodes: &'a [Node],
}

impl<'a> Tree<'a> {
    pub fn new(sentence: &'a Sentence, nodes: &'a mut Vec<Node>) -> Self {
        nodes.clear();
        nodes.resize(sentence.tokens().len(), Node::default());
        for id in sentence.ids().rev() {
            let token = &sentence[id];
            // Parsers attach punctuation carelessly, so rules find it by position instead.
            if let Some(head) = token.head.filter(|_| token.relation != Relation::Punct) {
                nodes[head.index()].relations |= bit(token.relation);
                nodes[id.index()].next_sibling = nodes[head.index()].first_child.replace(id);
            }
            if matches!(token.tag, Tag::Wdt | Tag::Wp | Tag::WpPossessive | Tag::Wrb) {
                mark_wh_phrase(sentence, nodes, id);
            }
        }
        mark_edges(sentence, nodes, sentence.ids(), |node| &mut node.first);
        mark_edges(sentence, nodes, sentence.ids().rev(), |node| &mut node.last);
        Self { sentence, nodes }
    }

    pub fn sentence(self) -> &'a Sentence {
        self.sentence
    }

    /// A token's children, in the order of the text and without punctuation.
    pub fn children(self, id: TokenId) -> impl Iterator<Item = TokenId> + 'a {
        let first = self.nodes[id.index()].first_child;
        std::iter::successors(first, move |child| self.nodes[child.index()].next_sibling)
    }

    /// Whether a child bears one of these relations.
    #[inline]
    pub fn has(self, id: TokenId, relations: &[Relation]) -> bool {
        self.nodes[id.index()].relations & bits(relations) != 0
    }

    /// The children that bear one of these relations.
    #[inline]
    pub fn having(self, id: TokenId, relations: &[Relation]) -> impl Iterator<Item = TokenId> + 'a {
        let wanted = bits(relations);
        let most = if self.has(id, relations) { 8 * REACH } else { 0 };
        self.children(id).take(most).filter(move |&child| bit(self[child].relation) & wanted != 0)
    }

    /// The first child that bears one of these relations.
    #[inline]
    pub fn child(self, id: TokenId, relations: &[Relation]) -> Option<TokenId> {
        self.having(id, relations).next()
    }

    /// Whether the token heads a *wh*-phrase: *who*, *which book*, *how many of them*.
    pub fn is_wh(self, id: TokenId) -> bool {
        self.nodes[id.index()].wh
    }

    /// Whether the token is a lexical verb.
    pub fn is_verb(self, id: TokenId) -> bool {
        self[id].category == Category::Verb
    }

    /// The infinitival *to* of a clause.
    pub fn to(self, id: TokenId) -> Option<TokenId> {
        self.having(id, &[Relation::Mark]).find(|&mark| self[mark].tag == Tag::To)
    }

    /// The form of a clause's first verb, which says whether it is finite.
    pub fn leading_tag(self, id: TokenId) -> Tag {
        let helper = self.child(id, &[Relation::Aux, Relation::AuxPass, Relation::Cop]);
        self[helper.unwrap_or(id)].tag
    }

    /// The first word of the phrase that a token heads.
    pub fn left_edge(self, id: TokenId) -> TokenId {
        let earlier =
            |&id: &TokenId| self.nodes[id.index()].first_child.filter(|&first| first < id);
        std::iter::successors(Some(id), earlier).take(REACH).last().unwrap_or(id)
    }

    /// The phrase that a token heads, as a dependent of this verb. It stops short of the verb, so
    /// an antecedent leaves out the relative clause and a fronted phrase its stranded preposition.
    pub fn extent(self, head: TokenId, verb: TokenId) -> Extent {
        let whole = self.subtree(head);
        if !whole.contains(verb) {
            return whole;
        }
        let beside = |part: &Extent| if head < verb { part.last < verb } else { part.first > verb };
        let parts = self.children(head).map(|child| self.subtree(child)).filter(beside);
        parts.fold(head.into(), |all: Extent, part| Extent {
            first: all.first.min(part.first),
            last: all.last.max(part.last),
        })
    }

    fn subtree(self, id: TokenId) -> Extent {
        let Node { first, last, .. } = self.nodes[id.index()];
        Extent { first: first.unwrap_or(id), last: last.unwrap_or(id) }
    }

    /// The token before this one.
    pub fn before(self, id: TokenId) -> Option<TokenId> {
        id.0.checked_sub(1).map(TokenId)
    }

    /// The tokens after this one.
    pub fn after(self, id: TokenId) -> impl Iterator<Item = TokenId> + use<> {
        (id.0 + 1..self.nodes.len() as u16).map(TokenId)
    }

    /// Whether the token is a quotation mark. A straight one does not show which way it faces.
    pub fn is_quotation_mark(self, id: TokenId) -> bool {
        matches!(self[id].tag, Tag::OpenQuote | Tag::CloseQuote)
    }
}

impl Deref for Tree<'_> {
    type Target = Sentence;

    fn deref(&self) -> &Sentence {
        self.sentence
    }
}

impl Index<TokenId> for Tree<'_> {
    type Output = Token;

    #[inline]
    fn index(&self, id: TokenId) -> &Token {
        &self.sentence[id]
    }
}

/// Gives each token the first of these words that lies under it.
fn mark_edges(
    sentence: &Sentence,
    nodes: &mut [Node],
    words: impl Iterator<Item = TokenId>,
    edge: impl Fn(&mut Node) -> &mut Option<TokenId>,
) {
    for word in words.filter(|&id| sentence[id].relation != Relation::Punct) {
        for id in std::iter::successors(Some(word), |&id| sentence[id].head) {
            match edge(&mut nodes[id.index()]) {
                Some(_) => break,
                unset => *unset = Some(word),
            }
        }
    }
}

/// Marks a *wh*-word and the phrases that it is fronted with.
fn mark_wh_phrase(sentence: &Sentence, nodes: &mut [Node], word: TokenId) {
    use Relation::{Advmod, Amod, Det, Nmod, NmodPoss};
    let larger = |&id: &TokenId| {
        let head = sentence[id].head?;
        let within = matches!(sentence[id].relation, Det | NmodPoss | Nmod | Amod | Advmod);
        (within && !sentence[head].tag.is_verb()).then_some(head)
    };
    for id in std::iter::successors(Some(word), larger).take(REACH) {
        nodes[id.index()].wh = true;
    }
}

#[inline]
fn bit(relation: Relation) -> u64 {
    1 << relation as u8
}

#[inline]
fn bits(relations: &[Relation]) -> u64 {
    relations.iter().fold(0, |bits, &relation| bits | bit(relation))
}
