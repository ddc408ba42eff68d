//! Prepositions, by what they usually mark.

use verbarium_syntax::Spatial;

/// A family of prepositions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Marker {
    /// *in*, *under*
    Place,
    /// *into*, *onto*
    Goal,
    /// *across*, *toward*
    Path,
    /// *from*, *off*
    Source,
    To,
    For,
    With,
    By,
    Of,
    /// Any other preposition, or none.
    Other,
}

impl Marker {
    pub fn of(preposition: &str) -> Self {
        match preposition {
            "to" | "unto" => Self::To,
            "for" => Self::For,
            "with" => Self::With,
            "by" => Self::By,
            "of" => Self::Of,
            _ => match Spatial::of(preposition) {
                Some(Spatial::Place) => Self::Place,
                Some(Spatial::Goal) => Self::Goal,
                Some(Spatial::Path) => Self::Path,
                Some(Spatial::Source) => Self::Source,
                None => Self::Other,
            },
        }
    }
}
