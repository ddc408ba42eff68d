//! Folders, compression and archives.

use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;

use flate2::Compression;
use flate2::write::GzEncoder;
use insta::assert_snapshot;
use verbarium_corpus::{Corpus, Format, Options, limits};
use zip::write::{SimpleFileOptions, ZipWriter};

use crate::{Outcome, read};

pub fn gzip(text: impl AsRef<[u8]>) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(text.as_ref()).unwrap();
    encoder.finish().unwrap()
}

pub fn zip(members: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in members {
        archive.start_file(*name, SimpleFileOptions::default()).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

pub fn folder(files: &[(&str, &str)]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

#[test]
fn every_member_of_a_gzip_file_is_read() {
    let joined = [gzip("{\"text\": \"one\"}\n"), gzip("{\"text\": \"two\"}\n")].concat();
    assert_eq!(read("a.jsonl.gz", &joined).texts(), ["one", "two"]);
    assert_eq!(read("-", &joined).texts(), ["one", "two"]);
}

#[test]
fn zstd_may_have_the_longest_window() {
    // A frame that declares a window of 2 GiB, then its one block: nine bytes, stored as they are.
    let header = [0x28, 0xb5, 0x2f, 0xfd, 0, (31 - 10) << 3, 9 << 3 | 1, 0, 0];
    let frame = [header, *b"Ann sang."].concat();
    assert!(zstd::stream::decode_all(&frame[..]).is_err());
    assert_eq!(read("a.txt.zst", frame).outline(), "a.txt.zst {} \"Ann sang.\"\n");
}

#[test]
fn an_archive_gives_its_corpus_files_in_order() {
    let archive = zip(&[
        ("Kid/02.cha", b"*CHI:\tdown ."),
        ("Kid/01.txt.gz", &gzip("Up.")),
        ("Kid/03.txt", b"Zo\xeb"),
        ("Kid/04.txt", b"Out."),
        ("Kid/0metadata.cdc", b"Title: Kid"),
        ("__MACOSX/Kid/._02.cha", b"\0\x05"),
    ]);
    let reading = read("kid.zip", archive);
    assert_eq!(reading.texts(), ["Up.", "down.", "Out."]);
    assert_eq!(reading.passages[1].document, "kid.zip/Kid/02.cha");
    assert!(reading.problems[0].starts_with("kid.zip/Kid/03.txt:1: "));
    assert_eq!(reading.notices, [r#"Ignored("kid.zip/Kid/0metadata.cdc")"#]);
}

#[test]
fn a_file_that_is_not_what_it_seems_is_named() {
    let (packed, archive) = (gzip("Ann sang."), zip(&[("a.txt", b"Ann sang.")]));
    let readings = [
        read("corpus.zip", "<html><body>Please log in"),
        read("corpus.txt.gz", "Ann sang."),
        read("short.txt.gz", &packed[..packed.len() - 6]),
        read("short.zip", &archive[..archive.len() - 6]),
        read("nested.zip", zip(&[("inner.zip", &archive)])),
        read("sounds.zip", zip(&[("a.mp3", b"")])),
        read("notes.docx", &archive),
        read("a.txt.xz", b"\xfd7zXZ\0\0"),
    ];
    assert_snapshot!(readings.map(|reading| reading.outline()).concat(), @r#"
    ! corpus.zip: is no zip archive, despite its name; download it again, or rename it
    ! corpus.txt.gz: is no gzip file, despite its name; download it again, or rename it
    ! short.txt.gz: cannot be unpacked (unexpected end of file); it may be cut short, so download or compress it again
    ! short.zip: cannot be unpacked (invalid Zip archive: Unexpected end of zip::format::blocks::Zip32CDEBlock); it may be cut short, so download or compress it again
    ! nested.zip/inner.zip: is a zip archive in a pipe or in another archive, which cannot be read; save it as a file of its own
    ! sounds.zip: holds no file with a known extension, such as .txt, .csv, .jsonl, .cha or .conllu; to read files with other names, name their format
    ! notes.docx: is an office document, which cannot be read; save its text as plain text or CSV
    ! a.txt.xz: is packed other than by gzip or zstd, which cannot be read; unpack it first
    "#);
}

#[test]
fn expansion_has_a_limit() {
    let member = gzip(vec![b'\n'; 1 << 20]);
    let members = 2 * (limits::EXPANSION_ALLOWANCE >> 20) as usize;
    assert_snapshot!(read("a.txt.gz", member.repeat(members)).problems.concat(), @"a.txt.gz: expands to more than 250 times its size; if it really is text, unpack it first (the text before this place was read)");
    assert_eq!(read("a.txt.gz", member.repeat(3)).problems, [""; 0]);
}

#[test]
fn a_folder_gives_its_corpus_files_in_order() {
    let folder = folder(&[
        ("b/2.TXT", "three"),
        ("b/1.csv", "text\ntwo"),
        ("a.txt", "one"),
        (".gitignore", "*.txt"),
        (".hidden/c.txt", "no"),
        ("README.md", "no"),
        ("story", "four"),
    ]);
    let reading = Outcome::of(Corpus::open([folder.path()], Options::default()).unwrap());
    assert_eq!((reading.texts(), reading.notices.len()), (vec!["one", "two", "three"], 2));

    let as_text = Options { format: Some(Format::Text), ..Options::default() };
    let reading = Outcome::of(Corpus::open([folder.path()], as_text).unwrap());
    assert_eq!(reading.texts(), ["one", "text\ntwo", "three", "four"]);
}

#[test]
fn a_wrong_path_is_an_error_before_any_reading() {
    let problem = |path: &Path| Corpus::open([path], Options::default()).err().unwrap();
    assert_snapshot!(problem(Path::new("./no/such.txt")), @"no/such.txt: no such file or folder; check the path, or use `-` for standard input");
    assert!(problem(folder(&[("a.wav", "")]).path()).to_string().contains("name their format"));
}

#[test]
fn text_that_cannot_be_read_is_a_problem_in_a_folder_too() {
    let folder =
        folder(&[("c/a.txt", "one"), ("c/b.txt.xz", ""), ("c/c.docx", ""), ("c/d.wav", "")]);
    let reading = Outcome::of(Corpus::open([folder.path().join("c")], Options::default()).unwrap());
    assert_snapshot!(reading.outline(), @r#"
    c/a.txt {} "one"
    ! c/b.txt.xz: is packed other than by gzip or zstd, which cannot be read; unpack it first
    ! c/c.docx: is an office document, which cannot be read; save its text as plain text or CSV
    "#);
}

#[test]
fn a_member_that_its_namesake_hides_is_a_problem() {
    let mut archive = zip(&[("a.txt", b"one"), ("b.txt", b"two")]);
    while let Some(at) = archive.windows(5).position(|name| name == b"b.txt") {
        archive[at] = b'a';
    }
    assert_snapshot!(read("c.zip", archive).outline(), @r#"
    c.zip/a.txt {} "two"
    ! c.zip/a.txt: two members of this archive are named "a.txt"; rename or remove one
    "#);
}

#[test]
fn no_name_tells_of_the_folders_above_an_input() {
    let folder = folder(&[("x/ann/a.txt", "one"), ("y/ben/a.txt", "two")]);
    let names = |inputs: &[&str]| {
        let corpus =
            Corpus::open(inputs.iter().map(|it| folder.path().join(it)), Options::default());
        Outcome::of(corpus.unwrap()).passages.into_iter().map(|it| it.document).collect::<Vec<_>>()
    };
    assert_eq!(names(&["x"]), ["x/ann/a.txt"]);
    assert_eq!(names(&["y/../x/ann/a.txt"]), ["a.txt"]);
    assert_eq!(names(&["x/ann/a.txt", "y/ben/a.txt"]), ["ann/a.txt", "ben/a.txt"]);
}
