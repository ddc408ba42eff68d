use proptest::prelude::*;
use verbarium_syntax::fold;
use verbarium_tagger::Model;
use verbarium_tagger::training::{Gap, Scanner};

/// Checks the folded tokens, which are given with spaces between them.
#[track_caller]
fn check(text: &str, expected: &str) {
    let model = Model::embedded();
    let folded = Scanner::new(text)
        .knowing(model.dictionary())
        .map(|piece| fold(&text[piece.span.range()], &mut String::new()).to_owned());
    assert_eq!(folded.collect::<Vec<_>>().join(" "), expected);
}

#[test]
fn clitics_are_words() {
    check(
        "She's sure we can't, and they'd've won't",
        "she 's sure we ca n't , and they 'd 've wo n't",
    );
    check("The cook’s dogs’ bowls", "the cook 's dogs ' bowls");
    check("O'Brien at six o'clock", "o'brien at six o'clock");
    check("Ann 's cat did n't say 'so'", "ann 's cat did n't say ' so '");
}

#[test]
fn a_word_of_any_length_ends_at_its_last_letter() {
    let letters = "Za09zA".repeat(6);
    for length in 3..letters.len() {
        let word = &letters[..length];
        let folded = word.to_lowercase();
        let text = format!("{word}) or {word}É and then {word}");
        check(&text, &format!("{folded} ) or {folded}é and then {folded}"));
    }
}

#[test]
fn the_name_of_a_site_or_a_file_is_one_word() {
    check(
        "Open Plan.docx at example.org.Then stop.doctor",
        "open plan.docx at example.org . then stop . doctor",
    );
}

#[test]
fn fused_speech_is_split() {
    check(
        "Gonna wanna hafta gimme cannot dunno dont",
        "gon na wan na haf ta gim me can not du n no do nt",
    );
}

#[test]
fn reduced_modals_are_split() {
    check("Woulda mighta couldve shouldnta shan't", "would a might a could ve should nt a sha n't");
}

#[test]
fn an_apostrophe_may_be_spaced_or_missing() {
    check("He isn t, wasn ' t, won’ t, CAN 'T", "he is nt , was n't , wo n't , ca n't");
    check("I ' m sure it' s so, Im told", "i 'm sure it 's so , i m told");
    check("She won t-shirts in a van too", "she won t - shirts in a van too");
}

#[test]
fn older_spellings() {
    check("'Tis said he call'd and cry'd", "'t is said he call'd and cry'd");
    check(
        "We'd go if the cook'd let us; Mark'd not",
        "we 'd go if the cook 'd let us ; mark 'd not",
    );
}

#[test]
fn underscores_part_a_phrase_but_not_a_name() {
    check("she has_to eat a_lot_of ice_cream", "she has to eat a lot of ice_cream");
}

#[test]
fn emoji_are_one_token_and_footnote_marks_none() {
    check("won🎉👍🏽 again ☀️", "won 🎉👍🏽 again ☀️");
    check("Tides rose³ and fell¹,⁴ twice.†", "tides rose and fell twice .");
}

#[test]
fn stops_stay_with_abbreviations_and_numbers() {
    check(
        "Dr. J. Lee paid $1,200.50 in the U.S. at 7:30.",
        "dr. j. lee paid $ 1,200.50 in the u.s. at 7:30 .",
    );
    check("I said no. Take No. 5...", "i said no . take no. 5 ...");
    check("It ended.Then it began", "it ended . then it began");
}

#[test]
fn addresses_are_one_token() {
    check("(see https://example.org/a?b=1).", "( see https://example.org/a?b=1 ) .");
    check("Write to ann@example.org.", "write to ann@example.org .");
}

#[test]
fn hyphens_split_compounds_but_not_prefixes() {
    check("re-enter a well-lit room--now", "re-enter a well - lit room -- now");
}

#[test]
fn typesetting_leaves_no_trace() {
    check(
        "exam-\nined, exam-\r\n  ined, re\u{ad}paired, ﬁlled",
        "examined , examined , repaired , filled",
    );
    check("\u{feff}I _never_ said ``so'' or “so”", "i never said \" so \" or \" so \"");
}

#[test]
fn line_ends_of_every_system_are_alike() {
    for end in ["\n", "\r\n", "\r"] {
        let text = format!("a b {end} c{end} {end}d,");
        let gaps: Vec<Gap> = Scanner::new(&text).map(|piece| piece.gap).collect();
        assert_eq!(gaps, [Gap::None, Gap::Space, Gap::Line, Gap::Paragraph, Gap::None]);
    }
}

fn is_letter(character: char) -> bool {
    character.is_alphabetic() || character.is_ascii_digit()
}

proptest! {
    #[test]
    fn tokens_are_in_order_and_lose_no_letter(text in "(\\PC|[a-zA-Z0-9 .'’`_@:/&\r\n-]{1,6}|n't|don| t|'d|www|://){0,40}") {
        let mut end = 0;
        for piece in Scanner::new(&text) {
            let span = piece.span.range();
            prop_assert!(!span.is_empty() && text.is_char_boundary(span.end));
            prop_assert!(!text[end..span.start].contains(is_letter));
            end = span.end;
        }
        prop_assert!(!text[end..].contains(is_letter));
    }
}
