//! Indices of a text's verb-argument constructions against a reference corpus, after Kyle (2016).

use std::hash::Hash;

use foldhash::HashMap;
use strum::EnumCount;
use verbarium_evidence::{Band, Verb, is_use};
use verbarium_lexicon::{Error, Lexicon, Parts, Selection};
use verbarium_syntax::{Clause, Construction, Frame, Sentence};

use crate::entry::Complement;
use crate::statistics::{Contingency, Mean, Share, moving_diversity};

/// How often verbs occur in frames and in constructions, in a reference corpus. It may be empty.
#[derive(Clone, Debug, Default)]
pub struct Reference {
    frames: Pairs<Frame>,
    constructions: Pairs<Construction>,
    /// Whether frames are core frames.
    is_core: bool,
    has_copulas: bool,
}

/// The counts of verbs and patterns, apart and together. A pattern is a frame or a construction.
#[derive(Clone, Debug)]
struct Pairs<P> {
    verbs: HashMap<Verb, (u64, HashMap<P, u64>)>,
    patterns: HashMap<P, u64>,
    uses: u64,
}

/// One clause of a text, looked up in the reference.
#[derive(Clone, Debug, PartialEq)]
pub struct Use {
    verb: Verb,
    frame: (Frame, Option<Contingency>),
    construction: Option<(Construction, Option<Contingency>)>,
    kind: Complement,
    is_doubtful: bool,
}

/// One text's indices, gathered a sentence at a time.
#[derive(Clone, Debug, Default)]
pub struct Profile {
    /// The clauses whose frame is in doubt.
    pub doubtful: u64,
    pub frames: Indices,
    pub constructions: Indices,
    kinds: [u64; Complement::COUNT],
    frame_ids: HashMap<Frame, u32>,
    verb_ids: HashMap<Verb, u32>,
}

/// The indices of a text's frames, or of its constructions.
#[derive(Clone, Debug, Default)]
pub struct Indices {
    /// The verb and pattern of each clause.
    sequence: Vec<(u32, u32)>,
    /// Mutual information, t-score, and delta P from the verb and from the pattern.
    pub associations: [Mean; 4],
    /// The clauses whose pair the reference lacks, of those that it could have had.
    pub unattested: Share,
    /// Those whose verb it lacks.
    pub unknown_verbs: Share,
}

impl Reference {
    /// A reference with no counts.
    pub fn empty(full_frames: bool) -> Self {
        Self { is_core: !full_frames, ..Self::default() }
    }

    /// Reads the counts of some groups of a lexicon.
    ///
    /// # Errors
    ///
    /// If the file is damaged.
    pub fn read(
        lexicon: &Lexicon,
        selection: &Selection,
        full_frames: bool,
    ) -> Result<Self, Error> {
        let mut reference = Self::empty(full_frames || !lexicon.has_core_frames());
        reference.has_copulas = lexicon.provenance().copula;
        let selection = selection.clone();
        let selection = if reference.is_core { selection.by_core_frames() } else { selection };
        for entry in lexicon.entries(&selection, Parts::FRAMES)? {
            reference.constructions.add(entry.verb.clone(), entry.constructions);
            reference
                .frames
                .add(entry.verb, entry.frames.into_iter().map(|it| (it.frame, it.count)));
        }
        Ok(reference)
    }

    /// The number of its uses.
    pub fn uses(&self) -> u64 {
        self.frames.uses
    }

    /// Looks up the clauses that a lexicon would count.
    pub fn look_up<'a>(
        &'a self,
        sentence: &'a Sentence,
        clauses: &'a [Clause],
    ) -> impl Iterator<Item = Use> {
        clauses.iter().filter(|clause| is_use(clause)).map(|clause| {
            let verb = Verb::of(sentence, clause);
            let frame = if self.is_core { clause.core_frame() } else { clause.frame.clone() };
            // A reference that did not count copular clauses says nothing by lacking one.
            let is_covered = self.has_copulas || !clause.copular;
            let table = self.frames.table(&verb, &frame).filter(|_| is_covered);
            let with_table = |it| (it, self.constructions.table(&verb, &it).filter(|_| is_covered));
            Use {
                construction: clause.construction.map(with_table),
                kind: Complement::of(&clause.frame, clause.voice),
                is_doubtful: Band::of_clause(clause) == Band::Doubtful,
                frame: (frame, table),
                verb,
            }
        })
    }
}

impl<P> Default for Pairs<P> {
    fn default() -> Self {
        Self { verbs: HashMap::default(), patterns: HashMap::default(), uses: 0 }
    }
}

impl<P: Clone + Eq + Hash> Pairs<P> {
    fn add(&mut self, verb: Verb, counts: impl IntoIterator<Item = (P, u64)>) {
        let counts: HashMap<_, _> = counts.into_iter().collect();
        for (pattern, count) in &counts {
            *self.patterns.entry(pattern.clone()).or_default() += count;
        }
        let uses = counts.values().sum();
        self.uses += uses;
        self.verbs.insert(verb, (uses, counts));
    }

    /// The table whose cue is the verb, unless there are no counts at all.
    fn table(&self, verb: &Verb, pattern: &P) -> Option<Contingency> {
        let count = |counts: &HashMap<P, u64>| counts.get(pattern).copied().unwrap_or(0);
        let (joint, uses) = self.verbs.get(verb).map_or((0, 0), |it| (count(&it.1), it.0));
        (self.uses > 0)
            .then(|| Contingency::of_association(joint, uses, count(&self.patterns), self.uses))
    }
}

impl Profile {
    /// Adds the text's next clause, as [`Reference::look_up`] gives it.
    pub fn add(&mut self, found: Use) {
        let Use { verb, frame: (frame, table), construction, kind, is_doubtful } = found;
        self.doubtful += u64::from(is_doubtful);
        self.kinds[kind as usize] += 1;
        let ids = (self.verb_ids.len() as u32, self.frame_ids.len() as u32);
        let verb = *self.verb_ids.entry(verb).or_insert(ids.0);
        self.frames.add((verb, *self.frame_ids.entry(frame).or_insert(ids.1)), table);
        if let Some((construction, table)) = construction {
            self.constructions.add((verb, construction as u32), table);
        }
    }

    pub fn clauses(&self) -> u64 {
        self.frames.sequence.len() as u64
    }

    pub fn share_of(&self, kind: Complement) -> Option<f64> {
        Share { count: self.kinds[kind as usize], total: self.clauses() }.value()
    }

    pub fn share_in(&self, construction: Construction) -> Option<f64> {
        let clauses = self.constructions.sequence.iter().filter(|it| it.1 == construction as u32);
        Share { count: clauses.count() as u64, total: self.clauses() }.value()
    }
}

impl Indices {
    fn add(&mut self, pair: (u32, u32), table: Option<Contingency>) {
        self.sequence.push(pair);
        let Some(table) = table else { return };
        let Share { count: joint, total: of_verb } = table.first;
        for (share, count) in [(&mut self.unattested, joint), (&mut self.unknown_verbs, of_verb)] {
            share.count += u64::from(count == 0);
            share.total += 1;
        }
        if joint > 0 {
            let values = [
                table.mutual_information(),
                table.t_score(),
                table.delta_p(),
                table.reversed().delta_p(),
            ];
            self.associations.iter_mut().zip(values).for_each(|(mean, value)| mean.add(value));
        }
    }

    pub fn diversity(&self, window: usize) -> Option<f64> {
        moving_diversity(&Vec::from_iter(self.sequence.iter().map(|&(_, pattern)| pattern)), window)
    }

    pub fn diversity_with_verbs(&self, window: usize) -> Option<f64> {
        moving_diversity(&self.sequence, window)
    }
}
