//! Scores of verdicts against labels.

use std::collections::BTreeMap;

use verbarium_learner::Verdicts;
use verbarium_learner::alternation::Alternation;
use verbarium_learner::family::LEAST_CONFIDENCE;

use super::labels::Label;

/// What was said of one verb's family and alternations. The default says nothing.
#[derive(Clone, Default)]
pub struct Answer {
    pub uses: u64,
    /// The likeliest, with its confidence.
    pub family: Option<(String, f64)>,
    pub alternations: [Option<f64>; 5],
}

impl Answer {
    pub fn of(verdicts: &Verdicts, uses: u64) -> Self {
        let chance = |place: usize| verdicts.alternations[Alternation::ALL[place]].probability;
        Self {
            uses,
            family: verdicts
                .family
                .as_ref()
                .map(|it| (it.best.name.to_owned(), it.best.confidence)),
            alternations: std::array::from_fn(chance),
        }
    }
}

/// Of the verbs that have a family, the share that are given one. Of those, the share that are
/// right. Then the area under the curve of each alternation, and their mean.
pub fn figures(verbs: &[(&Label, Answer)]) -> Vec<f64> {
    let in_families = verbs.iter().filter(|(label, _)| label.families().next().is_some());
    let right: Vec<_> = in_families
        .map(|(label, answer)| {
            let given =
                answer.family.as_ref().filter(|(_, confidence)| *confidence >= LEAST_CONFIDENCE);
            given.map(|(family, _)| label.belongs_to(family))
        })
        .collect();
    let mut figures =
        vec![mean(right.iter().map(Option::is_some)), mean(right.iter().flatten().copied())];
    figures.extend(Alternation::ALL.iter().map(|&it| {
        area_under_curve(verbs.iter().filter_map(|(label, answer)| {
            Some((answer.alternations[it as usize]?, label.allows(it)?))
        }))
    }));
    figures.push(mean(figures[2..].iter().copied()));
    figures
}

/// The share of OBJ, AGT, THEME and TAO that match Figure 1, with each of its rows weighing the same.
pub fn primary<'a>(verbs: impl Iterator<Item = (&'a str, String)>) -> f64 {
    let mut rows = BTreeMap::<_, Vec<f64>>::new();
    for (row, signs) in verbs {
        let signs = signs.chars().chain(std::iter::repeat('?'));
        rows.entry(row).or_default().push(mean(row.chars().zip(signs).map(|(a, b)| a == b)));
    }
    mean(rows.into_values().map(mean))
}

/// The chance that a verb that has a property is ranked above one that does not.
pub fn area_under_curve(verbs: impl Iterator<Item = (f64, bool)>) -> f64 {
    let (yes, no): (Vec<_>, Vec<_>) = verbs.partition(|&(_, label)| label);
    let wins = |&(yes, _): &(f64, bool)| {
        no.iter().map(move |&(no, _)| if yes == no { 0.5 } else { f64::from(yes > no) })
    };
    mean(yes.iter().flat_map(wins))
}

/// Not a number, if there are no values.
pub fn mean(values: impl IntoIterator<Item = impl Into<f64>>) -> f64 {
    let (sum, count) =
        values.into_iter().fold((0.0, 0.0), |(sum, n), it| (sum + it.into(), n + 1.0));
    sum / count
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tie_counts_as_half_a_win() {
        let verbs = [(0.1, false), (0.4, false), (0.4, true), (0.8, true)];
        assert_eq!(area_under_curve(verbs.into_iter()), 3.5 / 4.0);
    }

    #[test]
    fn each_row_of_figure_1_weighs_the_same_and_silence_is_wrong() {
        let verbs = [("++++", "++++"), ("++++", "++00"), ("--+-", "")];
        assert_eq!(primary(verbs.into_iter().map(|(row, signs)| (row, signs.to_owned()))), 0.375);
    }
}
