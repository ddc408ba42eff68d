//! Conditions on metadata: `role=Mother`, `role!=Target_Child`, `age=24..36`.

use std::fmt;
use std::str::FromStr;

use crate::Fields;
use crate::metadata::{number, tidy};

/// A condition on one field.
///
/// Commas divide alternatives. Case and spacing do not matter in values. A range holds its start
/// and not its end, unless it is written `24..=36`, and either may be left out. A field that is a
/// list passes if any of its values does.
///
/// ```
/// let filter: verbarium_corpus::Filter = "age=..18,24..36".parse()?;
/// assert!(filter.accepts("35.9") && filter.accepts("24..30") && !filter.accepts("36"));
/// assert!(filter.splits("30..42"));
/// assert_eq!(filter.unmatched(["12", "40"]), Some("24..36"));
/// # Ok::<(), verbarium_corpus::SyntaxError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Filter {
    field: String,
    negated: bool,
    /// All that follows the sign, which may itself be a value with a comma in it.
    written: String,
    alternatives: Vec<Alternative>,
}

/// A filter or grouping is not written as one.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct SyntaxError(pub(crate) &'static str);

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Alternative {
    pub written: String,
    /// The numbers that it stands for, if it is a number or a range.
    numbers: Option<Interval>,
}

/// The numbers from `start` up to, and not including, `end`.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Interval {
    start: f64,
    end: f64,
}

impl Filter {
    /// The field that it tests.
    pub fn field(&self) -> &str {
        &self.field
    }

    /// Whether a value passes. A bin, such as `24..30`, matches a range that holds all of it. The
    /// empty string is the unknown value.
    pub fn accepts(&self, value: &str) -> bool {
        self.matching(&tidy(value)).next().is_some() != self.negated
    }

    /// Whether the value is a bin of which only a part would pass.
    pub fn splits(&self, value: &str) -> bool {
        let mut ranges = self.alternatives.iter().filter_map(|alternative| alternative.numbers);
        let overlap = |bin: Interval| ranges.any(|to| to.start < bin.end && bin.start < to.end);
        self.matching(value).next().is_none() && Interval::parse(value).is_some_and(overlap)
    }

    /// The first of its alternatives that matches none of some values.
    pub fn unmatched<'a>(&self, values: impl IntoIterator<Item = &'a str>) -> Option<&str> {
        let mut matched = vec![false; self.alternatives.len()];
        values
            .into_iter()
            .for_each(|it| self.matching(&tidy(it)).for_each(|at| matched[at] = true));
        Some(&self.alternatives[matched.iter().position(|it| !it)?].written)
    }

    pub(crate) fn passes(&self, fields: Fields) -> bool {
        let mut matched = false;
        self.each_match(fields, |_| matched = true);
        matched != self.negated
    }

    /// Calls back with the position of each alternative that the field matches.
    pub(crate) fn each_match(&self, fields: Fields, mut each: impl FnMut(usize)) {
        let mut values = fields.values(&self.field).peekable();
        if values.peek().is_none() {
            self.matching("").for_each(&mut each);
        }
        values.for_each(|value| self.matching(&value).for_each(&mut each));
    }

    pub(crate) fn is_negated(&self) -> bool {
        self.negated
    }

    pub(crate) fn has_range(&self) -> bool {
        self.alternatives.iter().any(|it| it.numbers.is_some() && it.written.contains(".."))
    }

    pub(crate) fn alternatives(&self) -> &[Alternative] {
        &self.alternatives
    }

    fn matching(&self, value: &str) -> impl Iterator<Item = usize> {
        let whole = self.alternatives.len() > 1 && same_but_for_case(&self.written, value);
        let matches = move |alternative: &Alternative| {
            let within = |to: Interval| {
                Interval::parse(value).is_some_and(|it| to.start <= it.start && it.end <= to.end)
            };
            same_but_for_case(&alternative.written, value)
                || alternative.numbers.is_some_and(within)
        };
        (0..self.alternatives.len()).filter(move |&at| whole || matches(&self.alternatives[at]))
    }
}

impl FromStr for Filter {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, SyntaxError> {
        const FORM: &str = "write FIELD=VALUE or FIELD!=VALUE, such as role=Mother or age=24..36";
        let (field, written) = text.split_once('=').ok_or(SyntaxError(FORM))?;
        let (field, negated) = field.strip_suffix('!').map_or((field, false), |name| (name, true));
        let (field, written) = (field.trim(), &*tidy(written));
        if field.is_empty() || field.ends_with(['<', '>']) || written.starts_with('=') {
            return Err(SyntaxError(FORM));
        }
        let alternative = |part: &str| match Interval::parse(part) {
            Some(range) if range.start >= range.end => {
                Err(SyntaxError("a range must end after it starts, as 24..36 does"))
            }
            numbers => Ok(Alternative { written: part.to_owned(), numbers }),
        };
        let alternatives = written.split(',').map(|part| alternative(&tidy(part)));
        let alternatives = alternatives.collect::<Result<_, _>>()?;
        Ok(Self { field: field.to_owned(), negated, written: written.to_owned(), alternatives })
    }
}

impl fmt::Display for Filter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}={}", self.field, if self.negated { "!" } else { "" }, self.written)
    }
}

impl Interval {
    fn parse(text: &str) -> Option<Self> {
        let Some((start, end)) = text.split_once("..") else {
            // Longer numbers are ids, and two of them could round to the same value.
            let only = number(text).filter(|only| only.abs() < 1e15)?;
            return Some(Self { start: only, end: only.next_up() });
        };
        let start = if start.is_empty() { f64::NEG_INFINITY } else { number(start)? };
        let end = match end.strip_prefix('=') {
            Some(last) => number(last)?.next_up(),
            None if end.is_empty() => f64::INFINITY,
            None => number(end)?,
        };
        Some(Self { start, end })
    }
}

fn same_but_for_case(a: &str, b: &str) -> bool {
    a.chars().flat_map(char::to_lowercase).eq(b.chars().flat_map(char::to_lowercase))
}
