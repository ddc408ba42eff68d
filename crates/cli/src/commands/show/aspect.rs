//! The verb's aspect, as a whole and in each frame, and the tests that a user added.

use std::io::{self, Write};

use verbarium_learner::aspect::{CueFinding, LexicalAspect};
use verbarium_workbench::entry::{
    aspect_lines, example_of_cue, expectation, frame_aspects, own_cues, telling_cues,
};

use super::Page;
use super::frames::name;
use crate::output::{
    ACCENT, FAINT, columns, counted, printable, styled, thousands, write_example, write_heading,
    write_wrapped,
};

const MOST_FRAMES: usize = 6;

pub fn write(out: &mut dyn Write, page: &Page) -> io::Result<()> {
    let aspect = &page.verdicts.aspect;
    write_heading(out, "Aspect", &format!("after Brent; {} policy", page.judge.policy))?;
    aspect_lines(aspect).iter().try_for_each(|line| write_wrapped(out, line))?;

    let header = format!("{:18} {:>7} {:>12}", "cue", "seen", "average verb");
    writeln!(out, "    {}", styled(FAINT, header))?;
    for (&CueFinding { cue, count, expected, .. }, leaning) in telling_cues(aspect) {
        let line = format!(
            "    {cue:18} {:>7} {:>12}  {leaning}",
            thousands(count),
            expectation(expected)
        );
        writeln!(out, "{}", line.trim_end())?;
        // An example of a cue that the verb shuns would give the wrong idea, and is often a misparse.
        if let Some(example) =
            example_of_cue(&page.entry, cue, &page.judge.norms).filter(|_| count as f64 >= expected)
        {
            write_example(out, 6, example)?;
        }
    }
    write_frames(out, page)?;
    write_own_tests(out, page)
}

fn write_frames(out: &mut dyn Write, page: &Page) -> io::Result<()> {
    let aspects = frame_aspects(&page.entry, &page.judge).into_iter().take(MOST_FRAMES);
    let frames = Vec::from_iter(aspects.map(|(at, it)| (name(&page.entry.frames[at].frame), it)));
    if frames.len() < 2 {
        return Ok(());
    }
    let width = frames.iter().map(|(frame, _)| columns(frame)).fold(16, usize::max) + 2;
    let header = format!("{:width$}stativity  telicity  non-stative  class", "by frame");
    writeln!(out, "    {}", styled(FAINT, header))?;
    for (frame, aspect) in frames {
        let LexicalAspect { non_stative_sense: sense, stativity, telicity, .. } = aspect;
        let figures = format!(
            "{stativity:9.2}  {telicity:8.2}  {sense:11}  {}",
            aspect.kind().unwrap_or_default()
        );
        writeln!(out, "    {frame:width$}{}", figures.trim_end())?;
    }
    Ok(())
}

fn write_own_tests(out: &mut dyn Write, page: &Page) -> io::Result<()> {
    let norms = &page.judge.norms;
    for (row, (test, name)) in own_cues(norms).into_iter().enumerate() {
        if row == 0 {
            write_heading(out, "Your tests", "from learn --tests; they move no verdict")?;
        }
        let seen = counted(page.entry.cues[test], "clause");
        let expected = expectation(norms.rate(test) * page.verdicts.aspect.uses as f64);
        let name = styled(ACCENT, printable(&name));
        writeln!(out, "  {name}: {seen}, where an average verb would have {expected}")?;
        for example in page.entry.examples_of_cue(test).take(2) {
            write_example(out, 4, example)?;
        }
    }
    Ok(())
}
