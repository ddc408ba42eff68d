//! What to try next, in the command's own terms. The libraries' messages name no option.

use verbarium_corpus::Setting;
use verbarium_lexicon::Problem;
use verbarium_workbench::{Error, Notice, compare, learn, output, scope, trace};

pub fn for_error(error: &Error) -> Option<String> {
    let remedy = match error {
        Error::Input(problem) => for_setting(problem.fault.setting()?),
        Error::NoVerbs => "write it as give,send",
        Error::NoSentence => "try `verbarium explain \"The ice melted.\"`",
        Error::Output(output::Error::Exists(_))
        | Error::Lexicon(verbarium_lexicon::Error { problem: Problem::Exists, .. }) => {
            "choose another name, or pass --force to replace it"
        }
        Error::Scope(scope::Error::NoGroup(path)) => {
            return Some(format!(
                "`verbarium export {} --table groups` lists the groups",
                path.display()
            ));
        }
        Error::Scope(scope::Error::VerbElsewhere { .. }) => "widen --where",
        Error::Learn(learn::Error::FieldTwice(_)) => "give each field to --by once",
        Error::Learn(learn::Error::HeldInPart { .. }) => {
            "learn it again in one run, with --by to keep the parts apart"
        }
        Error::Learn(learn::Error::Overlap { .. }) => {
            "`learn --add` skips text that a lexicon already holds"
        }
        Error::Learn(learn::Error::Edited { .. }) => {
            "learn the whole corpus again with --force, or rename it if it is another text"
        }
        Error::Learn(learn::Error::UnknownAgeField(_)) => {
            "name the one for this text with --age-field"
        }
        Error::Learn(learn::Error::NothingToKeep(_)) => {
            "--keep takes fields of whole documents, and --by those of utterances too"
        }
        Error::Lexicon(error) => match &error.problem {
            Problem::Missing | Problem::Foreign => {
                "make one with `verbarium learn INPUT -o LEXICON`"
            }
            Problem::UnknownVerb { suggestions, .. } if suggestions.is_empty() => {
                "`verbarium export LEXICON --table verbs` lists them all"
            }
            Problem::UnknownField { field, .. } => {
                return Some(format!("learn it with `--by {field}`"));
            }
            _ => return None,
        },
        Error::Compare(compare::Error::TooManyVerbs) => "quote a particle verb: 'give up'",
        Error::Compare(compare::Error::SameSides) => {
            "name two verbs, two lexicons, or two --groups"
        }
        Error::Compare(compare::Error::LevelNeedsAllVerbs) => "name no verb, or use --table frames",
        Error::Compare(compare::Error::RankNeedsFillers) => "add --table fillers",
        Error::Trace(trace::Error::WindowWithoutPolicy) => "add --policy window",
        Error::Trace(trace::Error::NarrowWindow { .. }) => "raise --window",
        Error::Trace(trace::Error::SeveralToDraw { .. }) => "choose one with --verb",
        _ => return None,
    };
    Some(remedy.to_owned())
}

pub fn for_notice(notice: &Notice) -> Option<&'static str> {
    Some(match notice {
        Notice::Settable(setting) => for_setting(*setting),
        Notice::Duplicates(_) => "if it really was said again, pass --keep-repeats",
        Notice::MainColumns => "`--columns all` gives the rest",
        Notice::ReferenceOverlaps(_) => "use another reference, or --reference-where",
        Notice::ReferenceWithoutCopulas(_) => "learn it with --copula",
        Notice::NoMatch(_) => "it must match the whole frame, so end it with ... to allow more",
        Notice::UnheardVerb(_) => "--verb takes dictionary forms",
        _ => return None,
    })
}

fn for_setting(setting: Setting) -> &'static str {
    match setting {
        Setting::Format => "use --input-format",
        Setting::Encoding => "use --encoding only in a run whose files all have that encoding",
        Setting::TextField => "use --text-field",
    }
}
