//! Whether an alternation is a rule over a list of verbs: attested against expected counts, and
//! Yang's threshold.

mod threshold;

use std::ops::Range;
use std::str::FromStr;

use foldhash::HashMap;
use verbarium_evidence::{Band, Verb};
use verbarium_grammar::parse_frame;
use verbarium_learner::Judge;
use verbarium_learner::alternation::Alternation;
use verbarium_lexicon::{Entry, Example, Parts};
use verbarium_syntax::Frame;

pub use self::threshold::{Attestation, Counts, Member, Productivity};
use crate::entry::is_of_variant;
use crate::table::{Columns, Format, Row, Sink, Table, named};
use crate::threads::on_pool;
use crate::{Result, Watcher, scope, verb_list};

/// The shares that an error rate may be.
pub const ERROR_RATES: Range<f64> = 0.0..1.0;

/// What to test.
#[derive(Clone, Debug)]
pub struct Request {
    /// The lexicon.
    pub scope: scope::Request,
    /// The alternation.
    pub pair: Pair,
    /// The verbs that it might hold for.
    pub verbs: Vec<Verb>,
    /// The share of a verb's uses that may be misread as either variant, from 0 up to 1, if not
    /// [the usual one](Pair::error_rate).
    pub error_rate: Option<f64>,
}

/// A plain variant and a marked one.
#[derive(Clone, Debug)]
pub enum Pair {
    /// One of the learner's alternations.
    Named(Alternation),
    /// Two frames, the plain one first.
    Frames(Box<[Frame; 2]>),
}

/// The result of a test.
pub struct Study {
    /// The verdict, and each verb's part in it.
    pub productivity: Productivity,
    /// The verbs, in the same order.
    pub verbs: Vec<Tested>,
}

/// One of the listed verbs.
pub struct Tested {
    /// The verb.
    pub verb: Verb,
    /// Its uses in any frame.
    pub uses: u64,
    /// A use of the marked variant.
    pub example: Option<Example>,
}

pub(crate) struct MemberRow<'a> {
    tested: &'a Tested,
    member: &'a Member,
    all: &'a Productivity,
}

/// Tests an alternation.
///
/// # Errors
///
/// If the lexicon cannot be read, or no verb is listed.
pub fn run(request: &Request, watcher: &mut dyn Watcher) -> Result<Study> {
    let Request { pair, verbs, error_rate, .. } = request;
    let (entries, judge) = on_pool(None, || {
        let scope = request.scope.open(watcher)?;
        verb_list::check(verbs, &scope, watcher)?;
        let parts = Parts::COUNTS | Parts::EXAMPLES;
        Ok((scope.lexicon.entries_of(Some(verbs), &scope.selection, parts)?, scope.judge()?))
    })?;
    let entries: HashMap<_, _> = entries.iter().map(|entry| (entry.verb(), entry)).collect();
    let (mut counts, mut tested) = (Vec::new(), Vec::new());
    for verb in verbs {
        let entry = entries.get(verb).copied();
        counts.push(entry.map(|entry| pair.counts(entry, &judge)).unwrap_or_default());
        let example = entry.and_then(|entry| pair.marked_example(entry)).cloned();
        tested.push(Tested { verb: verb.clone(), uses: entry.map_or(0, Entry::uses), example });
    }
    Ok(Study {
        productivity: Productivity::of(&counts, error_rate.unwrap_or(pair.error_rate())),
        verbs: tested,
    })
}

impl Study {
    /// Writes a row for each verb. An aligned table leaves the verdict to its caller.
    ///
    /// # Errors
    ///
    /// If the sink fails.
    pub fn write(&self, sink: &mut dyn Sink) -> Result<()> {
        let mut table = Table::of::<MemberRow>(sink.format());
        if sink.format() == Format::Aligned {
            let main = ["uses", "plain", "marked", "expected", "needed", "p_unattested", "status"];
            table = table.choose(&main)?.brief();
        }
        let all = &self.productivity;
        let rows = self.verbs.iter().zip(&all.members);
        Ok(table.write(sink, rows.map(|(tested, member)| MemberRow { tested, member, all }))?)
    }
}

impl Row for MemberRow<'_> {
    fn declare(c: &mut Columns<Self>) {
        c.verb(|it| Some(&it.tested.verb));
        c.add("uses", "Its uses in any frame", |it| it.tested.uses);
        c.add("plain", "Those in the plain variant", |it| {
            it.member.marked.total - it.member.marked.count
        });
        c.add("marked", "Those in the marked variant", |it| it.member.marked.count);
        c.add("expected", "Its marked uses at the other verbs' rate", |it| it.member.expected());
        c.add("needed", "The uses of a variant that errors cannot explain", |it| it.member.needed);
        c.add("p_unattested", "The chance of fewer marked ones, at that rate", |it| {
            it.member.chance_unattested
        });
        c.add("status", "`attested`, `marked-only`, `unattested`, `avoided` or `unseen`", |it| {
            named(it.member.attestation)
        });
        c.add("example", "A marked use", |it| Some(&it.tested.example.as_ref()?.text));
        c.add("verbs", "The listed verbs that are not `unseen`", |it| it.all.verbs());
        c.add("attested", "Those that are attested", |it| it.all.attested());
        c.add("expected_attested", "How many should be", |it| it.all.expected_attested());
        c.add("exceptions", "Those that are not", |it| it.all.exceptions());
        c.add("threshold", "The most exceptions that a rule can have", |it| it.all.threshold());
        c.add("productive", "Whether they are few enough", |it| it.all.is_productive());
    }
}

impl FromStr for Pair {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if let Some((plain, marked)) = text.split_once('~') {
            let frame = |text: &str| parse_frame(text.trim()).map_err(|error| error.to_string());
            let frames = [frame(plain)?, frame(marked)?];
            if frames[0] == frames[1] {
                return Err("the two frames are the same".to_owned());
            }
            return Ok(Self::Frames(Box::new(frames)));
        }
        let name = text.trim().to_lowercase().replace(['_', ' '], "-");
        name.parse().map(Self::Named).map_err(|_| {
            let names: Vec<&str> = Alternation::ALL.iter().map(Into::into).collect();
            format!("choose one of {}, or write two frames with ~ between", names.join(", "))
        })
    }
}

impl Pair {
    /// The notation of the plain variant, and of the marked one.
    pub fn notations(&self) -> [String; 2] {
        match self {
            Self::Named(alternation) => alternation.variants().map(|it| it.notation().to_owned()),
            Self::Frames(frames) => frames.each_ref().map(Frame::to_string),
        }
    }

    /// The share of a verb's uses that is allowed to be misread as a variant. One phrase lost or
    /// gained makes a bare transitive or intransitive, and it takes more to make a double object.
    pub fn error_rate(&self) -> f64 {
        match self {
            Self::Named(Alternation::Causative | Alternation::ObjectDrop) => 0.03,
            Self::Named(Alternation::Dative | Alternation::Conative) => 0.002,
            Self::Named(Alternation::Locative) | Self::Frames(_) => 0.01,
        }
    }

    fn counts(&self, entry: &Entry, judge: &Judge) -> Counts {
        let chance = match self {
            Self::Named(it) => judge.verdicts(&entry.counts).alternations[*it].probability,
            Self::Frames(_) => None,
        };
        let variants = match self {
            Self::Named(alternation) => alternation.variants().map(|it| it.count(&entry.counts)),
            Self::Frames(frames) => frames.each_ref().map(|frame| {
                entry.frames.iter().find(|row| row.frame == *frame).map_or(0, |row| row.count)
            }),
        };
        Counts { variants, uses: entry.uses(), is_likely: chance >= Some(0.5) }
    }

    fn marked_example<'a>(&self, entry: &'a Entry) -> Option<&'a Example> {
        entry.examples.iter().filter(|it| it.band != Band::Doubtful).find(|it| match self {
            Self::Named(alternation) => is_of_variant(it, alternation.variants()[1]),
            Self::Frames(frames) => it.frame == frames[1],
        })
    }
}
