//! The columns of a figure with its interval.

use super::{Estimate, Interval};
use crate::table::Columns;

impl Estimate {
    /// Adds a column for a share, and two for its interval.
    pub(crate) fn declare<'r, R>(
        c: &mut Columns<'r, R>,
        name: &str,
        description: &str,
        get: impl Fn(&'r R) -> Self,
    ) {
        c.add(name, description, |it| get(it).value());
        Interval::declare(c, name, |it| get(it).interval());
    }
}

impl Interval {
    /// Adds `NAME_low` and `NAME_high`. Having no description, they share the line of `NAME`.
    pub(crate) fn declare<'r, R>(
        c: &mut Columns<'r, R>,
        name: &str,
        get: impl Fn(&'r R) -> Option<Self>,
    ) {
        c.add(format_args!("{name}_low"), "", |it| Some(get(it)?.low));
        c.add(format_args!("{name}_high"), "", |it| Some(get(it)?.high));
    }
}
