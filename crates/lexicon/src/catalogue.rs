//! The plain tables that say how a lexicon was made and what its numbers stand for.

use compact_str::CompactString;
use rusqlite::types::Value;
use rusqlite::{Connection, Row};
use strum::VariantArray;
use verbarium_evidence::{
    Band, Catalogue, CueDefinition, Determiner, ErrorRate, Group, Lists, Omissions, Provenance,
    Settings, Shape,
};
use verbarium_syntax::{CueSet, Feature, Frame, Observation, Slot, Voice};

use crate::keys::Bounds;
use crate::plain::{missing, read_table, write_list, write_table};
use crate::values::{
    bits, count, hex_value, hexadecimal, id, integer_value, json, json_value, named, optional,
    size, size_values, text, text_value,
};
use crate::{Problem, format_1};

/// Writes a catalogue, for a lexicon with so many entries.
pub(crate) fn write(
    db: &Connection,
    catalogue: &Catalogue,
    bounds: &Bounds,
    entries: usize,
) -> rusqlite::Result<()> {
    let Catalogue { provenance, omissions, groups, lists } = catalogue;
    let Settings { age_field, kept_fields, examples } = &provenance.settings;
    let about = [
        hex_value(provenance.model),
        json_value(&provenance.grouping),
        integer_value(bounds.documents as u64),
        integer_value(entries as u64),
        omissions.is_incomplete().into(),
        provenance.analysis.map_or(Value::Null, hex_value),
        provenance.copula.into(),
        age_field.clone().into(),
        json_value(kept_fields),
        (*examples).into(),
        json_value(&omissions.filters),
        integer_value(bounds.words as u64),
        integer_value(bounds.slots as u64),
    ];
    write_table(db, "about", [about])?;
    write_table(db, "problems", omissions.problems.iter().map(|message| [text_value(message)]))?;
    let left_out =
        omissions.left_out.iter().map(|(why, &count)| [text_value(why), integer_value(count)]);
    write_table(db, "left_out", left_out)?;
    let rates = provenance.error_rates.iter().map(|it| {
        let rates = [it.spurious, it.missed, it.spurious_clustering, it.missed_clustering];
        [text_value(it.feature), text_value(it.band)].into_iter().chain(rates.map(Value::from))
    });
    write_table(db, "error_rates", rates)?;

    let cues = provenance.cues.iter().map(|cue| [text_value(&cue.name), text_value(&cue.pattern)]);
    write_list(db, "tests", cues)?;
    write_list(db, "test_sets", lists.cue_sets.iter().map(|cues| [integer_value(cues.0)]))?;
    write_list(db, "voices", Voice::VARIANTS.iter().map(|voice| [text_value(voice)]))?;
    write_list(db, "bands", Band::VARIANTS.iter().map(|band| [text_value(band)]))?;
    let classes = bounds.classes.iter().map(|class| [class.map_or(Value::Null, text_value)]);
    write_list(db, "noun_classes", classes)?;
    write_list(db, "determiner_kinds", Determiner::VARIANTS.iter().map(|kind| [text_value(kind)]))?;
    let frames = lists.frames.iter().map(|frame| {
        let slots = frame.slots.iter().map(|slot| (<&str>::from(slot.phrase), &slot.marker));
        [text_value(frame), json_value(&slots.collect::<Vec<_>>())]
    });
    write_list(db, "frames", frames)?;
    let shapes = lists.shapes.iter().map(|&Shape { frame, core, adjuncts, construction }| {
        [frame.into(), core.into(), adjuncts.into(), construction.map_or(Value::Null, text_value)]
    });
    write_list(db, "frame_shapes", shapes)?;
    let observations = lists.observations.iter().map(|seen| {
        let features = Feature::ALL.map(|feature| Value::from(seen.get(feature)));
        features.into_iter().chain([seen.marker().map_or(Value::Null, text_value)])
    });
    write_list(db, "observations", observations)?;
    let groups = groups.iter().map(|group| {
        [json_value(&group.values), integer_value(group.documents)]
            .into_iter()
            .chain(size_values(group.size))
    });
    write_list(db, "groups", groups)
}

/// Reads a catalogue, with its bounds and the number of entries.
pub(crate) fn read(db: &Connection, format: i64) -> Result<(Catalogue, Bounds, usize), Problem> {
    let (mut provenance, mut omissions) = (Provenance::default(), Omissions::default());
    let about: Vec<_> = read_table(db, "about", |row| {
        (provenance.model, provenance.grouping) = (hexadecimal(row, 0)?, json(row, 1)?);
        provenance.settings.age_field = None;
        if format == 1 {
            return Ok([count(row, 2)?, count(row, 3)?, 0]);
        }
        (provenance.analysis, provenance.copula) = (optional(row, 5, hexadecimal)?, row.get(6)?);
        provenance.settings =
            Settings { age_field: row.get(7)?, kept_fields: json(row, 8)?, examples: row.get(9)? };
        omissions.filters = json(row, 10)?;
        Ok([count(row, 2)?, count(row, 3)?, count(row, 11)?])
    })?;
    let [documents, entries, words] =
        about.first().ok_or_else(|| missing("about"))?.map(|count| count as usize);
    provenance.error_rates = read_table(db, "error_rates", error_rate)?;
    provenance.cues = read_table(db, "tests", |row| {
        Ok(CueDefinition { name: row.get(1)?, pattern: row.get(2)? })
    })?;
    let leave_out = if format == 1 { format_1::leave_out } else { Omissions::leave_out };
    read_table::<_, ()>(db, "left_out", |row| {
        leave_out(&mut omissions, text(row, 0)?, count(row, 1)?);
        Ok(())
    })?;
    omissions.problems = read_table(db, "problems", |row| Ok(row.get(0)?))?;
    let groups: Vec<_> = read_table(db, "groups", |row| {
        Ok(Group { values: json(row, 1)?, documents: count(row, 2)?, size: size(row, 3)? })
    })?;

    let frames: Vec<_> = read_table(db, "frames", frame)?;
    let observations = read_table(db, "observations", observation)?;
    let (shapes, cue_sets) = if format == 1 {
        (format_1::shapes(frames.len()), format_1::cue_sets(db, groups.len())?)
    } else {
        let cue_set = |row: &Row| Ok(CueSet(bits(row, 1)?));
        let shapes = read_table(db, "frame_shapes", |row| shape(row, frames.len()))?;
        (shapes, read_table(db, "test_sets", cue_set)?)
    };
    let cues = provenance.cues.len();
    if cues > CueSet::CAPACITY
        || cue_sets.iter().any(|set| set.0 >> cues != 0)
        || groups.iter().any(|group| group.values.len() != provenance.grouping.len())
    {
        return Err(Problem::damaged("its tests or groups do not fit its format"));
    }

    let lists = Lists { frames, shapes, observations, cue_sets };
    let classes = read_table(db, "noun_classes", |row| optional(row, 1, named))?;
    let bounds =
        Bounds { cues, groups: groups.len(), documents, words, classes, ..Bounds::of(&lists) };
    Ok((Catalogue { provenance, omissions, groups, lists }, bounds, entries))
}

fn error_rate(row: &Row) -> Result<ErrorRate, Problem> {
    Ok(ErrorRate {
        feature: named(row, 0)?,
        band: named(row, 1)?,
        spurious: row.get(2)?,
        missed: row.get(3)?,
        spurious_clustering: row.get(4)?,
        missed_clustering: row.get(5)?,
    })
}

fn frame(row: &Row) -> Result<Frame, Problem> {
    let slots: Vec<(CompactString, Option<CompactString>)> = json(row, 2)?;
    let slots = slots.into_iter().map(|(phrase, marker)| {
        Ok(Slot { phrase: phrase.parse().map_err(Problem::damaged)?, marker })
    });
    Ok(Frame { slots: slots.collect::<Result<_, Problem>>()? })
}

fn shape(row: &Row, frames: usize) -> Result<Shape, Problem> {
    Ok(Shape {
        frame: id(row, 1, frames)?,
        core: optional(row, 2, |row, column| id(row, column, frames))?,
        adjuncts: row.get(3)?,
        construction: optional(row, 4, named)?,
    })
}

fn observation(row: &Row) -> Result<Observation, Problem> {
    let mut seen = Observation::default();
    for (column, feature) in (1..).zip(Feature::ALL) {
        seen = seen.with(feature, row.get(column)?);
    }
    let marker: Option<String> = row.get(Feature::ALL.len() + 1)?;
    Ok(marker.map_or(seen, |marker| seen.with_marker(&marker)))
}
