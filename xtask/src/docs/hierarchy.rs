//! Webster and Marcus's two figures and three traces.

use anyhow::Result;
use strum::VariantArray;
use verbarium_learner::structure::{CLASSES, Primary, Reflex, Subsystem, Value, VerbClass};
use verbarium_syntax::Feature;

use super::{Binary, Page};
use crate::markdown::{block, table};

const TRACES: [(&str, &str); 3] = [
    ("break-6-7", "*Break*, first without an object: (6) and (7)"),
    ("break-8-10", "*Break*, first with an object: (8) to (10)"),
    ("load-11-14", "*Load*: (11) to (14)"),
];

pub fn pages(binary: &Binary) -> Result<Vec<Page>> {
    let picture = |name: &str, content| Page { path: format!("images/{name}.svg"), content };
    let mut pages = vec![picture("hierarchy", binary.print(&["hierarchy", "--format", "svg"])?)];
    let mut traces = "The three worked examples of [Webster and Marcus](webster-marcus.md), with the \
                      paper's numbers for their\nsentences. Add `--format svg` to a command for its \
                      diagram.\n"
        .to_owned();
    for (name, title) in TRACES {
        let fixture = format!("fixtures/traces/{name}.frames");
        let text = format!("$ verbarium trace {fixture}\n{}", binary.print(&["trace", &fixture])?);
        let link = format!("![The path through the hierarchy](../images/{name}.svg)");
        traces += &format!("\n## {title}\n\n{}\n{link}\n", block(&text));
        pages.push(picture(name, binary.print(&["trace", &fixture, "--format", "svg"])?));
    }
    pages.push(Page::markdown("methods/traces", "The paper's traces", &traces));
    pages.push(Page::markdown("reference/hierarchy", "The verb hierarchy", &figures()));
    Ok(pages)
}

fn figures() -> String {
    let features = Feature::ALL
        .map(|it| vec![it.label().to_owned(), format!("`{it}`"), it.meaning().to_owned()]);
    let header = [&["Class"][..], &Feature::ALL.map(Feature::label), &["Meaning"]].concat();
    let classes = CLASSES.iter().map(|class| {
        let cells = Feature::ALL.map(|feature| class.vector.cell(feature));
        [class.title()].into_iter().chain(cells).chain([class.gloss.to_owned()]).collect()
    });
    let reflexes = Reflex::VARIANTS.iter().map(|&reflex| {
        let rows = CLASSES.iter().filter(|class| Reflex::of(&class.vector).any(|it| it == reflex));
        let rows = rows.map(VerbClass::name).collect::<Vec<_>>().join(", ");
        vec![reflex.to_string(), reflex.pattern().to_owned(), reflex.meaning().to_owned(), rows]
    });
    let is_unfilled = |primary: &Primary| Subsystem::of(*primary).classes.is_empty();
    let tops = Primary::top().filter(is_unfilled).map(|it| vec![format!("`{it}`"), always(it)]);
    let lower = Primary::all().into_iter().filter(|it| it.depth() > 0 && is_unfilled(it));
    let lower: Vec<_> = lower.map(|primary| format!("`{primary}`")).collect();
    let lines: Vec<_> = lower.chunks(8).map(|line| line.join(", ")).collect();
    format!(
        "The classes of [Webster and Marcus](../methods/webster-marcus.md). `verbarium hierarchy` prints the same.\n\n\
         ## The features\n\n\
         A feature is obligatory (`+`), forbidden (`-`) or optional (`0`). The first four are primary. \
         TAC is the\nset of prepositions that mark a theme which is neither subject nor object; `null` \
         is a bare second object.\n\n{}\n\
         ## Figure 1: the classes\n\n{}\n\
         ## Figure 2: the order\n\n\
         ![The hierarchy, grouped by primary features](../images/hierarchy.svg)\n\n\
         ## Classes that the paper leaves unfilled\n\n\
         The paper gives no English verb for these top classes. A learner passes through them all the \
         same.\n\n{}\n\
         Nor has Figure 1 a row in these {} lower groups, which `hierarchy --all` adds. A verb that \
         falls in one has\nno `class`.\n\n{}\n\n\
         ## Semantic reflexes\n\n{}",
        table(&["Feature", "Column", "The clause has"], features),
        table(&header, classes),
        table(&["OBJ, AGT, THEME, TAO", "Its verbs would have"], tops),
        lower.len(),
        lines.join(",\n"),
        table(&["Reflex", "Features", "Meaning", "Classes"], reflexes),
    )
}

/// What every clause of a top class has.
fn always(top: Primary) -> String {
    let present = Feature::PRIMARY.into_iter().zip(top.0).filter(|it| it.1 == Value::Obligatory);
    let present: Vec<_> = present.map(|(feature, _)| feature.meaning()).collect();
    if present.is_empty() { "none of the four".to_owned() } else { present.join(", ") }
}
