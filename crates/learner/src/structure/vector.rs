//! Feature vectors, and the order that structured overcommitment puts on them.

use std::collections::BTreeSet;
use std::fmt;
use std::ops::Index;

use compact_str::CompactString;
use serde::Serialize;
use strum::{Display, IntoStaticStr};
use verbarium_syntax::{Feature, Observation};

/// What the learner believes of one feature.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[derive(Display, IntoStaticStr, Serialize)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Value {
    /// Always there: `+`.
    Obligatory,
    /// Never there: `-`.
    Forbidden,
    /// Sometimes there: `0`.
    Optional,
    /// Too little has been seen: `?`.
    #[default]
    Unknown,
}

impl Value {
    /// The strongest belief that admits all that either admits.
    pub fn join(self, other: Self) -> Self {
        match (self, other) {
            (Self::Unknown, value) | (value, Self::Unknown) => value,
            _ if self == other => self,
            _ => Self::Optional,
        }
    }

    /// Whether weakening, or no change, leads from this value to the other.
    pub fn reaches(self, other: Self) -> bool {
        self.join(other) == other
    }

    /// Whether the feature is known to occur.
    pub fn is_allowed(self) -> bool {
        matches!(self, Self::Obligatory | Self::Optional)
    }

    /// The paper's sign for it.
    pub fn symbol(self) -> char {
        ['+', '-', '0', '?'][self as usize]
    }
}

/// The features of one verb. The default knows nothing.
///
/// TAC is a set of markers. Its value is optional if there are any, and is never obligatory.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Vector {
    pub(super) values: [Value; Feature::EXTENDED.len()],
    pub(super) markers: BTreeSet<CompactString>,
}

impl Vector {
    /// Structured overcommitment, the whole of the paper's section 2: learns from one clause.
    pub fn learn(&mut self, clause: &Observation) {
        use Value::{Forbidden, Obligatory, Optional, Unknown};

        for (belief, feature) in self.values.iter_mut().zip(Feature::EXTENDED) {
            *belief = match (*belief, clause.get(feature)) {
                // At first, what is there is always there, and what is not never is.
                (Unknown, Some(true)) => Obligatory,
                (Unknown, Some(false)) => Forbidden,
                // A counterexample weakens always or never to sometimes.
                (Obligatory, Some(false)) | (Forbidden, Some(true)) => Optional,
                // Nothing else changes a belief, so none is ever taken back.
                (belief, _) => belief,
            };
        }
        // TAC alone is not three-valued: it lists the prepositions that have marked the theme.
        if let Some(marker) = clause.marker() {
            self.markers.insert(marker.into());
            self.values[Feature::Tac as usize] = Optional;
        }
    }

    /// What marks the theme when it is neither subject nor object, in alphabetical order.
    pub fn markers(&self) -> impl Iterator<Item = &str> {
        self.markers.iter().map(CompactString::as_str)
    }

    /// The four features that place it in the hierarchy.
    pub fn primary(&self) -> Primary {
        Primary(Feature::PRIMARY.map(|feature| self[feature]))
    }

    /// One cell of Figure 1: a sign or, for TAC, the markers.
    pub fn cell(&self, feature: Feature) -> String {
        if feature == Feature::Tac && !self.markers.is_empty() {
            self.markers().collect::<Vec<_>>().join("/")
        } else {
            self[feature].symbol().to_string()
        }
    }

    /// Whether weakening, or no change, leads from this vector to the other.
    pub fn reaches(&self, other: &Self) -> bool {
        Feature::ALL.into_iter().all(|feature| self[feature].reaches(other[feature]))
            && self.markers.is_subset(&other.markers)
    }

    /// Whether two vectors differ in one cell.
    pub(super) fn differs(&self, other: &Self, feature: Feature) -> bool {
        self[feature] != other[feature] || feature == Feature::Tac && self.markers != other.markers
    }
}

impl Index<Feature> for Vector {
    type Output = Value;

    fn index(&self, feature: Feature) -> &Value {
        &self.values[feature as usize]
    }
}

/// As the paper writes it: `{OBJ:+, AGT:+, ...}`.
impl fmt::Display for Vector {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cells = Feature::ALL.map(|it| format!("{}:{}", it.label(), self.cell(it)));
        write!(f, "{{{}}}", cells.join(", "))
    }
}

/// OBJ, AGT, THEME and TAO: one subsystem of the hierarchy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Primary(pub [Value; 4]);

impl Primary {
    /// The highest subsystem that lies below both.
    pub fn join(self, other: Self) -> Self {
        Self(std::array::from_fn(|feature| self.0[feature].join(other.0[feature])))
    }

    /// Whether weakening, or no change, leads from this subsystem to the other.
    pub fn reaches(self, other: Self) -> bool {
        self.join(other) == other
    }

    /// How many of the four are optional; a top class has none.
    pub fn depth(self) -> usize {
        self.0.iter().filter(|&&value| value == Value::Optional).count()
    }

    /// Whether all four are known.
    pub fn is_known(self) -> bool {
        !self.0.contains(&Value::Unknown)
    }
}

/// The four signs, as in `0 0 + 0`.
impl fmt::Display for Primary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [obj, agt, theme, tao] = self.0.map(Value::symbol);
        f.pad(&format!("{obj} {agt} {theme} {tao}"))
    }
}
