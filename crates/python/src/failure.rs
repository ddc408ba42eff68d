//! Errors and notices in Python's terms: a class of `verbarium.errors`, and a remedy that names
//! arguments.

use std::fmt::Display;
use std::io::{self, ErrorKind};

use verbarium_corpus::{Fault, Setting};
use verbarium_lexicon::Problem;
use verbarium_workbench::text::with_remedy;
use verbarium_workbench::{Error, Gravity, Notice, compare, learn, output, scope, trace};

/// An exception to raise.
pub struct Failure {
    pub class: &'static str,
    pub message: String,
}

impl Failure {
    pub fn option(name: &str, why: impl Display) -> Self {
        let name = name.trim_start_matches("lexicon_");
        Self { class: "OptionError", message: format!("{name}: {why}") }
    }

    /// A string does not spell what it should.
    pub fn value(name: &str, text: &str, why: impl Display) -> Self {
        let class =
            if matches!(name, "match" | "against") { "PatternError" } else { "OptionError" };
        Self { class, ..Self::option(name, format_args!("cannot use {text:?}: {why}")) }
    }

    pub fn unknown_option(name: &str) -> Self {
        Self { class: "TypeError", message: format!("unexpected keyword argument {name:?}") }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self { class: class(&error), message: with_remedy(&error, remedy(&error)) }
    }
}

/// A notice's message, and the class of warning that it is worth, if any.
pub fn notice(notice: &Notice) -> (Option<&'static str>, String) {
    let class = match (notice, notice.gravity()) {
        (Notice::IncompleteLexicon { .. }, _) | (_, Gravity::Error) => Some("IncompleteWarning"),
        (Notice::Duplicates(_) | Notice::IgnoredFiles { .. }, _) => Some("VerbariumWarning"),
        (_, Gravity::Account) => None,
        (_, Gravity::Note | Gravity::Warning) => Some("VerbariumWarning"),
    };
    let remedy = match notice {
        Notice::Settable(setting) => Some(argument(*setting)),
        Notice::Duplicates(_) => Some("if it really was said again, pass keep_repeats=True"),
        Notice::ReferenceOverlaps(_) => Some("use another reference, or narrow it with `where`"),
        Notice::ReferenceWithoutCopulas(_) => Some("learn it with copula=True"),
        Notice::NoMatch(_) => {
            Some("it must match the whole frame, so end it with ... to allow more")
        }
        Notice::UnheardVerb(_) => Some("`verbs` takes dictionary forms"),
        _ => None,
    };
    (class, with_remedy(notice, remedy))
}

fn class(error: &Error) -> &'static str {
    match error {
        Error::Input(problem) if matches!(problem.fault, Fault::Missing) => "MissingFileError",
        Error::File { cause, .. }
            if cause
                .downcast_ref()
                .is_some_and(|it: &io::Error| it.kind() == ErrorKind::NotFound) =>
        {
            "MissingFileError"
        }
        Error::Input(_) | Error::File { .. } | Error::Treebank(_) => "InputError",
        Error::Learn(learn::Error::NoText(_)) => "InputError",
        Error::Output(output::Error::Unwritten { .. }) | Error::Io(_) => "WriteError",
        Error::Output(_) => "OutputExistsError",
        Error::Scope(scope::Error::VerbElsewhere { .. }) => "UnknownVerbError",
        Error::Lexicon(error) => match error.problem {
            Problem::Missing => "MissingFileError",
            Problem::Exists => "OutputExistsError",
            Problem::Unwritten(_) => "WriteError",
            Problem::UnknownVerb { .. } => "UnknownVerbError",
            Problem::UnknownField { .. } => "OptionError",
            _ => "LexiconError",
        },
        Error::Learn(
            learn::Error::Overlap { .. }
            | learn::Error::Edited { .. }
            | learn::Error::HeldInPart { .. },
        )
        | Error::EmptyReference(_) => "LexiconError",
        _ => "OptionError",
    }
}

fn remedy(error: &Error) -> Option<&'static str> {
    Some(match error {
        Error::Input(problem) => argument(problem.fault.setting()?),
        Error::Output(output::Error::Exists(_)) => "pass force=True to replace it",
        Error::Lexicon(error) => match error.problem {
            Problem::Missing | Problem::Foreign => "make one with verbarium.learn",
            Problem::UnknownField { .. } => "learn it with that field in `by`",
            _ => return None,
        },
        Error::Learn(learn::Error::HeldInPart { .. }) => {
            "learn it again at once, with `by` to keep the parts apart"
        }
        Error::Learn(learn::Error::Overlap { .. }) => {
            "learning with add=True skips text that a lexicon holds"
        }
        Error::Learn(learn::Error::Edited { .. }) => {
            "learn the whole corpus again, or rename it if it is another text"
        }
        Error::Learn(learn::Error::UnknownAgeField(_)) => "pass `age_field`",
        Error::Compare(compare::Error::SameSides) => "name two verbs, two `groups`, or `other`",
        Error::Compare(compare::Error::LevelNeedsAllVerbs) => "name no verb, or another `table`",
        Error::Compare(compare::Error::RankNeedsFillers) => "pass table=\"fillers\"",
        Error::Trace(trace::Error::WindowWithoutPolicy) => "pass policy=\"window\"",
        Error::Trace(trace::Error::NarrowWindow { .. }) => "raise `window`",
        _ => return None,
    })
}

fn argument(setting: Setting) -> &'static str {
    match setting {
        Setting::Format => "pass `input_format`",
        Setting::Encoding => "pass `encoding` only if all the files have that encoding",
        Setting::TextField => "pass `text_field`",
    }
}
