//! The verb's family, the uses that point to it, and the verbs that it keeps company with.

use std::io::{self, Write};

use verbarium_workbench::entry::{family_line, sign_line};

use super::page::{Page, write_heading, write_labelled};
use crate::output::{ACCENT, styled};

pub fn write(out: &mut dyn Write, page: &Page) -> io::Result<()> {
    let family = page.verdicts.family.as_ref();
    write_heading(out, "Family", "from how it is used, never from its name")?;
    writeln!(out, "  {}", styled(ACCENT, family_line(family)))?;
    let signs =
        family.filter(|family| family.given().is_some()).into_iter().flat_map(|it| &it.signs);
    for (place, sign) in signs.enumerate() {
        write_labelled(out, if place == 0 { "signs" } else { "" }, [sign_line(sign)])?;
    }
    write_labelled(out, "also in it", page.relatives.iter().map(ToString::to_string))?;
    write_labelled(
        out,
        "most like",
        page.neighbours.iter().map(|it| format!("{} {:.2}", it.verb, it.similarity)),
    )
}
