//! From scores to probabilities, over all the training corpora. Each verb is scored as though it
//! had been left out of the fit, so the probabilities hold for verbs that the model never saw.

use rayon::prelude::*;
use verbarium_learner::alternation::Alternation;
use verbarium_learner::family::Family;
use verbarium_learner::model::{LEAST_USES, Logistic, Model};

use super::Seen;
use super::algebra::{Case, regress};
use super::corpora::Corpus;
use super::labels::Labels;
use super::landmarks::Regression;
use super::measures::Answer;

const PENALTY: f64 = 0.1;

/// Gives the model its probabilities, and returns the answers that each verb gets when left out.
pub fn fit(
    model: &mut Model,
    regressions: &[Regression],
    corpora: &[Corpus<Seen>],
    labels: &Labels,
) -> Vec<Corpus<Answer>> {
    let left_out = |corpus: &Corpus<Seen>| -> Vec<_> {
        let scored = labels.0.par_iter().filter_map(|(lemma, label)| {
            let profile = &corpus.verbs.get(lemma)?.profile;
            let closeness = model.closeness(&model.space.place(&model.space.describe(profile)));
            let scores =
                Vec::from_iter(regressions.iter().flat_map(|it| it.without(lemma, &closeness)));
            let (families, alternations) = scores.split_at(model.families.len());
            let alternations: [_; 5] =
                std::array::from_fn(|it| Alternation::ALL[it].inputs(alternations[it], profile));
            let inputs = (Family::inputs(families, profile), alternations);
            (profile.uses >= LEAST_USES).then_some((lemma, label, inputs))
        });
        scored.collect()
    };
    let scored: Vec<_> = corpora.iter().map(left_out).collect();

    let (mut families, mut alternations) = (Vec::new(), <[Vec<_>; 5]>::default());
    for (_, label, (candidates, inputs)) in scored.iter().flatten() {
        let is_right = |family: usize| label.belongs_to(&model.families[family]);
        families
            .extend(candidates.iter().map(|(family, inputs)| Case::one(inputs, is_right(*family))));
        for ((cases, inputs), &alternation) in
            alternations.iter_mut().zip(inputs).zip(Alternation::ALL)
        {
            cases.extend(label.allows(alternation).map(|allowed| Case::one(inputs, allowed)));
        }
    }
    model.family_confidence = on_all_inputs(families);
    model.alternations = alternations.map(on_all_inputs);

    let answers = corpora.iter().zip(scored).map(|(corpus, scored)| {
        let verbs = scored.into_iter().map(|(lemma, _, ([(family, inputs), _], alternations))| {
            let answer = Answer {
                uses: corpus.verbs[lemma].profile.uses,
                family: Some((
                    model.families[family].clone(),
                    model.family_confidence.probability(&inputs),
                )),
                alternations: std::array::from_fn(|it| {
                    Some(Alternation::ALL[it].probability(
                        model,
                        &alternations[it],
                        &corpus.verbs[lemma].profile,
                    ))
                }),
            };
            (lemma.clone(), answer)
        });
        Corpus { name: corpus.name, words: corpus.words, verbs: verbs.collect() }
    });
    answers.collect()
}

fn on_all_inputs(cases: Vec<Case>) -> Logistic {
    regress(cases.iter(), &Vec::from_iter(0..cases[0].inputs.len()), PENALTY)
}
