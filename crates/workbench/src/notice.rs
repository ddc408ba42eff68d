//! What a job tells its user, besides its result.

use std::path::PathBuf;

use verbarium_corpus::{Omission, Scheme, Setting};
use verbarium_evidence::Verb;

use crate::compare;
use crate::text::{counted, thousands};
use crate::variants::Reason;

/// Something that the user should know. A message says what happened; the client adds what to try.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[expect(missing_docs, reason = "each message says what its variant and fields mean")]
pub enum Notice {
    #[error("Read {}: {}, {}.", counted(*documents, "document"), counted(*words, "word"), counted(*verbs, "verb"))]
    Read { documents: u64, words: u64, verbs: u64 },
    #[error("Left out {} {why}.", counted(*words, "word"))]
    Omitted { words: u64, why: Omission },
    #[error("For {}, used {scheme}.", counted(*words, "annotated word"))]
    Annotated { words: u64, scheme: Scheme },
    #[error("the text of {} does not look like English sentences, having few verbs or many in doubt: {}", counted(*count, "file"), some_of(first, *count))]
    UnlikeEnglish { count: u64, first: Vec<String> },
    #[error("Skipped {} whose text was already counted.", counted(*.0, "document"))]
    Duplicates(u64),
    #[error("Skipped {} with no text.", counted(*.0, "document"))]
    EmptyDocuments(u64),
    #[error("Skipped {} not named like corpus files: {}.", counted(*count, "file"), some_of(first, *count))]
    IgnoredFiles { count: u64, first: Vec<String> },
    #[error("the table of metadata has no row for {}: {}", counted(*count, "document"), some_of(first, *count))]
    UnlistedDocuments { count: u64, first: Vec<String> },
    /// A part of a filter or a grouping found nothing.
    #[error("{0}")]
    Unmatched(String),
    /// A file or a record could not be read, and the job went on without it.
    #[error("{0}")]
    Unreadable(String),
    /// Another value of this setting may make some of the input readable.
    #[error("the {0} can be named, and then holds for every file")]
    Settable(Setting),
    #[error("Incomplete: {} of the files or records could not be read ({}named above).", thousands(*count), first_of(*named, *count))]
    IncompleteInput { count: u64, named: u64 },

    #[error("{} is incomplete, since some input could not be read. Its table `problems` starts with: {first}", path.display())]
    IncompleteLexicon { path: PathBuf, first: String },
    #[error("{:?} has no uses{}", verb.to_string(), did_you_mean(meant.as_ref()))]
    UnusedVerb { verb: Verb, meant: Option<Verb> },
    #[error("{0} more of the listed verbs have no uses")]
    MoreUnusedVerbs(usize),
    #[error("only the table of biases can count passives or particle verbs in another way")]
    BiasesOnly,
    #[error("the table of groups counts every verb, and lists every group")]
    WholeGroups,
    #[error("these are the main columns")]
    MainColumns,
    #[error("{} is of format 1, which keeps no expressions; learn it again to find them", .0.display())]
    NoExpressions(PathBuf),

    #[error("different models made the two lexicons, so some differences are the models'")]
    DifferentModels,
    #[error("{0:?} has no uses, so nothing can be tested")]
    EmptySide(String),
    #[error(transparent)]
    Compare(compare::Caution),

    #[error("another model made {}, so frames may seem unattested that are only read differently", .0.display())]
    ReferenceOfAnotherModel(PathBuf),
    #[error("{} was learned from some of these texts, so they have nothing unattested", .0.display())]
    ReferenceOverlaps(PathBuf),
    #[error("{} has no copular clauses, so the associations leave them out", .0.display())]
    ReferenceWithoutCopulas(PathBuf),

    #[error("Found {} {} and {} {}.", thousands(.0[0].1), .0[0].0, thousands(.0[1].1), .0[1].0)]
    Variants([(String, u64); 2]),
    #[error("Left out {} ({}): {}.", thousands(*tokens), <&str>::from(reason), reason.description())]
    NoChoice { tokens: u64, reason: Reason },
    #[error("Found {}, of {}.", counted(*matches, "use"), counted(*words, "different word"))]
    Collexemes { matches: u64, words: u64 },
    #[error("no clause fits the pattern {0:?}")]
    NoMatch(String),
    #[error("{} fit both patterns, and count for neither", counted(*.0, "clause"))]
    InBothPatterns(u64),

    #[error("no use of \"{0}\" was read")]
    UnheardVerb(Verb),
}

/// How much a notice matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gravity {
    /// A line of the account of a run that went as asked.
    Account,
    /// The result is right, and may not be what was expected.
    Note,
    /// The result may mislead.
    Warning,
    /// Some input is missing from the result.
    Error,
}

impl Notice {
    /// How much it matters.
    pub fn gravity(&self) -> Gravity {
        match self {
            Self::Read { .. }
            | Self::Omitted { .. }
            | Self::Annotated { .. }
            | Self::Duplicates(_)
            | Self::Variants(_)
            | Self::NoChoice { .. }
            | Self::Collexemes { .. }
            | Self::EmptyDocuments(_)
            | Self::IgnoredFiles { .. }
            | Self::IncompleteInput { .. } => Gravity::Account,
            Self::UnusedVerb { .. }
            | Self::MoreUnusedVerbs(_)
            | Self::Settable(_)
            | Self::MainColumns
            | Self::EmptySide(_)
            | Self::Compare(compare::Caution::FillersUnclustered)
            | Self::NoMatch(_)
            | Self::ReferenceWithoutCopulas(_)
            | Self::UnheardVerb(_) => Gravity::Note,
            Self::Unreadable(_) => Gravity::Error,
            _ => Gravity::Warning,
        }
    }
}

fn some_of(first: &[String], count: u64) -> String {
    let shown = &first[..first.len().min(3)];
    match count - shown.len() as u64 {
        0 => shown.join(", "),
        more => format!("{} and {} more", shown.join(", "), thousands(more)),
    }
}

fn first_of(named: u64, count: u64) -> String {
    if named < count { format!("the first {named} are ") } else { String::new() }
}

fn did_you_mean(meant: Option<&Verb>) -> String {
    meant.map(|meant| format!("; did you mean {:?}?", meant.to_string())).unwrap_or_default()
}
