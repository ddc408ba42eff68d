//! What is counted, which examples are kept, and that neither depends on order.

#[path = "evidence/sample.rs"]
mod sample;

use std::collections::{BTreeMap, BTreeSet};

use compact_str::CompactString;
use proptest::prelude::*;
use sample::{gather, gather_into, provenance, read, sentence, texts};
use verbarium_evidence::{
    CUT_OFF, Catalogue, Conflict, Document, Evidence, FRAMES_QUOTED, Level, MODIFIERS, Provenance,
    Shape, Source, VerbRows, Wording, compare_groups,
};
use verbarium_syntax::{
    Category, Clause, CueSet, Dependent, Function, Mood, Phrase, Relation, Sentence, Slot, Span,
    Tag, Token, TokenId,
};

type Contents = (Catalogue, Vec<CompactString>, Vec<(CompactString, Document)>, Vec<VerbRows>);

fn contents(evidence: Evidence) -> Contents {
    let mut finished = evidence.finish();
    let records = finished.records();
    (finished.catalogue, finished.words, finished.documents.collect(), records)
}

fn merge(into: &Evidence, other: Evidence) -> Result<(), Conflict> {
    let (catalogue, words, documents, records) = contents(other);
    let mut import = into.import(&catalogue, &words)?;
    documents.into_iter().for_each(|(file, document)| import.add_document(&file, document));
    records.into_iter().for_each(|record| import.add(record));
    Ok(())
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(32))]

    #[test]
    fn order_and_threads_change_nothing(seed: u64, words in 1..30_usize, budget in 1..900_usize) {
        let texts = texts(seed, 12, 60, words);
        let fresh = || Evidence::with_budget(provenance(&["role"]), budget);
        let shared = fresh();
        std::thread::scope(|scope| {
            for (number, text) in (0..).zip(texts.iter().rev()) {
                let shared = &shared;
                scope.spawn(move || read(shared, text, number));
            }
        });
        prop_assert_eq!(contents(shared), contents(gather_into(fresh(), &texts)));
    }

    #[test]
    fn merging_parts_equals_one_pass(
        seed: u64,
        words in 1..30_usize,
        parts: [bool; 10],
        budget in 1..900_usize,
    ) {
        let texts = texts(seed, 10, 40, words);
        let fresh = || Evidence::with_budget(provenance(&["role"]), budget);
        let merged = fresh();
        for side in [true, false] {
            let part = texts.iter().zip(parts).filter(|it| it.1 == side).map(|it| it.0);
            merge(&merged, gather_into(fresh(), part)).unwrap();
        }
        prop_assert_eq!(contents(merged), contents(gather_into(fresh(), &texts)));
    }
}

#[test]
fn counts_equal_a_plain_count_of_the_clauses() {
    let texts = texts(1, 20, 400, 8);
    let (mut clauses, mut fillers) = (BTreeMap::new(), BTreeMap::new());
    for sample::Line { sentence, clause, .. } in texts.iter().flat_map(|text| &text.lines) {
        let verb = (sentence.lemma(clause.verb).to_owned(), clause.particle.is_some());
        *clauses
            .entry((
                verb.clone(),
                clause.frame.clone(),
                clause.core_frame(),
                clause.voice,
                clause.cues,
            ))
            .or_insert(0) += 1;
        for dependent in &clause.dependents {
            let word = sentence.lemma(dependent.head.unwrap()).to_owned();
            *fillers
                .entry((verb.clone(), clause.frame.clone(), dependent.slot.unwrap(), word))
                .or_insert(0) += 1;
        }
    }

    let (mut counted_clauses, mut counted_fillers) = (BTreeMap::new(), BTreeMap::new());
    for counts in gather(&["role"], &texts).finish().verb_counts() {
        let verb = (counts.verb.lemma.to_string(), counts.verb.particle.is_some());
        for usage in counts.usages {
            let key = (verb.clone(), usage.frame, usage.core.unwrap(), usage.voice, usage.cues);
            *counted_clauses.entry(key).or_insert(0) += usage.count;
        }
        for filler in counts.fillers {
            counted_fillers.insert(
                (verb.clone(), (*filler.frame).clone(), filler.slot, filler.lemma.to_string()),
                filler.count,
            );
        }
    }
    assert_eq!(counted_clauses, clauses);
    assert_eq!(counted_fillers, fillers);
}

/// The evidence of some sentences, each with a clause on its second word.
fn evidence_of(lines: &[(&str, Clause)]) -> Contents {
    let evidence = Evidence::new(provenance(&[]));
    let source = Source { document: evidence.document("", 0), ..Source::default() };
    for (number, (text, clause)) in lines.iter().enumerate().rev() {
        let sentence = sentence(&text.split(' ').collect::<Vec<_>>(), number * 1000);
        evidence
            .intake()
            .add(&source, &sentence, std::slice::from_ref(clause), |it| sentence.start(it));
    }
    evidence.add_document(source.document, Document::default());
    contents(evidence)
}

fn record_of(lines: &[(&str, Clause)]) -> VerbRows {
    evidence_of(lines).3.remove(0)
}

fn clause(confidence: f32) -> Clause {
    Clause { verb: TokenId(1), confidence, ..Clause::default() }
}

#[test]
fn a_doubtful_clause_is_a_use_and_is_marked() {
    let record = record_of(&[
        ("Ann walked", clause(0.5)),
        ("Ben walked", Clause { cues: CueSet(1), ..clause(0.49) }),
        ("Cal walked", clause(f32::NAN)),
        ("Dan walked", Clause { incomplete: true, ..clause(1.0) }),
    ]);
    assert_eq!((record.shapes[0].count, record.shapes[0].doubtful), (4, 3));
    assert_eq!((record.documents[0].count, record.forms[0].count, record.cues[0].count), (4, 4, 1));
}

#[test]
fn a_modifier_or_a_cut_off_clause_is_left_out_whatever_its_frame() {
    let cut_off = Clause { cut_off: true, incomplete: true, ..clause(1.0) };
    let mut with_object = cut_off.clone();
    with_object.frame.slots = vec![Slot { phrase: Phrase::Np, marker: None }; 2].into();
    let modifier = Clause { mood: Mood::Modifier, ..clause(1.0) };
    let (catalogue, .., records) = evidence_of(&[
        ("she pulled", cut_off),
        ("she pulled it", with_object),
        ("a cracked cup", modifier),
    ]);
    let left_out = catalogue.omissions.left_out;
    assert_eq!((left_out[CUT_OFF], left_out[MODIFIERS], records.len()), (2, 1, 0));
}

#[test]
fn a_core_frame_renumbers_the_slots_after_an_adjunct() {
    let shape = Shape { adjuncts: 0b0100, ..Shape::default() };
    let slots = |level| [0, 1, 2, 3].map(|slot| shape.slot_at(level, slot));
    assert_eq!(slots(Level::Core), [Some(0), Some(1), None, Some(2)]);
    assert_eq!(slots(Level::Full), [0, 1, 2, 3].map(Some));
}

/// The expression of a verb that is followed by these words: an object, if one is marked `*`.
fn expression(words: &str) -> Option<String> {
    let (mut sentence, mut clause) = (Sentence::default(), Clause::default());
    let words: Vec<_> = words.split(' ').collect();
    let object = words.iter().position(|word| word.starts_with('*')).map(|at| TokenId(at as u16));
    clause.frame.slots.push(Slot { phrase: Phrase::Np, marker: None });
    let mut fill = |function, phrase, head, marker: Option<CompactString>| {
        let slot = Some(clause.frame.slots.len() as u8);
        clause.frame.slots.push(Slot { phrase, marker: marker.clone() });
        clause.dependents.push(Dependent { function, head, marker, slot, ..Dependent::default() });
    };
    match (object, words.get(1)) {
        (Some(_), _) => fill(Function::Object, Phrase::Np, object, None),
        (None, Some(&marker)) => fill(Function::Oblique, Phrase::Pp, None, Some(marker.into())),
        (None, None) => {}
    }
    for word in words.iter().map(|word| word.trim_start_matches('*')) {
        let (category, relation) = match word {
            "a" | "an" | "the" | "no" => (Category::Det, Relation::Det),
            "her" => (Category::Pron, Relation::NmodPoss),
            "of" | "at" | "on" => (Category::Adp, Relation::Case),
            "it" => (Category::Pron, Relation::Obj),
            _ => (Category::Noun, Relation::Obj),
        };
        let token = Token::new(Span::from(0..0), category, Tag::Nn);
        sentence.push(token.linked(object, relation), word, word);
    }
    let evidence = Evidence::new(provenance(&[]));
    let source = Source { document: evidence.document("", 0), ..Source::default() };
    evidence.intake().add(&source, &sentence, &[clause], |_| 0);
    evidence.add_document(source.document, Document::default());
    let (_, words, _, records) = contents(evidence);
    records[0].expressions.first().map(|row| row.key.spell(&words).to_string())
}

#[test]
fn an_expression_is_the_noun_and_the_preposition_that_follow_a_verb() {
    for (words, expected) in [
        ("take *place", Some("place")),
        ("take good *care of", Some("care of")),
        ("take no *notice of", Some("notice of")),
        ("take the *place of", Some("the place of")),
        ("take an *interest", Some("an interest")),
        ("make her *way", Some("one's way")),
        ("depend on", Some("on")),
        ("put *it on", None),
        ("sleep", None),
    ] {
        assert_eq!(expression(words).as_deref(), expected, "{words}");
    }
}

#[test]
fn a_budget_limits_the_examples_but_every_verb_has_some_of_different_core_frames() {
    let texts = texts(5, 10, 300, 20);
    let examples = |budget| {
        let (catalogue, .., records) =
            contents(gather_into(Evidence::with_budget(provenance(&[]), budget), &texts));
        let core = |shape: u32| catalogue.lists.shapes[shape as usize].core;
        for record in &records {
            let all: BTreeSet<_> = record.shapes.iter().map(|row| core(row.shape)).collect();
            let shown: BTreeSet<_> = record.examples.iter().map(|row| core(row.shape)).collect();
            assert!(shown.len() >= all.len().min(FRAMES_QUOTED));
        }
        records.iter().map(|record| record.examples.len()).sum::<usize>()
    };
    assert!(examples(50) * 3 < examples(100_000));

    let mut private = provenance(&[]);
    private.settings.examples = false;
    let (.., records) = contents(gather_into(Evidence::new(private), &texts));
    assert!(records.iter().all(|record| record.examples.is_empty()));
}

#[test]
fn the_best_examples_are_kept_and_a_repeated_one_at_its_first_place() {
    let rambling = format!("Ann walked{}", " and on".repeat(20));
    let record = record_of(&[
        (&rambling, clause(1.0)),
        ("Ben walked to the shop .", clause(1.0)),
        ("Ben walked to the shop .", clause(1.0)),
        ("Cal walked to the shop .", clause(0.6)),
        ("Dörte walked to the shop .", clause(1.0)),
    ]);
    let kept: Vec<_> =
        record.examples.iter().map(|it| (it.text.as_str(), it.start, it.at)).collect();
    assert_eq!(
        kept,
        [("Ben walked to the shop .", 1004, 4), ("Dörte walked to the shop .", 4006, 6)]
    );
}

#[test]
fn a_long_sentence_is_cut_at_whole_words_around_its_verb() {
    let text = format!("{0} walked {0}", ["größer"; 100].join(" "));
    let example =
        record_of(&[(&text, Clause { verb: TokenId(100), ..clause(1.0) })]).examples.remove(0);
    assert_eq!(example.text, format!("… {0} walked {0} …", ["größer"; 7].join(" ")));
    assert_eq!((example.start, example.at, example.length), (700, 2 + 7 * 7, 6));
}

#[test]
fn evidence_that_was_made_differently_is_refused_whole() {
    let texts = texts(2, 3, 10, 5);
    let evidence = gather(&[], &texts[..2]);
    let conflict = |change: fn(&mut Provenance)| {
        let mut other = provenance(&[]);
        change(&mut other);
        merge(&evidence, gather_into(Evidence::new(other), &texts[2..])).unwrap_err()
    };
    assert!(matches!(conflict(|it| it.grouping.push("role".into())), Conflict::Grouping(..)));
    assert!(matches!(conflict(|it| it.model += 1), Conflict::Model(..)));
    assert_eq!(conflict(|it| it.analysis = Some(2)), Conflict::Analysis);
    assert_eq!(conflict(|it| it.analysis = None), Conflict::Analysis);
    assert_eq!(conflict(|it| it.copula = true), Conflict::Copula(true));
    assert_eq!(conflict(|it| it.cues[1].pattern.clear()), Conflict::Cues("perfect".into()));
    assert_eq!(contents(evidence), contents(gather(&[], &texts[..2])));
}

#[test]
fn thousands_of_documents_come_back_in_the_order_of_their_files() {
    let evidence = Evidence::new(provenance(&[]));
    let named = |number: u32| Document { name: number.to_string(), ..Document::default() };
    for number in (0..10_000).step_by(2) {
        let id = evidence.document(if number < 6000 { "b" } else { "a" }, number);
        evidence.add_document(id, named(number));
    }
    let found: Vec<_> = evidence.finish().documents.map(|(_, document)| document).collect();
    assert!(found.into_iter().eq((6000..10_000).chain(0..6000).step_by(2).map(named)));
}

#[test]
fn an_edited_text_resembles_its_original_and_another_does_not() {
    let sketch = |sentences: std::ops::Range<u32>| {
        let mut wording = Wording::default();
        wording.add("Yes.");
        sentences
            .for_each(|it| wording.add(&format!("This is the sentence with the number {it}.")));
        wording.sketch().unwrap()
    };
    for start in (0..5000).step_by(100) {
        let original = sketch(start..start + 50);
        assert!(Wording::resembles(original, sketch(start + 1..start + 52)));
        assert!(!Wording::resembles(original, sketch(start + 50..start + 100)));
    }
}

#[test]
fn values_that_differ_in_case_name_one_group() {
    let evidence = Evidence::new(provenance(&["genre", "role"]));
    for (number, values) in (0..).zip([["news", "a"], ["News", "b"], ["NEWS", "B"], ["news", "b"]])
    {
        let sizes = vec![(evidence.group(&values.map(|it| Some(it.into()))), Default::default())];
        evidence
            .add_document(evidence.document("", number), Document { sizes, ..Document::default() });
    }
    let groups = evidence.finish().catalogue.groups;
    let groups: Vec<_> =
        groups.iter().map(|it| format!("{:?} {}", it.values, it.documents)).collect();
    assert_eq!(groups, [r#"[Some("NEWS"), Some("B")] 3"#, r#"[Some("NEWS"), Some("a")] 1"#]);
}

#[test]
fn groups_sort_by_number_and_unknown_comes_last() {
    let sorted = [Some("..6"), Some("6..12"), Some("12..18"), Some("Child"), Some("Mother"), None];
    let sorted = sorted.map(|value| vec![value.map(Into::into)]);
    let mut groups = sorted.clone();
    groups.reverse();
    groups.sort_by(compare_groups);
    assert_eq!(groups, sorted);
}
