//! One thread's work: from text or a passage to sentences with finished clauses.

use verbarium_corpus::{Content, Fault, Fields, Passage, Problem, Segment};
use verbarium_grammar::{Cues, Derivation, Grammar, read_observation_line};
use verbarium_semantics::Semantics;
use verbarium_syntax::{Clause, Sentence};
use verbarium_tagger::{Queue, Tagger};

use crate::analysis::{KeptSetting, Setting};
use crate::{Analysis, Pipeline};

/// Runs every stage on one thread, reusing its buffers.
pub struct Analyser<'a> {
    tagger: Tagger,
    reader: ClauseReader<'a>,
    /// The buffer for a line of the frame notation.
    observed: Sentence,
    queue: Queue,
    waiting: Vec<Waiting>,
}

/// A passage whose words are in the tagger's queue.
struct Waiting {
    setting: KeptSetting,
    incomplete: bool,
    telegraphic: bool,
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
        let setting =
            Setting { source, scheme: segment.scheme(), metadata: fields.own, group, places };
        let telegraphic = is_young_child(fields);
        let waiting = |incomplete| Waiting { setting: setting.keep(), incomplete, telegraphic };
        match content {
            Content::Text { text, offset } => {
                self.queue.push(text, offset);
                self.waiting.push(waiting(false));
            }
            Content::Utterance(it) => {
                self.queue.push_utterance(it.text(), it.offset(), it.hints());
                self.waiting.push(waiting(it.incomplete));
            }
            Content::Tree(sentence) => {
                self.catch_up(each);
                sentence.telegraphic = telegraphic;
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
        if self.queue.is_full() {
            self.catch_up(each);
        }
        Ok(())
    }

    /// Analyses the passages that are waiting.
    pub(crate) fn catch_up(&mut self, each: &mut impl FnMut(&Analysis)) {
        let cues = self.reader.cues;
        self.tagger.analyse_all(&mut self.queue, |place, sentence| {
            let Waiting { setting, incomplete, telegraphic } = &self.waiting[place];
            let setting = setting.get();
            sentence.incomplete |=
                *incomplete || setting.places.has_gap(sentence.offset, sentence.text());
            sentence.telegraphic = *telegraphic;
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
