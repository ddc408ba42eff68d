//! The default verdicts on all the text, for the verbs that the two papers name and the commonest.

use anyhow::Result;
use verbarium_learner::aspect::{AspectCue, Sense};

use super::study::{Study, Verb};
use super::{STATIVES, listed};
use crate::markdown::figures;

pub fn section(study: &Study) -> Result<String> {
    let named = STATIVES.into_iter().chain(["see", "look"]).map(|lemma| study.verb(lemma));
    let rows: Vec<_> = named.map(|verb| Ok(row(verb?))).collect::<Result<_>>()?;
    let header = [
        "Verb",
        "Clauses",
        "Cues",
        "Imperatives",
        "Clausal complements",
        "Stativity",
        "`strict`",
        "`statistical`",
    ];

    let others =
        study.verbs.iter().filter(|verb| !STATIVES.contains(&&*verb.lemma) && verb.lemma != "be");
    let others: Vec<_> = others.take(100).collect();
    let with =
        |sense| others.iter().filter(move |verb| verb.verdicts.aspect.non_stative_sense == sense);
    let [no, unknown] =
        [Sense::No, Sense::Unknown].map(|it| listed(with(it).map(|verb| &*verb.lemma)));
    Ok(format!(
        "## Verdicts on all the text\n\nFrom {} words.\n\n{}\n\
         Of the 100 commonest verbs other than *be* and the six, {} have `non_stative_sense` `yes`.\n\n\
         - `no`: {no}\n- `unknown`: {unknown}\n",
        study.words,
        figures(1, &header, rows),
        with(Sense::Yes).count(),
    ))
}

fn row(verb: &Verb) -> Vec<String> {
    let aspect = &verb.verdicts.aspect;
    vec![
        format!("*{}*", verb.lemma),
        aspect.uses.to_string(),
        verb.count(&AspectCue::BRENTS).to_string(),
        verb.count(&[AspectCue::Imperative]).to_string(),
        verb.count(&[AspectCue::ClausalComplement]).to_string(),
        format!("{:.2}", aspect.stativity),
        verb.strict.to_string(),
        aspect.non_stative_sense.to_string(),
    ]
}
