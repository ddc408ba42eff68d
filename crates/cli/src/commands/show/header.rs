//! The top of an entry: how common the verb is, its forms, and its neighbours in the lexicon.

use std::io::{self, Write};

use verbarium_corpus::Filter;

use super::Page;
use crate::output::{HEADING, counted, printable, styled, thousands, write_labelled};

pub fn write(out: &mut dyn Write, page: &Page, filters: &[Filter]) -> io::Result<()> {
    let Page { entry, totals, related, .. } = page;
    let (uses, doubtful) = (entry.uses(), entry.doubtful());
    write!(
        out,
        "{}  {} in {} of {}",
        styled(HEADING, printable(&entry.verb().to_string())),
        counted(uses, "use"),
        thousands(entry.document_count()),
        counted(totals.documents, "document"),
    )?;
    if totals.words > 0 {
        let rate = uses as f64 * 1e6 / totals.words as f64;
        let rate = if rate < 10.0 { format!("{rate:.1}") } else { thousands(rate.round() as u64) };
        write!(out, ", {rate} in a million words")?;
    }
    writeln!(out)?;

    let mut line = |label: &str, items: Vec<String>| write_labelled(out, label, items);
    line("where", filters.iter().map(Filter::to_string).collect())?;
    line(
        "forms",
        entry.forms.iter().map(|(form, n)| format!("{form} {}", thousands(*n))).collect(),
    )?;
    line(
        "first age",
        entry.first_age().map(|age| format!("{age:.1} months")).into_iter().collect(),
    )?;
    line(
        "see also",
        related.iter().map(|(verb, uses)| format!("{verb} {}", thousands(*uses))).collect(),
    )?;
    // A lexicon of format 1 left such clauses out of the uses.
    let among = if entry.clauses() == uses { "of these uses" } else { "more, which are left out" };
    line(
        "in doubt",
        Vec::from_iter((doubtful > 0).then(|| format!("{} {among}", thousands(doubtful)))),
    )?;
    Ok(())
}
