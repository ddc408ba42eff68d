//! Where a phrase starts and ends.

use verbarium_syntax::{Extent, Relation, Tag, TokenId};

use crate::tree::Tree;

impl Tree<'_> {
    /// The phrase that a token heads, as a dependent of this verb. It stops short of the verb, so
    /// an antecedent leaves out the relative clause and a fronted phrase its stranded preposition.
    pub(crate) fn extent(self, head: TokenId, verb: TokenId) -> Extent {
        let whole = self.subtree(head);
        let is_predicate = self[verb].head == Some(head) && self[verb].relation == Relation::Cop;
        if !is_predicate && !whole.contains(verb) {
            return self.balanced(whole);
        }
        let beside = |part: &Extent| if head < verb { part.last < verb } else { part.first > verb };
        let own = self.children(head).filter(|&id| !is_predicate || self.is_in_predicate(id, verb));
        let parts = own.map(|child| self.subtree(child)).filter(beside);
        self.balanced(parts.fold(head.into(), |all: Extent, part| Extent {
            first: all.first.min(part.first),
            last: all.last.max(part.last),
        }))
    }

    /// Takes in a bracket or quotation mark at the edge, if its partner is inside the phrase.
    fn balanced(self, Extent { mut first, mut last }: Extent) -> Extent {
        let is_mark =
            |id: TokenId| matches!(self[id].tag, Tag::Sym | Tag::OpenQuote | Tag::CloseQuote);
        let inside = Extent { first, last };
        let count = |mark: &str| inside.ids().filter(|&id| self.word(id) == mark).count();
        let is_unpaired = |id: TokenId| match self.word(id) {
            "(" => count(")") > count("("),
            ")" => count("(") > count(")"),
            "\"" => count("\"") % 2 == 1,
            _ => false,
        };
        let takes = |&id: &TokenId| first != last && is_mark(id) && is_unpaired(id);
        let after = self.after(last).next().filter(|&id| self.word(id) != "(").filter(takes);
        let before = self.before(first).filter(|&id| self.word(id) != ")").filter(takes);
        match (before, after) {
            (_, Some(mark)) => last = mark,
            (Some(mark), None) => first = mark,
            (None, None) => {}
        }
        Extent { first, last }
    }
}
