//! One verb's entry, with all that is needed to show it.

use std::cmp::Reverse;

use verbarium_evidence::{GroupValues, Verb};
use verbarium_learner::similarity::Neighbour;
use verbarium_learner::{Judge, Verdicts};
use verbarium_lexicon::{Entry, FillerTotals, Parts, Selection, Totals};

use crate::entry::{behaviour, neighbourhood};
use crate::expression::{self, Finder};
use crate::scope::Scope;
use crate::threads::on_pool;
use crate::{Result, Watcher, scope};

const LEAST_USES_FOR_NEIGHBOURS: u64 = 10;
const MOST_NEIGHBOURS: usize = 10;
/// To judge every verb of a large lexicon would take seconds, so a family's other verbs are sought
/// among this many of those that behave most like the one shown.
const CANDIDATES: usize = 150;
/// The uses that those may have between them, since judging takes time in proportion.
const CANDIDATES_USES: u64 = 80_000;
/// So many fill a line, and no more are sought.
const ENOUGH_RELATIVES: usize = 16;

/// Which entry to show.
#[derive(Clone, Debug, Default)]
pub struct Request {
    /// The lexicon.
    pub scope: scope::Request,
    /// The verb in any form that the corpus has, with its particle if it has one, or an expression.
    pub verb: String,
    /// The fields whose groups are set side by side.
    pub by: Vec<String>,
}

/// What was typed turned out to be.
pub enum Shown {
    /// A verb.
    Verb(Box<Page>),
    /// A verb with what follows it: *depend on*, *take place*.
    Expression(Box<expression::Page>),
}

/// One verb's entry, and the corpus that it is judged against.
pub struct Page {
    /// Its evidence, listed by core frames.
    pub entry: Entry,
    /// What is concluded from that.
    pub verdicts: Verdicts,
    /// The means to judge it.
    pub judge: Judge,
    /// How much text was searched.
    pub totals: Totals,
    /// How often each word fills any slot of any verb.
    pub filler_totals: FillerTotals,
    /// The means to find its expressions.
    pub finder: Finder,
    /// The other verbs that what was typed is a form of, then the entries that share the lemma,
    /// each with its uses.
    pub related: Vec<(Verb, u64)>,
    /// The verbs that behave most like it.
    pub neighbours: Vec<Neighbour>,
    /// Some other verbs that are given its family, those that behave most like it first.
    pub relatives: Vec<Verb>,
    /// Its frames in each group that uses it, if the request has fields.
    pub groups: Vec<(GroupValues, Entry)>,
}

/// Reads an entry.
///
/// # Errors
///
/// If the lexicon cannot be read, or lacks the verb, a field or a group.
pub fn run(request: &Request, watcher: &mut dyn Watcher) -> Result<Shown> {
    on_pool(None, || {
        let scope = request.scope.open(watcher)?;
        let Scope { lexicon, selection, .. } = &scope;
        let by_core = selection.clone().by_core_frames();
        let pieces = lexicon.split(&by_core, &request.by)?;
        if let Some(page) = expression::open(&scope, &request.verb)? {
            return Ok(Shown::Expression(Box::new(page)));
        }
        let (verb, rivals) = lexicon.resolve_all(&request.verb)?;
        let entry = lexicon.entry(&verb, &by_core)?;
        if entry.frames.is_empty() {
            return Err(scope::Error::VerbElsewhere { verb, path: lexicon.path().into() }.into());
        }
        let judge = scope.judge()?;
        let (verbs, mut verdicts) = (lexicon.verbs()?, None);
        // Only this thread can read the lexicon, so another judges meanwhile.
        let mut neighbours = rayon::in_place_scope(|threads| {
            threads.spawn(|_| verdicts = Some(judge.verdicts(&entry.counts)));
            if entry.uses() < LEAST_USES_FOR_NEIGHBOURS {
                return Result::<_>::Ok(Vec::new());
            }
            let others = neighbourhood(lexicon, &verbs, &by_core, &judge.norms)?;
            Ok(others.nearest(behaviour(&entry), CANDIDATES))
        })?;
        let verdicts = verdicts.expect("the scope waits for them");
        let relatives = relatives(&scope, &judge, &verdicts, &affordable(&neighbours))?;
        neighbours.truncate(MOST_NEIGHBOURS);
        Ok(Shown::Verb(Box::new(Page {
            finder: Finder::read(lexicon, selection)?,
            totals: lexicon.totals(selection)?,
            filler_totals: lexicon.filler_totals(selection)?,
            related: related(&scope, &verb, rivals, verbs)?,
            groups: if request.by.is_empty() { Vec::new() } else { groups(&scope, &verb, pieces)? },
            entry,
            verdicts,
            judge,
            relatives,
            neighbours,
        })))
    })
}

/// Whether [`run`] would find an entry, which is much quicker to tell.
///
/// # Errors
///
/// If the lexicon cannot be read, or lacks a field or a group.
pub fn finds(request: &Request, watcher: &mut dyn Watcher) -> Result<bool> {
    on_pool(None, || {
        let scope = request.scope.open(watcher)?;
        let mut verbs = scope.lexicon.find(&request.verb)?;
        verbs.truncate(1);
        let found = scope.lexicon.outlines(Some(&verbs), &scope.selection)?;
        Ok(!found.is_empty() || expression::open(&scope, &request.verb)?.is_some())
    })
}

/// The nearest neighbours that there is time to judge. None takes more than half of what is left.
fn affordable(neighbours: &[Neighbour]) -> Vec<Verb> {
    let mut left = CANDIDATES_USES;
    let fits = |it: &&Neighbour| (it.uses <= left / 2).then(|| left -= it.uses).is_some();
    neighbours.iter().filter(fits).map(|it| it.verb.clone()).collect()
}

fn relatives(
    scope: &Scope,
    judge: &Judge,
    own: &Verdicts,
    candidates: &[Verb],
) -> Result<Vec<Verb>> {
    let Some(family) = own.given_family() else { return Ok(Vec::new()) };
    let if_related = |verb: &Verb, mut found: Vec<(usize, Entry)>| {
        let other = judge.given_family(&found.pop()?.1.counts)?;
        (other.name == family.name).then(|| verb.clone())
    };
    let (mut relatives, selections) = (Vec::new(), std::slice::from_ref(&scope.selection));
    for candidates in candidates.chunks(ENOUGH_RELATIVES) {
        scope.lexicon.visit(Some(candidates), selections, Parts::COUNTS, if_related, |verb| {
            relatives.extend(verb);
            Result::<_>::Ok(())
        })?;
        if relatives.len() >= ENOUGH_RELATIVES {
            break;
        }
    }
    Ok(relatives)
}

fn related(
    scope: &Scope,
    verb: &Verb,
    mut verbs: Vec<Verb>,
    all: Vec<(Verb, u64)>,
) -> Result<Vec<(Verb, u64)>> {
    verbs.retain(|other| other.lemma != verb.lemma);
    let all = all.into_iter().map(|(other, _)| other);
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
