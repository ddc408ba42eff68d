//! `completions` and `man`.

mod support;

use support::Desk;

fn printed(line: &str) -> String {
    Desk::with(&[]).output(line)
}

#[test]
fn completions_cover_commands_and_options() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = printed(&format!("completions {shell}"));
        assert!(script.contains("hierarchy") && script.contains("output"), "{shell}");
    }
}

#[test]
fn the_main_page_lists_the_commands_and_each_has_its_own() {
    assert!(printed("man").contains(r"verbarium\-learn(1)"));
    let page = printed("man completions");
    assert!(page.contains(".TH verbarium-completions 1") && page.contains("Examples:"), "{page}");
}

#[test]
fn all_pages_go_to_a_new_folder() {
    let desk = Desk::with(&[]);
    desk.output("man -o man/man1");
    assert_eq!(desk.bytes("man/man1/verbarium-show.1"), printed("man show").as_bytes());
}

#[test]
fn an_unknown_command_is_named_beside_the_known_ones() {
    let message = Desk::with(&[]).error("man lern");
    assert!(message.contains("\"lern\"") && message.contains("learn, show"), "{message}");
}
