//! Groups side by side: all of them or a pair, for one verb or for all.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use rayon::prelude::*;
use serde_json::{Value, json};
use verbarium_evidence::{GroupValues, Verb};
use verbarium_lexicon::{Entry, Parts};

use super::discretion::without_folders;
use super::interval;
use crate::Result;
use crate::scope::Scope;
use crate::statistics::{Chances, Contrast, Estimate};

const GROUPS: usize = 16;
const FRAMES_OF_ALL: usize = 20;
const FRAMES_OF_ONE: usize = 8;
const TYPICAL_VERBS: usize = 20;
/// A verb with fewer uses could not be shown to be typical of any group.
const LEAST_USES_TO_TEST: u64 = 10;

/// The largest groups, and each verb's core frames in them.
pub struct Groups {
    fields: Vec<String>,
    names: Vec<String>,
    unlisted: usize,
    /// For each group, the uses of all verbs in each document.
    sizes: Vec<Vec<(u32, u64)>>,
    entries: BTreeMap<Verb, Vec<(usize, Entry)>>,
}

impl Groups {
    /// Nothing if there are not two groups to compare.
    pub fn read(Scope { lexicon, selection, .. }: &Scope, by: &[String]) -> Result<Option<Self>> {
        let fields = match by {
            [] => lexicon.provenance().fields().map(str::to_owned).collect(),
            _ => by.to_vec(),
        };
        let pieces = lexicon.split(&selection.clone().by_core_frames(), &fields)?;
        let pieces = pieces.into_iter().filter(|(_, piece)| lexicon.size(piece).uses > 0);
        let mut pieces: Vec<_> = pieces.enumerate().collect();
        if pieces.len() < 2 {
            return Ok(None);
        }
        let unlisted = pieces.len().saturating_sub(GROUPS);
        pieces.sort_by_cached_key(|(_, (_, piece))| Reverse(lexicon.size(piece).uses));
        pieces.truncate(GROUPS);
        pieces.sort_by_key(|&(place, _)| place);
        let (values, pieces): (Vec<_>, Vec<_>) = pieces.into_iter().map(|(_, it)| it).unzip();

        let sizes = lexicon.document_sizes(&pieces)?.into_iter();
        let sizes = sizes.map(|it| it.into_iter().map(|(id, size)| (id, size.uses)).collect());
        let mut entries = BTreeMap::new();
        let named = |verb: &Verb, found| (verb.clone(), found);
        lexicon.visit(None, &pieces, Parts::DOCUMENTS, named, |(verb, found)| {
            entries.insert(verb, found);
            Result::<_>::Ok(())
        })?;
        Ok(Some(Self { fields, names: names(&values), unlisted, sizes: sizes.collect(), entries }))
    }

    /// The groups' frames over all verbs, and their typical verbs.
    pub fn describe(&self) -> Value {
        let chances: Vec<_> = self.sizes.iter().map(|it| Chances::new(it.clone())).collect();
        let mut frames = BTreeMap::<_, (u64, Vec<Vec<_>>)>::new();
        for (group, entry) in self.entries.values().flatten() {
            for frame in entry.used_frames() {
                let empty = || (0, vec![Vec::new(); chances.len()]);
                let (total, counts) = frames.entry(&frame.frame).or_insert_with(empty);
                let rows = entry.documents.iter().filter(|row| row.frame == frame.id);
                counts[*group].extend(rows.map(|row| (row.document, row.count)));
                *total += frame.count;
            }
        }
        let mut frames = Vec::from_iter(frames);
        frames.sort_by_key(|(_, (total, _))| Reverse(*total));
        let rows = frames.into_iter().take(FRAMES_OF_ALL).map(|(frame, (_, counts))| {
            let shares = chances.iter().zip(counts).map(|(all, own)| share(all.estimate(own)));
            json!([frame.to_string(), Value::from_iter(shares)])
        });
        let typical = (0..chances.len()).into_par_iter().map(|it| self.typical(it, &chances));
        json!({
            "fields": self.fields,
            "names": self.names,
            "unlisted": self.unlisted,
            "uses": Vec::from_iter(chances.iter().map(|it| it.estimate([]).share.total)),
            "documents": Vec::from_iter(chances.iter().map(Chances::documents)),
            "frames": Value::from_iter(rows),
            "typical": typical.collect::<Vec<_>>(),
        })
    }

    /// A verb's uses and documents in each group, and there the shares of its commonest frames.
    pub fn describe_verb(&self, whole: &Entry) -> Option<Value> {
        let (mut uses, mut documents) = (vec![0; self.names.len()], vec![0; self.names.len()]);
        let frames = whole.used_frames().iter().take(FRAMES_OF_ONE);
        let mut rows = vec![vec![Value::Null; uses.len()]; frames.len()];
        for (group, entry) in self.entries.get(whole.verb())? {
            (uses[*group], documents[*group]) = (entry.uses(), entry.document_count());
            let chances = Chances::new(by_document(entry));
            for (row, frame) in rows.iter_mut().zip(frames.clone()) {
                let own = entry.documents.iter().filter(|it| it.frame == frame.id);
                row[*group] = share(chances.estimate(own.map(|it| (it.document, it.count))));
            }
        }
        let rows = frames.zip(rows).map(|(it, shares)| json!([it.frame.to_string(), shares]));
        Some(json!({ "uses": uses, "documents": documents, "frames": Value::from_iter(rows) }))
    }

    /// The verbs that most mark a group off from each other one and, in its own place, from all
    /// the others together. Each comes with its uses on both sides.
    fn typical(&self, group: usize, chances: &[Chances]) -> Vec<Value> {
        let others = self.sizes.iter().enumerate().filter(|&(other, _)| other != group);
        let rest = Chances::new(others.flat_map(|(_, sizes)| sizes.iter().copied()));
        let tested = Vec::from_iter(self.entries.iter().filter(|(_, found)| {
            found.iter().map(|(_, entry)| entry.uses()).sum::<u64>() >= LEAST_USES_TO_TEST
        }));
        let mut lists = vec![Vec::new(); chances.len()];
        for &(verb, found) in &tested {
            let estimate = |chances: &Chances, holds: &dyn Fn(usize) -> bool| {
                let entries = found.iter().filter(|(group, _)| holds(*group));
                chances.estimate(entries.flat_map(|(_, entry)| by_document(entry)))
            };
            let own = estimate(&chances[group], &|it| it == group);
            for (rival, list) in lists.iter_mut().enumerate().filter(|_| own.share.count > 0) {
                let theirs = match rival == group {
                    true => estimate(&rest, &|it| it != group),
                    false => estimate(&chances[rival], &|it| it == rival),
                };
                let contrast = Contrast::of(own, theirs).filter(|_| own.value() > theirs.value());
                let effect = contrast.map_or(0.0, |it| it.conservative_log_ratio(tested.len()));
                if effect > 0.0 {
                    list.push((effect, (verb.to_string(), own.share.count, theirs.share.count)));
                }
            }
        }
        let ranked = lists.into_iter().map(|mut list| {
            list.sort_by(|left, right| right.0.total_cmp(&left.0));
            list.into_iter().take(TYPICAL_VERBS).map(|(_, it)| json!(it)).collect()
        });
        ranked.collect()
    }
}

/// The groups' names, which must differ, since an address holds them.
fn names(groups: &[GroupValues]) -> Vec<String> {
    let mut names = Vec::new();
    for (values, number) in groups.iter().zip(1..) {
        let values = values.iter().map(|it| it.as_deref().map_or("unknown", without_folders));
        let name = Vec::from_iter(values).join(", ");
        names.push(if names.contains(&name) { format!("{name} ({number})") } else { name });
    }
    names
}

fn by_document(entry: &Entry) -> impl Iterator<Item = (u32, u64)> {
    entry.documents.iter().map(|row| (row.document, row.count))
}

/// A count and the interval of its share, or nothing where there were no uses at all.
fn share(estimate: Estimate) -> Value {
    json!(interval(estimate).map(|[low, high]| (estimate.share.count, low, high)))
}
