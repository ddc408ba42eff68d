//! Trains the noun table and the role and aspect models, from clauses that the embedded tagger
//! finds, so that they learn from the same errors that they will meet.

mod aspect;
mod labelled;
mod linear;
mod nouns;
mod profiles;
mod roles;
mod wordnet;
mod written;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use verbarium_grammar::Tests;
use verbarium_pipeline::Pipeline;
use verbarium_tagger::Model;

/// The openly licensed texts that the verbs' profiles are counted in.
const UNLABELLED: [&str; 4] = ["fiction", "speeches", "parliament", "graded-news"];

/// Train the noun classes, roles and aspect in context
#[derive(clap::Args)]
pub struct Args {
    /// The folder that holds roles/, aspect/ and text/, as docs/methods/semantics.md describes
    data: PathBuf,
    /// Count the verbs' profiles in the teacher's output, which is much larger than text/
    #[arg(long, value_name = "FOLDER")]
    silver: Option<PathBuf>,
    /// WordNet 3.0's dictionary files
    #[arg(long, value_name = "FOLDER", default_value = "/usr/share/wordnet")]
    wordnet: PathBuf,
    /// Where to write the tables [default: crates/semantics/data]
    #[arg(short, long, value_name = "FOLDER")]
    output: Option<PathBuf>,
    /// List the errors on the check sentences
    #[arg(long)]
    errors: bool,
}

pub fn run(args: Args) -> Result<()> {
    let pipeline = pipeline();
    let public = |file: &str| -> Result<_> {
        Ok(labelled::analyse(&pipeline, &labelled::read(&args.data.join(file))?))
    };
    let nouns = nouns::build(&wordnet::WordNet::read(&args.wordnet)?)?;

    let propbank = public("roles/roles-train.jsonl.gz")?;
    let propbank = roles::cases(&propbank, nouns, true)?;
    let written = labelled::analyse(&pipeline, &written::read(roles::WRITTEN)?);
    let written = roles::cases(&written, nouns, false)?;
    roles::cross_validate(&propbank, &written);
    let role_weights = roles::train(propbank.iter().chain(&written));

    let dev = public("roles/roles-dev.jsonl.gz")?;
    println!("roles, dev: {}", roles::Figures::of(&roles::cases(&dev, nouns, true)?, role_weights));
    let roles::Check { found, right, errors } = roles::check(&pipeline, nouns, role_weights)?;
    println!("roles, check sentences: {right}; found {found}");
    errors.iter().filter(|_| args.errors).for_each(|error| println!("  {error}"));

    let mut situations = public("aspect/stativity-train.jsonl.gz")?;
    situations.extend(public("aspect/telicity-train.jsonl.gz")?);
    let situations = aspect::cases(&situations, nouns, false);
    let written = labelled::analyse(&pipeline, &written::read(aspect::WRITTEN)?);
    let written = aspect::cases(&written, nouns, true);
    let texts = || UNLABELLED.map(|name| args.data.join(format!("text/{name}.jsonl.gz"))).to_vec();
    let texts = args.silver.map_or_else(texts, |folder| vec![folder]);
    let profiles = profiles::count(&pipeline, &texts, nouns)?;
    aspect::cross_validate(&situations, &written, &profiles);
    let aspect_weights = aspect::train(situations.iter().chain(&written), &profiles);
    let dev = public("aspect/stativity-dev.jsonl.gz")?;
    let dev = aspect::accuracy(&aspect::cases(&dev, nouns, false), aspect_weights);
    println!("stativity, dev: {dev}");
    println!("without the written sentences:");
    aspect::cross_validate(&situations, &[], &profiles);

    let embedded = || Path::new(env!("CARGO_MANIFEST_DIR")).join("../semantics/data");
    let folder = args.output.unwrap_or_else(embedded);
    let tables = [nouns.bytes(), role_weights.bytes(), aspect_weights.bytes()];
    for (name, bytes) in ["nouns.bin", "roles.bin", "aspect.bin"].into_iter().zip(tables) {
        let path = folder.join(name);
        fs::write(&path, bytes).with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}

fn pipeline() -> Pipeline {
    Pipeline::new(Model::embedded(), Tests::builtin())
}

#[cfg(test)]
mod tests {
    use verbarium_semantics::Semantics;

    use super::*;

    /// Tests the embedded tables through the embedded tagger, on sentences that neither has seen.
    #[test]
    fn the_check_sentences_get_their_roles() {
        let Semantics { nouns, roles: weights, .. } = Semantics::default();
        let check = roles::check(&pipeline(), nouns, weights).unwrap();
        let passed = check.found.percent() >= 85.0 && check.right.percent() >= 93.0;
        assert!(
            passed,
            "found {}, right {}\n{}",
            check.found,
            check.right,
            check.errors.join("\n")
        );
    }
}
