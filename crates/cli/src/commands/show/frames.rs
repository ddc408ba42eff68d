//! A verb's core frames: their shares, then the fillers and examples of the commonest.

use std::io::{self, Write};

use verbarium_learner::structure::Attachment;
use verbarium_lexicon::FrameCounts;
use verbarium_syntax::Frame;
use verbarium_workbench::entry::sketch;
use verbarium_workbench::statistics::Estimate;

use super::Page;
use crate::output::{
    ACCENT, FAINT, WIDTH, bar, columns, counted, fitting, percent, points, printable, styled,
    thousands, whole_percent, write_example, write_heading, write_labelled,
};

const BAR_WIDTH: usize = 14;

pub fn write_shares(out: &mut dyn Write, page: &Page, limit: usize) -> io::Result<()> {
    let Page { entry, judge, .. } = page;
    let (frames, uses) = (entry.used_frames(), entry.uses());
    let (listed, rest) = frames.split_at(limit.min(frames.len()));
    let estimates = Estimate::of_frames(entry);
    let row = |it: &FrameCounts| {
        (
            name(&it.frame),
            it.count,
            estimates[&it.id].interval(),
            notes(it, entry.clauses() == uses),
        )
    };
    let mut rows: Vec<_> = listed.iter().map(row).collect();
    if !rest.is_empty() {
        let others = counted(rest.len() as u64, "other frame");
        rows.push((others, rest.iter().map(|frame| frame.count).sum(), None, String::new()));
    }

    let title = if entry.cores.is_empty() { "Frames" } else { "Core frames" };
    write_heading(out, title, "uses, and their share with its 95% interval")?;
    let name_width = rows.iter().map(|(name, ..)| columns(name)).max().unwrap_or(0);
    let count_width = thousands(uses).len();
    for (name, count, interval, notes) in rows {
        let share = count as f64 / uses as f64;
        let interval = interval
            .map(|it| format!("{}-{}", points(it.low), points(it.high)))
            .unwrap_or_default();
        let figures = format!(
            "{:>count_width$}  {:>6}  {}",
            thousands(count),
            percent(share),
            styled(FAINT, format!("{interval:10}"))
        );
        let bar = match notes.as_str() {
            "" => styled(ACCENT, bar(share, BAR_WIDTH).trim_end()),
            _ => format!("{} {}", styled(ACCENT, bar(share, BAR_WIDTH)), styled(FAINT, notes)),
        };
        writeln!(out, "{}", format!("  {name:name_width$}  {figures} {bar}").trim_end())?;
    }
    let favoured = judge
        .arguments(&entry.counts)
        .0
        .into_iter()
        .filter(|it| it.attachment == Attachment::Argument);
    let favoured = favoured.map(|it| {
        format!("\"{}\" {} (other verbs {})", it.marker, percent(it.share), percent(it.elsewhere))
    });
    write_labelled(out, "favours", favoured)
}

pub fn write_sketches(
    out: &mut dyn Write,
    page: &Page,
    limit: usize,
    examples: usize,
) -> io::Result<()> {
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

fn notes(frame: &FrameCounts, has_doubtful_uses: bool) -> String {
    let doubtful = if has_doubtful_uses { frame.doubtful } else { 0 };
    let notes = [(frame.passive, "passive"), (doubtful, "in doubt")].into_iter().filter_map(
        |(count, note)| {
            let share = count as f64 / frame.count as f64;
            (share >= 0.005).then(|| format!("{} {note}", whole_percent(share)))
        },
    );
    Vec::from_iter(notes).join(", ")
}
