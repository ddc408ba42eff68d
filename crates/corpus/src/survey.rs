//! Applies filters and groupings, and keeps what is needed to explain one that finds nothing.

use std::collections::BTreeSet;

use compact_str::CompactString;

use crate::problem::listing;
use crate::{Fields, Filter, Grouping, Options};

/// What the filters and groupings of a corpus have met.
#[derive(Clone, Debug, Default)]
pub struct Survey {
    filters: Vec<(Filter, Seen)>,
    groupings: Vec<(Grouping, Seen)>,
    /// Collected only for as long as some field is yet to be found.
    names: Sample,
    any_met: bool,
    any_passed: bool,
    /// Whether the rest of the corpus is elsewhere, and may hold what is not found here.
    is_part: bool,
}

/// A filter or grouping does not fit the corpus.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Mismatch {
    /// Nothing has the field.
    #[error("the input has no field {0:?}; its fields are {1}")]
    Field(String, String),
    /// Nothing passes the filter.
    #[error("the filter {0} matches nothing; the values of that field are {1}")]
    Value(Filter, String),
    /// Each filter passes something, but nothing passes them all.
    #[error("nothing passes every filter at once; to allow either of two values, write FIELD=A,B")]
    Together,
    /// The field never has a value that names a group.
    #[error("the field {0:?} never holds {2}; its values are {1}")]
    Groups(String, String, &'static str),
}

#[derive(Clone, Debug, Default)]
struct Seen {
    field: bool,
    /// Whether the filter passed anything, or the grouping named any group.
    useful: bool,
    /// For each of a filter's alternatives, whether it matched.
    matched: Vec<bool>,
    /// Collected only for as long as there may be something to explain.
    values: Sample,
    /// Values that had to be numbers and were not.
    not_numbers: Sample,
}

/// The first few of a set of strings, whatever order they come in.
#[derive(Clone, Debug, Default)]
struct Sample(BTreeSet<CompactString>);

impl Survey {
    pub(crate) fn new(options: &Options, is_part: bool) -> Self {
        let unseen = |alternatives| Seen { matched: vec![false; alternatives], ..Seen::default() };
        let filters =
            options.filters.iter().map(|it| (it.clone(), unseen(it.alternatives().len())));
        let groupings = options.groupings.iter().map(|it| (it.clone(), unseen(0)));
        Self {
            filters: filters.collect(),
            groupings: groupings.collect(),
            is_part,
            ..Self::default()
        }
    }

    /// Whether a passage passes the filters. If so, writes its group.
    pub(crate) fn admit(&mut self, fields: Fields, group: &mut Vec<CompactString>) -> bool {
        self.any_met = true;
        if self.lacks_a_field() {
            let names = fields.iter().map(|(name, _)| name).chain(Fields::BUILT_IN);
            names.for_each(|name| self.names.add(name));
        }
        let mut passed = true;
        for (filter, seen) in &mut self.filters {
            let mut matched = false;
            filter.each_match(fields, |at| (seen.matched[at], matched) = (true, true));
            let passes = matched != filter.is_negated();
            seen.note(fields, filter.field(), passes, !matched && filter.has_range());
            passed &= passes;
        }
        if passed {
            self.any_passed = true;
            group.resize(self.groupings.len(), CompactString::default());
            for ((grouping, seen), label) in self.groupings.iter_mut().zip(group) {
                grouping.label(fields, label);
                seen.note(fields, grouping.field(), !label.is_empty(), grouping.is_binned());
            }
        }
        passed
    }

    /// Adds what another parser of the same corpus has met.
    pub fn merge(&mut self, other: &Self) {
        let filters = self.filters.iter_mut().map(|(_, seen)| seen);
        let groupings = self.groupings.iter_mut().map(|(_, seen)| seen);
        for (seen, more) in filters.chain(groupings).zip(other.seen()) {
            seen.field |= more.field;
            seen.useful |= more.useful;
            seen.matched.iter_mut().zip(&more.matched).for_each(|(it, more)| *it |= more);
            seen.values.merge(&more.values);
            seen.not_numbers.merge(&more.not_numbers);
        }
        self.names.merge(&other.names);
        self.any_met |= other.any_met;
        self.any_passed |= other.any_passed;
    }

    /// Checks that every filter and grouping found something, and gives warnings about the parts
    /// of them that did not.
    pub fn check(&self) -> Result<Vec<String>, Mismatch> {
        match self.check_whole() {
            Err(mismatch) if self.is_part => Ok(vec![mismatch.to_string()]),
            checked => checked,
        }
    }

    fn check_whole(&self) -> Result<Vec<String>, Mismatch> {
        let mut warnings = Vec::new();
        if !self.any_met {
            return Ok(warnings);
        }
        for (filter, seen) in &self.filters {
            self.check_field(filter.field(), seen, &mut warnings)?;
            let values = listing(&seen.values.0);
            if !seen.useful {
                return Err(Mismatch::Value(filter.clone(), values));
            }
            for (alternative, _) in
                filter.alternatives().iter().zip(&seen.matched).filter(|it| !it.1)
            {
                let (field, value) = (filter.field(), &alternative.written);
                warnings.push(format!("{field} is never {value:?}; its values are {values}"));
            }
        }
        if !self.any_passed {
            return Err(Mismatch::Together);
        }
        for (grouping, seen) in &self.groupings {
            self.check_field(grouping.field(), seen, &mut warnings)?;
            if !seen.useful {
                let wanted = if grouping.is_binned() { "a number" } else { "a value" };
                return Err(Mismatch::Groups(
                    grouping.field().to_owned(),
                    listing(&seen.values.0),
                    wanted,
                ));
            }
        }
        Ok(warnings)
    }

    pub(crate) fn lacks_a_field(&self) -> bool {
        self.seen().any(|seen| !seen.field)
    }

    /// Checks only that the fields of the groupings exist.
    pub(crate) fn check_fields(&self) -> Result<(), Mismatch> {
        let mut groupings = self.groupings.iter().filter(|_| self.any_met);
        groupings.try_for_each(|(it, seen)| self.check_field(it.field(), seen, &mut Vec::new()))
    }

    fn check_field(
        &self,
        field: &str,
        seen: &Seen,
        warnings: &mut Vec<String>,
    ) -> Result<(), Mismatch> {
        if !seen.field {
            return Err(Mismatch::Field(field.to_owned(), listing(&self.names.0)));
        }
        if !seen.not_numbers.0.is_empty() {
            let values = listing(&seen.not_numbers.0);
            warnings.push(format!(
                "these values of {field} are no numbers, so count as unknown: {values}"
            ));
        }
        Ok(())
    }

    fn seen(&self) -> impl Iterator<Item = &Seen> {
        let filters = self.filters.iter().map(|(_, seen)| seen);
        filters.chain(self.groupings.iter().map(|(_, seen)| seen))
    }
}

impl Seen {
    fn note(&mut self, fields: Fields, field: &str, useful: bool, wants_number: bool) {
        self.field = self.field || fields.has(field);
        self.useful |= useful;
        if !self.useful || self.matched.contains(&false) {
            fields.values(field).for_each(|value| self.values.add(&value));
        }
        if wants_number && fields.number(field).is_none() {
            fields.values(field).for_each(|value| self.not_numbers.add(&value));
        }
    }
}

impl Sample {
    /// More than a message shows, so that it can tell when there are others.
    const SIZE: usize = 32;

    fn add(&mut self, item: &str) {
        let has_room =
            self.0.len() < Self::SIZE || self.0.last().is_some_and(|last| item < &**last);
        if has_room && !self.0.contains(item) {
            self.0.insert(item.into());
            if self.0.len() > Self::SIZE {
                self.0.pop_last();
            }
        }
    }

    fn merge(&mut self, other: &Self) {
        other.0.iter().for_each(|item| self.add(item));
    }
}
