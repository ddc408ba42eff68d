//! The scores and errors, laid out for reading.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io::{self, Write};

use strum::VariantArray;
use verbarium_pipeline::evaluation::Measure;
use verbarium_workbench::evaluate::{Outcome, WrongFrame};

use crate::output::{
    FAINT, HEADING, counted, marked_verb, percent, points, printable, styled, thousands,
};

/// How many of the commonest details are listed for each kind of error.
const DETAILS: usize = 5;
/// How many words of a sentence are shown on each side of its verb.
const CONTEXT: usize = 9;

pub fn write(out: &mut impl Write, outcomes: &[Outcome], examples: usize) -> io::Result<()> {
    for outcome in outcomes {
        write_scores(out, outcome)?;
    }
    if outcomes.len() > 1 {
        let mean = |measure| {
            let scores = outcomes.iter().map(|outcome| outcome.scores.of(measure).f1());
            points(scores.sum::<Option<f64>>().map(|sum| sum / outcomes.len() as f64))
        };
        let means = format!("frame {}, frame+pp {}", mean(Measure::Frame), mean(Measure::FramePp));
        writeln!(out, "{}  {means}\n", styled(HEADING, "Mean F1"))?;
    }

    let errors: Vec<_> = outcomes.iter().flat_map(|outcome| &outcome.errors).collect();
    let total = counted(errors.len() as u64, "wrong frame");
    writeln!(
        out,
        "{}  {}",
        styled(HEADING, "Errors"),
        styled(FAINT, format!("{total}; gold → found"))
    )?;
    for (kind, of_kind) in commonest(&errors, |error| error.mistake.kind) {
        let share = percent(of_kind.len() as f64 / errors.len() as f64);
        writeln!(
            out,
            "\n  {}  {} ({share})",
            styled(HEADING, kind),
            thousands(of_kind.len() as u64)
        )?;
        let details = commonest(&of_kind, |error| &error.mistake.detail);
        for (detail, of_detail) in details.iter().take(DETAILS) {
            writeln!(out, "    {:>5}  {}", thousands(of_detail.len() as u64), printable(detail))?;
        }
        // One example of each detail comes before a second of any.
        let round = |round| details.iter().filter_map(move |(_, of_detail)| of_detail.get(round));
        for error in (0..of_kind.len()).flat_map(round).take(examples) {
            write_example(out, error)?;
        }
    }
    Ok(())
}

fn write_scores(out: &mut impl Write, outcome: &Outcome) -> io::Result<()> {
    let verbs = counted(outcome.scores.of(Measure::Verb).gold, "verb");
    writeln!(out, "{}  {}", styled(HEADING, printable(&outcome.name)), styled(FAINT, verbs))?;
    let header = format!(
        "  {:16}{:>9}{:>9}{:>11}{:>8}{:>7}",
        "", "gold", "found", "precision", "recall", "F1"
    );
    writeln!(out, "{}", styled(FAINT, header))?;
    for (place, (name, counts)) in outcome.figures().enumerate() {
        let (found, precision) = (thousands(counts.found), points(counts.precision()));
        if place < Measure::VARIANTS.len() {
            let (gold, recall, f1) =
                (thousands(counts.gold), points(counts.recall()), points(counts.f1()));
            writeln!(out, "  {name:16}{gold:>9}{found:>9}{precision:>11}{recall:>8}{f1:>7}")?;
        } else {
            writeln!(out, "  {name:25}{found:>9}{precision:>11}")?;
        }
    }
    writeln!(out)
}

fn write_example(out: &mut impl Write, error: &WrongFrame) -> io::Result<()> {
    let [left, verb, right] = error.sentence.each_ref().map(|part| printable(part));
    let left = left
        .rmatch_indices(' ')
        .nth(CONTEXT)
        .map_or(left.to_string(), |(at, _)| format!("…{}", &left[at..]));
    let right = right
        .match_indices(' ')
        .nth(CONTEXT)
        .map_or(right.to_string(), |(at, _)| format!("{} …", &right[..at]));
    writeln!(out, "    {left}{}{right}", marked_verb(&verb))?;
    for (label, reading) in [("gold ", &error.gold), ("found", &error.found)] {
        writeln!(
            out,
            "      {}  {}",
            styled(FAINT, label),
            printable(reading.as_deref().unwrap_or("no verb"))
        )?;
    }
    Ok(())
}

/// Groups errors by a key, with the largest group first.
fn commonest<'a, K: Ord>(
    errors: &[&'a WrongFrame],
    key: impl Fn(&'a WrongFrame) -> K,
) -> Vec<(K, Vec<&'a WrongFrame>)> {
    let mut groups = BTreeMap::<K, Vec<_>>::new();
    for &error in errors {
        groups.entry(key(error)).or_default().push(error);
    }
    let mut groups = Vec::from_iter(groups);
    groups.sort_by_key(|(_, group)| Reverse(group.len()));
    groups
}
