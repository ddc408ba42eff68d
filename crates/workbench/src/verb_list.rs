//! Lists of verbs, as people type and save them.

use std::path::Path;

use foldhash::HashSet;
use verbarium_evidence::Verb;
use verbarium_lexicon::Parts;

use crate::input::read_text;
use crate::scope::Scope;
use crate::{Error, Notice, Result, Watcher};

/// So many of the verbs that never occur are named, each with a suggestion.
const ABSENCES_NAMED: usize = 10;

/// The verbs in a file.
///
/// # Errors
///
/// If it cannot be read.
pub fn read(path: &Path) -> Result<Vec<Verb>> {
    Ok(parse(&read_text(path)?))
}

/// Refuses an empty list, and gives notice of the verbs that never occur.
pub(crate) fn check(verbs: &[Verb], scope: &Scope, watcher: &mut dyn Watcher) -> Result<()> {
    if verbs.is_empty() {
        return Err(Error::NoVerbs);
    }
    let Scope { lexicon, selection, .. } = scope;
    let entries = lexicon.entries_of(Some(verbs), selection, Parts::FRAMES)?;
    let used: HashSet<_> = entries.iter().filter(|it| it.uses() > 0).map(|it| it.verb()).collect();
    let mut absent = verbs.iter().filter(|verb| !used.contains(verb));
    for verb in absent.by_ref().take(ABSENCES_NAMED) {
        let name = verb.to_string();
        let mut meant = lexicon.find(&name)?;
        if meant.is_empty() {
            meant = lexicon.suggestions(&name)?;
        }
        let meant = meant.into_iter().next().filter(|meant| meant != verb);
        watcher.notice(Notice::UnusedVerb { verb: verb.clone(), meant });
    }
    if let more @ 1.. = absent.count() {
        watcher.notice(Notice::MoreUnusedVerbs(more));
    }
    Ok(())
}

/// Whether a search for some verbs finds this one. *give* finds *give up* too.
pub(crate) fn finds(sought: &[Verb], verb: &Verb) -> bool {
    sought.iter().any(|it| it == verb || it.lemma == verb.lemma && it.particle.is_none())
}

/// The verbs in a list, in order and each once. Commas or lines divide them, and `#` opens a comment.
pub fn parse(list: &str) -> Vec<Verb> {
    let lines = list.split(['\n', '\r']);
    let names =
        lines.flat_map(|line| line.split('#').take(1)).flat_map(|it| it.split([',', ';', '\t']));
    let mut seen = HashSet::default();
    let verbs = names.map(|name| Verb::named(name.trim().trim_matches('"')));
    verbs.filter(|verb| !verb.lemma.is_empty() && seen.insert(verb.clone())).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_list_reads_the_same_however_it_was_saved() {
        let clean = super::parse("give,send,give up");
        let saved = "# stimuli\r\n\"Give\"\r\n\r\n to send ,\r\ngive_up\r\ngive\r\n";
        assert_eq!(super::parse(saved), clean);
        assert_eq!(
            clean.iter().map(ToString::to_string).collect::<Vec<_>>(),
            ["give", "send", "give up"]
        );
    }
}
