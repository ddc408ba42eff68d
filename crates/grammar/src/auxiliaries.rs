//! The auxiliary chain: tense, modal, perfect, progressive and voice.
//!
//! Each auxiliary fixes the form of the next verb, so that form tells what *'s* and *'d* stand for.

use nom::Parser;
use nom::branch::alt;
use nom::combinator::{peek, value};
use smallvec::SmallVec;
use verbarium_chunker::ChunkKind::{
    Adverb, Be, CliticD, CliticS, Do, Have, Modal, Negation, PassiveAuxiliary, Subject, Verb,
};
use verbarium_chunker::rule::Rule;
use verbarium_chunker::{Chunk, Doubt, Draft, Tree};
use verbarium_syntax::{Clause, Relation, Tag, Tense, VerbForm, Voice};

use crate::rules;
use crate::terminal::{Chunks, Parsed, chunk, one, run};

/// What an auxiliary adds to its clause.
#[derive(Clone, Copy)]
enum Meaning {
    Modal,
    Do,
    Perfect,
    Progressive,
    Passive,
}

/// Reads the chain into the clause.
pub(crate) fn read(tree: Tree, draft: &mut Draft, clause: &mut Clause) {
    let mut chain = SmallVec::<[Chunk; 5]>::new();
    let (mut verb, mut negated) = (None, false);
    for chunk in &draft.chunks {
        match chunk.kind {
            Verb => verb = Some(*chunk),
            Negation => negated = true,
            Adverb => negated |= chunk.head.is_some_and(|id| tree.word(id) == "never"),
            kind if kind.is_auxiliary() => chain.push(*chunk),
            _ => {}
        }
    }
    chain.extend(verb);

    if chain[0].kind == CliticD && is_did(tree, &draft.chunks) {
        (chain[0].kind, chain[0].tag) = (Do, Tag::Vbd);
        draft.apply(rules::DID);
    }
    for start in 0..chain.len() - 1 {
        let Ok((_, (meaning, rule))) = auxiliary(&chain[start..]) else { continue };
        draft.apply(rule);
        match meaning {
            Meaning::Modal => clause.modal = clause.modal.or(chain[start].head),
            Meaning::Perfect => clause.perfect = true,
            Meaning::Progressive => clause.progressive = true,
            Meaning::Passive => clause.voice = Voice::Passive,
            Meaning::Do => {}
        }
    }
    clause.tense = match (chain[0].kind, chain[0].tag) {
        _ if clause.modal.is_some() => None,
        (CliticD, _) | (_, Tag::Vbd) => Some(Tense::Past),
        (CliticS, _) | (_, Tag::Vbp | Tag::Vbz) => Some(Tense::Present),
        _ => None,
    };
    clause.form = match chain[chain.len() - 1].tag {
        Tag::Vbz => VerbForm::S,
        Tag::Vbd if clause.perfect || clause.voice == Voice::Passive => VerbForm::Participle,
        Tag::Vbd => VerbForm::Past,
        Tag::Vbg => VerbForm::Ing,
        Tag::Vbn => VerbForm::Participle,
        _ => VerbForm::Base,
    };
    if let [Chunk { tag: Tag::Vbn, .. }] = chain[..]
        && !clause.copular
    {
        clause.voice = bare_participle(tree, draft);
    }

    clause.negated = negated;
    if negated {
        draft.apply(rules::NEGATION);
    }
}

/// *Where'd you go?* asks of the past, but *what'd you like?* and *who'd know?* do not.
fn is_did(tree: Tree, input: Chunks) -> bool {
    let base = chunk(|verb| {
        let wishes = verb.head.is_some_and(|id| matches!(tree.word(id), "like" | "prefer"));
        verb.kind == Verb && matches!(verb.tag, Tag::Vb | Tag::Vbp) && !wishes
    });
    let Some(clitic) = input.iter().position(|chunk| chunk.kind == CliticD) else { return false };
    let host = input[clitic].head.and_then(|id| tree.before(id));
    host.is_some_and(|id| tree.is_wh(id))
        && (one(CliticD), one(Subject), run(|kind| kind == Adverb), base)
            .parse_complete(&input[clitic..])
            .is_ok()
}

/// One auxiliary, read with the form of the verb after it.
fn auxiliary(input: Chunks) -> Parsed<(Meaning, Rule)> {
    // Taggers confuse the past tense with the participle, but only the participle follows "have".
    let participle = || peek(chunk(|next| matches!(next.tag, Tag::Vbn | Tag::Vbd)));
    let ing = peek(chunk(|next| next.tag == Tag::Vbg));
    let not_ing = peek(chunk(|next| next.tag != Tag::Vbg));
    alt((
        value((Meaning::Passive, rules::PASSIVE), one(PassiveAuxiliary)),
        value((Meaning::Progressive, rules::PROGRESSIVE), (alt((one(Be), one(CliticS))), ing)),
        value(
            (Meaning::Perfect, rules::PERFECT),
            (alt((one(CliticS), one(CliticD))), participle()),
        ),
        value((Meaning::Perfect, rules::PERFECT), (one(Have), not_ing)),
        value((Meaning::Modal, rules::MODAL), alt((one(Modal), one(CliticD)))),
        value((Meaning::Do, rules::DO_SUPPORT), alt((one(Do), one(CliticS)))),
    ))
    .parse_complete(input)
}

/// A past participle with no auxiliary is passive, unless it is a perfect that has lost its *have*.
fn bare_participle(tree: Tree, draft: &mut Draft) -> Voice {
    let verb = draft.verb;
    let main = tree[verb].relation == Relation::Root;
    let marked = tree.has(verb, &[Relation::NsubjPass, Relation::OblAgent]);
    if !tree.has(verb, &[Relation::Nsubj]) && (marked || !main) {
        draft.apply(rules::BARE_PASSIVE);
        return Voice::Passive;
    }
    // "Seen it" is active, but "Highly recommended" and "Window broken" may be either.
    if !tree.has(verb, &[Relation::Obj]) {
        draft.incomplete = true;
        draft.guess(rules::LONE_PARTICIPLE, Doubt::Grave);
    }
    Voice::Active
}
