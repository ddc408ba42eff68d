//! Whatever stops a writer, the old lexicon stays whole.

use std::io::Write;
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, Output, Stdio};

use crate::{BINARY, Desk};

const REPLACE: &str = "learn talk.conllu -o talk.db --force";

fn names(desk: &Desk) -> Vec<String> {
    let entries = desk.0.path().read_dir().unwrap();
    let mut names: Vec<_> =
        entries.map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

/// Runs a writer whose files cannot grow past a few pages.
fn with_little_room(desk: &Desk, preamble: &str) -> Output {
    let script = format!("{preamble}; ulimit -c 0; ulimit -f 40; exec \"$0\" {REPLACE}");
    Command::new("sh").args(["-c", &script, BINARY]).current_dir(&desk.0).output().unwrap()
}

/// A writer that has claimed the lexicon and is waiting for the end of its input.
fn slow_writer(desk: &Desk) -> Child {
    let mut command = desk.command("learn - --input-format conllu -o talk.db --force");
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    // This is more than a pipe holds, so it returns only once the writer is reading.
    let input = [desk.bytes("talk.conllu"), vec![b'\n'; 1 << 20]].concat();
    child.stdin.as_mut().unwrap().write_all(&input).unwrap();
    child
}

#[test]
fn a_full_disk_is_reported_and_leaves_nothing_behind() {
    let desk = Desk::new();
    let before = desk.bytes("talk.db");
    let Output { status, stderr, .. } = with_little_room(&desk, "trap '' XFSZ");
    let message = String::from_utf8(stderr).unwrap();
    assert_eq!(status.code(), Some(1));
    assert!(message.contains("talk.db: cannot write the lexicon"), "{message}");
    assert!(desk.bytes("talk.db") == before);
    assert_eq!(names(&desk), ["talk.conllu", "talk.db"]);
}

#[test]
fn a_writer_killed_halfway_through_the_file_does_not_hinder_the_next() {
    let desk = Desk::new();
    let before = desk.bytes("talk.db");
    assert!(with_little_room(&desk, ":").status.signal().is_some());
    assert!(!desk.bytes(".talk.db.partial").is_empty());
    assert!(desk.bytes("talk.db") == before);

    desk.output(REPLACE);
    assert_eq!(names(&desk), ["talk.conllu", "talk.db"]);
}

#[test]
fn a_second_writer_is_refused_while_readers_go_on() {
    let desk = Desk::new();
    let before = desk.bytes("talk.db");
    let mut first = slow_writer(&desk);
    for second in
        [REPLACE, "learn talk.conllu -o talk.db --add", "merge other.db -o talk.db --force"]
    {
        assert!(desk.error(second).contains("another process is writing this lexicon"));
    }
    desk.output("show talk.db break");

    first.kill().unwrap();
    first.wait().unwrap();
    assert!(desk.bytes("talk.db") == before);
    desk.output(REPLACE);
}
