//! Trains the noun table and the argument, aspect and role models, from clauses that the embedded
//! tagger finds, so that they learn from the same errors that they will meet.

mod agreement;
mod arguments;
mod aspect;
mod figures;
mod hints;
mod labelled;
mod linear;
mod nouns;
mod profiles;
mod propbank;
mod roles;
mod silver;
mod thematic;
mod wordnet;
mod written;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use verbarium_semantics::{Semantics, TableBuilder};

use self::agreement::{Agreement, Verdict};
use self::figures::Confusion;
pub use self::labelled::read_lines;
use self::labelled::{Document, Verbs};
use self::propbank::{Origin, Senses, Source};

/// The openly licensed texts that the verbs' profiles are counted in, where there is no silver data.
const UNLABELLED: [&str; 4] = ["fiction", "speeches", "parliament", "graded-news"];

/// Train the noun classes, arguments, roles and aspect in context
#[derive(clap::Args)]
pub struct Args {
    /// The data folder, as docs/development/data.md describes it
    data: PathBuf,
    /// Also learn from the teacher's output, which covers more verbs and genres
    #[arg(long, value_name = "FOLDER")]
    silver: Option<PathBuf>,
    /// How many uses of each verb form, and of each with a preposition, to take from each of its files
    #[arg(long, value_name = "COUNT", default_value_t = 1)]
    silver_uses: usize,
    /// WordNet 3.0's dictionary files
    #[arg(long, value_name = "FOLDER", default_value = "/usr/share/wordnet")]
    wordnet: PathBuf,
    /// Where to write the tables [default: crates/semantics/data]
    #[arg(short, long, value_name = "FOLDER")]
    output: Option<PathBuf>,
    /// Measure on held-out parts of the training data, to choose settings, and write nothing
    #[arg(long, conflicts_with = "output")]
    held_out: bool,
    /// Measure the embedded tables on the dev sets, and train nothing
    #[arg(long, conflicts_with_all = ["output", "held_out", "silver"])]
    measure: bool,
    /// List the errors on the check sentences
    #[arg(long)]
    errors: bool,
}

pub fn run(args: Args) -> Result<()> {
    if args.measure {
        return measure(&args, Semantics::default());
    }
    let nouns = nouns::build(&wordnet::WordNet::read(&args.wordnet)?)?;

    let senses = Senses::read(&args.data.join("propbank/senses.jsonl.gz"))?;
    let source = |documents, origin| Source { documents: senses.explain(documents), origin };
    let mut sources = vec![
        source(args.read("propbank/ewt-train")?, Origin::Treebank),
        source(args.read("propbank/examples-train")?, Origin::Examples),
    ];
    let mut unlabelled = Vec::new();
    if let Some(folder) = &args.silver {
        let documents = silver::read(folder, args.silver_uses, &senses)?;
        sources.push(source(documents, Origin::Silver));
    } else {
        for name in UNLABELLED {
            unlabelled.extend(args.read(&format!("text/{name}"))?);
        }
    }
    let mut situations = args.read("aspect/stativity-train")?;
    situations.extend(args.read("aspect/telicity-train")?);
    let written = labelled::tag(written::read(aspect::WRITTEN));
    let held_out = args.held_out.then(|| hold_out(&mut sources[0].documents));

    // Each model is trained on what the earlier ones decide. The later have no weights until then.
    let arguments = arguments::train(&sources, &senses, nouns);
    let (aspect, roles) = (TableBuilder::new(1).finish(), TableBuilder::new(1).finish());
    let mut semantics = Semantics { nouns, arguments, roles, aspect, gives_aspect: true };
    let texts = unlabelled.iter().chain(sources.iter().flat_map(|source| &source.documents));
    let profiles = profiles::count(texts, semantics);
    let [situations, written] = [&situations, &written].map(|it| aspect::cases(it, semantics));
    semantics.aspect = aspect::train(situations.iter().chain(&written), &profiles);
    semantics.roles = roles::train(&sources, semantics);

    if let Some(held_out) = held_out {
        let mut labels = args.read("roles/roles-train")?;
        labels.retain(|it| held_out.iter().any(|other| other.text == it.text));
        print_arguments("held out", &held_out, semantics);
        print_roles("held out", &labels, semantics, args.errors);
        aspect::cross_validate(&situations, &written, &profiles);
        return Ok(());
    }
    let embedded = || Path::new(env!("CARGO_MANIFEST_DIR")).join("../semantics/data");
    let folder = args.output.clone().unwrap_or_else(embedded);
    let Semantics { nouns, arguments, roles, aspect, .. } = semantics;
    let tables = [nouns.bytes(), arguments.bytes(), roles.bytes(), aspect.bytes()];
    for (name, bytes) in ["nouns", "arguments", "roles", "aspect"].into_iter().zip(tables) {
        let path = folder.join(format!("{name}.bin"));
        fs::write(&path, bytes).with_context(|| format!("cannot write {}", path.display()))?;
    }
    measure(&args, semantics)
}

impl Args {
    fn read(&self, name: &str) -> Result<Vec<Document>> {
        Ok(labelled::tag(read_lines(&self.data.join(format!("{name}.jsonl.gz")))?))
    }
}

/// Takes out every fifth run of a hundred sentences, so that few texts are split.
fn hold_out(documents: &mut Vec<Document>) -> Vec<Document> {
    let mut numbers = (0..).map(|number| number / 100 % 5);
    documents.extract_if(.., |_| numbers.next() == Some(0)).collect()
}

fn measure(args: &Args, semantics: Semantics) -> Result<()> {
    print_arguments("dev", &args.read("propbank/ewt-dev")?, semantics);
    print_roles("dev", &args.read("roles/roles-dev")?, semantics, args.errors);
    let situations = args.read("aspect/stativity-dev")?;
    let answers = aspect::measure(&aspect::cases(&situations, semantics), semantics.aspect);
    println!("stativity, dev: {answers}");
    let documents = args.read("constructions-dev")?;
    let answers = constructions(&documents, semantics);
    println!("constructions, dev: mean F1 {:.1}; {answers}", answers.mean_f1());
    Ok(())
}

fn print_arguments(set: &str, documents: &[Document], semantics: Semantics) {
    let figures = |verbs, test| Agreement::of(documents, semantics, verbs, test);
    let decided: Verdict = |it| it.argument;
    println!("arguments, {set}: {}", figures(Verbs::Known, decided));
    println!("  verbs hidden: {}", figures(Verbs::Hidden, decided));
    println!("  every preposition: {}", figures(Verbs::Known, |it| it.marker.is_some()));
}

fn print_roles(set: &str, documents: &[Document], semantics: Semantics, errors: bool) {
    let figures = |verbs| roles::Figures::of(documents, semantics, verbs, roles::coarse_name);
    println!("roles, {set}: {}", figures(Verbs::Known));
    println!("  verbs hidden: {}", figures(Verbs::Hidden));
    let checks = labelled::tag(written::read(roles::CHECKS));
    let figures = roles::Figures::of(&checks, semantics, Verbs::Known, roles::exact_name);
    println!("roles, check sentences: {figures}");
    figures.errors.iter().filter(|_| errors).for_each(|error| println!("  {error}"));
}

/// A verb that is not found is a miss, and a construction where there is no label is wrong.
fn constructions(documents: &[Document], semantics: Semantics) -> Confusion<'_> {
    let mut answers = Confusion::default();
    for document in documents {
        let mut unanswered: Vec<_> = document.labels.iter().collect();
        labelled::each_clause([document], semantics, Verbs::Known, |it| {
            let start = it.sentence.start(it.clause.verb);
            let label = unanswered.extract_if(.., |label| label.start == start).next();
            answers.add(label.map(|it| it.label.as_str()), it.clause.construction.map(Into::into));
        });
        unanswered.iter().for_each(|label| answers.add(Some(&label.label), None));
    }
    answers
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Tests the embedded tables through the embedded tagger, on sentences that neither has seen.
    #[test]
    fn the_check_sentences_get_their_roles() {
        let semantics = Semantics::default();
        let checks = labelled::tag(written::read(roles::CHECKS));
        let figures = roles::Figures::of(&checks, semantics, Verbs::Known, roles::exact_name);
        let passed =
            figures.found.percent() >= 85.0 && figures.answers.accuracy().percent() >= 93.0;
        assert!(passed, "{figures}\n{}", figures.errors.join("\n"));
    }
}
