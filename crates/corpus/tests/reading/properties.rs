//! No input makes a reader panic. The seed is fixed, so that a failure repeats.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use strum::VariantArray;
use verbarium_corpus::{Filter, Format, Grouping, Options, count_words};

use crate::files::{gzip, zip};
use crate::{from_character, read, read_with};

/// Text made of the pieces that mean something to some reader.
fn markup() -> impl Strategy<Value = String> {
    let pieces = "\n \n\n \r \t \t_\t * *CHI: @ @ID: @End @Participants: % | ; : . ? , < > [ ] [/] [: [- [+ ( ) (( + +/. \
                  & 0 1 2 - _ / /NN /vb+ppo ' \" \\ # #newdoc = { } \"text\": text ↫ ⌈ • é ’ \u{feff} a xxx $ .. \
                  <p> </p> <b <!-- --> <![CDATA[ ]]> <script> </script> <note> </note> <sup> &amp; &#233; &#0; @-@ @@1 [1] \
                  [laughs] ``` ` ** ]( 0:1--> ♪ (NN _VV0 \tNN <text <s> </s> @G: @Bg [:: @x $n GUTENBERG";
    let piece = prop_oneof![5 => select(pieces.split(' ').collect::<Vec<_>>()), 1 => Just(" ")];
    vec(piece, 0..40).prop_map(|pieces| pieces.concat())
}

fn conllu_row() -> impl Strategy<Value = String> {
    let cells = [
        &["1", "2", "3", "1-2", "2-9", "1.1", "0"][..],
        &["a", "É’s", "’s", "", "_", "to"],
        &["_", "a"],
        &["VERB", "AUX", "PART", "_"],
        &["VB", "_"],
        &["_", "VerbForm=Part"],
        &["0", "1", "2", "3", "_"],
        &["aux", "conj", "mark", "_"],
        &["_"],
        &["_", "SpaceAfter=No"],
    ];
    cells.map(select).prop_map(|cells| cells.join("\t"))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(1989),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn arbitrary_bytes_give_passages_or_located_problems(
        opening in select(&["", "*CHI:\t", "@Begin\n", "text,id\n", "text\tid\n", "{\"text\":\""][..]),
        bytes in prop_oneof![4 => markup().prop_map(String::into_bytes), 1 => vec(any::<u8>(), 0..60)],
    ) {
        for format in Format::VARIANTS.iter().copied().map(Some).chain([None]) {
            let options = Options { format, ..Options::default() };
            let reading = read_with("input", [opening.as_bytes(), &bytes].concat(), options);
            prop_assert!(reading.problems.iter().all(|problem| problem.starts_with("input:")));
        }
    }

    #[test]
    fn a_word_is_found_where_its_place_says(before in markup(), after in markup()) {
        let source = format!("0:1--> x\n*A:\t{before} ZQ {after}").replace('\u{feff}', "");
        for name in ["a.txt", "a.html", "a.xml", "a.md", "a.srt", "a.pos", "a.cha"] {
            let source = if name == "a.cha" { &source[9..] } else { &source };
            // A replacement has the place of what it replaces.
            for passage in read(name, source).passages.iter().filter(|it| it.text.contains("ZQ") && !source.contains("[:")) {
                prop_assert_eq!(passage.source("ZQ", source), "ZQ", "{}", name);
            }
        }
    }

    #[test]
    fn every_tree_that_is_read_is_sound(rows in vec(prop_oneof![3 => conllu_row(), 1 => Just(String::new())], 1..12)) {
        // Most rows are given the number that they should have, or few sentences would be read.
        let mut next = 0;
        let rows = rows.iter().map(|row| match row.split_once('\t') {
            Some(("1" | "2" | "3", rest)) => { next += 1; format!("{next}\t{rest}\n") }
            None => { next = 0; "\n".to_owned() }
            _ => format!("{row}\n"),
        });
        for tree in read("a.conllu", rows.collect::<String>()).passages.into_iter().filter_map(|it| it.tree) {
            for id in tree.ids() {
                let ancestors = std::iter::successors(Some(id), |&id| tree[id].head);
                prop_assert!(ancestors.take(100).count() <= tree.tokens().len());
                prop_assert!(from_character(tree.text(), tree.start(id) - tree.offset).starts_with(tree.form(id)));
            }
        }
    }

    #[test]
    fn any_text_survives_a_well_made_table(texts in vec("[a é,;|\"'\t\r\n]{0,30}", 1..5), is_tsv: bool) {
        let is_tsv = is_tsv && !texts.concat().contains('\t');
        let mut writer = csv::WriterBuilder::new().delimiter(if is_tsv { b'\t' } else { b',' }).from_writer(Vec::new());
        writer.write_record(["n", "text"]).unwrap();
        texts.iter().for_each(|text| writer.write_record(["1", text]).unwrap());
        let reading = read(if is_tsv { "a.tsv" } else { "a.csv" }, writer.into_inner().unwrap());
        prop_assert_eq!(reading.texts(), texts.iter().filter(|text| !text.is_empty()).collect::<Vec<_>>());
    }

    #[test]
    fn damage_to_a_packed_file_never_changes_its_text(at: Index, byte: u8, is_cut: bool) {
        let text = "Ann sang and sang.";
        for (name, mut bytes) in [("a.txt.gz", gzip(text)), ("a.zip", zip(&[("a.txt", text.as_bytes())]))] {
            let at = at.index(bytes.len());
            if is_cut { bytes.truncate(at) } else { bytes[at] = byte }
            let reading = read(name, bytes);
            prop_assert!(reading.texts() == [text] || reading.passages.is_empty() && !reading.problems.is_empty());
        }
    }

    #[test]
    fn words_are_the_strings_that_are_not_punctuation_alone(text in "[ \n!/09:@AZ\\[`az{~é]{0,40}") {
        let is_word = |it: &&str| it.chars().any(|it| !it.is_ascii_punctuation());
        prop_assert_eq!(count_words(&text), text.split_whitespace().filter(is_word).count() as u64);
    }

    #[test]
    fn filters_and_groupings_print_as_they_parse(text in "[a1-3.,:/=! -]{0,12}") {
        if let Ok(filter) = text.parse::<Filter>() && !filter.field().ends_with('!') {
            prop_assert_eq!(filter.to_string().parse::<Filter>().unwrap(), filter);
        }
        if let Ok(grouping) = text.parse::<Grouping>() {
            prop_assert_eq!(grouping.to_string().parse::<Grouping>().unwrap(), grouping);
        }
    }
}
