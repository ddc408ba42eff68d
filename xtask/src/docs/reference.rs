//! The commands, the grammar's rules, and the tags and relations.

use std::fmt::{Debug, Display};
use std::fs;

use anyhow::{Context, Result, ensure};
use strum::VariantArray;
use verbarium_grammar::{Grammar, Rule, parse_tree};
use verbarium_syntax::{Category, Function, NounClass, Relation, Role, Tag};

use super::{Binary, Page};
use crate::markdown::{block, table};
use crate::workspace::root;

pub fn commands(binary: &Binary) -> Result<Page> {
    let overview = binary.print(&["--help"])?;
    let listing = overview.lines().skip_while(|&line| line != "Commands:").skip(1);
    // A summary that wraps goes on in a line that is indented further.
    let entries = listing.take_while(|line| !line.is_empty()).filter(|it| !it.starts_with("   "));
    let names = entries.filter_map(|line| line.split_whitespace().next());
    let names: Vec<_> = names.filter(|&name| name != "help").collect();
    ensure!(!names.is_empty(), "`verbarium --help` lists no commands");

    let links: Vec<_> = names.iter().map(|name| format!("[{name}](#{name})")).collect();
    let mut body = format!("{}\n\n{}", links.join(" ·\n"), block(&overview));
    for name in names {
        body += &format!("\n## {name}\n\n{}", block(&binary.print(&[name, "--help"])?));
    }
    Ok(Page::markdown("reference/commands", "Commands", &body))
}

pub fn rules() -> Page {
    let mut body =
        "Each rule of [the grammar](../methods/grammar.md) has an example that is also its test. A \
                    reading gives the verb, its\narguments in active order (implicit ones in \
                    brackets), the frame, and what the auxiliaries show.\n"
            .to_owned();
    for rules in Grammar::rules().chunk_by(|a, b| a.stage() == b.stage()) {
        let row = |rule: &Rule| {
            let (name, reading) = (format!("`{}`", rule.name()), format!("`{}`", rule.reading()));
            let example = parse_tree(rule.example()).expect("a test reads every example");
            vec![name, rule.summary().to_owned(), example.text().to_owned(), reading]
        };
        let table = table(&["Rule", "What it does", "Example", "Reading"], rules.iter().map(row));
        body += &format!("\n## {}\n\n{table}", rules[0].stage());
    }
    Page::markdown("reference/rules", "The grammar's rules", &body)
}

pub fn tags() -> Result<Page> {
    let sections = [
        glossary::<Tag>("Penn Treebank tags", "tag", "Tag")?,
        glossary::<Category>("Universal parts of speech", "tag", "Category")?,
        glossary::<Relation>("Relations", "relation", "Relation")?,
        glossary::<Function>("Functions", "dependent", "Function")?,
        glossary::<Role>("Roles", "meaning", "Role")?,
        glossary::<NounClass>("Noun classes", "meaning", "NounClass")?,
    ];
    let body =
        format!("The labels that `explain` prints and patterns test.\n\n{}", sections.join("\n"));
    Ok(Page::markdown("reference/tags", "Tags, relations and roles", &body))
}

/// The labels of one of the syntax crate's enums, each with its doc comment.
fn glossary<Label>(title: &str, module: &str, name: &str) -> Result<String>
where
    Label: VariantArray + Debug + Display,
{
    let source = fs::read_to_string(root().join(format!("crates/syntax/src/{module}.rs")))?;
    let (_, variants) =
        source.split_once(&format!("pub enum {name} {{")).context("no such enum")?;
    let mut lines = variants.lines().map(str::trim);
    let mut row = |label: &Label| {
        let variant = format!("{label:?},");
        let above = lines.by_ref().take_while(|&line| line != variant);
        let comment: Vec<_> = above.filter_map(|line| line.strip_prefix("/// ")).collect();
        ensure!(!comment.is_empty(), "found no doc comment for {name}::{label:?}");
        // One of the Penn tags is itself two backticks.
        let fence = if label.to_string().contains('`') { ["``` ", " ```"] } else { ["`", "`"] };
        Ok(vec![fence.join(&label.to_string()), comment.join(" ")])
    };
    let rows = Label::VARIANTS.iter().map(&mut row).collect::<Result<Vec<_>>>()?;
    Ok(format!("## {title}\n\n{}", table(&["Label", "Meaning"], rows)))
}
