//! CHAT transcripts.

use insta::assert_snapshot;
use serde_json::json;
use verbarium_corpus::Omission;

use crate::{Outcome, from_character, read};

const HEADERS: &str = "@Font:\tMonaco:13:0\n@UTF8\n@Begin\n@Languages:\teng, fra\n\
    @Participants:\tCHI Tess Target_Child ,\n\tDAD Father\n\
    @ID:\teng|Orchard|CHI|2;04.09|female|TD||Target_Child|||\n@ID:\teng|Orchard|DAD|34;||||Father|||\n";

fn transcript(lines: &str) -> Outcome {
    read("a.cha", format!("{HEADERS}{lines}\n@End\n"))
}

/// Each line must give these words. An ellipsis after them says that they are incomplete.
fn check(cases: &[(&str, &str)]) {
    for (line, expected) in cases {
        let reading = transcript(&format!("*CHI:\t{line}\n%mor:\tv|ignore\n\tn|this ."));
        let sentences = reading
            .passages
            .iter()
            .map(|it| format!("{}{}", it.text, if it.incomplete { "…" } else { "" }));
        assert_eq!(sentences.collect::<Vec<_>>().join(" | "), *expected, "{line}");
        assert_eq!(reading.problems, [""; 0]);
    }
}

#[test]
fn retraced_words_are_dropped() {
    check(&[
        ("<she took> [/] she took my [/] my cup .", "she took my cup."),
        ("<we saw> [//] you [///] I [/-] they [/?] oops [e] he fell .", "he fell."),
        ("<<it it> [/] it goed [: went]> [*] [//] it flew .", "it flew."),
        (
            "<shall I> [/-] <<he he> [/] he dug> [//] he's digging [# 1.2] a hole .",
            "he's digging a hole.",
        ),
        ("want (.) [/] [* p] want it .", "want it."),
        ("take &-uh [/] &-uh it .", "take it."),
        ("eat xxx [//] that .", "eat that."),
    ]);
    assert_eq!(transcript("*CHI:\t<I can> [/] I can .").omitted, [(Omission::Retraced, 2)]);
}

#[test]
fn replacements_apply_and_notes_go() {
    check(&[
        ("dat [: that] wanna [: want to] go .", "that want to go."),
        ("she bent [:: broke] it .", "she bent it."),
        ("<drop it> [=! cries] [?] [!] [% a > b] [^ x] [$ unheard of] .", "drop it."),
        ("hop [x 4] !", "hop!"),
        ("<dry it> [>1] a⌈2gain⌉ .", "dry it again."),
        ("((sighs loudly)) sit .", "sit."),
    ]);
}

#[test]
fn words_lose_their_marks() {
    check(&[
        ("(a)bout goin(g) .", "about going."),
        ("he 0is eating 0det bun .", "he eating bun."),
        ("&-er &+ba bang &~ga &d it &=laughs &*DAD:mm &{l=X now &}l=X .", "bang it now."),
        ("I glimmed@c it$pro .", "I glimmed it."),
        ("get the tow+truck .", "get the towtruck."),
        ("I want_to see Peter_Rabbit .", "I want_to see Peter_Rabbit."),
        ("we hafta go , lemme see .", "we have to go, let me see."),
        ("kick (.) the (1:02.5) (...) can .", "kick the can."),
        ("pu::ll the ra^bbit's ˈear .", "pull the rabbit's ear."),
        ("↫t-t↫tap ≠it .", "tap it."),
        ("Nana ‡ it fell „ yes ?", "Nana, it fell, yes?"),
        ("°shut° ↑that→", "shut that"),
        ("say “moo” at 10:30 .", "say “moo” at 10:30."),
        ("lie down . \u{15}10_950\u{15}", "lie down."),
        ("lie •10_950• down.", "lie down."),
        ("we dug\n\ta big\n    hole .", "we dug a big hole."),
        ("Thanks. Do you mind? I do n't.", "Thanks. | Do you mind? | I don't."),
        ("0 [=! nods] .", ""),
    ]);
}

#[test]
fn what_is_cut_off_or_unintelligible_is_marked() {
    for end in ["+...", "+/.", "+//.", "+\"/.", "+\".", "xxx .", "yyy.", "www .", "⌊xx⌋ ."] {
        check(&[(&format!("he put {end}"), "he put.…")]);
    }
    check(&[
        ("he put +..?", "he put?…"),
        ("he put+//?", "he put?…"),
        ("+, fell down .", "fell down.…"),
        ("++ fell down .", "fell down.…"),
        ("he put [=! never closed", "he put…"),
        ("+< he fell +!?", "he fell?"),
        ("+\" he fell +.", "he fell.…"),
        ("he lost it@x .", "he lost.…"),
        ("xxx .", ""),
    ]);
}

#[test]
fn sounds_and_cited_and_foreign_words_are_no_verbs() {
    let reading = transcript("*DAD:\tsay jump@q bang@o b@l mange@s:fra eat@s:eng and zib@c .");
    assert_eq!(
        reading.passages[0].hints,
        ["jump=no-verb", "bang=no-verb", "b=no-verb", "mange=no-verb"]
    );
}

#[test]
fn other_languages_are_left_out() {
    let reading = transcript("*DAD:\t[- fra] viens ici .\n*DAD:\tcome .");
    assert_eq!(
        (reading.texts(), &reading.omitted[..]),
        (vec!["come."], &[(Omission::Foreign, 2)][..])
    );
    let reading = read("a.cha", "@Languages:\tfra , eng\n*DAD:\tviens .\n*DAD:\t[- eng] come .");
    assert_eq!(reading.texts(), ["come."]);
}

#[test]
fn each_utterance_has_its_speaker_and_the_child() {
    assert_snapshot!(transcript("*DAD:\tfeed the hens . [+ BCH] [+ exc]\n*ZED:\thush .").outline(), @r#"
    a.cha {"speaker":"DAD","role":"Father","speaker_age":408.0,"speaker_sex":null,"speaker_group":null,"child":"Tess","age":28.3,"child_sex":"female","child_group":"TD","corpus":"Orchard","gem":null,"line":9,"postcodes":["bch","exc"],"repetition":"none"} "feed the hens."
    a.cha {"speaker":"ZED","role":null,"speaker_age":null,"speaker_sex":null,"speaker_group":null,"child":"Tess","age":28.3,"child_sex":"female","child_group":"TD","corpus":"Orchard","gem":null,"line":10,"postcodes":[],"repetition":"none"} "hush."
    "#);
}

#[test]
fn an_age_may_lack_parts_or_be_unknown() {
    let ages =
        [("3;", json!(36.0)), ("2;4.", json!(28.0)), ("1;11.31", json!(23.99)), ("", json!(null))];
    for (age, months) in ages {
        let text = format!("@ID:\teng|Orchard|CHI|{age}||||Target_Child|||\n*CHI:\tup .");
        assert_eq!(read("a.cha", text).passages[0].metadata["age"], months);
    }
}

#[test]
fn repetitions_are_recognised() {
    let reading = transcript(
        "*DAD:\tfeed the brown hens .\n*CHI:\tfeed hens .\n*CHI:\tFeed hens !\n*CHI:\tfeed hens now .\n*CHI:\tbrown . [+ IMIT]",
    );
    let kinds: Vec<_> = reading.passages.iter().map(|it| &it.metadata["repetition"]).collect();
    assert_eq!(kinds, ["none", "imitation", "self", "none", "imitation"]);
}

#[test]
fn a_long_transcript_keeps_its_headers_and_places() {
    let pair = "*DAD:\t&-um <él> [//] fetch the pail .\r\n*CHI:\tfetch pail .\r\n%com:\tok\r\n";
    let text = format!("{HEADERS}{}", pair.repeat(1000));
    let reading = read("a.cha", &text);
    assert_eq!(reading.passages.len(), 2000);
    for (pair, line) in reading.passages.chunks(2).zip((9..).step_by(3)) {
        let child = &pair[1].metadata;
        assert_eq!((&child["age"], &child["repetition"]), (&json!(28.3), &json!("imitation")));
        assert_eq!(pair[0].metadata["line"], line);
    }
    let last = &reading.passages[1998];
    assert!(from_character(&text, last.offset).starts_with("fetch the pail .\r\n*CHI"));
}

#[test]
fn joined_transcripts_keep_their_own_children() {
    let reading = transcript(
        "*CHI:\tup .\n@End\n@Begin\n@Participants:\tCHI Abe Target_Child\n*CHI:\tdown .",
    );
    let second = &reading.passages[1].metadata;
    assert_eq!((&second["child"], &second["age"]), (&json!("Abe"), &json!(null)));
}

#[test]
fn a_line_that_is_not_chat_is_named() {
    let reading = transcript("DAD:\tcome here .\n*CHI:\tno .");
    assert_eq!(reading.texts(), ["no."]);
    assert_snapshot!(reading.problems.concat(), @r#"a.cha:9: "DAD:\tcome here ." is no line of CHAT, which starts with @, *CODE: or %, or with a tab if it continues the line above"#);
    assert_eq!(read("a.cha", "Once upon\na time.\n").problems.len(), 1);
}

#[test]
fn a_word_ends_where_it_does_in_the_file() {
    let text = "*CHI:\tshe's hidin(g) <da one> [: that] .";
    let passage = &read("a.cha", text).passages[0];
    assert_eq!(passage.source("hiding", text), "hidin(g)");
    assert_eq!(passage.source("that", text), "da one");
}

#[test]
fn a_stated_class_and_an_unspoken_verb_narrow_the_tags() {
    let hints = |line: &str| transcript(&format!("*CHI:\t{line}")).passages[0].hints.join(" ");
    assert_eq!(
        hints("my drink$n and zib@c$v for $5 ."),
        "drink=no-verb zib=VB|VBD|VBG|VBN|VBP|VBZ"
    );
    let object = hints("me 0see comb .");
    assert!(object.starts_with("comb=") && object.contains("NN|") && !object.contains("VBP"));
    assert_eq!(hints("she 0will comb it and 0want 0to go ."), "");
}

/// Some fields of each utterance.
fn fields(name: &str, text: &str, names: &[&str]) -> String {
    let line = |it: &crate::Passage| {
        names.iter().map(|&name| it.metadata[name].to_string()).collect::<Vec<_>>().join(" ")
    };
    read(name, text).passages.iter().map(line).collect::<Vec<_>>().join(" | ")
}

#[test]
fn adults_have_their_own_age_sex_and_group() {
    let text = "@ID:\teng|Clinic|PAR|61;06.|male|Broca||Participant|||\n@ID:\teng|Clinic|INV|40|female|||Investigator|||\n\
                *PAR:\tyes .\n*INV:\tgood .";
    let names = ["speaker_age", "speaker_sex", "speaker_group", "age"];
    assert_eq!(
        fields("a.cha", text, &names),
        r#"738.0 "male" "Broca" null | 480.0 "female" null null"#
    );
}

#[test]
fn an_age_is_worked_out_from_the_dates() {
    let text = "@Participants:\tCHI Target_Child\n@Birth of CHI:\t20-DEC-1990\n@Date:\t20-FEB-1993\n*CHI:\tup .\n\
                @Date:\t05-JAN-1994\n*CHI:\tdown .";
    assert_eq!(fields("a.cha", text, &["age"]), "26.0 | 36.51");
}

#[test]
fn children_are_told_apart() {
    let twins = "@ID:\teng|O|CHI|2;|male|||Target_Child|||\n@ID:\teng|O|CH2|4;|male|||Target_Child|||\n\
                 *CHI:\tup .\n*CH2:\tdown .\n*MOT:\thush .";
    assert_eq!(
        fields("o/a.cha", twins, &["child", "age", "child_sex"]),
        r#""o/a:CHI" 24.0 "male" | "o/a:CH2" 48.0 "male" | null null "male""#
    );
    let alone = "@ID:\teng|O|CHI|2;03.04||||Target_Child|||\n*MOT:\thush .";
    assert_eq!(fields("o/17.cha", alone, &["child"]), r#""o/17""#);
    assert_eq!(fields("o/Kim/020304a.cha", alone, &["child"]), r#""o/Kim""#);
}

#[test]
fn an_utterance_has_the_gems_that_it_lies_in() {
    let text = "*A:\ta .\n@Bg:\tplay\n*A:\tb .\n@Bg:\tbook\n*A:\tc .\n@Eg:\tbook\n@Eg:\tplay\n*A:\td .\n\
                @G:\tbath\n*A:\te .\n@G:\tbed\n*A:\tf .";
    assert_eq!(
        fields("a.cha", text, &["gem"]),
        r#"null | "play" | ["play","book"] | null | "bath" | "bed""#
    );
}

#[test]
fn the_language_that_is_always_named_is_not_the_default() {
    let reading = read("a.cha", "@Languages:\tfra , eng\n*DAD:\t[- fra] viens .\n*DAD:\tcome .");
    assert_eq!(reading.texts(), ["come."]);
    assert!(read("a.cha", "@Languages:\tfra , eng\n*DAD:\tviens .").passages.is_empty());
}
