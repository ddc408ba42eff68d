//! The little Markdown that the generated pages and the results need.

/// A table of text, ending in a line break.
pub fn table(header: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> String {
    figures(header.len(), header, rows)
}

/// The same with figures, which keep to the right, after so many columns of labels.
pub fn figures(
    labels: usize,
    header: &[&str],
    rows: impl IntoIterator<Item = Vec<String>>,
) -> String {
    let rule = "---|".repeat(labels) + &"--:|".repeat(header.len() - labels);
    let mut table = format!("| {} |\n|{rule}\n", header.join(" | "));
    for row in rows {
        let cells: Vec<_> = row.iter().map(|cell| cell.replace('|', "\\|")).collect();
        table += &format!("| {} |\n", cells.join(" | "));
    }
    table
}

/// A row of a table, from its first cell and the others.
pub fn row(label: impl ToString, cells: impl IntoIterator<Item: ToString>) -> Vec<String> {
    std::iter::once(label.to_string()).chain(cells.into_iter().map(|it| it.to_string())).collect()
}

/// A block of plain text, ending in a line break.
pub fn block(text: &str) -> String {
    let lines: Vec<_> = text.trim_end().lines().map(str::trim_end).collect();
    format!("```text\n{}\n```\n", lines.join("\n"))
}
