//! Each job's request, from the arguments of the Python function of the same name.

use std::io::Write;

use strum::VariantArray;
use verbarium_pipeline::Account;
use verbarium_workbench::table::Sink;
use verbarium_workbench::{
    Watcher, account, collexemes, compare, evaluate, explain, export, frames, hierarchy, learn,
    merge, parse, productivity, profile, report, show, trace, variants,
};

use crate::failure::Failure;
use crate::options::Options;

/// A request that is ready to run.
pub type Work = Box<dyn FnOnce(&mut Out) -> Result<(), Failure> + Send>;

/// Where a job's results go: rows, text, or both.
pub struct Out<'a> {
    pub sink: &'a mut dyn Sink,
    pub text: &'a mut Vec<u8>,
    pub watcher: &'a mut dyn Watcher,
}

/// Checks the arguments of a job.
pub fn prepare(job: &str, mut options: Options) -> Result<Work, Failure> {
    let prepare = match job {
        "frames" => frames,
        "variants" => variants,
        "collexemes" => collexemes,
        "parse" => parse,
        "conllu" => conllu,
        "learn" => learn,
        "merge" => merge,
        "profile" => profile,
        "trace" => trace,
        "explain" => explain,
        "evaluate" => evaluate,
        "hierarchy" => hierarchy,
        "open" => open,
        "export" => export,
        "show" => show,
        "contains" => contains,
        "compare" => compare,
        "productivity" => productivity,
        "report" => report,
        _ => return Err(Failure::option("job", job)),
    };
    let work = prepare(&mut options)?;
    options.finish().map(|()| work)
}

fn work(
    run: impl FnOnce(&mut Out) -> verbarium_workbench::Result<()> + Send + 'static,
) -> Result<Work, Failure> {
    Ok(Box::new(|out| Ok(run(out)?)))
}

/// The same for a job that ends with the account of what it read.
fn reading(
    run: impl FnOnce(&mut Out) -> verbarium_workbench::Result<Account> + Send + 'static,
) -> Result<Work, Failure> {
    work(|out| run(out).map(|account| account::tell(&account, out.watcher)))
}

fn frames(o: &mut Options) -> Result<Work, Failure> {
    let verbs = o.verbs()?;
    if verbs.as_ref().is_some_and(Vec::is_empty) {
        return Err(verbarium_workbench::Error::NoVerbs.into());
    }
    let request = frames::Request {
        input: o.input()?,
        verbs: verbs.unwrap_or_default(),
        pattern: o.parsed("match")?,
        sample: o.get("sample")?,
        seed: o.get("seed")?,
        fields: o.parsed_list("fields")?,
    };
    reading(|out| Ok(frames::Search::open(request)?.write(out.sink, out.watcher)?.account))
}

fn variants(o: &mut Options) -> Result<Work, Failure> {
    let request = variants::Request {
        input: o.input()?,
        choice: o.required("alternation")?,
        verbs: o.verbs()?,
        left_out: o.get("left_out")?,
        sample: o.get("sample")?,
        seed: o.get("seed")?,
        fields: o.parsed_list("fields")?,
    };
    reading(|out| variants::run(request, out.sink, out.watcher))
}

fn collexemes(o: &mut Options) -> Result<Work, Failure> {
    let request = collexemes::Request {
        input: o.input()?,
        pattern: o.required("match")?,
        rival: o.parsed("against")?,
        slot: o.get("slot")?,
        min_count: o.get("min_count")?,
        limit: o.get("limit")?,
    };
    reading(|out| collexemes::run(request, out.sink, out.watcher))
}

fn parse(o: &mut Options) -> Result<Work, Failure> {
    let input = o.input()?;
    reading(|out| parse::write_rows(input, out.sink, out.watcher))
}

fn conllu(o: &mut Options) -> Result<Work, Failure> {
    let input = o.input()?;
    reading(|out| parse::write_conllu(input, out.text, out.watcher))
}

fn learn(o: &mut Options) -> Result<Work, Failure> {
    let request = learn::Request {
        input: o.input()?,
        output: o.output()?,
        add: o.get("add")?,
        by: o.parsed_list("by")?,
        age_field: o.get("age_field")?,
        keep: o.list("keep")?,
        no_examples: !o.get::<bool>("examples")?,
        is_part: o.get("part")?,
    };
    reading(|out| learn::run(request, out.watcher))
}

fn merge(o: &mut Options) -> Result<Work, Failure> {
    let request = merge::Request { lexicons: o.list("lexicons")?, output: o.output()? };
    work(move |out| merge::run(&request, out.watcher).map(drop))
}

fn profile(o: &mut Options) -> Result<Work, Failure> {
    let request = profile::Request {
        input: o.input()?,
        reference: o.has("lexicon").then(|| o.scope()).transpose()?,
        full_frames: o.get("full_frames")?,
        by: o.parsed_list("by")?,
        summary: o.get("summary")?,
        window: o.get::<std::num::NonZeroU32>("window")?.get(),
    };
    reading(|out| profile::run(request, out.sink, out.watcher))
}

fn trace(o: &mut Options) -> Result<Work, Failure> {
    let request = trace::Request {
        input: o.input()?,
        verbs: o.verbs()?.unwrap_or_default(),
        policy: o.among("policy", trace::Policy::VARIANTS)?,
        counterexamples: o.get("counterexamples")?,
        window: o.get("window")?,
        productive: o.get("productive")?,
        by: o.parsed("by")?,
        order: o.among("order", trace::Order::VARIANTS)?,
        age_field: o.get("age_field")?,
        changes: o.get("changes")?,
    };
    let write =
        if o.get("summary")? { trace::Trace::write_summary } else { trace::Trace::write_steps };
    work(move |out| {
        let trace = trace::run(request, out.watcher)?;
        account::tell(&trace.account, out.watcher);
        write(&trace, out.sink, out.watcher)
    })
}

fn explain(o: &mut Options) -> Result<Work, Failure> {
    let (text, analyser) = (o.get::<String>("text")?, o.analyser()?);
    work(move |out| Ok(verbarium::write_explanation(out.text, &explain::run(&text, &analyser)?)?))
}

fn evaluate(o: &mut Options) -> Result<Work, Failure> {
    let request = evaluate::Request { treebanks: o.list("treebanks")?, analyser: o.analyser()? };
    let write = if o.get("errors")? { evaluate::write_errors } else { evaluate::write_scores };
    work(move |out| write(&evaluate::run(&request, out.watcher)?, out.sink))
}

fn hierarchy(_: &mut Options) -> Result<Work, Failure> {
    work(|out| hierarchy::write(&hierarchy::run(false), out.sink))
}

fn open(o: &mut Options) -> Result<Work, Failure> {
    let scope = o.scope()?;
    work(move |_| {
        verbarium_lexicon::Lexicon::open(scope.lexicon)?;
        Ok(())
    })
}

fn export(o: &mut Options) -> Result<Work, Failure> {
    let request = export::Request {
        scope: o.scope()?,
        table: o.choice("table")?,
        verbs: o.verbs()?,
        by: o.list("by")?,
        min_count: o.get("min_count")?,
        columns: o.list("columns")?,
        passives: o.choice("passives")?,
        particles: o.choice("particles")?,
    };
    work(move |out| export::run(&request, out.sink, out.watcher))
}

fn show(o: &mut Options) -> Result<Work, Failure> {
    let request = show::Request { scope: o.scope()?, verb: o.get("verb")?, by: o.list("by")? };
    let (frames, examples) = (o.get("frames")?, o.get("examples")?);
    work(move |out| {
        let page = show::run(&request, out.watcher)?;
        // The first line tells Python which entry was found.
        let verb = match &page {
            show::Shown::Verb(page) => page.entry.verb(),
            show::Shown::Expression(page) => page.found().verb,
        };
        writeln!(out.text, "{verb}")?;
        Ok(verbarium::write_entry(out.text, &page, &request, frames, examples)?)
    })
}

fn contains(o: &mut Options) -> Result<Work, Failure> {
    let request = show::Request { scope: o.scope()?, verb: o.get("verb")?, by: Vec::new() };
    work(move |out| Ok(write!(out.text, "{}", show::finds(&request, out.watcher)?)?))
}

fn compare(o: &mut Options) -> Result<Work, Failure> {
    let scope = o.scope()?;
    let groups = Some(o.parsed_list("groups")?).filter(|groups| !groups.is_empty());
    let groups = groups.map(Vec::try_into).transpose();
    let request = compare::Request {
        lexicon: scope.lexicon,
        other: o.get("other")?,
        verbs: o.list("verbs")?,
        groups: groups.map_err(|_| Failure::option("groups", "give two"))?,
        filters: scope.filters,
        by: o.list("by")?,
        level: Some(o.choice("table")?),
        rank: o.choice("rank")?,
        min_count: o.get("min_count")?,
        limit: o.get("limit")?,
        full_frames: o.get("full_frames")?,
    };
    work(move |out| compare::run(&request, out.sink, out.watcher))
}

fn productivity(o: &mut Options) -> Result<Work, Failure> {
    let request = productivity::Request {
        scope: o.scope()?,
        pair: o.required("alternation")?,
        verbs: o.verbs()?.unwrap_or_default(),
        error_rate: o.get("error_rate")?,
    };
    if request.error_rate.is_some_and(|rate| !productivity::ERROR_RATES.contains(&rate)) {
        return Err(Failure::option("error_rate", "give a share from 0 up to 1"));
    }
    work(move |out| productivity::run(&request, out.watcher)?.write(out.sink))
}

fn report(o: &mut Options) -> Result<Work, Failure> {
    let request = report::Request {
        scope: o.scope()?,
        by: o.list("by")?,
        min_count: o.get("min_count")?,
        no_examples: !o.get::<bool>("examples")?,
        title: o.get("title")?,
    };
    let output = o.output()?;
    work(move |out| match output.path == *"-" {
        true => report::write(&request, out.text, out.watcher).map(drop),
        false => report::save(&request, &output, out.watcher).map(drop),
    })
}
