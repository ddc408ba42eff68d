//! The tokens of an alternation that could have gone either way, as rows for a regression.

mod choice;
mod contexts;
mod reason;
mod recipients;
mod row;

use std::collections::BTreeMap;

use verbarium_corpus::Grouping;
use verbarium_evidence::{Verb, is_use};
use verbarium_pipeline::{Account, Analysis};

pub use self::choice::{Choice, MOST_PARTICIPANTS, Named};
pub use self::reason::Reason;
use self::recipients::{Recipient, Waiting};
pub(crate) use self::row::TokenRow;
use crate::frames::group_of;
use crate::frames::sample::{Lottery, Sample};
use crate::input::Input;
use crate::table::{Batch, Format, Sink};
use crate::{Error, Notice, Result, Watcher, verb_list};

/// Which tokens to find.
pub struct Request {
    /// The corpus.
    pub input: Input,
    /// The alternation.
    pub choice: Choice,
    /// Only these verbs, which are then taken to alternate. *give* finds *give up* too.
    pub verbs: Option<Vec<Verb>>,
    /// Whether to list the tokens that are left out, in place of those that are kept.
    pub left_out: bool,
    /// Only this many rows, drawn at random and given in the order of the corpus.
    pub sample: Option<usize>,
    /// Which sample to draw.
    pub seed: u64,
    /// Fields of the metadata that get columns of their own, in every format but JSON Lines.
    pub fields: Vec<Grouping>,
}

/// A clause that has the form of a variant.
struct Token {
    verb: Verb,
    variant: usize,
    reason: Option<Reason>,
    recipient: Option<Recipient>,
    /// Its row, if that may be wanted, and its ticket for a sample.
    row: Option<(u64, Batch)>,
}

/// What some sentences hold.
#[derive(Default)]
struct Findings {
    tokens: Vec<Token>,
    /// The verb of every use, if the corpus is to show which verbs alternate.
    uses: Vec<Verb>,
}

/// Writes a row for each token, and tells the watcher how many were kept and left out.
///
/// # Errors
///
/// If the list of verbs is empty, an input is missing, a filter finds nothing, or the sink fails.
pub fn run(request: Request, sink: &mut dyn Sink, watcher: &mut dyn Watcher) -> Result<Account> {
    let Request { mut input, choice, verbs, left_out, sample, seed, fields } = request;
    if verbs.as_ref().is_some_and(Vec::is_empty) {
        return Err(Error::NoVerbs);
    }
    // The subject of *that it is late* is found in the copula's clause.
    input.analyser.copula |= choice.named == Some(Named::That);
    let asks_corpus = choice.named == Some(Named::Dative);
    let names = fields.iter().map(Grouping::field).filter(|_| sink.format() != Format::Jsonl);
    let table = row::table(sink.format(), &choice, left_out).with_metadata(&Vec::from_iter(names));
    let (reader, lottery) = (input.open(fields)?, Lottery::new(seed));

    let visit = |analysis: &Analysis, findings: &mut Findings| {
        for clause in analysis.clauses {
            let verb = Verb::of(analysis.sentence, clause);
            if asks_corpus && is_use(clause) {
                findings.uses.push(verb.clone());
            }
            let is_listed = verbs.as_ref().is_none_or(|verbs| verb_list::finds(verbs, &verb));
            let Some(mut token) = choice.token(analysis, clause).filter(|_| is_listed) else {
                continue;
            };
            let (variant, reason, recipient) = (token.variant, token.reason, token.recipient);
            // Whether its verb alternates is not known yet, so this row is for if it does not.
            token.reason = reason.or(recipient.filter(|_| left_out).map(Recipient::doubt));
            let ticket =
                lottery.ticket(analysis, clause).filter(|_| token.reason.is_some() == left_out);
            let row = ticket.map(|ticket| {
                let mut batch = Batch::default();
                let row: TokenRow =
                    TokenRow { analysis, clause, choice: &choice, verb: &verb, token };
                table.push(&mut batch, &group_of(analysis), &row);
                (ticket, batch)
            });
            findings.tokens.push(Token { verb, variant, reason, recipient, row });
        }
    };

    let mut rows = table.start(sink)?;
    let mut winners = sample.map(|size| Sample::new(size, &lottery));
    let (mut kept, mut dropped) = ([0; 2], BTreeMap::<Reason, u64>::new());
    let mut settle = |Token { variant, reason, row, .. }| {
        *reason.map_or(&mut kept[variant], |it| dropped.entry(it).or_default()) += 1;
        match (row.filter(|_| reason.is_some() == left_out), &mut winners) {
            (Some((ticket, row)), Some(winners)) => winners.offer(ticket, row),
            (Some((_, row)), None) => rows.take(row)?,
            (None, _) => {}
        }
        Result::<()>::Ok(())
    };
    let mut waiting = Waiting::default();
    let account = reader.map(watcher, visit, |findings| {
        if asks_corpus {
            waiting.add(findings);
            return Ok(());
        }
        findings.tokens.into_iter().try_for_each(&mut settle)
    })?;
    waiting.into_tokens(verbs.is_some()).try_for_each(settle)?;
    winners.into_iter().flat_map(Sample::into_rows).try_for_each(|row| rows.take(row))?;
    rows.finish()?;

    let [first, second] = choice.variants.map(|variant| variant.name);
    watcher.notice(Notice::Variants([(first, kept[0]), (second, kept[1])]));
    for (reason, tokens) in dropped {
        watcher.notice(Notice::NoChoice { tokens, reason });
    }
    Ok(account)
}
