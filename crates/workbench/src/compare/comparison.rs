//! Two samples side by side.

use rayon::prelude::*;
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
    let mut differences = side_by_side(samples, level, least);
    let tests = differences.par_iter().filter(|it| it.contrast().is_some()).count();
    let scores = differences.par_iter_mut().enumerate().map(|(place, difference)| {
        difference.effect = difference.contrast().map(|it| it.conservative_log_ratio(tests));
        (difference.scores(rank), difference.count(), place)
    });
    // Differences are large, so only their places are sorted.
    let mut order: Vec<_> = scores.collect();
    order.par_sort_unstable_by(|&(left, left_count, a), &(right, right_count, b)| {
        let by_score = right.0.total_cmp(&left.0).then(right.1.total_cmp(&left.1));
        let by_item = || differences[a].item.cmp(&differences[b].item);
        by_score.then(right_count.cmp(&left_count)).then_with(by_item)
    });
    order.into_par_iter().map(|(.., place)| differences[place].clone()).collect()
}

fn side_by_side(samples: &[Sample; 2], level: Level, least: u64) -> Vec<Difference<'_>> {
    let (first, second) = rayon::join(|| samples[0].count(level), || samples[1].count(level));
    let only_second = second.items.keys().filter(|&item| !first.items.contains_key(item));
    let items: Vec<_> = first.items.keys().chain(only_second).collect();
    let mut differences: Vec<_> = (items.into_par_iter())
        .map(|item| Difference {
            item: item.clone(),
            sides: [first.get(item), second.get(item)],
            effect: None,
        })
        .collect();
    differences.retain(|difference| difference.count() >= least);
    differences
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
