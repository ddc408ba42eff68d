//! Corpora of any size and shape, made by repeating real text.

use std::fs::{self, File};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::Result;
use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::json;
use verbarium_corpus::count_words;

use crate::data::{self, passages};

const SMALL_FILES: usize = 10_000;
const GROUPS: usize = 1000;

/// The shapes, from the most ordinary.
pub const SHAPES: [Shape; 12] = [
    Shape { times_others: true, ..Shape::new("JSON Lines", Layout::File("a.jsonl", "", record)) },
    Shape::new("JSON Lines, gzip", Layout::File("a.jsonl.gz", "", record)),
    Shape::new("CSV", Layout::File("a.csv", "id,text\n", row)),
    Shape::new("One text file", Layout::File("a.txt", "", |_, text| format!("{text}\n\n"))),
    Shape::new("One line", Layout::File("a.txt", "", |_, text| text.replace('\n', " ") + " ")),
    Shape::new("No sentence ends", Layout::File("a.txt", "", unending)),
    Shape::new("10,000 small files", Layout::Files),
    Shape::new("Records of six words", Layout::File("a.jsonl", "", utterances)),
    Shape {
        options: &["--by", "group"],
        ..Shape::new("1,000 groups", Layout::File("a.jsonl", "", record))
    },
    Shape { times_others: true, ..Shape::new("CHAT", Layout::Copies("chat", "cha")) },
    Shape::new("word/TAG", Layout::Copies("brown-tagged.txt.gz", "pos")),
    Shape {
        times_others: true,
        ..Shape::new("CoNLL-U", Layout::Copies("treebanks/train", "conllu"))
    },
];

/// A way to lay a corpus out.
pub struct Shape {
    pub name: &'static str,
    /// More options for `learn`.
    pub options: &'static [&'static str],
    /// Whether to time the other commands on it too.
    pub times_others: bool,
    layout: Layout,
}

enum Layout {
    /// One file, with this name and header, and each numbered text written in this way.
    File(&'static str, &'static str, fn(usize, &str) -> String),
    Files,
    /// Copies, with this extension, of what is at this path of the data.
    Copies(&'static str, &'static str),
}

/// The text that is repeated.
pub struct Source {
    data: PathBuf,
    texts: Vec<String>,
}

impl Shape {
    const fn new(name: &'static str, layout: Layout) -> Self {
        Self { name, options: &[], times_others: false, layout }
    }

    /// Replaces the folder with a corpus of about this size.
    pub fn write(&self, source: &Source, millions: f64, folder: &Path) -> Result<()> {
        if folder.exists() {
            fs::remove_dir_all(folder)?;
        }
        fs::create_dir(folder)?;
        let words = (millions * 1e6) as u64;
        match self.layout {
            Layout::File(name, header, write) => {
                let file = BufWriter::new(File::create(folder.join(name))?);
                let mut file: Box<dyn Write> = match name.ends_with(".gz") {
                    true => Box::new(GzEncoder::new(file, Compression::default())),
                    false => Box::new(file),
                };
                file.write_all(header.as_bytes())?;
                for (number, text) in source.texts(words).enumerate() {
                    file.write_all(write(number, &text).as_bytes())?;
                }
                file.flush()?;
            }
            Layout::Files => {
                let text: String = source.texts(words).collect();
                let words: Vec<_> = text.split_inclusive(' ').collect();
                for (number, part) in words.chunks(words.len().div_ceil(SMALL_FILES)).enumerate() {
                    fs::write(folder.join(format!("{number}.txt")), part.concat())?;
                }
            }
            Layout::Copies(path, extension) => {
                let original = source.data.join(path);
                let size: u64 = passages(&original)?.iter().map(|text| count_words(text)).sum();
                copy(&original, words.div_ceil(size), extension, folder)?;
            }
        }
        Ok(())
    }
}

impl Source {
    pub fn open(data: &Path) -> Result<Self> {
        let mut texts = passages(&data.join("text"))?;
        // A corpus smaller than the source should still have every genre.
        fastrand::Rng::with_seed(0).shuffle(&mut texts);
        Ok(Self { data: data.to_owned(), texts })
    }

    /// Texts up to this many words, with new words in each round.
    fn texts(&self, mut words: u64) -> impl Iterator<Item = String> {
        let rounds = (0..).flat_map(|round| self.texts.iter().map(move |text| varied(text, round)));
        rounds.take_while(move |text| {
            let rest = words.saturating_sub(count_words(text));
            std::mem::replace(&mut words, rest) > 0
        })
    }
}

/// After the first round, a third of the names and of the words that follow an article get a
/// prefix that no other round has. That is more new words than real text would bring.
fn varied(text: &str, round: usize) -> String {
    if round == 0 {
        return text.to_owned();
    }
    let prefix = [b"bdfgklmnprstvz"[round % 14], b"aeiou"[round / 14 % 5], b"lnrm"[round / 70 % 4]];
    let (mut varied, mut previous) = (String::with_capacity(text.len() * 9 / 8), "");
    for word in text.split_inclusive(char::is_whitespace) {
        let is_name = word.starts_with(|it: char| it.is_ascii_uppercase())
            && previous.ends_with(char::is_lowercase);
        let is_noun = word.starts_with(char::is_lowercase) && matches!(previous, "the" | "a");
        let stem = word.trim_end_matches(|it: char| !it.is_alphabetic());
        let draw = || BuildHasherDefault::<DefaultHasher>::new().hash_one((stem, round));
        if (is_name || is_noun) && stem.len() > 3 && draw() % 3 == 0 {
            let first = if is_name { prefix[0].to_ascii_uppercase() } else { prefix[0] };
            varied.extend([first, prefix[1], prefix[2]].map(char::from));
            varied.push_str(&word.to_lowercase());
        } else {
            varied.push_str(word);
        }
        previous = word.trim_end();
    }
    varied
}

fn copy(original: &Path, copies: u64, extension: &str, folder: &Path) -> Result<()> {
    let files: io::Result<Vec<_>> = match original.is_dir() {
        true => fs::read_dir(original)?.map(|entry| Ok(entry?.path())).collect(),
        false => Ok(vec![original.to_owned()]),
    };
    for (number, path) in files?.iter().enumerate() {
        let text = data::read(path)?;
        // A copy in another file would be skipped, and each transcript needs a file of its own.
        if extension != "cha" {
            fs::write(folder.join(format!("{number}.{extension}")), text.repeat(copies as usize))?;
            continue;
        }
        for copy in 0..copies {
            let text = text.replacen("\n*", &format!("\n@Comment:\tcopy {copy}\n*"), 1);
            fs::write(folder.join(format!("{number}-{copy}.cha")), text)?;
        }
    }
    Ok(())
}

fn record(number: usize, text: &str) -> String {
    format!("{}\n", json!({"id": number, "group": number % GROUPS, "text": text}))
}

fn row(number: usize, text: &str) -> String {
    format!("{number},\"{}\"\n", text.replace('"', "\"\""))
}

fn unending(_: usize, text: &str) -> String {
    text.to_lowercase().replace(['.', '?', '!', '\n'], " ")
}

fn utterances(_: usize, text: &str) -> String {
    let words: Vec<_> = text.split_whitespace().collect();
    words.chunks(6).map(|words| format!("{}\n", json!({"text": words.join(" ")}))).collect()
}
