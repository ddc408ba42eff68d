//! What `learn` shows of the lexicon that it has written.

use std::io::Write;
use std::path::Path;

use anyhow::Result;
use verbarium_workbench::learn::Summary;
use verbarium_workbench::table::{Format, Writer};

use crate::output::{FAINT, counted, percent, printable, styled, thousands};

pub fn write(out: &mut (impl Write + Send), path: &Path, summary: &Summary) -> Result<()> {
    let Summary { totals, commonest, .. } = summary;
    if !commonest.is_empty() {
        writeln!(out)?;
        summary.write(&mut Writer::new(&mut *out, Format::Aligned))?;
        writeln!(out)?;
    }

    let path = path.to_string_lossy();
    let path = printable(&path);
    let (verbs, uses) = (counted(summary.verbs, "verb"), counted(totals.uses, "use"));
    write!(out, "{path} holds {uses} of {verbs}, from {}", counted(totals.words, "word"))?;
    if let Some(groups) = summary.groups {
        write!(out, " in {}", counted(groups, "group"))?;
    }
    writeln!(out, ".{}", if summary.is_incomplete { " It is incomplete." } else { "" })?;
    if totals.doubtful > 0 {
        let share = percent(totals.doubtful as f64 / totals.uses as f64);
        let doubtful = thousands(totals.doubtful);
        writeln!(out, "The frame is in doubt for {doubtful} of the uses ({share}).")?;
    }
    for (reason, count) in &summary.uncounted {
        writeln!(out, "Not counted: {reason}, {}.", thousands(*count))?;
    }
    if summary.quotes && totals.uses > 0 {
        writeln!(out, "It quotes sentences of the text as examples; --no-examples keeps none.")?;
    }
    if let Some(line) = commonest.iter().find(|line| line.verb.particle.is_none()) {
        let next = format!("Next: verbarium show {path} {}", printable(&line.verb.lemma));
        writeln!(out, "{}", styled(FAINT, next))?;
    }
    Ok(())
}
