//! The verb's alternations, and the verbs that behave most like it.

use std::io::Write;

use verbarium_learner::alternation::{Alternation, Alternations};
use verbarium_workbench::entry::{LEAST_TO_ILLUSTRATE, examples_of_alternation};

use super::page::{Page, WIDTH, write_example, write_heading};
use crate::output::{ACCENT, FAINT, bar, fitting, styled, thousands};

pub fn write(out: &mut dyn Write, page: &Page) -> anyhow::Result<()> {
    let counts = &page.entry.counts;
    let alternations = Alternations::of(counts);
    write_heading(out, "Alternations", "strength from 0 to 1, and the clauses of each variant")?;
    for &alternation in Alternation::ALL {
        let strength = (100.0 * alternations.strength(alternation)).round() / 100.0;
        let variants = (alternation.variants())
            .map(|variant| format!("{} {}", variant.notation(), thousands(variant.count(counts))));
        let (bar, variants) = (styled(ACCENT, bar(strength, 10)), variants.join("  ~  "));
        writeln!(out, "  {alternation:12} {strength:.2} {bar}  {}", styled(FAINT, variants))?;
        if strength >= LEAST_TO_ILLUSTRATE {
            for example in examples_of_alternation(&page.entry, alternation).into_iter().flatten() {
                write_example(out, 4, example)?;
            }
        }
    }
    write_neighbours(out, page)
}

fn write_neighbours(out: &mut dyn Write, page: &Page) -> anyhow::Result<()> {
    let neighbours = &page.neighbours;
    if !neighbours.is_empty() {
        write_heading(out, "Behaves most like", "by its frames and tests; 1 is exactly alike")?;
        let listed = neighbours.iter().map(|it| format!("{} {:.2}", it.verb, it.similarity));
        writeln!(out, "  {}", fitting(listed, WIDTH - 2))?;
    }
    Ok(())
}
