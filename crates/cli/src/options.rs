//! Parsers for the values of options.

use std::path::Path;
use std::str::FromStr;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use strum::{EnumMessage, VariantArray};
use verbarium_evidence::Verb;
use verbarium_workbench::verb_list;

/// Parses an option into a library's enum, and lists its values in the help.
pub fn one_of<T>() -> impl TypedValueParser<Value = T>
where
    T: strum::VariantNames + FromStr<Err = strum::ParseError> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(T::VARIANTS).try_map(|name| name.parse::<T>())
}

/// The same, with each value's comment as its help.
pub fn described<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantArray + EnumMessage + FromStr<Err = strum::ParseError> + Clone + Send + Sync,
{
    let value =
        |it: &T| PossibleValue::new(it.get_serializations()[0]).help(it.get_documentation());
    PossibleValuesParser::new(T::VARIANTS.iter().map(value)).try_map(|name| name.parse::<T>())
}

/// The verbs of `--verbs`: a list, or a file that holds one.
pub fn verbs(list: &str) -> verbarium_workbench::Result<Vec<Verb>> {
    let is_file = list.contains(['/', '\\', '.']) || Path::new(list).is_file();
    if is_file { verb_list::read(Path::new(list)) } else { Ok(verb_list::parse(list)) }
}
