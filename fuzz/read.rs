//! Feeds every reader, and checks that each word's place lies in the file. The first byte picks
//! the format. With cargo-fuzz: `cargo fuzz run --sanitizer none read -- -max_len=2000`.

#![no_main]

use std::ops::ControlFlow;

use strum::VariantArray;
use verbarium_corpus::{Content, Corpus, Event, Format, Item, Options, Passage};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let [choice, bytes @ ..] = input else { return };
    let text = String::from_utf8_lossy(bytes);
    let format = Format::VARIANTS.get(usize::from(choice % 16)).copied();
    let corpus = Corpus::from_bytes("input", &*text, Options { format, ..Options::default() });
    let mut parser = corpus.parser();
    corpus.read(|event| {
        if let Event::Segment(segment) = event {
            parser.parse(&segment, |item| {
                if let Item::Passage(passage) = item {
                    check(&passage, &text);
                }
            });
        }
        ControlFlow::Continue(())
    });
});

fn check(passage: &Passage, file: &str) {
    let offset = match &passage.content {
        Content::Text { offset, .. } | Content::Observation { offset, .. } => *offset,
        Content::Utterance(utterance) => utterance.offset(),
        // A tree may name any place in the text that it was made from.
        Content::Tree(_) => return,
    };
    let length = file.chars().count();
    for (character, at) in passage.content.text().chars().zip(offset..) {
        if !character.is_whitespace() {
            let (start, end) = (passage.places.start(at), passage.places.end(at + 1));
            assert!(start <= end && end <= length, "{start}..{end} of {length}");
        }
    }
}
