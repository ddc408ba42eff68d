//! The verb's class and features, with the evidence for each and what they suggest of its meaning.

use std::io::Write;

use anstyle::Style;
use verbarium_learner::structure::Finding;
use verbarium_syntax::Feature;
use verbarium_workbench::entry::{class_lines, note};

use super::page::{Page, write_heading};
use crate::output::{ACCENT, FAINT, counted, printable, styled, thousands};

pub fn write(out: &mut dyn Write, page: &Page) -> anyhow::Result<()> {
    let judge = page.judges.judge();
    let structure = judge.structure(&page.entry.counts);
    let clauses = counted(structure.observations, "simple clause");
    write_heading(
        out,
        "Class",
        &format!("after Webster and Marcus; {} policy, {clauses}", judge.policy),
    )?;
    for (index, line) in class_lines(&structure).iter().enumerate() {
        let style = if index == 0 { ACCENT } else { Style::new() };
        writeln!(out, "  {}", styled(style, printable(line)))?;
    }
    if structure.observations == 0 {
        return Ok(());
    }

    let width = thousands(structure.observations).len();
    for finding in &structure.findings {
        let Finding { feature, value, yes, no, .. } = *finding;
        let name =
            format!("{:13}{}", feature.label(), styled(FAINT, format!("{:23}", gist(feature))));
        let counts = format!("{:>width$} of {:width$}", thousands(yes), thousands(yes + no));
        let note = note(&page.entry.counts, &structure, finding)
            .map(|note| styled(FAINT, printable(&note)));
        let line = format!("    {name}{value:12}{counts}  {}", note.unwrap_or_default());
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(())
}

/// A feature in a few words.
fn gist(feature: Feature) -> &'static str {
    feature.meaning().split_once(' ').map_or("", |(_, rest)| rest)
}
