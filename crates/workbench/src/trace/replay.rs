//! Hands uses to learners, and reports each step.

use foldhash::HashMap;
use verbarium_learner::structure::{Change, Learner, Overgeneraliser, Vector, Venture, VerbClass};

use super::uses::Use;

/// The settings that every verb's learner starts from.
pub struct Replay<'a> {
    pub(super) learner: Learner<'a>,
    /// For how many uses the learner is productive, if it is.
    pub(super) period: Option<u64>,
    pub(super) changes_only: bool,
}

/// What one use did.
pub struct Step<'a> {
    /// The clause.
    pub heard: &'a Use,
    /// The uses of its verb so far.
    pub number: u64,
    /// The verb's features before it.
    pub before: Vector,
    /// The same after it.
    pub after: Vector,
    /// The differences between the two.
    pub changes: Vec<Change>,
    /// What the learner would now say and has never heard.
    pub ventures: Vec<Venture>,
    /// Whether it has just given up its ventures, unheard.
    pub retreats: bool,
}

impl Replay<'_> {
    /// The steps for some uses, in their order. They may be of any number of verbs.
    pub fn steps<'u>(
        &self,
        uses: impl IntoIterator<Item = &'u Use>,
    ) -> impl Iterator<Item = Step<'u>> {
        let mut learners = HashMap::default();
        uses.into_iter().filter_map(move |heard| {
            let fresh =
                || (self.learner.clone(), Overgeneraliser::new(self.period.unwrap_or(0)), 0);
            let (learner, child, number) = learners.entry(heard.learner()).or_insert_with(fresh);
            let (before, ventured) = (learner.vector().clone(), Vec::from_iter(child.ventures()));
            let changes = learner.observe(heard.observation, heard.band);
            child.observe(heard.observation, heard.band);
            *number += u64::from(heard.is_use);

            let ventures = Vec::from_iter(child.ventures());
            let retreats = !ventured.is_empty() && !child.is_productive();
            let is_news = !changes.is_empty() || ventures != ventured;
            (is_news || !self.changes_only).then(|| {
                let after = learner.vector().clone();
                Step { heard, number: *number, before, after, changes, ventures, retreats }
            })
        })
    }
}

impl Step<'_> {
    /// Whether the verb's primary features or the name of its class changed.
    pub fn moves(&self) -> bool {
        let place = |vector: &Vector| (vector.primary(), VerbClass::of(vector));
        !self.changes.is_empty() && place(&self.before) != place(&self.after)
    }
}

/// A vector's place in the hierarchy, for people: `[0 0 + 0] MELT, BREAK`.
pub fn place(vector: &Vector) -> String {
    let class = VerbClass::of(vector).map_or("no class".to_owned(), VerbClass::title);
    format!("[{}] {class}", vector.primary())
}

/// How a vector differs from the row that names it, if it does.
pub fn differences(vector: &Vector) -> Option<String> {
    let differences = VerbClass::of(vector)?.differences(vector);
    let listed: Vec<_> = differences.iter().map(ToString::to_string).collect();
    (!listed.is_empty()).then(|| listed.join(", "))
}
