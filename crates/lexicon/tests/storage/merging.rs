use proptest::prelude::*;
use verbarium_evidence::{Evidence, Omissions};

use crate::Stored;
use crate::sample::{gather, gather_into, provenance, texts};

proptest! {
    #![proptest_config(ProptestConfig::with_cases(16))]

    #[test]
    fn parts_and_a_merge_give_the_same_file_as_one_pass(
        seed: u64,
        words in 1..30_usize,
        part_of in prop::collection::vec(0..3, 0..12),
        is_grouped: bool,
    ) {
        let grouping: &[&str] = if is_grouped { &["role"] } else { &[] };
        let texts = texts(seed, part_of.len(), 30, words);
        let part = |part| texts.iter().zip(&part_of).filter(move |it| *it.1 == part).map(|it| it.0);

        // Two parts are merged, and the third is read on top of them, as `learn --add` does.
        let merged = Evidence::new(provenance(grouping));
        for stored in [1, 0].map(|number| Stored::new(gather(grouping, part(number)))) {
            stored.open().add_to(&merged).unwrap();
        }
        let merged = gather_into(merged, part(2));
        prop_assert!(Stored::new(merged).bytes() == Stored::new(gather(grouping, &texts)).bytes());
    }
}

#[test]
fn the_file_is_the_same_for_any_number_of_threads() {
    let texts = texts(3, 20, 100, 200);
    let [one, four] = [1, 4].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| Stored::new(gather(&["role"], &texts)).bytes())
    });
    assert!(one == four);
}

#[test]
fn a_merge_keeps_what_its_parts_left_out() {
    let merged = Evidence::new(provenance(&[]));
    for problem in ["b.txt: unreadable", "a.txt: unreadable"] {
        let part = Evidence::new(provenance(&[]));
        let mut omissions = Omissions::default();
        omissions.filter_out(vec!["role=Mother".into(), "age=..24".into()], 2);
        omissions.report(problem.into());
        part.add_omissions(&omissions);
        Stored::new(part).open().add_to(&merged).unwrap();
    }
    let merged = Stored::new(merged);
    assert_eq!(merged.sql("SELECT * FROM left_out"), ["words outside age=..24 and role=Mother|4"]);
    assert_eq!(merged.sql("SELECT * FROM problems"), ["a.txt: unreadable", "b.txt: unreadable"]);
    assert_eq!(
        merged.sql("SELECT incomplete, filters FROM about"),
        [r#"1|[["age=..24","role=Mother"]]"#]
    );
}
