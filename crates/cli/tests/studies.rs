//! The studies and the report, over a small treebank whose counts are known.

#[path = "studies/biases.rs"]
mod biases;
#[path = "studies/collexemes.rs"]
mod collexemes;
#[path = "studies/compare.rs"]
mod compare;
#[path = "studies/expressions.rs"]
mod expressions;
#[path = "studies/profile.rs"]
mod profile;
#[path = "studies/report.rs"]
mod report;
mod support;
#[path = "studies/variants.rs"]
mod variants;

use serde_json::Value;
use support::Desk;

/// Each word is `form/UPOS/XPOS/head/relation`. A clause is copular so that it adds no verb.
const OBJECT: &str = "Ann/PROPN/NNP/2/nsubj V/VERB/VBD/0/root N/NOUN/NN/2/obj";
const BARE: &str = "Ann/PROPN/NNP/2/nsubj V/VERB/VBD/0/root";
const PASSIVE: &str = "N/NOUN/NN/3/nsubj:pass was/AUX/VBD/3/aux:pass V/VERB/VBN/0/root";
const PARTICLE: &str =
    "Ann/PROPN/NNP/2/nsubj V/VERB/VBD/0/root out/ADP/RP/2/compound:prt N/NOUN/NN/2/obj";
const THAT: &str = "Ann/PROPN/NNP/2/nsubj V/VERB/VBD/0/root that/SCONJ/IN/6/mark \
                    N/NOUN/NN/6/nsubj was/AUX/VBD/6/cop late/ADJ/JJ/2/ccomp";
const NO_THAT: &str = "Ann/PROPN/NNP/2/nsubj V/VERB/VBD/0/root \
                       N/NOUN/NN/5/nsubj was/AUX/VBD/5/cop late/ADJ/JJ/2/ccomp";
const TO: &str = "Ann/PROPN/NNP/2/nsubj V/VERB/VBD/0/root N/NOUN/NN/2/obj \
                  to/ADP/IN/5/case him/PRON/PRP/2/obl";
const DOUBLE: &str = "Ann/PROPN/NNP/2/nsubj V/VERB/VBD/0/root him/PRON/PRP/2/iobj N/NOUN/NN/2/obj";

/// So many sentences of a pattern, with this verb and this noun.
type Sentences<'a> = (usize, &'a str, &'a str, &'a str);

/// One document of CoNLL-U.
fn document(id: &str, genre: &str, sentences: &[Sentences]) -> String {
    let mut text = format!("# newdoc id = {id}\n# meta::genre = {genre}\n");
    for &(times, pattern, verb, noun) in sentences {
        let rows = pattern.split(' ').zip(1..).map(|(word, id)| {
            let [form, upos, xpos, head, relation] = word.split('/').collect::<Vec<_>>()[..] else {
                panic!("{word}")
            };
            let form = match form {
                "V" => verb,
                "N" => noun,
                form => form,
            };
            format!("{id}\t{form}\t{form}\t{upos}\t{xpos}\t_\t{head}\t{relation}\t_\t_\n")
        });
        text += &(rows.collect::<String>() + "\n").repeat(times);
    }
    text
}

fn fiction() -> String {
    let first = [
        (10, OBJECT, "find", "key"),
        (2, PASSIVE, "find", "key"),
        (1, THAT, "find", "tea"),
        (4, PARTICLE, "find", "truth"),
        (12, BARE, "sleep", ""),
        (20, DOUBLE, "give", "pear"),
        (10, TO, "give", "pear"),
    ];
    let second = [
        (8, OBJECT, "find", "way"),
        (2, NO_THAT, "find", "tea"),
        (3, TO, "send", "pear"),
        (3, DOUBLE, "send", "pear"),
        (1, TO, "lend", "pear"),
    ];
    document("novel", "fiction", &first) + &document("tale", "fiction", &second)
}

fn news() -> String {
    let sentences = [
        (6, OBJECT, "find", "way"),
        (4, PASSIVE, "find", "flaw"),
        (17, THAT, "find", "mail"),
        (2, OBJECT, "think", "it"),
        (3, THAT, "think", "mail"),
        (9, NO_THAT, "think", "mail"),
        (12, TO, "donate", "money"),
    ];
    document("paper", "news", &sentences)
}

impl Desk {
    /// A desk with `verbs.db`, which keeps [`fiction`] and [`news`] apart by genre.
    fn new() -> Self {
        let desk = Self::with(&[]);
        desk.learn("verbs", &(fiction() + &news()));
        desk
    }

    fn learn(&self, name: &str, treebank: &str) {
        std::fs::write(self.path(&format!("{name}.conllu")), treebank).unwrap();
        self.output(&format!("learn {name}.conllu --by genre -o {name}.db"));
    }
}

/// Checks the fields that `expected` has, with numbers to six places.
#[track_caller]
fn assert_has(row: &Value, expected: Value) {
    for (name, expected) in expected.as_object().unwrap() {
        let found = row.get(name).unwrap_or_else(|| panic!("no {name} in {row}"));
        let is_close =
            found.as_f64().zip(expected.as_f64()).is_some_and(|(a, b)| (a - b).abs() < 1e-6);
        assert!(is_close || found == expected, "{name} is {found}, not {expected}");
    }
}
