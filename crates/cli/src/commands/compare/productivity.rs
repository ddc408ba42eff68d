//! `compare --alternation`: attested against expected counts, and Yang's threshold.

use std::io::Write;

use anyhow::Result;
use verbarium_workbench::productivity::{self, Attestation, Pair, Productivity, Request};
use verbarium_workbench::scope;
use verbarium_workbench::table::{self, Writer};

use super::Args;
use crate::options;
use crate::output::{
    self, Format, HEADING, WIDTH, counted, example_line, printable, styled, write_heading,
};
use crate::terminal::Terminal;

const EXAMPLES: usize = 4;

#[derive(clap::Args)]
#[command(next_help_heading = "Productivity")]
pub struct Options {
    /// The alternation to test: causative, dative, locative, conative, object-drop, or two frames,
    /// the plain one first, as in 'NP V NP PP(for) ~ NP V NP NP'
    #[arg(long, value_name = "NAME", requires = "verbs")]
    #[arg(conflicts_with_all = ["names", "groups", "by", "table", "rank", "limit", "min_count"])]
    #[arg(conflicts_with = "full_frames")]
    alternation: Option<Pair>,

    /// The verbs that it might hold for: lemmas with commas between, or a file with one to a line
    #[arg(long, value_name = "LIST", requires = "alternation")]
    verbs: Option<String>,

    /// The share of a verb's uses that may be misread as either variant; 0 believes every one
    /// [default: 0.002 to 0.03, by alternation]
    #[arg(long, value_name = "SHARE", value_parser = share)]
    #[arg(requires = "alternation")]
    error_rate: Option<f64>,
}

impl Options {
    /// The alternation and the list of verbs, if the user asked for this study.
    pub fn asked(&self) -> Option<(&Pair, &str)> {
        self.alternation.as_ref().zip(self.verbs.as_deref())
    }
}

pub fn write(args: &Args, pair: &Pair, list: &str) -> Result<()> {
    let (lexicon, filters) = (args.lexicon.clone(), args.filters.clone());
    let request = Request {
        scope: scope::Request { lexicon, filters, ..Default::default() },
        pair: pair.clone(),
        verbs: options::verbs(list)?,
        error_rate: args.productivity.error_rate,
    };
    let study = productivity::run(&request, &mut Terminal::new())?;
    if args.format.format() != Format::Table {
        return Ok(study.write(&mut args.format.sink())?);
    }

    let (mut out, [plain, marked]) = (output::stdout(), pair.notations());
    let title = format!("Plain {plain}, against marked {marked}");
    writeln!(out, "{}\n", styled(HEADING, printable(&title)))?;
    study.write(&mut Writer::new(&mut out, table::Format::Aligned))?;
    write_verdict(&mut out, &study.productivity)?;
    let mut rarest: Vec<_> = study.verbs.iter().zip(&study.productivity.members).collect();
    rarest.sort_by_key(|(_, member)| member.marked.count);
    let examples = rarest.iter().filter_map(|(tested, _)| tested.example.as_ref());
    for (place, example) in examples.take(args.examples.unwrap_or(EXAMPLES)).enumerate() {
        if place == 0 {
            write_heading(&mut out, "Rarest marked uses", "real, or misread?")?;
        }
        writeln!(out, "  {}", example_line(example, WIDTH - 2))?;
    }
    Ok(out.flush()?)
}

fn write_verdict(out: &mut dyn Write, study: &Productivity) -> Result<()> {
    let verbs = counted(study.verbs() as u64, "verb");
    let Some((threshold, is_productive)) = study.threshold().zip(study.is_productive()) else {
        return Ok(writeln!(out, "\nWith {verbs} in either variant, there are too few to test.")?);
    };
    let expected = study.expected_attested().unwrap_or(0.0);
    let avoided = study.members.iter().filter(|it| it.attestation == Attestation::Avoided).count();
    writeln!(
        out,
        "\n{} of {verbs} attested in both, against {expected:.1} expected.",
        study.attested()
    )?;
    writeln!(
        out,
        "{} ({avoided} avoided), against Yang's threshold of {threshold:.1}: {}.",
        counted(study.exceptions() as u64, "exception"),
        styled(HEADING, if is_productive { "productive" } else { "not productive" }),
    )?;
    Ok(())
}

fn share(text: &str) -> Result<f64, &'static str> {
    let share = text.parse().ok().filter(|share| productivity::ERROR_RATES.contains(share));
    share.ok_or("write a share from 0 up to 1, such as 0.02")
}
