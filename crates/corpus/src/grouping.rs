//! Fields by which evidence is kept apart: `role`, `age:6`, `age:18/24/36`.

use std::fmt::{self, Write};
use std::str::FromStr;

use compact_str::CompactString;

use crate::metadata::number;
use crate::{Fields, SyntaxError};

/// A field whose values name groups. Numbers may be put in bins, by width or between edges.
#[derive(Clone, Debug, PartialEq)]
pub struct Grouping {
    field: String,
    bins: Option<Bins>,
}

#[derive(Clone, Debug, PartialEq)]
enum Bins {
    Width(f64),
    Edges(Vec<f64>),
}

impl Grouping {
    /// The field that it reads.
    pub fn field(&self) -> &str {
        &self.field
    }

    pub(crate) fn by(field: &str) -> Self {
        Self { field: field.to_owned(), bins: None }
    }

    pub(crate) fn is_binned(&self) -> bool {
        self.bins.is_some()
    }

    /// Writes the name of a passage's group: the value, a bin such as `24..30`, or nothing if the
    /// value is unknown.
    pub(crate) fn label(&self, fields: Fields, label: &mut CompactString) {
        label.clear();
        let Some(bins) = &self.bins else {
            for value in fields.values(&self.field) {
                label.push_str(if label.is_empty() { "" } else { " " });
                label.push_str(&value);
            }
            return;
        };
        if let Some(value) = fields.number(&self.field) {
            let (start, end) = bins.around(value);
            let _ = write!(label, "{}..{}", Edge(start), Edge(end));
        }
    }
}

impl Bins {
    fn around(&self, value: f64) -> (Option<f64>, Option<f64>) {
        // Without rounding, bins of 0.1 would put 0.3 in 0.2..0.30000000000000004.
        let tidy = |number: f64| (number * 1e9).round() / 1e9 + 0.0;
        match self {
            Self::Width(width) => {
                let bin = tidy(value / width).floor();
                (Some(tidy(bin * width)), Some(tidy((bin + 1.0) * width)))
            }
            Self::Edges(edges) => {
                let (below, above) = edges.split_at(edges.partition_point(|&edge| edge <= value));
                (below.last().copied(), above.first().copied())
            }
        }
    }
}

/// One end of a bin; an open end is written as nothing.
struct Edge(Option<f64>);

impl fmt::Display for Edge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|edge| write!(f, "{edge}"))
    }
}

impl FromStr for Grouping {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, SyntaxError> {
        const FORM: &str = "write FIELD, FIELD:WIDTH or FIELD:EDGE/EDGE with rising edges, \
                            such as role, age:6 or age:18/24/36";
        let numeric = |bins: &str| !bins.starts_with(char::is_alphabetic);
        let (field, bins) = match text.rsplit_once(':').filter(|(_, bins)| numeric(bins)) {
            None => (text, None),
            Some((field, bins)) => {
                let numbers: Option<Vec<_>> = bins.split('/').map(number).collect();
                match numbers.as_deref().unwrap_or_default() {
                    &[width] if width >= 1e-6 => (field, Some(Bins::Width(width))),
                    edges @ [_, _, ..] if edges.is_sorted_by(|a, b| a < b) => {
                        (field, Some(Bins::Edges(edges.to_vec())))
                    }
                    _ => return Err(SyntaxError(FORM)),
                }
            }
        };
        match field.trim() {
            "" => Err(SyntaxError(FORM)),
            field => Ok(Self { field: field.to_owned(), bins }),
        }
    }
}

impl fmt::Display for Grouping {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.field)?;
        match &self.bins {
            None => Ok(()),
            Some(Bins::Width(width)) => write!(f, ":{width}"),
            Some(Bins::Edges(edges)) => (edges.iter().enumerate())
                .try_for_each(|(at, edge)| write!(f, "{}{edge}", if at == 0 { ':' } else { '/' })),
        }
    }
}
