//! Indices of a text's verb-argument constructions against a reference corpus, after Kyle (2016).

use foldhash::HashMap;
use strum::EnumCount;
use verbarium_evidence::{Band, Verb, is_use};
use verbarium_lexicon::{Error, Lexicon, Parts, Selection};
use verbarium_syntax::{Clause, Frame, Sentence};

use crate::entry::Complement;
use crate::statistics::{Contingency, Mean, Share, moving_diversity};

/// How often each verb and frame occur, apart and together, in a reference corpus.
#[derive(Clone, Debug, Default)]
pub struct Reference {
    verbs: HashMap<Verb, (u64, HashMap<Frame, u64>)>,
    frames: HashMap<Frame, u64>,
    uses: u64,
}

/// One clause of a text, looked up in the reference.
#[derive(Clone, Debug, PartialEq)]
pub struct Use {
    verb: Verb,
    frame: Frame,
    kind: Complement,
    /// The reference's counts: of the pair, the verb, the frame, and all uses.
    counts: [u64; 4],
    is_doubtful: bool,
}

/// One text's indices, gathered a sentence at a time.
#[derive(Clone, Debug, Default)]
pub struct Profile {
    /// The clauses whose frame is in doubt.
    pub doubtful: u64,
    kinds: [u64; Complement::COUNT],
    frame_ids: HashMap<Frame, u32>,
    verb_ids: HashMap<Verb, u32>,
    sequence: Vec<(u32, u32)>,
    /// Mutual information, t-score, and delta P from the verb and from the frame.
    pub associations: [Mean; 4],
    pub unattested: u64,
    pub unknown_verbs: u64,
}

impl Reference {
    /// Reads the counts of some groups of a lexicon.
    ///
    /// # Errors
    ///
    /// If the file is damaged.
    pub fn read(lexicon: &Lexicon, selection: &Selection) -> Result<Self, Error> {
        let mut reference = Self::default();
        for entry in lexicon.entries(selection, Parts::FRAMES)? {
            for row in &entry.frames {
                *reference.frames.entry(row.frame.clone()).or_default() += row.count;
            }
            let uses = entry.uses();
            let frames = entry.frames.into_iter().map(|row| (row.frame, row.count)).collect();
            reference.verbs.insert(entry.verb, (uses, frames));
            reference.uses += uses;
        }
        Ok(reference)
    }

    /// The number of its uses.
    pub fn uses(&self) -> u64 {
        self.uses
    }

    /// Looks up the clauses that a lexicon would count.
    pub fn look_up<'a>(
        &'a self,
        sentence: &'a Sentence,
        clauses: &'a [Clause],
    ) -> impl Iterator<Item = Use> {
        clauses.iter().filter(|clause| is_use(clause)).map(|clause| {
            let is_doubtful = Band::of_clause(clause) == Band::Doubtful;
            let (verb, frame) = (Verb::of(sentence, clause), clause.frame.clone());
            let count = |counts: &HashMap<Frame, u64>| counts.get(&frame).copied().unwrap_or(0);
            let (joint, uses) = self.verbs.get(&verb).map_or((0, 0), |it| (count(&it.1), it.0));
            let counts = [joint, uses, count(&self.frames), self.uses];
            Use { kind: Complement::of(&frame, clause.voice), verb, frame, counts, is_doubtful }
        })
    }
}

impl Profile {
    /// Adds the text's next clause, as [`Reference::look_up`] gives it.
    pub fn add(&mut self, found: Use) {
        let Use { verb, frame, kind, counts: [joint, of_verb, of_frame, all], is_doubtful } = found;
        self.doubtful += u64::from(is_doubtful);
        self.kinds[kind as usize] += 1;
        let ids = (self.verb_ids.len() as u32, self.frame_ids.len() as u32);
        let verb = *self.verb_ids.entry(verb).or_insert(ids.0);
        self.sequence.push((verb, *self.frame_ids.entry(frame).or_insert(ids.1)));
        self.unknown_verbs += u64::from(of_verb == 0);
        if joint == 0 {
            self.unattested += 1;
            return;
        }
        let verb_cue = Contingency::of_association(joint, of_verb, of_frame, all);
        let frame_cue = Contingency::of_association(joint, of_frame, of_verb, all);
        let values = [
            verb_cue.mutual_information(),
            verb_cue.t_score(),
            verb_cue.delta_p(),
            frame_cue.delta_p(),
        ];
        self.associations.iter_mut().zip(values).for_each(|(mean, value)| mean.add(value));
    }

    /// Its clauses.
    pub fn clauses(&self) -> u64 {
        self.sequence.len() as u64
    }

    /// A count as a share of those.
    pub fn share(&self, count: u64) -> Option<f64> {
        Share { count, total: self.clauses() }.value()
    }

    pub fn share_of(&self, kind: Complement) -> Option<f64> {
        self.share(self.kinds[kind as usize])
    }

    pub fn frame_diversity(&self, window: usize) -> Option<f64> {
        moving_diversity(&Vec::from_iter(self.sequence.iter().map(|&(_, frame)| frame)), window)
    }

    pub fn verb_frame_diversity(&self, window: usize) -> Option<f64> {
        moving_diversity(&self.sequence, window)
    }
}
