//! `word/TAG` text, with a sentence to a line and Penn, Brown or universal tags.
//!
//! A document's text is the file as it stands, tags and all.

mod brown;

use strum::VariantArray;
use verbarium_syntax::{Category, Tag, TagSet};

use crate::chunks::{Chunk, lines};
use crate::passage::{Gate, Places};
use crate::utterance::leans_left;
use crate::{Content, Fault, Metadata, Utterance};

/// Whether a text that could be in any format opens with tagged words.
pub(crate) fn looks_tagged(text: &str) -> bool {
    let first: Vec<_> = tokens(text).take(8).collect();
    first.len() > 1 && first.iter().all(|(_, token)| Word::read(token, false).is_some())
}

pub(crate) fn parse(chunk: &Chunk, utterance: &mut Utterance, gate: &mut Gate) {
    // The two sets share some names, and a Brown `vb` is also a present tense.
    let mut tags = tokens(&chunk.text).take(200).filter_map(|(_, token)| token.rsplit_once('/'));
    let is_brown = tags.any(|(_, tag)| penn(tag).is_none() && brown::tags(tag).is_some());
    let mut places = Places::new(&chunk.text, chunk.offset);
    let mut words = Vec::new();
    for ((start, text), line) in lines(&chunk.text).zip(chunk.line..) {
        words.clear();
        let read = tokens(text).try_for_each(|(byte, token)| {
            words.push((start + byte, Word::read(token, is_brown).ok_or(token)?));
            Ok(())
        });
        if let Err(token) = read {
            gate.report(
                line,
                Fault::syntax(token, "is no word/TAG with a Penn, Brown or universal tag"),
            );
            continue;
        }
        let goes_on = |(_, last): &(_, Word), (_, next): &(_, Word)| {
            !matches!(last.form, "." | "?" | "!")
                || !next.form.starts_with(|it: char| it.is_uppercase() || it == '“')
        };
        for sentence in words.chunk_by(goes_on) {
            utterance.clear();
            for (byte, word) in sentence {
                word.add_to(utterance, places.at(*byte));
            }
            gate.offer(&Metadata::default(), Content::Utterance(utterance));
        }
    }
}

/// The tagged tokens and their bytes, without the Penn Treebank's rules, brackets and traces.
fn tokens(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let is_layout =
        |it: &str| matches!(it, "[" | "]") || it.starts_with("=====") || it.ends_with("/-NONE-");
    let tokens = text.split_ascii_whitespace().filter(move |token| !is_layout(token));
    tokens.map(|token| (token.as_ptr().addr() - text.as_ptr().addr(), token))
}

struct Word<'a> {
    form: &'a str,
    tags: TagSet,
    /// The tags of the part after the apostrophe, where Brown joins two with a plus sign.
    clitic: Option<TagSet>,
}

impl<'a> Word<'a> {
    fn read(token: &'a str, is_brown: bool) -> Option<Self> {
        ['/', '_'].into_iter().find_map(|divider| {
            let (form, tag) = token.rsplit_once(divider).filter(|(form, _)| !form.is_empty())?;
            let (first, second) = tag.split_once('+').unwrap_or((tag, ""));
            let tags = match is_brown {
                true => brown::tags(first).or_else(|| penn(first)),
                false => penn(first).or_else(|| brown::tags(first)),
            };
            let form = match form {
                "``" => "“",
                "''" => "”",
                "-LRB-" | "-LCB-" | "-LSB-" => "(",
                "-RRB-" | "-RCB-" | "-RSB-" => ")",
                form => form,
            };
            Some(Self { form, tags: tags?, clitic: brown::tags(second) })
        })
    }

    fn add_to(&self, utterance: &mut Utterance, place: usize) {
        let attached =
            leans_left(self.form) || self.form == "”" || utterance.text().ends_with(['“', '(']);
        let apostrophe = self.form.rfind('\'').filter(|&at| at > 0);
        if let Some((at, clitic)) = apostrophe.zip(self.clitic) {
            let (host, rest) = self.form.split_at(at);
            utterance.push(host, attached, place, self.tags);
            utterance.push(rest, true, place + host.chars().count(), clitic);
        } else if let Some((first, last)) = self.form.rsplit_once('-').filter(|it| !it.1.is_empty())
        {
            // The tagger splits most compounds, and it is the last part that may be a verb.
            let may_be_verb =
                Tag::VARIANTS.iter().any(|&it| it.is_verb() && self.tags.contains(it));
            let tags = if may_be_verb { TagSet::ANY } else { TagSet::NOT_VERB };
            utterance.push(&self.form[..=first.len()], attached, place, tags);
            utterance.push(last, true, place + first.chars().count() + 1, self.tags);
        } else if self.form.contains('\\') {
            utterance.push(
                &self.form.replace("\\/", "/").replace("\\*", "*"),
                attached,
                place,
                self.tags,
            );
        } else {
            utterance.push(self.form, attached, place, self.tags);
        }
    }
}

/// Reads a Penn or universal tag in either case. Annotators who could not decide wrote `JJ|VBN`.
fn penn(tag: &str) -> Option<TagSet> {
    let mut name = compact_str::CompactString::from(tag);
    name.make_ascii_uppercase();
    if name.contains('|') {
        let tags: Result<Vec<Tag>, _> = name.split('|').map(str::parse).collect();
        return Some(TagSet::of(tags.ok().filter(|tags| tags.len() < 8)?.as_slice()));
    }
    Some(match name.parse() {
        // The first Penn Treebank gives this tag to the preposition too.
        Ok(Tag::To) => TagSet::of(&[Tag::To, Tag::In]),
        Ok(tag) => TagSet::of(&[tag]),
        Err(_) => of_category(name.parse().ok()?),
    })
}

/// The tags that a word of this category may have.
pub(crate) fn of_category(category: Category) -> TagSet {
    match category {
        Category::Verb => TagSet::VERB,
        Category::Aux | Category::X => TagSet::ANY,
        _ => TagSet::NOT_VERB,
    }
}
