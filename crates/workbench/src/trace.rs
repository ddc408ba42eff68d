//! Webster and Marcus's learner, one clause at a time.

mod path;
mod replay;
mod rows;
mod uses;

use strum::{Display, EnumMessage, EnumString, VariantArray};
use verbarium_corpus::Grouping;
use verbarium_evidence::Verb;
use verbarium_learner::Judge;
use verbarium_learner::structure::{ErrorRates, Learner, Window};
use verbarium_pipeline::Account;

pub use self::replay::{Replay, Step, differences, place};
pub(crate) use self::rows::{StepRow, SummaryRow};
pub use self::uses::{Use, Uses};
use crate::input::Input;
use crate::{Result, Watcher};

/// What to follow.
pub struct Request {
    /// The corpus.
    pub input: Input,
    /// Only these verbs, if there are any.
    pub verbs: Vec<Verb>,
    /// What it takes to weaken a feature.
    pub policy: Policy,
    /// For [`Policy::Window`], the counterexamples that it takes, if not the default.
    pub counterexamples: Option<std::num::NonZeroU32>,
    /// For [`Policy::Window`], the uses that they must fall within, if not the default.
    pub window: Option<std::num::NonZeroU32>,
    /// For how many of a verb's first uses the learner uses alternations freely.
    pub productive: Option<u64>,
    /// The field each of whose values has a learner of its own.
    pub by: Option<Grouping>,
    /// The order in which the uses are heard.
    pub order: Order,
    /// The field that holds the age in months.
    pub age_field: String,
    /// Whether to give only the steps at which something changes.
    pub changes: bool,
}

/// What it takes to weaken a feature. Each one's comment is shown to users.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[derive(Display, EnumMessage, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Policy {
    /// One counterexample, as in the paper
    #[default]
    Strict,
    /// Several counterexamples close together
    Window,
    /// More counterexamples than the analyser's errors explain; it may change its mind
    Statistical,
}

/// The order in which uses are heard. Each one's comment is shown to users.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[derive(Display, EnumMessage, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Order {
    /// Youngest first, then whatever has no age, each in the order of the text
    #[default]
    Age,
    /// The order of the text
    Text,
}

/// The uses that were read, ready to be heard.
pub struct Trace {
    /// The uses, in order.
    pub uses: Uses,
    /// What was read.
    pub account: Account,
    policy: Policy,
    window: Window,
    judge: Judge,
    productive: Option<u64>,
    changes: bool,
}

/// A trace cannot be made or drawn as asked.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "each message says what its variant and fields mean")]
pub enum Error {
    #[error("a window and its counterexamples belong to the window policy")]
    WindowWithoutPolicy,
    #[error("{counterexamples} counterexamples cannot fall within {uses} uses")]
    NarrowWindow { counterexamples: u32, uses: u32 },
    #[error("there is no use of a verb to draw")]
    NothingToDraw,
    #[error("a diagram shows one verb's path, and there are {count} (the commonest: {})", commonest.join(", "))]
    SeveralToDraw { count: usize, commonest: Vec<String> },
}

/// Reads the uses.
///
/// # Errors
///
/// If the window makes no sense, or an input is missing.
pub fn run(request: Request, watcher: &mut dyn Watcher) -> Result<Trace> {
    let window = request.window()?;
    let Request { input, verbs, policy, productive, by, order, age_field, changes, .. } = request;
    let (mut uses, account) = Uses::read(input, &verbs, by, &age_field, watcher)?;
    if order == Order::Age {
        uses.sort_by_age();
    }
    let weighing = match policy {
        Policy::Statistical => verbarium_learner::Policy::Statistical,
        Policy::Strict | Policy::Window => verbarium_learner::Policy::Strict,
    };
    let judge = Judge::new(weighing, ErrorRates::measured(), std::mem::take(&mut uses.norms));
    Ok(Trace { uses, account, policy, window, judge, productive, changes })
}

impl Request {
    fn window(&self) -> Result<Window, Error> {
        if self.counterexamples.or(self.window).is_some() && self.policy != Policy::Window {
            return Err(Error::WindowWithoutPolicy);
        }
        let default = Window::default();
        let counterexamples = self.counterexamples.unwrap_or(default.counterexamples);
        let uses = self.window.unwrap_or(default.uses);
        if counterexamples > uses {
            let (counterexamples, uses) = (counterexamples.get(), uses.get());
            return Err(Error::NarrowWindow { counterexamples, uses });
        }
        Ok(Window { counterexamples, uses })
    }
}

impl Trace {
    /// The means to hand the uses to learners.
    pub fn replay(&self) -> Replay<'_> {
        let learner = match self.policy {
            Policy::Window => Learner::windowed(self.window),
            Policy::Strict | Policy::Statistical => Learner::new(&self.judge),
        };
        Replay { learner, period: self.productive, changes_only: self.changes }
    }
}
