//! `learn` and `frames`, as a user runs them.

mod cases;
mod formats;
mod frames;
mod learn;

use std::fs;
use std::path::PathBuf;

use assert_cmd::Command;
use serde_json::Value;

/// A folder in which commands run.
struct Desk(tempfile::TempDir);

struct Outcome {
    status: i32,
    stdout: String,
    stderr: String,
}

impl Desk {
    fn with(files: &[(&str, &str)]) -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, text)| fs::write(desk.path(name), text).unwrap());
        desk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Runs a command line in which `~` stands for a space within an argument.
    fn run(&self, line: &str) -> Outcome {
        self.pipe("", line)
    }

    fn pipe(&self, input: &str, line: &str) -> Outcome {
        let mut command = Command::new(env!("CARGO_BIN_EXE_verbarium"));
        command.current_dir(&self.0).args(line.split(' ').map(|word| word.replace('~', " ")));
        let output = command.env_remove("CLICOLOR_FORCE").write_stdin(input).output().unwrap();
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        Outcome { status: output.status.code().unwrap(), stdout, stderr }
    }

    /// The output of a command that must succeed.
    fn output(&self, line: &str) -> String {
        let outcome = self.run(line);
        assert_eq!(outcome.status, 0, "{line}: {}", outcome.stderr);
        outcome.stdout
    }

    fn rows(&self, line: &str) -> Vec<Value> {
        let output = self.output(&format!("{line} --format jsonl"));
        output.lines().map(|row| serde_json::from_str(row).unwrap()).collect()
    }
}

/// A parsed sentence of a subject, a verb in -ed and any objects, so that no model is involved.
fn tree(sentence: &str) -> String {
    let words: Vec<_> = sentence.split(' ').collect();
    let row = |(id, form): (usize, &&str)| {
        let (lemma, tags, link) = match id {
            1 => (*form, "PROPN\tNNP", "2\tnsubj"),
            2 => (form.trim_end_matches("ed"), "VERB\tVBD", "0\troot"),
            _ => (*form, "NOUN\tNNS", if id == words.len() { "2\tobj" } else { "2\tiobj" }),
        };
        format!("{id}\t{form}\t{lemma}\t{tags}\t_\t{link}\t_\t_\n")
    };
    (1..).zip(&words).map(row).collect::<String>() + "\n"
}

fn document(id: &str, comments: &str, sentences: &[&str]) -> String {
    let trees = sentences.iter().map(|sentence| format!("{comments}{}", tree(sentence)));
    format!("# newdoc id = {id}\n{}", trees.collect::<String>())
}

fn talk() -> String {
    let mother =
        document("m", "# role = Mother\n# age = 25\n", &["Ann handed Ben pears", "Ann walked"]);
    let child = document("c", "# role = Child\n# age = 31\n", &["Ben walked dogs", "Ben walked"]);
    mother + &child
}

/// Enough for many batches, with one document that spans several.
fn long_treebank() -> String {
    let sentences: Vec<_> = (0..6000)
        .map(|n| format!("Ann {}ed n{}", ["walk", "lift", "call"][n % 3], n % 97))
        .collect();
    let sentences: Vec<_> = sentences.iter().map(String::as_str).collect();
    let short = (0..)
        .zip(sentences.chunks(20))
        .map(|(id, it)| document(&format!("d{id}"), "# side = b\n", it));
    document("long", "# side = a\n", &sentences) + &short.collect::<String>()
}
