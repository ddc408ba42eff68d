//! Every table that a job writes, for the reference.

use strum::{EnumMessage, VariantArray};

use crate::table::{Column, Columns, Row};
use crate::{
    collexemes, compare, evaluate, export, frames, hierarchy, parse, productivity, profile, trace,
    variants,
};

/// A table and its columns.
pub struct Listing {
    /// The job that writes it and, if that job has several, which one it is.
    pub name: String,
    /// What it has a row for.
    pub description: &'static str,
    /// Its columns.
    pub columns: Vec<Column>,
}

/// Every table.
pub fn tables() -> Vec<Listing> {
    let exported = export::Table::VARIANTS.iter().map(|table| Listing {
        name: format!("export: {table}"),
        description: table.get_documentation().unwrap_or_default(),
        columns: table.columns(),
    });
    let mut tables = vec![of::<frames::Record>("frames", "A row for each occurrence of a verb")];
    tables.extend(exported);
    tables.extend([
        of::<compare::DifferenceRow>("compare", "A row for each frame, filler or verb"),
        of::<productivity::MemberRow>("compare: alternation", "A row for each listed verb"),
        of::<variants::TokenRow<1>>("variants", "A row for each token of an alternation"),
        of::<collexemes::CollexemeRow>("collexemes", "A row for each verb, or each word of a slot"),
        of::<profile::TextRow>("profile", "A row for each text"),
        of::<profile::SummaryRow>("profile: summary", "A row for each measure and group"),
        of::<trace::StepRow>("trace", "A row for each clause that the learner hears"),
        of::<trace::SummaryRow>("trace: summary", "A row for each verb"),
        of::<parse::WordRow>("parse", "A row for each word, in place of CoNLL-U"),
        of::<hierarchy::ClassRow>("hierarchy", "A row for each of Webster and Marcus's classes"),
        of::<evaluate::ScoreRow>("evaluate", "A row for each measure of each treebank"),
        of::<evaluate::ErrorRow>("evaluate: errors", "A row for each wrong frame"),
    ]);
    tables
}

fn of<R: Row>(name: &str, description: &'static str) -> Listing {
    Listing { name: name.to_owned(), description, columns: Columns::<R>::declared() }
}
