//! What the names in a pattern matched.

use verbarium_syntax::Dependent;

/// The dependents that a pattern's names matched in one clause: `V recipient=NP theme=NP`.
#[derive(Clone, Debug)]
pub struct Captures<'a> {
    pub(super) names: &'a [String],
    /// The dependents that the pattern asks for, each with its name's place if it has one.
    pub(super) found: Vec<(Option<u8>, &'a Dependent)>,
}

impl<'a> Captures<'a> {
    /// The first dependent that a name matched. There is none if its slot was optional and absent,
    /// or is the unspoken agent of a passive.
    pub fn get(&self, name: &str) -> Option<&'a Dependent> {
        self.iter().find(|&(other, _)| other == name).map(|(_, dependent)| dependent)
    }

    /// Each name with a dependent that it matched. A repeated slot may match several.
    pub fn iter(&self) -> impl Iterator<Item = (&'a str, &'a Dependent)> {
        let names = self.names;
        self.found.iter().filter_map(move |&(name, it)| Some((&*names[usize::from(name?)], it)))
    }
}
