//! The two sides that a request names.

use std::collections::BTreeMap;
use std::rc::Rc;

use verbarium_corpus::Filter;
use verbarium_evidence::{GroupValues, Verb, compare_groups};
use verbarium_lexicon::{Lexicon, Selection};

use super::{Error, Level, Request, Sample, Stratum};
use crate::{Notice, Result, Watcher, scope};

/// Side A and side B.
pub struct Sides([Side; 2]);

struct Side {
    lexicon: Rc<Lexicon>,
    selection: Selection,
    verb: Option<Verb>,
    name: String,
}

impl Sides {
    pub fn new(request: &Request, watcher: &mut dyn Watcher) -> Result<Self> {
        let Request { other, verbs, groups, .. } = request;
        if verbs.len() > 2 {
            return Err(Error::TooManyVerbs.into());
        }
        let first = Rc::new(scope::open(&request.lexicon, watcher)?);
        let second = other.as_ref().map(|path| scope::open(path, watcher)).transpose()?;
        let second = second.map_or(first.clone(), Into::into);
        if !first.provenance().analyses_like(second.provenance()) {
            watcher.notice(Notice::DifferentModels);
        }
        // A lexicon of format 1 has no core frames to set against the other's.
        let is_core = !request.full_frames && first.has_core_frames() && second.has_core_frames();
        let side = |lexicon: &Rc<Lexicon>, group: Option<_>, verb: Option<&String>| {
            let filters: Vec<_> = request.filters.iter().chain(group).cloned().collect();
            // A verb that one lexicon lacks is a finding, as long as the other has it.
            let resolve = |verb| {
                lexicon
                    .resolve(verb)
                    .or_else(|_| first.resolve(verb).or_else(|_| second.resolve(verb)))
            };
            let verb = verb.map(|verb| resolve(verb)).transpose()?;
            let names = [
                verb.as_ref().map(Verb::to_string),
                group.map(ToString::to_string),
                other.as_ref().map(|_| lexicon.path().display().to_string()),
            ];
            let name = names.into_iter().flatten().collect::<Vec<_>>().join(" in ");
            let selection = scope::select(lexicon, &filters)?;
            let selection = if is_core { selection.by_core_frames() } else { selection };
            Result::<_>::Ok(Side { lexicon: lexicon.clone(), selection, verb, name })
        };
        let a = side(&first, groups.as_ref().map(|it| &it[0]), verbs.first())?;
        let b = side(&second, groups.as_ref().map(|it| &it[1]), verbs.last())?;

        let is_one_file = first.path().canonicalize()? == second.path().canonicalize()?;
        let is_shared = |group: &u32| b.selection.contains(*group);
        if is_one_file && a.verb == b.verb && a.selection.groups().iter().any(is_shared) {
            let overlap = |[a, b]: &[Filter; 2]| Error::Overlap(a.to_string(), b.to_string());
            return Err(groups.as_ref().map_or(Error::SameSides, overlap).into());
        }
        Ok(Self([a, b]))
    }

    pub fn names(&self) -> [String; 2] {
        self.0.each_ref().map(|side| side.name.clone())
    }

    /// The strata in which either side has a use. Without fields there is just one.
    pub fn read(
        &self,
        fields: &[String],
        levels: &[Level],
        watcher: &mut dyn Watcher,
    ) -> Result<Vec<Stratum>> {
        let mut strata = BTreeMap::<GroupValues, [Sample; 2]>::new();
        for (place, side) in self.0.iter().enumerate() {
            watcher.step(place, 2)?;
            let pieces = side.lexicon.split(&side.selection, fields)?;
            let (values, pieces): (Vec<_>, Vec<_>) = pieces.into_iter().unzip();
            let samples = Sample::read(&side.lexicon, &pieces, side.verb.as_ref(), levels)?;
            if samples.iter().all(|sample| sample.uses() == 0) {
                watcher.notice(Notice::EmptySide(side.name.clone()));
            }
            for (values, sample) in values.into_iter().zip(samples).filter(|it| it.1.uses() > 0) {
                strata.entry(values).or_default()[place] = sample;
            }
        }
        let strata = strata.into_iter().map(|(values, samples)| Stratum { values, samples });
        let mut strata: Vec<_> = strata.collect();
        strata.sort_by(|left, right| compare_groups(&left.values, &right.values));
        Ok(strata)
    }
}
