//! Webster and Marcus's hierarchy of verb classes, their Figure 2.

mod layout;
pub(crate) mod svg;

use verbarium_learner::structure::{Hierarchy, Primary, Subsystem, Value, Vector, VerbClass};
use verbarium_syntax::Feature;

use crate::Result;
use crate::table::{Columns, Row, Sink, Table, named};

pub(crate) struct ClassRow<'a> {
    class: &'a VerbClass,
    subsystem: &'a Subsystem,
}

/// The paper's hierarchy or, with `all`, also the lower groups that hold none of its classes.
pub fn run(all: bool) -> Hierarchy {
    if all { Hierarchy::including(Primary::all()) } else { Hierarchy::figure_2() }
}

/// A hierarchy as an SVG diagram.
pub fn draw(hierarchy: &Hierarchy) -> String {
    svg::draw(hierarchy, None)
}

/// Writes a row for each class, from the top down.
///
/// # Errors
///
/// If the sink fails.
pub fn write(hierarchy: &Hierarchy, sink: &mut dyn Sink) -> Result<()> {
    let rows = hierarchy.subsystems.iter().flat_map(|subsystem| {
        subsystem.classes.iter().map(move |class| ClassRow { class, subsystem })
    });
    Ok(Table::of::<ClassRow>(sink.format()).write(sink, rows)?)
}

impl Row for ClassRow<'_> {
    fn declare(c: &mut Columns<Self>) {
        c.part(|it| &it.class.vector);
        c.add("depth", "How many of the first four features are optional", |it| {
            it.subsystem.primary.depth()
        });
        c.add("parent", "The class with the same four that it is learned from", |it| {
            Some(it.subsystem.parent(it.class)?.name())
        });
        c.add("gloss", "What the paper's verbs of this class mean", |it| it.class.gloss);
    }
}

impl Row for Vector {
    fn declare(c: &mut Columns<Self>) {
        declare_features(c, &Feature::ALL, |it| it);
        c.add("tac_markers", "The prepositions that mark such a theme", |it| {
            it.markers().next().map(|_| it.cell(Feature::Tac).to_string())
        });
    }
}

/// Adds a column for each of some features.
pub(crate) fn declare_features<'r, R>(
    c: &mut Columns<'r, R>,
    features: &[Feature],
    get: impl Fn(&'r R) -> &'r Vector,
) {
    for &feature in features {
        let meaning = feature.meaning();
        let description =
            format_args!("Whether {meaning} is `obligatory`, `optional` or `forbidden`");
        c.add(feature, description, |it| named(get(it)[feature]));
    }
}

/// A class that is learned from the one above it, within a subsystem, hangs from that one.
pub fn indented_title(subsystem: &Subsystem, class: &VerbClass) -> String {
    let branch = if subsystem.parent(class).is_some() { "↳ " } else { "" };
    format!("{branch}{}", class.title())
}

/// The secondary features that a class allows, as in `LOC +`.
pub fn secondary_features(class: &VerbClass) -> Vec<String> {
    let secondary = Feature::ALL.into_iter().skip(Feature::PRIMARY.len());
    let allowed = secondary.filter(|&feature| class.vector[feature] != Value::Forbidden);
    allowed.map(|feature| format!("{} {}", feature.label(), class.vector.cell(feature))).collect()
}

/// The features that a step makes optional.
pub fn weakened(high: Primary, low: Primary) -> String {
    let changed =
        Feature::PRIMARY.into_iter().filter(|&it| high.0[it as usize] != low.0[it as usize]);
    changed.map(Feature::label).collect::<Vec<_>>().join(", ")
}
