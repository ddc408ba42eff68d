//! `verbarium hierarchy`: Webster and Marcus's Figure 2.

use std::io::{self, Write};
use std::process::ExitCode;

use verbarium_learner::structure::Hierarchy;
use verbarium_workbench::hierarchy::{self, indented_title, secondary_features, weakened};

use crate::output::{self, ACCENT, FAINT, HEADING, styled};

/// Print Webster and Marcus's hierarchy of verb classes
///
/// Classes are grouped by their primary features: OBJ (takes an object), AGT (an agent), THEME (a
/// theme) and TAO (the theme is the object). A feature is obligatory (+), forbidden (-) or optional
/// (0), and each step down makes one or more of them optional.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  verbarium hierarchy
  verbarium hierarchy --format svg > hierarchy.svg
  verbarium hierarchy --all --format dot | dot -Tpdf > hierarchy.pdf")]
pub struct Args {
    /// How to write it
    #[arg(long, value_enum, default_value_t)]
    format: Format,

    /// Include the lower groups that hold no class of the paper's
    #[arg(long)]
    all: bool,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Format {
    /// An outline, with each class's meaning
    #[default]
    Text,
    /// A graph for Graphviz
    Dot,
    /// A diagram
    Svg,
    /// One JSON object for each class
    Jsonl,
    /// Comma-separated values
    Csv,
    /// Tab-separated values
    Tsv,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let hierarchy = hierarchy::run(args.all);
    let mut out = output::stdout();
    match args.format {
        Format::Text => write_outline(&mut out, &hierarchy)?,
        Format::Dot => write_dot(&mut out, &hierarchy)?,
        Format::Svg => out.write_all(hierarchy::draw(&hierarchy).as_bytes())?,
        Format::Jsonl => hierarchy::write(&hierarchy, &mut output::Format::Jsonl.sink())?,
        Format::Csv => hierarchy::write(&hierarchy, &mut output::Format::Csv.sink())?,
        Format::Tsv => hierarchy::write(&hierarchy, &mut output::Format::Tsv.sink())?,
    }
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}

fn write_outline(out: &mut impl Write, hierarchy: &Hierarchy) -> io::Result<()> {
    writeln!(out, "The signs are OBJ, AGT, THEME and TAO: + obligatory, - forbidden, 0 optional.")?;
    writeln!(out, "A secondary feature that is not listed is forbidden.")?;
    let mut depth = None;
    for (place, subsystem) in hierarchy.subsystems.iter().enumerate() {
        if depth.replace(subsystem.primary.depth()) != depth {
            writeln!(out, "\n{}", styled(HEADING, level_name(subsystem.primary.depth())))?;
        }
        let below = hierarchy.steps.iter().filter(|&&(high, _)| high == place);
        let below: Vec<_> =
            below.map(|&(_, low)| format!("[{}]", hierarchy.subsystems[low].primary)).collect();
        let mut line = styled(ACCENT, format!("[{}]", subsystem.primary));
        if subsystem.classes.is_empty() {
            line += " no class";
        }
        if !below.is_empty() {
            line += &styled(FAINT, format!(" → {}", below.join(" ")));
        }
        writeln!(out, "  {line}")?;
        for class in &subsystem.classes {
            let title = styled(HEADING, format!("{:18}", indented_title(subsystem, class)));
            writeln!(out, "      {title}{}", class.gloss)?;
            let secondary = secondary_features(class).join(", ");
            if !secondary.is_empty() {
                writeln!(out, "{:24}{}", "", styled(FAINT, secondary))?;
            }
        }
    }
    Ok(())
}

fn write_dot(out: &mut impl Write, hierarchy: &Hierarchy) -> io::Result<()> {
    writeln!(out, "digraph hierarchy {{")?;
    writeln!(out, "  node [shape=box, style=rounded, fontname=\"Helvetica\"];")?;
    for subsystem in &hierarchy.subsystems {
        let mut label = format!("{}\\n", subsystem.primary);
        for class in &subsystem.classes {
            let secondary = secondary_features(class).join(", ");
            label += format!("{}  {secondary}", indented_title(subsystem, class)).trim_end();
            label += "\\l";
        }
        let style = if subsystem.classes.is_empty() { ", style=\"rounded,dashed\"" } else { "" };
        writeln!(out, "  \"{}\" [label=\"{label}\"{style}];", subsystem.primary)?;
    }
    for level in hierarchy.subsystems.chunk_by(|a, b| a.primary.depth() == b.primary.depth()) {
        let nodes: String = level.iter().map(|it| format!(" \"{}\";", it.primary)).collect();
        writeln!(out, "  {{ rank=same;{nodes} }}")?;
    }
    for &(high, low) in &hierarchy.steps {
        let [high, low] = [high, low].map(|place| hierarchy.subsystems[place].primary);
        writeln!(out, "  \"{high}\" -> \"{low}\" [label=\"{}\"];", weakened(high, low))?;
    }
    writeln!(out, "}}")
}

fn level_name(depth: usize) -> &'static str {
    const NAMES: [&str; 5] = [
        "The ten top classes",
        "One optional feature",
        "Two optional features",
        "Three optional features",
        "Four optional features",
    ];
    NAMES[depth]
}
