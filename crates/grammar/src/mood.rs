//! What kind of clause a verb heads, from the order of its subject and auxiliaries.

use nom::Parser;
use nom::branch::alt;
use nom::combinator::value;
use smallvec::SmallVec;
use verbarium_chunker::{Chunk, ChunkKind, Draft, Standing, Tree};
use verbarium_syntax::{Mood, Tag};

use crate::rules;
use crate::terminal::{Chunks, Parsed, chunk, one, run};

/// How a clause opens.
#[derive(Clone, Copy, PartialEq)]
enum Opening {
    /// *don't you leave*
    DoYou,
    /// *did Ann leave*
    Inverted,
    /// *somebody leave*
    Somebody,
    /// *you leave*
    You,
    /// *leave*
    Bare,
    /// *don't leave*
    Do,
    /// *to leave*
    To,
    /// *leaving*, *having left*, *left behind*
    Participle,
    /// *Ann left*
    Plain,
}

fn opening<'a>(tree: Tree, input: Chunks<'a>) -> Parsed<'a, Opening> {
    let named = |test: fn(&str) -> bool| {
        chunk(move |it| {
            it.kind == ChunkKind::Subject && it.head.is_some_and(|id| test(tree.word(id)))
        })
    };
    let subject = chunk(|chunk| chunk.kind.is_subject());
    let auxiliary = chunk(|chunk| chunk.kind.is_auxiliary());
    let base_form = || chunk(|chunk| chunk.tag == Tag::Vb && chunk.kind >= ChunkKind::Modal);
    // After a singular subject, a form with no ending is no present tense, whatever its tag.
    let endless = || chunk(|it| it.kind == ChunkKind::Verb && matches!(it.tag, Tag::Vb | Tag::Vbp));
    let participle = chunk(|chunk| matches!(chunk.tag, Tag::Vbg | Tag::Vbn));
    let plain_do = || chunk(|it| it.kind == ChunkKind::Do && matches!(it.tag, Tag::Vb | Tag::Vbp));
    let hearer = named(|word| word == "you" || is_anyone(word));
    alt((
        value(Opening::DoYou, (plain_do(), hearer, endless())),
        value(
            Opening::Inverted,
            (auxiliary, subject, run(ChunkKind::is_auxiliary), one(ChunkKind::Verb)),
        ),
        value(Opening::To, (run(ChunkKind::is_subject), one(ChunkKind::To))),
        value(Opening::Somebody, (named(is_anyone), endless())),
        value(Opening::You, (named(|word| word == "you"), base_form())),
        value(Opening::Do, (plain_do(), base_form())),
        value(Opening::Bare, base_form()),
        value(Opening::Participle, (run(ChunkKind::is_subject), participle)),
    ))
    .parse_complete(input)
}

/// The mood of the draft's clause.
pub(crate) fn read(tree: Tree, draft: &mut Draft) -> Mood {
    let is_in_spine = |it: &&Chunk| it.kind.is_subject() || it.kind >= ChunkKind::To;
    let mut spine = SmallVec::<[Chunk; 6]>::new();
    draft.chunks.iter().filter(is_in_spine).for_each(|&chunk| spine.push(chunk));
    let opening = opening(tree, &spine).map_or(Opening::Plain, |(_, opening)| opening);

    let standing = Standing::of(tree, draft);
    let (main, has_subject) = (standing.is_main(), standing.has_subject());
    let stop = main.then(|| standing.stop()).flatten();
    let ends = |mark| stop.is_some_and(|stop| stop.contains(mark));
    let negated = || draft.chunks.iter().any(|chunk| chunk.kind == ChunkKind::Negation);
    let (mood, rule) = match opening {
        _ if standing.is_modifier() => (Mood::Modifier, rules::MODIFIER),
        Opening::To => (Mood::Infinitive, rules::INFINITIVE_CLAUSE),
        Opening::DoYou if stop.is_some() && !ends('?') && negated() => {
            (Mood::Imperative, rules::ADDRESSED_IMPERATIVE)
        }
        Opening::DoYou | Opening::Inverted if main && !standing.opens_negatively() => {
            (Mood::Question, rules::QUESTION)
        }
        Opening::Bare | Opening::Do if !main && !has_subject => {
            (Mood::Infinitive, rules::INFINITIVE_CLAUSE)
        }
        Opening::Participle if !main || !has_subject => {
            (Mood::Participle, rules::PARTICIPLE_CLAUSE)
        }
        _ if ends('?') => (Mood::Question, rules::QUESTION),
        Opening::Somebody if main && !tree.telegraphic => {
            (Mood::Imperative, rules::ADDRESSED_IMPERATIVE)
        }
        Opening::You if ends('!') => (Mood::Imperative, rules::ADDRESSED_IMPERATIVE),
        Opening::Bare if !has_subject && tree.telegraphic && !standing.is_request() => {
            (Mood::Uninflected, rules::UNINFLECTED)
        }
        Opening::Bare | Opening::Do if !has_subject => (Mood::Imperative, rules::IMPERATIVE),
        _ => return Mood::Declarative,
    };
    draft.apply(rule);
    mood
}

#[rustfmt::skip]
fn is_anyone(word: &str) -> bool {
    matches!(
        word,
        "somebody" | "someone" | "everybody" | "everyone" | "nobody" | "anybody" | "anyone"
    )
}
