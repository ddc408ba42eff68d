//! A page for exploring a lexicon in a browser.

mod discretion;
mod entry;
mod groups;
mod overview;
mod pack;
mod verdicts;

use std::io::Write;

use askama::Template;
use verbarium_learner::Policy;
use verbarium_lexicon::{Entry, Parts};

use self::entry::Describer;
use self::groups::Groups;
use self::overview::Outline;
use self::pack::Pack;
use crate::hierarchy::svg;
use crate::output::{Kind, Output};
use crate::scope::Scope;
use crate::statistics::Estimate;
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
    /// Whether to quote no sentences, and to show no rare word or number.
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
    lacks_cores: bool,
    is_discreet: bool,
    diagram: String,
    /// A line for each verb's entry, and then the overview, as a [`Pack`].
    data: String,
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
    let outlines = Outline::of_all(scope, request.min_count)?;
    let verbs: Vec<_> = outlines.iter().map(|it| it.verb.clone()).collect();
    let groups = Groups::read(scope, &request.by)?;
    let is_discreet = request.no_examples || !lexicon.provenance().settings.examples;
    let describer = Describer::new(scope, groups.as_ref(), is_discreet)?;

    let (mut rows, mut pack) = (Vec::new(), Pack::default());
    let describe = |_: &_, mut found: Vec<(usize, Entry)>| Some(describer.describe(found.pop()?.1));
    let by_core = [selection.clone().by_core_frames()];
    lexicon.visit(Some(&verbs), &by_core, Parts::ALL, describe, |described| {
        if let Some((row, details)) = described {
            rows.push(row);
            pack.push(&details)?;
        }
        watcher.step(rows.len(), verbs.len())
    })?;

    let hierarchy = overview::hierarchy(&rows);
    let totals = lexicon.totals(selection)?;
    let size =
        [(rows.len() as u64, "verb"), (totals.words, "word"), (totals.documents, "document")];
    let [verbs, words, documents] = size.map(|(count, noun)| counted(count, noun));
    let filters: String =
        request.scope.filters.iter().map(|filter| format!(", {filter}")).collect();
    let name = lexicon.path().file_name().unwrap_or_default().to_string_lossy();
    let frames = lexicon.frames();
    let overview = overview::describe(rows, outlines, totals, frames, &hierarchy, groups.as_ref());
    pack.push(&overview.to_string())?;
    Ok(Page {
        title: request.title.clone().unwrap_or_else(|| name.into_owned()),
        size: format!("{verbs} from {words} in {documents}{filters}"),
        version: env!("CARGO_PKG_VERSION"),
        policy: *policy,
        is_incomplete: lexicon.omissions().is_incomplete(),
        lacks_cores: !lexicon.has_core_frames(),
        is_discreet,
        diagram: svg::draw(&hierarchy, None),
        data: pack.finish()?,
    })
}

/// The ends of a share's interval, to the places that the page shows.
fn interval(estimate: Estimate) -> Option<[f64; 2]> {
    estimate.interval().map(|it| [it.low, it.high].map(|end| (end * 1e3).round() / 1e3))
}
