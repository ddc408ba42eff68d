//! Where a phrase starts and ends.

use verbarium_syntax::{Extent, Relation, Tag, TokenId};

use crate::tree::{Tree, union};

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
        self.balanced(parts.fold(head.into(), union))
    }

    /// Takes in the quotation marks around a phrase, and any bracket or quotation mark at its edge
    /// whose partner is inside it.
    fn balanced(self, Extent { first, last }: Extent) -> Extent {
        let inside = Extent { first, last };
        let count = |mark: &str| inside.ids().filter(|&id| self.word(id) == mark).count();
        let is_unpaired = |&id: &TokenId| match self[id].tag {
            Tag::Sym => match self.word(id) {
                "(" => id < first && count(")") > count("("),
                ")" => id > last && count("(") > count(")"),
                _ => false,
            },
            Tag::OpenQuote | Tag::CloseQuote => {
                inside.ids().filter(|&id| self.is_quotation_mark(id)).count() % 2 == 1
            }
            _ => false,
        };
        let (before, after) = (self.before(first), self.after(last).next());
        let wider = match (before, after) {
            (Some(first), Some(last))
                if (self[first].tag, self[last].tag) == (Tag::OpenQuote, Tag::CloseQuote) =>
            {
                Extent { first, last }
            }
            _ if first == last => return inside,
            (_, Some(last)) if is_unpaired(&last) => Extent { first, last },
            (Some(first), _) if is_unpaired(&first) => Extent { first, last },
            _ => return inside,
        };
        self.balanced(wider)
    }
}
