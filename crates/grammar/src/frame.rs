//! The productions of a frame, over a clause's complements in active order.

use nom::Parser;
use nom::branch::alt;
use nom::combinator::{opt, value};
use verbarium_chunker::ChunkKind::{
    self, Adverb, Clause, Gerund, Infinitive, Measure, Object, Oblique, Predicative,
    PrepositionalClause, Quotation,
};
use verbarium_chunker::rule::Rule;

use crate::rules::*;
use crate::terminal::{Chunks, Parsed, chunk, one, run};

/// Reads as many complements as one frame can hold, and names the production that does so.
///
/// ```text
/// frame    = NP NP phrases clausal? | NP? phrases clausal | NP? phrases
/// phrases  = EXT? ADJ? ADV? PP* ING(p)?
/// clausal  = INF | ING | S | QUOTE
/// ```
pub(crate) fn frame(input: Chunks) -> Parsed<Rule> {
    let clausal = chunk(|chunk| (Infinitive..=Quotation).contains(&chunk.kind));
    alt((
        value(DITRANSITIVE, (one(Object), one(Object), phrases, opt(clausal))),
        (one(Object), transitive).map(|(_, rule)| rule),
        intransitive,
    ))
    .parse_complete(input)
}

/// What may follow one object.
fn transitive(input: Chunks) -> Parsed<Rule> {
    alt((
        value(QUOTATION, (phrases, one(Quotation))),
        value(OBJECT_CLAUSE, (phrases, one(Clause))),
        value(OBJECT_INFINITIVE, (phrases, one(Infinitive))),
        value(OBJECT_GERUND, (phrases, one(Gerund))),
        value(PREPOSITIONAL_GERUND, prepositional_clause),
        value(OBJECT_MEASURE, (one(Measure), phrases)),
        value(OBJECT_PREDICATIVE, (one(Predicative), phrases)),
        value(OBJECT_ADVERB, (one(Adverb), phrases)),
        value(OBJECT_PREPOSITIONAL, (one(Oblique), phrases)),
        value(TRANSITIVE, phrases),
    ))
    .parse_complete(input)
}

/// What may follow a verb that has no object.
fn intransitive(input: Chunks) -> Parsed<Rule> {
    alt((
        value(QUOTATION, (phrases, one(Quotation))),
        value(FINITE_CLAUSE, (phrases, one(Clause))),
        value(INFINITIVE, (phrases, one(Infinitive))),
        value(GERUND, (phrases, one(Gerund))),
        value(PREPOSITIONAL_GERUND, prepositional_clause),
        value(MEASURE, (one(Measure), phrases)),
        value(PREDICATIVE, (one(Predicative), phrases)),
        value(ADVERB, (one(Adverb), phrases)),
        value(PREPOSITIONAL, (one(Oblique), phrases)),
        value(INTRANSITIVE, phrases),
    ))
    .parse_complete(input)
}

/// Any complements that are neither objects nor clauses of the verb's own.
fn phrases(input: Chunks) -> Parsed<Chunks> {
    run(|kind| (Measure..=PrepositionalClause).contains(&kind)).parse_complete(input)
}

fn prepositional_clause(input: Chunks<'_>) -> Parsed<'_, ()> {
    let simple = run(|kind: ChunkKind| (Measure..PrepositionalClause).contains(&kind));
    value((), (simple, one(PrepositionalClause), phrases)).parse_complete(input)
}
