//! The fields that describe a document, a sentence or an utterance.

use std::borrow::Cow;

use compact_str::{CompactString, format_compact};
use serde::{Serialize, Serializer};
use serde_json::Value;

pub(crate) const DAYS_IN_A_MONTH: f64 = 365.25 / 12.0;

pub(crate) static NONE: Metadata = Metadata(Vec::new());

/// Named values, in the order of the input.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Metadata(Vec<(CompactString, Value)>);

impl Metadata {
    /// The value of the field with this name or, failing that, with this name in another case.
    #[inline]
    pub fn get(&self, name: &str) -> Option<&Value> {
        let mut alike = None;
        for (field, value) in self.0.iter().filter(|(field, _)| field.len() == name.len()) {
            if field == name {
                return Some(value);
            }
            alike = alike.or(field.eq_ignore_ascii_case(name).then_some(value));
        }
        alike
    }

    /// The fields, in order.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &Value)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value))
    }

    pub(crate) fn set(&mut self, name: &str, value: impl Into<Value>) {
        match self.0.iter_mut().find(|(field, _)| field == name) {
            Some((_, old)) => *old = value.into(),
            None => self.0.push((name.into(), value.into())),
        }
    }

    /// Roughly the bytes that it takes in memory.
    pub fn size(&self) -> usize {
        self.iter().map(|(_, value)| size(value)).sum()
    }

    pub(crate) fn len(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn clear(&mut self) {
        self.0.clear();
    }
}

impl Serialize for Metadata {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter())
    }
}

/// The names must differ from each other.
impl<Name: Into<CompactString>> FromIterator<(Name, Value)> for Metadata {
    fn from_iter<I: IntoIterator<Item = (Name, Value)>>(fields: I) -> Self {
        Self(fields.into_iter().map(|(name, value)| (name.into(), value)).collect())
    }
}

fn size(value: &Value) -> usize {
    size_of::<Value>()
        + match value {
            Value::String(text) => text.len(),
            Value::Array(items) => items.iter().map(size).sum(),
            Value::Object(fields) => fields.values().map(size).sum(),
            _ => 0,
        }
}

/// A value as text, unless it is unknown.
pub(crate) fn text(value: &Value) -> Option<Cow<'_, str>> {
    match value {
        Value::Null => None,
        Value::String(text) => Some(tidy(text)).filter(|text| !text.is_empty()),
        other => Some(Cow::Owned(other.to_string())),
    }
}

/// A value with one plain space between its words. It is empty if R or a spreadsheet marked it as
/// unknown.
pub(crate) fn tidy(text: &str) -> Cow<'_, str> {
    let is_space = |it: char| it.is_whitespace() || matches!(it, '\u{200b}' | '\u{feff}');
    let text = text.trim_matches(is_space);
    if matches!(text, "NA" | "#N/A") {
        Cow::Borrowed("")
    } else if text.contains(|it| it != ' ' && is_space(it)) || text.contains("  ") {
        text.split(is_space).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ").into()
    } else {
        Cow::Borrowed(text)
    }
}

/// A table's cell as metadata. It stays text, so that `007` keeps its zeros.
pub(crate) fn cell(text: &str) -> Value {
    Some(text.trim()).filter(|text| !tidy(text).is_empty()).into()
}

/// Reads `28.3`, `28,3` or, as months, the age `2;04.09`. `1,200` could mean either of two numbers.
pub(crate) fn number(text: &str) -> Option<f64> {
    let text = text.trim();
    let with_comma = || {
        let (whole, fraction) = text.split_once(',').filter(|(_, fraction)| fraction.len() != 3)?;
        format_compact!("{whole}.{fraction}").parse().ok()
    };
    let number = text.parse().ok().or_else(with_comma).or_else(|| months(text));
    number.filter(|number| number.is_finite())
}

/// Reads years;months.days, to a hundredth of a month.
pub(crate) fn months(age: &str) -> Option<f64> {
    let (years, rest) = age.trim().split_once(';')?;
    let (months, days) = rest.split_once('.').unwrap_or((rest, ""));
    let part = |part: &str| {
        if part.is_empty() { Some(0.0) } else { part.parse::<u8>().ok().map(f64::from) }
    };
    let years = part(years).filter(|_| !years.is_empty())?;
    // The days never make up a month of their own, or the child would change bins early.
    let fraction = (part(days)? / DAYS_IN_A_MONTH).min(0.99);
    Some(((years * 12.0 + part(months)? + fraction) * 100.0).round() / 100.0)
}
