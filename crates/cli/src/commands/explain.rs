//! `verbarium explain`.

use std::io::{self, Write};
use std::process::ExitCode;

use verbarium_grammar::{Chunk, Cues, Derivation, Reading};
use verbarium_syntax::{Clause, Dependent, Function, Observation, Sentence, TokenId};
use verbarium_workbench::explain::{self, Explanation};

use crate::input::AnalyserArgs;
use crate::output::{self, FAINT, HEADING, VERB, WIDTH, align, printable, styled};

const EXAMPLES: &str = "\
Examples:
  verbarium explain \"Ann was quickly loading the cart with hay.\"
  verbarium explain \"The book I read was long. What did she buy?\"
  verbarium explain --tests my.tests \"Ann tried again.\"";

/// The columns that the labels take.
const MARGIN: usize = 15;

/// Lay out the analysis of one sentence
///
/// Shows each word's tag and link, and then for each verb its frame, the chunks and rules that gave
/// it, the roles of its dependents, the tests that it passes, and what the learner would observe.
/// For a file, use `verbarium frames`.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The sentence, or a few
    #[arg(required = true, value_name = "SENTENCE")]
    words: Vec<String>,

    #[command(flatten)]
    analyser: AnalyserArgs,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let explanation = explain::run(&args.words.join(" "), &args.analyser.into())?;
    let mut out = output::stdout();
    write(&mut out, &explanation)?;
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}

/// Lays out an analysis, with ANSI styles.
pub fn write(
    out: &mut impl Write,
    Explanation { sentences, cues }: &Explanation,
) -> io::Result<()> {
    for (place, (sentence, clauses)) in sentences.iter().enumerate() {
        let gap = if place == 0 { "" } else { "\n" };
        writeln!(out, "{gap}{}", styled(HEADING, printable(sentence.text().trim())))?;
        write_words(out, sentence)?;
        for (clause, derivation) in clauses {
            write_clause(out, sentence, clause, derivation, cues)?;
        }
        if clauses.is_empty() {
            writeln!(
                out,
                "\nNo lexical verb. Auxiliaries have no frame, and the copula has one only on request."
            )?;
        }
    }
    Ok(())
}

/// The words in a row with their analyses beneath, folded to the width of the page.
fn write_words(out: &mut impl Write, sentence: &Sentence) -> io::Result<()> {
    let column = |id: TokenId| {
        let token = &sentence[id];
        let head = token.head.map_or("", |head| sentence.form(head));
        [sentence.form(id), sentence.lemma(id), token.tag.into(), token.relation.into(), head]
            .map(|cell| printable(cell).into_owned())
    };
    let columns: Vec<_> = sentence.ids().map(column).collect();
    for stretch in fold(&columns, 0, |column| widest(column) + 2) {
        writeln!(out)?;
        for (row, label) in ["word", "lemma", "tag", "link", "head"].into_iter().enumerate() {
            let cells =
                stretch.iter().map(|column| format!("{:1$}", column[row], widest(column) + 2));
            write_field(out, label, [cells.collect()])?;
        }
    }
    Ok(())
}

fn write_clause(
    out: &mut impl Write,
    sentence: &Sentence,
    clause: &Clause,
    derivation: &Derivation,
    cues: &Cues,
) -> io::Result<()> {
    let reading = Reading::new(sentence, clause);
    let confidence = styled(FAINT, format!("confidence {:.2}", clause.confidence));
    let (entry, frame) =
        (styled(VERB, printable(&reading.entry())), styled(HEADING, &clause.frame));
    writeln!(out, "\n{entry}  {frame}  {confidence}")?;

    let construction = clause.construction.map(|it| format!(", {it}")).unwrap_or_default();
    write_field(out, "core frame", [format!("{}{construction}", clause.core_frame())])?;
    let chunks = derivation.chunks.iter().map(|chunk| chunk_text(sentence, chunk));
    write_field(out, "chunks", wrap(chunks.collect(), 0))?;
    let indent = derivation.rules.iter().map(|rule| rule.name().len() + 2).max().unwrap_or(0);
    let rules = derivation.rules.iter().flat_map(|rule| {
        let words = rule.summary().split(' ').map(|word| word.replace('*', "")).collect();
        let names = std::iter::once(rule.name()).chain(std::iter::repeat(""));
        names.zip(wrap(words, indent)).map(|(name, line)| format!("{name:indent$}{line}"))
    });
    write_field(out, "rules", rules)?;
    write_field(out, "form", [or_none(reading.qualities().join(", "))])?;
    let dependents = clause.dependents.iter().map(|it| dependent_row(sentence, clause, it));
    write_field(out, "dependents", align(&Vec::from_iter(dependents), 2, |_| false))?;
    write_field(out, "aspect", [format!("{}, {}", clause.aspect, clause.telicity)])?;
    let cues: Vec<_> = cues.names_of(clause.cues).collect();
    write_field(out, "cues", [or_none(cues.join(", "))])?;
    write_field(out, "observation", [Observation::of(clause).to_string()])
}

fn chunk_text(sentence: &Sentence, chunk: &Chunk) -> String {
    let words = chunk.marker.into_iter().chain(chunk.head).map(|id| printable(sentence.form(id)));
    let words: Vec<_> = words.collect();
    let words = if words.is_empty() { "_".into() } else { words.join(" ") };
    let understood = if chunk.implicit { "implicit " } else { "" };
    format!("[{understood}{}: {words}]", chunk.kind)
}

fn dependent_row(sentence: &Sentence, clause: &Clause, dependent: &Dependent) -> [String; 6] {
    let mut words = dependent.marker.as_ref().map_or(String::new(), |marker| format!("{marker} "));
    words += dependent.head.map_or("_", |head| sentence.form(head));
    if let Some(noun) = dependent.referent(sentence).filter(|&noun| Some(noun) != dependent.head) {
        words += &format!(" = {}", sentence.form(noun));
    }
    let status = match dependent.function {
        _ if dependent.argument => "argument",
        Function::Expletive => "",
        _ => "adjunct",
    };
    let slot = dependent.slot.and_then(|slot| clause.frame.slots.get(usize::from(slot)));
    [
        printable(&words).into_owned(),
        format!("{}{}", if dependent.implicit { "implicit " } else { "" }, dependent.function),
        status.into(),
        slot.map_or("-".into(), ToString::to_string),
        dependent.noun_class.map_or(String::new(), |class| class.to_string()),
        dependent.role.map_or(String::new(), |role| role.to_string()),
    ]
}

fn write_field(
    out: &mut impl Write,
    label: &str,
    lines: impl IntoIterator<Item = String>,
) -> io::Result<()> {
    for (place, line) in lines.into_iter().enumerate() {
        let label = format!("  {:1$}", if place == 0 { label } else { "" }, MARGIN - 2);
        writeln!(out, "{}{}", styled(FAINT, label), line.trim_end())?;
    }
    Ok(())
}

fn wrap(items: Vec<String>, indent: usize) -> Vec<String> {
    let lines = fold(&items, indent, |item| widest([item]) + 1);
    lines.into_iter().map(|line| line.join(" ")).collect()
}

/// Cuts a row of items into stretches that fit beside the labels and a further indent.
fn fold<T>(mut items: &[T], indent: usize, width: impl Fn(&T) -> usize) -> Vec<&[T]> {
    let mut stretches = Vec::new();
    while !items.is_empty() {
        let mut used = MARGIN + indent;
        let fitting = items.iter().take_while(|item| {
            used += width(item);
            used <= WIDTH
        });
        let (stretch, rest) = items.split_at(fitting.count().max(1));
        stretches.push(stretch);
        items = rest;
    }
    stretches
}

/// A cell wider than the page is not padded to.
fn widest<'a>(cells: impl IntoIterator<Item = &'a String>) -> usize {
    cells.into_iter().map(|cell| output::columns(cell)).max().unwrap_or(0).min(WIDTH)
}

fn or_none(text: String) -> String {
    if text.is_empty() { "none".into() } else { text }
}
