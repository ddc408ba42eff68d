//! The uses of verbs in a corpus, held so that they can be put in order of age.

use std::sync::Arc;

use compact_str::CompactString;
use foldhash::HashMap;
use verbarium_corpus::Grouping;
use verbarium_evidence::{Band, Verb, is_use};
use verbarium_grammar::FrameLine;
use verbarium_learner::Norms;
use verbarium_pipeline::{Account, Analysis};
use verbarium_syntax::{Clause, Function, Mood, Observation, Span};

use crate::input::Input;
use crate::{Notice, Result, Watcher};

/// One clause, as the learner and the views need it.
pub struct Use {
    /// Its verb.
    pub verb: Verb,
    /// Its value of the field that tells learners apart.
    pub group: Option<CompactString>,
    /// The frame, with roles.
    pub frame: CompactString,
    /// What it shows of the features.
    pub observation: Observation,
    /// How sure the analyser was.
    pub band: Band,
    /// Whether a lexicon would count it among the verb's uses.
    pub is_use: bool,
    /// Why the learner sees nothing, or less than all, in it.
    pub caveat: Option<&'static str>,
    /// Its sentence.
    pub sentence: Arc<str>,
    /// The verb within the sentence.
    pub span: Span,
    /// The id of its document.
    pub document: Arc<str>,
    /// The verb's place in the document.
    pub start: usize,
    /// The age in months.
    pub age: Option<f64>,
}

/// The clauses of the verbs that are followed.
#[derive(Default)]
pub struct Uses {
    pub(super) all: Vec<Use>,
    /// Of every verb, whether it is followed or not.
    pub(super) norms: Norms,
    /// The field that tells learners apart.
    pub(super) field: Option<String>,
}

impl Uses {
    /// Reads the uses of the given verbs, or of all verbs if none is given.
    pub(super) fn read(
        input: Input,
        verbs: &[Verb],
        by: Option<Grouping>,
        age_field: &str,
        watcher: &mut dyn Watcher,
    ) -> Result<(Self, Account)> {
        let mut uses =
            Self { field: by.as_ref().map(|by| by.field().to_owned()), ..Self::default() };
        let account = input.open(Vec::from_iter(by))?.map(
            watcher,
            |analysis: &Analysis, batch: &mut Self| batch.add(analysis, verbs, age_field),
            |mut batch: Self| {
                uses.all.append(&mut batch.all);
                uses.norms.add_frames_of(batch.norms);
                Ok(())
            },
        )?;
        for verb in verbs.iter().filter(|&verb| !uses.all.iter().any(|it| it.verb == *verb)) {
            watcher.notice(Notice::UnheardVerb(verb.clone()));
        }
        Ok((uses, account))
    }

    fn add(&mut self, analysis: &Analysis, verbs: &[Verb], age_field: &str) {
        let sentence = analysis.sentence;
        let mut text = None;
        for clause in analysis.clauses.iter().filter(|clause| clause.mood != Mood::Modifier) {
            let (observation, band) = (Observation::of(clause), Band::of_clause(clause));
            self.norms.add_frame(&clause.frame, observation, band, is_use(clause).into());
            let verb = Verb::of(sentence, clause);
            if !verbs.is_empty() && !verbs.contains(&verb) {
                continue;
            }
            let document = self.all.last().map(|last| &last.document);
            let document = document.filter(|last| ***last == *analysis.document).cloned();
            self.all.push(Use {
                verb,
                group: analysis.group.first().filter(|group| !group.is_empty()).cloned(),
                frame: frame_with_roles(clause),
                observation: observation.with_complements(&clause.core_frame()),
                band,
                is_use: is_use(clause),
                caveat: caveat(clause, observation, band),
                sentence: Arc::clone(text.get_or_insert_with(|| sentence.text().into())),
                span: sentence[clause.verb].span,
                document: document.unwrap_or_else(|| analysis.document.into()),
                start: analysis.start(clause.verb),
                age: analysis.metadata.number(age_field),
            });
        }
    }

    pub(super) fn sort_by_age(&mut self) {
        let age = |it: &Use| it.age.unwrap_or(f64::INFINITY);
        self.all.sort_by(|a, b| age(a).total_cmp(&age(b)));
    }

    /// The uses that each learner hears, the learners in order of their first.
    pub fn by_learner(&self) -> Vec<Vec<&Use>> {
        let (mut places, mut learners) = (HashMap::default(), Vec::new());
        for heard in &self.all {
            let place = *places.entry(heard.learner()).or_insert(learners.len());
            learners.resize_with(learners.len().max(place + 1), Vec::new);
            learners[place].push(heard);
        }
        learners
    }
}

impl Use {
    /// How many of some clauses are uses.
    pub fn count(heard: &[&Self]) -> u64 {
        heard.iter().filter(|it| it.is_use).count() as u64
    }

    /// What tells one learner from another.
    pub fn learner(&self) -> (&Verb, Option<&str>) {
        (&self.verb, self.group.as_deref())
    }

    /// The sentence that a line of the frame notation gives in its comment.
    pub fn comment(&self) -> Option<&str> {
        FrameLine::parse(&self.sentence).ok()?.comment()
    }

    /// The learner's name, for people.
    pub fn heading(&self) -> String {
        match &self.group {
            Some(group) => format!("{} ({group})", self.verb),
            None => self.verb.to_string(),
        }
    }
}

fn frame_with_roles(clause: &Clause) -> CompactString {
    let mut frame = CompactString::default();
    for (place, slot) in clause.frame.slots.iter().enumerate() {
        frame += &compact_str::format_compact!("{slot}");
        let filler = clause.dependents.iter().find(|it| it.slot == Some(place as u8));
        let expletive = filler.filter(|it| it.function == Function::Expletive).map(|_| "expletive");
        if let Some(role) = expletive.or(filler.and_then(|it| it.role).map(Into::into)) {
            frame.extend([".", role]);
        }
        frame += if place == 0 { " V " } else { " " };
    }
    frame.trim_end().into()
}

fn caveat(clause: &Clause, observation: Observation, band: Band) -> Option<&'static str> {
    Some(match band {
        _ if clause.cut_off => "cut off, so left out",
        Band::Doubtful => "doubtful, so not learned from",
        _ if clause.incomplete => "it may hold more, so it shows nothing of what it lacks",
        _ if observation.is_blank() => "this frame lies outside the nine features",
        _ => return None,
    })
}
