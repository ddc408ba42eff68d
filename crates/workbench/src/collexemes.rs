//! The words that a pattern attracts (Stefanowitsch and Gries 2003), or that tell two patterns
//! apart (Gries and Stefanowitsch 2004).

mod counts;
mod row;

use verbarium_grammar::Pattern;
use verbarium_pipeline::{Account, Analysis};

use self::counts::{Counts, Findings, Query};
pub(crate) use self::row::CollexemeRow;
use crate::input::Input;
use crate::table::{Format, Sink};
use crate::{Notice, Result, Watcher};

/// So many rows fit a screen.
const ROWS_ON_A_SCREEN: usize = 20;

/// What to count.
pub struct Request {
    /// The corpus.
    pub input: Input,
    /// The construction.
    pub pattern: Pattern,
    /// A rival to set it against. Without one it is set against the rest of the corpus.
    pub rival: Option<Pattern>,
    /// The name in the patterns whose words are counted, in place of the verbs.
    pub slot: Option<String>,
    /// The least count of a word in the patterns. With 0, the words that they lack are listed too.
    pub min_count: u64,
    /// The most rows. With a rival, half are taken from each end of the ranking.
    pub limit: Option<usize>,
}

/// The patterns cannot be used as asked.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "each message says what its variant and fields mean")]
pub enum Error {
    #[error("the pattern {pattern:?} has no slot named {slot:?}; name one as in \"V {slot}=NP\"")]
    UnknownSlot { slot: String, pattern: String },
    #[error("the two patterns are the same")]
    SamePatterns,
}

/// Writes a row for each word, from the most attracted to the most repelled.
///
/// # Errors
///
/// If a pattern lacks the slot, an input is missing, a filter finds nothing, or the sink fails.
pub fn run(request: Request, sink: &mut dyn Sink, watcher: &mut dyn Watcher) -> Result<Account> {
    let Request { input, pattern, rival, slot, min_count, limit } = request;
    if rival.as_ref().is_some_and(|rival| rival.to_string() == pattern.to_string()) {
        return Err(Error::SamePatterns.into());
    }
    let mut patterns = std::iter::once(&pattern).chain(&rival);
    if let Some(slot) = &slot
        && let Some(pattern) = patterns.find(|it| !it.names().contains(slot))
    {
        return Err(Error::UnknownSlot { slot: slot.clone(), pattern: pattern.to_string() }.into());
    }
    let (query, mut counts) = (Query { pattern, rival, slot }, Counts::default());
    let visit = |analysis: &Analysis, findings: &mut Findings| query.gather(analysis, findings);
    let account = input.open(Vec::new())?.map(watcher, visit, |findings| {
        counts.add(findings);
        Ok(())
    })?;

    let is_distinctive = query.rival.is_some();
    let mut rows = counts.rows(is_distinctive, min_count);
    let on_screen = (sink.format() == Format::Aligned).then_some(ROWS_ON_A_SCREEN);
    let words = rows.len();
    let limit = limit.or(on_screen).map_or(words, |limit| limit.min(words));
    let from_end = if is_distinctive { limit / 2 } else { 0 };
    rows.drain(limit - from_end..words - from_end);
    row::table(sink.format(), query.slot.is_some(), is_distinctive).write(sink, rows)?;

    let matches = counts.matches.iter().sum();
    watcher.notice(Notice::Collexemes { matches, words: words as u64 });
    let patterns = std::iter::once(&query.pattern).chain(&query.rival).zip(counts.matches);
    for (pattern, _) in patterns.filter(|&(_, matches)| matches + counts.in_both == 0) {
        watcher.notice(Notice::NoMatch(pattern.to_string()));
    }
    if counts.in_both > 0 {
        watcher.notice(Notice::InBothPatterns(counts.in_both));
    }
    Ok(account)
}
