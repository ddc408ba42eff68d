//! A page for exploring a lexicon in a browser.

mod entry;
mod groups;
mod overview;

use std::cmp::Reverse;
use std::io::Write;

use askama::Template;
use serde_json::Value;
use verbarium_learner::Policy;
use verbarium_learner::structure::Hierarchy;
use verbarium_lexicon::{Entry, Parts};

use self::entry::Describer;
use self::groups::Groups;
use crate::hierarchy::svg;
use crate::output::{Kind, Output};
use crate::scope::Scope;
use crate::text::counted;
use crate::threads::on_pool;
use crate::{Result, Watcher, scope};

/// What the page shows.
#[derive(Clone, Debug, Default)]
pub struct Request {
    /// The lexicon.
    pub scope: scope::Request,
    /// The fields whose groups stand side by side. With none, all that are kept apart do.
    pub by: Vec<String>,
    /// The least uses of a verb.
    pub min_count: u64,
    /// Whether to quote no sentences.
    pub no_examples: bool,
    /// The title, if not the lexicon's file name.
    pub title: Option<String>,
}

#[derive(Template)]
#[template(path = "report/page.html")]
struct Page {
    title: String,
    size: String,
    version: &'static str,
    policy: Policy,
    is_incomplete: bool,
    diagram: String,
    /// This and `entries` must have been through [`embedded`].
    overview: String,
    entries: String,
}

/// Writes the page to a file, and says in words how much it shows.
///
/// # Errors
///
/// If the lexicon cannot be read, or the file may not or cannot be written.
pub fn save(request: &Request, output: &Output, watcher: &mut dyn Watcher) -> Result<String> {
    output.check(Kind::Report, [&request.scope.lexicon])?;
    let page = on_pool(None, || page(request, &request.scope.open(watcher)?, watcher))?;
    output.save(|out| page.write_into(out))?;
    Ok(page.size)
}

/// The same to a stream.
///
/// # Errors
///
/// If the lexicon cannot be read, or the stream fails.
pub fn write(request: &Request, out: &mut dyn Write, watcher: &mut dyn Watcher) -> Result<String> {
    let page = on_pool(None, || page(request, &request.scope.open(watcher)?, watcher))?;
    page.write_into(out).and_then(|()| out.flush())?;
    Ok(page.size)
}

fn page(request: &Request, scope: &Scope, watcher: &mut dyn Watcher) -> Result<Page> {
    let Scope { lexicon, selection, policy } = scope;
    let mut outlines = lexicon.entries(selection, Parts::FRAMES)?;
    outlines.retain(|entry| entry.uses() >= request.min_count.max(1));
    outlines.sort_by_cached_key(|entry| Reverse(entry.uses()));
    let verbs: Vec<_> = outlines.iter().map(|entry| entry.verb().clone()).collect();
    let groups = Groups::read(scope, &request.by)?;
    let describer = Describer::new(scope, groups.as_ref())?;

    let (mut rows, mut entries) = (Vec::new(), String::new());
    let describe = |_: &_, found: Vec<(usize, Entry)>| {
        let (_, mut entry) = found.into_iter().next()?;
        if request.no_examples {
            entry.examples.clear();
        }
        let (row, details) = describer.describe(&entry);
        Some((row, embedded(&details)))
    };
    lexicon.visit(
        Some(&verbs),
        std::slice::from_ref(selection),
        Parts::ALL,
        describe,
        |described| {
            if let Some((row, line)) = described {
                rows.push(row);
                entries.extend([&line, "\n"]);
            }
            watcher.step(rows.len(), verbs.len())
        },
    )?;

    let hierarchy =
        Hierarchy::including(rows.iter().map(|row| row.primary).filter(|it| it.is_known()));
    let totals = lexicon.totals(selection)?;
    let size =
        [(rows.len() as u64, "verb"), (totals.words, "word"), (totals.documents, "document")];
    let [verbs, words, documents] = size.map(|(count, noun)| counted(count, noun));
    let filters: String =
        request.scope.filters.iter().map(|filter| format!(", {filter}")).collect();
    let name = lexicon.path().file_name().unwrap_or_default().to_string_lossy();
    Ok(Page {
        title: request.title.clone().unwrap_or_else(|| name.into_owned()),
        size: format!("{verbs} from {words} in {documents}{filters}"),
        version: env!("CARGO_PKG_VERSION"),
        policy: *policy,
        is_incomplete: lexicon.omissions().is_incomplete(),
        diagram: svg::draw(&hierarchy, None),
        overview: embedded(&overview::describe(rows, &hierarchy, groups.as_ref())),
        entries,
    })
}

/// JSON that cannot end the `script` element that holds it, nor open a comment there.
fn embedded(value: &Value) -> String {
    value.to_string().replace('<', "\\u003c")
}

/// Four places are more than the page shows, and keep it small.
fn rounded(value: f64) -> f64 {
    (value * 1e4).round() / 1e4
}
