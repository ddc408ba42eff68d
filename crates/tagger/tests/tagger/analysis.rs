use proptest::prelude::*;
use verbarium_syntax::{Category, Relation, Sentence, Tag, TagHint, TagSet, TokenId};
use verbarium_tagger::training::LONGEST_PASSAGE;
use verbarium_tagger::{Model, Queue, Tagger, cut};

fn analyse(text: &str, offset: usize) -> Vec<Sentence> {
    let mut sentences = Vec::new();
    Tagger::new(&Model::embedded())
        .analyse(text, offset, |sentence| sentences.push(sentence.clone()));
    sentences
}

fn texts(text: &str) -> Vec<String> {
    analyse(text, 0).iter().map(|sentence| sentence.text().to_owned()).collect()
}

/// A line for each token: form, tag, lemma, relation and head.
fn tree(text: &str) -> String {
    let [sentence] = &analyse(text, 0)[..] else { panic!("{text:?} is one sentence") };
    let line = |id: TokenId| {
        let token = sentence[id];
        let head = token.head.map_or("", |head| sentence.form(head));
        let line = format!(
            "{:9}{:5}{:9}{:13}{head}",
            sentence.form(id),
            token.tag,
            sentence.lemma(id),
            token.relation
        );
        line.trim_end().to_owned() + "\n"
    };
    sentence.ids().map(line).collect()
}

#[test]
fn a_plain_sentence() {
    insta::assert_snapshot!(tree("She's given the children two boxes."), @r"
    She      PRP  she      nsubj        given
    's       VBZ  have     aux          given
    given    VBN  give     root
    the      DT   the      det          children
    children NNS  child    iobj         given
    two      CD   two      nummod       boxes
    boxes    NNS  box      obj          given
    .        .    .        punct        given
    ");
}

#[test]
fn sentences_end_where_a_reader_ends_them() {
    assert_eq!(
        texts("Dr. Lee flew to the U.S. on Monday. She liked it."),
        ["Dr. Lee flew to the U.S. on Monday.", "She liked it."]
    );
    assert_eq!(
        texts("\"Go away!\" said the boy. We did."),
        ["\"Go away!\" said the boy.", "We did."]
    );
    assert_eq!(texts("The men were\r\nloading the heavy\r\nboxes at dawn.").len(), 1);
    assert_eq!(
        texts("Bridge Repairs Begin\nWorkers closed the road."),
        ["Bridge Repairs Begin", "Workers closed the road."]
    );
    assert_eq!(texts("we went to the\n\nshop").len(), 2);
}

#[test]
fn a_hyphen_at_a_line_end_joins_a_word_but_not_a_compound() {
    let sentence =
        &analyse("The well-\nknown man opened the half-\r\nworn car-\npet with-\nout care.", 0)[0];
    let words: Vec<&str> = sentence.ids().map(|id| sentence.word(id)).collect();
    assert_eq!(
        words.join(" "),
        "the well - known man opened the half - worn carpet without care ."
    );
}

#[test]
fn a_hyphenated_verb_is_one_token() {
    for gap in ["", "\n"] {
        let sentence = &analyse(&format!("She spot-{gap}checked the well-worn ropes."), 0)[0];
        let lemmas: Vec<&str> = sentence.ids().map(|id| sentence.lemma(id)).collect();
        assert_eq!(lemmas[..5], ["she", "spot-check", "the", "well", "-"]);
        assert_eq!(sentence[TokenId(6)].head, Some(TokenId(1)));
    }
}

#[test]
fn offsets_count_characters() {
    let sentences = analyse("Zoë’s café closed.  André sold it.", 100);
    assert_eq!(sentences[1].form(TokenId(1)), "sold");
    assert_eq!(sentences[1].start(TokenId(1)), 126);
}

#[test]
fn a_supplied_tag_changes_the_tree() {
    let mut tagger = Tagger::new(&Model::embedded());
    let mut duck = |tag| {
        let mut found = None;
        let hints = [TagHint { start: 11, tags: TagSet::of(&[tag]) }];
        tagger.analyse_utterance("We saw her duck .", 0, &hints, |sentence| {
            found = Some(sentence[TokenId(3)])
        });
        found.map(|token| (token.category, token.relation == Relation::Obj)).unwrap()
    };
    assert_eq!(duck(Tag::Nn), (Category::Noun, true));
    assert_eq!(duck(Tag::Vb), (Category::Verb, false));
}

#[test]
fn texts_in_a_queue_are_read_as_each_is_alone() {
    let duck = |tag| vec![TagHint { start: 11, tags: TagSet::of(&[tag]) }];
    let endless = "the dog chased the cat and ".repeat(100);
    // Those with a list of hints are utterances. Some end where the next would go on.
    let texts = [
        ("Zoë’s café closed.  André sold it", None),
        ("self", None),
        ("We saw her duck .", Some(duck(Tag::Nn))),
        ("", Some(vec![])),
        ("We saw her duck .", Some(duck(Tag::Vb))),
        (" \n ", None),
        ("They left. We didn", Some(vec![])),
        ("'t stay", None),
        (&endless, Some(vec![])),
        ("We saw her duck .", Some(duck(Tag::Jj))),
        (&endless, None),
        ("é so we left", None),
    ];
    let (mut tagger, mut queue) = (Tagger::new(&Model::embedded()), Queue::default());
    let (mut alone, mut together) = (Vec::new(), Vec::new());
    for (place, (text, hints)) in texts.iter().enumerate() {
        let keep = |sentence: &mut Sentence| alone.push((place, sentence.clone()));
        if let Some(hints) = hints {
            tagger.analyse_utterance(text, 7 * place, hints, keep);
            queue.push_utterance(text, 7 * place, hints);
        } else {
            tagger.analyse(text, 7 * place, keep);
            queue.push(text, 7 * place);
        }
    }
    tagger.analyse_all(&mut queue, |place, sentence| together.push((place, sentence.clone())));
    assert!(alone.len() > texts.len());
    assert_eq!(together, alone);
    tagger.analyse_all(&mut queue, |_, _| panic!("the queue was not emptied"));
}

#[test]
fn an_endless_sentence_is_read_in_parts_and_loses_no_word() {
    let sentences = analyse(&"the dog chased the cat and ".repeat(500), 0);
    assert_eq!(sentences.iter().map(|sentence| sentence.tokens().len()).sum::<usize>(), 3000);
    assert!(sentences.iter().all(|sentence| sentence.tokens().len() <= LONGEST_PASSAGE));
}

#[test]
fn a_cut_changes_nothing() {
    let text = "Mr. Hale opened the gate. “The sheep ran out.” He met Prof. Ito at No. 4. They tal";
    let at = cut(text).unwrap();
    assert!(text[at..].starts_with("He met"));
    let parts = [analyse(&text[..at], 0), analyse(&text[at..], text[..at].chars().count())];
    assert_eq!(parts.concat(), analyse(text, 0));
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(64))]

    #[test]
    fn any_text_gives_trees(text in "(\\PC|\\s|the |saw |and |, |to |of ){0,300}") {
        for sentence in analyse(&text, 0) {
            for id in sentence.ids() {
                let ancestors = std::iter::successors(Some(id), |&id| sentence[id].head);
                prop_assert!(ancestors.take(LONGEST_PASSAGE + 1).count() <= sentence.tokens().len());
                prop_assert!((0.0..=1.0).contains(&sentence[id].link_confidence));
                prop_assert!((0.0..=1.0).contains(&sentence[id].frame_confidence));
            }
        }
    }
}
