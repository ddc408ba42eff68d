//! Which obliques enter a frame.
//!
//! Syntax cannot tell an argument from an adjunct. So an oblique enters unless its form or position
//! makes it unlikely that a verb selects it, and even then a caller may choose it.

use compact_str::CompactString;
use verbarium_syntax::{Category, Relation, Slot, Tag, TimeNoun, TokenId, is_year};

use crate::chunk::{Chunk, ChunkKind};
use crate::measure::numeral;
use crate::tree::{REACH, SUBJECTS, Tree};

/// The chunk of a verb's oblique.
pub(crate) fn chunk(tree: Tree, verb: TokenId, head: TokenId) -> Chunk {
    let marker = preposition(tree, head);
    let kind = match marker {
        None if tree[head].category == Category::Adp => return stranded(head),
        None if head > verb && numeral(tree, head).is_some() => {
            match TimeNoun::of(tree.lemma(head)) {
                None => ChunkKind::Measure,
                Some(TimeNoun::Span) if tree.lemma(head) != "time" => ChunkKind::Duration,
                Some(_) => ChunkKind::Adjunct,
            }
        }
        // "Sank 4 to 13".
        None if tree.before(head) == Some(verb)
            && tree[head].tag == Tag::Cd
            && !is_time(tree, head) =>
        {
            ChunkKind::Measure
        }
        Some(marker) if is_agent(tree, verb, head, marker) => ChunkKind::Agent,
        Some(marker) if !is_adjunct(tree, verb, head, marker) => ChunkKind::Oblique,
        _ => ChunkKind::Adjunct,
    };
    Chunk { marker, wh: tree.is_wh(head), ..Chunk::new(kind, head, tree[head].tag) }
}

/// The first word of a phrase's preposition.
pub(crate) fn preposition(tree: Tree, head: TokenId) -> Option<TokenId> {
    tree.having(head, &[Relation::Case]).find(|&case| tree[case].tag != Tag::Pos)
}

/// A preposition left behind. The rules for gaps look for its noun phrase.
pub(crate) fn stranded(preposition: TokenId) -> Chunk {
    Chunk { marker: Some(preposition), ..Chunk::understood(ChunkKind::Stranded, None) }
}

/// A tree files *insist on paying* with the adverbial clauses, but the verb selects it.
pub(crate) fn prepositional_clause(tree: Tree, verb: TokenId, head: TokenId) -> Option<Chunk> {
    let marker = tree.child(head, &[Relation::Mark]).filter(|&marker| marker > verb)?;
    let tag = tree.leading_tag(head);
    let (is_infinitive, has_subject) = (tree.to(head).is_some(), tree.has(head, SUBJECTS));
    let adjoins = tree.before(marker) == Some(verb);
    let (selected, tag) = match tree.word(marker) {
        "about" | "against" | "at" | "from" | "into" | "of" | "on" | "upon" | "over" | "out" => {
            (!is_infinitive, tag)
        }
        // "Waited for Ann to come".
        "for" if is_infinitive => (adjoins && has_subject, Tag::To),
        "for" | "in" | "to" | "toward" | "towards" | "between" => (tag == Tag::Vbg, tag),
        // Not "with Ann watching".
        "with" => (tag == Tag::Vbg && !has_subject, tag),
        // "Looks as if it fits", "feel like leaving", "struck me as odd", but not "as agreed".
        "like" => (adjoins, tag),
        "as" if spell(tree, marker) != "as" => (adjoins && has_subject, tag),
        "as" => (!has_subject && !is_infinitive && (tag == Tag::Vbg || !tag.is_verb()), tag),
        _ => (false, tag),
    };
    let chunk = Chunk::new(ChunkKind::PrepositionalClause, head, tag);
    (selected && !follows_comma(tree, marker)).then_some(Chunk { marker: Some(marker), ..chunk })
}

/// A whole marker, from its first word: *with*, *out of*, *as if*.
pub(crate) fn spell(tree: Tree, marker: TokenId) -> CompactString {
    let continues = |&id: &TokenId| match tree[id].relation {
        Relation::Fixed => tree[id].head == Some(marker) && Slot::is_marker(tree.word(id)),
        Relation::Case => {
            tree[id].head == tree[marker].head && matches!(tree.word(id), "of" | "to")
        }
        Relation::Mark => {
            matches!((tree.word(marker), tree.word(id)), ("as", "if" | "though") | ("out", "of"))
        }
        _ => false,
    };
    let mut spelling = CompactString::new(tree.word(marker));
    for id in tree.after(marker).take(2).take_while(continues) {
        spelling.push(' ');
        spelling.push_str(tree.word(id));
    }
    spelling
}

/// Not every treebank labels agents. *By hand* and *by 5%* are told from them by their form.
fn is_agent(tree: Tree, verb: TokenId, head: TokenId, marker: TokenId) -> bool {
    let refers = || {
        matches!(tree[head].category, Category::Pron | Category::Propn)
            || tree.has(head, &[Relation::Det, Relation::NmodPoss])
    };
    tree[head].relation == Relation::OblAgent
        || (tree[verb].tag == Tag::Vbn
            && tree.word(marker) == "by"
            && refers()
            && !is_time(tree, head))
}

fn is_adjunct(tree: Tree, verb: TokenId, head: TokenId, marker: TokenId) -> bool {
    let preposition = tree.word(marker);
    let by_its_words = match preposition {
        "during" | "until" | "till" | "til" | "since" | "prior" | "following" | "throughout"
        | "despite" | "notwithstanding" | "because" | "due" | "according" | "instead"
        | "unlike" | "except" | "besides" | "per" | "including" | "given" | "based"
        | "depending" | "than" | "versus" | "vs" => true,
        // "Look after the dog", but "walk the dog after lunch".
        "after" | "before" => tree.before(marker) != Some(verb) || is_time(tree, head),
        "in" | "on" | "at" | "for" | "by" | "within" | "over" | "from" | "to" | "through"
        | "around" | "between" => is_time(tree, head) || is_set_phrase(preposition, tree, head),
        "of" => tree.word(head) == "course",
        // A frame must be one that the notation can spell.
        _ => !Slot::is_marker(preposition),
    };
    by_its_words
        || tree[head].relation == Relation::OblUnmarked
        || is_set_off(tree, verb, head, marker)
}

/// Whether the oblique stands outside the verb phrase, as a setting or an afterthought.
fn is_set_off(tree: Tree, verb: TokenId, head: TokenId, marker: TokenId) -> bool {
    if marker > verb {
        return marker < head && follows_comma(tree, marker);
    }
    let inverted = tree.child(verb, &[Relation::Nsubj]).is_some_and(|subject| subject > verb);
    !tree.is_wh(head) && !inverted
}

fn follows_comma(tree: Tree, id: TokenId) -> bool {
    tree.before(id).is_some_and(|before| tree[before].tag == Tag::Comma)
}

fn is_set_phrase(preposition: &str, tree: Tree, head: TokenId) -> bool {
    matches!(
        (preposition, tree.word(head)),
        ("at", "all" | "least" | "last" | "first" | "once" | "most" | "best" | "present")
            | ("in", "fact" | "general" | "particular" | "addition" | "turn" | "advance")
            | ("for", "example" | "instance" | "sure" | "ever" | "now" | "long")
    )
}

/// Whether a word names a moment or a period.
pub(crate) fn is_time(tree: Tree, id: TokenId) -> bool {
    if tree[id].tag == Tag::Cd {
        let word = tree.word(id);
        let dated = |child| tree[child].tag != Tag::Cd && is_time(tree, child);
        return is_year(word) || word.contains(':') || tree.children(id).take(REACH).any(dated);
    }
    TimeNoun::of(tree.lemma(id)).is_some()
}
