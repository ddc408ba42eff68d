//! Lexicons that earlier versions wrote. The views inside each file say what it must be read as.

use verbarium_evidence::{Evidence, Verb};
use verbarium_lexicon::{Destination, Existing};
use verbarium_syntax::Construction;

use crate::Stored;

/// The views and tables of format 1, with the columns that it had.
const RELEASED: [(&str, &str); 10] = [
    ("verbs", "id, lemma, particle, uses"),
    ("group_values", "group_id, field, value"),
    ("frame_counts", "lemma, particle, group_id, frame, count, passive, doubtful, first_age"),
    (
        "usage_counts",
        "lemma, particle, group_id, frame, obj, agt, theme, tao, loc, inst, dat, tac, inst_as_subj,
         tac_marker, tests, voice, band, subject_class, object_class, count",
    ),
    ("test_counts", "lemma, particle, group_id, test, count"),
    ("form_counts", "lemma, particle, group_id, form, count"),
    ("document_counts", "lemma, particle, group_id, frame, document_id, document, count"),
    ("filler_counts", "lemma, particle, group_id, frame, slot, noun_class, filler, count"),
    (
        "examples",
        "lemma, particle, group_id, frame, document_id, document, start, quality, tests, voice, band,
         verb, verb_at, sentence",
    ),
    ("documents JOIN document_sizes ON id = document_id", "id, name, hash, metadata, group_id, words, uses, doubtful"),
];

fn rows(stored: &Stored, (view, columns): (&str, &str)) -> Vec<String> {
    let mut rows = stored.sql(&format!("SELECT {columns} FROM {view}"));
    rows.sort();
    rows
}

/// Reads all of a lexicon, and writes it again in the present format.
fn rewritten(stored: &Stored) -> Stored {
    let lexicon = stored.open();
    let evidence = Evidence::new(lexicon.provenance().clone());
    lexicon.add_to(&evidence).unwrap();
    Stored::new(evidence)
}

#[test]
fn format_1_is_read_whole_and_its_queries_give_the_same_rows_in_the_present_format() {
    let old = Stored::of("format-1/talk.db");
    let new = rewritten(&old);
    for view in RELEASED {
        assert!(!rows(&old, view).is_empty());
        assert_eq!(rows(&old, view), rows(&new, view), "{}", view.0);
    }
    let (old, new) = (old.open(), new.open());
    let entries = [&old, &new].map(|it| crate::entries(it, &it.everything()));
    assert_eq!(entries[0], entries[1]);
    assert_eq!(
        old.background(&old.everything()).unwrap(),
        new.background(&new.everything()).unwrap()
    );
}

#[test]
fn format_1_keeps_its_doubtful_clauses_out_of_the_uses_and_has_only_full_frames() {
    let stored = Stored::of("format-1/talk.db");
    let lexicon = stored.open();
    let entry =
        lexicon.entry(&Verb::named("break"), &lexicon.everything().by_core_frames()).unwrap();
    assert_eq!((entry.uses(), entry.doubtful(), entry.clauses()), (7, 1, 8));
    let frames: Vec<_> =
        entry.frames.iter().map(|it| format!("{} {}", it.frame, it.count)).collect();
    assert_eq!(frames, ["NP V NP 4", "NP V 2", "NP V NP PP(with) 1"]);
    assert!(entry.cores.is_empty() && entry.counts.usages.iter().all(|it| it.core.is_none()));
    assert_eq!(lexicon.filler_totals(&lexicon.everything()).unwrap().get("plate"), 1);
}

#[test]
fn format_2_is_read_whole() {
    let old = Stored::of("format-2/talk.db");
    let new = rewritten(&old);
    let added =
        ["shape_counts", "document_shape_counts", "filler_shape_counts", "expression_counts"];
    for view in RELEASED.into_iter().chain(added.map(|view| (view, "*"))) {
        assert!(!rows(&old, view).is_empty());
        assert_eq!(rows(&old, view), rows(&new, view), "{}", view.0);
    }
    let lexicon = old.open();
    let entry =
        lexicon.entry(&Verb::named("give"), &lexicon.everything().by_core_frames()).unwrap();
    let frames: Vec<_> =
        entry.frames.iter().map(|it| format!("{} {}", it.frame, it.count)).collect();
    assert_eq!(frames, ["NP V NP NP 1", "NP V NP PP(to) 1"]);
    assert_eq!(entry.expressions[0].0.to_string(), "the spoon");
    assert!(entry.constructions.contains(&(Construction::Ditransitive, 1)));
}

#[test]
fn a_table_of_the_users_is_not_lost_when_a_later_format_takes_its_name() {
    let stored = Stored::of("format-1/talk.db");
    stored.sql("CREATE TABLE test_sets AS SELECT 'mine' AS owner");
    let before = stored.bytes();
    let evidence = Evidence::new(stored.open().provenance().clone());
    let error =
        Destination::claim(&stored.path, Existing::Extend).unwrap().write(evidence).unwrap_err();
    assert!(error.to_string().contains("test_sets already exists"));
    assert!(stored.bytes() == before);
}
