//! A comparison laid out for a reader.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io::Write;

use anyhow::Result;
use verbarium_workbench::compare::{Difference, Figures, Level, Rank, Request, Stratum, Study};

use crate::output::{
    self, ACCENT, FAINT, HEADING, WIDTH, counted, example_line, fitting, percent, printable,
    styled, thousands, write_figures, write_heading,
};

const ROWS: usize = 10;
const EXAMPLES: usize = 4;
const SLOTS: usize = 4;
/// A word that a side has less often is not said to lean to it.
const LEAST_TO_LEAN: u64 = 3;
const SIDES: [&str; 2] = ["A", "B"];

pub fn write(request: &Request, study: &Study, examples: Option<usize>) -> Result<()> {
    let out = &mut output::stdout();
    for (place, stratum @ Stratum { values, samples }) in study.strata.iter().enumerate() {
        if !request.by.is_empty() {
            let values = values.iter().map(|value| value.as_deref().unwrap_or("unknown"));
            let title: Vec<_> =
                request.by.iter().zip(values).map(|(a, b)| format!("{a}={b}")).collect();
            let gap = if place == 0 { "" } else { "\n" };
            writeln!(out, "{gap}{}", styled(HEADING, printable(&title.join("  "))))?;
        }
        for ((side, name), sample) in SIDES.iter().zip(&study.names).zip(samples) {
            let (uses, documents) = (sample.uses(), sample.documents());
            let (uses, documents) = (counted(uses, "use"), counted(documents, "document"));
            let (side, name) = (styled(ACCENT, side), styled(HEADING, printable(name)));
            writeln!(out, "{side}  {name}: {uses} in {documents}")?;
        }
        for &level in &study.levels {
            let differences = &stratum.compare(level, request)[..];
            if level == Level::Fillers && request.level.is_none() {
                write_sketch_difference(out, differences, request.limit.unwrap_or(SLOTS))?;
                continue;
            }
            let listed = &differences[..request.limit.unwrap_or(ROWS).min(differences.len())];
            let all = thousands(differences.len() as u64);
            let note = format!("{} of {all}, by {}", listed.len(), rank_name(request.rank));
            write_heading(out, title(level), &note)?;
            write_table(out, listed)?;
            let usual = if request.by.is_empty() { EXAMPLES } else { 0 };
            write_examples(out, listed, examples.unwrap_or(usual))?;
        }
    }
    Ok(out.flush()?)
}

fn title(level: Level) -> &'static str {
    match level {
        Level::Frames => "Frames",
        Level::Fillers => "Fillers",
        Level::Verbs => "Verbs",
        Level::VerbFrames => "Frames within each verb",
    }
}

fn rank_name(rank: Rank) -> &'static str {
    match rank {
        Rank::Effect => "effect: the least log ratio that the counts vouch for",
        Rank::LogLikelihood => "log-likelihood",
        Rank::LogDice => "logDice",
        Rank::Count => "count",
    }
}

/// A column that no row fills, such as the ages of a corpus that has none, is left out.
fn write_table(out: &mut dyn Write, differences: &[Difference]) -> Result<()> {
    let column = |name: &str, cell: &dyn Fn(&Difference) -> Option<String>| {
        let cells: Vec<_> = differences.iter().map(cell).collect();
        cells.iter().any(Option::is_some).then(|| {
            let cells = cells.into_iter().map(Option::unwrap_or_default);
            std::iter::once(name.to_owned()).chain(cells).collect::<Vec<_>>()
        })
    };
    let sided = |name: &str, cell: fn(&Figures) -> Option<String>| {
        [0, 1].map(|side| column(&format!("{name} {}", SIDES[side]), &|it| cell(&it.sides[side])))
    };
    let [count_a, count_b] = sided("", |side| Some(thousands(side.share().count)));
    let [share_a, share_b] = sided("share", |side| side.share().value().map(small_percent));
    let mut table = vec![column("", &|it| Some(name(it))), count_a, share_a, count_b, share_b];
    table.push(column("effect", &|it| Some(signed(it.effect?))));
    table.push(column("log ratio", &|it| Some(signed(it.contrast()?.table.log_ratio()?))));
    table.push(column("G²", &|it| Some(format!("{:.1}", it.contrast()?.table.log_likelihood()))));
    table.push(column("p", &|it| Some(p_value(it.contrast()?.p_value()))));
    table.extend(sided("DP", |side| Some(format!("{:.2}", side.dispersion?))));
    table.extend(sided("age", |side| Some(format!("{:.1}", side.first_age?))));
    table.extend(sided("logDice", |side| Some(format!("{:.1}", side.log_dice?))));

    let table: Vec<_> = table.into_iter().flatten().collect();
    let row = |row: usize| table.iter().map(|column| column[row].clone()).collect();
    let rows: Vec<_> = (0..table.first().map_or(0, Vec::len)).map(row).collect();
    Ok(write_figures(out, &rows, 2)?)
}

fn signed(value: f64) -> String {
    if value == 0.0 { "0".to_owned() } else { format!("{value:+.2}") }
}

fn p_value(p: f64) -> String {
    if p < 0.001 { "<0.001".to_owned() } else { format!("{p:.3}") }
}

/// Most verbs and frames would otherwise read 0.0%.
fn small_percent(share: f64) -> String {
    match share {
        0.0 | 0.01.. => percent(share),
        0.001.. => format!("{:.2}%", 100.0 * share),
        _ => format!("{:.3}%", 100.0 * share),
    }
}

fn name(Difference { item, .. }: &Difference) -> String {
    let parts = [
        item.verb.map(ToString::to_string),
        item.frame.map(ToString::to_string),
        item.slot.as_ref().zip(item.filler).map(|((_, slot), word)| format!("{slot} {word}")),
    ];
    printable(&parts.into_iter().flatten().collect::<Vec<_>>().join(": ")).into_owned()
}

/// An example of each of the first few clear differences, from the side that has more of it.
fn write_examples(out: &mut dyn Write, differences: &[Difference], limit: usize) -> Result<()> {
    let examples = differences.iter().filter_map(|difference| {
        let side = difference.favours()?;
        Some((SIDES[side], difference.sides[side].example?))
    });
    for (place, (side, example)) in examples.take(limit).enumerate() {
        let gap = if place == 0 { "\n" } else { "" };
        writeln!(out, "{gap}  {}  {}", styled(ACCENT, side), example_line(example, WIDTH - 5))?;
    }
    Ok(())
}

/// The slots that both sides fill most often, each with the words that lean to a side or to neither.
fn write_sketch_difference(
    out: &mut dyn Write,
    fillers: &[Difference],
    limit: usize,
) -> Result<()> {
    let mut slots = BTreeMap::<_, Vec<&Difference>>::new();
    for filler in fillers.iter().filter(|filler| filler.contrast().is_some()) {
        if let Some(place) = filler.item.frame.zip(filler.item.slot.as_ref()) {
            slots.entry(place).or_default().push(filler);
        }
    }
    let mut slots: Vec<_> = slots.into_iter().collect();
    slots.sort_by_key(|(_, words)| {
        Reverse(words[0].sides.map(|side| side.share().total).into_iter().min())
    });
    write_heading(out, "Fillers", "by logDice, with counts as A:B")?;
    if slots.is_empty() {
        writeln!(out, "  The two sides have no filled slot in common.")?;
    }
    for ((frame, (_, slot)), mut words) in slots.into_iter().take(limit) {
        writeln!(out, "  {}", styled(ACCENT, printable(&format!("{frame}: {slot}"))))?;
        for (label, lean) in [("more in A", Some(0)), ("both", None), ("more in B", Some(1))] {
            let score = |word: &Difference| match lean {
                Some(side) => word.sides[side].log_dice,
                None => word.sides[0].log_dice.zip(word.sides[1].log_dice).map(|(a, b)| a.min(b)),
            };
            // A rare word that came once would outrank everything, and says little.
            let is_repeated = |word: &Difference| {
                lean.is_some() || word.sides.iter().all(|it| it.share().count > 1)
            };
            let key = |word: &Difference| (is_repeated(word), score(word).unwrap_or(f64::MIN));
            words.sort_by(|a, b| key(b).0.cmp(&key(a).0).then(key(b).1.total_cmp(&key(a).1)));
            let listed = words.iter().filter(|word| leaning(word) == lean && score(word).is_some());
            let listed = listed.map(|word| {
                let [a, b] = word.sides.map(|side| side.share().count);
                format!("{} {a}:{b}", word.item.filler.unwrap_or_default())
            });
            let line = fitting(listed, WIDTH - 15);
            if !line.is_empty() {
                writeln!(out, "    {}{line}", styled(FAINT, format!("{label:11}")))?;
            }
        }
    }
    Ok(())
}

fn leaning(word: &Difference) -> Option<usize> {
    word.favours().filter(|&side| word.sides[side].share().count >= LEAST_TO_LEAN)
}
