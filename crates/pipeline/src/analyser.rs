//! One thread's work: from text or a passage to sentences with finished clauses.

use std::borrow::Cow;

use verbarium_corpus::{Content, Fault, Fields, Passage, Problem, Segment};
use verbarium_grammar::{Cues, Derivation, Grammar, read_observation_line};
use verbarium_semantics::Semantics;
use verbarium_syntax::{Clause, Sentence};
use verbarium_tagger::{Queue, Tagger};

use crate::analysis::Setting;
use crate::{Analysis, Pipeline};

/// A passage with more bytes of its own metadata does not wait, since copying them would cost more.
const COPIED: usize = 4096;

/// Runs every stage on one thread, reusing its buffers.
pub struct Analyser<'a> {
    tagger: Tagger,
    reader: ClauseReader<'a>,
    /// The buffer for a line of the frame notation.
    observed: Sentence,
    queue: Queue,
    /// The settings of the passages in the queue.
    waiting: Vec<Setting<'static>>,
}

/// The stages after the tagger.
struct ClauseReader<'a> {
    grammar: Grammar,
    semantics: Semantics,
    cues: &'a Cues,
    clauses: Vec<Clause>,
}

impl<'a> Analyser<'a> {
    pub(crate) fn new(pipeline: &'a Pipeline) -> Self {
        let (clauses, observed, queue, waiting) = Default::default();
        let semantics = pipeline.semantics;
        let grammar = Grammar::default().copula(pipeline.copula);
        let reader = ClauseReader { grammar, semantics, cues: &pipeline.cues, clauses };
        Self { tagger: Tagger::new(&pipeline.model), reader, observed, queue, waiting }
    }

    /// Analyses running text, and hands over each sentence with its clauses.
    pub fn text(&mut self, text: &str, mut each: impl FnMut(&Sentence, &[Clause])) {
        self.tagger.analyse(text, 0, |sentence| {
            each(sentence, self.reader.read(sentence));
        });
    }

    /// The clauses of a sentence that has its tree already. Fills in lemmas that are empty.
    pub fn tree(&mut self, sentence: &mut Sentence) -> &[Clause] {
        self.tagger.lemmatise(sentence);
        self.reader.read(sentence)
    }

    /// The chunks and rules behind each clause of a sentence that was analysed already.
    pub fn derivations(&mut self, sentence: &Sentence) -> Vec<Derivation> {
        let ClauseReader { grammar, semantics, .. } = &mut self.reader;
        grammar.derivations_with(sentence, |clause| semantics.select(sentence, clause))
    }

    /// Takes a passage. Short texts wait for others, until [`Self::catch_up`] at the latest.
    pub(crate) fn passage(
        &mut self,
        segment: &Segment,
        passage: Passage,
        each: &mut impl FnMut(&Analysis),
    ) -> Result<(), Problem> {
        let Passage { content, places, fields, group, .. } = passage;
        let (source, cues) = (&segment.document, self.reader.cues);
        let setting = Setting {
            source: Cow::Borrowed(source),
            metadata: Cow::Borrowed(fields.own),
            group: Cow::Borrowed(group),
            places: Cow::Borrowed(places),
            scheme: segment.scheme(),
            incomplete: matches!(content, Content::Utterance(it) if it.incomplete),
            telegraphic: is_young_child(fields),
        };
        match content {
            Content::Text { text, offset } => {
                self.queue.push(text, offset);
                self.wait(setting, each);
            }
            Content::Utterance(it) => {
                self.queue.push_utterance(it.text(), it.offset(), it.hints());
                self.wait(setting, each);
            }
            Content::Tree(sentence) => {
                self.catch_up(each);
                sentence.telegraphic = setting.telegraphic;
                let clauses = self.tree(sentence);
                each(&setting.around(sentence, clauses, cues));
            }
            Content::Observation { text, offset, line } => {
                self.catch_up(each);
                let clause =
                    read_observation_line(text, offset, &mut self.observed).map_err(|error| {
                        let fault =
                            Fault::Rejected(format!("column {}: {}", error.column, error.message));
                        Problem { file: source.file.to_string(), line: Some(line), fault }
                    })?;
                if let Some(mut clause) = clause {
                    clause.cues = cues.run(&self.observed, &clause);
                    each(&setting.around(&self.observed, &[clause], cues));
                }
            }
        }
        Ok(())
    }

    /// Analyses the passages that are waiting.
    pub(crate) fn catch_up(&mut self, each: &mut impl FnMut(&Analysis)) {
        self.empty_queue(None, each);
    }

    fn wait(&mut self, setting: Setting, each: &mut impl FnMut(&Analysis)) {
        if self.queue.is_full() || setting.metadata.size() > COPIED {
            self.empty_queue(Some(&setting), each);
        } else {
            self.waiting.push(setting.into_owned());
        }
    }

    /// `last` is the setting of a passage that is in the queue and has not had to wait.
    fn empty_queue(&mut self, last: Option<&Setting>, each: &mut impl FnMut(&Analysis)) {
        let cues = self.reader.cues;
        self.tagger.analyse_all(&mut self.queue, |place, sentence| {
            let setting = self.waiting.get(place).or(last).expect("each text has a setting");
            sentence.incomplete |=
                setting.incomplete || setting.places.has_gap(sentence.offset, sentence.text());
            sentence.telegraphic = setting.telegraphic;
            each(&setting.around(sentence, self.reader.read(sentence), cues));
        });
        self.waiting.clear();
    }
}

impl ClauseReader<'_> {
    fn read(&mut self, sentence: &Sentence) -> &[Clause] {
        let select = |clause: &mut Clause| self.semantics.select(sentence, clause);
        self.grammar.clauses_with(sentence, &mut self.clauses, select);
        self.semantics.interpret(sentence, &mut self.clauses);
        for clause in &mut self.clauses {
            clause.cues = self.cues.run(sentence, clause);
        }
        &self.clauses
    }
}

/// Whether the speaker is a child who is not known to be three yet.
fn is_young_child(metadata: Fields) -> bool {
    let is_child =
        |field| metadata.values(field).any(|it| matches!(&*it, "Target_Child" | "Child"));
    let age = || metadata.number("speaker_age").or_else(|| metadata.number("age"));
    (is_child("role") || is_child("speaker_role")) && age().is_none_or(|months| months < 36.0)
}
