//! Profiles as rows: one for each text, or one for each measure of each group.

use std::collections::BTreeMap;
use std::{fmt, io};

use compact_str::CompactString;
use strum::VariantArray;
use verbarium_evidence::{GroupValues, compare_groups};
use verbarium_syntax::Construction;

use super::Stretch;
use super::indices::{Indices, Profile};
use crate::entry::Complement;
use crate::statistics::Mean;
use crate::table::{Cell, Column, Columns, Format, Row, Rows, Table};

/// The measures that an aligned table has room for.
const BRIEF: [&str; 8] = [
    "words",
    "clauses",
    "frame_diversity",
    "construction_diversity",
    "mi",
    "t_score",
    "construction_mi",
    "unattested",
];

/// The rows so far, and the document that is being read.
pub struct Sheet<'a> {
    format: Format,
    rows: Rows<'a>,
    window: usize,
    document: (u32, CompactString),
    texts: BTreeMap<GroupValues, (u64, Profile)>,
    /// Those of a text.
    columns: Vec<Column>,
    /// For a summary, the mean of each.
    means: Option<BTreeMap<GroupValues, Vec<Mean>>>,
}

pub struct TextRow<'a> {
    document: &'a str,
    words: u64,
    profile: Profile,
    window: usize,
}

pub struct SummaryRow<'a> {
    measure: &'a str,
    mean: Mean,
}

impl Row for TextRow<'_> {
    fn declare(c: &mut Columns<Self>) {
        c.add("document", "The text's id", |it| it.document).key();
        c.add("words", "Its words", |it| it.words);
        c.add("clauses", "Its uses of verbs, the copula among them", |it| it.profile.clauses());
        c.add("doubtful", "Its clauses whose frame is in doubt", |it| it.profile.doubtful);
        for &kind in Complement::ALL {
            c.add(kind.name(), kind.description(), |it| it.profile.share_of(kind));
        }
        Self::declare_indices(c, "frame", "", |it| &it.frames);
        c.add("unattested_verbs", "The share of clauses whose verb it lacks", |it| {
            it.profile.frames.unknown_verbs.value()
        });
        for &construction in Construction::VARIANTS {
            let description = format_args!("The share of `{construction}` clauses");
            c.add(ShareName(construction), description, |it| it.profile.share_in(construction));
        }
        Self::declare_indices(c, "construction", "construction_", |it| &it.constructions);
    }
}

/// The name of the column for a construction's share.
struct ShareName(Construction);

impl fmt::Display for ShareName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "construction_{}", self.0.to_string().replace('-', "_"))
    }
}

impl TextRow<'_> {
    fn declare_indices(
        c: &mut Columns<Self>,
        pattern: &str,
        prefix: &str,
        of: fn(&Profile) -> &Indices,
    ) {
        c.add(
            format_args!("{pattern}_diversity"),
            format_args!("The mean share of distinct {pattern}s in a run of clauses"),
            |it| of(&it.profile).diversity(it.window),
        );
        c.add(
            format_args!("verb_{pattern}_diversity"),
            format_args!("The same for pairs of a verb and a {pattern}"),
            |it| of(&it.profile).diversity_with_verbs(it.window),
        );
        let associations = [
            (
                format!("{prefix}mi"),
                "The mean mutual information of those pairs, in the reference".into(),
            ),
            (format!("{prefix}t_score"), "Their mean t-score".into()),
            (
                format!("{prefix}delta_p_verb_cue"),
                format!("How well the verb predicts the {pattern}, on average"),
            ),
            (format!("delta_p_{pattern}_cue"), format!("How well the {pattern} predicts the verb")),
        ];
        for (place, (name, description)) in associations.into_iter().enumerate() {
            c.add(name, description, |it| of(&it.profile).associations[place].value());
        }
        c.add(
            format_args!("{prefix}unattested"),
            "The share of clauses whose pair the reference lacks",
            |it| of(&it.profile).unattested.value(),
        );
    }
}

impl Row for SummaryRow<'_> {
    fn declare(c: &mut Columns<Self>) {
        c.add("measure", "A column of a text's profile", |it| it.measure);
        c.add("texts", "The texts that have a value in it", |it| it.mean.count());
        c.add("mean", "Their mean", |it| it.mean.value());
        c.add("sd", "Their sample standard deviation", |it| it.mean.deviation());
    }
}

impl<'a> Sheet<'a> {
    pub fn table(format: Format, is_summary: bool) -> Table {
        if is_summary {
            return Table::of::<SummaryRow>(format);
        }
        Table::of::<TextRow>(format).retain(|it| it.is_key || shows(format, &it.name))
    }

    pub fn new(format: Format, rows: Rows<'a>, is_summary: bool, window: usize) -> Self {
        let (document, texts) = Default::default();
        let (columns, means) = (Columns::<TextRow>::declared(), is_summary.then(BTreeMap::new));
        Self { format, rows, window, document, texts, columns, means }
    }

    pub fn add(&mut self, stretch: Stretch) -> io::Result<()> {
        if stretch.document != self.document {
            self.end_document()?;
            self.document = stretch.document;
        }
        let (words, profile) = self.texts.entry(stretch.group).or_default();
        *words += stretch.words;
        stretch.uses.into_iter().for_each(|found| profile.add(found));
        Ok(())
    }

    fn end_document(&mut self) -> io::Result<()> {
        for (group, (words, profile)) in std::mem::take(&mut self.texts) {
            let row = TextRow { document: &self.document.1, words, profile, window: self.window };
            let Some(means) = &mut self.means else {
                self.rows.push(&group, &row)?;
                continue;
            };
            let cells = Columns::cells(&row, &self.columns, &[]);
            let means = means.entry(group).or_insert_with(|| vec![Mean::default(); cells.len()]);
            for (mean, cell) in means.iter_mut().zip(cells) {
                mean.add(match cell {
                    Cell::Count(count) => Some(count as f64),
                    Cell::Real(real) => Some(real),
                    _ => None,
                });
            }
        }
        Ok(())
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.end_document()?;
        let mut groups: Vec<_> = self.means.iter().flatten().collect();
        groups.sort_by(|left, right| compare_groups(left.0, right.0));
        for (place, column) in self.columns.iter().enumerate() {
            if !column.is_key && shows(self.format, &column.name) {
                for (group, means) in &groups {
                    self.rows
                        .push(group, &SummaryRow { measure: &column.name, mean: means[place] })?;
                }
            }
        }
        self.rows.finish()
    }
}

fn shows(format: Format, measure: &str) -> bool {
    format != Format::Aligned || BRIEF.contains(&measure)
}
