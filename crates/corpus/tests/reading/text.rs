//! Plain text, and its encodings.

use verbarium_corpus::{Encoding, Options, count_words};

use crate::{read, read_with};

fn encoded(label: &str) -> Options {
    Options { encoding: Encoding::for_label(label.as_bytes()).unwrap(), ..Options::default() }
}

fn utf16(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

/// The passages must be short, follow each other, and make up the text.
fn check_is_cut_up(text: &str) -> Vec<String> {
    let reading = read("long.txt", text);
    let mut offset = 0;
    for passage in &reading.passages {
        assert_eq!(passage.offset, offset);
        assert!(passage.text.len() <= 64 << 10);
        offset += passage.text.chars().count();
    }
    assert!(reading.texts().concat() == text);
    reading.passages.into_iter().map(|passage| passage.text).collect()
}

#[test]
fn a_long_text_is_cut_between_paragraphs() {
    let parts = check_is_cut_up(&"The café was\r\nclosing early.\r\n\r\n".repeat(5000));
    assert!(parts.iter().all(|part| part.trim_end().ends_with("early.")));
}

#[test]
fn one_huge_line_is_cut_between_words() {
    let parts = check_is_cut_up(&"a mule drew the cart and ".repeat(100_000));
    assert!(parts[1..].iter().all(|part| part.starts_with(' ')));
}

#[test]
fn one_huge_word_is_cut_between_characters() {
    check_is_cut_up(&"€".repeat(100_000));
}

#[test]
fn a_byte_order_mark_names_the_encoding() {
    assert_eq!(read("a.txt", "\u{feff}Zoë ran.").texts(), ["Zoë ran."]);
    assert_eq!(read("a.txt", utf16("\u{feff}Zoë ran.")).texts(), ["Zoë ran."]);
    assert_eq!(read_with("a.txt", "\u{feff}Zoë ran.", encoded("latin1")).texts(), ["Zoë ran."]);
}

#[test]
fn other_encodings_are_read_when_named() {
    assert_eq!(
        read_with("a.txt", b"Zo\xeb\x92s gone.", encoded("cp1252")).texts(),
        ["Zoë’s gone."]
    );
    assert_eq!(read_with("a.txt", utf16("Zoë ran."), encoded("utf-16le")).texts(), ["Zoë ran."]);
}

#[test]
fn bytes_that_do_not_decode_are_never_garbled() {
    let readings = [
        read("latin.txt", b"Ann sang.\nZo\xeb ran."),
        read("marked.txt", b"\xef\xbb\xbfZo\xeb ran."),
        read("wide.txt", utf16("Ann sang.")),
        read_with("wrong.txt", b"Ann \x81 sang.", encoded("shift_jis")),
    ];
    insta::assert_snapshot!(readings.map(|reading| reading.outline()).concat(), @r#"
    ! latin.txt:2: the bytes after "Zo" are not UTF-8 text; save this file as UTF-8, or read it apart from files in other encodings and name its own, such as windows-1252
    ! marked.txt:1: the bytes after "Zo" are not UTF-8 text; save this file as UTF-8, or read it apart from files in other encodings and name its own, such as windows-1252
    ! wide.txt:1: a NUL byte follows "A"; remove it or, if the file is UTF-16 with no byte-order mark, save it as UTF-8, or read it by itself and name the encoding utf-16le
    ! wrong.txt:1: the bytes after "Ann " are not Shift_JIS text; save this file as UTF-8, or read it apart from files in other encodings and name its own, such as windows-1252
    "#);
}

#[test]
fn a_late_fault_keeps_the_whole_file_out() {
    let reading = read("a.txt", [b"Ann sang.\n\n".repeat(20_000).as_slice(), b"\xeb"].concat());
    assert!(reading.passages.is_empty());
    assert!(reading.problems[0].starts_with("a.txt:40001: "), "{:?}", reading.problems);
}

#[test]
fn a_fault_in_a_huge_file_says_that_its_beginning_was_read() {
    let reading = read("a.txt", [b"Ann sang.\n\n".repeat(900_000).as_slice(), b"\xeb"].concat());
    assert!(reading.passages.len() > 250);
    assert!(reading.problems[0].ends_with("was read)"), "{:?}", reading.problems);
}

#[test]
fn another_format_is_not_mistaken_for_running_text() {
    assert_eq!(read("-", r#"{"text": "Ann sang."}"#).texts(), ["Ann sang."]);
    assert_eq!(read("-", "@UTF8\n*MOT:\tAnn sang .").texts(), ["Ann sang."]);
    assert_eq!(read("a.txt", "Ann/NNP sang/VBD ./.").texts(), ["Ann sang."]);
    assert_eq!(read("-", "# a\n1\tGo\t_\t_\t_\t_\t_\t_\t_\t_\n").texts(), ["Go"]);
    assert_eq!(read("a.txt", "and/or he/she sang").texts(), ["and/or he/she sang"]);
    assert_eq!(read("-", "<!DOCTYPE html><title>Home</title>Hi").texts(), ["Hi"]);
    assert_eq!(read("-", "1\n0:00:01,0 --> 0:00:02,0\nHi").texts(), ["\nHi"]);
}

#[test]
fn frames_files_come_a_line_at_a_time() {
    let reading = read("a.frames", "# née\r\ndie: NP.theme V\r\n");
    assert_eq!(reading.texts(), ["# née", "die: NP.theme V"]);
    assert_eq!(reading.passages[1].offset, 7);
}

#[test]
fn punctuation_alone_is_no_word() {
    assert_eq!(count_words(" Well , don't re-use\n\"3.5\" -- é ."), 5);
}
