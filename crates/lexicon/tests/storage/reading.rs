use std::collections::BTreeSet;

use verbarium_evidence::{Band, Document, Evidence, Source, Usage, Verb, summed};
use verbarium_lexicon::{Entry, Lexicon, Outline, Parts, Problem, Selection};
use verbarium_syntax::{Category, Clause, Feature, Sentence, Span, Tag, Token, TokenId};

use crate::Stored;
use crate::sample::{Text, gather, provenance, sentence, texts};

fn corpus() -> Vec<Text> {
    texts(4, 12, 80, 6)
}

/// Everything but the examples, of which each group keeps its own.
fn counts(lexicon: &Lexicon, selection: &Selection) -> Vec<Entry> {
    let mut entries = crate::entries(lexicon, selection);
    for entry in &mut entries {
        entry.examples.clear();
        // Frames are numbered differently in a lexicon that has fewer of them.
        entry.frames.iter_mut().for_each(|frame| frame.id = 0);
        entry.cores.iter_mut().for_each(|row| (row.frame, row.core) = (0, 0));
        entry.documents.iter_mut().for_each(|row| row.frame = 0);
    }
    entries
}

#[test]
fn pooled_groups_equal_a_lexicon_that_has_none() {
    let [grouped, plain] = [&["role"][..], &[]].map(|by| Stored::new(gather(by, &corpus())));
    let (grouped, plain) = (grouped.open(), plain.open());
    assert_eq!(grouped.groups().len(), 3);
    assert_eq!(counts(&grouped, &grouped.everything()), counts(&plain, &plain.everything()));
    assert_eq!(
        grouped.totals(&grouped.everything()).unwrap(),
        plain.totals(&plain.everything()).unwrap()
    );
}

#[test]
fn picked_groups_equal_a_lexicon_of_their_text_alone() {
    let (grouped, mut spoken) = (Stored::new(gather(&["role"], &corpus())), corpus());
    spoken.iter_mut().for_each(|text| text.lines.retain(|line| line.speaker.is_some()));
    let alone = Stored::new(gather(&[], &spoken));
    let (grouped, alone) = (grouped.open(), alone.open());
    let (picked, all) = (grouped.select(|group| group.values[0].is_some()), alone.everything());

    assert_eq!(counts(&grouped, &picked), counts(&alone, &all));
    assert_eq!(grouped.totals(&picked).unwrap(), alone.totals(&all).unwrap());
    assert_eq!(grouped.background(&picked).unwrap(), alone.background(&all).unwrap());
    let noun =
        |lexicon: &Lexicon, selection| lexicon.filler_totals(selection).unwrap().get("nöun0");
    assert!(noun(&alone, &all) > 0 && noun(&grouped, &picked) == noun(&alone, &all));
}

#[test]
fn an_entry_has_the_documents_ages_and_places_of_its_clauses() {
    let (corpus, stored) = (corpus(), Stored::new(gather(&["role"], &corpus())));
    let lexicon = stored.open();
    let entry = lexicon.entry(&Verb::named("verb5 up"), &lexicon.everything()).unwrap();

    let lines = corpus.iter().flat_map(|text| text.lines.iter().map(move |line| (text, line)));
    let lines = lines.filter(|(_, it)| {
        it.sentence.lemma(it.clause.verb) == "verb5" && it.clause.particle.is_some()
    });
    let uses = lines.clone();
    let documents: BTreeSet<_> = uses.clone().map(|(text, _)| text.document.hash).collect();
    assert_eq!(
        (entry.uses(), entry.document_count()),
        (uses.clone().count() as u64, documents.len() as u64)
    );
    assert_eq!(entry.first_age(), uses.filter_map(|(text, _)| text.age).reduce(f32::min));

    assert!(entry.examples.len() > 2);
    for example in &entry.examples {
        assert!(lines.clone().any(|(text, line)| {
            let (sentence, verb) = (&line.sentence, line.clause.verb);
            (text.document.name.as_str(), sentence.start(verb) as u64)
                == (&example.document, example.start)
                && (sentence.text(), sentence[verb].span.range())
                    == (&example.text, example.verb.clone())
        }));
    }
}

#[test]
fn the_views_agree_with_the_entries() {
    let stored = Stored::new(gather(&[], &corpus()));
    let lexicon = stored.open();
    let entry = lexicon.entry(&Verb::named("verb1"), &lexicon.everything()).unwrap();
    let check = |columns: &str, view: &str, mut expected: Vec<String>| {
        let mut found = stored.sql(&format!(
            "SELECT {columns} FROM {view} WHERE lemma = 'verb1' AND particle IS NULL AND entry = 'verb1'"
        ));
        found.sort();
        expected.sort();
        assert!(!expected.is_empty());
        assert_eq!(found, expected, "{view}");
    };
    fn cell(value: Option<impl ToString>) -> String {
        value.map(|value| value.to_string()).unwrap_or_default()
    }
    let names: Vec<_> = lexicon.provenance().cue_names().collect();
    let tests = |set: verbarium_syntax::CueSet| {
        set.iter().map(|it| names[it]).collect::<Vec<_>>().join(" ")
    };
    let documents = lexicon.document_names().unwrap();

    check("uses", "verbs", vec![entry.uses().to_string()]);
    let frames = (entry.frames.iter()).map(|it| {
        format!("{}|{}|{}|{}|{}", it.frame, it.count, it.passive, it.doubtful, cell(it.first_age))
    });
    check("frame, count, passive, doubtful, first_age", "frame_counts", frames.collect());
    check(
        "test, count",
        "test_counts",
        names.iter().zip(&entry.cues).map(|(it, n)| format!("{it}|{n}")).collect(),
    );
    check(
        "form, count",
        "form_counts",
        entry.forms.iter().map(|(form, n)| format!("{form}|{n}")).collect(),
    );
    let usages = entry.counts.usages.iter().map(|it| {
        let (agent, marker) =
            (cell(it.observation.get(Feature::Agt).map(u8::from)), cell(it.observation.marker()));
        let (tests, subject, object) = (tests(it.cues), cell(it.subject), cell(it.object));
        let Usage { frame, core, voice, band, count, .. } = it;
        let core = cell(core.as_ref());
        format!("{frame}|{core}|{voice}|{band}|{agent}|{marker}|{tests}|{subject}|{object}|{count}")
    });
    let keys =
        "frame, core_frame, voice, band, agt, tac_marker, tests, subject_class, object_class";
    let pooled = format!(
        "(SELECT lemma, particle, entry, {keys}, sum(count) AS count FROM usage_counts
          GROUP BY lemma, particle, obj, theme, tao, loc, inst, dat, tac, inst_as_subj, {keys})"
    );
    check(&format!("{keys}, count"), &pooled, usages.collect());
    let rows = entry.documents.iter().map(|it| {
        format!(
            "{}|{}|{}",
            lexicon.frames()[it.frame as usize],
            documents[it.document as usize],
            it.count
        )
    });
    check("frame, document, count", "document_counts", rows.collect());
    let fillers = (entry.counts.fillers.iter()).map(|it| {
        format!("{}|{}|{}|{}|{}", it.frame, it.slot, it.lemma, cell(it.noun_class), it.count)
    });
    check("frame, slot, filler, noun_class, count", "filler_counts", fillers.collect());
    let examples = entry.examples.iter().map(|it| {
        let (verb, tests) = (&it.text[it.verb.clone()], tests(it.cues));
        format!(
            "{}|{}|{}|{tests}|{}|{}|{verb}|{}",
            it.frame, it.voice, it.band, it.document, it.start, it.text
        )
    });
    check(
        "frame, voice, band, tests, document, start, verb, sentence",
        "examples",
        examples.collect(),
    );
    assert!(entry.examples_of_frame(&entry.frames[0].frame).all(|it| it.band != Band::Doubtful));

    let by_core = lexicon.entry(entry.verb(), &lexicon.everything().by_core_frames()).unwrap();
    let cores = by_core.frames.iter().map(|it| format!("{}|{}|{}", it.frame, it.count, it.passive));
    check("core_frame, count, passive", "core_frame_counts", cores.collect());
    let constructions = entry.constructions.iter().map(|(it, count)| format!("{it}|{count}"));
    let known = "(SELECT * FROM construction_counts WHERE construction NOTNULL)";
    check("construction, count", known, constructions.collect());
    let rows =
        entry.document_constructions.iter().map(|((id, it), count)| format!("{id}|{it}|{count}"));
    let pooled =
        "(SELECT *, sum(count) AS uses FROM document_shape_counts WHERE construction NOTNULL
                   GROUP BY entry, document_id, construction)";
    check("document_id, construction, uses", pooled, rows.collect());
    let expressions = entry.expressions.iter().map(|(it, count)| {
        format!(
            "{}|{}|{}|{count}",
            it.determiner,
            cell(it.noun.as_ref()),
            cell(it.preposition.as_ref())
        )
    });
    check("determiner, noun, preposition, count", "expression_counts", expressions.collect());
    let arguments = by_core.fillers.iter().map(|filler| filler.count).sum::<u64>();
    check("sum(count * argument)", "filler_shape_counts", vec![arguments.to_string()]);
    assert_eq!(stored.sql("SELECT entry FROM verbs WHERE lemma = 'verb1'"), ["verb1", "verb1 up"]);
}

#[test]
fn an_entry_can_list_its_uses_under_core_frames() {
    let (corpus, stored) = (corpus(), Stored::new(gather(&["role"], &corpus())));
    let lexicon = stored.open();
    let entry =
        lexicon.entry(&Verb::named("verb0"), &lexicon.everything().by_core_frames()).unwrap();
    let lines = corpus.iter().flat_map(|text| &text.lines);
    let clauses = lines.filter(|it| Verb::of(&it.sentence, &it.clause) == entry.verb);
    for row in &entry.frames {
        let uses =
            clauses.clone().filter(|line| line.clause.core_frame() == row.frame).count() as u64;
        let full = entry.cores.iter().filter(|it| it.core == row.id).map(|it| it.count).sum();
        assert_eq!((row.count, full), (uses, uses));
        for slot in 0..row.frame.slots.len() as u8 {
            let fillers =
                entry.fillers.iter().filter(|it| *it.frame == row.frame && it.slot == slot);
            assert_eq!(fillers.map(|it| it.count).sum::<u64>(), uses);
        }
        assert!(entry.examples_of_frame(&row.frame).next().is_some() && *row.documents > 0);
    }
    assert!(entry.frames.len() < entry.cores.len());
}

#[test]
fn the_quicker_ways_to_read_agree_with_whole_entries() {
    let stored = Stored::new(gather(&["role"], &corpus()));
    let lexicon = stored.open();
    let pieces = lexicon.split(&lexicon.everything().by_core_frames(), &["role"]).unwrap();
    for selection in pieces.into_iter().map(|it| it.1).chain([lexicon.everything()]) {
        let entries = lexicon.entries(&selection, Parts::ALL).unwrap();
        let outline = |entry: &Entry| Outline {
            verb: entry.verb.clone(),
            frames: summed(entry.used_frames().iter().map(|it| (it.id, it.count))),
            cues: entry.cues.to_vec(),
        };
        let outlines: Vec<_> = entries.iter().map(outline).collect();
        assert!(!outlines.is_empty());
        assert_eq!(lexicon.outlines(None, &selection).unwrap(), outlines);
        let usages = lexicon.entries(&selection, Parts::USAGES).unwrap();
        assert_eq!(usages[0].counts.usages, entries[0].counts.usages);

        let mut left = lexicon.expression_totals(&selection).unwrap();
        assert!(!left.nouns.is_empty());
        for (it, count) in entries.iter().flat_map(|entry| &entry.expressions) {
            *match &it.noun {
                Some(noun) => &mut left.nouns.get_mut(noun).unwrap()[it.determiner as usize],
                None => left.prepositions.get_mut(it.preposition.as_ref().unwrap()).unwrap(),
            } -= count;
        }
        assert!(left.nouns.values().flatten().chain(left.prepositions.values()).all(|&it| it == 0));
    }
}

#[test]
#[should_panic = "read without Parts(DOCUMENTS)"]
fn a_part_that_was_not_read_is_never_taken_for_zero() {
    let stored = Stored::new(gather(&[], &corpus()));
    let lexicon = stored.open();
    lexicon.entries(&lexicon.everything(), Parts::FILLERS).unwrap()[0].document_count();
}

#[test]
fn a_sentence_that_shows_two_verbs_is_stored_once() {
    let evidence = Evidence::new(provenance(&[]));
    let source = Source { document: evidence.document("", 0), ..Source::default() };
    let clauses = [1, 3].map(|verb| Clause { verb: TokenId(verb), ..Clause::default() });
    evidence.intake().add(
        &source,
        &sentence(&["Ann", "knocked", "and", "waited"], 0),
        &clauses,
        |_| 0,
    );
    evidence.add_document(source.document, Document::default());
    let stored = Stored::new(evidence);
    assert_eq!(stored.sql("SELECT verb FROM examples"), ["knocked", "waited"]);
    assert_eq!(stored.sql("SELECT text FROM example_sentences"), ["Ann knocked and waited"]);
}

#[test]
fn groups_have_a_view_and_an_unknown_field_is_an_error() {
    let stored = Stored::new(gather(&["role"], &corpus()));
    assert_eq!(
        stored.sql("SELECT * FROM group_values"),
        ["0|role|Child", "1|role|Mother", "2|role|"]
    );
    let error = stored.open().field("age").unwrap_err();
    insta::assert_snapshot!(error.problem, @r#"this lexicon does not keep "age" apart (it has role)"#);
}

#[test]
fn a_verb_is_found_by_any_form_and_a_misspelling_gets_a_suggestion() {
    let evidence = Evidence::new(provenance(&[]));
    let source = Source { document: evidence.document("", 0), ..Source::default() };
    evidence.add_document(source.document, Document::default());
    let uses = [
        ("broke", "break", 300),
        ("broke", "broke", 1),
        ("found", "find", 50),
        ("founded", "found", 5),
    ];
    for (form, lemma, count) in uses {
        let mut sentence = Sentence::default();
        sentence.reset(form, 0);
        let verb = sentence.push(
            Token::new(Span::from(0..form.len()), Category::Verb, Tag::Vbd),
            form,
            lemma,
        );
        evidence.intake().add(
            &source,
            &sentence,
            &vec![Clause { verb, confidence: 1.0, ..Clause::default() }; count],
            |_| 0,
        );
    }
    let stored = Stored::new(evidence);
    let lexicon = stored.open();
    let found =
        |typed| lexicon.find(typed).unwrap().iter().map(Verb::to_string).collect::<Vec<_>>();

    assert_eq!(found("Broke"), ["break", "broke"]);
    assert_eq!(found("to broke"), ["broke", "break"]);
    assert_eq!(found("found"), ["found", "find"]);
    assert_eq!(found(" to break "), ["break"]);
    assert!(found("\"").is_empty() && found("").is_empty() && found("break up").is_empty());
    for typed in ["braek", "break up"] {
        let Problem::UnknownVerb { suggestions, .. } = lexicon.resolve(typed).unwrap_err().problem
        else {
            panic!()
        };
        assert_eq!(suggestions, [Verb::named("break")]);
    }
}
