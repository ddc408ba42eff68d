//! PropBank's predicates and arguments, and what its frame files say each argument means.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::rc::Rc;

use anyhow::Result;
use foldhash::HashMap;
use serde::Deserialize;
use verbarium_syntax::{Function, TokenId};

use super::labelled::{self, Document, Occurrence};

/// A body of labelled text.
pub struct Source {
    pub documents: Vec<Document>,
    pub origin: Origin,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    /// Running text that people labelled.
    Treebank,
    /// The frame files' examples, which were chosen to show arguments and often omit adjuncts.
    Examples,
    /// Running text that the teacher labelled.
    Silver,
}

impl Origin {
    /// How much one of its labels counts.
    pub fn weight(self) -> f32 {
        match self {
            Self::Treebank => 2.0,
            Self::Examples => 1.0,
            Self::Silver => 0.3,
        }
    }
}

#[derive(Deserialize)]
pub struct Predicate {
    pub start: usize,
    pub sense: String,
    pub arguments: Vec<Argument>,
}

/// A phrase with its label. In PropBank's terms an adjunct is an argument too, labelled `ARGM`.
#[derive(Deserialize)]
pub struct Argument {
    pub label: String,
    pub start: usize,
    pub end: usize,
    /// The kind of phrase, in the Penn Treebank's terms.
    pub form: Option<String>,
    /// What a numbered argument is in its verb's sense.
    #[serde(skip)]
    pub meaning: Option<Rc<Meaning>>,
}

impl Argument {
    /// The label, without the mark of a relative pronoun or of a phrase in two parts.
    pub fn name(&self) -> &str {
        self.label.trim_start_matches("R-").trim_start_matches("C-")
    }

    pub fn is_numbered(&self) -> bool {
        !self.name().starts_with("ARGM")
    }

    pub fn holds(&self, place: usize) -> bool {
        (self.start..self.end).contains(&place)
    }
}

/// One role of one sense.
#[derive(Deserialize)]
pub struct Meaning {
    /// PropBank's function tag, such as `GOL`.
    pub function: String,
    pub description: String,
    /// Its names in each of the verb's VerbNet classes.
    pub verbnet: Vec<String>,
}

impl Meaning {
    /// Whether VerbNet gives it any of these names.
    pub fn is(&self, names: &[&str]) -> bool {
        self.verbnet.iter().any(|name| names.contains(&name.as_str()))
    }
}

#[derive(Deserialize)]
pub struct Sense {
    pub sense: String,
    verbs: Vec<String>,
    pub roles: BTreeMap<String, Rc<Meaning>>,
}

/// The frame files.
pub struct Senses {
    by_name: HashMap<String, Rc<Sense>>,
    by_verb: HashMap<String, Vec<Rc<Sense>>>,
}

impl Senses {
    pub fn read(path: &Path) -> Result<Self> {
        let mut senses: Vec<Rc<Sense>> = labelled::read_lines(path)?;
        senses.sort_by(|a, b| a.sense.cmp(&b.sense));
        let mut by_verb: HashMap<_, Vec<_>> = HashMap::default();
        for sense in &senses {
            for verb in &sense.verbs {
                by_verb.entry(verb.clone()).or_default().push(sense.clone());
            }
        }
        let by_name = senses.into_iter().map(|sense| (sense.sense.clone(), sense)).collect();
        Ok(Self { by_name, by_verb })
    }

    /// The verbs that have no particle.
    pub fn verbs(&self) -> impl Iterator<Item = &str> {
        self.by_verb.keys().map(String::as_str).filter(|verb| !verb.contains('_'))
    }

    /// The senses of a verb, written as `give` or `give_up`, in the order of their numbers.
    pub fn of(&self, verb: &str) -> &[Rc<Sense>] {
        self.by_verb.get(verb).map_or(&[], Vec::as_slice)
    }

    /// The function tags and VerbNet names of the roles past the first two, in any sense of a verb.
    /// A verb that has senses may also have `none` of them, and `no extent`.
    pub fn further_roles(&self, verb: &str) -> Vec<&str> {
        let roles = self.of(verb).iter().flat_map(|sense| &sense.roles);
        let further = roles.filter(|(label, _)| ("ARG2"..="ARG5").contains(&label.as_str()));
        let names = further.flat_map(|(_, role)| role.verbnet.iter().chain([&role.function]));
        let names: BTreeSet<_> = names.map(String::as_str).collect();
        let lacks = [("none", names.is_empty()), ("no extent", !names.contains("EXT"))];
        let lacks = lacks.into_iter().filter(|it| it.1 && !self.of(verb).is_empty());
        names.into_iter().chain(lacks.map(|it| it.0)).collect()
    }

    /// Gives each numbered argument its meaning.
    pub fn explain(&self, mut documents: Vec<Document>) -> Vec<Document> {
        for predicate in documents.iter_mut().flat_map(|document| &mut document.predicates) {
            let Some(sense) = self.by_name.get(&predicate.sense) else { continue };
            for argument in &mut predicate.arguments {
                argument.meaning = sense.roles.get(argument.name()).cloned();
            }
        }
        documents
    }
}

impl Predicate {
    /// The argument that a dependent's head stands for. A phrase that the tagger lifted out of the
    /// subject or an object is none.
    pub fn argument(&self, occurrence: Occurrence, head: TokenId) -> Option<&Argument> {
        let Occurrence { sentence, clause, .. } = occurrence;
        let argument = self.arguments.iter().find(|it| it.holds(sentence.start(head)))?;
        let nominals = clause.dependents.iter().filter(|it| {
            matches!(it.function, Function::Subject | Function::Object | Function::IndirectObject)
        });
        let mut inside = nominals
            .filter_map(|it| it.head)
            .filter(|&other| argument.holds(sentence.start(other)));
        inside.next().is_none_or(|first| first == head).then_some(argument)
    }
}
