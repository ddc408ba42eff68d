//! Text with a tag on each word.

use insta::assert_snapshot;

use crate::read;

fn check(text: &str) -> String {
    let reading = read("a.pos", text);
    let passages =
        reading.passages.iter().map(|it| format!("{}\n  {}\n", it.text, it.hints.join(" ")));
    passages.chain(reading.problems).collect()
}

#[test]
fn penn_tags_follow_the_last_slash() {
    let text = "[ A/DT cook/NN ] did/VBD n't/RB stir/VB 3\\/4/CD pint/NN *T*/-NONE- ./. Done/JJ|VBN !/.\n======\nGo_VB home_NOUN";
    assert_snapshot!(check(text), @r#"
    A cook didn't stir 3/4 pint.
      A=DT cook=NN did=VBD n't=RB stir=VB 3/4=CD pint=NN .=.
    Done!
      Done=JJ|VBN !=.
    Go home
      Go=VB home=no-verb
    "#);
}

#[test]
fn brown_tags_become_penn_tags() {
    let text = "``/`` We're/ppss+ber going/vbg ''/'' ,/, Al's/np$-tl men/nns don't/do* say/vb ./.";
    assert_snapshot!(check(text), @r#"
    “We're going”, Al's men don't say.
      “=no-verb We=PRP 're=VBP going=VBG ”=no-verb ,=no-verb Al's=NN|NNP men=NNS|NNP|NNPS don't=VB|VBP say=VB|VBP .=no-verb
    "#);
    assert_eq!(check(&text.to_uppercase()).to_lowercase(), check(text).to_lowercase());
}

#[test]
fn a_compound_has_its_tag_on_its_last_part() {
    let reading = read("a.pos", "spot-welded/VBD hard-won/JJ");
    assert_eq!(reading.passages[0].hints, ["welded=VBD", "hard-=no-verb", "won=JJ"]);
}

#[test]
fn words_are_found_in_the_file() {
    let text = "Zoë/NNP sang/VBD\nBen/NNP hid/VBD 1\\/2/CD";
    let second = &read("a.pos", text).passages[1];
    assert_eq!(second.source("hid 1/2", text), "hid/VBD 1\\/2");
}

/// Each layout of these two sentences must give them, with tags on their verbs.
fn check_layout(text: &str, scheme: &str) {
    for (name, text) in [("a.txt", text), ("a.pos", &text.replace('\n', "\r\n"))] {
        for copies in [1, 700] {
            let reading = read(name, text.repeat(copies));
            let sentences = ["Ann had a cold.", "She didn't sing."].repeat(copies);
            assert_eq!(reading.texts(), sentences, "{text}");
            assert_eq!(reading.scheme, scheme, "{text}");
            let last = &reading.passages[2 * copies - 1];
            assert_eq!(last.source("sing", &text.repeat(copies)), "sing");
            let has_verb = last.hints.iter().any(|hint| hint.starts_with("sing=VB"));
            assert_eq!(has_verb, !scheme.starts_with("the words alone"), "{:?}", last.hints);
        }
    }
}

#[test]
fn words_joined_to_their_tags_are_read_in_any_layout() {
    let penn = "the words and their Penn tags";
    check_layout(
        "Ann/NNP\nhad/VBD\na/DT\ncold/NN\n./.\nShe/PRP\ndid/VBD\nn't/RB\nsing/VB\n./.\n",
        penn,
    );
    check_layout(
        "*x*  Copyright (C) 1995  *x*\n\n=========\n\n[ Ann/NNP ]\nhad/VBD \n\n[ a/DT cold/NN ]\n./. \n\n[ She/PRP ]\ndid/VBD n't/RB sing/VB ./. \n",
        penn,
    );
    check_layout("Ann_NNP had_VBD a_DT\ncold_NN ._. She_PRP did_VBD\nn't_RB sing_VB ._.\n", penn);
    check_layout(
        "<s>\nAnn_NP1 had_VHD a_AT1\ncold_NN1_JJ ._.\n</s>\n<s n=\"2\">She_PPHS1 did_VDD n't_XX sing_VVI@ ._. </s>\n".replace("_JJ", "").as_str(),
        "the words and their CLAWS 7 tags",
    );
    check_layout(
        "Ann_NP0 had_VHD a_AT0 cold_NN1-AJ0 ._PUN\nShe_PNP did_VDD n't_XX0 sing_VVI ._PUN\n",
        "the words and their CLAWS 5 tags",
    );
    check_layout(
        "Ann_NP1f had_VHDx a_ATx cold_NN1c ._YF\nShe_PPHS1f did_VDDx n't_XXx sing_VV0v ._YF\n",
        "the words alone, as their tags are of no known set",
    );
}

#[test]
fn vertical_files_are_read_whatever_their_columns() {
    let words = [
        "Ann NP np1 NP0 NNP",
        "had VHD vhd VHD VBD",
        "a DT at1 AT0 DT",
        "cold NN nn1_jj NN1 NN",
        ". SENT y PUN .",
        "She PP pphs1 PNP PRP",
        "did VVD vdd VDD VBD",
        "n't RB xx XX0 RB",
        "sing VV vvi VVI VB",
        ". SENT y PUN .",
    ];
    let rows = |row: fn(usize, &[&str]) -> String| -> String {
        words
            .iter()
            .enumerate()
            .map(|(at, it)| row(at, &it.split(' ').collect::<Vec<_>>()) + "\n")
            .collect()
    };
    let tree_tagger = rows(|_, it| format!("{}\t{}\t<unknown>", it[0], it[1]));
    check_layout(&tree_tagger, "the words and their TreeTagger tags");
    let coca = rows(|at, it| format!("4001\t{at}\t{0}\t{0}\t{1}", it[0], it[2]));
    check_layout(&coca, "the words and their CLAWS 7 tags");
    let bnc = rows(|at, it| {
        let (open, close) = (
            if at % 5 == 0 { "<s n=\"1\">\n" } else { "" },
            if at % 5 == 4 { "\n</s>" } else { "" },
        );
        format!("{open}{0}\t{1}\t{0}\tSUBST{close}", it[0], it[3])
    });
    check_layout(&format!("<?xml version=\"1.0\"?>\n{bnc}"), "the words and their CLAWS 5 tags");
    check_layout(
        &rows(|_, it| format!("{} {} I-NP O", it[0], it[4])),
        "the words and their Penn tags",
    );
}

#[test]
fn brackets_give_their_leaves() {
    check_layout(
        "( (S (NP-SBJ (NNP Ann) )\n    (VP (VBD had)\n (NP (DT a) (NN cold) ))\n    (. .) ))\n\
         (ROOT (S (NP (PRP She)) (VP (VBD did) (RB n't) (VP (VB sing) (NP (-NONE- *T*-1)))) (. .)))\n",
        "the words and their Penn tags, without the bracketed trees",
    );
}

#[test]
fn headings_start_documents() {
    let cwb = "<corpus>\n<text id=\"t1\" genre=\"Q &amp; A\">\nGo\tVV\n.\tSENT\n</text>\n<text genre=\"tale\">\nStop\tVV\n</text>\n";
    let coca = "@@71\t\tfo\nWe\twe\tppis2\nsaw\tsee\tvvd\n@\t\tii\n@\t\tii\nit\tit\tpph1\n.\t.\ty\n<p>\t<p>\tnull\n@@72\t\tfo\nGo\tgo\tvv0\n";
    assert_snapshot!(read("a.vrt", cwb).outline() + &read("a.txt", coca).outline(), @r#"
    t1 {"genre":"Q & A"} "Go."
    a.vrt:6 {"genre":"tale"} "Stop"
    71 {} "We saw"
    71 {} "it."
    72 {} "Go"
    "#);
    let incomplete: Vec<_> = read("a.txt", coca).passages.iter().map(|it| it.incomplete).collect();
    assert_eq!(incomplete, [true, true, false]);
}

#[test]
fn a_title_or_an_odd_tag_loses_no_words() {
    let text = "Part One\nThe/DT old/JJ ferry/NN left/VBD ./.\nWe/PRP all/QQ waved/VBD ./.";
    assert_eq!(read("a.txt", text).texts(), ["Part One", "The old ferry left.", "We all waved."]);
}

#[test]
fn prose_is_not_taken_for_annotation() {
    for text in [
        "Come in\nGo to\nSit in\n",
        "1\tHello\n2\tGoodbye\n",
        "ANN\tWe left early.\nBEN\tSo did I.\n",
        "(Ann (who had a cold)) sang all the same, and nobody minded it much.",
        "my_name your_name his_name her_name its_name our_name",
        "THE END OF IT\nA NEW DAY\nIN THE TOWN\n",
    ] {
        assert_eq!(read("a.txt", text).texts(), [text]);
    }
}
