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
    /// The tokens of a sentence whose links are changed.
    relinked: Vec<Token>,
}

/// What lies under a token.
#[derive(Clone, Copy, Debug)]
struct Node {
    first_child: Option<TokenId>,
    next_sibling: Option<TokenId>,
    /// A bit for each relation that a child bears.
    relations: u64,
    /// The first and last words under it.
    subtree: Extent,
    /// Its children that have yet to widen that.
    waiting: u16,
    wh: bool,
}

/// A sentence with its index. Indexing it gives a token with its link in the chunker's scheme.
#[derive(Clone, Copy)]
pub struct Tree<'a> {
    sentence: &'a Sentence,
    tokens: &'a [Token],
    nodes: &'a [Node],
    links: &'a [Link],
}

impl Chunker {
    /// Indexes a sentence.
    pub fn tree<'a>(&'a mut self, sentence: &'a Sentence) -> Tree<'a> {
        let Self { nodes, links, relinked } = self;
        let mut tokens = sentence.tokens();
        index(tokens, nodes);
        links.clear();
        relabel::find(Tree { sentence, tokens, nodes, links: &[] }, links);
        if !links.is_empty() {
            tokens.clone_into(relinked);
            links.iter().for_each(|link| link.apply(&mut relinked[link.word.index()]));
            tokens = relinked;
            index(tokens, nodes);
        }
        Tree { sentence, tokens, nodes, links }
    }
}

fn index(tokens: &[Token], nodes: &mut Vec<Node>) {
    let ids = (0..tokens.len() as u16).map(TokenId);
    nodes.clear();
    nodes.extend(ids.clone().map(|id| Node {
        first_child: None,
        next_sibling: None,
        relations: 0,
        subtree: id.into(),
        waiting: 0,
        wh: false,
    }));
    // Parsers attach punctuation carelessly, so rules find it by position instead.
    let head = |token: &Token| token.head.filter(|_| token.relation != Relation::Punct);
    for (id, token) in ids.zip(tokens).rev() {
        if let Some(head) = head(token).map(|head| &mut nodes[head.index()]) {
            head.relations |= bit(token.relation);
            head.waiting += 1;
            nodes[id.index()].next_sibling = head.first_child.replace(id);
        }
        if matches!(token.tag, Tag::Wdt | Tag::Wp | Tag::WpPossessive | Tag::Wrb) {
            mark_wh_phrase(tokens, nodes, id);
        }
    }
    // A subtree widens its head's as soon as the scan has reached it and all its children are done.
    for reached in 0..tokens.len() {
        let mut done = reached;
        while done <= reached
            && nodes[done].waiting == 0
            && let Some(head) = head(&tokens[done])
        {
            let (part, whole) = (nodes[done].subtree, &mut nodes[head.index()]);
            whole.subtree = union(whole.subtree, part);
            whole.waiting -= 1;
            done = head.index();
        }
    }
}

/// The least extent that holds two others.
pub(crate) fn union(one: Extent, other: Extent) -> Extent {
    Extent { first: one.first.min(other.first), last: one.last.max(other.last) }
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

    /// The conjunct that a later one hangs on.
    pub(crate) fn first_conjunct(self, id: TokenId) -> Option<TokenId> {
        self[id].head.filter(|_| self[id].relation == Relation::Conj)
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
        self.nodes[id.index()].subtree
    }

    /// The token before this one.
    pub fn before(self, id: TokenId) -> Option<TokenId> {
        id.0.checked_sub(1).map(TokenId)
    }

    /// The tokens after this one.
    pub fn after(self, id: TokenId) -> impl Iterator<Item = TokenId> + use<> {
        (id.0 + 1..self.nodes.len() as u16).map(TokenId)
    }

    /// The tokens before this one, nearest first.
    pub(crate) fn earlier(self, id: TokenId) -> impl Iterator<Item = TokenId> + use<> {
        (0..id.0).rev().map(TokenId)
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
        &self.tokens[id.index()]
    }
}

/// Marks a *wh*-word and the phrases that it is fronted with.
fn mark_wh_phrase(tokens: &[Token], nodes: &mut [Node], mut id: TokenId) {
    use Relation::{Advmod, Amod, Det, Nmod, NmodPoss};
    for _ in 0..REACH {
        nodes[id.index()].wh = true;
        let token = &tokens[id.index()];
        let within = matches!(token.relation, Det | NmodPoss | Nmod | Amod | Advmod);
        match token.head.filter(|head| within && !tokens[head.index()].tag.is_verb()) {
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
