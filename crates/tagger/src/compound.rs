//! Makes one token of a hyphenated verb, such as *double-checked*.
//!
//! Treebanks split these at the hyphen, and so the network reads them. Only its tree can tell them
//! from *a well-known face* or *decision-making*, which stay apart.

use verbarium_syntax::{Category, Relation, Sentence, Span, Tag, TokenId};

/// Joins the halves of each hyphenated verb.
#[inline]
pub fn join_verbs(sentence: &mut Sentence) {
    for id in sentence.ids().skip(2).rev() {
        if sentence.tokens().get(id.index()).is_some_and(|token| token.category == Category::Verb)
            && sentence.word(TokenId(id.0 - 1)) == "-"
            && ends_compound(sentence, id)
        {
            join(sentence, TokenId(id.0 - 2), id);
        }
    }
}

#[cold]
fn ends_compound(sentence: &Sentence, verb: TokenId) -> bool {
    let (first, hyphen) = (TokenId(verb.0 - 2), TokenId(verb.0 - 1));
    let (text, start) = (sentence.text(), sentence[first].span.start as usize);
    let between = &text[sentence[hyphen].span.end as usize..sentence[verb].span.start as usize];
    let is_written_as_one = sentence[first].span.end == sentence[hyphen].span.start
        && (between.is_empty() || between.starts_with(['\r', '\n']))
        && sentence.word(first).chars().all(char::is_alphabetic)
        && !text[..start].ends_with('-')
        && !text[sentence[verb].span.end as usize..].starts_with('-');
    let is_linked = sentence[verb].head == Some(first)
        || sentence[first].head == Some(verb) && sentence[first].relation != Relation::Nsubj;
    let has = |relations: &[Relation]| {
        let mut tokens = sentence.tokens().iter();
        tokens.any(|token| token.head == Some(verb) && relations.contains(&token.relation))
    };
    // A participle with no auxiliary or object is as likely to be a compound adjective or noun.
    let is_clause = match sentence[verb].tag {
        Tag::Vbn | Tag::Vbg if sentence[first].category == Category::Adv => has(&[Relation::Obj]),
        Tag::Vbn | Tag::Vbg => has(&[Relation::Aux, Relation::AuxPass, Relation::Obj]),
        _ => true,
    };
    is_written_as_one && is_linked && is_clause
}

#[cold]
fn join(sentence: &mut Sentence, first: TokenId, verb: TokenId) {
    let split = sentence.clone();
    sentence.reset(split.text(), split.offset);
    sentence.incomplete = split.incomplete;
    let parts = first..=verb;
    let moved = |id: TokenId| if id > verb { TokenId(id.0 - 2) } else { id.min(first) };
    for id in split.ids().filter(|id| *id == verb || !parts.contains(id)) {
        let mut token = split[id];
        if id == verb {
            // The whole hangs where the highest of its parts did.
            let above = std::iter::successors(Some(verb), |&id| split[id].head);
            let top = split[above.filter(|id| parts.contains(id)).last().unwrap_or(verb)];
            token = token.linked(top.head.map(moved), top.relation);
            token.span = Span { start: split[first].span.start, ..token.span };
            let joined = |second| format!("{}-{second}", split.word(first));
            sentence.push(token, &joined(split.word(verb)), &joined(split.lemma(verb)));
        } else {
            token.head = token.head.map(moved);
            sentence.push(token, split.word(id), split.lemma(id));
        }
    }
}
