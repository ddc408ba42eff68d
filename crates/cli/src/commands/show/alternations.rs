//! The verb's alternations.

use std::io::{self, Write};

use verbarium_learner::alternation::{Alternation, Attestation};
use verbarium_workbench::entry::{Illustration, chance, variant_name};

use super::Page;
use crate::output::{ACCENT, FAINT, printable, styled, thousands, write_example, write_heading};

pub fn write(out: &mut dyn Write, page: &Page) -> io::Result<()> {
    write_heading(
        out,
        "Alternations",
        "the chance that it allows each, and its clauses of the two variants",
    )?;
    for &alternation in Alternation::ALL {
        let Attestation { probability, clauses } = page.verdicts.alternations[alternation];
        let probability =
            styled(ACCENT, format!("{:>8}", probability.map_or("unknown".to_owned(), chance)));
        let variants = [0, 1].map(|side| {
            format!("{} ({})", variant_name(alternation.variants()[side]), thousands(clauses[side]))
        });
        writeln!(out, "  {alternation:11} {probability}  {}", styled(FAINT, variants.join(" ~ ")))?;

        let Illustration { nouns, examples } =
            Illustration::of(&page.entry, &page.verdicts, alternation);
        if !nouns.is_empty() {
            writeln!(out, "    {} {}", styled(FAINT, "in both:"), printable(&nouns.join(", ")))?;
        }
        examples.into_iter().flatten().try_for_each(|example| write_example(out, 4, example))?;
    }
    Ok(())
}
