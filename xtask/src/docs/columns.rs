//! The reference of columns, from their declarations.

use verbarium_workbench::catalogue;
use verbarium_workbench::table::{Column, Kind, Shape};

use super::Page;

const INTRODUCTION: &str = "\
Every table, under the command that writes it. Python gives the same columns as JSON Lines. The fields
that you group by come first, and a value that is unknown or undefined is empty. Columns that end in
`_low` and `_high` bound a 95% interval, and those in `_a` and `_b` are the two sides of a comparison.
[Statistics](../methods/statistics.md) gives the formulas.
";

pub fn page() -> Page {
    let mut body = INTRODUCTION.to_owned();
    for table in catalogue::tables() {
        body += &format!("\n## {}\n\n{}.\n", table.name, table.description);
        write_columns(&mut body, &table.columns);
    }
    Page::markdown("reference/columns", "Columns", &body)
}

fn write_columns(body: &mut String, columns: &[Column]) {
    let columns: Vec<_> = columns.iter().filter(|it| it.shape != Shape::Brief).collect();
    *body += "\n| Column | Type | Holds |\n|---|---|---|\n";
    // A column with no description of its own shares the line of the one before.
    for line in columns.chunk_by(|_, next| next.description.is_empty()) {
        let names: Vec<_> = line.iter().map(|column| format!("`{}`", column.name)).collect();
        let Column { kind, description, shape, is_sparse, .. } = line[0];
        let formats = match shape {
            _ if *is_sparse => ". JSON Lines leaves it out when it is empty or false",
            Shape::Flat => ". Only in CSV and TSV",
            Shape::Nested => ". Not in CSV or TSV",
            _ => "",
        };
        *body += &format!("| {} | {} | {description}{formats} |\n", names.join(", "), name(kind));
    }
    for column in columns.iter().filter(|it| !it.kind.nested_columns().is_empty()) {
        *body += &format!("\nEach of the `{}` has:\n", column.name);
        write_columns(body, column.kind.nested_columns());
    }
}

fn name(kind: &Kind) -> &'static str {
    match kind {
        Kind::Text => "text",
        Kind::Count => "integer",
        Kind::Real => "number",
        Kind::Flag => "boolean",
        Kind::Json | Kind::Row(_) => "object",
        Kind::List(_) => "list",
    }
}
