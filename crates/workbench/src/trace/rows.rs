//! A trace as rows: one for each clause, or one for each verb.

use verbarium_learner::structure::{Change, Vector, VerbClass};

use super::{Step, Trace, Use, differences, place};
use crate::table::{Columns, Format, Row, Shape, Sink, Table};
use crate::{Result, Watcher};

/// What an aligned table leaves out of a step, so as to fit a screen.
const DETAILS: [&str; 8] =
    ["class_before", "differs", "reasons", "would_say", "note", "document", "start", "sentence"];

pub struct StepRow<'a>(Step<'a>);

pub struct SummaryRow<'a> {
    heard: Vec<&'a Use>,
    /// The step that took it to its last class.
    reached: Option<Step<'a>>,
    end: Vector,
}

impl Trace {
    /// Writes a row for each clause.
    ///
    /// # Errors
    ///
    /// If the sink fails, or the watcher stops it.
    pub fn write_steps(&self, sink: &mut dyn Sink, watcher: &mut dyn Watcher) -> Result<()> {
        let table = self.table::<StepRow>(sink.format());
        let mut rows = table.start(sink)?;
        for (done, step) in self.replay().steps(&self.uses.all).enumerate() {
            watcher.step(done, self.uses.all.len())?;
            rows.push(std::slice::from_ref(&step.heard.group), &StepRow(step))?;
        }
        Ok(rows.finish()?)
    }

    /// Writes a row for each verb. Within each group, the commonest come first.
    ///
    /// # Errors
    ///
    /// If the sink fails, or the watcher stops it.
    pub fn write_summary(&self, sink: &mut dyn Sink, watcher: &mut dyn Watcher) -> Result<()> {
        let (table, replay) = (self.table::<SummaryRow>(sink.format()), self.replay());
        let mut rows = table.start(sink)?;
        let mut learners = self.uses.by_learner();
        learners.sort_by_cached_key(|it| (&it[0].group, std::cmp::Reverse(Use::count(it))));
        let total = learners.len();
        for (done, heard) in learners.into_iter().enumerate() {
            watcher.step(done, total)?;
            let (mut reached, mut end) = (None, Vector::default());
            for step in replay.steps(heard.iter().copied()) {
                end = step.after.clone();
                reached = if step.moves() { Some(step) } else { reached };
            }
            rows.push(std::slice::from_ref(&heard[0].group), &SummaryRow { heard, reached, end })?;
        }
        Ok(rows.finish()?)
    }

    fn table<R: Row>(&self, format: Format) -> Table {
        let is_taken = |field: &str| Columns::<R>::declared().iter().any(|it| it.name == field);
        let field = self.uses.field.as_deref().map(|it| if is_taken(it) { "group" } else { it });
        let table = Table::of::<R>(format).grouped(field.as_slice());
        if format != Format::Aligned {
            return table;
        }
        let features = Columns::<Vector>::declared();
        let features = features.iter().map(|column| column.name.as_str());
        let hidden: Vec<_> = DETAILS.into_iter().chain(["class"]).chain(features).collect();
        table.brief().retain(|it| it.shape == Shape::Brief || !hidden.contains(&&*it.name))
    }
}

impl Row for StepRow<'_> {
    fn declare(c: &mut Columns<Self>) {
        c.verb(|it| Some(&it.0.heard.verb));
        c.add("use", "Which use of the verb it is, from 1; empty if it is no use", |it| {
            it.0.heard.is_use.then_some(it.0.number)
        });
        declare_age(c, "age", "The age in months", |it| it.0.heard.age);
        c.add("frame", "The clause's frame, with roles", |it| &*it.0.heard.frame);
        declare_vector(c, |it| &it.0.after);
        c.add("changes", "The features that it revised", |it| {
            listed(it.revisions().map(ToString::to_string))
        });
        c.add("class_before", "The class before it", |it| {
            VerbClass::of(&it.0.before).map(VerbClass::name)
        });
        c.add("differs", "How the verb now differs from its class", |it| differences(&it.0.after));
        c.add("reasons", "Why each feature was revised", |it| {
            listed(it.revisions().map(Change::reason))
        });
        c.add("would_say", "The frames that a productive learner would venture", |it| {
            listed(it.0.ventures.iter().map(|venture| venture.variant.with_roles().to_owned()))
        });
        c.add("note", "Why the learner sees less than all of it", |it| it.0.heard.caveat);
        c.add("document", "The id of its document", |it| &*it.0.heard.document);
        c.add("start", "The verb's place in the document", |it| it.0.heard.start);
        c.add("sentence", "The whole sentence", |it| &*it.0.heard.sentence);
    }
}

impl StepRow<'_> {
    fn revisions(&self) -> impl Iterator<Item = &Change> {
        self.0.changes.iter().filter(|change| change.is_revision)
    }
}

impl Row for SummaryRow<'_> {
    fn declare(c: &mut Columns<Self>) {
        c.verb(|it| Some(&it.heard[0].verb));
        c.add("uses", "Its uses", |it| Use::count(&it.heard));
        declare_age(c, "first_age", "The earliest age of one, in months", |it| {
            it.heard.iter().filter(|it| it.is_use).filter_map(|it| it.age).reduce(f64::min)
        });
        c.add("reached_at_use", "The use at which it reached its last class", |it| {
            Some(it.reached.as_ref()?.number)
        });
        declare_age(c, "reached_at_age", "The age then", |it| it.reached.as_ref()?.heard.age);
        declare_vector(c, |it| &it.end);
    }
}

/// A tenth of a month is enough on a screen.
fn declare_age<'r, R>(
    c: &mut Columns<'r, R>,
    name: &str,
    description: &str,
    get: impl Fn(&'r R) -> Option<f64>,
) {
    c.add(name, description, &get).only(Shape::Full);
    c.add(name, "", |it| get(it).map(|age| format!("{age:.1}"))).only(Shape::Brief);
}

fn declare_vector<'r, R>(c: &mut Columns<'r, R>, get: impl Fn(&'r R) -> &'r Vector) {
    c.add("class", "Its [class](hierarchy.md), if it has one", |it| {
        VerbClass::of(get(it)).map(VerbClass::name)
    });
    c.part(&get);
    c.add("class", "", |it| place(get(it))).only(Shape::Brief);
}

fn listed(items: impl Iterator<Item = String>) -> Option<String> {
    items.reduce(|list, item| list + "; " + &item)
}
