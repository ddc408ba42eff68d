//! Reading the folder of public data, which `docs/development/data.md` describes.

use std::fs::File;
use std::io::read_to_string;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use flate2::read::MultiGzDecoder;
use verbarium_corpus::{Corpus, Event, Item, Options, count_words};

/// The names of the treebanks.
pub const TREEBANKS: [&str; 3] = ["childes", "ewt", "gum"];

/// One treebank's file. The split is `train` or `dev`.
pub fn treebank(data: &Path, split: &str, name: &str) -> PathBuf {
    data.join(format!("treebanks/{split}/{name}.conllu.gz"))
}

pub fn corpus(path: &Path) -> Result<Corpus> {
    Ok(Corpus::open([path], Options::default())?)
}

/// The whole of a file, which may be gzipped.
pub fn read(path: &Path) -> Result<String> {
    let text =
        File::open(path).and_then(|file| match path.extension().is_some_and(|it| it == "gz") {
            true => read_to_string(MultiGzDecoder::new(file)),
            false => read_to_string(file),
        });
    text.with_context(|| format!("cannot read {}", path.display()))
}

/// The passages of a corpus, none longer than some thousands of words.
pub fn passages(path: &Path) -> Result<Vec<String>> {
    let corpus = corpus(path)?;
    let (mut parser, mut texts) = (corpus.parser(), Vec::new());
    corpus.read(|event| {
        if let Event::Segment(segment) = event {
            parser.parse(&segment, |item| {
                if let Item::Passage(passage) = item {
                    texts.push(passage.content.text().to_owned());
                }
            });
        }
        ControlFlow::Continue(())
    });
    ensure!(texts.iter().any(|text| count_words(text) > 0), "{} holds no text", path.display());
    Ok(texts)
}
