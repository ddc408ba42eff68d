//! The enhanced dependencies of a CoNLL-U file, which add the links that a tree cannot hold.

use std::path::Path;

use anyhow::Result;
use verbarium_corpus::read_treebank;
use verbarium_syntax::{Function, Relation, Sentence, Tag, TokenId};

/// The edges of one sentence, without those of empty nodes.
pub struct Graph(Vec<Edge>);

struct Edge {
    head: TokenId,
    dependent: TokenId,
    label: String,
}

/// As much of a frame as the graph states.
#[derive(PartialEq)]
pub struct Outline {
    /// In active order, so a passive's subject is one.
    pub objects: usize,
    /// Whether there is a clausal or predicative complement.
    pub complement: bool,
}

pub fn read(path: &Path) -> Result<Vec<Graph>> {
    let mut graphs = Vec::new();
    read_treebank(path, |rows| {
        let edges = rows.words.iter().zip(0..).flat_map(|(word, at)| {
            word.edges().filter_map(move |(head, label)| {
                let head = TokenId(head.checked_sub(1)? as u16);
                Some(Edge { head, dependent: TokenId(at), label: label.into() })
            })
        });
        graphs.push(Graph(edges.collect()));
        anyhow::Ok(())
    })?;
    Ok(graphs)
}

impl Graph {
    pub fn outline(&self, sentence: &Sentence, verb: TokenId) -> Outline {
        let has = |labels| self.dependents(sentence, verb, labels).next().is_some();
        let participle = sentence[verb].tag == Tag::Vbn && !has(&["aux"]);
        let unspoken_subject = participle && !has(&["nsubj"]) && !shares_auxiliary(sentence, verb);
        let passive = has(&["aux:pass", "nsubj:pass"])
            || unspoken_subject
            || (participle && sentence[verb].relation == Relation::Xcomp);
        let promoted = passive && !strands(sentence, verb) && !has(&["csubj", "expl"]);
        Outline {
            objects: self.dependents(sentence, verb, &["obj", "iobj"]).count()
                + usize::from(promoted),
            complement: has(&["ccomp", "xcomp"])
                || (has(&["csubj"]) && (passive || has(&["expl"]))),
        }
    }

    /// Whether the verb has an oblique or an adverbial clause with this preposition.
    pub fn has_oblique(&self, sentence: &Sentence, verb: TokenId, marker: &str) -> bool {
        let word = marker.split(' ').next().unwrap_or(marker);
        self.dependents(sentence, verb, &["obl", "advcl"]).any(|edge| {
            let marks =
                |id: TokenId| id == edge.dependent || sentence[id].head == Some(edge.dependent);
            edge.label.split([':', '_']).any(|part| part == word)
                || sentence.ids().any(|id| marks(id) && sentence.word(id) == word)
        })
    }

    /// The dependents that the graph gives the verb and the tree does not, even by a pronoun.
    pub fn implicit(
        &self,
        sentence: &Sentence,
        verb: TokenId,
        function: Function,
    ) -> impl Iterator<Item = TokenId> {
        let labels: &[_] = match function {
            Function::Subject => &["nsubj"],
            Function::Object => &["obj", "iobj"],
            _ => &["obl"],
        };
        let attached = move |id: TokenId| sentence[id].head == Some(verb);
        let by_pronoun =
            move |noun| self.dependents(sentence, noun, &["ref"]).any(|it| attached(it.dependent));
        let edges = self.dependents(sentence, verb, labels).filter(|it| it.label != "nsubj:outer");
        edges.map(|edge| edge.dependent).filter(move |&id| !attached(id) && !by_pronoun(id))
    }

    /// Whether the verb is in a relative clause whose gap the graph does not mark.
    pub fn is_silent(&self, sentence: &Sentence, verb: TokenId) -> bool {
        let inner = |id: TokenId| {
            matches!(sentence[id].relation, Relation::Xcomp | Relation::Ccomp | Relation::Conj)
        };
        let top = std::iter::successors(Some(verb), |&id| sentence[id].head).find(|&id| !inner(id));
        let noun = top
            .filter(|&top| sentence[top].relation == Relation::AclRelcl)
            .and_then(|top| sentence[top].head);
        let returns = |noun: TokenId| {
            let inward = |edge: &Edge| {
                edge.dependent == noun && edge.head > noun && Some(edge.head) != sentence[noun].head
            };
            self.0.iter().any(inward) || self.dependents(sentence, noun, &["ref"]).next().is_some()
        };
        noun.is_some_and(|noun| !returns(noun))
    }

    /// The edges with one of these labels or their subtypes. A coordination counts once.
    fn dependents(
        &self,
        sentence: &Sentence,
        head: TokenId,
        labels: &'static [&str],
    ) -> impl Iterator<Item = &Edge> {
        let repeats = move |id: TokenId| {
            let first = sentence[id].head.filter(|_| sentence[id].relation == Relation::Conj);
            self.0.iter().any(|edge| edge.head == head && Some(edge.dependent) == first)
        };
        self.0.iter().filter(move |edge| {
            edge.head == head
                && labels.iter().any(|label| edge.label.starts_with(label))
                && !repeats(edge.dependent)
        })
    }
}

/// Whether a participle is the second of *has washed and dried*.
fn shares_auxiliary(sentence: &Sentence, verb: TokenId) -> bool {
    let first = sentence[verb].head.filter(|_| sentence[verb].relation == Relation::Conj);
    let helpers = sentence.ids().filter(|&id| first.is_some() && sentence[id].head == first);
    let mut relations = helpers.map(|id| sentence[id].relation);
    relations.rfind(|it| matches!(it, Relation::Aux | Relation::AuxPass)) == Some(Relation::Aux)
}

/// Whether the verb has a preposition with no noun phrase after it.
pub fn strands(sentence: &Sentence, verb: TokenId) -> bool {
    sentence.ids().any(|id| {
        let token = &sentence[id];
        (token.head, token.relation, token.tag) == (Some(verb), Relation::Obl, Tag::In)
    })
}
