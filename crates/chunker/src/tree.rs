//! A sentence's tree, indexed so that it can be walked downwards.

use std::ops::{Deref, Index};

use verbarium_syntax::{Category, Extent, Relation, Sentence, Tag, Token, TokenId};

use crate::relabel::{self, Link};
use crate::rule::Rule;

/// How many links a rule follows. It keeps the time linear, and real text seldom needs half.
pub const REACH: usize = 8;

/// The relations that fill a clause's subject position.
pub(crate) const SUBJECTS: &[Relation] =
    &[Relation::Nsubj, Relation::NsubjPass, Relation::Expl, Relation::Csubj];

/// Indexes sentences. It holds only buffers, so keep one for each thread.
#[derive(Clone, Debug, Default)]
pub struct Chunker {
    nodes: Vec<Node>,
    links: Vec<Link>,
}

/// A token, with its link in the chunker's scheme, and what lies under it.
#[derive(Clone, Copy, Debug)]
struct Node {
    token: Token,
    first_child: Option<TokenId>,
    next_sibling: Option<TokenId>,
    /// A bit for each relation that a child bears.
    relations: u64,
    wh: bool,
    /// The first and last words under it.
    first: Option<TokenId>,
    last: Option<TokenId>,
}

/// A sentence with its index. Indexing it gives a token with its link in the chunker's scheme.
#[derive(Clone, Copy)]
pub struct Tree<'a> {
    sentence: &'a Sentence,
    nodes: &'a [Node],
    links: &'a [Link],
}

impl Chunker {
    /// Indexes a sentence.
    pub fn tree<'a>(&'a mut self, sentence: &'a Sentence) -> Tree<'a> {
        let Self { nodes, links } = self;
        nodes.clear();
        nodes.extend(sentence.tokens().iter().map(|&token| Node::new(token)));
        index(nodes);
        links.clear();
        relabel::find(Tree { sentence, nodes, links: &[] }, links);
        if !links.is_empty() {
            links.iter().for_each(|link| link.apply(&mut nodes[link.word.index()].token));
            nodes.iter_mut().for_each(|node| *node = Node::new(node.token));
            index(nodes);
        }
        Tree { sentence, nodes, links }
    }
}

impl Node {
    fn new(token: Token) -> Self {
        let (first_child, next_sibling, first, last) = Default::default();
        Self { token, first_child, next_sibling, relations: 0, wh: false, first, last }
    }
}

fn index(nodes: &mut [Node]) {
    let ids = (0..nodes.len() as u16).map(TokenId);
    for id in ids.clone().rev() {
        let token = nodes[id.index()].token;
        // Parsers attach punctuation carelessly, so rules find it by position instead.
        if let Some(head) = token.head.filter(|_| token.relation != Relation::Punct) {
            nodes[head.index()].relations |= bit(token.relation);
            nodes[id.index()].next_sibling = nodes[head.index()].first_child.replace(id);
        }
        if matches!(token.tag, Tag::Wdt | Tag::Wp | Tag::WpPossessive | Tag::Wrb) {
            mark_wh_phrase(nodes, id);
        }
    }
    mark_edges(nodes, ids.clone(), |node| &mut node.first);
    mark_edges(nodes, ids.rev(), |node| &mut node.last);
}

impl<'a> Tree<'a> {
    /// The rules that changed the links of a verb's clause.
    pub(crate) fn relabelled(self, verb: TokenId) -> impl Iterator<Item = Rule> + 'a {
        let reasons = self.links.iter().filter_map(|link| link.reason);
        reasons.filter(move |reason| reason.0 == verb).map(|reason| reason.1)
    }

    /// The sentence as it was given.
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

    /// The first and last words under a token.
    pub(crate) fn subtree(self, id: TokenId) -> Extent {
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
        &self.nodes[id.index()].token
    }
}

/// Gives each token the first of these words that lies under it.
fn mark_edges(
    nodes: &mut [Node],
    words: impl Iterator<Item = TokenId>,
    edge: impl Fn(&mut Node) -> &mut Option<TokenId>,
) {
    for word in words {
        let mut above = Some(word).filter(|id| nodes[id.index()].token.relation != Relation::Punct);
        while let Some(node) = above.map(|id| &mut nodes[id.index()])
            && edge(node).is_none()
        {
            *edge(node) = Some(word);
            above = node.token.head;
        }
    }
}

/// Marks a *wh*-word and the phrases that it is fronted with.
fn mark_wh_phrase(nodes: &mut [Node], mut id: TokenId) {
    use Relation::{Advmod, Amod, Det, Nmod, NmodPoss};
    for _ in 0..REACH {
        nodes[id.index()].wh = true;
        let token = nodes[id.index()].token;
        let within = matches!(token.relation, Det | NmodPoss | Nmod | Amod | Advmod);
        match token.head.filter(|head| within && !nodes[head.index()].token.tag.is_verb()) {
            Some(head) => id = head,
            None => break,
        }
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
