//! The 21 classes of Figure 1, and how a vector gets the name of one.

use std::fmt;
use std::sync::LazyLock;

use verbarium_syntax::{Feature, Observation};

use super::{Value, Vector};

const NULL: &str = Observation::NULL_MARKER;

/// Exemplars, then OBJ, AGT, THEME and TAO, then LOC, INST, DAT and INST AS SUBJ, then TAC.
type Row = (&'static [&'static str], &'static [u8; 9], &'static [&'static str], &'static str);

/// The printed figure contradicts the paper's prose in places; the manual gives each reading.
#[rustfmt::skip]
const FIGURE_1: [Row; 21] = [
    (&["SPRAY", "LOAD"],      b"++00 00-0", &["with"], "physical contact, with the completive alternation; if completive, like fill"),
    (&["CLEAR", "EMPTY"],     b"++00 +0--", &["of"],   "like spray and load, but if completive, like empty"),
    (&["WIPE"],               b"++00 +0--", &[],       "like clear, with no completive pattern"),
    (&["PRESENT"],            b"+++0 -000", &["with"], "an object on a trajectory, like throw"),
    (&["SEARCH"],             b"0+0- 00--", &["for"],  "a completive alternation without physical contact"),
    (&["MELT", "BREAK"],      b"00+0 -0-0", &[],       "change of state, with the causative alternation"),
    (&["PIERCE", "DESTROY"],  b"+0++ -0-0", &[],       "destruction, with a trajectory (pierce) or without"),
    (&["POKE", "TOUCH"],      b"+++0 00-0", &["with"], "an object follows a trajectory, ending in surface contact"),
    (&["PUT"],                b"++++ +0-0", &[],       "simple change of location"),
    (&["DEVOUR", "DYNAMITE"], b"++++ ----", &[],       "destruction, with the instrument incorporated"),
    (&["HUG"],                b"++++ 00--", &[],       "surface contact, with no trajectory"),
    (&["EAT"],                b"0+00 -0--", &[],       "ingesting, allowing an instrument"),
    (&["SWIM", "FLY"],        b"-+-- 0---", &[],       "movement, with the theme and manner incorporated"),
    (&["BREATHE"],            b"0+00 0---", &[],       "ingesting, with the instrument incorporated"),
    (&["FILL"],               b"++0- +0-0", &["with"], "inherently completive"),
    (&["THROW"],              b"+++0 --0-", &[NULL],   "an object on a trajectory that needs no terminus"),
    (&["PUSH"],               b"0++0 00-0", &["against", "at"], "exerting force; maybe something moves, maybe not"),
    (&["GIVE"],               b"+++0 --+-", &[NULL],   "an object on a trajectory that needs a terminus"),
    (&["STAND"],              b"00+0 00--", &[],       "like break, but at a location"),
    (&["DIE", "FLOWER"],      b"--+- ----", &[],       "change of state, inherently without an agent"),
    (&["RAIN"],               b"--0- ----", &[],       "no agent, and the theme incorporated"),
];

/// The classes of Figure 1, in its order.
pub static CLASSES: LazyLock<[VerbClass; 21]> = LazyLock::new(|| FIGURE_1.map(VerbClass::from_row));

/// A row of Figure 1. The exemplars only name it: no verb is classed by its spelling.
#[derive(Debug, PartialEq, Eq)]
pub struct VerbClass {
    /// The verbs that label the row, in capitals.
    pub exemplars: &'static [&'static str],
    /// Its features.
    pub vector: Vector,
    /// What the paper says that its exemplars mean. Other verbs with the same features need not.
    pub gloss: &'static str,
}

impl VerbClass {
    /// The class that names a vector, if a row has its primary features and any of those is known.
    ///
    /// Of those rows it is one that the vector can still reach by weakening, with the fewest
    /// obligatory features given up, then the fewest changes; failing that, the one that differs
    /// least. Ties go to the earlier row, and an unknown feature matches anything.
    pub fn of(vector: &Vector) -> Option<&'static Self> {
        if Feature::PRIMARY.iter().all(|&feature| vector[feature] == Value::Unknown) {
            return None;
        }
        let same_subsystem =
            |class: &&Self| Feature::PRIMARY.iter().all(|&it| !class.differs(vector, it));
        CLASSES.iter().filter(same_subsystem).min_by_key(|class| {
            let reachable = vector.reaches(&class.vector);
            let changes = || class.differing(vector);
            let given_up = changes().filter(|&it| reachable && vector[it] == Value::Obligatory);
            (!reachable, given_up.count(), changes().count())
        })
    }

    /// The class that a vector fits: one whose row it has in every cell, but that it may not have
    /// shown an instrument yet. The paper, too, names verbs before it has seen one.
    pub fn fitting(vector: &Vector) -> Option<&'static Self> {
        let fits = |class: &&Self| {
            Feature::ALL.into_iter().all(|feature| {
                let is_instrument = matches!(feature, Feature::Inst | Feature::InstAsSubj);
                !vector.differs(&class.vector, feature)
                    || is_instrument && vector[feature].reaches(class.vector[feature])
            })
        };
        CLASSES.iter().filter(fits).min_by_key(|class| class.differing(vector).count())
    }

    /// Its first exemplar, which stands for it in tables: `MELT`.
    pub fn name(&self) -> &'static str {
        self.exemplars[0]
    }

    /// All of its exemplars, for people: `MELT, BREAK`.
    pub fn title(&self) -> String {
        self.exemplars.join(", ")
    }

    /// The known features in which a vector differs from this row.
    pub fn differences(&self, vector: &Vector) -> Vec<Difference> {
        let difference = |feature| Difference {
            feature,
            verb: vector.cell(feature),
            class: self.vector.cell(feature),
        };
        self.differing(vector).map(difference).collect()
    }

    fn differing(&self, vector: &Vector) -> impl Iterator<Item = Feature> {
        Feature::ALL.into_iter().filter(move |&feature| self.differs(vector, feature))
    }

    fn differs(&self, vector: &Vector, feature: Feature) -> bool {
        vector[feature] != Value::Unknown && vector.differs(&self.vector, feature)
    }

    fn from_row((exemplars, signs, markers, gloss): Row) -> Self {
        let [obj, agt, theme, tao, _, loc, inst, dat, inst_as_subj] = *signs;
        let tac = if markers.is_empty() { b'-' } else { b'0' };
        let value = |sign| match sign {
            b'+' => Value::Obligatory,
            b'-' => Value::Forbidden,
            _ => Value::Optional,
        };
        let row = [obj, agt, theme, tao, loc, inst, dat, tac, inst_as_subj].map(value);
        // The figure says nothing of richer complements.
        let values = std::array::from_fn(|feature| row.get(feature).copied().unwrap_or_default());
        let markers = markers.iter().map(|&marker| marker.into()).collect();
        Self { exemplars, vector: Vector { values, markers }, gloss }
    }
}

/// A cell in which a verb differs from a row of Figure 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difference {
    /// The column.
    pub feature: Feature,
    /// What the verb has.
    pub verb: String,
    /// What the row has.
    pub class: String,
}

/// As in `INST - (row: 0)`.
impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} (row: {})", self.feature.label(), self.verb, self.class)
    }
}
