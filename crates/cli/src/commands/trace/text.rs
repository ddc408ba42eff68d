//! Each verb's trace, for reading.

use std::io::{self, Write};

use verbarium_learner::structure::Change;
use verbarium_workbench::trace::{Replay, Step, Use, Uses, differences, place};

use crate::output::{ACCENT, FAINT, HEADING, VERB, counted, printable, styled};

const INDENT: &str = "      ";

pub fn write(out: &mut impl Write, replay: &Replay, uses: &Uses) -> io::Result<()> {
    for (index, heard) in uses.by_learner().into_iter().enumerate() {
        let gap = if index == 0 { "" } else { "\n" };
        writeln!(out, "{gap}{}", styled(HEADING, printable(&heard[0].heading())))?;
        let mut last_move = None;
        for step in replay.steps(heard.iter().copied()) {
            write_step(out, &step)?;
            if step.moves() {
                last_move = Some(step);
            }
        }
        let total = counted(Use::count(&heard), "use");
        match last_move {
            Some(Step { after, number, heard, .. }) => {
                let age = heard.age.map(|age| format!(", at age {age:.1}")).unwrap_or_default();
                let place = styled(ACCENT, place(&after));
                writeln!(out, "\n  After {total}: {place}, reached at use {number}{age}.")
            }
            None => writeln!(out, "\n  After {total}: too little is known for a class."),
        }?;
    }
    Ok(())
}

fn write_step(out: &mut impl Write, step: &Step) -> io::Result<()> {
    let heard = step.heard;
    let age = heard.age.map(|age| styled(FAINT, format!("  (age {age:.1})"))).unwrap_or_default();
    let number = if heard.is_use { step.number.to_string() } else { "-".to_owned() };
    writeln!(out, "\n{number:>4}  {}{age}", marked(heard))?;
    let caveat = heard.caveat.map(|it| styled(FAINT, format!("  ({it})"))).unwrap_or_default();
    // A line of the frame notation may have said it all.
    if heard.caveat.is_some() || !heard.sentence.ends_with(heard.frame.as_str()) {
        writeln!(out, "{INDENT}{}{caveat}", printable(&heard.frame))?;
    }

    let (revised, assumed): (Vec<_>, Vec<_>) = step.changes.iter().partition(|it| it.is_revision);
    let mut line = |label: &str, text: &str| {
        writeln!(out, "{INDENT}{}{}", styled(FAINT, format!("{label:11}")), printable(text))
    };
    if !assumed.is_empty() {
        let cell = |change: &&Change| format!("{} {}", change.feature.label(), change.to);
        line("assumes", &assumed.iter().map(cell).collect::<Vec<_>>().join(", "))?;
    }
    let width = revised.iter().map(|change| change.to_string().chars().count()).max().unwrap_or(0);
    for change in &revised {
        let label = if change.weakens { "weakens" } else { "retracts" };
        line(label, &format!("{change:width$}  {}", change.reason()))?;
    }
    if step.moves() && step.before != Default::default() {
        line("class", &format!("{} → {}", place(&step.before), place(&step.after)))?;
    } else if !step.changes.is_empty() {
        line("class", &place(&step.after))?;
    }
    if let Some(differences) = differences(&step.after).filter(|_| !step.changes.is_empty()) {
        line("differs", &differences)?;
    }
    for venture in &step.ventures {
        line(
            "would say",
            &format!("{}  ({} alternation)", venture.variant.with_roles(), venture.alternation),
        )?;
    }
    if step.retreats {
        line("retreats", "from now on it says only what it has heard")?;
    }
    Ok(())
}

/// The sentence, with the verb in its style.
fn marked(heard: &Use) -> String {
    if let Some(comment) = heard.comment() {
        return printable(comment).into_owned();
    }
    let (text, verb) = (&*heard.sentence, heard.span.range());
    let [before, verb, after] =
        [&text[..verb.start], &text[verb.clone()], &text[verb.end..]].map(printable);
    format!("{before}{}{after}", styled(VERB, verb))
}
