//! The trees of one file, in a form compact enough to hold tens of millions of tokens.

use std::ops::{ControlFlow, Range};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use foldhash::HashMap;
use rayon::prelude::*;
use verbarium_corpus::conllu::{Rows, Spacing};
use verbarium_corpus::{Content, Corpus, Event, Item, Options, read_treebank};
use verbarium_syntax::{Category, Relation, Sentence, Tag};
use verbarium_tagger::training::{CLASSES, Gap, Inflection};
use verbarium_tagger::{Model, Tagger};

use super::tree::{Node, Tree};

#[derive(Default)]
pub struct Treebank {
    /// Each distinct written form, and its uses.
    pub forms: Vec<(String, u32)>,
    /// How often each folded form had each lemma.
    pub lemmas: HashMap<(String, Inflection, String), u32>,
    ids: HashMap<String, u32>,
    words: Vec<Word>,
    places: Vec<Place>,
    held_out: Vec<Place>,
}

#[derive(Clone)]
struct Place {
    words: Range<usize>,
    opens_paragraph: bool,
}

#[derive(Clone, Copy)]
pub struct Word {
    /// Its place in [`Treebank::forms`].
    pub form: u32,
    pub label: Label,
    gap: Gap,
}

/// What the network is to say of a token.
#[derive(Clone, Copy)]
pub struct Label {
    /// Its head's place in the sentence; a root is its own head.
    pub head: u16,
    /// Its place in [`CLASSES`].
    pub class: u8,
    pub relation: Relation,
}

impl Label {
    pub fn category(self) -> Category {
        CLASSES[usize::from(self.class)].0
    }

    pub fn tag(self) -> Tag {
        CLASSES[usize::from(self.class)].1
    }
}

/// Reads these files, and those in these folders, side by side.
pub fn each_file(
    paths: &[PathBuf],
    read: impl Fn(&Path) -> Result<Treebank> + Sync,
) -> Result<Vec<Treebank>> {
    let mut files = Vec::new();
    for path in paths {
        let corpus = Corpus::open([path], Options::default())?;
        files.extend(corpus.paths().map(Path::to_owned));
    }
    let read = |path: &PathBuf| {
        let treebank = read(path)?;
        ensure!(!treebank.places.is_empty(), "{} gives no trees", path.display());
        Ok(treebank)
    };
    files.par_iter().with_max_len(1).map(read).collect()
}

/// Sets aside one run of trees in twenty-five, on which confidences are calibrated.
pub fn hold_out(treebanks: &mut [Treebank]) {
    let mut is_held = (0..).map(|index| index / 20 % 25 == 24);
    for treebank in treebanks {
        let places = treebank.places.drain(..);
        (treebank.held_out, treebank.places) = places.partition(|_| is_held.next() == Some(true));
    }
}

impl Treebank {
    /// Reads CoNLL-U. A sentence whose heads make no tree, as a parser's may not, is left out.
    pub fn read(path: &Path) -> Result<Self> {
        let (mut treebank, mut gap) = (Self::default(), Gap::Space);
        read_treebank(path, |rows| {
            treebank.add_rows(rows, &mut gap).with_context(|| path.display().to_string())
        })?;
        let has_verbs = treebank.words.iter().any(|word| word.label.tag().is_verb());
        ensure!(has_verbs, "{} has no verb with a Penn tag in its fifth column", path.display());
        Ok(treebank)
    }

    /// Has the model parse text in any format that Verbarium reads.
    pub fn label(path: &Path, model: &Model) -> Result<Self> {
        let corpus = Corpus::open([path], Options::default())?.cut_by(verbarium_tagger::cut);
        let (mut parser, mut tagger) = (corpus.parser(), Tagger::new(model));
        let (mut treebank, mut problem) = (Self::default(), None);
        let mut add = |sentence: &mut Sentence| {
            if !sentence.incomplete {
                treebank.add(&Tree::from(&*sentence), false);
            }
        };
        corpus.read(|event| {
            match event {
                Event::Segment(segment) => parser.parse(&segment, |item| match item {
                    Item::Passage(passage) => match passage.content {
                        Content::Text { text, .. } => tagger.analyse(text, 0, &mut add),
                        other => tagger.analyse_utterance(other.text(), 0, &[], &mut add),
                    },
                    Item::Problem(found) => problem = Some(found),
                    _ => {}
                }),
                Event::Problem(found) => problem = Some(found),
                _ => {}
            }
            if problem.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        problem.map_or(Ok(treebank), |problem| Err(problem.into()))
    }

    /// The number of trees to learn from.
    pub fn trees(&self) -> usize {
        self.places.len()
    }

    pub fn tokens(&self) -> usize {
        self.sentences().map(<[Word]>::len).sum()
    }

    pub fn sentences(&self) -> impl Iterator<Item = &[Word]> {
        self.places.iter().map(|place| &self.words[place.words.clone()])
    }

    /// The trees from this one on, each with whether it opens a paragraph.
    pub fn trees_from(&self, first: usize) -> impl Iterator<Item = (Tree<'_>, bool)> {
        self.places[first..].iter().map(|place| (self.tree(place), place.opens_paragraph))
    }

    pub fn held_out(&self) -> impl Iterator<Item = Tree<'_>> {
        self.held_out.iter().map(|place| self.tree(place))
    }

    fn tree(&self, place: &Place) -> Tree<'_> {
        let node = |&Word { form, label, gap }: &Word| Node {
            form: self.forms[form as usize].0.as_str().into(),
            category: label.category(),
            tag: label.tag(),
            head: usize::from(label.head),
            relation: label.relation,
            gap,
        };
        Tree(self.words[place.words.clone()].iter().map(node).collect())
    }

    pub fn add(&mut self, tree: &Tree, opens_paragraph: bool) {
        let start = self.words.len();
        for node in tree.iter() {
            let form = self.ids.get(&*node.form).copied().unwrap_or_else(|| {
                self.forms.push((node.form.to_string(), 0));
                *self.ids.entry(node.form.to_string()).or_insert(self.forms.len() as u32 - 1)
            });
            self.forms[form as usize].1 += 1;
            self.words.push(Word { form, label: node.label(), gap: node.gap });
        }
        self.places.push(Place { words: start..self.words.len(), opens_paragraph });
    }

    /// `gap` is the space before the next word.
    fn add_rows(&mut self, rows: &Rows, gap: &mut Gap) -> Result<()> {
        let mut tree = Tree(Vec::with_capacity(rows.words.len()));
        for (at, word) in rows.words.iter().enumerate() {
            let head = word.head().filter(|&head| head <= rows.words.len());
            let head = head.with_context(|| format!("line {}: the word has no head", word.line))?;
            let (category, tag) =
                (word.category().unwrap_or(Category::X), word.xpos().parse().unwrap_or(Tag::Fw));
            let after = match word.after {
                Spacing::None => Gap::None,
                Spacing::Space => Gap::Space,
                Spacing::Line => Gap::Line,
            };
            tree.push(Node {
                form: word.form().into(),
                category,
                tag,
                head: head.checked_sub(1).unwrap_or(at),
                relation: Relation::from_label(word.relation()).unwrap_or(Relation::Dep),
                gap: std::mem::replace(gap, after),
            });
            if let Some(kind) = Inflection::of(category, tag).filter(|_| !word.lemma().is_empty()) {
                *self
                    .lemmas
                    .entry((folded(word.form()), kind, folded(word.lemma())))
                    .or_default() += 1;
            }
        }
        if tree.is_whole() {
            self.add(&tree, rows.opens_paragraph());
        }
        Ok(())
    }
}

pub fn folded(form: &str) -> String {
    verbarium_syntax::fold(form, &mut String::new()).to_owned()
}
