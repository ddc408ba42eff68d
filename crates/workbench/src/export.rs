//! A lexicon's tables.

mod biases;
mod evidence;
mod expressions;
mod plan;
mod verdicts;

use strum::{Display, EnumMessage, EnumString, VariantArray, VariantNames};
use verbarium_evidence::Verb;

pub use self::biases::Particles;
use self::plan::Plan;
use crate::entry::Passives;
use crate::expression::Found;
use crate::table::{Column, Columns, Sink};
use crate::threads::on_pool;
use crate::{Notice, Result, Watcher, scope};

/// Which table to write, and how much of it.
#[derive(Clone, Debug, Default)]
pub struct Request {
    /// The lexicon.
    pub scope: scope::Request,
    /// The table.
    pub table: Table,
    /// Only these verbs, in this order. Without a list, all of them come, commonest first.
    pub verbs: Option<Vec<Verb>>,
    /// The fields whose groups get rows of their own.
    pub by: Vec<String>,
    /// The least count of a row. The default is 1, but a listed verb may have a row of zeros.
    pub min_count: Option<u64>,
    /// The columns after the verb, or `all`. With none, an aligned table has the main ones.
    pub columns: Vec<String>,
    /// How [`Table::Biases`] counts passives.
    pub passives: Passives,
    /// How it counts particle verbs.
    pub particles: Particles,
}

/// The tables of a lexicon. Each one's comment is shown to users.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[derive(Display, EnumMessage, EnumString, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Table {
    /// A row for each verb: its class, features, aspect and alternations
    #[default]
    Verbs,
    /// A row for each verb and frame: counts, shares, first ages, and arguments against adjuncts
    Frames,
    /// A row for each verb: the shares of its kinds of complement, for choosing stimuli
    Biases,
    /// A row for each word in each slot of each frame, ranked by logDice
    Fillers,
    /// A row for each prepositional use and fixed expression: depend on, take place
    Expressions,
    /// A row for each example, with its place in the corpus
    Examples,
    /// A row for each verb and test: how often it passes, beside how often any verb does
    Tests,
    /// A row for each verb and frame in each document
    Documents,
    /// A row for each group: its documents, words and verb uses
    Groups,
}

/// Writes a table.
///
/// # Errors
///
/// If the lexicon cannot be read or lacks a field, a group or a column, or the sink fails.
pub fn run(request: &Request, sink: &mut dyn Sink, watcher: &mut dyn Watcher) -> Result<()> {
    let is_coded = (request.passives, request.particles) != Default::default();
    if is_coded && request.table != Table::Biases {
        watcher.notice(Notice::BiasesOnly);
    }
    if request.table == Table::Groups && (request.verbs.is_some() || request.min_count.is_some()) {
        watcher.notice(Notice::WholeGroups);
    }
    on_pool(None, || {
        let plan = Plan::new(request, sink, watcher)?;
        match request.table {
            Table::Verbs => verdicts::write_verbs(plan),
            Table::Frames => verdicts::write_frames(plan),
            Table::Biases => biases::write(plan),
            Table::Fillers => evidence::write_fillers(plan),
            Table::Expressions => expressions::write(plan),
            Table::Examples => evidence::write_examples(plan),
            Table::Tests => evidence::write_tests(plan),
            Table::Documents => evidence::write_documents(plan),
            Table::Groups => evidence::write_groups(plan),
        }
    })
}

impl Table {
    /// Its columns, after the fields that name a group.
    pub fn columns(self) -> Vec<Column> {
        match self {
            Self::Verbs => Columns::<verdicts::VerbRow>::declared(),
            Self::Frames => Columns::<verdicts::FrameRow>::declared(),
            Self::Biases => Columns::<biases::BiasRow>::declared(),
            Self::Fillers => Columns::<evidence::FillerRow>::declared(),
            Self::Expressions => Columns::<Found>::declared(),
            Self::Examples => Columns::<evidence::ExampleRow>::declared(),
            Self::Tests => Columns::<evidence::TestRow>::declared(),
            Self::Documents => Columns::<evidence::DocumentRow>::declared(),
            Self::Groups => Columns::<evidence::GroupRow>::declared(),
        }
    }

    /// The columns that fit a screen, if not all of them do.
    fn main_columns(self, has_ages: bool) -> Vec<&'static str> {
        let names = match (self, has_ages) {
            (Self::Verbs, false) => {
                "count class obj stativity telicity vendler_class causative dative"
            }
            (Self::Verbs, true) => "count first_age class obj stativity telicity vendler_class",
            (Self::Frames, false) => "frame count share passive documents attachment",
            (Self::Frames, true) => "frame count share first_age verb_first_age",
            (Self::Fillers, _) => "frame slot_name filler count log_dice",
            (Self::Expressions, _) => "expression kind count log_likelihood",
            (Self::Examples, _) => "frame sentence",
            _ => "",
        };
        names.split_whitespace().collect()
    }
}
