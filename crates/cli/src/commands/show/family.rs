//! The verb's family, the uses that point to it, and the verbs that it keeps company with.

use std::io::{self, Write};

use verbarium_workbench::entry::{family_line, sign_lines};

use super::Page;
use crate::output::{ACCENT, styled, write_heading, write_labelled};

pub fn write(out: &mut dyn Write, page: &Page) -> io::Result<()> {
    let family = page.verdicts.family.as_ref();
    write_heading(out, "Family", "from how it is used, never from its name")?;
    writeln!(out, "  {}", styled(ACCENT, family_line(family)))?;
    for (place, sign) in sign_lines(family).enumerate() {
        write_labelled(out, if place == 0 { "signs" } else { "" }, [sign])?;
    }
    write_labelled(out, "also in it", page.relatives.iter().map(ToString::to_string))?;
    write_labelled(
        out,
        "most like",
        page.neighbours.iter().map(|it| format!("{} {:.2}", it.verb, it.similarity)),
    )
}
