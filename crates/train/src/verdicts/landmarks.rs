//! Kernel ridge regression from where a verb lies to its families and alternations.

use nalgebra::{DMatrix, DVector};
use verbarium_learner::alternation::Alternation;
use verbarium_learner::model::{Matrix, Model};

use super::Seen;
use super::algebra::{from_rows, rounded};
use super::corpora::Corpus;
use super::labels::{Label, Labels};

/// A verb is a landmark in each of the first two corpora where it has this many uses.
pub const LEAST_USES: u64 = 10;
/// The variance of a label about the truth, for a frequent verb.
const FAMILY_NOISE: f64 = 0.05;
const ALTERNATION_NOISE: f64 = 0.5;
/// The uses at which a verb's labels are twice as noisy as that.
const NOISY_USES: f64 = 30.0;

/// VerbNet lists some common verbs only in a minor sense, as *have* among verbs of ingesting. Such
/// a verb has this many uses, and the other verbs give none of its families this score.
const WELL_KNOWN: u64 = 1000;
const LEAST_SUPPORT: f32 = 0.15;

struct Landmark<'a> {
    lemma: &'a str,
    label: &'a Label,
    uses: u64,
    /// Whether its families are those of a minor sense, and so are not trained on.
    is_suspect: bool,
}

/// One regression, to several scores, from the landmarks that have labels for them.
pub struct Regression<'a> {
    /// The place and lemma of each of those landmarks.
    members: Vec<(usize, &'a str)>,
    /// The inverse of their closeness to each other, with the noise added.
    inverse: DMatrix<f64>,
    pulls: DMatrix<f64>,
    usual: DVector<f64>,
}

/// Gives the model its landmarks, their pulls and the families' hallmarks. The regressions have
/// the families' scores and then the alternations'.
pub fn fit<'a>(
    model: &mut Model,
    corpora: &[Corpus<Seen>],
    labels: &'a Labels,
) -> Vec<Regression<'a>> {
    let (mut landmarks, mut descriptions) = (Vec::new(), Vec::new());
    for (corpus, (lemma, label)) in
        corpora[..2].iter().flat_map(|it| labels.0.iter().map(move |label| (it, label)))
    {
        if let Some(seen) = corpus.verbs.get(lemma).filter(|seen| seen.profile.uses >= LEAST_USES) {
            landmarks.push(Landmark { lemma, label, uses: seen.profile.uses, is_suspect: false });
            descriptions.push(model.space.describe(&seen.profile));
        }
    }
    let points: Vec<_> = descriptions.iter().map(|it| model.space.place(it)).collect();
    model.landmarks = rounded(&from_rows(&points).transpose());
    model.hallmarks = hallmarks(&model.families, &landmarks, &from_rows(&descriptions));
    // From the rounded points, or the matrix would not be symmetric.
    let stored =
        Vec::from_iter((0..points[0].len()).map(|axis| model.landmarks.row(axis).collect()));
    let stored = from_rows(&stored).cast::<f32>();
    let closeness = stored.column_iter().map(|point| model.closeness(point.as_slice()));
    let closeness = from_rows(&Vec::from_iter(closeness));

    let families = |landmarks: &[Landmark<'a>]| {
        Regression::fit(landmarks, &closeness, |Landmark { label, is_suspect, .. }| {
            let memberships =
                model.families.iter().map(|family| label.belongs_to(family)).collect();
            // The more senses a verb has, the less any one of them shows in its uses.
            let noise = FAMILY_NOISE * label.families().count().max(1) as f64;
            (!is_suspect).then_some((memberships, noise))
        })
    };
    let first = families(&landmarks);
    let mut suspects = Vec::new();
    for (place, landmark) in landmarks.iter().enumerate().filter(|(_, it)| it.uses >= WELL_KNOWN) {
        let scores =
            first.without(landmark.lemma, closeness.column(place).map(|it| it as f32).as_slice());
        let own = model
            .families
            .iter()
            .zip(scores)
            .filter(|(family, _)| landmark.label.belongs_to(family));
        if own.map(|(_, score)| score).reduce(f32::max).is_some_and(|best| best < LEAST_SUPPORT) {
            suspects.push(landmark.lemma);
        }
    }
    landmarks.iter_mut().for_each(|it| it.is_suspect = suspects.contains(&it.lemma));

    let mut regressions = vec![families(&landmarks)];
    let are_labelled_alike = |&a: &Alternation, &b: &Alternation| {
        labels.0.values().all(|label| label.allows(a).is_some() == label.allows(b).is_some())
    };
    regressions.extend(Alternation::ALL.chunk_by(are_labelled_alike).map(|alternations| {
        Regression::fit(&landmarks, &closeness, |Landmark { label, .. }| {
            let allowed = alternations.iter().map(|&it| label.allows(it)).collect::<Option<_>>()?;
            Some((allowed, ALTERNATION_NOISE))
        })
    }));

    model.usual_scores = regressions.iter().flat_map(|it| &it.usual).map(|&it| it as f32).collect();
    let pulls = (0..landmarks.len())
        .flat_map(|place| regressions.iter().flat_map(move |it| it.pulls_of(place)));
    model.pulls = Matrix { columns: model.usual_scores.len(), scale: 1.0, cells: pulls.collect() };
    regressions
}

impl<'a> Regression<'a> {
    /// `answers` gives a verb's labels and their noise, if it has them.
    fn fit(
        landmarks: &[Landmark<'a>],
        closeness: &DMatrix<f64>,
        answers: impl Fn(&Landmark) -> Option<(Vec<bool>, f64)>,
    ) -> Self {
        let (mut members, mut targets, mut noises) = (Vec::new(), Vec::new(), Vec::new());
        for (place, landmark) in landmarks.iter().enumerate() {
            if let Some((labels, noise)) = answers(landmark) {
                members.push((place, landmark.lemma));
                targets.push(labels.into_iter().map(f32::from).collect());
                noises.push(noise * (1.0 + NOISY_USES / landmark.uses as f64));
            }
        }
        let places: Vec<_> = members.iter().map(|&(place, _)| place).collect();
        let noisy = closeness.select_rows(&places).select_columns(&places)
            + DMatrix::from_diagonal(&DVector::from_vec(noises));
        let inverse = noisy.cholesky().expect("the noise makes it definite").inverse();
        let mut targets = from_rows(&targets);
        let usual = targets.row_mean();
        targets.row_iter_mut().for_each(|mut row| row -= &usual);
        Self { members, pulls: &inverse * targets, inverse, usual: usual.transpose() }
    }

    /// The scores that a point would get if this verb had been left out of the fit. That has a
    /// closed form (Rasmussen and Williams 2006, section 5.4.2), so nothing is fitted again.
    pub fn without(&self, lemma: &str, closeness: &[f32]) -> Vec<f32> {
        let near = self.members.iter().map(|&(place, _)| f64::from(closeness[place]));
        let near = DVector::from_iterator(self.members.len(), near);
        let own = Vec::from_iter((0..self.members.len()).filter(|&it| self.members[it].1 == lemma));
        let mut scores = self.pulls.tr_mul(&near) + &self.usual;
        let columns = self.inverse.select_columns(&own);
        if let Some(block) = columns.select_rows(&own).cholesky().filter(|_| !own.is_empty()) {
            scores -= self.pulls.select_rows(&own).tr_mul(&block.solve(&columns.tr_mul(&near)));
        }
        scores.iter().map(|&score| score as f32).collect()
    }

    fn pulls_of(&self, place: usize) -> impl Iterator<Item = f32> {
        let member = self.members.binary_search_by_key(&place, |&(place, _)| place).ok();
        (0..self.usual.len())
            .map(move |score| member.map_or(0.0, |it| self.pulls[(it, score)] as f32))
    }
}

/// Each family's mean description, with its frequent verbs and those of one sense counting most.
fn hallmarks(
    families: &[String],
    landmarks: &[Landmark],
    descriptions: &DMatrix<f64>,
) -> Matrix<i8> {
    let mut weights = DMatrix::from_fn(families.len(), landmarks.len(), |family, landmark| {
        let Landmark { label, uses, .. } = landmarks[landmark];
        let senses = label.families().count().max(1) as f64;
        f64::from(label.belongs_to(&families[family])) / senses / (1.0 + NOISY_USES / uses as f64)
    });
    weights.row_iter_mut().for_each(|mut row| row /= row.sum().max(f64::MIN_POSITIVE));
    rounded(&(weights * descriptions))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn leaving_a_verb_out_gives_what_a_fit_without_it_does() {
        let label = |dative: u8| {
            let row = serde_json::json!({"lemma": "", "families": "", "dative": dative});
            serde_json::from_value::<Label>(row).unwrap()
        };
        // Half of the labels are yes with or without `lend`, so the usual score stays the same.
        let (yes, no) = (label(1), label(0));
        let verbs = [("hand", &yes), ("say", &no), ("lend", &yes), ("lend", &no)];
        let landmarks =
            verbs.map(|(lemma, label)| Landmark { lemma, label, uses: 50, is_suspect: false });
        let closeness = DMatrix::from_fn(4, 4, |a, b| 0.6_f64.powi(a.abs_diff(b) as i32));
        let answers = |it: &Landmark| Some((vec![it.label.allows(Alternation::Dative)?], 0.1));
        let scores = [4, 2].map(|kept| {
            Regression::fit(&landmarks[..kept], &closeness, answers)
                .without("lend", &[0.9, 0.2, 0.7, 0.4])[0]
        });
        assert!((scores[0] - scores[1]).abs() < 1e-6 && scores[0] > 0.6, "{scores:?}");
    }
}
