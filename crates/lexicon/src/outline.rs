//! The little of each verb that it takes to rank or compare them all.

use rayon::prelude::*;
use verbarium_evidence::{Verb, VerbRows, summed};

use crate::{Error, Lexicon, Parts, Selection};

/// A verb's totals, which are several times quicker to read than its [`Entry`](crate::Entry).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outline {
    /// The verb.
    pub verb: Verb,
    /// The id of each listed frame that has a use, and its uses, in the order of the ids.
    pub frames: Vec<(u32, u64)>,
    /// The clauses that pass each cue, in the order of the lexicon's cues.
    pub cues: Vec<u64>,
}

impl Outline {
    /// Its uses.
    pub fn uses(&self) -> u64 {
        self.frames.iter().map(|&(_, count)| count).sum()
    }
}

impl Lexicon {
    /// The outlines of those of the verbs given, or else of all, that occur in a selection.
    ///
    /// # Errors
    ///
    /// If the file is damaged.
    pub fn outlines(
        &self,
        verbs: Option<&[Verb]>,
        selection: &Selection,
    ) -> Result<Vec<Outline>, Error> {
        let (shapes, cues) = (&self.catalogue.lists.shapes, self.bounds.cues);
        let places = self.places(std::slice::from_ref(selection));
        let is_picked = |group: u32| places[group as usize].is_some();
        let outline = |record: VerbRows| {
            let mut rows = record.shapes.iter().filter(|row| is_picked(row.group)).peekable();
            rows.peek()?;
            let frame = |shape: u32| shapes[shape as usize].frame_at(selection.level);
            let used = rows.filter(|row| row.count > 0).map(|row| (frame(row.shape), row.count));
            let mut cues = vec![0; cues];
            for row in record.cues.iter().filter(|row| is_picked(row.group)) {
                cues[usize::from(row.key)] += row.count;
            }
            Some(Outline { frames: summed(used), verb: record.verb, cues })
        };
        let mut outlines = Vec::new();
        self.records(verbs, Parts::CUES, |records| {
            outlines.par_extend(records.into_par_iter().filter_map(outline));
            Ok::<_, Error>(())
        })?;
        Ok(outlines)
    }
}
