//! Takes the fingerprint of the code and tables that turn text into counts, so that no change to
//! them can be forgotten and let lexicons of two analyses be added together.

use std::fs;
use std::io::Result;
use std::path::Path;

use xxhash_rust::xxh3::Xxh3Default;

/// The crates that a clause passes through. The tagger's model has a fingerprint of its own.
const CRATES: [&str; 7] =
    ["syntax", "corpus", "tagger", "chunker", "grammar", "semantics", "evidence"];

fn main() -> Result<()> {
    let mut hasher = Xxh3Default::new();
    let folders =
        CRATES.iter().flat_map(|name| ["src", "data"].map(|it| format!("../{name}/{it}")));
    let folders: Vec<_> = folders.filter(|folder| Path::new(folder).is_dir()).collect();
    // A crate from a registry has no neighbours, and never changes within its version.
    if folders.is_empty() {
        hasher.update(env!("CARGO_PKG_VERSION").as_bytes());
    }
    for folder in folders {
        println!("cargo::rerun-if-changed={folder}");
        add(Path::new(&folder), &mut hasher)?;
    }
    println!("cargo::rustc-env=VERBARIUM_ANALYSIS={}", hasher.digest());
    Ok(())
}

fn add(path: &Path, hasher: &mut Xxh3Default) -> Result<()> {
    if path.is_dir() {
        let entries = fs::read_dir(path)?.map(|entry| Ok(entry?.file_name()));
        let mut names = entries.collect::<Result<Vec<_>>>()?;
        names.retain(|name| !name.as_encoded_bytes().starts_with(b"."));
        names.sort();
        return names.iter().try_for_each(|name| add(&path.join(name), hasher));
    }
    let bytes = fs::read(path)?;
    match str::from_utf8(&bytes) {
        // Comments, indentation and line ends change no analysis.
        Ok(text) => {
            let lines = text.lines().map(str::trim).filter(|line| !line.starts_with("//"));
            lines.for_each(|line| hasher.update(line.as_bytes()));
        }
        Err(_) => hasher.update(&bytes),
    }
    Ok(())
}
