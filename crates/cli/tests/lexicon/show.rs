use crate::Desk;

/// The sections that hold evidence. The verdicts after them have their own tests.
fn evidence(page: &str) -> String {
    let sections: Vec<_> = page.split("\n\n").collect();
    let last = sections.iter().position(|section| section.starts_with("Fillers")).unwrap();
    sections[..=last].join("\n\n")
}

#[test]
fn an_inflected_form_shows_its_verb() {
    insta::assert_snapshot!(evidence(&Desk::new().output("show talk.db Broke --by role")));
}

#[test]
fn a_particle_verb_is_an_entry_of_its_own() {
    insta::assert_snapshot!(evidence(
        &Desk::new().output("show talk.db gave up --where role=mother")
    ));
}

#[test]
fn what_cannot_be_shown_is_explained() {
    let desk = Desk::new();
    let lines = [
        "show talk.db braek",
        "show talk.db perambulate",
        "show talk.db mind --where role=Child",
        "show talk.db break --where role=Mother,Fahter",
        "show talk.db break --where role!=Chlid",
        "show talk.db break --where age=24..33",
        "show talk.db break --where role=Child --where role=Mother",
        "show talk.db break --by child",
        "show talk.conllu break",
        "show break talk.db",
    ];
    insta::assert_snapshot!(lines.map(|line| format!("$ {line}\n{}", desk.error(line))).concat());
}

#[test]
fn control_characters_in_a_corpus_do_not_reach_the_terminal() {
    let desk = Desk::new();
    let corpus = String::from_utf8(desk.bytes("talk.conllu")).unwrap();
    let corpus = corpus
        .replace("cup", "c\x1b[2Jup")
        .replace("pip", "p\x07\u{9b}p")
        .replace("Child", "Ch\x08ild");
    std::fs::write(desk.path("odd.conllu"), corpus).unwrap();
    desk.output("learn odd.conllu --by role -o odd.db");
    for line in [
        "show odd.db break --by role",
        "export odd.db --table examples --by role --format table --columns all",
    ] {
        // With colour on, nothing else strips escape codes.
        let output = desk.command(line).env_remove("NO_COLOR").env("CLICOLOR_FORCE", "1").output();
        let page = String::from_utf8(output.unwrap().stdout).unwrap();
        assert!(page.contains("c\u{fffd}[2Jup") && !page.contains("\x1b[2J"), "{page}");
        assert!(!page.contains(['\x07', '\x08', '\u{9b}']), "{page}");
    }
}
