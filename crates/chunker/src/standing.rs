//! Where a clause stands in its sentence, which bears on its mood.

use verbarium_syntax::{Relation, Tag, TokenId};

use crate::complement::is_quoted;
use crate::draft::Draft;
use crate::list::{expletive_object, is_passive_be};
use crate::tree::{REACH, SUBJECTS, Tree};

/// What the tree says of a clause from outside. A later conjunct stands as the first does.
#[derive(Clone, Copy)]
pub struct Standing<'a> {
    tree: Tree<'a>,
    head: TokenId,
    first: TokenId,
    /// Whether it is the predicate of a copula: *all you do is wait*.
    is_predicate: bool,
}

impl<'a> Standing<'a> {
    /// The standing of a draft's clause.
    pub fn of(tree: Tree<'a>, draft: &Draft) -> Self {
        let earlier = |&id: &TokenId| tree.first_conjunct(id);
        let head = draft.head;
        let first = std::iter::successors(Some(head), earlier).take(REACH).last().unwrap_or(head);
        let is_predicate = draft.verb == head
            && tree.is_verb(first)
            && tree.has(first, &[Relation::Cop])
            && !is_passive_be(tree, first);
        Self { tree, head, first, is_predicate }
    }

    /// Whether the verb serves as an adjective or a preposition.
    pub fn is_modifier(self) -> bool {
        use Relation::{Amod, Case, Cc, Compound, Fixed, Flat, Goeswith, Mark};
        let relation = self.tree[self.first].relation;
        matches!(relation, Amod | Case | Mark | Compound | Fixed | Flat | Goeswith | Cc)
    }

    /// Whether the clause could stand alone, and so ask or order something.
    pub fn is_main(self) -> bool {
        !self.is_predicate && is_main(self.tree, self.first)
    }

    /// Whether it, or the first conjunct, has a spoken subject.
    pub fn has_subject(self) -> bool {
        let Self { tree, head, first, .. } = self;
        let is_subject =
            |clause, id| !tree.is_verb(clause) || Some(id) != expletive_object(tree, clause);
        [head, first].into_iter().any(|it| tree.having(it, SUBJECTS).any(|id| is_subject(it, id)))
    }

    /// The full stop, question mark or exclamation mark that ends it, unless that belongs to a tag
    /// or a second clause: *Come here, will you?*
    pub fn stop(self) -> Option<&'a str> {
        let Self { tree, first, .. } = self;
        let stop = tree.after(first).take(8 * REACH).find(|&next| tree[next].tag == Tag::Stop)?;
        let intervenes = |other: TokenId| first < other && other < stop;
        let mut later = tree.having(first, &[Relation::Parataxis, Relation::Ccomp]);
        let is_own = !later.any(|child| intervenes(child) && is_main(tree, child))
            && !tree[first].head.is_some_and(intervenes);
        is_own.then(|| tree.sentence().word(stop))
    }

    /// Whether it opens with a word that inverts a statement: *Nor did Ann leave*.
    #[rustfmt::skip]
    pub fn opens_negatively(self) -> bool {
        matches!(
            self.tree.word(self.tree.subtree(self.head).first),
            "nor" | "neither" | "never" | "not" | "no" | "only" | "seldom" | "rarely" | "hardly"
                | "little"
        )
    }

    /// Whether *please* or *let* marks it as a request.
    pub fn is_request(self) -> bool {
        let Self { tree, first, .. } = self;
        tree.word(first) == "let" || tree.children(first).any(|id| tree.word(id) == "please")
    }
}

fn is_main(tree: Tree, id: TokenId) -> bool {
    match (tree[id].relation, tree[id].head) {
        (Relation::Ccomp, Some(verb)) => id < verb || is_quoted(tree, verb, id),
        (Relation::Root | Relation::Parataxis | Relation::Discourse | Relation::Reparandum, _) => {
            true
        }
        _ => false,
    }
}
