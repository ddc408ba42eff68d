//! `learn` and `frames`, as a user runs them.

mod cases;
mod formats;
mod frames;
mod learn;
#[path = "../support/mod.rs"]
mod support;

use support::Desk;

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
