//! Putting evidence in an order that depends only on what was read.

use std::cmp::Reverse;
use std::mem::take;

use compact_str::CompactString;
use verbarium_syntax::CueSet;

use crate::accumulator::lock;
use crate::store::VerbStore;
use crate::{
    Catalogue, Document, Evidence, Group, Level, Lists, Shape, Traits, Verb, VerbCounts, VerbRows,
    compare_groups,
};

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
    verb: Verb,
    store: VerbStore,
}

/// The final numbers of all that was numbered as it was met, each at its old one.
pub struct Renumbering {
    pub(crate) groups: Vec<u32>,
    pub(crate) documents: Vec<u32>,
    pub(crate) words: Vec<u32>,
    pub(crate) shapes: Vec<u32>,
    pub(crate) cue_sets: Vec<u32>,
    pub(crate) manners: Vec<u32>,
    /// The words, at their old numbers.
    pub(crate) spellings: Vec<CompactString>,
    pub(crate) sorted_cue_sets: Vec<CueSet>,
    pub(crate) sorted_manners: Vec<(u32, Traits)>,
    /// The worth that an example must reach.
    pub(crate) bar: u32,
    pub(crate) counts_doubtful: bool,
}

impl Renumbering {
    /// A verb's record, with each list sorted.
    pub fn record(&self, Unsorted { verb, store }: Unsorted) -> VerbRows {
        store.into_rows(verb, self)
    }
}

impl Evidence {
    /// Closes the evidence to more text.
    pub fn finish(self) -> Finished {
        let numbers = take(&mut *lock(&self.numbers));
        let spellings = numbers.words.spellings;
        let (names, new_verbs) = sorted(numbers.verbs.into_values().into_iter().map(|words| {
            let [lemma, particle] = words.map(|word| spellings[word as usize].clone());
            Verb { lemma, particle: Some(particle).filter(|it| !it.is_empty()) }
        }));
        let unsorted = |verb| Unsorted { verb, store: VerbStore::default() };
        let mut verbs: Vec<_> = names.into_iter().map(unsorted).collect();
        let mut totals = vec![0; spellings.len()];
        for (old, new) in (0..).zip(new_verbs) {
            verbs[new as usize].store = self.with_store(old, take);
            verbs[new as usize].store.count_words(&mut totals);
        }
        // Records spell out their verbs and forms, so a word that is only those is not listed.
        let (words, new_words) = sorted(totals.into_iter().map(Reverse).zip(&spellings));
        let words = words.into_iter().take_while(|(total, _)| total.0 > 0);
        let words = words.map(|(_, word)| word.clone()).collect();

        let (frames, new_frames) = sorted(numbers.frames.into_values());
        let frame = |old: u32| new_frames[old as usize];
        let shape = |it: Shape| Shape { frame: frame(it.frame), core: it.core.map(frame), ..it };
        let (shapes, new_shapes) = sorted(numbers.shapes.into_values().into_iter().map(shape));
        let (observations, new_observations) = sorted(numbers.observations.into_values());
        let (cue_sets, new_cue_sets) = sorted(numbers.cue_sets.into_values());
        let manner = |(seen, old): (u32, Traits)| {
            (
                new_observations[seen as usize],
                Traits { cues: new_cue_sets[old.cues as usize], ..old },
            )
        };
        let (manners, new_manners) = sorted(numbers.manners.into_values().into_iter().map(manner));

        let mut ledger = take(&mut *lock(&self.ledger));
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

        let renumbering = Renumbering {
            groups: new_groups,
            documents: new_documents,
            words: new_words,
            shapes: new_shapes,
            cue_sets: new_cue_sets,
            manners: new_manners,
            spellings,
            sorted_cue_sets: cue_sets.clone(),
            sorted_manners: manners,
            bar: self.budget.map_or(0, |budget| budget.bar()),
            counts_doubtful: self.provenance.counts_doubtful(),
        };
        let lists = Lists { frames, shapes, observations, cue_sets };
        let catalogue =
            Catalogue { provenance: self.provenance, omissions: ledger.omissions, groups, lists };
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

/// Some items in order, and the new place of each.
fn sorted<T: Ord>(items: impl IntoIterator<Item = T>) -> (Vec<T>, Vec<u32>) {
    let mut numbered: Vec<_> = items.into_iter().zip(0_u32..).collect();
    numbered.sort_unstable_by(|left, right| left.0.cmp(&right.0));
    let mut places = vec![0; numbered.len()];
    (0..).zip(&numbered).for_each(|(place, &(_, old))| places[old as usize] = place);
    (numbered.into_iter().map(|(item, _)| item).collect(), places)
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
