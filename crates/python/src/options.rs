//! A Python function's arguments, which come as one JSON object.

use std::fmt::Display;
use std::io::Read;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::str::FromStr;

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use strum::{VariantArray, VariantNames};
use verbarium_corpus::Format;
use verbarium_evidence::Verb;
use verbarium_workbench::input::{Analyser, Input, MOST_THREADS, Source, encoding};
use verbarium_workbench::output::Output;
use verbarium_workbench::{scope, verb_list};

use crate::failure::Failure;

type Result<T> = std::result::Result<T, Failure>;

/// The arguments that have yet to be taken. One that is missing is `None`.
pub struct Options {
    values: Map<String, Value>,
    /// The text, if Python sends it and names no paths.
    stream: Option<Box<dyn Read + Send>>,
}

impl Options {
    pub fn new(values: Map<String, Value>, stream: Box<dyn Read + Send>) -> Self {
        Self { values, stream: Some(stream) }
    }

    /// Refuses an argument that the job did not take.
    pub fn finish(self) -> Result<()> {
        let stray = self.values.into_iter().find(|(_, value)| !value.is_null());
        stray.map_or(Ok(()), |(name, _)| Err(Failure::unknown_option(&name)))
    }

    pub fn has(&self, name: &str) -> bool {
        self.values.get(name).is_some_and(|value| !value.is_null())
    }

    /// A number, flag, string or path, or an option of one.
    pub fn get<T: DeserializeOwned>(&mut self, name: &str) -> Result<T> {
        let value = self.values.remove(name).unwrap_or_default();
        serde_json::from_value(value).map_err(|error| Failure::option(name, error))
    }

    /// A list of those. One alone is a list too.
    pub fn list<T: DeserializeOwned>(&mut self, name: &str) -> Result<Vec<T>> {
        if let Some(one) = self.values.get_mut(name).filter(|it| !it.is_array() && !it.is_null()) {
            *one = Value::Array(vec![one.take()]);
        }
        Ok(self.get::<Option<_>>(name)?.unwrap_or_default())
    }

    /// A string that spells a value, such as a pattern or a choice.
    pub fn parsed<T: FromStr<Err: Display>>(&mut self, name: &str) -> Result<Option<T>> {
        self.get::<Option<String>>(name)?.map(|text| parse(name, &text)).transpose()
    }

    /// The same where there has to be one.
    pub fn required<T: FromStr<Err: Display>>(&mut self, name: &str) -> Result<T> {
        parse(name, &self.get::<String>(name)?)
    }

    /// One of these choices, by its name. The error lists them.
    pub fn among<T: FromStr>(&mut self, name: &str, all: &[impl ToString]) -> Result<T> {
        let text = self.get::<String>(name)?;
        let names = || all.iter().map(ToString::to_string).collect::<Vec<_>>().join(", ");
        text.parse().map_err(|_| Failure::value(name, &text, format!("choose one of {}", names())))
    }

    /// The same for an enum that knows its names.
    pub fn choice<T: FromStr + VariantNames>(&mut self, name: &str) -> Result<T> {
        self.among(name, T::VARIANTS)
    }

    /// A list of strings that spell values.
    pub fn parsed_list<T: FromStr<Err: Display>>(&mut self, name: &str) -> Result<Vec<T>> {
        self.list::<String>(name)?.iter().map(|text| parse(name, text)).collect()
    }

    /// The verbs of a list or a file, if there is either.
    pub fn verbs(&mut self) -> Result<Option<Vec<Verb>>> {
        if let Some(path) = self.get::<Option<PathBuf>>("verbs_file")? {
            return Ok(Some(verb_list::read(&path)?));
        }
        let is_given = self.has("verbs");
        let lines = self.list::<String>("verbs")?.join("\n");
        Ok(is_given.then(|| verb_list::parse(&lines)))
    }

    /// The source, and the options of every job that reads one.
    pub fn input(&mut self) -> Result<Input> {
        let default = Input::default();
        let source = match (self.get::<Option<Vec<PathBuf>>>("paths")?, self.get("stream")?) {
            (Some(paths), _) => Source::Paths(paths),
            (None, name) => {
                let reader = self.stream.take().expect("a job has one source");
                Source::Stream { name: Option::unwrap_or_default(name), reader }
            }
        };
        let label = self.get::<Option<String>>("encoding")?;
        let label = label.map(|it| encoding(&it).map_err(|why| Failure::option("encoding", why)));
        let threads = self.get::<Option<NonZeroUsize>>("threads")?;
        if threads.is_some_and(|threads| threads.get() > MOST_THREADS) {
            return Err(Failure::option("threads", format!("the most is {MOST_THREADS}")));
        }
        let format = self.has("input_format").then(|| self.among("input_format", Format::VARIANTS));
        Ok(Input {
            source,
            format: format.transpose()?,
            encoding: label.transpose()?.unwrap_or(default.encoding),
            text_field: self.get::<Option<_>>("text_field")?.unwrap_or(default.text_field),
            metadata: self.get("metadata")?,
            filters: self.parsed_list("where")?,
            keep_repeats: self.get::<Option<_>>("keep_repeats")?.unwrap_or_default(),
            threads,
            analyser: self.analyser()?,
        })
    }

    pub fn analyser(&mut self) -> Result<Analyser> {
        let copula = self.get::<Option<_>>("copula")?.unwrap_or_default();
        Ok(Analyser { model: self.get("model")?, tests: self.list("tests")?, copula })
    }

    /// A lexicon, its groups and its policy.
    pub fn scope(&mut self) -> Result<scope::Request> {
        Ok(scope::Request {
            lexicon: self.get("lexicon")?,
            filters: self.parsed_list("lexicon_where")?,
            policy: self.parsed("lexicon_policy")?.unwrap_or_default(),
        })
    }

    pub fn output(&mut self) -> Result<Output> {
        Ok(Output { path: self.get("output")?, force: self.get("force")? })
    }
}

fn parse<T: FromStr<Err: Display>>(name: &str, text: &str) -> Result<T> {
    text.parse().map_err(|error| Failure::value(name, text, error))
}
