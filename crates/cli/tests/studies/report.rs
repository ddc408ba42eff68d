//! `report`: the file, and the page in a browser.

use std::fs;
use std::process::Command;

use super::{Desk, OBJECT, document, fiction, news};

/// Text that would run, or end the page's data, if it were taken for markup.
const MARKUP: &str = "</script><!--<script><img/src=x/onerror=window.ran=1>";

/// A desk whose `odd.db` has markup as a verb, a noun, a group and a document's name.
fn desk() -> Desk {
    let desk = Desk::new();
    let odd = document(MARKUP, MARKUP, &[(3, OBJECT, MARKUP, MARKUP), (1, OBJECT, "find", MARKUP)]);
    desk.learn("odd", &(fiction() + &news() + &odd));
    desk
}

#[test]
fn a_file_is_replaced_only_by_force_and_a_lexicon_never() {
    let desk = Desk::new();
    desk.run("report verbs.db -o page.html");
    assert!(desk.error("report verbs.db -o page.html").contains("--force"));
    desk.run("report verbs.db -o page.html --force --title Again");
    let page = fs::read_to_string(desk.path("page.html")).unwrap();
    assert_eq!(desk.run("report verbs.db -o - --title Again"), page);

    fs::write(desk.path("mine.html"), "<!doctype html>").unwrap();
    for other in ["mine.html", "odd.db"] {
        let refusal = desk.error(&format!("report verbs.db -o {other} --force"));
        assert!(refusal.contains("not a Verbarium report"), "{refusal}");
    }
    assert!(desk.error("report verbs.db -o ./verbs.db --force").contains("is an input"));
    assert!(desk.error("report verbs.db -o nowhere/page.html").contains("nowhere/page.html"));
}

#[test]
fn the_page_is_the_same_each_time_and_holds_no_markup_from_the_corpus() {
    let desk = desk();
    let page = |name: &str| {
        desk.run(&format!("report odd.db -o {name} --title {MARKUP}"));
        fs::read_to_string(desk.path(name)).unwrap()
    };
    let first = page("first.html");
    assert!(first == page("second.html"));
    assert!(first.contains("onerror") && !first.contains("<img") && !first.contains("<!--"));
    assert_eq!(first.matches("</script>").count(), 3);
}

#[test]
fn examples_can_be_kept_out() {
    let desk = Desk::new();
    desk.run("report verbs.db -o with.html");
    desk.run("report verbs.db -o without.html --no-examples");
    let [with, without] =
        ["with.html", "without.html"].map(|it| fs::read_to_string(desk.path(it)).unwrap());
    for quoted in ["that mail was late", "novel @"] {
        assert!(with.contains(quoted) && !without.contains(quoted), "{quoted}");
    }
}

/// `browser.html` opens the page in a frame, uses it, and writes down each check that fails.
#[cfg(unix)]
#[test]
#[ignore = "needs Chromium, on the PATH or named by CHROMIUM"]
fn the_page_works_in_a_browser() {
    use std::os::unix::fs::MetadataExt;

    let desk = desk();
    desk.run("report odd.db -o page.html");
    fs::write(desk.path("browser.html"), include_str!("browser.html")).unwrap();
    let mut chromium = Command::new(std::env::var_os("CHROMIUM").unwrap_or("chromium".into()));
    chromium.args([
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-sync",
    ]);
    chromium.args(["--disable-background-networking", "--disable-component-update"]);
    chromium.args(["--allow-file-access-from-files", "--virtual-time-budget=20000", "--dump-dom"]);
    // Chromium will not start as root with its sandbox on.
    if fs::metadata(desk.path("page.html")).unwrap().uid() == 0 {
        chromium.arg("--no-sandbox");
    }
    chromium.arg(format!("--user-data-dir={}", desk.path("profile").display()));
    let output = chromium.arg(desk.path("browser.html")).output().expect("Chromium should start");

    let page = String::from_utf8_lossy(&output.stdout);
    let outcome = page.split_once("<pre>").and_then(|(_, rest)| rest.split_once("</pre>"));
    let errors = String::from_utf8_lossy(&output.stderr);
    assert_eq!(outcome.unwrap_or_else(|| panic!("{errors}")).0, "done");
}
