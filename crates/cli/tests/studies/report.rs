//! `report`: the file, and the page in a browser.

use std::fs;
use std::io::Read;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::read::GzDecoder;
use serde_json::{Value, json};

use super::{BARE, Desk, OBJECT, assert_has, document, fiction, news};

/// Text that would run, or end the page's data, if it were taken for markup.
const MARKUP: &str = "</script><!--<script><img/src=x/onerror=window.ran=1>";

/// A desk whose `odd.db` has markup as a verb, a noun, a group and a document's name, a formula as
/// a verb, an inflected form, an expression, and a crowd of verbs that are used alike.
fn desk() -> Desk {
    let desk = Desk::new();
    let odd = [(3, OBJECT, MARKUP, MARKUP), (1, OBJECT, "find", MARKUP), (2, BARE, "=1+1", "")];
    let names: Vec<_> = (0..200).map(|number| format!("blick{number}")).collect();
    let mut crowd = vec![(12, OBJECT, "take", "place")];
    for (number, name) in names.iter().enumerate() {
        crowd.extend([(20, OBJECT, name.as_str(), "cup"), (number % 2 * 9, BARE, name, "")]);
    }
    let rest = document(MARKUP, MARKUP, &odd) + &document("crowd", "verse", &crowd);
    desk.learn("odd", &(fiction() + &news() + &rest).replace("\tgive\tgive", "\tgave\tgive"));
    desk
}

/// The data of a report: a line for each verb, and then the overview.
fn data(desk: &Desk, arguments: &str) -> String {
    let page = desk.output(&format!("report {arguments} -o -"));
    let (_, rest) = page.split_once(r#"<script id="data" type="text/plain">"#).unwrap();
    let bytes = STANDARD.decode(rest.split_once('<').unwrap().0).unwrap();
    let mut text = String::new();
    GzDecoder::new(&bytes[..]).read_to_string(&mut text).unwrap();
    text
}

#[test]
fn a_file_is_replaced_only_by_force_and_a_lexicon_never() {
    let desk = Desk::new();
    desk.learn("other", &news());
    desk.output("report verbs.db -o page.html");
    assert!(desk.error("report verbs.db -o page.html").contains("--force"));
    desk.output("report verbs.db -o page.html --force --title Again");
    let page = fs::read_to_string(desk.path("page.html")).unwrap();
    assert_eq!(desk.output("report verbs.db -o - --title Again"), page);

    fs::write(desk.path("mine.html"), "<!doctype html>").unwrap();
    for other in ["mine.html", "other.db"] {
        let refusal = desk.error(&format!("report verbs.db -o {other} --force"));
        assert!(refusal.contains("not a Verbarium report"), "{refusal}");
    }
    assert!(desk.error("report verbs.db -o ./verbs.db --force").contains("is an input"));
    assert!(desk.error("report verbs.db -o nowhere/page.html").contains("nowhere/page.html"));
}

#[test]
fn the_page_is_the_same_each_time_and_holds_no_markup_from_the_corpus() {
    let desk = desk();
    let page = || desk.output(&format!("report odd.db -o - --title {MARKUP}"));
    let first = page();
    assert!(first == page());
    assert!(first.contains("onerror") && !first.contains("<img") && !first.contains("<!--"));
    assert_eq!(first.matches("</script>").count(), 2);
}

#[test]
fn its_figures_are_those_of_the_commands() {
    let desk = Desk::new();
    let lines = data(&desk, "verbs.db");
    let lines: Vec<Value> = lines.lines().map(|it| serde_json::from_str(it).unwrap()).collect();
    let (verb, entry) = (&lines.last().unwrap()["verbs"][0], &lines[0]);
    let exported = &desk.rows("export verbs.db --table verbs --verbs find")[0];
    assert_eq!(verb["uses"], exported["count"]);
    for name in ["documents", "family", "class", "stativity", "telicity"] {
        assert_has(verb, json!({ name: exported[name] }));
    }
    assert_eq!(verb["frames"], json!([["NP V NP", 30], ["NP V S(that)", 18], ["NP V S", 2]]));

    let shown = desk.output("show verbs.db find");
    let shown = Vec::from_iter(shown.split_whitespace()).join(" ");
    let [low, high] = [0, 1].map(|end| 100.0 * entry["frames"][0][0][end].as_f64().unwrap());
    assert!(shown.contains(&format!("NP V NP 30 60.0% {low:.1}-{high:.1}")), "{shown}");
    for lines in [&entry["family"], &entry["aspect"]["lines"], &entry["arguments"]["lines"]] {
        assert!(shown.contains(lines[0].as_str().unwrap()), "{lines} is not in {shown}");
    }
}

#[test]
fn without_examples_it_has_no_sentence_name_number_or_rare_word() {
    let desk = Desk::new();
    let calls = [("okonkwo", 30), ("555-0142", 30), ("aunt", 3), ("doctor", 30)];
    let calls = calls.map(|(noun, times)| (times, OBJECT, "ring", noun));
    desk.learn("calls", &(fiction() + &news() + &document("diary", "notes", &calls)));
    desk.output("learn calls.conllu --no-examples -o bare.db");

    let with = data(&desk, "calls.db");
    for without in [data(&desk, "calls.db --no-examples"), data(&desk, "bare.db")] {
        for private in ["that mail was late", "diary", "okonkwo", "555-0142", "aunt"] {
            assert!(with.contains(private) && !without.contains(private), "{private}");
        }
        assert!(without.contains(r#"["doctor",30]"#));
    }
}

#[test]
fn an_entry_has_the_tests_that_a_user_added() {
    let desk = Desk::new();
    fs::write(desk.path("own.tests"), "ditransitive: NP V NP NP").unwrap();
    desk.output("learn verbs.conllu --tests own.tests -o own.db");
    let give: Value = serde_json::from_str(data(&desk, "own.db").lines().nth(1).unwrap()).unwrap();
    assert_eq!(give["ownCues"][0].as_array().unwrap()[..2], [json!("ditransitive"), json!(20)]);
}

#[test]
fn it_has_no_absolute_path() {
    let desk = Desk::new();
    let path = "/home/ann/secret/paper.txt";
    desk.learn("paths", &(news() + &document(path, path, &[(3, OBJECT, "ring", "bell")])));
    let data = data(&desk, &desk.path("paths.db").display().to_string());
    assert!(data.contains("paper.txt") && !data.contains("secret"));
    assert!(!data.contains(desk.0.path().to_str().unwrap()));
}

/// `browser.html` opens the page in a frame, uses it, and logs each check that fails.
#[cfg(unix)]
#[test]
#[ignore = "needs Chromium, on the PATH or named by CHROMIUM"]
fn the_page_works_in_a_browser() {
    use std::io::{BufRead, BufReader};
    use std::os::unix::fs::MetadataExt;
    use std::process::{Command, Stdio};
    use std::sync::mpsc;
    use std::time::Duration;

    let desk = desk();
    desk.output("report odd.db -o page.html");
    fs::write(desk.path("browser.html"), include_str!("browser.html")).unwrap();
    let mut chromium = Command::new(std::env::var_os("CHROMIUM").unwrap_or("chromium".into()));
    chromium.args(["--headless", "--disable-gpu", "--disable-quic", "--no-first-run"]);
    chromium.args(["--disable-background-networking", "--disable-component-update"]);
    chromium.args(["--disable-sync", "--allow-file-access-from-files", "--enable-logging=stderr"]);
    // Chromium will not start as root with its sandbox on.
    if fs::metadata(desk.path("page.html")).unwrap().uid() == 0 {
        chromium.arg("--no-sandbox");
    }
    chromium.arg(format!("--user-data-dir={}", desk.path("profile").display()));
    chromium.arg(desk.path("browser.html")).stderr(Stdio::piped());
    let mut chromium = chromium.spawn().expect("Chromium should start");

    // Back and reload take real time, so the browser runs until the page says that it is done.
    let (log, (sender, receiver)) =
        (BufReader::new(chromium.stderr.take().unwrap()), mpsc::channel());
    std::thread::spawn(move || {
        sender.send(log.lines().map_while(Result::ok).find(|line| line.contains("Failed checks:")))
    });
    let outcome = receiver.recv_timeout(Duration::from_secs(600));
    chromium.kill().and_then(|()| chromium.wait()).unwrap();
    let outcome = outcome.ok().flatten().expect("the page should finish");
    assert!(outcome.contains("Failed checks: []"), "{outcome}");
}
