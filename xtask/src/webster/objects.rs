//! The search for a counterexample to section 3: that a verb which allows an object, and whose
//! theme need not be that object, can make an object of any other role that it has.

use verbarium_learner::structure::Value;
use verbarium_syntax::{Feature, Role};

use super::survey::{FREQUENT, Survey};
use crate::markdown::table;

/// An agent is never an object, so the paper cannot have meant it. An object is never labelled an
/// instrument, so that role cannot be tested.
const ROLES: [(Role, Feature); 2] = [(Role::Location, Feature::Loc), (Role::Dative, Feature::Dat)];

const SHOWN: usize = 5;

pub fn section(survey: &Survey) -> String {
    let verbs = survey.verbs.iter().map(|(verb, it)| (verb, it, &it.statistical.vector));
    let covered: Vec<_> = verbs
        .filter(|(.., it)| it[Feature::Obj].is_allowed())
        .filter(|(.., it)| matches!(it[Feature::Tao], Value::Forbidden | Value::Optional))
        .collect();

    let mut rows = Vec::new();
    for (role, feature) in ROLES {
        for obligatory in [false, true] {
            let tested = covered.iter().filter(|(.., vector)| {
                vector[feature].is_allowed()
                    && (vector[Feature::Obj] == Value::Obligatory) == obligatory
            });
            let tested =
                tested.filter_map(|(verb, learned, _)| Some((verb, *learned.roles.get(&role)?)));
            let mut tested: Vec<_> = tested.filter(|(_, [a, b])| a + b >= FREQUENT).collect();
            let count = tested.len();
            tested.retain(|&(_, [elsewhere, object])| 100 * object < elsewhere + object);
            tested.sort_by_key(|&(_, [elsewhere, _])| std::cmp::Reverse(elsewhere));
            let examples = tested.iter().take(SHOWN).map(|(verb, [elsewhere, object])| {
                format!("{verb} ({object} of {})", elsewhere + object)
            });
            rows.push(vec![
                role.to_string(),
                format!("`{}`", if obligatory { '+' } else { '0' }),
                count.to_string(),
                tested.len().to_string(),
                examples.collect::<Vec<_>>().join(", "),
            ]);
        }
    }
    format!(
        "## What can be the object\n\n\
         {} frequent verbs allow an object and have TAO `-` or `0`. A verb is tested for a role \
         if that\nfeature is `+` or `0` and the role occurs {FREQUENT} times. It is a candidate \
         counterexample if the role is\nthe object in under 1% of them.\n\n{}",
        covered.len(),
        table(&["Role", "OBJ", "Tested", "Candidates", "The commonest (times as object)"], rows)
    )
}
