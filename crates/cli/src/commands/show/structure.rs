//! What the verb requires, allows and forbids, with the evidence for each feature.

use std::io::{self, Write};

use verbarium_learner::structure::Finding;
use verbarium_workbench::entry::{feature_note, structure_lines};

use super::Page;
use crate::output::{FAINT, printable, styled, thousands, write_heading, write_wrapped};

pub fn write(out: &mut dyn Write, page: &Page) -> io::Result<()> {
    let structure = &page.verdicts.structure;
    write_heading(
        out,
        "Arguments",
        &format!("after Webster and Marcus; {} policy", page.judge.policy),
    )?;
    structure_lines(&page.verdicts).iter().try_for_each(|line| write_wrapped(out, line))?;

    let width =
        structure.findings.iter().map(|it| thousands(it.yes + it.no).len()).max().unwrap_or(0);
    // The words above say all that there is of a feature that was never seen.
    let seen = structure.findings.iter().filter(|it| it.yes > 0 || it.value.is_allowed());
    for (place, finding) in seen.enumerate() {
        if place == 0 {
            let header = format!("{:48}clauses that have it, of those that could show it", "");
            writeln!(out, "    {}", styled(FAINT, header))?;
        }
        let Finding { feature, value, yes, no, .. } = *finding;
        let gist = feature.meaning().split_once(' ').map_or("", |(_, rest)| rest);
        let name = format!("{:13}{}", feature.label(), styled(FAINT, format!("{gist:23}")));
        let counts = format!("{:>width$} of {:width$}", thousands(yes), thousands(yes + no));
        let note = feature_note(&page.entry.counts, structure, finding);
        let note = note.map(|note| styled(FAINT, printable(&note))).unwrap_or_default();
        writeln!(out, "{}", format!("    {name}{value:12}{counts}  {note}").trim_end())?;
    }
    Ok(())
}
