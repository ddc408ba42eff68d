//! Reads the teacher's output: CoNLL-U in which each dependent that heads an argument of its verb
//! has `Role=ARG0:PAG:agent+experiencer` or `Role=ARGM-TMP` in its last column.

use std::fs;
use std::iter::successors;
use std::path::Path;
use std::rc::Rc;

use anyhow::{Context, Result, ensure};
use foldhash::HashMap;
use verbarium_corpus::conllu::{Spacing, Word};
use verbarium_corpus::read_treebank;
use verbarium_semantics::Key;
use verbarium_syntax::{Category, Relation, Sentence, TokenId};

use super::labelled::{self, Document};
use super::propbank::{Argument, Meaning, Predicate, Sense, Senses};

/// A tagged document for each sentence that has one of the first few uses in its file of a verb
/// form, or of a verb with a preposition. So every genre is heard, and rare verbs are not drowned by common ones.
pub fn read(folder: &Path, uses: usize, senses: &Senses) -> Result<Vec<Document>> {
    let entries = fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()));
    let mut files = entries?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    files.retain(|file| file.to_string_lossy().ends_with(".conllu.gz"));
    ensure!(!files.is_empty(), "{} has no .conllu.gz file", folder.display());
    files.sort();

    let mut documents = Vec::new();
    for file in &files {
        let mut seen: HashMap<Key, usize> = HashMap::default();
        read_treebank(file, |rows| {
            let count = |key| *seen.entry(key).and_modify(|it| *it += 1).or_insert(1);
            if novelties(rows.words).map(count).min().is_some_and(|count| count <= uses) {
                documents.push(document(rows.words));
            }
            anyhow::Ok(())
        })?;
    }
    let mut documents = labelled::tag(documents);
    for Document { predicates, sentences, .. } in &mut documents {
        for predicate in predicates {
            let sense = sentences.iter().find_map(|it| likeliest_sense(predicate, it, senses));
            predicate.sense = sense.unwrap_or_default();
        }
    }
    Ok(documents)
}

/// A key for each verb form of a sentence, and for each verb with a percentage or a preposition.
fn novelties(words: &[Word]) -> impl Iterator<Item = Key> {
    let head = |word: &Word| words.get(word.head()?.checked_sub(1)?);
    words.iter().filter_map(move |word| match word.upos() {
        "VERB" => Some(Key::of(word.form())),
        _ if matches!(word.form(), "%" | "percent" | "cent") => Some(
            Key::of(head(word).filter(|it| it.upos() == "VERB")?.form()).and(Key::of(word.form())),
        ),
        "ADP" => {
            let verb = head(head(word)?).filter(|it| it.upos() == "VERB")?;
            Some(Key::of(verb.form()).and(Key::of(word.form())))
        }
        _ => None,
    })
}

fn document(words: &[Word]) -> Document {
    let (mut text, mut length, mut starts) = (String::new(), 0, Vec::new());
    for word in words {
        let space = if word.after == Spacing::None { "" } else { " " };
        starts.push(length);
        text.extend([word.form(), space]);
        length += word.form().chars().count() + space.len();
    }
    let head = |word: usize| words[word].head()?.checked_sub(1).filter(|&head| head < words.len());
    let mut phrases: Vec<_> = starts.iter().map(|&start| start..start + 1).collect();
    for (word, &start) in starts.iter().enumerate() {
        for ancestor in successors(head(word), |&word| head(word)).take(words.len()) {
            let phrase = &mut phrases[ancestor];
            *phrase = phrase.start.min(start)..phrase.end.max(start + 1);
        }
    }

    let argument = |verb: usize, word: usize| {
        let mut parts = words[word].misc("Role")?.split(':');
        let label = parts.next()?.to_owned();
        // A phrase in two parts would cover the others, so its head stands for it.
        let is_split = phrases[word].contains(&starts[verb]);
        let phrase = if is_split { starts[word]..starts[word] + 1 } else { phrases[word].clone() };
        let meaning = parts.next().map(|function| Meaning {
            function: function.to_owned(),
            description: String::new(),
            verbnet: parts.flat_map(|it| it.split_terminator('+')).map(Into::into).collect(),
        });
        let meaning = meaning.map(Rc::new);
        Some(Argument { label, start: phrase.start, end: phrase.end, form: None, meaning })
    };
    let predicate = |verb: usize| {
        let children = (0..words.len()).filter(|&word| head(word) == Some(verb));
        let arguments = children.filter_map(|word| argument(verb, word)).collect();
        Predicate { start: starts[verb], sense: String::new(), arguments }
    };
    let verbs = (0..words.len()).filter(|&word| words[word].category() == Some(Category::Verb));
    Document { predicates: verbs.map(predicate).collect(), text, ..Document::default() }
}

/// The frame files know a rare verb's roles better than the teacher does, so its tags only choose
/// among their senses.
fn likeliest_sense(predicate: &Predicate, sentence: &Sentence, senses: &Senses) -> Option<String> {
    let mut verbs = sentence.ids().filter(|&id| sentence[id].category == Category::Verb);
    let verb = verbs.find(|&id| sentence.start(id) == predicate.start)?;
    let lemma = sentence.lemma(verb);
    let is_particle = |&id: &TokenId| {
        (sentence[id].head, sentence[id].relation) == (Some(verb), Relation::CompoundPrt)
    };
    let particle = sentence.ids().find(is_particle);
    let phrasal = particle.map(|id| senses.of(&format!("{lemma}_{}", sentence.word(id))));
    let candidates = phrasal.unwrap_or_default().iter().chain(senses.of(lemma));
    Some(candidates.min_by_key(|sense| disagreement(sense, &predicate.arguments))?.sense.clone())
}

fn disagreement(sense: &Sense, arguments: &[Argument]) -> usize {
    let guesses = arguments.iter().filter_map(|it| Some((it.name(), it.meaning.as_ref()?)));
    let costs = guesses.map(|(name, guess)| {
        sense.roles.get(name).map_or(4, |role| {
            let is_named = guess.verbnet.iter().all(|name| role.verbnet.contains(name))
                && guess.verbnet.is_empty() == role.verbnet.is_empty();
            2 * usize::from(role.function != guess.function) + usize::from(!is_named)
        })
    });
    costs.sum()
}
