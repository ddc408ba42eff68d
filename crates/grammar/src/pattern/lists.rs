//! What stands in a pattern's round brackets: words, values and numbers.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use nom::Parser;
use nom::bytes::complete::take_while1;
use nom::character::complete::{char, multispace0};
use nom::combinator::map_opt;
use nom::multi::separated_list1;
use nom::sequence::{delimited, preceded};

use crate::notation::error::{Fault, Read, expect, name, variant};

pub(super) fn symbol<'a>(symbol: char) -> impl Parser<&'a str, Output = char, Error = Fault<'a>> {
    preceded(multispace0, char(symbol))
}

/// One entry of a list in round brackets, without the space around it.
pub(super) fn entry(input: &str) -> Read<'_, &str> {
    let letters = take_while1(|letter: char| !"|()[]".contains(letter) && !letter.is_control());
    preceded(multispace0, letters).map(str::trim_end).parse_complete(input)
}

/// Where two words of a list have only a space or a comma between them.
pub(super) fn space_in_list(input: &str) -> Option<&str> {
    let (_, entries) = list_of(entry).parse_complete(input).ok()?;
    let gap = |entry: &str| entry.find([' ', ',']).filter(|_| entry.contains(char::is_alphabetic));
    entries.into_iter().find_map(|entry| Some(&entry[gap(entry)?..]))
}

pub(super) fn list_of<'a, T>(
    item: impl Parser<&'a str, Output = T, Error = Fault<'a>>,
) -> impl Parser<&'a str, Output = Vec<T>, Error = Fault<'a>> {
    delimited(char('('), separated_list1(symbol('|'), item), expect("`|` or `)`", symbol(')')))
}

pub(super) fn value_of<T: FromStr + Display>(set: &'static [T]) -> impl Fn(&str) -> Read<'_, T> {
    |input| variant(input, name(input).map_or("", |(_, word)| word), set)
}

pub(super) fn values_of<'a, T: FromStr + Display>(
    set: &'static [T],
) -> impl FnMut(&'a str) -> Read<'a, Vec<T>> {
    let value = |input: &'a str| {
        let input = input.trim_start();
        variant(input, entry(input).map_or("", |(_, word)| word), set)
    };
    expect("values in brackets", list_of(value))
}

pub(super) fn probability(input: &str) -> Read<'_, f32> {
    let number =
        map_opt(entry, |digits| digits.parse().ok().filter(|number| (0.0..=1.0).contains(number)));
    expect(
        "a number from 0 to 1 in brackets, such as `(0.9)`",
        delimited(char('('), number, char(')')),
    )(input)
}

/// `(2)`, `(2-4)`, `(5-)`.
pub(super) fn range(input: &str) -> Read<'_, RangeInclusive<usize>> {
    let bounds = map_opt(entry, |text| {
        let (least, most) = text.split_once('-').unwrap_or((text, text));
        let most = if most.is_empty() { usize::MAX } else { most.trim().parse().ok()? };
        Some(least.trim().parse().ok()?..=most).filter(|range| !range.is_empty())
    });
    expect(
        "a number of words in brackets, such as `(2)`, `(2-4)` or `(5-)`",
        delimited(char('('), bounds, char(')')),
    )(input)
}
