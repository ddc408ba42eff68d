//! Groups side by side, for one verb and for all.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde_json::{Value, json};
use verbarium_evidence::Verb;
use verbarium_lexicon::{Entry, Parts};
use verbarium_syntax::Frame;

use super::rounded;
use crate::Result;
use crate::scope::Scope;
use crate::statistics::{Contingency, Share};

const GROUPS: usize = 16;
const FRAMES_OF_ALL: usize = 14;
const FRAMES_OF_ONE: usize = 6;
const TYPICAL_VERBS: usize = 10;

/// The largest groups, and each verb's frames in them.
pub struct Groups {
    fields: Vec<String>,
    names: Vec<String>,
    unlisted: usize,
    entries: BTreeMap<Verb, Vec<(usize, Entry)>>,
}

impl Groups {
    /// Nothing if there are not two groups to compare.
    pub fn read(Scope { lexicon, selection, .. }: &Scope, by: &[String]) -> Result<Option<Self>> {
        let fields = match by {
            [] => lexicon.provenance().fields().map(str::to_owned).collect(),
            _ => by.to_vec(),
        };
        let pieces = lexicon.split(selection, &fields)?.into_iter().enumerate();
        let mut pieces: Vec<_> =
            pieces.filter(|(_, (_, piece))| lexicon.size(piece).uses > 0).collect();
        if pieces.len() < 2 {
            return Ok(None);
        }
        let unlisted = pieces.len().saturating_sub(GROUPS);
        pieces.sort_by_cached_key(|(_, (_, piece))| Reverse(lexicon.size(piece).uses));
        pieces.truncate(GROUPS);
        pieces.sort_by_key(|&(place, _)| place);
        let (names, pieces): (Vec<_>, Vec<_>) = (pieces.into_iter())
            .map(|(_, (values, piece))| {
                let values: Vec<_> =
                    values.iter().map(|it| it.as_deref().unwrap_or("unknown")).collect();
                (values.join(", "), piece)
            })
            .unzip();
        let mut entries = BTreeMap::new();
        lexicon.visit(
            None,
            &pieces,
            Parts::FRAMES,
            |verb, found| (verb.clone(), found),
            |(verb, found)| {
                entries.insert(verb, found);
                Result::<_>::Ok(())
            },
        )?;
        Ok(Some(Self { fields, names, unlisted, entries }))
    }

    /// The groups' frames over all verbs, and their typical verbs.
    pub fn describe(&self) -> Value {
        let all = || self.entries.values().flatten();
        let (mut table, uses) = (self.table(all(), FRAMES_OF_ALL), self.uses(all()));
        let total = uses.iter().sum();
        let mut typical = vec![Vec::new(); uses.len()];
        for (verb, found) in &self.entries {
            let anywhere = found.iter().map(|(_, entry)| entry.uses()).sum();
            for (group, entry) in found {
                let table =
                    Contingency::of_association(entry.uses(), uses[*group], anywhere, total);
                let effect = table.conservative_log_ratio(self.entries.len());
                typical[*group].extend(effect.filter(|&it| it > 0.0).map(|effect| (effect, verb)));
            }
        }
        let typical = typical.into_iter().map(|mut verbs| {
            verbs.sort_by(|left, right| right.0.total_cmp(&left.0));
            Value::from_iter(verbs.iter().take(TYPICAL_VERBS).map(|(_, verb)| verb.to_string()))
        });
        table["typical"] = typical.collect();
        table["fields"] = json!(self.fields);
        table["names"] = json!(self.names);
        table["unlisted"] = json!(self.unlisted);
        table
    }

    /// One verb's frames, if it is used in two groups or more.
    pub fn describe_verb(&self, verb: &Verb) -> Option<Value> {
        let found = self.entries.get(verb)?;
        let is_spread = found.iter().filter(|(_, entry)| entry.uses() > 0).count() > 1;
        is_spread.then(|| self.table(found.iter(), FRAMES_OF_ONE))
    }

    fn uses<'a>(&self, entries: impl Iterator<Item = &'a (usize, Entry)>) -> Vec<u64> {
        let mut uses = vec![0; self.names.len()];
        entries.for_each(|(group, entry)| uses[*group] += entry.uses());
        uses
    }

    fn table<'a>(
        &self,
        entries: impl Iterator<Item = &'a (usize, Entry)> + Clone,
        limit: usize,
    ) -> Value {
        let uses = self.uses(entries.clone());
        let mut frames = BTreeMap::<&Frame, Vec<u64>>::new();
        for (group, entry) in entries {
            for row in entry.frames.iter().filter(|row| row.count > 0) {
                frames.entry(&row.frame).or_insert_with(|| vec![0; uses.len()])[*group] +=
                    row.count;
            }
        }
        let mut frames: Vec<_> = frames.into_iter().collect();
        frames.sort_by_key(|(_, counts)| Reverse(counts.iter().sum::<u64>()));
        let rows = frames.iter().take(limit).map(|(frame, counts)| {
            let shares = counts.iter().zip(&uses).map(|(&count, &total)| {
                let interval = Share { count, total }.interval()?;
                Some((count, rounded(interval.low), rounded(interval.high)))
            });
            json!({ "frame": frame.to_string(), "shares": shares.collect::<Vec<_>>() })
        });
        json!({ "frames": Value::from_iter(rows), "uses": uses })
    }
}
