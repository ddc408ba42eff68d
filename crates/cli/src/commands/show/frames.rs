//! A verb's frames: their shares, then the fillers and examples of the commonest.

use std::io::Write;

use verbarium_learner::structure::{Arguments, Attachment};
use verbarium_lexicon::FrameCounts;
use verbarium_syntax::{Frame, Phrase};
use verbarium_workbench::entry::sketch;

use super::page::{Page, WIDTH, write_example, write_heading};
use crate::output::{
    ACCENT, FAINT, bar, columns, counted, fitting, percent, printable, styled, thousands,
};

const BAR_WIDTH: usize = 20;

pub fn write_shares(out: &mut dyn Write, page: &Page, limit: usize) -> anyhow::Result<()> {
    let frames = page.entry.used_frames();
    let (listed, rest) = frames.split_at(limit.min(frames.len()));
    let arguments = page.judges.judge().arguments(&page.entry.counts);
    let mut rows: Vec<_> = (listed.iter())
        .map(|frame| (name(&frame.frame), frame.count, notes(frame, &arguments)))
        .collect();
    if !rest.is_empty() {
        let others = counted(rest.len() as u64, "other frame");
        rows.push((others, rest.iter().map(|frame| frame.count).sum(), String::new()));
    }

    write_heading(out, "Frames", "in active order, whatever the voice")?;
    let uses = page.entry.uses();
    let name_width = rows.iter().map(|(name, ..)| columns(name)).max().unwrap_or(0);
    let count_width = thousands(uses).len();
    for (name, count, notes) in rows {
        let share = count as f64 / uses as f64;
        let bar = match notes.as_str() {
            "" => styled(ACCENT, bar(share, BAR_WIDTH).trim_end()),
            _ => format!("{} {}", styled(ACCENT, bar(share, BAR_WIDTH)), styled(FAINT, notes)),
        };
        let (count, share) = (thousands(count), percent(share));
        writeln!(out, "  {name:name_width$}  {count:>count_width$}  {share:>6}  {bar}")?;
    }
    Ok(())
}

pub fn write_sketches(
    out: &mut dyn Write,
    page: &Page,
    limit: usize,
    examples: usize,
) -> anyhow::Result<()> {
    for (place, frame) in page.entry.used_frames().iter().take(limit).enumerate() {
        if place == 0 {
            write_heading(
                out,
                "Fillers and examples",
                "most typical first, by logDice, with counts",
            )?;
        }
        writeln!(out, "  {}", styled(ACCENT, name(&frame.frame)))?;
        let slots = sketch(&page.entry, &frame.frame, &page.filler_totals);
        let labels: Vec<_> =
            slots.iter().map(|slot| printable(&slot.name()).into_owned()).collect();
        let width = labels.iter().map(|label| columns(label)).fold(8, usize::max) + 2;
        for (slot, label) in slots.iter().zip(labels) {
            let words = slot
                .repeated_first()
                .map(|word| format!("{} {}", word.lemma, thousands(word.count)));
            let words = fitting(words, WIDTH.saturating_sub(width + 4));
            writeln!(out, "    {}{words}", styled(FAINT, format!("{label:width$}")))?;
        }
        for example in page.entry.varied_examples(frame).into_iter().take(examples) {
            write_example(out, 4, example)?;
        }
    }
    Ok(())
}

pub fn name(frame: &Frame) -> String {
    printable(&frame.to_string()).into_owned()
}

fn notes(frame: &FrameCounts, arguments: &Arguments) -> String {
    let mut notes = Vec::new();
    let passive = frame.passive as f64 / frame.count as f64;
    if passive >= 0.005 {
        notes.push(format!("{:.0}% passive", passive * 100.0));
    }
    let phrases = frame.frame.complements().iter().filter(|slot| slot.phrase == Phrase::Pp);
    for marker in phrases.filter_map(|slot| slot.marker.as_deref()) {
        let attachment = arguments.attachment(marker);
        if attachment != Attachment::Unknown {
            notes.push(format!("{}: {attachment}", printable(marker)));
        }
    }
    notes.join(", ")
}
