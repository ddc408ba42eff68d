//! Whether a dependent stands where another verb could claim it.
//!
//! Brent's learner draws nothing from *Jon fixed the robot that had spoken slowly*: whichever verb
//! a parser picks, it picks by the very knowledge that is to be learned.

use verbarium_chunker::REACH;
use verbarium_syntax::{Category, Relation, Sentence, TokenId};

pub(super) fn is_ambiguous(sentence: &Sentence, verb: TokenId, word: TokenId) -> bool {
    let rival = |id: TokenId| {
        let token = &sentence[id];
        id != verb && token.category == Category::Verb && token.relation != Relation::Amod
    };
    let ancestors = |id| std::iter::successors(Some(id), |&id| sentence[id].head).take(REACH);
    let previous = word.0.checked_sub(1).map(TokenId);
    if word < verb {
        // "Those who walk quickly tire": it may close the clause before it.
        let open = |&id: &TokenId| sentence[id].category != Category::Punct;
        let owner = |id| ancestors(id).find(|&id| id == verb || rival(id));
        return previous.filter(open).and_then(owner).is_some_and(|id| id != verb && id < word);
    }
    let mut later = sentence.ids().skip(word.index() + 1);
    let next = sentence.ids().nth(word.index() + 1);

    let crosses =
        (verb.0..word.0).map(TokenId).any(|id| rival(id) || sentence[id].relation == Relation::Cop);
    // "Will rise slowly compared with", "to see how speedily it could be met".
    let opens_next =
        next.is_some_and(rival) || previous.is_some_and(|id| sentence.word(id) == "how");
    let mut closes_outer = || {
        use Relation::{Acl, AclRelcl, Advcl, Ccomp, Xcomp};
        let selected = |id: TokenId| matches!(sentence[id].relation, Relation::Obj | Ccomp | Xcomp);
        matches!(sentence[verb].relation, Acl | AclRelcl | Advcl | Ccomp | Xcomp)
            && ancestors(verb).any(|id| id < verb && rival(id))
            && !later.any(|id| sentence[id].head == Some(verb) && selected(id))
    };
    crosses || opens_next || closes_outer()
}
