//! Arbitrary text for every parser, and arbitrary trees for the grammar.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use strum::VariantArray;
use verbarium_grammar::{
    Cues, FrameLine, Grammar, Pattern, Reading, parse_frame, parse_tree, read_observation_line,
};
use verbarium_syntax::{Category, Relation, Sentence, Span, Tag, Token, TokenId, Voice};

use crate::analyse;

fn seeded() -> ProptestConfig {
    ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(1989),
        failure_persistence: None,
        ..Default::default()
    }
}

/// A well-formed text with a few pieces swapped in, which gets further than noise does.
fn near_notation() -> impl Strategy<Value = String> {
    const SEEDS: &[&str] = &[
        "give up: NP.agent V[past] NP.theme PP(out of).location ADV(slowly) # so",
        "NP V NP PP(with) S(that)",
        "_.agent V[!(past|modal(can)) +oblique(for)[time child[word(*ly|a)]]] (NP|S())? ... | V",
        "V[tag(VBG) relation(root) confidence(0.5) governor[lemma(try)]] NP[role(theme)]*",
        "Dogs=dog/NNS/nsubj>2 bark/VBP/root",
    ];
    let piece = prop_oneof![
        "[\\[\\]()|!*+?.@:#/>=, ]{0,2}",
        "[A-Za-z0-9İ…\t\n]{0,2}",
        any::<char>().prop_map(String::from)
    ];
    let edits = prop::collection::vec((any::<Index>(), 0..4usize, piece), 0..4);
    (select(SEEDS), edits).prop_map(|(seed, edits)| {
        let mut letters: Vec<char> = seed.chars().collect();
        for (at, removed, piece) in edits {
            let at = at.index(letters.len() + 1);
            letters.splice(at..(at + removed).min(letters.len()), piece.chars());
        }
        letters.into_iter().collect()
    })
}

/// Any tree at all over words that the rules look for, with verbs and their relations favoured.
fn any_tree() -> impl Strategy<Value = Sentence> {
    use Relation::*;
    const WORDS: &[&str] = &[
        "'s", "'d", "be", "have", "that", "by", "on", "than", "easy", "thing", "day", ":", "?",
        "w/", "ran", "go", "back", "percent", "it", "as", "for", "slowly", "when", "hour",
    ];
    let relations = [
        Nsubj, NsubjPass, Expl, Csubj, Obj, Iobj, Xcomp, Ccomp, Obl, Case, Conj, AclRelcl, AuxPass,
    ];
    let relation = prop_oneof![select(Relation::VARIANTS), select(relations.to_vec())];
    let category =
        prop_oneof![select(Category::VARIANTS), Just(Category::Verb), Just(Category::Adp)];
    let tag = prop_oneof![select(Tag::VARIANTS), Just(Tag::Vbn)];
    let words =
        prop::collection::vec((select(WORDS), category, tag, relation, any::<Index>()), 1..14);
    let order =
        |words: Vec<_>| (Just(Vec::from_iter(0..words.len() as u16)).prop_shuffle(), Just(words));
    words.prop_flat_map(order).prop_map(|(order, words)| {
        let mut sentence = Sentence::default();
        sentence.reset(&"x".repeat(words.len()), 0);
        for (place, (word, category, tag, relation, head)) in words.into_iter().enumerate() {
            // A head comes earlier in a shuffled order, so there is no cycle.
            let rank = order.iter().position(|&id| usize::from(id) == place).unwrap();
            let head = (rank > 0).then(|| TokenId(order[head.index(rank.min(4))]));
            let mut token = Token::new(Span::from(place..place + 1), category, tag);
            token.link_confidence = [1.0, 0.7, 0.3][rank % 3];
            sentence.push(
                token.linked(head, if head.is_some() { relation } else { Root }),
                word,
                word,
            );
        }
        sentence
    })
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn parsers_accept_or_point_inside_the_text(text in prop_oneof![9 => near_notation(), 1 => any::<String>()]) {
        let (sentence, clauses) = analyse("Ann/NNP/nsubj>2 ate=eat/VBD/root it/PRP/obj>2");
        let errors = [
            parse_frame(&text).err(),
            parse_tree(&text).err(),
            read_observation_line(&text, 0, &mut Sentence::default()).err(),
            Pattern::parse(&text).map(|pattern| pattern.find(&sentence, &clauses[0])).err(),
        ];
        for error in errors.into_iter().flatten() {
            prop_assert!((1..=text.chars().count() + 1).contains(&error.column));
            prop_assert!(!error.message.is_empty());
        }
    }

    #[test]
    fn a_line_prints_as_it_was_written(text in near_notation()) {
        if let Ok(line) = FrameLine::parse(&text) {
            prop_assert!(line.to_string().eq_ignore_ascii_case(&text));
        }
    }

    #[test]
    fn every_verb_of_any_tree_gets_a_sound_clause(sentence in any_tree()) {
        static CUES: std::sync::LazyLock<Cues> = std::sync::LazyLock::new(|| {
            let mut cues = Cues::builtin();
            let own = "a: V[child[word(it|that)] | +object[word(day)]]\nb: V[past] NP | V[+oblique(on)]";
            cues.extend_from(own).unwrap();
            cues
        });
        let mut clauses = Vec::new();
        Grammar::default().clauses(&sentence, &mut clauses);
        let is_verb = |&id: &TokenId| sentence[id].category == Category::Verb;
        let found = clauses.iter().map(|clause| clause.verb).filter(is_verb);
        prop_assert!(sentence.ids().filter(is_verb).eq(found));
        for clause in &clauses {
            let reading = Reading::new(&sentence, clause);
            let written = clause.frame.to_string();
            prop_assert_eq!(parse_frame(&written), Ok(clause.frame.clone()), "{}", reading);
            prop_assert!(Pattern::parse(&written).unwrap().matches(&sentence, clause), "{}", reading);
            for slot in 0..clause.frame.slots.len() as u8 {
                let fillers = clause.dependents.iter().filter(|it| it.slot == Some(slot)).count();
                let agentless = slot == 0 && clause.voice == Voice::Passive;
                prop_assert!(fillers == 1 || (fillers == 0 && agentless), "{}", reading);
            }
            let matched = CUES.iter().filter(|cue| cue.pattern.matches(&sentence, clause));
            let passed = CUES.names_of(CUES.run(&sentence, clause));
            prop_assert!(passed.eq(matched.map(|cue| &cue.name)), "{}", reading);
        }
    }

    #[test]
    fn copulas_change_no_other_clause(sentence in any_tree()) {
        let (mut without, mut with) = (Vec::new(), Vec::new());
        Grammar::default().clauses(&sentence, &mut without);
        Grammar::default().copula(true).clauses(&sentence, &mut with);
        with.retain(|clause| !clause.copular || sentence[clause.verb].category == Category::Verb);
        prop_assert_eq!(with, without);
    }

    #[test]
    fn any_choice_of_arguments_gives_each_a_slot(sentence in any_tree(), choice: u16) {
        let mut clauses = Vec::new();
        Grammar::default().copula(true).clauses_with(&sentence, &mut clauses, |clause| {
            let selectable = clause.dependents.iter_mut().filter(|it| it.is_selectable());
            (0..).zip(selectable).for_each(|(bit, it)| it.argument = choice >> bit & 1 == 1);
        });
        for clause in &clauses {
            prop_assert_eq!(parse_frame(&clause.frame.to_string()), Ok(clause.frame.clone()));
            prop_assert!(clause.dependents.iter().all(|it| !it.argument || it.slot.is_some()));
            let core = Pattern::parse(&format!("core {}", clause.core_frame())).unwrap();
            prop_assert!(core.matches(&sentence, clause));
            clause.dependents.iter().for_each(|it| _ = it.words(&sentence));
        }
    }
}
