//! JSON Lines: one object to a line, with its text in one field and metadata in the others.

use std::fmt;
use std::io::{BufRead, BufReader, Read};

use compact_str::CompactString;
use serde::de::{Deserializer, Error, MapAccess, Visitor};
use serde_json::Value;
use serde_json::value::RawValue;

use crate::chunks::{WINDOW, check};
use crate::outlet::Outlet;
use crate::problem::{Halt, excerpt, listing};
use crate::{Fault, limits, metadata, text};

pub(crate) fn read(text: &mut dyn Read, outlet: &mut Outlet) -> Result<(), Halt> {
    let mut stream = BufReader::with_capacity(WINDOW, text);
    let mut bytes = Vec::new();
    let mut any_read = false;
    for line in 1.. {
        bytes.clear();
        bytes.shrink_to(limits::SENTENCE_BYTES);
        let limit = limits::RECORD_BYTES;
        let length = stream.by_ref().take(limit as u64 + 1).read_until(b'\n', &mut bytes);
        let records = match length.map_err(|error| Fault::from(error).at(line))? {
            0 => break,
            length if length > limit => {
                outlet.report(line, Fault::TooLong { what: "record", limit })?;
                stream.skip_until(b'\n')?;
                continue;
            }
            _ => check(&bytes, Some(outlet.options.encoding)),
        };
        let records = match records {
            // Files that were joined keep their byte-order marks.
            Ok(records) => records.trim_start_matches('\u{feff}').trim_end(),
            Err((_, fault)) if bytes.contains(&0) && !any_read => return Err(fault.at(line)),
            Err((_, fault)) => {
                outlet.report(line, fault)?;
                continue;
            }
        };
        // Indented JSON would otherwise fail once for each of its lines.
        if !any_read && matches!(records, "[" | "{") {
            return Err(Fault::Json("this is JSON spread over many lines".to_owned()).at(line));
        }
        let mut parser = serde_json::Deserializer::from_str(records);
        while parser.end().is_err() {
            let result = match parser.deserialize_map(RecordReader(&outlet.options.text_field)) {
                Ok(fields) => pass_on(fields, line, outlet)?,
                Err(error) => Err(malformed(&error, records)),
            };
            any_read |= result.is_ok();
            if let Err(fault) = result {
                outlet.report(line, fault)?;
                break;
            }
        }
    }
    Ok(())
}

fn pass_on(
    mut fields: Vec<(CompactString, Value)>,
    line: u64,
    outlet: &mut Outlet,
) -> Result<Result<(), Fault>, Halt> {
    let field = &outlet.options.text_field;
    let mut take = |name: &str| Some(fields.remove(fields.iter().position(|it| it.0 == name)?).1);
    let text = match take(field) {
        Some(Value::String(text)) => text,
        Some(Value::Null) => String::new(),
        Some(other) => {
            return Ok(Err(Fault::NotText {
                field: field.clone(),
                value: excerpt(&other.to_string()),
            }));
        }
        None => {
            let found = listing(fields.iter().map(|(name, _)| name));
            return Ok(Err(Fault::NoTextField { field: field.clone(), found }));
        }
    };
    let id = take("id");
    let id = id.as_ref().and_then(metadata::text);
    text::record(id.as_deref(), line, fields.into_iter().collect(), text, outlet).map(Ok)
}

fn malformed(error: &serde_json::Error, line: &str) -> Fault {
    if !line.trim_start().starts_with('{') {
        return Fault::Json(format!("{:?} is no JSON object", excerpt(line)));
    }
    // The parser saw this line alone, so its own line number would mislead.
    Fault::Json(excerpt(&error.to_string().replace(" at line 1 column ", " at column ")))
}

/// Reads the fields of an object whose text is in the field with this name. A map would cost more
/// than the rest of reading a short record.
struct RecordReader<'a>(&'a str);

impl<'de> Visitor<'de> for RecordReader<'_> {
    type Value = Vec<(CompactString, Value)>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Self::Value, A::Error> {
        let refuse = |reason: fmt::Arguments| Err(A::Error::custom(reason));
        let (mut fields, mut metadata) = (Self::Value::with_capacity(8), 0);
        while let Some((name, raw)) = object.next_entry::<CompactString, &RawValue>()? {
            let raw = raw.get();
            metadata += if name == self.0 && raw.starts_with('"') { 0 } else { raw.len() };
            if metadata > limits::METADATA_BYTES {
                return refuse(format_args!(
                    "over {} MiB beside the text",
                    limits::METADATA_BYTES >> 20
                ));
            } else if fields.len() == limits::FIELDS {
                return refuse(format_args!("more than {} fields", limits::FIELDS));
            } else if fields.iter().any(|(earlier, _)| *earlier == name) {
                return refuse(format_args!("two fields named {name:?}"));
            }
            fields.push((name, value(raw).map_err(A::Error::custom)?));
        }
        Ok(fields)
    }
}

/// Reads a value that is well formed. Posts that were cut to a length often end in half an emoji,
/// which becomes U+FFFD.
fn value(raw: &str) -> serde_json::Result<Value> {
    if let Some(text) = raw.strip_prefix('"').filter(|_| !raw.contains('\\')) {
        return Ok(text[..text.len() - 1].into());
    }
    serde_json::from_str(raw).or_else(|error| {
        let bytes = serde_json::Deserializer::from_str(raw).deserialize_bytes(Lenient);
        bytes.ok().filter(|_| raw.starts_with('"')).map(Value::String).ok_or(error)
    })
}

/// Reads a string in which surrogates need not come in pairs.
struct Lenient;

impl Visitor<'_> for Lenient {
    type Value = String;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a string")
    }

    fn visit_bytes<E>(self, bytes: &[u8]) -> Result<String, E> {
        // A lone surrogate comes as three bad bytes, and must stay one character.
        let mended = bytes.utf8_chunks().flat_map(|chunk| {
            [chunk.valid(), if chunk.invalid() == [0xed] { "\u{fffd}" } else { "" }]
        });
        Ok(mended.collect())
    }
}
