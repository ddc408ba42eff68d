//! One verb's entry, with all that is needed to show it.

use std::cmp::Reverse;

use verbarium_evidence::{GroupValues, Verb};
use verbarium_learner::similarity::{Neighbour, most_similar};
use verbarium_lexicon::{Entry, FillerTotals, Parts, Selection, Totals};

use crate::entry::{behaviour, behaviours};
use crate::scope::Judges;
use crate::scope::Scope;
use crate::threads::on_pool;
use crate::{Result, Watcher, scope};

const LEAST_USES_FOR_NEIGHBOURS: u64 = 10;
const MOST_NEIGHBOURS: usize = 10;

/// Which entry to show.
#[derive(Clone, Debug, Default)]
pub struct Request {
    /// The lexicon.
    pub scope: scope::Request,
    /// The verb in any form that the corpus has, with its particle if it has one.
    pub verb: String,
    /// The fields whose groups are set side by side.
    pub by: Vec<String>,
}

/// One verb's entry, and the corpus that it is judged against.
pub struct Page {
    /// Its evidence.
    pub entry: Entry,
    /// The means to judge it.
    pub judges: Judges,
    /// How much text was searched.
    pub totals: Totals,
    /// How often each word fills any slot of any verb.
    pub filler_totals: FillerTotals,
    /// The other verbs that what was typed is a form of, then the entries that share the lemma,
    /// each with its uses.
    pub related: Vec<(Verb, u64)>,
    /// The verbs that behave most like it.
    pub neighbours: Vec<Neighbour>,
    /// Its frames in each group that uses it, if the request has fields.
    pub groups: Vec<(GroupValues, Entry)>,
}

/// Reads an entry.
///
/// # Errors
///
/// If the lexicon cannot be read, or lacks the verb, a field or a group.
pub fn run(request: &Request, watcher: &mut dyn Watcher) -> Result<Page> {
    on_pool(None, || {
        let scope = request.scope.open(watcher)?;
        let Scope { lexicon, selection, .. } = &scope;
        let pieces = lexicon.split(selection, &request.by)?;
        let verb = lexicon.resolve(&request.verb)?;
        let entry = lexicon.entry(&verb, selection)?;
        if entry.frames.is_empty() {
            return Err(scope::Error::VerbElsewhere { verb, path: lexicon.path().into() }.into());
        }
        let judges = scope.judges()?;
        let mut neighbours = Vec::new();
        if entry.uses() >= LEAST_USES_FOR_NEIGHBOURS {
            let others = behaviours(lexicon, selection)?;
            neighbours = most_similar(&behaviour(&entry), &others, &judges.aspect, MOST_NEIGHBOURS);
        }
        Ok(Page {
            totals: lexicon.totals(selection)?,
            filler_totals: lexicon.filler_totals(selection)?,
            related: related(&scope, &verb, &request.verb)?,
            groups: if request.by.is_empty() { Vec::new() } else { groups(&scope, &verb, pieces)? },
            entry,
            judges,
            neighbours,
        })
    })
}

fn related(scope: &Scope, verb: &Verb, typed: &str) -> Result<Vec<(Verb, u64)>> {
    let mut verbs = scope.lexicon.find(typed)?;
    verbs.retain(|other| other.lemma != verb.lemma);
    let all = scope.lexicon.verbs()?.into_iter().map(|(other, _)| other);
    verbs.extend(all.filter(|other| other.lemma == verb.lemma && other != verb));
    let entries = scope.lexicon.entries_of(Some(&verbs), &scope.selection, Parts::FRAMES)?;
    let mut related: Vec<_> = entries.iter().map(|it| (it.verb().clone(), it.uses())).collect();
    related.retain(|&(_, uses)| uses > 0);
    related.sort_by_key(|(other, uses)| (other.lemma == verb.lemma, Reverse(*uses)));
    Ok(related)
}

fn groups(
    scope: &Scope,
    verb: &Verb,
    pieces: Vec<(GroupValues, Selection)>,
) -> Result<Vec<(GroupValues, Entry)>> {
    let (values, selections): (Vec<_>, Vec<_>) = pieces.into_iter().unzip();
    let mut groups = Vec::new();
    let keep = |found: Vec<(usize, Entry)>| -> Result<()> {
        let used = found.into_iter().filter(|(_, entry)| entry.uses() > 0);
        groups.extend(used.map(|(piece, entry)| (values[piece].clone(), entry)));
        Ok(())
    };
    let verbs = Some(std::slice::from_ref(verb));
    scope.lexicon.visit(verbs, &selections, Parts::FRAMES, |_, found| found, keep)?;
    Ok(groups)
}
