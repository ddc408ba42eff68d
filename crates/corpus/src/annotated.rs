//! Text with a tag on each word, in any [`Layout`].
//!
//! A document's text is the file as it stands, tags and all.

use std::borrow::Cow;
use std::ops::Range;

use foldhash::HashMap;
use verbarium_syntax::TagSet;

use crate::chunks::Chunk;
use crate::layout::{Layout, Piece};
use crate::markup::inline::entity;
use crate::passage::Gate;
use crate::places::{Characters, within};
use crate::utterance::leans_left;
use crate::{Content, Utterance, metadata};

pub(crate) fn parse(chunk: &Chunk, layout: Layout, utterance: &mut Utterance, gate: &mut Gate) {
    let mut characters = Characters::new(&chunk.text, chunk.offset);
    let mut known = HashMap::default();
    let mut finish = |utterance: &mut Utterance| {
        if !utterance.text().is_empty() {
            gate.offer(&metadata::NONE, Content::Utterance(utterance));
        }
        utterance.clear();
    };
    utterance.clear();
    layout.read(&chunk.text, &mut |piece| match piece {
        Piece::End(_) => finish(utterance),
        Piece::Gap => utterance.incomplete = true,
        Piece::Word { form, tag } => {
            let (tags, clitic) = *known.entry(tag).or_insert_with(|| {
                (layout.tags(tag), tag.split_once('+').map(|(_, tag)| layout.tags(tag)))
            });
            add(&spelling(form), characters.of(within(&chunk.text, form)), tags, clitic, utterance);
        }
    });
    finish(utterance);
}

/// Adds a word. `clitic` has the tags of the part after the apostrophe, if that has its own.
fn add(
    form: &str,
    place: Range<usize>,
    tags: TagSet,
    clitic: Option<TagSet>,
    utterance: &mut Utterance,
) {
    let attached = leans_left(form) || form == "”" || utterance.text().ends_with(['“', '(']);
    let apostrophe = clitic.and_then(|tags| Some((form.rfind('\'').filter(|&at| at > 0)?, tags)));
    let (at, first, last) = match (apostrophe, form.bytes().rposition(|it| it == b'-')) {
        (Some((at, clitic)), _) => (at, tags, clitic),
        // The tagger splits most compounds, and it is the last part that may be a verb.
        (None, Some(at)) if at + 1 < form.len() => {
            let is_no_verb =
                TagSet::such_that(|tag| tag.is_verb() && tags.contains(tag)) == TagSet::of(&[]);
            (at + 1, if is_no_verb { TagSet::NOT_VERB } else { TagSet::ANY }, tags)
        }
        _ => return utterance.push(form, attached, place, tags),
    };
    let middle = place.end.min(place.start + form[..at].chars().count());
    utterance.push(&form[..at], attached, place.start..middle, first);
    utterance.push(&form[at..], true, middle..place.end, last);
}

/// A word without the escapes of the Penn Treebank and of XML.
fn spelling(form: &str) -> Cow<'_, str> {
    match form {
        "``" => "“".into(),
        "''" => "”".into(),
        "-LRB-" | "-LCB-" | "-LSB-" => "(".into(),
        "-RRB-" | "-RCB-" | "-RSB-" => ")".into(),
        _ if !form.bytes().any(|it| matches!(it, b'\\' | b'&')) => form.into(),
        _ if form.contains('\\') => form.replace("\\/", "/").replace("\\*", "*").into(),
        _ => match form.find('&').and_then(|at| Some((at, entity(&form[at..])?))) {
            Some((at, (length, text))) => {
                [&form[..at], &text, &form[at + length..]].concat().into()
            }
            None => form.into(),
        },
    }
}
