//! Counts of right answers.

use std::collections::BTreeMap;
use std::fmt;

/// How many of some answers are right.
#[derive(Clone, Copy, Default)]
pub struct Share {
    pub right: usize,
    pub total: usize,
}

impl Share {
    pub fn add(&mut self, right: bool) {
        self.right += usize::from(right);
        self.total += 1;
    }

    pub fn percent(self) -> f64 {
        100.0 * self.right as f64 / self.total.max(1) as f64
    }
}

impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.1} of {}", self.percent(), self.total)
    }
}

/// How often each answer was given for each label. Either may be absent.
#[derive(Default)]
pub struct Confusion<'a>(BTreeMap<(Option<&'a str>, Option<&'a str>), usize>);

impl<'a> Confusion<'a> {
    pub fn add(&mut self, label: Option<&'a str>, answer: Option<&'a str>) {
        *self.0.entry((label, answer)).or_default() += 1;
    }

    /// How many of the labels were answered rightly.
    pub fn accuracy(&self) -> Share {
        let right = self.count(|label, answer| label.is_some() && label == answer);
        Share { right, total: self.count(|label, _| label.is_some()) }
    }

    pub fn f1(&self, name: &str) -> f64 {
        let name = Some(name);
        let both = self.count(|label, answer| label == name && answer == name);
        let each = self.count(|label, _| label == name) + self.count(|_, answer| answer == name);
        200.0 * both as f64 / each.max(1) as f64
    }

    /// The mean of the labels' F1s, weighted by their frequency.
    pub fn mean_f1(&self) -> f64 {
        let cells = self.0.iter().filter_map(|((label, _), &count)| Some(((*label)?, count)));
        let sum: f64 = cells.map(|(label, count)| self.f1(label) * count as f64).sum();
        sum / self.accuracy().total.max(1) as f64
    }

    fn count(&self, test: impl Fn(Option<&str>, Option<&str>) -> bool) -> usize {
        self.0.iter().filter(|((label, answer), _)| test(*label, *answer)).map(|it| it.1).sum()
    }
}

/// The accuracy, that of always giving the commonest label, and each label's F1.
impl fmt::Display for Confusion<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut labels: Vec<_> = self.0.keys().filter_map(|it| it.0).collect();
        labels.dedup();
        let accuracy = self.accuracy();
        let commonest = labels.iter().map(|&name| self.count(|label, _| label == Some(name))).max();
        let constant = Share { right: commonest.unwrap_or_default(), ..accuracy }.percent();
        write!(f, "{accuracy} (a constant: {constant:.1}); F1")?;
        labels.iter().try_for_each(|label| write!(f, " {label} {:.1}", self.f1(label)))
    }
}
