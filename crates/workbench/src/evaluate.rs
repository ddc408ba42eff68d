//! The analyser's scores on a treebank, starting from its raw text.

use std::path::PathBuf;

use strum::VariantArray;
use verbarium_evidence::Band;
use verbarium_grammar::Reading;
use verbarium_pipeline::evaluation::{
    Counts, Measure, Mistake, Pair, Scores, Side, Treebank, TreebankError,
};

use crate::input::Analyser;
use crate::table::{Columns, Row, Sink, Table};
use crate::{Error, Result, Watcher};

/// What to score.
#[derive(Clone, Debug, Default)]
pub struct Request {
    /// CoNLL-U files with Universal Dependencies trees, or folders of them. Each is scored apart.
    pub treebanks: Vec<PathBuf>,
    /// How to analyse their text.
    pub analyser: Analyser,
}

/// How the analyser did on one treebank.
pub struct Outcome {
    /// The treebank's path.
    pub name: String,
    /// Its scores.
    pub scores: Scores,
    /// Its wrong frames, in the order of the text.
    pub errors: Vec<WrongFrame>,
}

/// A verb whose frame differs from the treebank's.
pub struct WrongFrame {
    /// How it differs.
    pub mistake: Mistake,
    /// The sentence, cut before and after the verb.
    pub sentence: [String; 3],
    /// What the treebank has, if it takes the word for a verb.
    pub gold: Option<String>,
    /// What the analyser has, likewise.
    pub found: Option<String>,
    /// How sure the analyser was.
    pub confidence: Option<f32>,
}

pub(crate) struct ScoreRow<'a> {
    treebank: &'a str,
    measure: &'a str,
    counts: Counts,
}

pub(crate) struct ErrorRow<'a> {
    treebank: &'a str,
    error: &'a WrongFrame,
}

/// Scores each treebank.
///
/// # Errors
///
/// If any of one is malformed or has no tree.
pub fn run(request: &Request, watcher: &mut dyn Watcher) -> Result<Vec<Outcome>> {
    let pipeline = request.analyser.pipeline()?;
    let (mut analyser, mut outcomes) = (pipeline.analyser(), Vec::new());
    for path in &request.treebanks {
        watcher.step(outcomes.len(), request.treebanks.len())?;
        let treebank = Treebank::open(&[path]).map_err(|error| match error {
            TreebankError::Empty => Error::in_file(path)(error),
            _ => error.into(),
        })?;
        let (mut scores, mut errors) = (Scores::default(), Vec::new());
        treebank.align(&mut analyser, |pair| {
            scores.add(pair);
            errors.extend(WrongFrame::of(pair));
        });
        outcomes.push(Outcome { name: path.display().to_string(), scores, errors });
    }
    Ok(outcomes)
}

/// Writes a row for each measure of each treebank.
///
/// # Errors
///
/// If the sink fails.
pub fn write_scores(outcomes: &[Outcome], sink: &mut dyn Sink) -> Result<()> {
    let rows = outcomes.iter().flat_map(|it| {
        it.figures().map(|(measure, counts)| ScoreRow { treebank: &it.name, measure, counts })
    });
    Ok(Table::of::<ScoreRow>(sink.format()).write(sink, rows)?)
}

/// Writes a row for each wrong frame.
///
/// # Errors
///
/// If the sink fails.
pub fn write_errors(outcomes: &[Outcome], sink: &mut dyn Sink) -> Result<()> {
    let rows = (outcomes.iter())
        .flat_map(|it| it.errors.iter().map(|error| ErrorRow { treebank: &it.name, error }));
    Ok(Table::of::<ErrorRow>(sink.format()).write(sink, rows)?)
}

impl Row for ScoreRow<'_> {
    fn declare(c: &mut Columns<Self>) {
        c.add("treebank", "The treebank's path", |it| it.treebank);
        c.add("measure", "What is scored", |it| it.measure);
        c.add("gold", "How many the treebank has", |it| it.counts.gold);
        c.add("found", "How many the analyser has", |it| it.counts.found);
        c.add("right", "How many they agree on", |it| it.counts.right);
        c.add("precision", "`right` over `found`", |it| it.counts.precision());
        c.add("recall", "`right` over `gold`", |it| it.counts.recall());
        c.add("f1", "The harmonic mean of those two", |it| it.counts.f1());
    }
}

impl Row for ErrorRow<'_> {
    fn declare(c: &mut Columns<Self>) {
        c.add("treebank", "The treebank's path", |it| it.treebank);
        c.add("kind", "The kind of error", |it| it.error.mistake.kind.to_string());
        c.add("detail", "What was taken for what", |it| &it.error.mistake.detail);
        c.add("verb", "The verb as written", |it| &it.error.sentence[1]);
        c.add("gold", "The treebank's clause, if it has one", |it| it.error.gold.as_ref());
        c.add("found", "The analyser's", |it| it.error.found.as_ref());
        c.add("confidence", "How sure the analyser was", |it| it.error.confidence);
        c.add("sentence", "The whole sentence", |it| it.error.sentence.concat());
    }
}

impl Outcome {
    /// Each measure, and then the frames of each band of confidence.
    pub fn figures(&self) -> impl Iterator<Item = (&'static str, Counts)> {
        let bands = [
            ("frame, sure", Band::Sure),
            ("frame, likely", Band::Likely),
            ("frame, doubtful", Band::Doubtful),
        ];
        let measures = Measure::VARIANTS.iter().map(|&it| (it.into(), self.scores.of(it)));
        measures.chain(bands.map(|(name, band)| (name, self.scores.of_band(band))))
    }
}

impl WrongFrame {
    fn of(pair: Pair) -> Option<Self> {
        let mistake = Mistake::of(pair)?;
        let side = if pair.gold.token.is_some() { pair.gold } else { pair.found };
        let (text, verb) = (side.sentence.text(), side.sentence[side.token?].span.range());
        let reading = |side: Side| Some(Reading::new(side.sentence, side.clause?).to_string());
        Some(Self {
            mistake,
            sentence: [&text[..verb.start], &text[verb.clone()], &text[verb.end..]].map(Into::into),
            gold: reading(pair.gold),
            found: reading(pair.found),
            confidence: pair.found.clause.map(|clause| clause.confidence),
        })
    }
}
