//! Two samples side by side.

use std::panic::resume_unwind;

use strum::{Display, EnumString, VariantNames};

use super::{Figures, Item, Level, Sample};
use crate::statistics::Contrast;

/// One item in two samples.
#[derive(Clone, Debug, PartialEq)]
pub struct Difference<'a> {
    /// The item.
    pub item: Item<'a>,
    /// What each sample has of it.
    pub sides: [Figures<'a>; 2],
    /// The conservative log ratio, which allows for the number of items that were tested.
    pub effect: Option<f64>,
}

/// What comes first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Rank {
    /// The greatest conservative log ratio, in either direction.
    #[default]
    Effect,
    /// The greatest G².
    LogLikelihood,
    /// The filler that is most typical on either side.
    LogDice,
    /// The commonest item.
    Count,
}

/// Compares the items that two samples have at least `least` times between them, in rank order.
pub fn differences<'a>(
    samples: &'a [Sample; 2],
    level: Level,
    rank: Rank,
    least: u64,
) -> Vec<Difference<'a>> {
    let (first, second) = std::thread::scope(|scope| {
        let second = scope.spawn(|| samples[1].count(level));
        (samples[0].count(level), second.join().unwrap_or_else(|it| resume_unwind(it)))
    });
    let only_second = second.items.keys().filter(|&item| !first.items.contains_key(item));
    let difference = |item: &Item<'a>| Difference {
        item: item.clone(),
        sides: [first.get(item), second.get(item)],
        effect: None,
    };
    let mut differences: Vec<_> = first.items.keys().chain(only_second).map(difference).collect();
    differences.retain(|difference| difference.count() >= least);
    let tests = differences.iter().filter(|difference| difference.contrast().is_some()).count();
    let scored = |mut difference: Difference<'a>| {
        difference.effect = difference.contrast().map(|it| it.conservative_log_ratio(tests));
        (difference.scores(rank), difference)
    };
    let mut ranked: Vec<_> = differences.into_iter().map(scored).collect();
    ranked.sort_unstable_by(|(left, a), (right, b)| {
        let by_score = right.0.total_cmp(&left.0).then(right.1.total_cmp(&left.1));
        by_score.then(b.count().cmp(&a.count())).then_with(|| a.item.cmp(&b.item))
    });
    ranked.into_iter().map(|(_, difference)| difference).collect()
}

impl Difference<'_> {
    /// Its count in both samples together.
    pub fn count(&self) -> u64 {
        self.sides[0].share().count + self.sides[1].share().count
    }

    /// The shares to test, unless a sample had no chance of the item: it lacks the verb, say.
    pub fn contrast(&self) -> Option<Contrast> {
        Contrast::of(self.sides[0].estimate, self.sides[1].estimate)
    }

    /// The sample whose share is the greater, if the log ratio's own interval excludes zero.
    pub fn favours(&self) -> Option<usize> {
        let effect = self.contrast()?.conservative_log_ratio(1);
        (effect != 0.0).then_some(usize::from(effect < 0.0))
    }

    /// The greater logDice of a filler.
    pub fn log_dice(&self) -> Option<f64> {
        self.sides.iter().filter_map(|side| side.log_dice).reduce(f64::max)
    }

    /// The score to rank by, and the one that settles ties.
    fn scores(&self, rank: Rank) -> (f64, f64) {
        let likelihood = self.contrast().map_or(-1.0, |it| it.table.log_likelihood());
        let design_effect = self.contrast().and_then(|it| it.clustering.design_effect());
        let score = match rank {
            Rank::Effect => self.effect.map_or(0.0, f64::abs),
            Rank::LogLikelihood => likelihood,
            Rank::LogDice => self.log_dice().unwrap_or(f64::NEG_INFINITY),
            Rank::Count => self.count() as f64,
        };
        (score, likelihood / design_effect.unwrap_or(1.0))
    }
}
