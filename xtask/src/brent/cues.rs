//! The precision and recall of the cues that the learner accepts, from raw text.

use std::path::Path;

use anyhow::{Context, Result};
use verbarium_grammar::Pattern;
use verbarium_pipeline::Pipeline;
use verbarium_pipeline::evaluation::{Counts, Pair, Side, Treebank};
use verbarium_syntax::{Category, Function, TokenId};
use verbarium_workbench::text::points;

use super::baseline;
use crate::data::{TREEBANKS, treebank};
use crate::markdown::{figures, row};

const MEASURES: [&str; 4] =
    ["Progressive", "*-ly* adverb", "Progressive, no parser", "*-ly* adverb, no parser"];

pub fn section(pipeline: &Pipeline, data: &Path, list_mistakes: bool) -> Result<String> {
    let tests = pipeline.cues();
    let test = |name| tests.iter().find(|it| it.name == name).context("a built-in test is missing");
    let progressive = &test("progressive")?.pattern;
    // Rate adverbs are too rare to measure, so their test is tried on every adverb in -ly.
    let adverb = test("rate-adverb")?.definition.replace(&tests.words("rate").join("|"), "*ly");
    let adverb = Pattern::parse(&adverb)?;

    let mut counts = [[Counts::default(); TREEBANKS.len() + 1]; MEASURES.len()];
    for (set, name) in TREEBANKS.iter().enumerate() {
        let treebank = Treebank::open(&[treebank(data, "dev", name)])?;
        treebank.align(&mut pipeline.analyser(), |pair| {
            let Pair { gold, found, .. } = pair;
            let is_verb = |id| Some(id) == found.token;
            let claims = [
                (true_progressive(gold), witnesses(found, progressive, is_verb)),
                (
                    true_adverbs(gold),
                    witnesses(found, &adverb, |it| !is_verb(it) && is_ly(found, it)),
                ),
                (true_progressive(gold), unparsed_progressive(found)),
                (true_adverbs(gold), unparsed_adverbs(found)),
            ];
            for (measure, (right, claimed)) in
                claims.iter().enumerate().filter(|_| pair.is_scored())
            {
                counts[measure][set].add(right, claimed);
                counts[measure][TREEBANKS.len()].add(right, claimed);
                if let Some(verb) = found.token.filter(|_| list_mistakes && measure < 2)
                    && claimed.iter().any(|claim| !right.contains(claim))
                {
                    let (verb, text) = (found.sentence.form(verb), found.sentence.text());
                    eprintln!("{name}, {}, {verb}: {text}", MEASURES[measure]);
                }
            }
        });
    }
    let cell = |it: &Counts| [it.precision(), it.recall()].map(points).join(" / ");
    let rows = MEASURES.iter().zip(&counts).map(|(name, counts)| {
        let size = counts[TREEBANKS.len()].gold.to_string();
        row(name, std::iter::once(size).chain(counts.iter().map(cell)))
    });
    let header = ["Precision / recall, %", "In the treebanks", "CHILDES", "EWT", "GUM", "Together"];
    Ok(format!("## Cues against the dev treebanks\n\n{}", figures(1, &header, rows)))
}

/// A claim is the place of a word in its paragraph.
type Claims = Vec<usize>;

fn places(side: Side, words: impl IntoIterator<Item = TokenId>) -> Claims {
    words.into_iter().map(|id| side.sentence.start(id)).collect()
}

fn is_ly(side: Side, word: TokenId) -> bool {
    side.sentence.word(word).ends_with("ly")
}

/// Every progressive but the future's *be going to*.
fn true_progressive(gold: Side) -> Claims {
    let has_infinitive = gold.attached().any(|(it, _)| it.function == Function::Infinitive);
    let verb = gold.clause.filter(|clause| clause.progressive).map(|clause| clause.verb);
    places(gold, verb.filter(|&verb| !(has_infinitive && gold.sentence.lemma(verb) == "go")))
}

fn true_adverbs(gold: Side) -> Claims {
    let adverbs =
        gold.attached().filter(|&(it, id)| it.function == Function::Adverb && is_ly(gold, id));
    places(gold, adverbs.map(|(_, id)| id))
}

fn unparsed_progressive(found: Side) -> Claims {
    places(found, found.token.filter(|&verb| baseline::is_progressive(found.sentence, verb)))
}

fn unparsed_adverbs(found: Side) -> Claims {
    let sentence = found.sentence;
    let adverbs =
        sentence.ids().filter(|&id| sentence[id].category == Category::Adv && is_ly(found, id));
    let modifies = |&id: &TokenId| {
        baseline::modified_by(sentence, id).is_some_and(|it| Some(it) == found.token)
    };
    places(found, adverbs.filter(modifies))
}

/// Some of the words by which the verb passes a test.
fn witnesses(found: Side, test: &Pattern, is_wanted: impl Fn(TokenId) -> bool) -> Claims {
    let words = found.clause.and_then(|clause| test.find(found.sentence, clause));
    places(found, words.into_iter().flatten().filter(|&id| is_wanted(id)))
}
