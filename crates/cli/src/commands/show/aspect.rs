//! The verb's aspect, as a whole and in each frame, and the tests that a user added.

use std::io::{self, Write};

use verbarium_grammar::Tests;
use verbarium_learner::aspect::{Evidence, Indicator, LexicalAspect, StateLevel};
use verbarium_workbench::entry::example_of_indicator;

use super::frames::name;
use super::page::{Page, write_example, write_heading};
use crate::output::{ACCENT, FAINT, columns, counted, printable, styled, thousands};

/// Brent's tests, and those by which Webster and Marcus tell *look* from *see*.
const ALWAYS_SHOWN: [Indicator; 4] = [
    Indicator::Progressive,
    Indicator::RateAdverb,
    Indicator::Imperative,
    Indicator::ClausalComplement,
];
/// Any other indicator is shown if it moves the log-odds of a verdict this far.
const LEAST_WEIGHT: f64 = 0.25;
/// The locomotion from which the directions behind it are shown.
const LEAST_LOCOMOTION: f64 = 0.5;
const MOST_FRAMES: usize = 8;
const LEAST_USES_OF_A_FRAME: u64 = 10;

pub fn write(out: &mut dyn Write, page: &Page) -> anyhow::Result<()> {
    let (background, policy) = (&page.judges.aspect, page.judges.policy);
    let aspect = LexicalAspect::of(&page.entry.counts, background, policy);
    let clauses = counted(aspect.uses, "clause");
    write_heading(out, "Aspect", &format!("after Brent; {policy} policy, {clauses}"))?;
    let LexicalAspect { non_stative_sense: sense, stativity, telicity, locomotion, .. } = aspect;
    let kind = aspect.kind().map_or(String::new(), |kind| styled(ACCENT, kind) + ": ");
    writeln!(
        out,
        "  {kind}stativity {stativity:.2}, telicity {telicity:.2}, locomotion {locomotion:.2}"
    )?;
    let reason = styled(FAINT, aspect.cues.reason(sense));
    writeln!(out, "  non-stative sense: {}  {reason}", styled(ACCENT, sense))?;
    write_evidence(out, page, &aspect)?;
    write_frames(out, page)?;
    Ok(write_own_tests(out, page, aspect.uses)?)
}

fn write_evidence(out: &mut dyn Write, page: &Page, aspect: &LexicalAspect) -> io::Result<()> {
    let is_shown = |evidence: &&Evidence| match evidence.indicator {
        Indicator::Direction => aspect.locomotion >= LEAST_LOCOMOTION,
        Indicator::Place => aspect.state_level == Some(StateLevel::Stage),
        indicator => {
            ALWAYS_SHOWN.contains(&indicator)
                || evidence.stativity.abs().max(evidence.telicity.abs()) >= LEAST_WEIGHT
        }
    };
    let header = format!("{:18} {:>6} {:>8}  points to", "", "seen", "expected");
    writeln!(out, "    {}", styled(FAINT, header))?;
    for evidence in aspect.evidence.iter().filter(is_shown) {
        let Evidence { indicator, count, expected, .. } = *evidence;
        let (count, expected) = (thousands(count), expectation(expected));
        let line = format!("    {indicator:18} {count:>6} {expected:>8}  {}", leaning(evidence));
        writeln!(out, "{}", line.trim_end())?;
        if let Some(example) = example_of_indicator(&page.entry, indicator, &page.judges.aspect) {
            write_example(out, 6, example)?;
        }
    }
    Ok(())
}

fn leaning(evidence: &Evidence) -> String {
    let lean = |weight: f64, high, low| match weight {
        0.05.. => Some(high),
        ..=-0.05 => Some(low),
        _ => None,
    };
    let leanings =
        [lean(evidence.stativity, "state", "event"), lean(evidence.telicity, "telic", "atelic")];
    match evidence.indicator {
        Indicator::Direction => "locomotion".into(),
        Indicator::Place => "stage level".into(),
        _ => leanings.into_iter().flatten().collect::<Vec<_>>().join(", "),
    }
}

fn write_frames(out: &mut dyn Write, page: &Page) -> io::Result<()> {
    let mut frames =
        LexicalAspect::by_frame(&page.entry.counts, &page.judges.aspect, page.judges.policy);
    frames.retain(|(_, aspect)| aspect.uses >= LEAST_USES_OF_A_FRAME);
    frames.truncate(MOST_FRAMES);
    if frames.len() < 2 {
        return Ok(());
    }
    let width = frames.iter().map(|(frame, _)| columns(&name(frame))).fold(16, usize::max) + 2;
    let header = format!("{:width$}     uses  stativity  telicity  non-stative  class", "by frame");
    writeln!(out, "  {}", styled(FAINT, header))?;
    for (frame, aspect) in &frames {
        let LexicalAspect { non_stative_sense: sense, stativity, telicity, uses, .. } = *aspect;
        let (frame, uses, kind) = (name(frame), thousands(uses), aspect.kind().unwrap_or_default());
        let figures = format!("{uses:>7}  {stativity:9.2}  {telicity:8.2}  {sense:11}  {kind}");
        writeln!(out, "    {frame:width$}{}", figures.trim_end())?;
    }
    Ok(())
}

fn write_own_tests(out: &mut dyn Write, page: &Page, clauses: u64) -> io::Result<()> {
    let (builtin, background) = (Tests::builtin(), &page.judges.aspect);
    let own =
        background.tests().enumerate().filter(|(_, name)| !builtin.names().any(|it| it == *name));
    for (row, (test, name)) in own.enumerate() {
        if row == 0 {
            write_heading(out, "Your tests", "from learn --tests; they move no verdict")?;
        }
        let seen = counted(page.entry.tests[test], "clause");
        let expected = expectation(background.rate(test) * clauses as f64);
        let name = styled(ACCENT, printable(name));
        writeln!(out, "  {name}: {seen}, where an average verb would have {expected}")?;
        for example in page.entry.examples_of_test(test).take(2) {
            write_example(out, 4, example)?;
        }
    }
    Ok(())
}

fn expectation(expected: f64) -> String {
    if expected < 10.0 { format!("{expected:.1}") } else { thousands(expected.round() as u64) }
}
