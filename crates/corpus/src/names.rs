//! What files are called in documents and messages, which may be stored and shared.

use std::path::{Component, Path, PathBuf};

use foldhash::HashSet;

/// A path with forward slashes, so that `./a.txt` and `a.txt` are the same document.
pub(crate) fn name_of(path: &Path) -> String {
    let plain: PathBuf = path.components().filter(|part| *part != Component::CurDir).collect();
    let plain = if plain.as_os_str().is_empty() { path } else { &plain };
    plain.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
}

/// A name for each input that says nothing of the folders above it. A path that leads down from
/// the working folder stays as it is. The others keep as few last parts as tell them all apart.
pub(crate) fn short_names(paths: &[&Path]) -> Vec<PathBuf> {
    let shortened = |path: &Path, depth: usize| -> PathBuf {
        let is_named = |part: &Component| matches!(part, Component::Normal(_));
        if path.components().all(|part| is_named(&part) || part == Component::CurDir) {
            return path.components().filter(is_named).collect();
        }
        let last: Vec<_> = path.components().rev().take_while(is_named).take(depth).collect();
        last.into_iter().rev().collect()
    };
    let at = |depth| paths.iter().map(|path| shortened(path, depth)).collect::<Vec<_>>();
    let distinct = |names: &[PathBuf]| names.iter().collect::<HashSet<_>>().len();
    let most = distinct(&at(usize::MAX));
    (1..).map(at).find(|names| distinct(names) == most).unwrap_or_default()
}

/// A name without the ending of its compression.
pub(crate) fn unpacked(name: &str) -> &str {
    let is_packing = |ending: &str| {
        ["gz", "zst", "zstd"].iter().any(|packing| packing.eq_ignore_ascii_case(ending))
    };
    name.rsplit_once('.').filter(|(_, ending)| is_packing(ending)).map_or(name, |(plain, _)| plain)
}

/// Whether two paths may lead to one file, packed or not, from different folders.
pub(crate) fn same_file(one: &str, other: &str) -> bool {
    unpacked(one).rsplit('/').zip(unpacked(other).rsplit('/')).all(|(one, other)| one == other)
}
