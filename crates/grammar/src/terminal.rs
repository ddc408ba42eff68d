//! The nom primitives that read chunks, which are the grammar's terminals.

use nom::{IResult, Parser};
use verbarium_chunker::{Chunk, ChunkKind};

/// The input of a rule.
pub(crate) type Chunks<'a> = &'a [Chunk];

/// The result of a rule. One that does not apply has nothing to say.
pub(crate) type Parsed<'a, T> = IResult<Chunks<'a>, T, ()>;

/// One chunk that passes a test.
pub(crate) fn chunk<'a>(
    test: impl Fn(&Chunk) -> bool,
) -> impl Parser<Chunks<'a>, Output = &'a Chunk, Error = ()> {
    move |input: Chunks<'a>| match input {
        [first, rest @ ..] if test(first) => Ok((rest, first)),
        _ => Err(nom::Err::Error(())),
    }
}

/// One chunk of this kind.
pub(crate) fn one<'a>(kind: ChunkKind) -> impl Parser<Chunks<'a>, Output = &'a Chunk, Error = ()> {
    chunk(move |chunk| chunk.kind == kind)
}

/// All the chunks, if any, that come next and are of a kind that passes a test.
pub(crate) fn run<'a>(
    test: impl Fn(ChunkKind) -> bool,
) -> impl Parser<Chunks<'a>, Output = Chunks<'a>, Error = ()> {
    move |input: Chunks<'a>| {
        let (run, rest) = input.split_at(input.iter().take_while(|chunk| test(chunk.kind)).count());
        Ok((rest, run))
    }
}

/// A chunk of this kind. A careless tree may give several: the others fill no slot.
pub(crate) fn first<'a>(
    kind: ChunkKind,
) -> impl Parser<Chunks<'a>, Output = &'a Chunk, Error = ()> {
    nom::sequence::terminated(one(kind), run(move |next| next == kind))
}
