//! One thread's work: from text or a passage to sentences with finished clauses.

use std::ops::Range;

use verbarium_corpus::{
    CompactString, Content, Fault, Fields, Passage, Places, Problem, Segment, count_words,
};
use verbarium_grammar::{Cues, Derivation, Grammar, read_observation_line};
use verbarium_semantics::Semantics;
use verbarium_syntax::{Clause, Extent, Sentence, TokenId};
use verbarium_tagger::Tagger;

use crate::Pipeline;

/// Runs every stage on one thread, reusing its buffers.
pub struct Analyser<'a> {
    tagger: Tagger,
    reader: ClauseReader<'a>,
    /// The buffer for a line of the frame notation.
    observed: Sentence,
}

/// One sentence of a corpus, and all that was found in it.
pub struct Analysis<'a> {
    /// The id of its document.
    pub document: &'a str,
    /// Its document, and all the metadata that applies to it.
    pub metadata: Fields<'a>,
    /// Its tokens and tree.
    pub sentence: &'a Sentence,
    /// A clause for each lexical verb, in the order of the text.
    pub clauses: &'a [Clause],
    /// The number of its words.
    pub words: u64,
    /// Its value for each of the corpus's groupings; an unknown one is empty.
    pub group: &'a [CompactString],
    pub(crate) segment: &'a Segment,
    cues: &'a Cues,
    places: &'a Places,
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
        let (semantics, (clauses, observed)) = (pipeline.semantics, Default::default());
        let grammar = Grammar::default().copula(pipeline.copula);
        let reader = ClauseReader { grammar, semantics, cues: &pipeline.cues, clauses };
        Self { tagger: Tagger::new(&pipeline.model), reader, observed }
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

    pub(crate) fn passage(
        &mut self,
        segment: &Segment,
        passage: Passage,
        mut each: impl FnMut(&Analysis),
    ) -> Result<(), Problem> {
        let Passage { content, places, fields: metadata, group, .. } = passage;
        let (document, cues) = (metadata.document, self.reader.cues);
        let telegraphic = is_young_child(metadata);
        let mut deliver = |sentence: &Sentence, clauses: &[Clause]| {
            let (document, words) = (document.id.as_str(), count_words(sentence.text()));
            each(&Analysis {
                document,
                metadata,
                sentence,
                clauses,
                words,
                group,
                segment,
                cues,
                places,
            });
        };
        match content {
            Content::Text { text, offset } => self.tagger.analyse(text, offset, |sentence| {
                sentence.incomplete |= places.has_gap(sentence.offset, sentence.text());
                sentence.telegraphic = telegraphic;
                deliver(sentence, self.reader.read(sentence));
            }),
            Content::Utterance(utterance) => {
                let (text, offset, hints) =
                    (utterance.text(), utterance.offset(), utterance.hints());
                self.tagger.analyse_utterance(text, offset, hints, |sentence| {
                    sentence.incomplete |= utterance.incomplete;
                    sentence.telegraphic = telegraphic;
                    deliver(sentence, self.reader.read(sentence));
                });
            }
            Content::Tree(sentence) => {
                sentence.telegraphic = telegraphic;
                let clauses = self.tree(sentence);
                deliver(sentence, clauses);
            }
            Content::Observation { text, offset, line } => {
                let clause =
                    read_observation_line(text, offset, &mut self.observed).map_err(|error| {
                        let fault =
                            Fault::Rejected(format!("column {}: {}", error.column, error.message));
                        Problem { file: document.file.to_string(), line: Some(line), fault }
                    })?;
                if let Some(mut clause) = clause {
                    clause.cues = cues.run(&self.observed, &clause);
                    deliver(&self.observed, &[clause]);
                }
            }
        }
        Ok(())
    }
}

impl<'a> Analysis<'a> {
    /// Characters from the start of the document's text to a token. Unlike [`Sentence::start`], it
    /// allows for the markup, codes and tags that were taken out.
    pub fn start(&self, token: TokenId) -> usize {
        self.places.start(self.sentence.start(token))
    }

    /// Characters from the start of the document's text to just past a token.
    pub fn end(&self, token: TokenId) -> usize {
        self.places.end(self.sentence.end(token))
    }

    /// The characters of a phrase, counted as [`Analysis::start`] counts them.
    pub fn span(&self, extent: Extent) -> Range<usize> {
        self.start(extent.first)..self.end(extent.last)
    }

    /// The names of the cues that one of its clauses has.
    pub fn cues(&self, clause: &Clause) -> impl Iterator<Item = &'a str> + use<'a> {
        self.cues.names_of(clause.cues)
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
