//! Reading format 1, whose counts stay as they were.
//!
//! Its packed cells are all lists, with words and sentences written out and cues as bits. It has
//! no core frames, constructions or expressions, so each frame is a shape. Its doubtful clauses
//! are not among the uses.

use std::collections::BTreeSet;

use compact_str::CompactString;
use foldhash::HashMap;
use rusqlite::Connection;
use strum::VariantArray;
use verbarium_evidence::{
    Band, Counted, DocumentKey, ExampleRow, FillerKey, Omissions, Shape, Traits, UsageKey, VerbRows,
};
use verbarium_syntax::{CueSet, Voice};

use crate::Problem;
use crate::background::{self, BY_CUES, FILLERS};
use crate::cells::{Cells, if_read, unpack_forms};
use crate::keys::{Bounds, CuesKey, FrameKey, WordKey, below};
use crate::packed::{Packed, counted};

/// Group, frame, observation, cues, voice, band, subject, object and count.
type Usage = (u32, u32, u32, u64, u32, u32, u32, u32, u64);

/// Group, frame, document, start, rank, cues, voice, band, subject, object, at, length and text.
type Example = (u32, u32, u32, u64, u32, u64, u32, u32, u32, u32, u32, u32, String);

/// The means to give numbers to what format 1 wrote out.
pub(crate) struct Reader<'a> {
    pub bounds: &'a Bounds,
    pub cue_sets: &'a [CueSet],
    pub words: &'a HashMap<CompactString, u32>,
}

impl Reader<'_> {
    pub fn record(&self, cells: &Cells) -> Result<VerbRows, Problem> {
        let bounds = self.bounds;
        let [_, _, _, usages, documents, fillers, examples, _] = &cells.cells;
        let usage = |(group, frame, seen, cues, voice, band, subject, object, count): Usage| {
            let (shape, observation) = (self.shape(frame)?, below(seen, bounds.observations)?);
            let traits = self.traits(cues, [voice, band, subject, object])?;
            counted(group, Some(UsageKey { shape, observation, traits }), count, bounds)
        };
        let document = |(group, frame, document, count)| {
            let (shape, document) = (self.shape(frame)?, below(document, bounds.documents)?);
            counted(group, Some(DocumentKey { shape, document }), count, bounds)
        };
        let filler =
            |(group, frame, slot, class, lemma, count): (_, _, u8, usize, CompactString, _)| {
                let (word, class) = (*self.words.get(&lemma)?, *bounds.classes.get(class)?);
                let key = FillerKey { shape: self.shape(frame)?, word, slot, class };
                counted(group, (usize::from(slot) < bounds.slots).then_some(key), count, bounds)
            };
        let example = |stored: Example| {
            let (group, frame, document, start, rank, cues, a, b, c, d, at, length, text) = stored;
            Some(ExampleRow {
                group: below(group, bounds.groups)?,
                shape: self.shape(frame)?,
                document: below(document, bounds.documents)?,
                start,
                rank,
                traits: self.traits(cues, [a, b, c, d])?,
                expression: None,
                at,
                length,
                text,
            })
        };
        Ok(VerbRows {
            usages: if_read(usages, |cell| cell.unpack_list(usage))?,
            documents: if_read(documents, |cell| cell.unpack_list(document))?,
            fillers: if_read(fillers, |cell| cell.unpack_list(filler))?,
            examples: if_read(examples, |cell| cell.unpack_list(example))?,
            ..cells.summary(bounds)?
        })
    }

    pub fn by_frame(&self, cell: &Packed) -> Result<Vec<Counted<FrameKey>>, Problem> {
        cell.unpack_list(|(group, frame, seen, _, _, band, _, _, count): Usage| {
            let (seen, band) =
                (below(seen, self.bounds.observations)?, Band::VARIANTS.get(band as usize)?);
            counted(group, Some((self.shape(frame)?, seen, *band)), count, self.bounds)
        })
    }

    pub fn by_cues(&self, cell: &Packed) -> Result<Vec<Counted<CuesKey>>, Problem> {
        cell.unpack_list(|(group, _, _, cues, voice, _, _, _, count): Usage| {
            let key = (*Voice::VARIANTS.get(voice as usize)?, self.cue_set(cues)?);
            counted(group, Some(key), count, self.bounds)
        })
    }

    pub fn by_word(&self, cell: &Packed) -> Result<Vec<Counted<WordKey>>, Problem> {
        cell.unpack_list(|(group, word, count): (_, CompactString, _)| {
            counted(group, self.words.get(&word).map(|&id| (0, id)), count, self.bounds)
        })
    }

    fn shape(&self, frame: u32) -> Option<u32> {
        below(frame, self.bounds.shapes)
    }

    fn cue_set(&self, cues: u64) -> Option<u32> {
        Some(self.cue_sets.binary_search(&CueSet(cues)).ok()? as u32)
    }

    fn traits(&self, cues: u64, [voice, band, subject, object]: [u32; 4]) -> Option<Traits> {
        self.bounds.traits_of([self.cue_set(cues)?, voice, band, subject, object])
    }
}

pub(crate) fn shapes(frames: usize) -> Vec<Shape> {
    (0..frames as u32).map(|frame| Shape { frame, ..Shape::default() }).collect()
}

/// The sets of cues, all of which are in the background.
pub(crate) fn cue_sets(db: &Connection, groups: usize) -> Result<Vec<CueSet>, Problem> {
    let mut sets = BTreeSet::new();
    for group in 0..groups as u32 {
        let cell = background::cell(db, group, BY_CUES)?;
        sets.extend(cell.unpack_list(|usage: Usage| Some(CueSet(usage.3)))?);
    }
    Ok(sets.into_iter().collect())
}

/// Numbers for the fillers, all of which are in the background.
pub(crate) fn words(
    db: &Connection,
    bounds: &Bounds,
) -> Result<HashMap<CompactString, u32>, Problem> {
    let mut words = HashMap::default();
    for group in 0..bounds.groups as u32 {
        for row in unpack_forms(&background::cell(db, group, FILLERS)?, bounds)? {
            let next = words.len() as u32;
            words.entry(row.key).or_insert(next);
        }
    }
    Ok(words)
}

/// Notes a row of `left_out`, which gave filters as they were typed on the command line.
pub(crate) fn leave_out(omissions: &mut Omissions, reason: &str, count: u64) {
    match reason.strip_prefix("words outside --where ") {
        Some(filters) => {
            omissions.filter_out(filters.split(" --where ").map(Into::into).collect(), count)
        }
        None => omissions.leave_out(reason, count),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn its_filters_are_understood() {
        let (mut old, mut new) = <(Omissions, Omissions)>::default();
        leave_out(&mut old, "words outside --where age=..24 --where role=Mother,Father", 5);
        new.filter_out(vec!["role=Mother,Father".into(), "age=..24".into()], 5);
        assert_eq!(old, new);
    }
}
