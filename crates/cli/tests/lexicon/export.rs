use serde_json::{Value, json};

use crate::Desk;

fn records(desk: &Desk, options: &str) -> Vec<Value> {
    desk.rows(&format!("export talk.db {options}"))
}

/// Some columns of each row, with commas between.
fn columns(records: &[Value], names: &str) -> Vec<String> {
    let row = |record: &Value| {
        let cells = names.split(' ').map(|name| record.get(name).unwrap().to_string());
        cells.collect::<Vec<_>>().join(",").replace('"', "")
    };
    records.iter().map(row).collect()
}

#[test]
fn a_lexicon_of_format_1_opens_whole() {
    let desk = Desk::new();
    let frames = "role age lemma particle frame count passive doubtful documents first_age";
    let mut tables = vec![
        columns(&records(&desk, "--table frames --by role,age --min-count 0"), frames).join("\n")
            + "\n",
    ];
    for table in ["groups", "documents", "fillers", "examples", "tests"] {
        tables.push(
            desk.output(&format!("export talk.db --table {table} --format table --columns all")),
        );
    }
    let features = "lemma particle obj agt theme tao loc inst dat tac inst_as_subj";
    tables.push(columns(&records(&desk, "--table verbs --policy strict"), features).join("\n"));
    insta::assert_snapshot!(tables.join("\n"));

    desk.output("merge talk.db -o copy.db");
    assert_eq!(
        desk.output("export copy.db --table fillers"),
        desk.output("export talk.db --table fillers")
    );
}

#[test]
fn the_codes_of_format_1_keep_their_meanings() {
    let desk = Desk::new();
    desk.output("merge talk.db -o copy.db");
    let db = rusqlite::Connection::open(desk.path("talk.db")).unwrap();
    db.execute("ATTACH ? AS copy", [desk.path("copy.db").to_str()]).unwrap();
    for table in ["voices", "bands", "noun_classes"] {
        let changed = format!("SELECT * FROM main.{table} EXCEPT SELECT * FROM copy.{table}");
        assert!(!db.prepare(&changed).unwrap().exists([]).unwrap(), "{table}");
    }
}

#[test]
fn the_verbs_table_has_every_verdict() {
    let verbs = records(&Desk::new(), "--table verbs");
    let counts = columns(&verbs, "lemma particle count documents doubtful first_age");
    assert_eq!(
        counts,
        [
            "break,null,7,2,1,25.0",
            "give,null,2,2,0,25.0",
            "give,up,1,1,0,25.0",
            "mind,null,1,1,0,31.5"
        ]
    );
    assert!(verbs[0].get("class").is_some() && verbs[0]["non_stative_sense"].is_string());
    let strengths = "stativity telicity causative dative locative conative object_drop locomotion";
    for strength in strengths.split(' ') {
        assert!((0.0..=1.0).contains(&verbs[0][strength].as_f64().unwrap()), "{strength}");
    }
}

#[test]
fn groups_kept_apart_equal_groups_picked_one_at_a_time() {
    let desk = Desk::new();
    for table in ["verbs", "frames", "fillers", "examples", "tests", "documents"] {
        let mut apart = records(&desk, &format!("--table {table} --by role --verbs give,break"));
        apart.retain_mut(|row| row.as_object_mut().unwrap().remove("role") == Some(json!("Child")));
        assert!(!apart.is_empty());
        assert_eq!(
            apart,
            records(&desk, &format!("--table {table} --where role=Child --verbs give,break"))
        );
    }
}

#[test]
fn columns_can_be_chosen_and_a_terminal_gets_the_main_ones() {
    let desk = Desk::new();
    let chosen = desk.output("export talk.db --verbs give_up --columns documents,lemma,count");
    assert_eq!(chosen, "lemma\tparticle\tentry\tdocuments\tcount\ngive\tup\tgive up\t1\t1\n");
    assert!(
        desk.error("export talk.db --columns uses")
            .contains("it has lemma, particle, entry, count")
    );
    for table in ["verbs", "frames", "fillers", "examples"] {
        let aligned = desk.output(&format!("export talk.db --table {table} --format table"));
        assert!(aligned.lines().all(|line| line.chars().count() <= 100), "{aligned}");
    }
}

#[test]
fn listed_verbs_keep_their_order_and_their_rows() {
    let desk = Desk::new();
    let saved = "\u{feff}give up\r\nblick\r\nBreak\r\n";
    let wide = Vec::from_iter(saved.encode_utf16().flat_map(u16::to_le_bytes));
    std::fs::write(desk.path("list.txt"), saved).unwrap();
    std::fs::write(desk.path("wide.txt"), wide).unwrap();
    for list in ["list.txt", "wide.txt", "give_up,blick,break"] {
        let verbs = records(&desk, &format!("--verbs {list}"));
        assert_eq!(
            columns(&verbs, "lemma particle count"),
            ["give,up,1", "blick,null,0", "break,null,7"]
        );
        assert_eq!(columns(&verbs[1..2], "obj stativity"), ["unknown,null"]);
    }
    let note = desk.run("export talk.db --verbs broke").stderr;
    assert_eq!(note, "note: \"broke\" has no uses; did you mean \"break\"?\n");
    assert!(desk.error("export talk.db --verbs missing.txt").contains("missing.txt: No such file"));
    assert!(desk.error("export talk.db --verbs talk.db").contains("not UTF-8 text"));
}

#[test]
fn a_table_says_if_it_cannot_heed_an_option() {
    let desk = Desk::new();
    let warns = |options| desk.run(&format!("export talk.db {options}")).stderr.contains("warning");
    assert!(warns("--table frames --passives exclude") && warns("--table groups --verbs give"));
    assert!(!warns("--table biases --passives exclude") && !warns("--table groups"));
}

#[test]
fn each_example_is_at_the_place_that_the_concordance_gives() {
    let desk = Desk::new();
    desk.output("learn talk.conllu -o talk.db --force");
    let concordance = desk.rows("frames talk.conllu");
    let names = "document start verb frame sentence";
    let (all, kept) =
        (columns(&concordance, names), columns(&records(&desk, "--table examples"), names));
    assert!(kept.len() > 8 && kept.iter().all(|example| all.contains(example)), "{kept:?}");
}
