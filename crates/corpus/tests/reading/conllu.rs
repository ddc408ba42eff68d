//! CoNLL-U.

use insta::assert_snapshot;
use verbarium_corpus::{Problem, limits, read_treebank};

use crate::files::folder;
use crate::{Passage, from_character, read};

/// Makes ten columns of `id form lemma upos xpos head relation [misc]`.
fn rows(text: &str) -> String {
    let row = |line: &str| match line.split(' ').collect::<Vec<_>>()[..] {
        [id, form, lemma, upos, xpos, head, relation, ref misc @ ..] if !id.starts_with('#') => {
            let misc = misc.first().unwrap_or(&"_");
            [id, form, lemma, upos, xpos, "_", head, relation, "_", misc].join("\t")
        }
        _ => line.to_owned(),
    };
    text.split('\n').map(|line| row(line.trim_start_matches(' '))).collect::<Vec<_>>().join("\n")
}

fn tree(passage: &Passage) -> String {
    let tree = passage.tree.as_ref().unwrap();
    let token = |id| {
        let (token, start) = (tree[id], tree.start(id));
        let head = token.head.map_or("", |head| tree.word(head));
        let (form, word, lemma) = (tree.form(id), tree.word(id), tree.lemma(id));
        format!(
            "{start} {form} {word}/{lemma} {} {} {}>{head}\n",
            token.category, token.tag, token.relation
        )
    };
    tree.ids().map(token).collect()
}

const SANG: &str = "1 Zoë Zoë PROPN NNP 2 nsubj\n2 sang sing VERB VBD 0 root SpaceAfter=No\n3 . . PUNCT . 2 punct\n";

#[test]
fn ranges_are_read_and_empty_nodes_are_not() {
    let text = rows(
        "1-2 She’s _ _ _ _ _
         1 She she PRON PRP 3 nsubj
         2 ’s be AUX VBZ 3 aux
         3 going go VERB VBG 0 root SpaceAfter=No
         3.1 going go VERB VBG _ _
         4 , , PUNCT , 5 punct
         5-6 won't _ _ _ _ _
         5 will will AUX MD 3 parataxis:tag
         6 not not PART RB 5 advmod",
    );
    let reading = read("a.conllu", text);
    assert_eq!(reading.texts(), ["She’s going, won't"]);
    assert_snapshot!(tree(&reading.passages[0]), @r#"
    0 She she/she PRON PRP nsubj>going
    3 ’s 's/be AUX VBZ aux>going
    6 going going/go VERB VBG root>
    11 , ,/, PUNCT , punct>will
    13 won't will/will AUX MD parataxis>going
    13 won't not/not PART RB advmod>will
    "#);
}

#[test]
fn no_sentence_is_lost_at_the_edges() {
    let sentence = rows(SANG);
    for text in [
        format!("{sentence}\n{}", sentence.trim_end()),
        format!("\n\n{sentence}\t\n{sentence}\n\n\n"),
        format!("{sentence}\n{sentence}\n").replace('\n', "\r\n"),
        format!("{sentence}\n\u{feff}{sentence}"),
    ] {
        let reading = read("a.conllu", &text);
        assert_eq!(reading.texts(), ["Zoë sang.", "Zoë sang."], "{text:?}");
        assert_eq!(reading.passages[1].offset, 10);
    }
}

#[test]
fn comments_are_metadata_and_newdoc_starts_a_document() {
    let sentence = rows(SANG);
    let comments = [
        "# sent_id = 1\n# text = Zoë sang.\n",
        "# speaker = Al\n# newdoc id = d2\n# meta::genre = talk\n# newpar\n",
        "# just a remark\n",
        "# newdoc\n",
    ];
    let reading = read("a.conllu", comments.map(|it| format!("{it}{sentence}\n")).concat());
    assert_snapshot!(reading.outline(), @r#"
    a.conllu {"sent_id":"1"} "Zoë sang."
    d2 {"genre":"talk","speaker":"Al"} "Zoë sang."
    d2 {"genre":"talk"} "Zoë sang."
    a.conllu:21 {} "Zoë sang."
    "#);
    assert_eq!(reading.passages.iter().map(|it| it.offset).collect::<Vec<_>>(), [0, 0, 10, 0]);
}

#[test]
fn offsets_run_on_through_a_long_document() {
    let reading = read("a.conllu", format!("{}\n", rows(SANG)).repeat(2000));
    let text = reading.texts().join(" ");
    assert_eq!(reading.passages.len(), 2000);
    assert_eq!(from_character(&text, reading.passages[1999].offset), "Zoë sang.");
}

#[test]
fn missing_columns_are_filled_in() {
    let universal = "1 It _ PRON _ 5 nsubj:pass
        2 may _ AUX _ 5 aux
        3 have _ AUX _ 5 aux
        4 been _ AUX _ 5 aux:pass
        5 put _ VERB _ 0 root
        6 to _ PART _ 7 mark
        7 keep _ VERB _ 5 advcl
        8 running _ VERB _ 7 xcomp";
    let penn = "1 It it _ PRP 3 nsubj\n2 is be _ VBZ 3 aux\n3 raining rain _ VBG 0 ROOT";
    let reading = read("a.conllu", rows(&format!("{universal}\n\n{penn}")));
    assert_snapshot!(reading.passages.iter().map(tree).collect::<String>(), @r#"
    0 It it/ PRON PRP nsubj:pass>put
    3 may may/ AUX MD aux>put
    7 have have/ AUX VB aux>put
    12 been been/ AUX VBN aux:pass>put
    17 put put/ VERB VBN root>
    21 to to/ PART TO mark>keep
    24 keep keep/ VERB VB advcl>put
    29 running running/ VERB VBG xcomp>keep
    37 It it/it PRON PRP nsubj>raining
    40 is is/be AUX VBZ aux>raining
    43 raining raining/rain VERB VBG root>
    "#);
}

#[test]
fn words_without_a_tree_keep_their_tags() {
    let text = "1-2 Don't _ _ _ _ _\n1 Do _ _ VB _ _\n2 n't _ _ _ _ _\n3 fish _ VERB _ _ _\n4 here _ ADV _ _ _";
    let passage = &read("a.conllu", rows(text)).passages[0];
    assert_eq!((passage.text.as_str(), &passage.tree), ("Don't fish here", &None));
    assert_eq!(passage.hints, ["Don't=VB", "fish=VB|VBD|VBG|VBN|VBP|VBZ", "here=no-verb"]);
}

#[test]
fn a_bad_sentence_is_named_and_the_others_are_read() {
    let long: Vec<_> =
        (1..=limits::SENTENCE_TOKENS + 1).map(|id| format!("{id} a a X FW 0 root")).collect();
    let sentences = [
        "1 Go go VERB",
        "1 Go go VERB VB 2 root",
        "1 Go go VERB VB 2 conj\n2 on on ADP RP 1 conj",
        "1 Go go VERB VB 0 root\n1 Go go VERB VB 0 root",
        "1 Eat eat VERB VB 0 ROOT\n2 it it PRON PRP 1 thing",
        "1 Go go V VV0 0 root",
        SANG.trim_end(),
        &long.join("\n"),
    ];
    assert_snapshot!(read("a.conllu", rows(&sentences.join("\n\n"))).outline(), @r#"
    a.conllu {} "Zoë sang."
    ! a.conllu:1: "1 Go go VERB" is no CoNLL-U row, which has ten columns with tabs between them
    ! a.conllu:3: "2" is no head; give the number of a word of this sentence, or 0
    ! a.conllu:5: "Go" depends on itself; the heads must make a tree
    ! a.conllu:9: "1" is not the next word's number; words count from 1, and a blank line ends each sentence
    ! a.conllu:12: "thing" is no relation of Universal Dependencies 2; convert the trees, or blank them to have the words analysed
    ! a.conllu:14: "V" is no part of speech; give each word a universal or a Penn tag
    ! a.conllu:4116: "4097" words are more than a sentence may have; split it
    "#);
}

#[test]
fn a_file_with_no_sentence_breaks_is_refused() {
    assert_snapshot!(read("a.conllu", rows(SANG).repeat(20_000)).outline(), @r#"! a.conllu:1: this sentence is longer than 1 MiB; split it, or check its format"#);
}

#[test]
fn a_trainer_sees_the_columns_and_the_line_breaks() {
    let text = "# newpar\n# sent_id = s1\n1-2 Let's _ _ _ _ _ SpacesAfter=\\s\\n\n1 Let let VERB VB 0 root\n\
                2 's we PRON PRP 1 obj\n3 gow go VERB VB 1 xcomp CorrectForm=go|SpaceAfter=No";
    assert_eq!(read("a.conllu", rows(text)).texts(), ["Let's\ngow"]);
    let (folder, mut seen) = (folder(&[("a.conllu", &rows(text))]), Vec::new());
    let read = read_treebank(&folder.path().join("a.conllu"), |rows| {
        assert!(rows.opens_paragraph() && rows.comment("sent_id") == Some("s1"));
        let words = rows.words.iter();
        seen.extend(
            words.map(|it| format!("{:?} {:?} {:?}", it.head(), it.after, it.misc("CorrectForm"))),
        );
        Ok::<_, Problem>(())
    });
    read.unwrap();
    assert_eq!(seen, ["Some(0) None None", "Some(1) Line None", "Some(1) None Some(\"go\")"]);
}

#[test]
fn trees_of_version_one_are_converted() {
    let text = "1 We we PRON PRP 2 nsubj\n2 took take VERB VBD 0 root\n3 tea tea NOUN NN 2 dobj\n\
                4 and and CONJ CC 3 cc\n5 buns bun NOUN NNS 3 conj\n6 to to ADP IN 7 case\n7 Al Al PROPN NNP 2 nmod";
    let reading = read("a.conllu", rows(text));
    assert_eq!(reading.scheme, "the trees of Universal Dependencies 1, converted to version 2");
    assert_snapshot!(tree(&reading.passages[0]), @r#"
    0 We we/we PRON PRP nsubj>took
    3 took took/take VERB VBD root>
    8 tea tea/tea NOUN NN obj>took
    12 and and/and CCONJ CC cc>buns
    16 buns buns/bun NOUN NNS conj>tea
    21 to to/to ADP IN case>al
    24 Al al/al PROPN NNP obl>took
    "#);
}

#[test]
fn trees_of_other_schemes_leave_their_words_and_tags() {
    for (labels, scheme) in [
        (["prep", "pobj"], "spaCy's or Stanford's labels"),
        (["udep", "comp:obj"], "unknown labels"),
    ] {
        let [first, second] = labels;
        let text = format!(
            "1 Fish fish VERB VB 0 ROOT\n2 for for ADP IN 1 {first}\n3 it it PRON PRP 2 {second}\n\n1 Go go VERB VB 0 ROOT"
        );
        let reading = read("a.conllu", rows(&text));
        assert_eq!(
            reading.scheme,
            format!("the words and their Penn tags, without the trees in {scheme}")
        );
        assert_eq!(reading.passages[0].hints, ["Fish=VB", "for=IN", "it=PRP"]);
        assert_eq!(reading.passages[1].hints, ["Go=VB"]);
    }
}

#[test]
fn declared_columns_may_be_in_any_order() {
    let text = "# global.columns = ID FORM DEPREL HEAD UPOS NOTE:X\n1\tHens\tnsubj\t2\tNOUN\t*\n2\tlay\troot\t0\tVERB\t*\n";
    assert_snapshot!(tree(&read("a.conllup", text).passages[0]), @r#"
    0 Hens hens/ NOUN NN nsubj>lay
    5 lay lay/ VERB VBP root>
    "#);
}

#[test]
fn a_parser_may_say_where_its_words_stood_and_how_sure_it_was() {
    let source = "<p>We  <b>left</b>";
    let text = "1 We we PRON PRP 2 nsubj TokenRange=3:5\n2 left leave VERB VBD 0 root TokenRange=10:14|Confidence=0.25";
    let passage = &read("a.conllu", rows(text)).passages[0];
    assert_eq!(passage.source("We left", source), "We  <b>left");
    assert_eq!(passage.tree.as_ref().unwrap().tokens()[1].frame_confidence, 0.25);
}
