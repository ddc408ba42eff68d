//! What the page reads as it opens: a row for each verb, and the terms that the rows use.

use serde::Serialize;
use serde_json::{Value, json};
use verbarium_learner::alternation::{Alternation, Variant};
use verbarium_learner::structure::{CLASSES, Hierarchy, Primary};
use verbarium_syntax::Feature;

use super::Groups;

/// What the list, the map and the hierarchy need of one verb.
#[derive(Serialize)]
pub struct Row {
    pub name: String,
    pub forms: Vec<String>,
    pub uses: u64,
    pub documents: u64,
    pub class: Option<&'static str>,
    #[serde(skip)]
    pub primary: Primary,
    /// Its place in the hierarchy, which is drawn only when all the verbs have been judged.
    pub subsystem: Option<usize>,
    pub transitivity: f64,
    pub entropy: f64,
    pub stativity: f64,
    pub telicity: f64,
    pub alternations: Vec<f64>,
}

pub fn describe(mut rows: Vec<Row>, hierarchy: &Hierarchy, groups: Option<&Groups>) -> Value {
    rows.iter_mut().for_each(|row| row.subsystem = hierarchy.position(row.primary));
    let subsystems = hierarchy.subsystems.iter().enumerate().map(|(place, subsystem)| {
        let steps = || hierarchy.steps.iter();
        json!({
            "primary": subsystem.primary.to_string(),
            "classes": Value::from_iter(subsystem.classes.iter().map(|class| class.name())),
            "above": Value::from_iter(steps().filter(|step| step.1 == place).map(|step| step.0)),
            "below": Value::from_iter(steps().filter(|step| step.0 == place).map(|step| step.1)),
        })
    });
    let classes = (CLASSES.iter())
        .map(|class| json!({ "name": class.name(), "title": class.title(), "gloss": class.gloss }));
    json!({
        "features": Feature::EXTENDED.map(|feature| [feature.label(), feature.meaning()]),
        "alternations": Alternation::ALL,
        "variants": Value::from_iter(Alternation::ALL.iter().map(|it| it.variants().map(Variant::notation))),
        "classes": Value::from_iter(classes),
        "subsystems": Value::from_iter(subsystems),
        "groups": groups.map(Groups::describe),
        "verbs": rows,
    })
}
