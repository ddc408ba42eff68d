//! Scores and mistakes, on pairs of trees that are written out.

use verbarium_corpus::{Corpus, Options};
use verbarium_evidence::Band;
use verbarium_grammar::{Grammar, parse_tree};
use verbarium_pipeline::Pipeline;
use verbarium_pipeline::evaluation::{Counts, Measure, Mistake, Pair, Scores, Side, Treebank};
use verbarium_syntax::TokenId;

const GOLD: &str = "Ann/NNP/nsubj>2 ran=run/VBD/root up/IN/case>4 hills=hill/NNS/obl>2";

/// Scores the second word of two trees over one text.
fn compare(gold: &str, found: &str) -> (Scores, Option<String>) {
    let analysed = [gold, found].map(|tree| {
        let (sentence, mut clauses) = (parse_tree(tree).unwrap(), Vec::new());
        Grammar::default().clauses(&sentence, &mut clauses);
        (sentence, clauses)
    });
    let [gold, found] = analysed.each_ref().map(|(sentence, clauses)| Side {
        sentence,
        token: Some(TokenId(1)),
        clause: clauses.first(),
    });
    let (pair, mut scores) = (Pair { gold, found, sentence_number: 0 }, Scores::default());
    scores.add(pair);
    (scores, Mistake::of(pair).map(|mistake| format!("{}: {}", mistake.kind, mistake.detail)))
}

fn read(rows: &str) -> Result<Treebank, String> {
    let corpus = Corpus::from_bytes("gold.conllu", rows.replace(',', "\t"), Options::default());
    Treebank::read(corpus).map_err(|error| error.to_string())
}

#[test]
fn a_wrong_preposition_counts_against_frame_pp_alone() {
    let (scores, mistake) =
        compare(GOLD, "Ann/NNP/nsubj>2 ran=run/VBD/root up/IN/case>4 hills=hill/NNS/nmod>1");
    assert_eq!(mistake, None);
    assert_eq!(scores.of(Measure::Frame), Counts { gold: 1, found: 1, right: 1 });
    assert_eq!(scores.of(Measure::FramePp), Counts { gold: 1, found: 1, right: 0 });
    assert_eq!(scores.of_band(Band::Sure).precision(), Some(1.0));
    assert_eq!(scores.of(Measure::Object).f1(), None);
}

#[test]
fn a_mistake_names_its_kind_and_the_link_to_blame() {
    let mistake = |found| compare(GOLD, found).1.unwrap();
    assert_eq!(
        mistake("Ann/NNP/nsubj>2 ran=run/VBD/root up/RP/compound:prt>2 hills=hill/NNS/obj>2"),
        "particle: case of another word → compound:prt"
    );
    assert_eq!(
        mistake("Ann/NNP/nsubj>2 ran=run/VBD/root up/JJ/amod>4 hills=hill/NNS/obj>2"),
        "false-object: obl → obj"
    );
    assert_eq!(
        mistake("Ann/NNP/compound>2 ran/NN/root up/IN/case>4 hills=hill/NNS/nmod>2"),
        "missed-verb: VERB → NOUN"
    );
}

#[test]
fn a_verb_that_the_treebank_has_as_a_modifier_is_not_scored() {
    let modifier = "A/DT/det>3 running=run/VBG/amod>3 dog/NN/root";
    assert_eq!(
        compare(modifier, "A/DT/nsubj>2 running=run/VBG/root dog/NN/obj>2"),
        (Scores::default(), None)
    );
}

#[test]
fn verbs_are_paired_by_their_place_in_the_paragraph() {
    let sentence = "1,Zoë,Zoë,PROPN,NNP,_,2,nsubj,_,_\n2,laughed,laugh,VERB,VBD,_,0,root,_,SpaceAfter=No\n3,.,.,PUNCT,.,_,2,punct,_,_\n\n";
    let treebank = read(&format!("{sentence}{sentence}# newpar\n{sentence}")).unwrap();
    let mut places = Vec::new();
    treebank.align(&mut Pipeline::default().analyser(), |pair| {
        let start = |side: Side| side.sentence.start(side.token.unwrap());
        places.push((pair.sentence_number, start(pair.gold), start(pair.found)));
    });
    assert_eq!(places, [(0, 4, 4), (1, 17, 17), (2, 4, 4)]);
}

#[test]
fn a_file_that_is_no_whole_treebank_is_refused() {
    assert!(read("1,Run,run,VERB,VB,_,_,_,_,_\n").unwrap_err().contains("\"Run\" has no tree"));
    assert!(
        read("1,Run,run,VERB,VB,_,0,root,_,_\n\n1,Stop\n").unwrap_err().contains("gold.conllu:3")
    );
    assert_eq!(read("").unwrap_err(), "the treebank has no sentences");
}
