//! A collexeme as a row.

use std::f64::consts::LN_10;

use super::counts::{Example, Word};
use crate::statistics::{Contingency, Interval};
use crate::table::{Columns, Format, Row, Table};

/// The columns that fit a screen.
const BRIEF: [&str; 10] = [
    "entry",
    "word",
    "observed",
    "observed_rival",
    "expected",
    "log_likelihood",
    "log_odds",
    "strength",
    "documents",
    "dispersion",
];

pub struct CollexemeRow<'a> {
    pub(super) word: &'a Word,
    /// The pattern's share of the word's cases, and of all the others.
    pub(super) table: Contingency,
    pub(super) ln_p: f64,
    pub(super) documents: usize,
    pub(super) dispersion: Option<f64>,
    pub(super) example: Option<&'a Example>,
}

/// The columns that a study fills.
pub fn table(format: Format, has_slot: bool, is_distinctive: bool) -> Table {
    Table::of::<CollexemeRow>(format).retain(|column| {
        let name = &*column.name;
        let is_filled = match name {
            "lemma" | "particle" | "entry" => !has_slot,
            "word" | "category" => has_slot,
            "observed_rival" | "expected_rival" => is_distinctive,
            _ => true,
        };
        is_filled && (format != Format::Aligned || BRIEF.contains(&name))
    })
}

impl<'a> CollexemeRow<'a> {
    fn filler(&self) -> Option<(&'a str, &'static str)> {
        if let Word::Filler(lemma, category) = self.word { Some((lemma, category)) } else { None }
    }
}

impl Row for CollexemeRow<'_> {
    fn declare(c: &mut Columns<Self>) {
        c.verb(|it| if let Word::Verb(verb) = it.word { Some(verb) } else { None });
        c.add("word", "For a slot, the dictionary form of its head", |it| Some(it.filler()?.0));
        c.add("category", "Its part of speech", |it| Some(it.filler()?.1));
        c.add("observed", "Its count in the pattern", |it| it.table.first.count);
        c.add("observed_rival", "Its count in a second pattern", |it| {
            it.table.first.total - it.table.first.count
        });
        c.add("expected", "What chance would give it in the pattern", |it| it.table.expected());
        c.add("expected_rival", "And in the second", |it| {
            it.table.first.total as f64 - it.table.expected()
        });
        c.add("frequency", "Its count in all the cases", |it| it.table.first.total);
        c.add("matches", "The pattern's count", |it| it.table.pooled().count);
        c.add("cases", "All the cases", |it| it.table.pooled().total);
        c.add("log_likelihood", "Dunning's G²", |it| it.table.log_likelihood());
        c.add("p", "Fisher's exact p, two-sided", |it| it.ln_p.exp());
        c.add("strength", "−log₁₀ `p`, with a minus sign if the word is repelled", |it| {
            (it.ln_p / LN_10).abs().copysign(it.table.attraction()) + 0.0
        });
        c.add("log_odds", "The natural log of the odds ratio", |it| Some(it.table.log_odds()?.0));
        Interval::declare(c, "log_odds", |it| Some(it.table.log_odds()?.1));
        c.add("delta_p_word_cue", "How well the word predicts the pattern", |it| {
            it.table.delta_p()
        });
        c.add("delta_p_pattern_cue", "How well the pattern predicts the word", |it| {
            it.table.reversed().delta_p()
        });
        c.add(
            "documents",
            "The documents that have it in the pattern or, of two, in the one that it prefers",
            |it| it.documents,
        );
        c.add("dispersion", "How unevenly those uses are spread", |it| it.dispersion);
        c.add("example", "One of them", |it| Some(&it.example?.sentence));
        c.add("example_document", "Its document", |it| Some(&*it.example?.document));
        c.add("example_start", "The verb's place there", |it| Some(it.example?.start));
    }
}
