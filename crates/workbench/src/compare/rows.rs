//! A comparison as rows.

use super::{Difference, Figures, Level};
use crate::statistics::{Contrast, Interval};
use crate::table::{Columns, Format, Row, Table, Value};

pub struct DifferenceRow<'a> {
    difference: &'a Difference<'a>,
    log_ratio_interval: Option<Interval>,
}

impl<'a> DifferenceRow<'a> {
    pub fn new(difference: &'a Difference<'a>) -> Self {
        let log_ratio_interval = difference.contrast().map(Contrast::log_ratio_interval);
        Self { difference, log_ratio_interval }
    }

    /// The columns that a level fills.
    pub fn table(format: Format, level: Level) -> Table {
        Table::of::<Self>(format).retain(|column| {
            let name = &*column.name;
            match name.strip_suffix("_a").or(name.strip_suffix("_b")).unwrap_or(name) {
                "lemma" | "particle" | "entry" => matches!(level, Level::Verbs | Level::VerbFrames),
                "frame" => level != Level::Verbs,
                "slot" | "filler" | "log_dice" => level == Level::Fillers,
                "documents" | "dispersion" | "first_age" | "example" | "example_document"
                | "example_start" | "design_effect" | "few_documents" => level != Level::Fillers,
                _ => true,
            }
        })
    }
}

impl Row for DifferenceRow<'_> {
    fn declare(c: &mut Columns<Self>) {
        c.verb(|it| it.difference.item.verb);
        c.add("frame", "The frame", |it| it.difference.item.frame.map(ToString::to_string));
        c.add("slot", "For fillers, the slot", |it| Some(&*it.difference.item.slot.as_ref()?.1));
        c.add("filler", "The word in it", |it| it.difference.item.filler);
        c.add("effect", "The least log ratio that the counts vouch for", |it| it.difference.effect);
        c.add("log_ratio", "1 if it is twice as common in A, and -1 if in B", |it| {
            it.difference.contrast()?.table.log_ratio()
        });
        Interval::declare(c, "log_ratio", |it| it.log_ratio_interval);
        c.add("log_likelihood", "Dunning's G²", |it| {
            Some(it.difference.contrast()?.table.log_likelihood())
        });
        c.add("p", "Its p-value, allowing for the design effect", |it| {
            Some(it.difference.contrast()?.p_value())
        });
        c.add("design_effect", "How many uses tell as much as one independent use", |it| {
            it.difference.contrast()?.clustering.design_effect()
        });
        c.add("few_documents", "Whether a side has its chances in under five documents", |it| {
            Some(it.difference.contrast()?.clustering.has_few_documents())
        });

        sided(c, "count", "How often it occurs", |side| side.share().count);
        sided(c, "total", "How often it could have", |side| side.share().total);
        sided(c, "share", "The one over the other", |side| side.estimate.value());
        sided(c, "share_low", "Its 95% interval's low end", |it| Some(it.estimate.interval()?.low));
        sided(c, "share_high", "The high end", |side| Some(side.estimate.interval()?.high));
        sided(c, "log_dice", "For fillers, how typical the word is", |side| side.log_dice);
        sided(c, "documents", "The documents that have it", |side| side.documents);
        sided(c, "dispersion", "How unevenly it is spread over them", |side| side.dispersion);
        sided(c, "first_age", "Its earliest age, in months", |side| side.first_age);
        sided(c, "example", "A sentence that has it", |side| Some(&side.example?.text));
        sided(c, "example_document", "Its document", |side| Some(&*side.example?.document));
        sided(c, "example_start", "The verb's place there", |side| Some(side.example?.start));
    }
}

/// Adds a column for each side.
fn sided<'r, 'a, V: Value<'r>>(
    c: &mut Columns<'r, DifferenceRow<'a>>,
    name: &str,
    description: &str,
    get: impl Fn(&'r Figures<'a>) -> V,
) {
    c.add(format_args!("{name}_a"), description, |it| get(&it.difference.sides[0]));
    c.add(format_args!("{name}_b"), "", |it| get(&it.difference.sides[1]));
}
