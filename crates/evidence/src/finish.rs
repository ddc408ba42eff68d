//! Putting evidence in an order that depends only on what was read.

use std::cmp::Reverse;
use std::hash::Hash;
use std::mem::take;

use compact_str::CompactString;

use crate::accumulator::lock;
use crate::counter::Interner;
use crate::renumber::{Renumbering, ShardNumbers};
use crate::store::VerbStore;
use crate::{
    Catalogue, Document, Evidence, Group, Level, Lists, Shape, Verb, VerbCounts, VerbRows,
    compare_groups,
};

/// The reason under which forms such as *broken* in *a broken cup* are left out.
pub const MODIFIERS: &str = "verb forms used as modifiers";

/// The reason under which clauses with missing words are left out.
pub const CUT_OFF: &str = "verbs whose clause is cut off";

/// Evidence that is closed to more text. Its documents and records are made on demand, so that
/// they need never all be in memory.
pub struct Finished {
    /// What is known of it as a whole.
    pub catalogue: Catalogue,
    /// The words that records point to, commonest first, since short numbers take less room.
    pub words: Vec<CompactString>,
    /// The documents in order, each with the name of its file.
    pub documents: Box<dyn Iterator<Item = (CompactString, Document)> + Send>,
    /// How many they are.
    pub document_count: usize,
    /// The verbs, in alphabetical order.
    pub verbs: Vec<Unsorted>,
    /// The means to make their records.
    pub renumbering: Renumbering,
}

/// One verb's evidence, which [`Renumbering::record`] can put in order on any thread.
pub struct Unsorted {
    pub(crate) verb: Verb,
    pub(crate) shard: usize,
    pub(crate) store: Box<VerbStore>,
}

impl Evidence {
    /// Closes the evidence to more text.
    pub fn finish(self) -> Finished {
        let (mut verbs, mut numbers) = (Vec::new(), Vec::new());
        for (shard, locked) in self.shards.iter().enumerate() {
            let taken = take(&mut *lock(&locked.0));
            verbs.extend(taken.verbs.into_iter().map(|(verb, store)| Unsorted {
                verb,
                shard,
                store,
            }));
            numbers.push(taken.numbers);
        }
        verbs.sort_unstable_by(|left, right| left.verb.cmp(&right.verb));

        let (frames, new_frames) =
            sorted(numbers.iter_mut().map(|it| take(&mut it.frames).into_values()));
        let (shapes, new_shapes) = sorted(numbers.iter_mut().zip(&new_frames).map(|(it, new)| {
            let frame = |old: u32| new[old as usize];
            let renumber =
                |it: Shape| Shape { frame: frame(it.frame), core: it.core.map(frame), ..it };
            take(&mut it.shapes).into_values().into_iter().map(renumber).collect()
        }));
        let (observations, new_observations) =
            sorted(numbers.iter_mut().map(|it| take(&mut it.observations).into_values()));
        let (cue_sets, new_cue_sets) =
            sorted(numbers.iter_mut().map(|it| take(&mut it.cue_sets).into_values()));
        let (words, mut new_words) =
            unite(numbers.iter_mut().map(|it| take(&mut it.words).into_values()));
        let mut counts = vec![0; words.len()];
        for (numbers, new) in numbers.iter().zip(&new_words) {
            new.iter()
                .zip(&numbers.word_counts)
                .for_each(|(&id, count)| counts[id as usize] += count);
        }
        let mut words: Vec<_> = counts.into_iter().map(Reverse).zip(words).collect();
        sort(&mut words, &mut new_words);

        let mut ledger = take(&mut *lock(&self.ledger));
        ledger.omissions.leave_out(MODIFIERS, self.modifiers.into_inner());
        ledger.omissions.leave_out(CUT_OFF, self.cut_off.into_inner());
        let groups = ledger.groups.into_values().into_iter().zip(ledger.totals);
        let groups = groups.map(|(folded, (documents, size))| {
            let spell =
                |(field, value): (_, Option<_>)| Some(ledger.spellings[&(field, value?)].clone());
            Group { values: folded.into_iter().enumerate().map(spell).collect(), documents, size }
        });
        let (groups, new_groups) = used_groups(groups.collect());
        let new_documents = ledger.documents.sort();
        let document_count = new_documents.iter().filter(|&&place| place != u32::MAX).count();
        let in_documents = new_groups.clone();
        let documents = ledger.documents.into_sorted().map(move |(file, mut document)| {
            document.sizes.iter_mut().for_each(|(group, _)| *group = in_documents[*group as usize]);
            document.sizes.sort_unstable_by_key(|&(group, _)| group);
            (file, document)
        });

        let shards = new_shapes.into_iter().zip(new_observations).zip(new_cue_sets).zip(new_words);
        let shards = shards.map(|(((shapes, observations), cue_sets), words)| ShardNumbers {
            shapes,
            observations,
            cue_sets,
            words,
        });
        let renumbering = Renumbering {
            shards: shards.collect(),
            groups: new_groups,
            documents: new_documents,
            cue_sets: cue_sets.clone(),
            bar: self.budget.map_or(0, |budget| budget.bar()),
            counts_doubtful: self.provenance.counts_doubtful(),
        };
        let lists = Lists { frames, shapes, observations, cue_sets };
        let catalogue =
            Catalogue { provenance: self.provenance, omissions: ledger.omissions, groups, lists };
        let words = words.into_iter().map(|(_, word)| word).collect();
        Finished {
            catalogue,
            words,
            documents: Box::new(documents),
            document_count,
            verbs,
            renumbering,
        }
    }
}

impl Finished {
    /// Takes all the records.
    pub fn records(&mut self) -> Vec<VerbRows> {
        self.verbs.drain(..).map(|verb| self.renumbering.record(verb)).collect()
    }

    /// Each verb as the learner sees it, with all groups pooled.
    pub fn verb_counts(self) -> Vec<VerbCounts> {
        let lists = &self.catalogue.lists;
        let records = self.verbs.into_iter().map(|verb| self.renumbering.record(verb));
        let counts = records.map(|record| VerbCounts {
            usages: lists.usages(&record.usages),
            fillers: lists.fillers(&record.fillers, &self.words, Level::Full),
            verb: record.verb,
        });
        counts.collect()
    }
}

/// The union of some lists, and where in it each of their items is.
fn unite<T: Hash + Eq + Clone>(lists: impl Iterator<Item = Vec<T>>) -> (Vec<T>, Vec<Vec<u32>>) {
    let mut union = Interner::default();
    let places = lists.map(|list| list.iter().map(|item| union.id(item)).collect()).collect();
    (union.into_values(), places)
}

/// The same, with the union sorted.
fn sorted<T: Hash + Ord + Clone>(lists: impl Iterator<Item = Vec<T>>) -> (Vec<T>, Vec<Vec<u32>>) {
    let (mut union, mut places) = unite(lists);
    sort(&mut union, &mut places);
    (union, places)
}

/// Sorts some items, and changes the places that point to them.
fn sort<T: Ord>(items: &mut Vec<T>, places: &mut [Vec<u32>]) {
    let mut numbered: Vec<_> = items.drain(..).zip(0_usize..).collect();
    numbered.sort_unstable();
    let mut new = vec![0; numbered.len()];
    for (place, (item, old)) in (0..).zip(numbered) {
        new[old] = place;
        items.push(item);
    }
    places.iter_mut().flatten().for_each(|place| *place = new[*place as usize]);
}

/// The groups that have some text, in order, and the new place of each old one.
fn used_groups(groups: Vec<Group>) -> (Vec<Group>, Vec<u32>) {
    let mut places = vec![u32::MAX; groups.len()];
    let is_used = |(_, group): &(_, Group)| group.documents > 0 || group.values.is_empty();
    let mut groups: Vec<_> = groups.into_iter().enumerate().filter(is_used).collect();
    groups.sort_by(|left, right| compare_groups(&left.1.values, &right.1.values));
    (0..).zip(&groups).for_each(|(new, (old, _))| places[*old] = new);
    (groups.into_iter().map(|(_, group)| group).collect(), places)
}
