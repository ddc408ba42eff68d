//! Words a second through both steps of reading, for each format.

use std::hint::black_box;
use std::ops::ControlFlow;

use criterion::{BatchSize, Criterion, Throughput};
use verbarium_corpus::{Corpus, Event, Options};

const SENTENCES: usize = 10_000;
const WORDS: [(&str, &str, &str, u8, &str); 7] = [
    ("The", "DET", "DT", 2, "det"),
    ("porters", "NOUN", "NNS", 3, "nsubj"),
    ("loaded", "VERB", "VBD", 0, "root"),
    ("the", "DET", "DT", 5, "det"),
    ("barge", "NOUN", "NN", 3, "obj"),
    ("with", "ADP", "IN", 7, "case"),
    ("timber", "NOUN", "NN", 3, "obl"),
];

fn read(corpus: Corpus) {
    let mut parser = corpus.parser();
    corpus.read(|event| {
        if let Event::Segment(segment) = event {
            parser.parse(&segment, |item| drop(black_box(item)));
        }
        ControlFlow::Continue(())
    });
}

fn main() {
    let text = WORDS.map(|word| word.0).join(" ");
    let tagged = WORDS.map(|(form, _, tag, ..)| format!("{form}/{tag}")).join(" ");
    let rows = (1..).zip(WORDS).map(|(id, (form, category, tag, head, relation))| {
        format!("{id}\t{form}\t{form}\t{category}\t{tag}\t_\t{head}\t{relation}\t_\t_\n")
    });
    let files = [
        ("text.txt", "", format!("{text}.\n\n")),
        ("records.jsonl", "", format!("{{\"genre\": \"tale\", \"text\": \"{text}.\"}}\n")),
        ("table.csv", "genre,text\n", format!("tale,\"{text}.\"\n")),
        ("transcript.cha", "@Begin\n", format!("*MOT:\t&-um the [/] {text} .\n")),
        ("page.html", "<html>", format!("<p class=\"a\"><b>{text}</b>&#46;</p>\n")),
        ("tagged.pos", "", format!("{tagged}\n")),
        ("trees.conllu", "", format!("# sent_id = 1\n{}\n", rows.collect::<String>())),
    ];
    let mut criterion = Criterion::default().configure_from_args();
    let mut group = criterion.benchmark_group("read");
    group.throughput(Throughput::Elements((SENTENCES * WORDS.len()) as u64));
    for (name, header, sentence) in files {
        let bytes = header.to_owned() + &sentence.repeat(SENTENCES);
        let corpus = || Corpus::from_bytes(name, bytes.as_str(), Options::default());
        group.bench_function(name, |bencher| {
            bencher.iter_batched(corpus, read, BatchSize::LargeInput)
        });
    }
    group.finish();
    criterion.final_summary();
}
