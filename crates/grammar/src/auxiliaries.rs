//! The auxiliary chain: tense, modal, perfect, progressive and voice.
//!
//! Each auxiliary fixes the form of the next verb, so that form tells what *'s* and *'d* stand for.

use nom::Parser;
use nom::branch::alt;
use nom::combinator::{peek, value};
use smallvec::SmallVec;
use verbarium_syntax::{Clause, Relation, Tag, Tense, VerbForm, Voice};

use crate::chunk::ChunkKind::{
    Adverb, Be, CliticD, CliticS, Do, Have, Modal, Negation, PassiveAuxiliary, Verb,
};
use crate::chunk::{Chunk, Chunks, Parsed, chunk, one};
use crate::draft::{Doubt, Draft};
use crate::rule::Rule;
use crate::tree::Tree;

/// Reads the chain into the clause.
pub(crate) fn read(tree: Tree, draft: &mut Draft, clause: &mut Clause) {
    let helpers = draft.chunks.iter().filter(|chunk| chunk.kind.is_auxiliary());
    let mut chain: SmallVec<[Chunk; 5]> = helpers.copied().collect();
    chain.extend(draft.chunks.iter().find(|chunk| chunk.kind == Verb).copied());

    for start in 0..chain.len() - 1 {
        let Ok((_, rule)) = link(&chain[start..]) else { continue };
        draft.apply(rule);
        match rule {
            Rule::Modal => clause.modal = clause.modal.or(chain[start].head),
            Rule::Perfect => clause.perfect = true,
            Rule::Progressive => clause.progressive = true,
            Rule::Passive => clause.voice = Voice::Passive,
            _ => {}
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
    if let [Chunk { tag: Tag::Vbn, .. }] = chain[..] {
        clause.voice = bare_participle(tree, draft);
    }

    let never = |chunk: &Chunk| chunk.head.is_some_and(|id| tree.word(id) == "never");
    let negates = |chunk: &Chunk| chunk.kind == Negation || (chunk.kind == Adverb && never(chunk));
    clause.negated = draft.chunks.iter().any(negates);
    if clause.negated {
        draft.apply(Rule::Negation);
    }
}

/// One auxiliary, read with the form of the verb after it.
fn link(input: Chunks) -> Parsed<Rule> {
    // Taggers confuse the past tense with the participle, but only the participle follows "have".
    let participle = || peek(chunk(|next| matches!(next.tag, Tag::Vbn | Tag::Vbd)));
    let ing = peek(chunk(|next| next.tag == Tag::Vbg));
    let not_ing = peek(chunk(|next| next.tag != Tag::Vbg));
    alt((
        value(Rule::Passive, one(PassiveAuxiliary)),
        value(Rule::Progressive, (alt((one(Be), one(CliticS))), ing)),
        value(Rule::Perfect, (alt((one(CliticS), one(CliticD))), participle())),
        value(Rule::Perfect, (one(Have), not_ing)),
        value(Rule::Modal, alt((one(Modal), one(CliticD)))),
        value(Rule::DoSupport, alt((one(Do), one(CliticS)))),
    ))
    .parse_complete(input)
}

/// A past participle with no auxiliary is passive, unless it is a perfect that has lost its *have*.
fn bare_participle(tree: Tree, draft: &mut Draft) -> Voice {
    let verb = draft.verb;
    let main = tree[verb].relation == Relation::Root;
    let marked = tree.has(verb, &[Relation::NsubjPass, Relation::OblAgent]);
    if !tree.has(verb, &[Relation::Nsubj]) && (marked || !main) {
        draft.apply(Rule::BarePassive);
        return Voice::Passive;
    }
    // "Seen it" is active, but "Highly recommended" and "Window broken" may be either.
    if !tree.has(verb, &[Relation::Obj]) {
        draft.incomplete = true;
        draft.guess(Rule::LoneParticiple, Doubt::Grave);
    }
    Voice::Active
}
