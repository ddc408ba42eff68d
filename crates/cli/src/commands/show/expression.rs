//! Expressions in `verbarium show`: a section of a verb's entry, and a page for one of them.

use std::io::{self, Write};

use verbarium_workbench::expression::{Found, Kind, Page};

use crate::output::{
    ACCENT, HEADING, WIDTH, columns, counted, example_line, fitting, percent, printable, styled,
    thousands, write_example, write_heading,
};

/// So many of each kind get a line with an example. The rest share one line.
const WITH_EXAMPLES: usize = 6;
const EXAMPLES: usize = 6;

/// Lists a verb's expressions.
pub fn write_section(out: &mut dyn Write, found: &[Found]) -> io::Result<()> {
    for found in found.chunk_by(|left, right| left.kind == right.kind) {
        let (title, note) = match found[0].kind {
            Kind::Prepositional => ("Prepositional uses", "prepositions that it attracts"),
            Kind::Fixed => {
                ("Fixed expressions", "nouns that it attracts, in a form that seldom varies")
            }
        };
        write_heading(out, title, note)?;
        let (first, rest) = found.split_at(found.len().min(WITH_EXAMPLES));
        let width = first.iter().map(|it| columns(&it.name)).max().unwrap_or(0);
        for Found { name, count, example, .. } in first {
            let example = example.map(|it| example_line(it, WIDTH.saturating_sub(width + 12)));
            let name = styled(ACCENT, format!("{:width$}", printable(name)));
            let line =
                format!("  {name}  {:>6}  {}", thousands(*count), example.unwrap_or_default());
            writeln!(out, "{}", line.trim_end())?;
        }
        if !rest.is_empty() {
            let names = rest.iter().map(|it| format!("{} {}", it.name, thousands(it.count)));
            let label = format!("  {} more: ", rest.len());
            writeln!(out, "{label}{}", fitting(names, WIDTH - label.len()))?;
        }
    }
    Ok(())
}

/// Writes the page of one expression.
pub fn write_page(out: &mut dyn Write, page: &Page) -> io::Result<()> {
    let Found { verb, name, count, association, .. } = page.found();
    let (verb, word) = (verb.to_string(), printable(page.word()));
    let (verb, share) = (printable(&verb), count as f64 / association.first.total as f64);
    let (name, uses) = (styled(HEADING, printable(&name)), counted(count, "use"));
    writeln!(out, "{name}  {uses}, {} of those of \"{verb}\"", percent(share))?;
    let (times, expected) = (counted(association.first.count, "time"), association.expected());
    writeln!(
        out,
        "  \"{word}\" follows \"{verb}\" {times}, where chance would give {expected:.1}."
    )?;
    if !page.is_listed() {
        writeln!(out, "  The entry for \"{verb}\" does not list it: it is too rare or too free.")?;
    }
    if let forms @ [_, _, ..] = &page.forms()[..] {
        write_heading(out, "Forms", "")?;
        let forms = forms.iter().map(|(form, count)| format!("{form} {}", thousands(*count)));
        writeln!(out, "  {}", fitting(forms, WIDTH - 2))?;
    }
    write_heading(out, "Examples", "")?;
    let examples = page.examples();
    if examples.is_empty() {
        writeln!(out, "  The lexicon quotes none. `verbarium frames` finds them in the corpus.")?;
    }
    examples.into_iter().take(EXAMPLES).try_for_each(|example| write_example(out, 2, example))
}
