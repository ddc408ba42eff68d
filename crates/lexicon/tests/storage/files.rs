use std::fs;
use std::path::Path;

use proptest::prelude::*;
use verbarium_evidence::Evidence;
use verbarium_lexicon::{Destination, Error, Existing, Lexicon, Parts, Problem};

use crate::Stored;
use crate::sample::{gather, provenance, texts};

fn small(seed: u64) -> Evidence {
    gather(&["role"], &texts(seed, 4, 40, 10))
}

/// Reads all that a lexicon holds, in every way, and gives its uses.
fn read_whole(path: &Path) -> Result<u64, Error> {
    let lexicon = Lexicon::open(path)?;
    let all = lexicon.everything();
    lexicon.background(&all)?;
    lexicon.filler_totals(&all)?;
    lexicon.expression_totals(&all)?;
    lexicon.document_sizes(std::slice::from_ref(&all))?;
    lexicon.suggestions("verb")?;
    let evidence = Evidence::new(lexicon.provenance().clone());
    lexicon.add_to(&evidence)?;
    evidence.finish().records();
    Ok(lexicon.entries(&all, Parts::ALL)?.iter().map(|entry| entry.uses()).sum())
}

fn names_in(folder: &Path) -> Vec<String> {
    fs::read_dir(folder).unwrap().map(|it| it.unwrap().file_name().into_string().unwrap()).collect()
}

#[test]
fn a_file_is_replaced_only_when_that_is_asked_for() {
    let stored = Stored::new(small(1));
    let (before, reader) = (stored.bytes(), stored.open());
    let entries = reader.entries(&reader.everything(), Parts::ALL).unwrap();
    let refusal = Destination::claim(&stored.path, Existing::Refuse).unwrap_err();
    assert!(matches!(refusal.problem, Problem::Exists));
    assert!(stored.bytes() == before);

    Destination::claim(&stored.path, Existing::Replace).unwrap().write(small(2)).unwrap();
    assert!(stored.bytes() == Stored::new(small(2)).bytes());
    assert_eq!(names_in(stored.folder.path()), ["verbs.db"]);
    assert_eq!(reader.entries(&reader.everything(), Parts::ALL).unwrap(), entries);
}

#[test]
fn a_file_that_appears_during_the_run_is_not_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("verbs.db");
    let destination = Destination::claim(&path, Existing::Refuse).unwrap();
    fs::write(&path, "notes").unwrap();
    assert!(matches!(destination.write(small(1)).unwrap_err().problem, Problem::Exists));
    assert_eq!(fs::read_to_string(&path).unwrap(), "notes");
    assert_eq!(names_in(folder.path()), ["verbs.db"]);
}

#[test]
fn a_second_writer_is_refused_until_the_first_lets_go() {
    let stored = Stored::new(small(1));
    let claim = || Destination::claim(&stored.path, Existing::Replace);
    let first = claim().unwrap();
    for _ in 0..2 {
        assert!(matches!(claim().unwrap_err().problem, Problem::Busy));
    }
    drop(first);
    claim().unwrap();
}

#[test]
fn extending_keeps_what_the_user_added_and_none_of_the_old_evidence() {
    let stored = Stored::new(small(1));
    let additions = "
        CREATE TABLE notes (id INTEGER PRIMARY KEY AUTOINCREMENT, entry TEXT, size AS (length(entry)),
                            document REFERENCES documents (id) ON DELETE CASCADE);
        INSERT INTO notes (entry, document) VALUES ('verb1', 0);
        CREATE VIEW noted AS SELECT entry, size FROM notes JOIN verbs USING (entry);
        CREATE INDEX by_name ON Documents (name);
        CREATE TRIGGER guard BEFORE INSERT ON groups BEGIN SELECT raise(FAIL, 'no'); END;
        CREATE VIRTUAL TABLE remarks USING fts5 (text);
        INSERT INTO remarks VALUES ('often passive');
        PRAGMA journal_mode = WAL;";
    rusqlite::Connection::open(&stored.path).unwrap().execute_batch(additions).unwrap();
    let quotes = || stored.bytes().windows(9).any(|bytes| bytes == b"somewhere");
    assert!(quotes());

    let mut private = provenance(&["role"]);
    private.settings.examples = false;
    let evidence = Evidence::new(private);
    stored.open().add_to(&evidence).unwrap();
    let uses = read_whole(&stored.path).unwrap();
    Destination::claim(&stored.path, Existing::Extend).unwrap().write(evidence).unwrap();

    assert_eq!(read_whole(&stored.path).unwrap(), uses);
    assert_eq!(stored.sql("SELECT * FROM noted"), ["verb1|5"]);
    assert_eq!(stored.sql("SELECT * FROM remarks('passive')"), ["often passive"]);
    let attached = "SELECT name FROM sqlite_schema WHERE name IN ('by_name', 'guard') ORDER BY 1";
    assert_eq!(stored.sql(attached), ["by_name", "guard"]);
    assert!(!quotes());
}

#[cfg(unix)]
#[test]
fn replacing_keeps_links_and_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let stored = Stored::new(small(1));
    let link = stored.folder.path().join("link.db");
    symlink(&stored.path, &link).unwrap();
    fs::set_permissions(&stored.path, fs::Permissions::from_mode(0o400)).unwrap();
    Destination::claim(&link, Existing::Replace).unwrap().write(small(2)).unwrap();
    assert!(link.is_symlink() && stored.bytes() == Stored::new(small(2)).bytes());
    assert_eq!(fs::metadata(&stored.path).unwrap().permissions().mode() & 0o777, 0o400);
}

#[test]
fn only_a_file_is_a_destination() {
    let folder = tempfile::tempdir().unwrap();
    let problem = |path: &Path| Destination::claim(path, Existing::Replace).unwrap_err().problem;
    assert!(matches!(problem(folder.path()), Problem::NotAFile));
    assert!(matches!(problem(Path::new("-")), Problem::NotAFile));
    assert!(matches!(problem(&folder.path().join("new/")), Problem::NotAFile));
    assert!(
        problem(&folder.path().join("new/verbs.db")).to_string().contains("there is no folder")
    );
}

#[test]
fn a_file_that_cannot_be_read_says_why() {
    let after = |change: &dyn Fn(&Stored)| {
        let stored = Stored::new(small(1));
        change(&stored);
        read_whole(&stored.path).unwrap_err().problem.to_string()
    };
    let after_sql = |sql: &str| after(&|stored| drop(stored.sql(sql)));
    let cut =
        |bytes| after(&|it| fs::write(&it.path, &it.bytes()[..it.bytes().len() - bytes]).unwrap());
    let messages = [
        after(&|stored| fs::remove_file(&stored.path).unwrap()),
        after(&|stored| fs::write(&stored.path, "").unwrap()),
        after(&|stored| fs::write(&stored.path, "The goat ate the hay. ".repeat(50)).unwrap()),
        after_sql("PRAGMA application_id = 0"),
        after_sql("PRAGMA user_version = 99"),
        cut(1),
        cut(1 << 15),
        after_sql("UPDATE packed_details SET fillers = replace(fillers, '\"1\":[', '\"2\":[')"),
        after_sql("DELETE FROM packed_summaries WHERE id = 3"),
        after_sql("DELETE FROM frames WHERE id = 1"),
        after_sql("UPDATE groups SET words = words + 1"),
        after_sql("DROP TABLE observations"),
    ];
    insta::assert_snapshot!(messages.join("\n"));
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(64))]

    #[test]
    fn a_changed_byte_gives_an_error_or_the_right_count(place: prop::sample::Index, bits in 1..=255_u8) {
        let stored = Stored::new(small(1));
        let (uses, mut bytes) = (read_whole(&stored.path).unwrap(), stored.bytes());
        let filled: Vec<_> = (0..bytes.len()).filter(|&at| bytes[at] != 0).collect();
        bytes[*place.get(&filled)] ^= bits;
        fs::write(&stored.path, bytes).unwrap();
        prop_assert_eq!(read_whole(&stored.path).unwrap_or(uses), uses);
    }
}
