//! The learner that meets one verb's clauses one at a time.

use std::collections::{BTreeMap, VecDeque};
use std::fmt;
use std::num::NonZeroU32;

use compact_str::CompactString;
use verbarium_evidence::Band;
use verbarium_syntax::{Feature, Observation};

use super::counts::FeatureCounts;
use super::{Value, Vector, VerbClass};
use crate::{Judge, Policy};

/// Section 5's remedy for noise: a feature is weakened by several counterexamples close together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    /// How many counterexamples it takes.
    pub counterexamples: NonZeroU32,
    /// Within how many uses of the verb.
    pub uses: NonZeroU32,
}

/// Three counterexamples within twelve uses.
impl Default for Window {
    fn default() -> Self {
        let count = |n| NonZeroU32::new(n).expect("it is not zero");
        Self { counterexamples: count(3), uses: count(12) }
    }
}

/// One verb's learner, under any of the three policies.
#[derive(Clone, Debug)]
pub struct Learner<'a> {
    vector: Vector,
    memory: Memory<'a>,
}

#[derive(Clone, Debug)]
enum Memory<'a> {
    /// The paper's learner needs none.
    Nothing,
    Recent(Recent),
    Counts(&'a Judge, Box<FeatureCounts>),
}

#[derive(Clone, Debug)]
struct Recent {
    window: Window,
    uses: u64,
    /// The uses at which each feature, and each marker of TAC, was lately contradicted.
    counterexamples: BTreeMap<(Feature, Option<CompactString>), VecDeque<u64>>,
}

impl<'a> Learner<'a> {
    /// A learner that ends where the judge would, given the same clauses as counts.
    pub fn new(judge: &'a Judge) -> Self {
        let memory = match judge.policy {
            Policy::Strict => Memory::Nothing,
            Policy::Statistical => Memory::Counts(judge, Box::default()),
        };
        Self { vector: Vector::default(), memory }
    }

    /// A learner under the window policy.
    pub fn windowed(window: Window) -> Self {
        let memory = Memory::Recent(Recent { window, uses: 0, counterexamples: BTreeMap::new() });
        Self { vector: Vector::default(), memory }
    }

    /// What it believes now.
    pub fn vector(&self) -> &Vector {
        &self.vector
    }

    /// The class that names its vector.
    pub fn class(&self) -> Option<&'static VerbClass> {
        VerbClass::of(&self.vector)
    }

    /// Learns from one clause, and tells what changed. A doubtful clause changes nothing.
    pub fn observe(&mut self, observation: Observation, band: Band) -> Vec<Change> {
        if band == Band::Doubtful || observation.is_blank() {
            return Vec::new();
        }
        let before = self.vector.clone();
        let mut grounds = [Grounds::Clause; Feature::EXTENDED.len()];
        match &mut self.memory {
            Memory::Nothing => self.vector.learn(&observation),
            Memory::Recent(recent) => {
                self.vector.learn(&recent.believed(observation, &before, &mut grounds));
            }
            Memory::Counts(judge, counts) => {
                counts.add(judge.policy.admissible(observation), band, 1);
                let structure = judge.weigh(counts);
                grounds = structure.findings.map(|it| Grounds::Counts { yes: it.yes, no: it.no });
                self.vector = structure.vector;
            }
        }
        let after = &self.vector;
        // That a verb takes no quotation goes without saying, as it does in the paper's traces.
        let is_news = |&feature: &Feature| {
            let is_first_absence =
                (before[feature], after[feature]) == (Value::Unknown, Value::Forbidden);
            before.differs(after, feature)
                && !(is_first_absence && Feature::COMPLEMENTS.contains(&feature))
        };
        let change = |feature: Feature| Change {
            feature,
            from: before.cell(feature),
            to: after.cell(feature),
            is_revision: before[feature] != Value::Unknown,
            weakens: before[feature].reaches(after[feature])
                && (feature != Feature::Tac || before.markers.is_subset(&after.markers)),
            observation,
            grounds: grounds[feature as usize],
        };
        Feature::EXTENDED.into_iter().filter(is_news).map(change).collect()
    }
}

impl Recent {
    /// A clause less its counterexamples to a vector, but for those that now fill the window.
    fn believed(
        &mut self,
        mut clause: Observation,
        vector: &Vector,
        grounds: &mut [Grounds],
    ) -> Observation {
        self.uses += 1;
        let mut weakened = vector.clone();
        weakened.learn(&clause);
        for feature in Feature::EXTENDED {
            if vector[feature] == Value::Unknown || !vector.differs(&weakened, feature) {
                continue;
            }
            let marker =
                clause.marker().filter(|_| feature == Feature::Tac).map(CompactString::from);
            let recent = self.counterexamples.entry((feature, marker)).or_default();
            recent.retain(|at| self.uses - at < self.window.uses.get().into());
            recent.push_back(self.uses);
            let (count, uses) = (recent.len() as u64, self.uses - recent[0] + 1);
            if count < self.window.counterexamples.get().into() {
                clause = clause.with(feature, None);
            }
            grounds[feature as usize] = Grounds::Recent { count, uses };
        }
        clause
    }
}

/// A feature that one clause changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    /// The feature.
    pub feature: Feature,
    /// Its cell before.
    pub from: String,
    /// Its cell after.
    pub to: String,
    /// Whether a belief was given up, as against a first one formed.
    pub is_revision: bool,
    /// Whether it moved down. Only the statistical policy ever moves a feature any other way.
    pub weakens: bool,
    observation: Observation,
    grounds: Grounds,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Grounds {
    Clause,
    Recent { count: u64, uses: u64 },
    Counts { yes: u64, no: u64 },
}

impl Change {
    /// What the learner saw that made it change.
    pub fn reason(&self) -> String {
        let meaning = self.feature.meaning();
        let seen = match (self.observation.get(self.feature), self.observation.marker()) {
            (_, Some(marker)) if self.feature == Feature::Tac => match marker {
                Observation::NULL_MARKER => "the theme as a bare second object".to_owned(),
                _ => format!("the theme marked by \"{marker}\""),
            },
            (Some(true), _) => meaning.to_owned(),
            _ => format!("no {}", meaning.split_once(' ').map_or(meaning, |(_, noun)| noun)),
        };
        match self.grounds {
            Grounds::Clause => format!("it has {seen}"),
            Grounds::Recent { count, uses } => format!("{count} of the last {uses} have {seen}"),
            Grounds::Counts { yes, no } => format!("{yes} of {} have {meaning}", yes + no),
        }
    }
}

/// As in `OBJ - → 0`.
impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{} {} → {}", self.feature.label(), self.from, self.to))
    }
}
