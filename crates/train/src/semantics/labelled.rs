//! Labelled texts, and the clauses that the tagger and the grammar find in them.

use std::fs::File;
use std::io::BufReader;
use std::path::Path;

use anyhow::{Context, Result};
use flate2::read::MultiGzDecoder;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use verbarium_grammar::Grammar;
use verbarium_semantics::Semantics;
use verbarium_syntax::{Category, Clause, Sentence};
use verbarium_tagger::{Model, Tagger};

use super::propbank::Predicate;

/// A text and its labels.
#[derive(Default, Deserialize)]
pub struct Document {
    /// The source text's name, then perhaps `#` and a paragraph number.
    pub id: String,
    pub text: String,
    #[serde(default)]
    pub labels: Vec<Label>,
    #[serde(default)]
    pub predicates: Vec<Predicate>,
    /// The tagger's analysis, which is made once for all the models.
    #[serde(skip)]
    pub sentences: Vec<Sentence>,
}

/// What is said of a verb, or of one of its dependents. Places count characters.
#[derive(Deserialize)]
pub struct Label {
    pub start: usize,
    pub dependent: Option<usize>,
    pub label: String,
    #[serde(default)]
    pub function: String,
}

/// A clause in its text.
#[derive(Clone, Copy)]
pub struct Occurrence<'document, 'clause> {
    pub document: &'document Document,
    pub sentence: &'document Sentence,
    pub clause: &'clause Clause,
}

impl<'document> Occurrence<'document, '_> {
    pub fn lemma(self) -> &'document str {
        self.sentence.lemma(self.clause.verb)
    }

    /// The labels of the verb and its dependents. Those of *be* are left out.
    pub fn labels(self) -> impl Iterator<Item = &'document Label> {
        let start = (self.lemma() != "be").then(|| self.sentence.start(self.clause.verb));
        self.document.labels.iter().filter(move |label| Some(label.start) == start)
    }

    /// What PropBank says of the clause. No model reads a copular one.
    pub fn predicate(self) -> Option<&'document Predicate> {
        let start = (!self.clause.copular).then(|| self.sentence.start(self.clause.verb))?;
        self.document.predicates.iter().find(|predicate| predicate.start == start)
    }
}

/// Reads gzipped JSON Lines.
pub fn read_lines<Line: DeserializeOwned>(path: &Path) -> Result<Vec<Line>> {
    let read = || -> Result<_> {
        let reader = BufReader::new(MultiGzDecoder::new(File::open(path)?));
        Ok(serde_json::Deserializer::from_reader(reader).into_iter().collect::<Result<_, _>>()?)
    };
    read().with_context(|| format!("cannot read {}", path.display()))
}

/// Gives the texts their sentences, as `learn` would.
pub fn tag(mut documents: Vec<Document>) -> Vec<Document> {
    let mut tagger = Tagger::new(&Model::embedded());
    for Document { text, sentences, .. } in &mut documents {
        tagger.analyse(text, 0, |sentence| sentences.push(sentence.clone()));
    }
    documents
}

/// Whether the models know the verbs.
#[derive(Clone, Copy, PartialEq)]
pub enum Verbs {
    Known,
    /// Each has an invented lemma, in the tree that the tagger gave it.
    Hidden,
}

/// Visits each clause of the texts, as these tables interpret it.
pub fn each_clause<'document>(
    documents: impl IntoIterator<Item = &'document Document>,
    semantics: Semantics,
    verbs: Verbs,
    mut visit: impl FnMut(Occurrence<'document, '_>),
) {
    let (mut grammar, mut clauses) = (Grammar::default().copula(true), Vec::new());
    for document in documents {
        for sentence in &document.sentences {
            let renamed = (verbs == Verbs::Hidden).then(|| rename(sentence));
            let seen = renamed.as_ref().unwrap_or(sentence);
            grammar.clauses_with(sentence, &mut clauses, |clause| semantics.select(seen, clause));
            semantics.interpret(seen, &mut clauses);
            clauses.iter().for_each(|clause| visit(Occurrence { document, sentence, clause }));
        }
    }
}

/// Visits each clause of the texts as the argument model meets it, before anything is selected.
pub fn each_unselected<'document>(
    documents: &'document [Document],
    mut visit: impl FnMut(Occurrence<'document, '_>),
) {
    let (mut grammar, mut clauses) = (Grammar::default(), Vec::new());
    for document in documents {
        for sentence in &document.sentences {
            grammar.clauses(sentence, &mut clauses);
            clauses.iter().for_each(|clause| visit(Occurrence { document, sentence, clause }));
        }
    }
}

fn rename(sentence: &Sentence) -> Sentence {
    let mut renamed = sentence.clone();
    for id in sentence.ids().filter(|&id| sentence[id].category == Category::Verb) {
        renamed.set_lemma(id, "gorp");
    }
    renamed
}
