//! The habits and nouns that describe a verb, and the axes along which verbs differ most.

use std::collections::BTreeMap;

use nalgebra::DMatrix;
use verbarium_learner::model::Space;
use verbarium_learner::profile::Profile;

use super::Seen;
use super::algebra::{from_rows, leading_axes, rounded};
use super::corpora::Corpus;
use super::labels::Labels;
use super::landmarks::LEAST_USES;

/// A habit is kept if this many verbs have it, and a noun if it fills this many slots.
const LEAST_VERBS: usize = 40;
const LEAST_FILLINGS: u64 = 20;
const NOUN_AXES: usize = 64;
const VERB_AXES: usize = 160;
/// Cues weigh less than other habits, since tense and mood vary with the genre.
const CUE_WEIGHT: f32 = 0.6;

pub fn fit(corpus: &Corpus<Seen>, labels: &Labels) -> Space {
    let profiles: Vec<_> = corpus.verbs.values().map(|seen| &seen.profile).collect();
    let mut space = nouns(&profiles);
    let mut verbs_with = BTreeMap::<&str, usize>::new();
    for (habit, _) in profiles.iter().flat_map(|profile| &profile.habits) {
        *verbs_with.entry(habit).or_default() += 1;
    }
    verbs_with.retain(|_, verbs| *verbs >= LEAST_VERBS);
    let weight = |habit: &str| if habit.starts_with("cue ") { CUE_WEIGHT } else { 1.0 };
    space.habits = verbs_with.into_keys().map(|habit| (habit.to_owned(), weight(habit))).collect();

    let labelled = labels.0.keys().filter_map(|lemma| corpus.verbs.get(lemma));
    let labelled = labelled.filter(|seen| seen.profile.uses >= LEAST_USES);
    let mut verbs = from_rows(&Vec::from_iter(labelled.map(|seen| space.describe(&seen.profile))));
    space.mean = centre(&mut verbs);
    let covariance = verbs.transpose() * &verbs;
    space.axes = rounded(&leading_axes(verbs.ncols(), VERB_AXES, |basis| &covariance * basis).0);
    space
}

/// A space with only its nouns: the singular vectors of how much each position of each verb
/// attracts each noun, by positive pointwise mutual information.
fn nouns(profiles: &[&Profile]) -> Space {
    let slots: Vec<_> = profiles.iter().flat_map(|profile| &profile.nouns).collect();
    let mut totals = BTreeMap::<_, u64>::new();
    slots.iter().copied().flatten().for_each(|(noun, n)| *totals.entry(noun).or_default() += n);
    let all = totals.values().sum::<u64>() as f64;
    let (nouns, totals): (Vec<_>, Vec<_>) =
        totals.into_iter().filter(|&(_, total)| total >= LEAST_FILLINGS).unzip();

    let (mut cells, mut lengths) = (Vec::new(), vec![0.0; nouns.len()]);
    for (slot, fillers) in slots.iter().enumerate() {
        let size = fillers.values().sum::<u64>() as f64;
        for (noun, count) in fillers.iter().map(|(noun, count)| (noun, *count as f64)) {
            let Ok(noun) = nouns.binary_search(&noun) else { continue };
            let attraction = (count * all / size / totals[noun] as f64).ln();
            if attraction > 0.0 {
                // A pair that came once or twice may be chance.
                let cell = attraction * (count.ln_1p() / 2.0).min(1.0);
                lengths[noun] += cell * cell;
                cells.push((noun, slot, cell));
            }
        }
    }
    // Sums must come in one order, for the fit to be repeatable.
    cells.sort_unstable_by_key(|&(noun, slot, _)| (slot, noun));
    cells.iter_mut().for_each(|(noun, _, cell)| *cell /= f64::sqrt(lengths[*noun]));

    let (mut vectors, values) = leading_axes(nouns.len(), NOUN_AXES, |basis| {
        let (basis, mut by_slot) = (basis.transpose(), DMatrix::zeros(basis.ncols(), slots.len()));
        let mut by_noun = DMatrix::zeros(basis.nrows(), nouns.len());
        for &(noun, slot, cell) in &cells {
            by_slot.column_mut(slot).axpy(cell, &basis.column(noun), 1.0);
        }
        for &(noun, slot, cell) in &cells {
            by_noun.column_mut(noun).axpy(cell, &by_slot.column(slot), 1.0);
        }
        by_noun.transpose()
    });
    vectors.column_iter_mut().zip(values).for_each(|(mut axis, value)| axis *= value.powf(0.25));
    centre(&mut vectors);
    for mut vector in vectors.row_iter_mut() {
        vector.normalize_mut();
    }
    let mut space = Space::default();
    (space.nouns, space.noun_vectors) = (nouns.into_iter().cloned().collect(), rounded(&vectors));
    space
}

/// Takes each column's mean out of it, and gives those means.
fn centre(matrix: &mut DMatrix<f64>) -> Vec<f32> {
    let means = matrix.row_mean();
    matrix.row_iter_mut().for_each(|mut row| row -= &means);
    means.iter().map(|&mean| mean as f32).collect()
}
