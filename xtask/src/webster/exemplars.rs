//! Figure 1's own verbs, as a corpus shows them.

use verbarium_evidence::Verb;
use verbarium_learner::structure::{CLASSES, Primary, Structure, VerbClass};
use verbarium_workbench::text::percent;

use super::survey::{FREQUENT, Learned, Survey};
use crate::markdown::{figures, table};

type Exemplar<'a> = (Verb, &'static VerbClass, &'a Learned);

pub fn section(survey: &Survey) -> String {
    let named =
        CLASSES.iter().flat_map(|row| row.exemplars.iter().map(move |it| (Verb::named(it), row)));
    let exemplars =
        named.filter_map(|(verb, row)| Some((verb.clone(), row, survey.verbs.get(&verb)?)));
    let exemplars: Vec<Exemplar> = exemplars.collect();
    let rows = exemplars.iter().map(|(verb, row, learned)| {
        let signs =
            [&row.vector, &learned.statistical.vector].map(|it| format!("`{}`", it.primary()));
        let class = learned.statistical.class.map_or("", VerbClass::name).to_owned();
        [verb.to_string()].into_iter().chain(signs).chain([class]).collect()
    });
    format!(
        "## Figure 1 against the corpus\n\n\
         In {:.1} million words, {} verbs have {FREQUENT} uses, and {} of those are exemplars in the paper. The \
         policy was\ndeveloped with them in view, so this is no held-out score.\n\n{}\n{}",
        survey.words as f64 / 1e6,
        survey.verbs.len(),
        exemplars.len(),
        agreement(survey, &exemplars),
        table(&["Exemplar", "Paper", "`statistical`", "The row that it fits"], rows),
    )
}

fn agreement(survey: &Survey, exemplars: &[Exemplar]) -> String {
    let right = |answer: &dyn Fn(&Learned) -> Primary| {
        let cells = exemplars
            .iter()
            .flat_map(|(_, row, it)| row.vector.primary().0.into_iter().zip(answer(it).0));
        cells.filter(|(paper, ours)| paper == ours).count() as f64 / (4 * exemplars.len()) as f64
    };
    let row = |policy: &str, structure: fn(&Learned) -> &Structure| {
        let own = exemplars.iter().filter(|(_, row, it)| structure(it).class == Some(row));
        let classed = survey.verbs.values().filter(|it| structure(it).class.is_some());
        vec![
            format!("`{policy}`"),
            percent(right(&|it| structure(it).vector.primary())),
            own.count().to_string(),
            percent(classed.count() as f64 / survey.verbs.len() as f64),
        ]
    };
    let constant =
        Primary::all().into_iter().map(|primary| right(&|_| primary)).fold(0.0, f64::max);
    let constant = ["The best constant".into(), percent(constant), "".into(), "".into()];
    figures(
        1,
        &[
            "Policy",
            "Exemplars' OBJ, AGT, THEME and TAO right",
            "Exemplars in their own class",
            "Frequent verbs with a class",
        ],
        [
            row("strict", |it| &it.strict),
            row("statistical", |it| &it.statistical),
            constant.to_vec(),
        ],
    )
}
